import { type Chart, type Terrain, TERRAINS } from "../../battle/battle.ts";
import { terrainOf } from "../../battle/spatial-queries.ts";
import type { Unit } from "../../battle/unit.ts";
import { type Cell, runsEastWest } from "../../grid/facing.ts";
import { footprint } from "../../grid/hull.ts";
import { centreOf, distance, enclosing, grown, type Rect, square } from "../../grid/rect.ts";
import { contactResult } from "../../rules/movement/obstacles.ts";
import type { Scene } from "../../rules/rulebook.ts";

/** The lattice is made coarser until the goal is within so many steps. */
const MOST_STEPS = 160;
const MOST_NODES = 120_000;
/** The searches that are kept for a chart have about this many nodes between them. */
const MOST_KEPT = 300_000;
const MOST_FIELDS = 200;
/** Land that is more cells off than this does not yet bear on the course. */
const HORIZON = 640;
/** A point on the way to a far goal is rounded to so many cells, so that one search serves for a while. */
const WAYPOINT = 64;
/** What a step costs where there is no room to turn. */
const NARROWS = 2;
const ROW = 2 ** 15;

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
  for (const piece of blockingTerrainIn(scene, unit, { ...hull, [axis]: from, [span]: to - from }))
    if (piece[axis] < hull[axis]) from = Math.max(from, piece[axis] + piece[span]);
    else to = Math.min(to, piece[axis]);
  return to - from >= needed;
}

/** Dijkstra's search outward from a goal, carried on only as far as it is asked, and always in the same order. */
class DistanceField {
  private readonly costs = new Map<number, number>();
  private readonly tolls = new Map<number, number>();
  private readonly queue: number[][] = [[]];
  private reached = 0;
  private readonly origin: Cell;
  private readonly step: number;
  private readonly tollAt: (point: Cell) => number;

  /** `tollAt` is the cost of a step onto a point, or 0 where there is no way. */
  constructor(goal: Rect, step: number, tollAt: (point: Cell) => number) {
    this.origin = goal;
    this.step = step;
    this.tollAt = tollAt;
    const nodes = (cells: number): number => Math.min(MOST_STEPS, cells / step);
    for (let row = 0; row <= nodes(goal.height); row++)
      for (let column = 0; column <= nodes(goal.width); column++) this.offer(row * ROW + column, null);
  }

  get size(): number {
    return this.tolls.size;
  }

  private toll(node: number): number {
    let toll = this.tolls.get(node);
    if (toll === undefined) {
      const row = Math.round(node / ROW);
      toll = this.tollAt({ x: this.origin.x + (node - row * ROW) * this.step, y: this.origin.y + row * this.step });
      this.tolls.set(node, toll);
    }
    return toll;
  }

  /** A node costs the same from every side, so the first offer is the best. */
  private offer(node: number, from: number | null): void {
    if (this.costs.has(node) || this.toll(node) === 0) return;
    const cost = from === null ? 0 : from + this.toll(node);
    this.costs.set(node, cost);
    (this.queue[cost] ??= []).push(node);
  }

  private costOf(node: number): number {
    if (this.toll(node) === 0) return Infinity;
    for (; !this.costs.has(node) && this.reached < this.queue.length && this.costs.size < MOST_NODES; this.reached++)
      for (const each of this.queue[this.reached] ?? [])
        for (const way of [1, -1, ROW, -ROW]) this.offer(each + way, this.reached);
    return this.costs.get(node) ?? Infinity;
  }

  /** In cells, or `Infinity` if there is no way. */
  from({ x, y }: Cell): number {
    const [across, down] = [(x - this.origin.x) / this.step, (y - this.origin.y) / this.step];
    let least = Infinity;
    for (let row = Math.floor(down); row <= Math.floor(down) + 1; row++)
      for (let column = Math.floor(across); column <= Math.floor(across) + 1; column++)
        least = Math.min(least, this.costOf(row * ROW + column) + Math.abs(across - column) + Math.abs(down - row));
    return least * this.step;
  }
}

const fields = new WeakMap<Chart, Map<string, DistanceField>>();

function distanceFieldFor(scene: Scene, unit: Unit, goal: Rect, step: number): DistanceField {
  const { chart } = scene.battle;
  const barred = TERRAINS.filter((kind) => contactResult(scene, unit, kind) !== "passes");
  const key = [goal.x, goal.y, goal.width, goal.height, step, unit.length, unit.beam, ...barred].join();
  const known = fields.get(chart) ?? new Map<string, DistanceField>();
  const found = known.get(key);
  if (found) return found;
  const isBarred = (kind: Terrain): boolean => barred.includes(kind);
  const isClear = ({ x, y }: Cell, side: number): boolean =>
    !terrainOf(chart).some(square({ x: Math.floor(x - side / 2), y: Math.floor(y - side / 2) }, side), isBarred);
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
    isClear(point, room) ? 1 : isClear(point, beam) ? NARROWS : 0,
  );
  const kept = [...known.values()].reduce((nodes, { size }) => nodes + size, 0);
  if (known.size >= MOST_FIELDS || kept > MOST_KEPT) known.clear();
  fields.set(chart, known.set(key, field));
  return field;
}

/** The goal or, if it is over the horizon, a place on the straight line to it. */
function stageToward(hull: Rect, goal: Rect): Rect {
  const share = HORIZON / distance(hull, goal);
  if (share >= 1) return goal;
  const [from, to] = [centreOf(hull), centreOf(goal)];
  const along = (axis: keyof Cell): number =>
    Math.floor((from[axis] + share * (to[axis] - from[axis])) / WAYPOINT) * WAYPOINT;
  return square({ x: along("x"), y: along("y") }, WAYPOINT);
}

type RouteDistance = (from: Cell) => number;

function search(scene: Scene, unit: Unit, goal: Rect): RouteDistance | null {
  const [from, to] = [centreOf(footprint(unit)), centreOf(goal)];
  let step = Math.max(1, Math.floor(unit.beam / 2));
  while (Math.abs(from.x - to.x) + Math.abs(from.y - to.y) > MOST_STEPS * step) step *= 2;
  const field = distanceFieldFor(scene, unit, goal, step);
  return field.from(from) < Infinity ? (point) => field.from(point) : null;
}

/** Cells from a point toward the goal, going round the land, or `null` if no land is in the way or there is no way round. */
export function routeDistanceTo(scene: Scene, unit: Unit, goal: Rect): RouteDistance | null {
  const hull = footprint(unit);
  const stage = stageToward(hull, goal);
  const stops = (kind: Terrain): boolean => contactResult(scene, unit, kind) !== "passes";
  if (!terrainOf(scene.battle.chart).some(grown(enclosing(hull, stage), 1), stops)) return null;
  // A stage may lie inland, and then only a coarser search of the whole way will do.
  return search(scene, unit, stage) ?? (stage === goal ? null : search(scene, unit, goal));
}

/** Whether land lies on the straight line to another unit, this side of the horizon. */
export function isLandBetween(scene: Scene, unit: Unit, other: Rect): boolean {
  const hull = footprint(unit);
  const [from, to] = [centreOf(hull), centreOf(other)];
  const [east, south] = [to.x - from.x, to.y - from.y];
  return blockingTerrainIn(scene, unit, enclosing(hull, stageToward(hull, other))).some((piece) => {
    const { x, y } = centreOf(piece);
    const offLine = Math.abs((x - from.x) * south - (y - from.y) * east);
    return 2 * offLine <= (piece.width + unit.beam) * Math.abs(south) + (piece.height + unit.beam) * Math.abs(east);
  });
}
