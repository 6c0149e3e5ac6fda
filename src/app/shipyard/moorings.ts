import { type Accepted, keptIn, savedVehicle } from "../../files/design-journal.ts";
import type { Head, Line } from "../../files/journal.ts";
import { FileFault } from "../../files/json-text.ts";
import type { Kept } from "../../panels/shipyard/yard-controls.ts";
import type { Books } from "../../rules/rulebook.ts";
import { JOURNALS } from "../journals.ts";

/** One vehicle's place, and what is to lie there. With nothing, it goes to the bin. */
export type Berthing = readonly [id: string, kept: Kept | undefined, accepted?: Accepted];

/** The vehicles kept in this browser. Each has a journal of its own, so two tabs do not undo each other's work. */
export class Moorings {
  private readonly journals = JOURNALS.designs;

  /** A record that cannot be read is left as it is, and its fault is given. */
  async list(books: Books): Promise<{ vehicles: Kept[]; faults: string[] }> {
    const faults: string[] = [];
    const read = async ({ id, length }: Head, place: number): Promise<Kept[]> => {
      const [sound] = await this.journals.excerpt(id, length - 1, 1);
      const line = sound ?? (await this.journals.read(id)).at(-1);
      try {
        if (!line) throw new FileFault("Its save is damaged.");
        return line.place === "kept" ? [{ id, unit: keptIn(line, books, place) }] : [];
      } catch (error) {
        if (!(error instanceof FileFault)) throw error;
        faults.push(error.message);
        return [];
      }
    };
    const vehicles = (await Promise.all((await this.journals.heads()).map(read))).flat();
    return { vehicles: await this.withOwnPapers(vehicles), faults };
  }

  async binned(): Promise<Head[]> {
    return (await this.journals.heads()).filter(({ place }) => place === "bin");
  }

  history(id: string): Promise<Line[]> {
    return this.journals.read(id);
  }

  /** The vehicle that has these papers or, failing that, once had them. */
  async holderOf(papers: string, vehicles: readonly Kept[]): Promise<Kept | undefined> {
    const holder = vehicles.find(({ unit }) => unit.papers === papers);
    if (holder) return holder;
    for (const kept of vehicles)
      if (kept.unit.papers && (await this.history(kept.id)).some((line) => line.papers === papers)) return kept;
    return undefined;
  }

  write(berthings: readonly Berthing[]): Promise<void> {
    return this.journals.record(
      berthings.map(([id, kept, accepted]) => [
        id,
        (head) => (kept ? savedVehicle(kept.unit, accepted) : head && { name: head.name, place: "bin" }),
      ]),
    );
  }

  /** A journal that went two ways makes two vehicles with the same papers. The one under its first id keeps them. */
  private async withOwnPapers(vehicles: readonly Kept[]): Promise<Kept[]> {
    const holders = new Map<string, string>();
    for (const { id, unit } of vehicles.toSorted((a, b) => a.id.localeCompare(b.id)))
      if (unit.papers && (!holders.has(unit.papers) || (await this.journals.excerpt(id, 0, 1))[0]?.after === id))
        holders.set(unit.papers, id);
    return vehicles.map(({ id, unit }) => ({
      id,
      unit: unit.papers && holders.get(unit.papers) !== id ? { ...unit, papers: id } : unit,
    }));
  }
}
