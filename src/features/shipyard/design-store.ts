import type { Unit } from "../../battle/unit.ts";
import { newId } from "../../browser/random-id.ts";
import { vehicleSave, vehicleWithRevision } from "../../formats/journal/design-journal.ts";
import type { JournalHead } from "../../formats/journal/journal.ts";
import type { Books } from "../../rules/rulebook.ts";
import { JOURNALS } from "../../storage/journals.ts";
import { readKept } from "../../storage/read-kept.ts";
import type { SavedVehicle } from "./shipyard-state.ts";

/** Makes a vehicle a design, with an id and a revision of its own. */
export function newSavedVehicle(unit: Unit): SavedVehicle {
  return { id: newId(), unit: { ...unit, shipyardId: null, revision: newId() } };
}

/** What to store under one vehicle's id. With no vehicle, it goes to the bin. */
export type DesignWrite = readonly [id: string, saved: SavedVehicle | undefined];

/** The designs kept in this browser. Each has a journal of its own, so two tabs do not undo each other's work. */
export class DesignStore {
  private readonly journals = JOURNALS.designs;

  /** A record that cannot be read is left as it is, and the reason is returned. */
  async list(books: Books): Promise<{ vehicles: SavedVehicle[]; problems: string[] }> {
    const { records: vehicles, problems } = await readKept(this.journals, ({ id }, line, place) => ({
      id,
      unit: vehicleWithRevision(line, books, place),
    }));
    return { vehicles, problems };
  }

  async binned(): Promise<JournalHead[]> {
    return (await this.journals.heads()).filter(({ place }) => place === "bin");
  }

  write(writes: readonly DesignWrite[]): Promise<void> {
    return this.journals.appendToEach(
      writes.map(([id, saved]) => [
        id,
        (head) => (saved ? vehicleSave(saved.unit) : head && { name: head.name, place: "bin" }),
      ]),
    );
  }
}
