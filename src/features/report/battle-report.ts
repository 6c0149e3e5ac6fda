import { unitWithChanges } from "../../battle/apply.ts";
import type { Battle } from "../../battle/battle.ts";
import { type BattleEvent, damageIn, isShot, type Leg, type UnitChanges } from "../../battle/events.ts";
import type { Timeline } from "../../battle/timeline.ts";
import { type Condition, hasCondition, isBeaten, type Unit } from "../../battle/unit.ts";
import type { Cell } from "../../grid/facing.ts";
import { footprint, poseOf } from "../../grid/hull.ts";
import { centreOf } from "../../grid/rect.ts";
import { conditionInWords } from "../../rules/turns/surrender.ts";
import { lastRoundOf } from "../../rules/turns/victory.ts";

/** A unit with several of these is reported by the first. */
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

/** Damage is counted as the log gives it: to hulls and to their parts, and the whole of a blow that sinks. */
export interface CombatTotals {
  dealt: number;
  taken: number;
  shots: number;
  hits: number;
}

export function noTotals(): CombatTotals {
  return { dealt: 0, taken: 0, shots: 0, hits: 0 };
}

/** One unit's battle. Places are its middle, in feet, so that a change of scale does not affect them. */
export interface UnitReport extends CombatTotals {
  /** As it was last seen. */
  unit: Unit;
  /** The hirelings that it had as the fighting began. */
  crewAtStart: number;
  /** Unbroken stretches of its track. A new one begins wherever the GM has put it down. */
  readonly tracks: Cell[][];
  /** Where it was as each round ended, if it had moved. */
  readonly roundEnds: (Cell & { readonly round: number })[];
  /** How it left the fight. It has no place if it was aboard something. */
  loss: { readonly fate: string; readonly round: number; readonly at: Cell | null } | null;
}

export interface BattleReport {
  readonly battle: Battle;
  readonly records: readonly UnitReport[];
  /** What a unit does counts for the side that it is on at the time. */
  readonly sides: ReadonlyMap<string | null, CombatTotals>;
  /** For every round, the damage that each side took. */
  readonly damage: readonly (readonly [number, ReadonlyMap<string | null, number>])[];
}

function fateOf(unit: Unit): string | null {
  if (!isBeaten(unit)) return null;
  const fate = FATES.find((each) => hasCondition(unit, each));
  return fate ? conditionInWords(unit, fate) : "Down";
}

/** Who is credited with the damage that follows an event. Damage does not name its cause, but always comes after it. */
function attackerAfter(event: BattleEvent, previous: BattleEvent | undefined, attacker: string | null): string | null {
  if (event.was === "fired" || event.was === "collided") return event.id;
  if (event.was === "battle-changed") return "active" in event.changes ? null : attacker;
  if (event.was !== "logged" || event.note.tone === "fate") return attacker;
  // An officer deals no damage by an order, and is only thanked for a volley's.
  if (event.note.duty) return event.note.tone === "gunnery" ? attacker : null;
  const { tone, id = null, others } = event.note;
  // An action's line is ahead of what it does, and is all that names the user of an area.
  if (tone === "gunnery" && id && others) return id;
  if (previous?.was === "burst") return attacker;
  return tone === "helm" ? id : tone === "gm" || id === null ? null : attacker;
}

/** Keeps its own record of each unit, since applying every event to a whole battle would be slow for a fleet. */
class ReportBuilder {
  readonly records = new Map<string, UnitReport>();
  readonly damage = new Map<number, Map<string | null, number>>();
  readonly sides = new Map<string | null, CombatTotals>();
  private readonly moved = new Set<UnitReport>();
  private scale: number;
  private round: number;

  constructor({ chart, round, units }: Battle) {
    this.scale = chart.scale;
    this.round = round;
    for (const unit of units) this.addUnit(unit);
  }

  read(event: BattleEvent, attacker: string | null): void {
    const record = "id" in event ? this.records.get(event.id) : undefined;
    if (event.was === "added") this.addUnit(event.unit);
    else if (event.was === "battle-changed") this.startRound(event.changes.round ?? this.round);
    else if (event.was === "batch-changed") {
      const rescaled = event.scale !== undefined;
      this.scale = event.scale ?? this.scale;
      for (const { id, changes } of event.updates) this.change(this.records.get(id), changes, !rescaled);
    } else if (!record) return;
    else if (event.was === "changed") this.change(record, event.changes, true);
    else if (event.was === "moved") this.move(record, event.legs);
    else if (event.was === "damaged" || event.was === "harmed") {
      if (event.was === "damaged") this.change(record, { hp: event.to }, false);
      this.addDamage(record, damageIn(event), attacker);
    } else if (event.was === "removed") this.remove(record);
    else if (isShot(event)) {
      this.count(record, "shots", 1);
      if (event.result !== "miss") this.count(record, "hits", 1);
    }
  }

  private count(record: UnitReport, what: keyof CombatTotals, amount: number): void {
    const totals = this.sides.get(record.unit.side) ?? noTotals();
    this.sides.set(record.unit.side, totals);
    totals[what] += amount;
    record[what] += amount;
  }

  private positionOf(unit: Unit): Cell {
    const { x, y } = centreOf(footprint(unit));
    return { x: x * this.scale, y: y * this.scale };
  }

  private addUnit(unit: Unit): void {
    const record: UnitReport = { unit, crewAtStart: unit.crew, tracks: [], roundEnds: [], loss: null, ...noTotals() };
    // An id is free again once its unit is removed.
    const former = this.records.get(unit.id);
    if (former) this.records.set(`${unit.id}\n${this.records.size}`, former);
    // A map keeps a key's first place, and the newcomer belongs last.
    this.records.delete(unit.id);
    this.records.set(unit.id, record);
    this.startTrack(record);
    this.updateFate(record);
  }

  /** Nothing is kept of moves made in the set-up, or of a place that a unit never moved from. */
  private startTrack({ unit, tracks }: UnitReport): void {
    if (this.round === 0) tracks.length = 0;
    if (tracks.at(-1)?.length === 1) tracks.pop();
    if (!unit.aboard) tracks.push([this.positionOf(unit)]);
  }

  private updateFate(record: UnitReport, fate: string | null = fateOf(record.unit)): void {
    const { unit, loss } = record;
    const at = unit.aboard ? null : this.positionOf(unit);
    record.loss = fate === null ? null : { round: this.round, at, ...loss, fate };
  }

  private change(record: UnitReport | undefined, changes: UnitChanges, breaksTrack: boolean): void {
    if (!record) return;
    const before = record.unit;
    const unit = (record.unit = unitWithChanges(before, changes));
    if (this.round === 0) record.crewAtStart = unit.crew;
    if (breaksTrack && (unit.x !== before.x || unit.y !== before.y || !unit.aboard !== !before.aboard))
      this.startTrack(record);
    if ("conditions" in changes || "hp" in changes) this.updateFate(record);
  }

  private move(record: UnitReport, legs: readonly Leg[]): void {
    for (const leg of legs) {
      record.unit = { ...record.unit, ...poseOf(leg) };
      if (record.unit.aboard) continue;
      record.tracks.at(-1)?.push(this.positionOf(record.unit));
      this.moved.add(record);
    }
  }

  private addDamage(record: UnitReport, amount: number, attacker: string | null): void {
    if (amount === 0 || this.round === 0) return;
    const { id, side } = record.unit;
    const dealer = attacker === null || attacker === id ? undefined : this.records.get(attacker);
    const losses = this.damage.get(this.round) ?? new Map<string | null, number>();
    this.damage.set(this.round, losses.set(side, (losses.get(side) ?? 0) + amount));
    this.count(record, "taken", amount);
    if (dealer && (side === null || dealer.unit.side !== side)) this.count(dealer, "dealt", amount);
  }

  private remove(record: UnitReport): void {
    if (this.round === 0) this.records.delete(record.unit.id);
    else if (!record.loss) this.updateFate(record, "Removed");
  }

  private startRound(round: number): void {
    if (round === this.round) return;
    for (const { tracks, roundEnds } of this.moved) {
      const end = tracks.at(-1)?.at(-1);
      if (end) roundEnds.push({ ...end, round: this.round });
    }
    this.moved.clear();
    this.round = round;
  }
}

/** What has happened up to the cursor. */
export function battleReport({ start, entries, cursor, battle }: Timeline): BattleReport {
  const builder = new ReportBuilder(start);
  for (const entry of entries.slice(0, cursor)) {
    let attacker: string | null = null;
    entry.forEach((event, index) => {
      attacker = attackerAfter(event, entry[index - 1], attacker);
      builder.read(event, attacker);
    });
  }
  const first = Math.max(1, start.round);
  const last = Math.max(lastRoundOf(battle), ...builder.damage.keys());
  return {
    battle,
    sides: builder.sides,
    // Scenery is left out until it takes a side, or a hit.
    records: [...builder.records.values()].filter(
      ({ unit, taken }) => unit.side !== null || unit.initiative !== null || taken > 0,
    ),
    damage: Array.from({ length: last - first + 1 }, (_, index) => [
      first + index,
      builder.damage.get(first + index) ?? new Map(),
    ]),
  };
}
