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
import { causeOf, freshSeed } from "../opening.ts";
import { downloadWithPictures, unwrapped } from "../parcels/parcels.ts";
import { keepPictures } from "../pictures.ts";
import { newId } from "../storage.ts";
import { type Berthing, Moorings } from "./moorings.ts";

const FAILED =
  "The browser would not save the shipyard; its storage may be full or turned off. Export your designs to be safe.";

const NO_ROOM = " The browser would not keep their pictures; its storage may be full.";

/** So many are imported between one frame and the next. */
const SHIPS_AT_ONCE = 20;

/** The way back from one change. Changes with the same `run`, such as the keys typed into one field, are undone as one. */
interface Step {
  readonly berthings: readonly Berthing[];
  readonly run?: string;
}

function withNewPapers(unit: Unit): Unit {
  return { ...unit, papers: unit.papers === null ? null : newId() };
}

/** The user's library of vehicles, with its own undo. */
export class Shipyard implements YardControls {
  readonly state$ = new BehaviorSubject<YardState>({
    vehicles: [],
    shown: null,
    canUndo: false,
    canRedo: false,
    saved: true,
    notice: null,
    report: null,
  });
  private readonly moorings = new Moorings();
  private readonly sea: Battle;
  private changes = 0;
  private past: Step[] = [];
  private future: Step[] = [];
  /** Vehicles whose latest change the browser has not taken. */
  private readonly unsaved = new Map<string, Kept | undefined>();

  constructor(sea: Battle) {
    this.sea = sea;
  }

  slipway(): Slipway {
    return { battle: { ...this.sea, luck: luckFrom(freshSeed()) }, books: BOOKS, yards: YARDS };
  }

  /** Another tab, or a battle, may have changed them. */
  async refresh(): Promise<readonly Kept[]> {
    const changes = this.changes;
    const stored = await this.moorings.list(BOOKS).catch(() => null);
    // What was read before a change would hide it.
    if (changes !== this.changes) return this.refresh();
    if (stored) {
      const [fault] = stored.faults;
      const notice =
        fault && `${counted(stored.faults.length, "vehicle")} could not be read. Nothing has been deleted. ${fault}`;
      this.publish({ vehicles: berthed(stored.vehicles, [...this.unsaved]), ...(notice && { notice }) });
    }
    return this.state$.value.vehicles;
  }

  /** Has the vehicles that came from here take the damage that a battle has dealt them. */
  async follow(scene: Scene, units: readonly Unit[]): Promise<void> {
    await Promise.all(units.map((unit) => this.moorings.update(broughtIn(this.slipway(), scene, unit))));
  }

  /** Shows a unit of a battle, first taking it in if it is not kept here. Gives its papers. */
  async takeIn(scene: Scene, unit: Unit): Promise<string> {
    const known = (await this.refresh()).find((kept) => unit.papers !== null && kept.unit.papers === unit.papers);
    const papers = known?.unit.papers ?? newId();
    const id = known?.id ?? newId();
    if (!known) this.change([[id, { id, unit: { ...broughtIn(this.slipway(), scene, unit), papers } }]]);
    this.show(id);
    return papers;
  }

  show(shown: string): void {
    this.publish({ shown });
  }

  copy(unit: Unit, run?: string): void {
    const id = newId();
    this.change([[id, { id, unit: { ...unit, papers: newId() } }]], run && `${id} ${run}`);
    this.show(id);
  }

  alter(id: string, unit: Unit, run?: string): void {
    // New papers part it from the battles that it has been in, which would otherwise undo this work.
    this.change([[id, { id, unit: run === "traits name" ? unit : withNewPapers(unit) }]], run && `${id} ${run}`);
  }

  remove(id: string): void {
    this.change([[id, undefined]]);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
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
      const added = designs.map((unit): Kept => ({ id: newId(), unit: withNewPapers(unit) }));
      const lack = await keepPictures([...pictures, ...withLines(text, () => unpacked(value)).pictures]).then(
        () => "",
        () => NO_ROOM,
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
      if (ships.push({ kept: { id: newId(), unit }, figures, warnings }) % SHIPS_AT_ONCE === 0)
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
    if (!run || this.past.at(-1)?.run !== run) this.past.push({ berthings: this.undoing(berthings), run });
    this.future = [];
    this.berth(berthings);
  }

  private travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push({ berthings: this.undoing(step.berthings) });
    this.berth(step.berthings);
    const [id, kept] = step.berthings[0] ?? [];
    if (id && kept) this.show(id);
  }

  private undoing(berthings: readonly Berthing[]): Berthing[] {
    const kept = new Map(this.state$.value.vehicles.map((each) => [each.id, each]));
    return berthings.map(([id]) => [id, kept.get(id)]);
  }

  private berth(berthings: readonly Berthing[]): void {
    this.changes++;
    for (const [id, kept] of berthings) this.unsaved.set(id, kept);
    this.publish({ vehicles: berthed(this.state$.value.vehicles, berthings), notice: null, report: null });
    const writing = [...this.unsaved];
    this.moorings.write(writing).then(
      () => {
        for (const [id, kept] of writing) if (this.unsaved.get(id) === kept) this.unsaved.delete(id);
        this.publish({});
      },
      () => this.publish({ notice: FAILED }),
    );
  }

  private publish(changes: Partial<YardState>): void {
    const [canUndo, canRedo] = [this.past.length > 0, this.future.length > 0];
    this.state$.next({ ...this.state$.value, ...changes, canUndo, canRedo, saved: this.unsaved.size === 0 });
  }
}

function berthed(vehicles: readonly Kept[], berthings: readonly Berthing[]): Kept[] {
  const all = new Map([...vehicles.map((kept): Berthing => [kept.id, kept]), ...berthings]);
  return [...all.values()].flatMap((kept) => kept ?? []).sort((a, b) => a.unit.name.localeCompare(b.unit.name));
}
