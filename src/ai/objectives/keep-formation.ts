import { unitsAt } from "../../battle/unit-list-cache.ts";
import type { Unit } from "../../battle/unit.ts";
import { type Cell, FACING_VECTORS, runsEastWest } from "../../grid/facing.ts";
import { footprint } from "../../grid/hull.ts";
import { centreOf } from "../../grid/rect.ts";
import { formationPlace } from "../../rules/turns/squadrons.ts";
import { squadronRankOf } from "../assessment/squadron-rank.ts";
import type { AiContext } from "../context.ts";
import { shifted } from "../navigation/candidate-moves.ts";
import { holdCourse, type MoveObjective, routeAroundLand } from "./move-objective.ts";

/** A flagship sails below full speed, so that its squadron can catch up. */
const FLAGSHIP_SPEED_SHARE = 0.6;
/** A place along the line is easily made up later, so a cell to one side of it counts for more. */
const OFF_LINE_WEIGHT = 3;

type Formation = "line-ahead" | "line-abreast";

/** Whether all are on one heading and in one line, at whatever intervals and in whatever order. */
function isInFormation(
  context: AiContext,
  ships: readonly Unit[],
  flagship: Unit,
  formation: Formation,
  run: number,
): boolean {
  const isAhead = formation === "line-ahead";
  const axis = runsEastWest(flagship.facing) === isAhead ? "y" : "x";
  const placeOf = (ship: Unit): number => {
    const isYetToMove = ship.id === context.unit.id || ship.lastRound < context.battle.round;
    return centreOf(shifted(footprint(ship), ship.facing, isYetToMove ? run : 0))[axis];
  };
  const slack = isAhead ? flagship.beam / 2 : flagship.length / 4;
  return ships.every((ship) => ship.facing === flagship.facing && Math.abs(placeOf(ship) - placeOf(flagship)) <= slack);
}

export function formationObjective(context: AiContext, formation: Formation): MoveObjective {
  const { battle, unit } = context;
  const rank = squadronRankOf(battle, unit);
  if (!rank) return holdCourse(context, FLAGSHIP_SPEED_SHARE, false);
  const { flagship, place, places } = rank;
  const { scale } = battle.chart;
  // A longer ship than the flagship needs a longer interval.
  const spacing = { ...flagship, length: Math.max(flagship.length, unit.length) };
  const station = formationPlace(spacing, place, { count: place + 1, formation }, scale);
  const block = footprint({ ...station, length: flagship.length });
  const [stationCentre, ahead] = [centreOf(block), FACING_VECTORS[flagship.facing]];
  const along = ({ x, y }: Cell): number => (stationCentre.x - x) * ahead.x + (stationCentre.y - y) * ahead.y;
  const across = ({ x, y }: Cell): number =>
    Math.abs((stationCentre.x - x) * ahead.y - (stationCentre.y - y) * ahead.x);
  const offLine = across(centreOf(footprint(unit)));
  // A line that is already formed sails on, and only a straggler has anything to make up.
  const cruise = holdCourse({ ...context, unit: flagship }, FLAGSHIP_SPEED_SHARE, false);
  const run = (cruise.cruiseFeet ?? 0) / scale;
  const hasCaughtUp = along(centreOf(footprint(unit))) < run + 1;
  if (hasCaughtUp && isInFormation(context, unitsAt(battle.units, places), flagship, formation, run)) return cruise;
  // To get to the far side of its neighbours, it passes astern of them.
  const astern = formation === "line-abreast" && offLine > spacing.length ? 1.5 * spacing.length : 0;
  const direct: MoveObjective["cellsToGo"] = (centre, facing, later) =>
    Math.abs(along(centre) - astern + (later && facing === flagship.facing ? flagship.speed / scale : 0)) +
    (later ? 1 : OFF_LINE_WEIGHT) * across(centre);
  const triesEveryMove = offLine >= 1 || unit.facing !== flagship.facing;
  return {
    cellsToGo: routeAroundLand(context, block) ?? direct,
    fireWeight: 0,
    movesFirst: true,
    heading: flagship.facing,
    triesEveryMove,
  };
}
