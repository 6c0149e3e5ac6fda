import { type Battle, type Chart, type Scale, type Terrain, unitIn } from "../../battle/battle.ts";
import { atScale, isEpicScale } from "../../battle/chart-scale.ts";
import type { UnitUpdate } from "../../battle/events.ts";
import { terrainOf } from "../../battle/spatial-queries.ts";
import { isGone, type Position, type Unit } from "../../battle/unit.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import { type Cell, runsEastWest } from "../../grid/facing.ts";
import { footprint, type Hull, poseOf } from "../../grid/hull.ts";
import type { LayerPiece } from "../../grid/patch-layers.ts";
import { RectIndex } from "../../grid/rect-index.ts";
import { edgeCellsOf, grown, type Rect, separation } from "../../grid/rect.ts";
import { grapplePartner, grapplesOf } from "../boarding/find-grapples.ts";
import { areAlongside } from "../boarding/grapple.ts";
import { contactResult } from "../movement/obstacles.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { bookOf, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { exactHull } from "../units/hull-size.ts";

/** How many cells a hull may be moved to find clear water. Failing that, it takes any place that has no other hull. */
const MAX_NUDGE_CELLS = 48;
const NOTHING_BANKED = { way: 0, drift: 0 };

function positionOf(unit: Position): Position {
  return { ...poseOf(unit), banked: unit.banked };
}

/** Where it was before the last change of scale, if it has not moved since. */
function formerPosition(unit: Unit): Position | null {
  const { poseBeforeRescale, x, y, facing, banked } = unit;
  return poseBeforeRescale?.to.x === x &&
    poseBeforeRescale.to.y === y &&
    poseBeforeRescale.to.facing === facing &&
    poseBeforeRescale.to.banked.way === banked.way
    ? poseBeforeRescale.from
    : null;
}

/** Places that lay a hull along either side of another on a parallel heading, the most nearly level first. */
function placesAbreast(wanted: Hull, exact: Cell, partner: Hull): Cell[] {
  const [own, side] = [footprint(wanted), footprint(partner)];
  const [along, across, long, wide] = runsEastWest(partner.facing)
    ? (["x", "y", "width", "height"] as const)
    : (["y", "x", "height", "width"] as const);
  const level = side[along] + Math.round((side[long] - own[long]) / 2);
  const flanks = [side[across] - own[wide], side[across] + side[wide]].sort(
    (a, b) => Math.abs(a - exact[across]) - Math.abs(b - exact[across]),
  );
  return Array.from(
    { length: Math.max(own[long], side[long]) },
    (_, step) => (step % 2 ? -1 : 1) * Math.ceil(step / 2),
  ).flatMap((shift) => flanks.map((flank) => ({ x: 0, y: 0, [along]: level + shift, [across]: flank })));
}

/** Places to try, the best first: against the side of a ship that it is grappled to, then ever farther out. */
function* candidatePlaces(
  wanted: Hull,
  exact: Cell,
  partner: Hull | undefined,
  returning: boolean,
  abreast: boolean,
): Generator<Cell> {
  if (returning && partner && areAlongside(wanted, partner)) yield wanted;
  if (abreast && partner) yield* placesAbreast(wanted, exact, partner);
  const off = ({ x, y }: Cell): number => Math.hypot(x - exact.x, y - exact.y);
  const { width, height } = footprint(wanted);
  if (partner) {
    const side = footprint(partner);
    const touching = {
      x: side.x - width,
      y: side.y - height,
      width: side.width + width + 1,
      height: side.height + height + 1,
    };
    const byCorner = (place: Cell): number => Math.min(...Object.values(separation(side, { ...place, width, height })));
    yield* edgeCellsOf(touching).sort((a, b) => byCorner(a) - byCorner(b) || off(a) - off(b));
  }
  for (let ring = 0; ring <= MAX_NUDGE_CELLS; ring++)
    yield* edgeCellsOf(grown({ x: wanted.x, y: wanted.y, width: 1, height: 1 }, ring)).sort((a, b) => off(a) - off(b));
}

/** Adding 0 turns a −0, which no save would keep, into 0. */
function nearestCell({ x, y }: Cell): Cell {
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}

function isWalker(scene: Scene, unit: Unit): boolean {
  return bookOf(scene, unit).creature?.gait(unit).walks ?? false;
}

/** Everything in a grapple, each after something that it is grappled to, so that a chain holds together. */
function grappledInChains(battle: Battle): Unit[] {
  const all = new Set<string>();
  for (const { by } of battle.grapples) {
    const chain = new Set(all.has(by) ? [] : [by]);
    for (const id of chain) {
      all.add(id);
      for (const grapple of grapplesOf(battle, { id })) chain.add(grapple.by).add(grapple.on);
    }
  }
  return [...all].flatMap((id) => unitIn(battle, id) ?? []);
}

function unitPlacer(scene: Scene, chart: Chart): (unit: Unit) => UnitUpdate {
  const { battle } = scene;
  const [solids, hulls] = [new RectIndex([]), new RectIndex([])];
  const placed = new Map<string, Hull>();
  const heights: number[] = [];
  return (unit) => {
    const book = bookOf(scene, unit);
    const walks = isWalker(scene, unit);
    const former = formerPosition(unit);
    const exact = exactHull(scene, unit, chart.scale);
    const [partner] = grapplesOf(battle, unit).flatMap(
      (each) => placed.get(grapplePartner(battle, each, unit)?.id ?? "") ?? [],
    );
    const abreast = !!partner && !former && !isEpicScale(chart);
    const facing = abreast && runsEastWest(partner.facing) !== runsEastWest(unit.facing) ? partner.facing : unit.facing;
    const wanted = { ...exact, facing, ...(former ? poseOf(former) : nearestCell(exact)) };
    const rectAt = (place: Cell): Rect => footprint({ ...wanted, ...place });
    // People can stand on a pier or a rock.
    const blockers = walks ? [hulls] : [hulls, solids];
    const isVacant = (place: Cell): boolean =>
      blockers.every((index) => index.search(rectAt(place)).every((key) => heights[key] !== unit.altitude));
    const suits = ({ value }: LayerPiece<Terrain>): boolean => contactResult(scene, unit, value) === "passes";
    const isClear = (place: Cell): boolean => isVacant(place) && terrainOf(chart).within(rectAt(place)).every(suits);
    const first = (isFit: (place: Cell) => boolean): Cell | undefined => {
      for (const place of candidatePlaces(wanted, former ?? exact, partner, former !== null, abreast))
        if (isFit(place)) return place;
      return undefined;
    };
    const findPlace = (): Cell | undefined => {
      // What lies wholly on the wrong ground was put there by the GM, and stays.
      const needsClearTerrain = !former && terrainOf(battle.chart).within(footprint(unit)).some(suits);
      return (needsClearTerrain ? first(isClear) : undefined) ?? first(isVacant);
    };
    const hull = { ...wanted, ...(book.turns && !isGone(unit) && findPlace()) };
    // A tile has room for any number of swimmers.
    if (!isGone(unit) && book.bodyKind(unit) !== "loose" && !(walks && isEpicScale(chart)))
      (book.turns ? hulls : solids).move(placed.size, footprint(hull));
    placed.set(unit.id, hull);
    heights.push(unit.altitude);
    const to = { ...poseOf(hull), banked: former?.banked ?? NOTHING_BANKED };
    return {
      id: unit.id,
      changes: { ...hull, banked: to.banked, contacts: [], poseBeforeRescale: { from: positionOf(unit), to } },
    };
  };
}

/**
 * Moves the whole battle to another scale. Fixed things have first claim to a place, then grappled ships, and people
 * last.
 */
export function rescale(tx: Transaction, scale: Scale): Refusal | null {
  const { battle } = tx;
  if (scale === battle.chart.scale) return refuse("The battle is at that scale already.");
  const atSea = battle.units.filter(({ aboard }) => !aboard);
  const queue = new Set([
    ...atSea.filter((unit) => !bookOf(tx, unit).turns),
    ...grappledInChains(battle),
    ...[atSea.filter((unit) => !isWalker(tx, unit)), atSea].flatMap((units) => [
      ...units.filter(formerPosition),
      ...units.toSorted((a, b) => b.length * b.beam - a.length * a.beam),
    ]),
  ]);
  // A swimmer who has since climbed aboard must not keep a position from the wrong scale.
  const embarked = battle.units.filter(({ aboard, poseBeforeRescale }) => aboard && poseBeforeRescale);
  const updates = [
    ...[...queue].map(unitPlacer(tx, atScale(battle.chart, scale))),
    ...embarked.map(({ id }) => ({ id, changes: { poseBeforeRescale: null } })),
  ];
  tx.emit({ was: "batch-changed", updates, scale });
  const text =
    scale === DECK_SCALE ? "The battle closes to 5 ft squares." : `The battle opens out to ${scale} ft tiles.`;
  tx.log({ tone: "gm", text });
  return null;
}
