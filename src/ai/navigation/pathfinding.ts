import { type Chart, type Terrain, TERRAINS } from "../../battle/battle.ts";
import { terrainOf } from "../../battle/spatial-queries.ts";
import type { Unit } from "../../battle/unit.ts";
import { type Cell, runsEastWest } from "../../grid/facing.ts";
import { footprint } from "../../grid/hull.ts";
import { centreOf, distance, enclosing, grown, type Rect, square } from "../../grid/rect.ts";
import { contactResult } from "../../rules/movement/obstacles.ts";
import type { Scene } from "../../rules/rulebook.ts";

/** The search grid is made coarser until the goal is within so many steps. */
const MAX_STEPS = 160;
const MAX_NODES = 120_000;
/** The searches that are kept for a chart have about this many nodes between them. */
const MAX_CACHED_NODES = 300_000;
const MAX_CACHED_FIELDS = 200;
/** Land that is farther off than this does not yet affect the course. */
const LOOKAHEAD_CELLS = 640;
/** A point on the way to a far goal is rounded to so many cells, so that one search serves for a while. */
const WAYPOINT_CELLS = 64;
/** What a step costs where there is no room to turn. */
const NARROW_STEP_COST = 2;
/** A node is one number: its row times this, plus its column. */
const ROW_STRIDE = 2 ** 15;

/** The terrain in an area that would stop a unit. */
export function blockingTerrainIn(scene: Scene, unit: Unit, area: Rect): Rect[] {
  const { chart } = scene.battle;
  const stops = (kind: Terrain): boolean => contactResult(scene, unit, kind) !== "passes";
  if (!terrainOf(chart).hasPatchIn(area)) return stops(chart.ground) ? [area] : [];
  return terrainOf(chart)
    .within(area)
    .filter(({ value }) => stops(value));
}

/** Whether the water where a hull lies is wide enough for it to swing round in. */
export function hasRoomToTurn(scene: Scene, unit: Unit): boolean {
  const hull = footprint(unit);
  const [axis, span] = runsEastWest(unit.facing) ? (["y", "height"] as const) : (["x", "width"] as const);
  const needed = Math.ceil(Math.hypot(unit.length, unit.beam));
  let [from, to] = [hull[axis] - needed, hull[axis] + hull[span] + needed];
  const abeam =
    axis === "y"
      ? { x: hull.x, y: from, width: hull.width, height: to - from }
      : { x: from, y: hull.y, width: to - from, height: hull.height };
  for (const piece of blockingTerrainIn(scene, unit, abeam))
    if (piece[axis] < hull[axis]) from = Math.max(from, piece[axis] + piece[span]);
    else to = Math.min(to, piece[axis]);
  return to - from >= needed;
}

/** Dijkstra's search outward from a goal, carried on only as far as it is asked, and always in the same order. */
class DistanceField {
  private readonly costs = new Map<number, number>();
  private readonly stepCosts = new Map<number, number>();
  private readonly nodesByCost: number[][] = [[]];
  private frontierCost = 0;
  private readonly origin: Cell;
  private readonly step: number;
  private readonly stepCostAt: (point: Cell) => number;

  /** `stepCostAt` is the cost of a step onto a point, or 0 where there is no way. */
  constructor(goal: Rect, step: number, stepCostAt: (point: Cell) => number) {
    this.origin = goal;
    this.step = step;
    this.stepCostAt = stepCostAt;
    const nodes = (cells: number): number => Math.min(MAX_STEPS, cells / step);
    for (let row = 0; row <= nodes(goal.height); row++)
      for (let column = 0; column <= nodes(goal.width); column++) this.enqueue(row * ROW_STRIDE + column, null);
  }

  get size(): number {
    return this.stepCosts.size;
  }

  private stepCost(node: number): number {
    let cost = this.stepCosts.get(node);
    if (cost === undefined) {
      const row = Math.round(node / ROW_STRIDE);
      cost = this.stepCostAt({
        x: this.origin.x + (node - row * ROW_STRIDE) * this.step,
        y: this.origin.y + row * this.step,
      });
      this.stepCosts.set(node, cost);
    }
    return cost;
  }

  /** A node costs the same from every side, so the first path to reach it is the cheapest. */
  private enqueue(node: number, from: number | null): void {
    if (this.costs.has(node) || this.stepCost(node) === 0) return;
    const cost = from === null ? 0 : from + this.stepCost(node);
    this.costs.set(node, cost);
    (this.nodesByCost[cost] ??= []).push(node);
  }

  private costOf(node: number): number {
    if (this.stepCost(node) === 0) return Infinity;
    while (!this.costs.has(node) && this.frontierCost < this.nodesByCost.length && this.costs.size < MAX_NODES) {
      for (const each of this.nodesByCost[this.frontierCost] ?? [])
        for (const offset of [1, -1, ROW_STRIDE, -ROW_STRIDE]) this.enqueue(each + offset, this.frontierCost);
      this.frontierCost++;
    }
    return this.costs.get(node) ?? Infinity;
  }

  /** In cells, or `Infinity` if there is no way. */
  distanceFrom({ x, y }: Cell): number {
    const [across, down] = [(x - this.origin.x) / this.step, (y - this.origin.y) / this.step];
    let least = Infinity;
    for (let row = Math.floor(down); row <= Math.floor(down) + 1; row++)
      for (let column = Math.floor(across); column <= Math.floor(across) + 1; column++)
        least = Math.min(
          least,
          this.costOf(row * ROW_STRIDE + column) + Math.abs(across - column) + Math.abs(down - row),
        );
    return least * this.step;
  }
}

const fieldCache = new WeakMap<Chart, Map<string, DistanceField>>();

function distanceFieldFor(scene: Scene, unit: Unit, goal: Rect, step: number): DistanceField {
  const { chart } = scene.battle;
  const blockingKinds = TERRAINS.filter((kind) => contactResult(scene, unit, kind) !== "passes");
  const key = [goal.x, goal.y, goal.width, goal.height, step, unit.length, unit.beam, ...blockingKinds].join();
  const cache = fieldCache.get(chart) ?? new Map<string, DistanceField>();
  const found = cache.get(key);
  if (found) return found;
  const isBlocking = (kind: Terrain): boolean => blockingKinds.includes(kind);
  const isClear = ({ x, y }: Cell, side: number): boolean =>
    !terrainOf(chart).some(square({ x: Math.floor(x - side / 2), y: Math.floor(y - side / 2) }, side), isBlocking);
  const [beam, room] = [Math.max(step, unit.beam), Math.max(step, unit.length, unit.beam)];
  // Its nodes are places where the middle of the hull can be.
  const half = (unit.beam % 2) / 2;
  const origin = {
    ...goal,
    x: goal.x + half,
    y: goal.y + half,
    width: goal.width - 2 * half,
    height: goal.height - 2 * half,
  };
  const field = new DistanceField(origin, step, (point) =>
    isClear(point, room) ? 1 : isClear(point, beam) ? NARROW_STEP_COST : 0,
  );
  const cachedNodes = [...cache.values()].reduce((nodes, { size }) => nodes + size, 0);
  if (cache.size >= MAX_CACHED_FIELDS || cachedNodes > MAX_CACHED_NODES) cache.clear();
  fieldCache.set(chart, cache.set(key, field));
  return field;
}

/** The goal or, if it is beyond `LOOKAHEAD_CELLS`, a place on the straight line to it. */
function waypointToward(hull: Rect, goal: Rect): Rect {
  const share = LOOKAHEAD_CELLS / distance(hull, goal);
  if (share >= 1) return goal;
  const [from, to] = [centreOf(hull), centreOf(goal)];
  const along = (axis: keyof Cell): number =>
    Math.floor((from[axis] + share * (to[axis] - from[axis])) / WAYPOINT_CELLS) * WAYPOINT_CELLS;
  return square({ x: along("x"), y: along("y") }, WAYPOINT_CELLS);
}

type RouteDistance = (from: Cell) => number;

function search(scene: Scene, unit: Unit, goal: Rect): RouteDistance | null {
  const [from, to] = [centreOf(footprint(unit)), centreOf(goal)];
  let step = Math.max(1, Math.floor(unit.beam / 2));
  while (Math.abs(from.x - to.x) + Math.abs(from.y - to.y) > MAX_STEPS * step) step *= 2;
  const field = distanceFieldFor(scene, unit, goal, step);
  return field.distanceFrom(from) < Infinity ? (point) => field.distanceFrom(point) : null;
}

/** Cells from a point toward the goal, going round the land, or `null` if no land is in the way or there is no way round. */
export function routeDistanceTo(scene: Scene, unit: Unit, goal: Rect): RouteDistance | null {
  const hull = footprint(unit);
  const waypoint = waypointToward(hull, goal);
  const stops = (kind: Terrain): boolean => contactResult(scene, unit, kind) !== "passes";
  if (!terrainOf(scene.battle.chart).some(grown(enclosing(hull, waypoint), 1), stops)) return null;
  // A waypoint may lie inland, and then only a coarser search of the whole way will do.
  return search(scene, unit, waypoint) ?? (waypoint === goal ? null : search(scene, unit, goal));
}

/** Whether land lies on the straight line to another unit, within `LOOKAHEAD_CELLS`. */
export function isLandBetween(scene: Scene, unit: Unit, other: Rect): boolean {
  const hull = footprint(unit);
  const [from, to] = [centreOf(hull), centreOf(other)];
  const [east, south] = [to.x - from.x, to.y - from.y];
  return blockingTerrainIn(scene, unit, enclosing(hull, waypointToward(hull, other))).some((piece) => {
    const { x, y } = centreOf(piece);
    const offLine = Math.abs((x - from.x) * south - (y - from.y) * east);
    return 2 * offLine <= (piece.width + unit.beam) * Math.abs(south) + (piece.height + unit.beam) * Math.abs(east);
  });
}
