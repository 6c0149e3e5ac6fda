import { isDry, terrainOf, unitsAndRidersWithin } from "../../battle/spatial-queries.ts";
import { areEnemies, isAbleToFight, isGone, type Unit } from "../../battle/unit.ts";
import { type Cell, type Facing, FACING_VECTORS, FACINGS, headingFrom, outward } from "../../grid/facing.ts";
import { footprint, footprintAt, type Hull, hullAt, hullOf, sectionOf } from "../../grid/hull.ts";
import { cellsOf, containsRect, grown, overlaps, type Rect } from "../../grid/rect.ts";
import { chainLimitOf } from "../combat/harpoons.ts";
import { zoneEffort } from "../combat/zone-terrain.ts";
import { deckOnMap, fitsAboard, goesAboard } from "../crew/berths.ts";
import { hasFlag } from "../effects/bearing.ts";
import { isSolid } from "../movement/collision-rules.ts";
import { FEET_STEP } from "../movement/course.ts";
import { bookOf, type Scene } from "../rulebook.ts";
import type { MovementLeft, WalkStep, WalkSurface } from "../types/movement.ts";
import { swallowerOf } from "./holding.ts";

/** What it costs, besides the step, to get out of the water up a ship's side, or from one deck to the next. */
export const CLIMB_FEET = 10;
/** A tiny extra cost for a diagonal, so that the straighter of two equal routes wins. */
const DIAGONAL_TIE_BREAK = 1e-3;
const NEIGHBOURS = cellsOf({ x: -1, y: -1, width: 3, height: 3 }).filter(({ x, y }) => x || y);

export interface SquareContents {
  readonly ground: WalkSurface;
  readonly free: boolean;
}

/** What a creature finds in a space, or `null` if it cannot enter. */
export function squareReader(scene: Scene, unit: Unit, area: Rect): (space: Rect) => SquareContents | null {
  const { battle } = scene;
  const { leavesWater = false, climbs = false } = bookOf(scene, unit).creature?.gait(unit) ?? {};
  const boards = goesAboard(scene, unit);
  const sharesSquares = hasFlag(unit, "shares squares");
  const below = unit.aboard?.below ?? false;
  const near = unitsAndRidersWithin(battle, area).filter(
    (other) => other.id !== unit.id && other.altitude === unit.altitude && !isGone(other) && !swallowerOf(other),
  );
  const chainLimit = chainLimitOf(scene, unit);
  const ships = near.filter((other) => bookOf(scene, other).ship);
  const decks = ships
    .filter((ship) => fitsAboard(scene, ship, unit))
    .map((ship) => ({ ship, deck: deckOnMap(scene, ship), width: footprintAt(unit, ship).width }));
  const solids = near.filter((other) => isSolid(scene, other));
  const crowd = near.filter(
    (other) => bookOf(scene, other).creature && (other.aboard?.below ?? false) === below && (boards || !other.aboard),
  );
  const terrain = terrainOf(battle.chart)
    .within(area)
    .filter(({ value }) => value !== "water");

  // It can always get out of a space that it is already in.
  const isBarrier = (other: Unit): boolean =>
    areEnemies(unit, other) &&
    isAbleToFight(other) &&
    !hasFlag(other, "absent") &&
    !overlaps(footprint(other), footprint(unit));
  const groundIn = (space: Rect): WalkSurface | null => {
    const under = (other: Unit): boolean => overlaps(footprint(other), space);
    // On a deck, a long creature lies along the keel.
    const deck = decks.find((each) => each.width === space.width && containsRect(each.deck, space))?.ship;
    if (below) return deck && deck.id === unit.aboard?.ship ? deck : null;
    if (deck) return deck;
    if (unit.altitude > 0) return ships.some(under) ? "rail" : "air";
    const kinds = terrain.filter((piece) => overlaps(piece, space)).map(({ value }) => value);
    if (kinds.includes("cliff") || kinds.includes("wall")) return climbs ? "rail" : null;
    const dry = kinds.some(isDry) || solids.some(under);
    if (dry && !leavesWater) return null;
    if (ships.some(under)) return "rail";
    return dry ? "land" : "water";
  };
  return (space) => {
    const ground = groundIn(space);
    if (!ground || chainLimit(hullAt(unit, space.x, space.y))) return null;
    const met = sharesSquares ? [] : crowd.filter((other) => overlaps(footprint(other), space));
    if (met.some(isBarrier)) return null;
    return { ground, free: ground !== "rail" && met.length === 0 };
  };
}

/** Wider than any walk is long, so that no two cells of one search share a key. */
const KEY_ROW = 4096;

function keyOf(x: number, y: number): number {
  return y * KEY_ROW + x;
}

/** The places that a creature can reach, keyed by the cell of its pivot. */
export type WalkSteps = Map<number, WalkStep>;

type Footing = Pick<WalkStep, "x" | "y" | "facing" | "ground" | "free">;

/** The square about which it turns. For a square creature that is the whole of it. */
function pivotOf(unit: Unit, at: Cell & Pick<WalkStep, "facing">): Cell {
  return at.facing ? sectionOf({ ...hullOf(unit), x: at.x, y: at.y, facing: at.facing }) : at;
}

/** Gives how a creature lies after a step to a pivot. A long one faces the way that it goes, if there is room. */
function footingFinder(
  unit: Unit,
  contentsOf: (space: Rect) => SquareContents | null,
): (pivot: Cell, step: Cell, was: Facing | undefined) => Footing | null {
  const known = new Map<number, Footing | null>();
  const read = (x: number, y: number, facing?: Facing): Footing | null => {
    const key = keyOf(x, y) * FACINGS.length + (facing ? FACINGS.indexOf(facing) : 0);
    let footing = known.get(key);
    if (footing === undefined) {
      const found = contentsOf(footprintAt(unit, { x, y, facing }));
      known.set(key, (footing = found && { x, y, facing, ground: found.ground, free: found.free }));
    }
    return footing;
  };
  return (pivot, step, was) => {
    if (!was) return read(pivot.x, pivot.y);
    const ahead = FACING_VECTORS[was];
    const heading = ahead.x * step.x + ahead.y * step.y > 0 ? was : headingFrom({ x: 0, y: 0 }, step);
    const ways = [heading, was, outward(was, "port")].flatMap((facing) => {
      const { x, y } = pivotOf(unit, { x: 0, y: 0, facing });
      return read(pivot.x - x, pivot.y - y, facing) ?? [];
    });
    return ways.find(({ free }) => free) ?? ways[0] ?? null;
  };
}

/** Every place that a creature can reach with the movement that it has left. */
export function reachableSquares(scene: Scene, unit: Unit, left: MovementLeft, crawling: boolean): WalkSteps {
  const { chart, settings } = scene.battle;
  const { swims = false, flies = false, climbs = false } = bookOf(scene, unit).creature?.gait(unit) ?? {};
  const feet = Math.max(left.dry, left.water);
  // What cannot go aboard passes under a hull.
  const boards = goesAboard(scene, unit);
  const sideFeet = flies ? 0 : climbs ? CLIMB_FEET / 2 : CLIMB_FEET;
  const contentsOf = squareReader(
    scene,
    unit,
    grown(footprint(unit), Math.ceil(feet / chart.scale) + 1 + Math.abs(unit.length - unit.beam)),
  );
  const extraEffort = zoneEffort(scene, unit);
  const footingAt = footingFinder(unit, contentsOf);
  const ground = contentsOf(footprint(unit))?.ground ?? "water";
  const start = { x: unit.x, y: unit.y, ...(unit.length !== unit.beam && { facing: unit.facing }) };
  const origin = pivotOf(unit, start);
  const walkSteps = new Map<number, WalkStep>([
    [keyOf(origin.x, origin.y), { ...start, ground, feet: 0, from: null, free: true }],
  ]);
  const queue = [...walkSteps.values()];

  for (const from of queue) {
    // No step costs less than this, so most neighbours need not be looked at.
    const least = from.feet + chart.scale;
    if (walkCost({ feet: least }) > feet) continue;
    const { x, y } = pivotOf(unit, from);
    for (const step of NEIGHBOURS) {
      const key = keyOf(x + step.x, y + step.y);
      const best = walkSteps.get(key)?.feet ?? Infinity;
      const found = least < best && footingAt({ x: x + step.x, y: y + step.y }, step, from.facing);
      if (!found) continue;
      const stride = step.x && step.y ? (settings.diagonals === "alternating" ? 1.5 : 1) + DIAGONAL_TIE_BREAK : 1;
      const effort =
        1 + Number(crawling) + Number(found.ground === "water" && !swims && !flies) + extraEffort(found, from);
      const isSwum = found.ground === "water" || (found.ground === "rail" && !boards);
      const goesUp = from.ground === "water" && !isSwum && found.ground !== "land";
      const total = from.feet + stride * chart.scale * effort + (goesUp ? sideFeet : 0);
      // The climb out is the end of a swim, so a slow walker can still make it.
      const most = isSwum || from.ground === "water" ? left.water : left.dry;
      if (walkCost({ feet: total }) > most || total >= best) continue;
      // Spreading `found` here would take most of the search's time.
      const { facing, free } = found;
      const walkStep = { x: found.x, y: found.y, facing, ground: found.ground, free, feet: total, from };
      walkSteps.set(key, walkStep);
      if (flies || found.ground !== "air") queue.push(walkStep);
    }
  }
  return walkSteps;
}

/** The step that leaves the creature's north-west square at a cell. A long one may get there lying either way. */
export function stepAt(walkSteps: WalkSteps, { x, y }: Cell, facing?: Facing): WalkStep | undefined {
  const plain = walkSteps.get(keyOf(x, y));
  if (plain?.x === x && plain.y === y && !plain.facing) return plain;
  return [...walkSteps.values()]
    .filter((step) => step.x === x && step.y === y && (facing ?? step.facing) === step.facing)
    .sort((a, b) => Number(b.free) - Number(a.free) || a.feet - b.feet)[0];
}

/** A walk's cost, rounded down to 5 ft, since under 5-10-5 an odd diagonal's extra half is not paid. */
export function walkCost({ feet }: Pick<WalkStep, "feet">): number {
  return Math.floor(feet / FEET_STEP) * FEET_STEP;
}

/** The steps that lead to this one, without the start. */
export function stepsTo(walkStep: WalkStep): WalkStep[] {
  const steps: WalkStep[] = [];
  for (let step = walkStep; step.from; step = step.from) steps.push(step);
  return steps.reverse();
}

/** The walker at each step of its way, facing where it goes. */
export function pathTo(unit: Unit, walkStep: WalkStep): Hull[] {
  return stepsTo(walkStep).map(({ x, y, facing, from }) => ({
    ...hullOf(unit),
    x,
    y,
    facing: facing ?? headingFrom(from ?? unit, { x, y }),
  }));
}
