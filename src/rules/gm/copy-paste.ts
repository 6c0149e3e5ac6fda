import { positionedOnShip } from "../../battle/apply.ts";
import { unitIn } from "../../battle/battle.ts";
import { conditionsWith, hasCondition, type Unit } from "../../battle/unit.ts";
import type { Cell } from "../../grid/facing.ts";
import { footprint } from "../../grid/hull.ts";
import { centreOf, enclosing } from "../../grid/rect.ts";
import { MAX_NAME_LENGTH, MAX_UNITS } from "../limits.ts";
import type { CopiedUnits } from "../orders.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { actionRulesOf, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { placeByInitiative, withInitiative } from "../turns/initiative.ts";
import { admitNewcomers } from "../turns/newcomers.ts";
import { groupSquadronsInOrder } from "../turns/squadrons.ts";
import { sizeInCells } from "../units/hull-size.ts";
import { rescaledHp } from "../units/traits.ts";
import { unitIds, unitsInWords, withoutTheirRiders, withRiders } from "../units/unit-lists.ts";
import { outOfBoundsRefusal, putAllDown } from "./group-edits.ts";

/** The units with their riders. A craft in a bay comes only with its carrier. */
export function copyUnits(scene: Scene, ids: readonly string[]): CopiedUnits {
  const { chart, settings } = scene.battle;
  const units = withRiders(scene, ids);
  const stranded = new Set(withoutTheirRiders(units).filter((unit) => hasCondition(unit, "docked")));
  return { units: units.filter((unit) => !stranded.has(unit)), scale: chart.scale, settings };
}

export function middleOf(units: readonly Unit[]): Cell {
  return units.length > 0 ? centreOf(units.map(footprint).reduce(enclosing)) : { x: 0, y: 0 };
}

/** Gives a function that returns a name unchanged if it is free, and otherwise with the next free number. */
function uniqueNamer(words: readonly string[], separator: string): (word: string) => string {
  const taken = new Set(words.map((word) => word.toLowerCase()));
  const lastNumbers = new Map<string, number>();
  return (word) => {
    const stem = word
      .replace(new RegExp(`${separator}\\d+$`), "")
      .slice(0, MAX_NAME_LENGTH - `${separator}${MAX_UNITS}`.length);
    let free = word;
    for (let number = (lastNumbers.get(stem) ?? 1) + 1; taken.has(free.toLowerCase()); number++) {
      free = `${stem}${separator}${number}`;
      lastNumbers.set(stem, number);
    }
    taken.add(free.toLowerCase());
    return free;
  };
}

/** A book's state may list units by `id`, as a docked craft lists its company. */
function withIdsReplaced(state: object, ids: ReadonlyMap<unknown, string>): object {
  return JSON.parse(JSON.stringify(state), (key, value: unknown) => (key === "id" && ids.get(value)) || value);
}

function copiesOf(scene: Scene, { units, scale: from, settings }: CopiedUnits, at: Cell): Unit[] {
  const { battle } = scene;
  const { scale } = battle.chart;
  const freeId = uniqueNamer(unitIds(battle), "-");
  const freeName = uniqueNamer(
    battle.units.map(({ name }) => name),
    " ",
  );
  const ids = new Map<unknown, string>(units.map(({ id }) => [id, freeId(id)]));
  const middle = middleOf(units);
  const place = (unit: Unit, axis: keyof Cell): number =>
    Math.round(at[axis] + ((unit[axis] - middle[axis]) * from) / scale) + 0;
  const copies = units.map((original): Unit => {
    const unit = actionRulesOf(scene)?.asCopy(scene, original) ?? original;
    const { aboard, stance } = unit;
    const ship = ids.get(aboard?.ship);
    const target = ids.get(stance?.at) ?? unitIn(battle, stance?.at)?.id;
    return {
      ...unit,
      ...sizeInCells(scene, unit, scale),
      id: ids.get(unit.id) ?? unit.id,
      name: freeName(unit.name),
      x: place(unit, "x"),
      y: place(unit, "y"),
      hp: rescaledHp(scene, unit, settings, unit),
      state: withIdsReplaced(unit.state, ids),
      aboard: aboard && ship ? { ...aboard, ship } : null,
      stance: stance?.at ? (target ? { ...stance, at: target } : { kind: "engage" }) : stance,
      conditions: conditionsWith(unit, { grappled: false }),
      // A copy is not the company's own.
      shipyardId: null,
      ...(unit.memberId && { memberId: null }),
      ...(unit.effects && {
        effects: unit.effects.map(({ ends, ...marker }) => ({
          ...marker,
          ...(ends && { ends: { ...ends, unit: ids.get(ends.unit) ?? ends.unit } }),
        })),
      }),
      contacts: [],
      poseBeforeRescale: null,
      lastRound: 0,
      joinedIn: null,
      takenFrom: null,
      fired: [],
    };
  });
  const byId = new Map(copies.map((copy) => [copy.id, copy]));
  return copies.map((copy) => positionedOnShip(copy, byId.get(copy.aboard?.ship ?? ""), battle.chart));
}

/** The copies with their initiatives and their places in the turn order, sorted by place. */
function withTurnPlaces(tx: Transaction, copies: readonly Unit[]): { unit: Unit; place: number }[] {
  const places = new Map<string, number>();
  return copies
    .map((copy) => {
      const { unit } = withInitiative(tx, copy);
      const rank = `${unit.initiative} ${unit.design.type}`;
      const place = places.get(rank) ?? placeByInitiative(tx, unit);
      places.set(rank, place);
      return { unit, place };
    })
    .sort((a, b) => a.place - b.place || (b.unit.initiative ?? 0) - (a.unit.initiative ?? 0));
}

/** Adds copies, with their middle at a point. */
export function pasteUnits(tx: Transaction, copiedUnits: CopiedUnits, at: Cell): Refusal | null {
  const { units, phase } = tx.battle;
  if (copiedUnits.units.length === 0) return refuse("Copy some units first.");
  if (units.length + copiedUnits.units.length > MAX_UNITS) return refuse(`A battle holds at most ${MAX_UNITS} units.`);
  const copies = copiesOf(tx, copiedUnits, at);
  const arrivals =
    phase === "set-up" ? copies.map((unit) => ({ unit, place: units.length })) : withTurnPlaces(tx, copies);
  arrivals.forEach(({ unit, place }, earlier) => tx.emit({ was: "added", unit, index: place + earlier }));
  putAllDown(tx, withoutTheirRiders(copies));
  if (phase !== "set-up")
    groupSquadronsInOrder(
      tx,
      [...units, ...copies].map(({ id }) => id),
    );
  admitNewcomers(tx, copies);
  tx.log({ tone: "gm", text: `The GM adds ${unitsInWords(copies)}.` });
  return outOfBoundsRefusal(copies);
}
