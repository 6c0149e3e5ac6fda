import { changed } from "../battle/apply.ts";
import type { Battle } from "../battle/battle.ts";
import { type BattleEvent, damageIn, type Leg, type UnitChanges } from "../battle/events.ts";
import type { Timeline } from "../battle/timeline.ts";
import { type Condition, has, isBeaten, type Unit } from "../battle/unit.ts";
import type { Cell } from "../grid/facing.ts";
import { footprint, poseOf } from "../grid/hull.ts";
import { centreOf } from "../grid/rect.ts";
import { lastRoundOf } from "../rules/victory.ts";
import { capitalised } from "../rules/words.ts";

/** The most telling first. */
const FATES: readonly Condition[] = [
  "sunk",
  "dead",
  "destroyed",
  "sinking",
  "surrendered",
  "fled",
  "disabled",
  "broken",
];

/** Damage is counted as the log gives it: to hulls and to their parts, and all of a last blow. */
export interface Totals {
  dealt: number;
  taken: number;
  shots: number;
  hits: number;
}

export function noTotals(): Totals {
  return { dealt: 0, taken: 0, shots: 0, hits: 0 };
}

/** One unit's battle. Places are its middle, in feet, so that they outlast a change of scale. */
export interface Career extends Totals {
  /** As it was last seen. */
  unit: Unit;
  /** Unbroken stretches of its track. A new one begins wherever the GM has put it down. */
  readonly strokes: Cell[][];
  /** Where it was as each round ended, if it had moved. */
  readonly marks: (Cell & { readonly round: number })[];
  /** How it left the fight. It has no place if it was aboard something. */
  loss: { readonly fate: string; readonly round: number; readonly at: Cell | null } | null;
}

export interface AfterAction {
  readonly battle: Battle;
  readonly careers: readonly Career[];
  /** What a unit does counts for the side that it is on at the time. */
  readonly sides: ReadonlyMap<string | null, Totals>;
  /** For every round, the damage that each side took. */
  readonly damage: readonly (readonly [number, ReadonlyMap<string | null, number>])[];
}

function fateOf(unit: Unit): string | null {
  return isBeaten(unit) ? capitalised(FATES.find((fate) => has(unit, fate)) ?? "down") : null;
}

/** Who answers for the damage that follows an event. Damage does not name its cause, but always comes after it. */
function culpritAfter(event: BattleEvent, previous: BattleEvent | undefined, culprit: string | null): string | null {
  if (event.was === "fired" || event.was === "struck") return event.id;
  if (event.was === "ruled") return "active" in event.changes ? null : culprit;
  if (event.was !== "noted" || event.note.tone === "fate" || previous?.was === "burst") return culprit;
  const { tone, id = null } = event.note;
  return tone === "helm" ? id : tone === "gm" || id === null ? null : culprit;
}

/** Follows the events with a table of its own, since applying each to a whole fleet would be slow. */
class Chronicle {
  readonly careers = new Map<string, Career>();
  readonly damage = new Map<number, Map<string | null, number>>();
  readonly sides = new Map<string | null, Totals>();
  private readonly moved = new Set<Career>();
  private scale: number;
  private round: number;

  constructor({ chart, round, units }: Battle) {
    this.scale = chart.scale;
    this.round = round;
    for (const unit of units) this.enrol(unit);
  }

  read(event: BattleEvent, culprit: string | null): void {
    const career = "id" in event ? this.careers.get(event.id) : undefined;
    if (event.was === "added") this.enrol(event.unit);
    else if (event.was === "ruled") this.turnTo(event.changes.round ?? this.round);
    else if (event.was === "updated") {
      const rescaled = event.scale !== undefined;
      this.scale = event.scale ?? this.scale;
      for (const { id, changes } of event.updates) this.change(this.careers.get(id), changes, !rescaled);
    } else if (!career) return;
    else if (event.was === "changed") this.change(career, event.changes, true);
    else if (event.was === "moved") this.move(career, event.legs);
    else if (event.was === "damaged" || event.was === "harmed") {
      if (event.was === "damaged") this.change(career, { hp: event.to }, false);
      this.harm(career, damageIn(event), culprit);
    } else if (event.was === "removed") this.remove(career);
    else if (event.was === "fired") {
      this.count(career, "shots", 1);
      if (event.result !== "miss") this.count(career, "hits", 1);
    }
  }

  private count(career: Career, what: keyof Totals, amount: number): void {
    const totals = this.sides.get(career.unit.side) ?? noTotals();
    this.sides.set(career.unit.side, totals);
    totals[what] += amount;
    career[what] += amount;
  }

  private placeOf(unit: Unit): Cell {
    const { x, y } = centreOf(footprint(unit));
    return { x: x * this.scale, y: y * this.scale };
  }

  private enrol(unit: Unit): void {
    const career: Career = { unit, strokes: [], marks: [], loss: null, ...noTotals() };
    // An id is free again once its unit is removed.
    const former = this.careers.get(unit.id);
    if (former) this.careers.set(`${unit.id}\n${this.careers.size}`, former);
    // A map keeps a key's first place, and the newcomer belongs last.
    this.careers.delete(unit.id);
    this.careers.set(unit.id, career);
    this.putDown(career);
    this.weigh(career);
  }

  /** Nothing is kept of moves made in the set-up, or of a place that a unit never moved from. */
  private putDown({ unit, strokes }: Career): void {
    if (this.round === 0) strokes.length = 0;
    if (strokes.at(-1)?.length === 1) strokes.pop();
    if (!unit.aboard) strokes.push([this.placeOf(unit)]);
  }

  private weigh(career: Career, fate: string | null = fateOf(career.unit)): void {
    const { unit, loss } = career;
    const at = unit.aboard ? null : this.placeOf(unit);
    career.loss = fate === null ? null : { round: this.round, at, ...loss, fate };
  }

  private change(career: Career | undefined, changes: UnitChanges, lifts: boolean): void {
    if (!career) return;
    const before = career.unit;
    const unit = (career.unit = changed(before, changes));
    if (lifts && (unit.x !== before.x || unit.y !== before.y || !unit.aboard !== !before.aboard)) this.putDown(career);
    if ("conditions" in changes || "hp" in changes) this.weigh(career);
  }

  private move(career: Career, legs: readonly Leg[]): void {
    for (const leg of legs) {
      career.unit = { ...career.unit, ...poseOf(leg) };
      if (career.unit.aboard) continue;
      career.strokes.at(-1)?.push(this.placeOf(career.unit));
      this.moved.add(career);
    }
  }

  private harm(career: Career, amount: number, culprit: string | null): void {
    if (amount === 0 || this.round === 0) return;
    const { id, side } = career.unit;
    const dealer = culprit === null || culprit === id ? undefined : this.careers.get(culprit);
    const losses = this.damage.get(this.round) ?? new Map<string | null, number>();
    this.damage.set(this.round, losses.set(side, (losses.get(side) ?? 0) + amount));
    this.count(career, "taken", amount);
    if (dealer && (side === null || dealer.unit.side !== side)) this.count(dealer, "dealt", amount);
  }

  private remove(career: Career): void {
    if (this.round === 0) this.careers.delete(career.unit.id);
    else if (!career.loss) this.weigh(career, "Removed");
  }

  private turnTo(round: number): void {
    if (round === this.round) return;
    for (const { strokes, marks } of this.moved) {
      const end = strokes.at(-1)?.at(-1);
      if (end) marks.push({ ...end, round: this.round });
    }
    this.moved.clear();
    this.round = round;
  }
}

/** What has happened up to the cursor. */
export function afterAction({ start, entries, cursor, battle }: Timeline): AfterAction {
  const chronicle = new Chronicle(start);
  for (const entry of entries.slice(0, cursor)) {
    let culprit: string | null = null;
    entry.forEach((event, place) => {
      culprit = culpritAfter(event, entry[place - 1], culprit);
      chronicle.read(event, culprit);
    });
  }
  const first = Math.max(1, start.round);
  const last = Math.max(lastRoundOf(battle), ...chronicle.damage.keys());
  return {
    battle,
    sides: chronicle.sides,
    // Scenery is left out until it takes a side, or a hit.
    careers: [...chronicle.careers.values()].filter(
      ({ unit, taken }) => unit.side !== null || unit.initiative !== null || taken > 0,
    ),
    damage: Array.from({ length: last - first + 1 }, (_, place) => [
      first + place,
      chronicle.damage.get(first + place) ?? new Map(),
    ]),
  };
}
