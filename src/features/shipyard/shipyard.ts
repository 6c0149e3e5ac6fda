import { BehaviorSubject } from "rxjs";
import type { Battle } from "../../battle/battle.ts";
import type { Unit } from "../../battle/unit.ts";
import { newId } from "../../browser/random-id.ts";
import { rngStateFromSeed } from "../../dice/roller.ts";
import { writeDesignsFile } from "../../formats/save/designs-file.ts";
import { BOOKS } from "../../rulebooks/registry.ts";
import { SHIPYARDS } from "../../rulebooks/shipyard-registry.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { type ShipyardScene, vehicleFromBattle } from "../../rules/shipyard/refit.ts";
import { counted } from "../../rules/words.ts";
import { emptyBin, restoreFromBin } from "../../storage/bin.ts";
import { downloadWithPictures } from "../../storage/files-with-pictures/files-with-pictures.ts";
import { describeStorageError } from "../../storage/indexed-db.ts";
import { describeReadError, emptySeaBattle, randomSeed } from "../../storage/read-battle.ts";
import { DesignStore, type DesignWrite, newSavedVehicle } from "./design-store.ts";
import { importVehicles } from "./import-vehicles.ts";
import type { SavedVehicle, ShipyardActions, ShipyardState } from "./shipyard-state.ts";
import { ShipyardHistory } from "./undo-history.ts";

/** The user's library of vehicles, with its own undo. */
export class Shipyard implements ShipyardActions {
  readonly state$ = new BehaviorSubject<ShipyardState>({
    vehicles: [],
    binned: [],
    shown: null,
    canUndo: false,
    canRedo: false,
    saved: true,
    notice: null,
    report: null,
  });
  readonly store = new DesignStore();
  private readonly emptyBattle: Battle;
  private changes = 0;
  private readonly history = new ShipyardHistory();
  /** Vehicles whose latest change has not been stored yet. */
  private readonly unsaved = new Map<string, DesignWrite>();

  constructor(emptyBattle: Battle) {
    this.emptyBattle = emptyBattle;
    addEventListener("beforeunload", (event) => this.unsaved.size > 0 && event.preventDefault());
  }

  newScene(): ShipyardScene {
    return {
      battle: { ...this.emptyBattle, rngState: rngStateFromSeed(randomSeed()) },
      books: BOOKS,
      yards: SHIPYARDS,
    };
  }

  /** Reads the vehicles again, since another tab or a battle may have changed them. Throws if they cannot be read. */
  async read(): Promise<readonly SavedVehicle[]> {
    const changes = this.changes;
    const [{ vehicles, problems }, binned] = await Promise.all([this.store.list(BOOKS), this.store.binned()]);
    // A change made during the read is missing from what was read.
    if (changes !== this.changes) return this.read();
    const [problem] = problems;
    const notice =
      problem && `${counted(problems.length, "vehicle")} could not be read. Nothing has been deleted. ${problem}`;
    this.publish({ vehicles: withWrites(vehicles, [...this.unsaved.values()]), binned, ...(notice && { notice }) });
    return this.state$.value.vehicles;
  }

  async refresh(): Promise<void> {
    try {
      if (!(await this.read()).some(({ unit }) => unit.shipyardId)) return;
      const news = await (await import("../company/kept-vehicles.ts")).moveKeptVehicles(BOOKS);
      if (news) this.publish({ notice: news, goodNews: news });
      await this.read();
    } catch (error) {
      this.publish({ notice: `Your designs could not be read. ${describeStorageError(error)}` });
    }
  }

  copyFromBattle(scene: Scene, unit: Unit): void {
    this.copy(vehicleFromBattle(this.newScene(), scene, unit));
  }

  show(shown: string): void {
    this.publish({ shown });
  }

  copy(unit: Unit): void {
    const saved = newSavedVehicle(unit);
    this.change([[saved.id, saved]]);
    this.show(saved.id);
  }

  update(id: string, unit: Unit): void {
    this.change([[id, { id, unit: { ...unit, revision: newId() } }]]);
  }

  remove(id: string): void {
    this.change([[id, undefined]]);
  }

  restore(id: string): void {
    void this.attempt("It was not restored.", () => restoreFromBin("designs", id)).then(() => this.show(id));
  }

  emptyBin(): void {
    void this.attempt("The bin was not emptied.", () => emptyBin("designs"));
  }

  undo(): void {
    this.stepHistory("undo");
  }

  redo(): void {
    this.stepHistory("redo");
  }

  exportFile(name: string, units: readonly Unit[]): void {
    const pictures = new Set(units.flatMap(({ portrait }) => portrait?.picture ?? []));
    void downloadWithPictures(`${name}.designs.json`, writeDesignsFile(units), pictures).then(
      (warning) => warning && this.publish({ notice: warning }),
    );
  }

  async importFile(file: File): Promise<void> {
    try {
      const { vehicles, ...outcome } = await importVehicles(file, this.newScene());
      this.change(vehicles.map((vehicle) => [vehicle.id, vehicle]));
      this.publish({ shown: vehicles[0]?.id ?? null, ...outcome });
    } catch (error) {
      this.publish({ notice: `${file.name} was not imported. ${describeReadError(error)}`, report: null });
    }
  }

  dismissNotice(): void {
    this.publish({ notice: null });
  }

  dismissReport(): void {
    this.publish({ report: null });
  }

  private change(writes: readonly DesignWrite[]): void {
    const saved = new Map(this.state$.value.vehicles.map((each) => [each.id, each]));
    this.history.record(writes.map(([id, after]) => ({ id, before: saved.get(id), after })));
    void this.save(writes);
  }

  private stepHistory(direction: "undo" | "redo"): void {
    const writes = this.history.step(direction, this.newScene(), this.state$.value.vehicles);
    void this.save(writes);
    const [id, saved] = writes[0] ?? [];
    if (id && saved) this.show(id);
  }

  private async attempt(failure: string, act: () => Promise<void>): Promise<void> {
    await act().catch((error: unknown) => this.publish({ notice: `${failure} ${describeStorageError(error)}` }));
    await this.refresh();
  }

  private async save(writes: readonly DesignWrite[]): Promise<void> {
    this.changes++;
    for (const write of writes) this.unsaved.set(write[0], write);
    this.publish({ vehicles: withWrites(this.state$.value.vehicles, writes), notice: null, report: null });
    const writing = [...this.unsaved.values()];
    try {
      await this.store.write(writing);
    } catch (error) {
      return this.publish({
        notice: `The shipyard was not saved. ${describeStorageError(error)} Export your designs to be safe.`,
      });
    }
    for (const write of writing) if (this.unsaved.get(write[0]) === write) this.unsaved.delete(write[0]);
    this.publish({ binned: await this.store.binned().catch(() => this.state$.value.binned) });
  }

  private publish(changes: Partial<ShipyardState>): void {
    const { canUndo, canRedo } = this.history;
    this.state$.next({ ...this.state$.value, ...changes, canUndo, canRedo, saved: this.unsaved.size === 0 });
  }
}

export const shipyard = new Shipyard(emptySeaBattle("printed").battle);

function withWrites(vehicles: readonly SavedVehicle[], writes: readonly DesignWrite[]): SavedVehicle[] {
  const all = new Map<string, SavedVehicle | undefined>(vehicles.map((saved) => [saved.id, saved]));
  for (const [id, saved] of writes) all.set(id, saved);
  return [...all.values()].flatMap((saved) => saved ?? []).sort((a, b) => a.unit.name.localeCompare(b.unit.name));
}
