import { BehaviorSubject } from "rxjs";
import type { Battle } from "../../battle/battle.ts";
import type { Unit } from "../../battle/unit.ts";
import { luckFrom } from "../../dice/cup.ts";
import { designsIn, designsText } from "../../files/designs.ts";
import { unpacked } from "../../files/enclosures.ts";
import { isHomebrew } from "../../files/homebrew/recognise.ts";
import { readJson, withLines } from "../../files/json-text.ts";
import type { Kept, Report, YardControls, YardState } from "../../panels/shipyard/yard-controls.ts";
import { BOOKS } from "../../rulebooks/registry.ts";
import { YARDS } from "../../rulebooks/yards.ts";
import { broughtIn, type Slipway } from "../../rules/refit.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { counted } from "../../rules/words.ts";
import { emptyBin, takeFromBin } from "../keeping/bin.ts";
import { causeOf, emptySea, freshSeed } from "../opening.ts";
import { downloadWithPictures, unwrapped } from "../parcels/parcels.ts";
import { keepPictures } from "../pictures.ts";
import { newId, storageFault } from "../storage.ts";
import { History } from "./history.ts";
import { type Berthing, Moorings } from "./moorings.ts";

/** So many are imported between one frame and the next. */
const SHIPS_AT_ONCE = 20;

/** A vehicle of its own, which no battle has taken yet. */
function newlyKept(unit: Unit): Kept {
  const id = newId();
  return { id, unit: { ...unit, papers: unit.papers === null ? null : id, revision: newId() } };
}

/** The user's library of vehicles, with its own undo. */
export class Shipyard implements YardControls {
  readonly state$ = new BehaviorSubject<YardState>({
    vehicles: [],
    binned: [],
    shown: null,
    canUndo: false,
    canRedo: false,
    saved: true,
    notice: null,
    report: null,
  });
  readonly moorings = new Moorings();
  private readonly sea: Battle;
  private changes = 0;
  private readonly history = new History();
  /** Vehicles whose latest change the browser has not taken. */
  private readonly unsaved = new Map<string, Berthing>();

  constructor(sea: Battle) {
    this.sea = sea;
    addEventListener("beforeunload", (event) => this.unsaved.size > 0 && event.preventDefault());
  }

  slipway(): Slipway {
    return { battle: { ...this.sea, luck: luckFrom(freshSeed()) }, books: BOOKS, yards: YARDS };
  }

  /** Another tab, or a battle, may have changed them. Throws if they cannot be read. */
  async read(): Promise<readonly Kept[]> {
    const changes = this.changes;
    const [{ vehicles, faults }, binned] = await Promise.all([this.moorings.list(BOOKS), this.moorings.binned()]);
    // What was read before a change would hide it.
    if (changes !== this.changes) return this.read();
    const [fault] = faults;
    const notice =
      fault && `${counted(faults.length, "vehicle")} could not be read. Nothing has been deleted. ${fault}`;
    this.publish({ vehicles: berthed(vehicles, [...this.unsaved.values()]), binned, ...(notice && { notice }) });
    return this.state$.value.vehicles;
  }

  async refresh(): Promise<void> {
    await this.read().catch((error: unknown) =>
      this.publish({ notice: `Your vehicles could not be read. ${storageFault(error)}` }),
    );
  }

  /** Shows a unit of a battle, first taking it in if it is not kept here. Gives it, if it has been taken in. */
  async takeIn(scene: Scene, unit: Unit): Promise<Unit | undefined> {
    const known = unit.papers && (await this.moorings.holderOf(unit.papers, await this.read()));
    if (!known) return this.copy(broughtIn(this.slipway(), scene, unit));
    this.show(known.id);
    return undefined;
  }

  /** Stores what a battle has done. It is no edit, so Undo leaves it. Throws if it cannot be saved. */
  async accept(berthings: readonly Berthing[]): Promise<void> {
    await this.moorings.write(berthings);
    this.changes++;
    for (const [id] of berthings) this.unsaved.delete(id);
    this.publish({ vehicles: berthed(this.state$.value.vehicles, berthings) });
  }

  show(shown: string): void {
    this.publish({ shown });
  }

  copy(unit: Unit, run?: string): Unit {
    const kept = newlyKept({ ...unit, papers: "" });
    this.change([[kept.id, kept]], run && `${kept.id} ${run}`);
    this.show(kept.id);
    return kept.unit;
  }

  alter(id: string, unit: Unit, run?: string): void {
    this.change([[id, { id, unit: { ...unit, revision: newId() } }]], run && `${id} ${run}`);
  }

  remove(id: string): void {
    this.change([[id, undefined]]);
  }

  restore(id: string): void {
    void this.attempt("It was not restored.", () => takeFromBin("designs", id)).then(() => this.show(id));
  }

  emptyBin(): void {
    void this.attempt("The bin was not emptied.", () => emptyBin("designs"));
  }

  undo(): void {
    this.travel("undo");
  }

  redo(): void {
    this.travel("redo");
  }

  exportFile(name: string, units: readonly Unit[]): void {
    const pictures = new Set(units.flatMap(({ portrait }) => portrait?.picture ?? []));
    void downloadWithPictures(`${name}.designs.json`, designsText(units), pictures).then(
      (lack) => lack && this.publish({ notice: lack }),
    );
  }

  async importFile(file: File): Promise<void> {
    try {
      const { text, pictures } = await unwrapped(file);
      const value = readJson(text, (parsed) => parsed);
      if (isHomebrew(value)) return await this.importHomebrew(file.name, text, value);
      const designs = withLines(text, () => designsIn(value, BOOKS));
      const added = designs.map(newlyKept);
      const lack = await keepPictures([...pictures, ...withLines(text, () => unpacked(value)).pictures]).then(
        () => "",
        (error: unknown) => ` Their pictures were not kept. ${storageFault(error)}`,
      );
      this.add(added);
      this.publish({ notice: `${counted(added.length, "design")} added.${lack}` });
    } catch (error) {
      this.publish({ notice: `${file.name} was not imported. ${causeOf(error)}`, report: null });
    }
  }

  dismissNotice(): void {
    this.publish({ notice: null });
  }

  dismissReport(): void {
    this.publish({ report: null });
  }

  private async importHomebrew(file: string, text: string, value: unknown): Promise<void> {
    const { openHomebrew } = await import("../../files/homebrew/homebrew.ts");
    const homebrew = withLines(text, () => openHomebrew(value, this.slipway()));
    const ships: Report["ships"][number][] = [];
    for (const read of homebrew.ships) {
      const { unit, figures, warnings } = withLines(text, read);
      if (ships.push({ kept: newlyKept(unit), figures, warnings }) % SHIPS_AT_ONCE === 0)
        await new Promise((resume) => setTimeout(resume));
    }
    this.add(ships.map(({ kept }) => kept));
    this.publish({ report: { file, ships, warnings: homebrew.warnings() } });
  }

  private add(vehicles: readonly Kept[]): void {
    this.change(vehicles.map((kept) => [kept.id, kept]));
    this.publish({ shown: vehicles[0]?.id ?? null });
  }

  private change(berthings: readonly Berthing[], run?: string): void {
    const kept = new Map(this.state$.value.vehicles.map((each) => [each.id, each]));
    this.history.record(
      berthings.map(([id, after]) => ({ id, before: kept.get(id), after })),
      run,
    );
    void this.berth(berthings);
  }

  private travel(way: "undo" | "redo"): void {
    const berthings = this.history.travel(way, this.slipway(), this.state$.value.vehicles);
    void this.berth(berthings);
    const [id, kept] = berthings[0] ?? [];
    if (id && kept) this.show(id);
  }

  private async attempt(failure: string, act: () => Promise<void>): Promise<void> {
    await act().catch((error: unknown) => this.publish({ notice: `${failure} ${storageFault(error)}` }));
    await this.refresh();
  }

  private async berth(berthings: readonly Berthing[]): Promise<void> {
    this.changes++;
    for (const berthing of berthings) this.unsaved.set(berthing[0], berthing);
    this.publish({ vehicles: berthed(this.state$.value.vehicles, berthings), notice: null, report: null });
    const writing = [...this.unsaved.values()];
    try {
      await this.moorings.write(writing);
    } catch (error) {
      return this.publish({
        notice: `The shipyard was not saved. ${storageFault(error)} Export your designs to be safe.`,
      });
    }
    for (const berthing of writing) if (this.unsaved.get(berthing[0]) === berthing) this.unsaved.delete(berthing[0]);
    this.publish({ binned: await this.moorings.binned().catch(() => this.state$.value.binned) });
  }

  private publish(changes: Partial<YardState>): void {
    const { canUndo, canRedo } = this.history;
    this.state$.next({ ...this.state$.value, ...changes, canUndo, canRedo, saved: this.unsaved.size === 0 });
  }
}

export const shipyard = new Shipyard(emptySea("printed").battle);

function berthed(vehicles: readonly Kept[], berthings: readonly Berthing[]): Kept[] {
  const all = new Map<string, Kept | undefined>(vehicles.map((kept) => [kept.id, kept]));
  for (const [id, kept] of berthings) all.set(id, kept);
  return [...all.values()].flatMap((kept) => kept ?? []).sort((a, b) => a.unit.name.localeCompare(b.unit.name));
}
