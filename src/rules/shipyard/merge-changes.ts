import { unitWithChanges } from "../../battle/apply.ts";
import type { UnitChanges } from "../../battle/events.ts";
import { CONDITIONS, hasCondition, isBeaten, type Unit } from "../../battle/unit.ts";
import { clamp } from "../../grid/rect.ts";
import { extraWeaponsOf } from "../armament/weapon-spec.ts";
import { isRefusal } from "../refusal.ts";
import { bookOf, type Scene } from "../rulebook.ts";
import { isSameJson } from "../same-json.ts";
import type { TraitValue } from "../types/trait.ts";
import { sizeInCells } from "../units/hull-size.ts";
import { partsOf } from "../units/parts.ts";
import { initialLoading, rescaledHp } from "../units/traits.ts";
import { rearmed } from "./rearm.ts";
import {
  lastingTraits,
  rebuilt,
  shipyardRulesOf,
  type ShipyardScene,
  stateWithinLimits,
  vehicleFromBattle,
  withConditionsUpdated,
} from "./refit.ts";
import type { TraitField } from "./shipyard-rules.ts";

// A battle has a copy of a kept vehicle, and either may change while the other does.

/** One vehicle, earlier and later. */
export interface VehicleBeforeAndAfter {
  readonly from: Unit;
  readonly to: Unit;
}

/** A kept vehicle's hit points under a battle's setting, which may not be the printed ones. */
function hpIn(shipyardScene: ShipyardScene, scene: Scene, kept: Unit): number | null {
  return rescaledHp(scene, kept, shipyardScene.battle.settings, kept);
}

/** What a battle has done to its copy, which began as `taken`. Rounding to the battle's hit points is not a change. */
export function changeInBattle(
  shipyardScene: ShipyardScene,
  scene: Scene,
  taken: Unit,
  unit: Unit,
): VehicleBeforeAndAfter {
  const to = vehicleFromBattle(shipyardScene, scene, unit);
  const untouched = vehicleFromBattle(shipyardScene, scene, { ...taken, hp: hpIn(shipyardScene, scene, taken) });
  return {
    from: taken,
    to: to.hp === untouched.hp ? withConditionsUpdated(shipyardScene, { ...to, hp: taken.hp }) : to,
  };
}

/** A count goes up or down by as much. Anything else takes the later value. */
function valueAfter(onto: TraitField, from: TraitValue, to: TraitValue): TraitValue {
  if (onto.kind !== "count" || to === null) return to;
  // A blank count, such as a usual stock of shot, stands for the figure that it shows.
  const count = (value: TraitValue): number => Number(value ?? onto.blank);
  const sum = count(onto.value) + count(to) - count(from);
  return Number.isNaN(sum) ? to : clamp(sum, onto.least, onto.most);
}

function withFields(
  shipyardScene: ShipyardScene,
  of: "figures" | "traits",
  { from, to }: VehicleBeforeAndAfter,
  onto: Unit,
): Unit {
  const fieldsOf = (unit: Unit): TraitField[] =>
    of === "traits"
      ? lastingTraits(shipyardScene, unit)
      : (shipyardRulesOf(shipyardScene, unit)?.figures(unit.design) ?? []);
  const earlier = new Map(fieldsOf(from).map(({ key, value }) => [key, value]));
  let unit = onto;
  for (const { key, value } of fieldsOf(to)) {
    const was = earlier.get(key) ?? null;
    if (key === "hp" || isSameJson(was, value)) continue;
    const field = fieldsOf(unit).find((each) => each.key === key);
    const values = field && { [key]: of === "traits" ? valueAfter(field, was, value) : value };
    const next = values && rebuilt(shipyardScene, unit, { figures: {}, traits: {}, [of]: values });
    if (next && !isRefusal(next)) unit = next;
  }
  return unit;
}

function withWeaponsChanged(shipyardScene: ShipyardScene, { from, to }: VehicleBeforeAndAfter, onto: Unit): Unit {
  const weapons = extraWeaponsOf(to.design);
  const next = isSameJson(extraWeaponsOf(from.design), weapons) ? onto : rearmed(shipyardScene, onto, weapons);
  return isRefusal(next) ? onto : next;
}

function hpAfter(shipyardScene: ShipyardScene, { from, to }: VehicleBeforeAndAfter, onto: Unit): number | null {
  const most = (unit: Unit): number => bookOf(shipyardScene, unit).maxHp(unit, shipyardScene.battle.settings) ?? 1;
  const inProportion = (unit: Unit): number => ((unit.hp ?? 0) * most(onto)) / most(unit);
  if (onto.hp === null || from.hp === to.hp) return onto.hp;
  return to.hp === 0 ? 0 : clamp(Math.round(onto.hp + inProportion(to) - inProportion(from)), 0, most(onto));
}

function partDamageAfter(
  shipyardScene: ShipyardScene,
  { from, to }: VehicleBeforeAndAfter,
  onto: Unit,
): Unit["partDamage"] {
  const lost = partsOf(shipyardScene, onto).map(({ id, hp }): [string, number] => {
    const more = (to.partDamage[id] ?? 0) - (from.partDamage[id] ?? 0);
    return [id, clamp((onto.partDamage[id] ?? 0) + more, 0, hp)];
  });
  return Object.fromEntries(lost.filter(([, points]) => points > 0));
}

/** Makes the same change to another version of the vehicle. Whatever that version has no room for is left out. */
export function mergeChange(shipyardScene: ShipyardScene, change: VehicleBeforeAndAfter, onto: Unit): Unit {
  const { from, to } = change;
  const { shipyardId, revision } = onto;
  if (isSameJson(from, onto)) return { ...to, shipyardId, revision };
  const fitted = withFields(shipyardScene, "traits", change, withFields(shipyardScene, "figures", change, onto));
  const built = withWeaponsChanged(shipyardScene, change, fitted);
  return withConditionsUpdated(shipyardScene, {
    ...built,
    hp: hpAfter(shipyardScene, change, built),
    partDamage: partDamageAfter(shipyardScene, change, built),
    ...(!isSameJson(from.portrait ?? null, to.portrait ?? null) && { portrait: to.portrait ?? null }),
  });
}

/** The changes that make a battle's copy match the kept vehicle. Its place, side, orders and sails stay as they are. */
export function changesToMatch(shipyardScene: ShipyardScene, scene: Scene, unit: Unit, kept: Unit): UnitChanges {
  const was = vehicleFromBattle(shipyardScene, scene, unit);
  const { name, size, crew, tempHp, partDamage, tilesLong, tilesWide, portrait = null } = kept;
  const design = isSameJson(kept.design, unit.design) ? unit.design : kept.design;
  const state = Object.entries(kept.state).filter(([key, value]) => !isSameJson(value, Reflect.get(was.state, key)));
  const own = { name, size, crew, tempHp, partDamage, tilesLong, tilesWide };
  const changes = {
    ...own,
    hirelingAc: kept.hirelingAc ?? (unit.hirelingAc && null),
    hirelingHp: kept.hirelingHp ?? (unit.hirelingHp && null),
    design,
    ...(!isSameJson(portrait, unit.portrait ?? null) && { portrait }),
    ...(design !== unit.design && { loading: initialLoading(bookOf(scene, kept), design) }),
    ...(isBeaten(kept) && { speed: 0 }),
    state: Object.fromEntries(state),
    hp: hpIn(shipyardScene, scene, kept),
    conditions: CONDITIONS.filter(
      (each) => hasCondition(kept, each) || (hasCondition(unit, each) && !hasCondition(was, each)),
    ),
  };
  const renewed = unitWithChanges(unit, changes);
  return {
    ...changes,
    state: stateWithinLimits(shipyardScene, renewed),
    ...sizeInCells(scene, renewed, scene.battle.chart.scale),
  };
}
