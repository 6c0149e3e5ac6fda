import type { Unit } from "../../battle/unit.ts";
import { savedVehicle, vehicleIn } from "../../files/design-journal.ts";
import type { Head } from "../../files/journal.ts";
import { FileFault } from "../../files/json-text.ts";
import type { Kept } from "../../panels/shipyard/yard-controls.ts";
import type { Books } from "../../rules/rulebook.ts";
import { JOURNALS } from "../journals.ts";

/** One vehicle's place, and what is to lie there. */
export type Berthing = readonly [id: string, kept: Kept | undefined];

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
        return line.place === "kept" ? [{ id, unit: vehicleIn(line, books, place) }] : [];
      } catch (error) {
        if (!(error instanceof FileFault)) throw error;
        faults.push(error.message);
        return [];
      }
    };
    return { vehicles: (await Promise.all((await this.journals.heads()).map(read))).flat(), faults };
  }

  write(berthings: readonly Berthing[]): Promise<void> {
    return this.journals.record(
      berthings.map(([id, kept]) => [
        id,
        (head) => (kept ? savedVehicle(kept.unit) : head && { name: head.name, place: "bin" }),
      ]),
    );
  }

  /** Replaces the vehicle that has the same papers, if one still does. */
  async update(unit: Unit): Promise<void> {
    const isIt = (head?: Head): head is Head => head?.place === "kept" && head.papers === unit.papers;
    const found = (await this.journals.heads()).find(isIt);
    if (found)
      await this.journals.record([
        [found.id, (head) => (isIt(head) ? savedVehicle({ ...unit, name: head.name }) : undefined)],
      ]);
  }
}
