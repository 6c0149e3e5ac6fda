import { changed } from "../battle/apply.ts";
import type { UnitChanges } from "../battle/events.ts";
import { CONDITIONS, has, isBeaten, type Unit } from "../battle/unit.ts";
import { clamp } from "../grid/rect.ts";
import { partsOf } from "./parts.ts";
import { broughtIn, lastingTraits, rebuilt, settled, type Slipway, stateWithinLimits, yardOf } from "./refit.ts";
import { isRefusal } from "./refusal.ts";
import { cellsAt } from "./rescale.ts";
import { bookOf, type Scene } from "./rulebook.ts";
import { loadingAtLaunch, rescaledHp, type TraitValue } from "./traits.ts";
import type { Figure } from "./yard.ts";

// A battle has a copy of a kept vehicle, and either may change while the other does.

/** One vehicle, earlier and later. */
export interface Change {
  readonly from: Unit;
  readonly to: Unit;
}

export function isAlike(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** Its hit points in a battle, which may not count the printed ones. */
function hpIn(slipway: Slipway, scene: Scene, kept: Unit): number | null {
  return rescaledHp(scene, kept, slipway.battle.settings, kept);
}

/** What a battle has done to its copy of a vehicle, which was `taken` so. Rounding to its hull points is no change. */
export function changeInBattle(slipway: Slipway, scene: Scene, taken: Unit, unit: Unit): Change {
  const to = broughtIn(slipway, scene, unit);
  const untouched = broughtIn(slipway, scene, { ...taken, hp: hpIn(slipway, scene, taken) });
  return { from: taken, to: to.hp === untouched.hp ? settled(slipway, { ...to, hp: taken.hp }) : to };
}

/** A count goes up or down by as much. Anything else takes the later value. */
function valueAfter(onto: Figure, from: TraitValue, to: TraitValue): TraitValue {
  if (onto.kind !== "count" || to === null) return to;
  // A blank count, such as a usual stock of shot, stands for the figure that it shows.
  const count = (value: TraitValue): number => Number(value ?? onto.blank);
  const sum = count(onto.value) + count(to) - count(from);
  return Number.isNaN(sum) ? to : clamp(sum, onto.least, onto.most);
}

function withFields(slipway: Slipway, of: "figures" | "traits", { from, to }: Change, onto: Unit): Unit {
  const fieldsOf = (unit: Unit): Figure[] =>
    of === "traits" ? lastingTraits(slipway, unit) : (yardOf(slipway, unit)?.figures(unit.design) ?? []);
  const earlier = new Map(fieldsOf(from).map(({ key, value }) => [key, value]));
  let unit = onto;
  for (const { key, value } of fieldsOf(to)) {
    const was = earlier.get(key) ?? null;
    if (key === "hp" || isAlike(was, value)) continue;
    const field = fieldsOf(unit).find((each) => each.key === key);
    const values = field && { [key]: of === "traits" ? valueAfter(field, was, value) : value };
    const next = values && rebuilt(slipway, unit, { figures: {}, traits: {}, [of]: values });
    if (next && !isRefusal(next)) unit = next;
  }
  return unit;
}

function hpAfter(slipway: Slipway, { from, to }: Change, onto: Unit): number | null {
  const most = (unit: Unit): number => bookOf(slipway, unit).maxHp(unit, slipway.battle.settings) ?? 1;
  const inProportion = (unit: Unit): number => ((unit.hp ?? 0) * most(onto)) / most(unit);
  if (onto.hp === null || from.hp === to.hp) return onto.hp;
  return to.hp === 0 ? 0 : clamp(Math.round(onto.hp + inProportion(to) - inProportion(from)), 0, most(onto));
}

function partDamageAfter(slipway: Slipway, { from, to }: Change, onto: Unit): Unit["partDamage"] {
  const lost = partsOf(slipway, onto).map(({ id, hp }): [string, number] => {
    const more = (to.partDamage[id] ?? 0) - (from.partDamage[id] ?? 0);
    return [id, clamp((onto.partDamage[id] ?? 0) + more, 0, hp)];
  });
  return Object.fromEntries(lost.filter(([, points]) => points > 0));
}

/** Makes the same change to the vehicle in another state. What that build has no room for is left out. */
export function withChange(slipway: Slipway, change: Change, onto: Unit): Unit {
  const { from, to } = change;
  const { papers, revision } = onto;
  if (isAlike(from, onto)) return { ...to, papers, revision };
  const built = withFields(slipway, "traits", change, withFields(slipway, "figures", change, onto));
  return settled(slipway, {
    ...built,
    hp: hpAfter(slipway, change, built),
    partDamage: partDamageAfter(slipway, change, built),
    ...(!isAlike(from.portrait ?? null, to.portrait ?? null) && { portrait: to.portrait ?? null }),
  });
}

/** What makes a battle's copy into this vehicle. Its place, side, orders and sails stay as the GM has set them. */
export function recommissioning(slipway: Slipway, scene: Scene, unit: Unit, kept: Unit): UnitChanges {
  const was = broughtIn(slipway, scene, unit);
  const { name, size, crew, tempHp, partDamage, papers, revision, tilesLong, tilesWide, portrait = null } = kept;
  const design = isAlike(kept.design, unit.design) ? unit.design : kept.design;
  const state = Object.entries(kept.state).filter(([key, value]) => !isAlike(value, Reflect.get(was.state, key)));
  const own = { name, size, crew, tempHp, partDamage, papers, revision, tilesLong, tilesWide };
  const changes = {
    ...own,
    hirelingAc: kept.hirelingAc ?? (unit.hirelingAc && null),
    hirelingHp: kept.hirelingHp ?? (unit.hirelingHp && null),
    design,
    ...(!isAlike(portrait, unit.portrait ?? null) && { portrait }),
    ...(design !== unit.design && { loading: loadingAtLaunch(bookOf(scene, kept), design) }),
    ...(isBeaten(kept) && { speed: 0 }),
    state: Object.fromEntries(state),
    hp: hpIn(slipway, scene, kept),
    conditions: CONDITIONS.filter((each) => has(kept, each) || (has(unit, each) && !has(was, each))),
  };
  const renewed = changed(unit, changes);
  return {
    ...changes,
    state: stateWithinLimits(slipway, renewed),
    ...cellsAt(scene, renewed, scene.battle.chart.scale),
  };
}
