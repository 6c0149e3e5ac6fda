import type { DBSchema } from "idb";
import type { Unit } from "../../battle/unit.ts";
import { readVehicle } from "../../files/designs.ts";
import { FileFault } from "../../files/json-text.ts";
import { checkVersion, SAVE_VERSION } from "../../files/save.ts";
import type { Kept } from "../../panels/shipyard/yard-controls.ts";
import type { Books } from "../../rules/rulebook.ts";
import { connection } from "../storage.ts";

interface Schema extends DBSchema {
  vehicles: { key: string; value: Kept & { readonly version: number }; indexes: { papers: string } };
}

/** One vehicle's place, and what is to lie there. */
export type Berthing = readonly [id: string, kept: Kept | undefined];

/** The vehicles kept in this browser. Each is a record of its own, so two tabs do not undo each other's work. */
export class Moorings {
  private readonly database = connection<Schema>("weathergage-shipyard", (database) =>
    database.createObjectStore("vehicles", { keyPath: "id" }).createIndex("papers", "unit.papers"),
  );

  /** A record that cannot be read is left as it is, and its fault is given. */
  async list(books: Books): Promise<{ vehicles: Kept[]; faults: string[] }> {
    const faults: string[] = [];
    const vehicles = (await (await this.database()).getAll("vehicles")).flatMap(({ id, unit, version }, place) => {
      try {
        checkVersion(version);
        return [{ id, unit: readVehicle(unit, books, place) }];
      } catch (error) {
        if (!(error instanceof FileFault)) throw error;
        faults.push(error.message);
        return [];
      }
    });
    return { vehicles, faults };
  }

  async write(berthings: readonly Berthing[]): Promise<void> {
    const { store, done } = (await this.database()).transaction("vehicles", "readwrite");
    const writes = berthings.map(([id, kept]) =>
      kept ? store.put({ ...kept, version: SAVE_VERSION }) : store.delete(id),
    );
    await Promise.all([...writes, done]);
  }

  /** Replaces the vehicle that has the same papers, if one still does. */
  async update(unit: Unit): Promise<void> {
    const { store, done } = (await this.database()).transaction("vehicles", "readwrite");
    const stored = await store.index("papers").get(unit.papers ?? "");
    await Promise.all([stored && store.put({ ...stored, unit: { ...unit, name: stored.unit.name } }), done]);
  }
}
