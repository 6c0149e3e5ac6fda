import type { Action } from "../../battle/action.ts";
import type { Unit } from "../../battle/unit.ts";
import { isAimed } from "../../grid/area-template.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import type { Cell } from "../../grid/facing.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { centreOf, distance } from "../../grid/rect.ts";
import { isHarmful, weaponFor } from "../../rules/actions/reach.ts";
import type { ReadyAction } from "../../rules/actions/ready-action.ts";
import type { OrderOf } from "../../rules/orders.ts";
import { bookOf } from "../../rules/rulebook.ts";
import { type AiContext, feetTo } from "../context.ts";
import { threatOf } from "./threat.ts";

/** Weighing an area is slow, so it is tried around only so many creatures. */
const MAX_AREA_CENTRES = 4;
/** Among more enemies than this, an action is weighed against the likeliest first. */
const SHORTLIST_FROM = 3;

/** A unit, or a part of one, with the value of a point of damage to it. */
export interface WeighedTarget {
  readonly enemy: Unit;
  readonly part?: string | undefined;
  readonly weight: number;
}

/** Those on whom an action might be used, the nearest first. The friends include its user, the dying and the dead. */
export interface PossibleTargets {
  readonly enemies: readonly WeighedTarget[];
  readonly friends: readonly Unit[];
}

/** Where one use is pointed. */
export type ActionAim = Pick<OrderOf<"use">, "targets" | "part" | "to"> & { readonly weight?: number };

function farthestFeet(ready: ReadyAction): number {
  const { reach = 0, range, area } = ready.action;
  if (area) return (range ?? 0) + area.feet;
  return Math.max(DECK_SCALE, reach, range === undefined ? 0 : weaponFor(ready, false, 0).range.long);
}

function middleCell(units: readonly Unit[]): Cell {
  const middles = units.map((unit) => centreOf(footprint(unit)));
  const mean = (axis: "x" | "y"): number => Math.round(middles.reduce((sum, at) => sum + at[axis], 0) / units.length);
  return { x: mean("x"), y: mean("y") };
}

/** Amid each cluster, and behind its first member, which is how a blast is kept off the friends who fight it. */
function blastCentres(context: AiContext, area: NonNullable<Action["area"]>, units: readonly Unit[]): Cell[] {
  const radius = cellsFor(area.shape === "cube" ? area.feet / 2 : area.feet, context.battle.chart.scale);
  const from = centreOf(footprint(context.unit));
  const clusters = units
    .map((unit) => ({ unit, near: units.filter((other) => distance(footprint(unit), footprint(other)) <= radius) }))
    .sort((a, b) => b.near.length - a.near.length)
    .slice(0, MAX_AREA_CENTRES);
  const centres = clusters.flatMap(({ unit, near }) => {
    const at = middleCell([unit]);
    const share = (radius - 1) / Math.max(1, Math.hypot(at.x - from.x, at.y - from.y));
    const behind = { x: Math.round(at.x + (at.x - from.x) * share), y: Math.round(at.y + (at.y - from.y) * share) };
    return [middleCell(near), behind];
  });
  return [...new Map(centres.map((cell) => [`${cell.x},${cell.y}`, cell])).values()];
}

/** The nearest, the most dangerous, and those whom a blow would set back most. Then all the others. */
function shortlistAndRest(near: readonly WeighedTarget[]): WeighedTarget[][] {
  const best = (count: number, worth: (unit: Unit) => number): WeighedTarget[] =>
    near.toSorted((a, b) => worth(b.enemy) - worth(a.enemy)).slice(0, count);
  const shortlist = new Set([
    ...near.slice(0, 1),
    ...best(1, (unit) => threatOf(unit).damage),
    ...best(2, (unit) => threatOf(unit).damage / Math.max(1, unit.hp ?? 0)),
  ]);
  return [near.filter((each) => shortlist.has(each)), near.filter((each) => !shortlist.has(each))];
}

/**
 * The ways to point an action that are worth weighing, each with one target at most. They come in batches, of which a
 * later one is weighed only if the earlier are of no use.
 */
export function aimsFor(context: AiContext, ready: ReadyAction, { enemies, friends }: PossibleTargets): ActionAim[][] {
  const { action } = ready;
  const { area, reach, range, effect } = action;
  const feet = farthestFeet(ready);
  if (!area && (reach ?? range) === undefined) return [[{}]];
  const isHostile = isHarmful(action) || !!effect?.markDamage;
  const all: readonly WeighedTarget[] = isHostile ? enemies : friends.map((enemy) => ({ enemy, weight: 1 }));
  const near = all.filter(({ enemy }) => feetTo(context, enemy) <= feet);
  if (!area) {
    const isCrowd = near.length > SHORTLIST_FROM && near.every(({ enemy }) => bookOf(context, enemy).creature);
    const batches = isHostile && isCrowd && (action.targets ?? 1) === 1 ? shortlistAndRest(near) : [near];
    return batches.map((batch) => batch.map(({ enemy, part, weight }) => ({ targets: [enemy.id], part, weight })));
  }
  const units = [...new Set(near.map(({ enemy }) => enemy))];
  if (units.length === 0) return [];
  if (isAimed(area) || (!range && area.shape === "cube"))
    return [units.slice(0, MAX_AREA_CENTRES).map(({ id }) => ({ targets: [id] }))];
  return [range && !area.follows ? blastCentres(context, area, units).map((to) => ({ to })) : [{}]];
}
