import { type Battle, unitIn } from "../battle/battle.ts";
import { isGone, type Unit } from "../battle/unit.ts";
import { unitsWithin } from "../battle/whereabouts.ts";
import type { Cell } from "../grid/facing.ts";
import { cellsFor, footprint } from "../grid/hull.ts";
import { distance, grown } from "../grid/rect.ts";
import { stationsOf, volleyOdds, weaponsIn } from "../rules/gunnery.ts";
import type { UnitOrder } from "../rules/orders.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import { bookOf, type Scene, turnRulesOf } from "../rules/rulebook.ts";
import { type Field, fieldsOfFire } from "../rules/targeting.ts";
import { isActor } from "../rules/turn-order.ts";
import { areEnemies } from "../rules/victory.ts";

/** Odds are worked out for this many of the nearest targets. Any other still shows them when pointed at. */
const MOST_TARGETS = 24;

/** A shot that could be taken, with its odds. */
export interface Aim {
  readonly order: UnitOrder;
  readonly target: string;
  readonly name: string;
  /** "4 ballistas" */
  readonly weapons: string;
  readonly shots: number;
  readonly hit: number;
  readonly damage: number;
  readonly feet: number;
  readonly difficulties: readonly string[];
  readonly lines: readonly { readonly from: Cell; readonly at: Cell }[];
}

/** One weapon picked out of the broadside. */
export type Gun = Pick<UnitOrder, "arc" | "weapon">;

export interface PaintedArc extends Field {
  readonly lobs: boolean;
}

/** Whether the active unit has one of these ready. */
export function hasShot({ battle }: Scene, gun: Gun | null): boolean {
  const unit = gun && unitIn(battle, battle.active);
  return (unit ? stationsOf(unit) : []).some(
    ({ battery, ready }) => battery.arc === gun?.arc && battery.weapon.kind === gun.weapon && ready.length > 0,
  );
}

export function aim(scene: Scene, unit: Unit, order: UnitOrder): Aim | Refusal {
  const plan = turnRulesOf(scene, unit).plan(scene, unit, order);
  if (isRefusal(plan)) return plan;
  if (!plan.volley) return refuse("That order fires nothing.");
  const { target, salvos } = plan.volley;
  return {
    order,
    target: target.id,
    name: target.name,
    weapons: weaponsIn(salvos),
    ...volleyOdds(scene, plan.volley),
    feet: Math.min(...salvos.map(({ sighting }) => sighting.feet)),
    difficulties: [...new Set(salvos.flatMap(({ trial }) => trial.difficulties))],
    lines: salvos.map(({ sighting: { from, at } }) => ({ from, at })),
  };
}

/** Whether a click on it means "fire": an enemy, or a barrier that can be broken. */
export function isFairGame(scene: Scene, unit: Unit, other: Unit): boolean {
  if (isGone(other)) return false;
  return isActor(scene, other)
    ? areEnemies(unit, other)
    : other.hp !== null && bookOf(scene, other).body(other) === "solid";
}

/** What the unit could fire at from where it is, the most damaging first. */
export function aimsOf(scene: Scene, unit: Unit, gun: Gun | null = null): Aim[] {
  const hull = footprint(unit);
  const reach = Math.max(0, ...unit.design.batteries.map(({ weapon }) => weapon.range.long));
  const targets = unitsWithin(scene.battle, grown(hull, cellsFor(reach, scene.battle.chart.scale)))
    .filter((other) => isFairGame(scene, unit, other))
    .sort((a, b) => distance(hull, footprint(a)) - distance(hull, footprint(b)))
    .slice(0, MOST_TARGETS);
  const ships = new Set(targets.filter((other) => isActor(scene, other)).map(({ id }) => id));
  return targets
    .map((other) => aim(scene, unit, { do: "fire", unit: unit.id, at: other.id, ...gun }))
    .filter((each): each is Aim => !isRefusal(each))
    .sort((a, b) => Number(ships.has(b.target)) - Number(ships.has(a.target)) || b.damage - a.damage);
}

/** The reach of the unit's ready weapons. Weapons of one kind on one side share an arc, whatever their deck. */
export function arcsOf(battle: Battle, unit: Unit): PaintedArc[] {
  const ready = stationsOf(unit).filter((station) => station.ready.length > 0);
  const distinct = new Map(ready.map(({ battery }) => [`${battery.arc} ${battery.weapon.kind}`, battery]));
  return [...distinct.values()].flatMap(({ weapon, arc }) =>
    fieldsOfFire(battle, unit, weapon, arc).map((field) => ({ ...field, lobs: weapon.lobs })),
  );
}
