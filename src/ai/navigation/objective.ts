import { isSeen, unitIn } from "../../battle/battle.ts";
import { toCurrentScale } from "../../battle/chart-scale.ts";
import { carrierOf } from "../../battle/spatial-queries.ts";
import { unitsAt } from "../../battle/unit-list-cache.ts";
import { areEnemies, hasCondition, isBeaten, type Unit } from "../../battle/unit.ts";
import { type Cell, type Facing, FACING_VECTORS, runsEastWest } from "../../grid/facing.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { cellRect, centreOf, enclosing, grown, type Rect } from "../../grid/rect.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import { turnRulesOf } from "../../rules/rulebook.ts";
import { formationPlace } from "../../rules/turns/squadrons.ts";
import { hullShareLostPerRound } from "../assessment/fight-estimates.ts";
import { squadronRankOf } from "../assessment/nearby-foes.ts";
import { ramValue } from "../assessment/ram-value.ts";
import { barriersNear, isBlockedByTerrain, targetValue } from "../assessment/targeting.ts";
import { effectiveGuns, mainGun, workingGuns } from "../assessment/weapon-estimates.ts";
import { type AiContext, feetTo } from "../context.ts";
import { fearsBoarding, NEGLIGIBLE_FIRE, wantsToBoard } from "../ships/boarding.ts";
import { shifted } from "./candidate-moves.ts";
import { blockingTerrainIn, isLandBetween, routeDistanceTo } from "./pathfinding.ts";

const ESCORT_FEET = 40;
/** The rounds of fire that a ram must gain, for a ship to go out of its way for one. */
const WORTH_A_RUN = 0.6;
const CLEARANCE_FEET = 10;
/** How far it keeps from an enemy that would board. */
const ARMS_LENGTH_FEET = 40;
/** So many enemies close by must be dealt with first. */
const SCREEN = 4;
/** Within this, coming alongside takes care. */
const LAST_FEET = 100;
/** Of its weapons' normal range, so that the enemy's next move does not take it out of that. */
const CLOSE_RANGE = 0.7;
/** A moving goal is rounded to so many feet, so that one search of the coast serves for a while. */
const ROUGHLY_FEET = 40;
/** A flagship leaves its squadron some speed in hand. */
const CRUISING = 0.6;
/** A place along the line is easily made up later, so a cell to one side of it counts for more. */
const OFF_LINE = 3;

type Line = "line-ahead" | "line-abreast";

/** What a unit's moves are for. */
export interface MoveObjective {
  /** Cells still to go from a place: now or, if `later`, a round from now. */
  cellsToGo(centre: Cell, facing: Facing, later: boolean): number;
  /** How much its fire and the enemy's count beside getting there. */
  readonly fireWeight: number;
  /** The enemy that it is after. */
  readonly target?: Unit;
  /** What it would gain by ramming that enemy, in rounds of its own fire. */
  readonly ramGain?: number;
  /** It moves before it spends any action on a shot. */
  readonly movesFirst?: boolean;
  /** It takes a risk for speed. */
  readonly maySprint?: boolean;
  /** It has to hit a mark, so every move is weighed. */
  readonly triesEveryMove?: boolean;
  /** The heading to end on. */
  readonly heading?: Facing;
  /** The feet to go each turn, for one that only holds its course. */
  readonly cruiseFeet?: number;
  /** It has no reason to weigh anchor. */
  readonly staysAnchored?: boolean;
}

/** Cells between the unit's hull, if it were there, and a block. */
function gapTo({ length, beam }: Unit, { x, y }: Cell, facing: Facing, block: Rect): number {
  const width = runsEastWest(facing) ? length : beam;
  const height = length + beam - width;
  const across = Math.max(0, Math.abs(x - block.x - block.width / 2) - (width + block.width) / 2);
  const down = Math.max(0, Math.abs(y - block.y - block.height / 2) - (height + block.height) / 2);
  return Math.max(across, down) + Math.min(across, down) / 4;
}

function nextPlace({ battle }: AiContext, other: Unit): Rect {
  return shifted(footprint(other), other.facing, other.speed / battle.chart.scale);
}

function roughly({ battle }: AiContext, block: Rect): Rect {
  const side = cellsFor(ROUGHLY_FEET, battle.chart.scale);
  const { x, y } = centreOf(block);
  return { x: Math.floor(x / side) * side, y: Math.floor(y / side) * side, width: side, height: side };
}

function roundLand(context: AiContext, block: Rect): MoveObjective["cellsToGo"] | null {
  return isLandBetween(context, context.unit, block)
    ? routeDistanceTo(context, context.unit, roughly(context, block))
    : null;
}

/** To lie between `least` and `most` feet from another unit. */
function closing(context: AiContext, other: Unit, least: number, most: number): MoveObjective["cellsToGo"] {
  const { unit, battle } = context;
  const [now, next] = [footprint(other), nextPlace(context, other)];
  const [near, far] = [least / battle.chart.scale, Math.max(0, Math.floor(most / battle.chart.scale) - 1)];
  return (
    (feetTo(context, other) > most ? roundLand(context, now) : null) ??
    ((centre, facing, later) => {
      const gap = gapTo(unit, centre, facing, later ? next : now);
      return Math.max(0, gap - far, near - gap);
    })
  );
}

/** To get the enemy ahead of the bow, since lying alongside it is no nearer to a ram. */
function ramming(context: AiContext, foe: Unit): MoveObjective["cellsToGo"] {
  const [approach, block] = [closing(context, foe, 0, 0), footprint(foe)];
  const [middle, { length, beam }] = [centreOf(block), context.unit];
  return (centre, facing, later) => {
    const [ahead, x, y] = [FACING_VECTORS[facing], middle.x - centre.x, middle.y - centre.y];
    const lane = (beam + (runsEastWest(facing) ? block.height : block.width)) / 2;
    const isLinedUp = x * ahead.x + y * ahead.y > 0 && Math.abs(x * ahead.y - y * ahead.x) < lane;
    const gap = approach(centre, facing, later);
    // Too close to swing round, it has first to draw off.
    return isLinedUp ? gap : Math.max(gap, length - gap);
  };
}

/** Whether an enemy is making off, too fast to be caught and past any harm. */
function isGettingAway(context: AiContext, foe: Unit): boolean {
  const { unit, battle } = context;
  if (!hasCondition(foe, "fleeing")) return false;
  const [feet, range] = [feetTo(context, foe), mainGun(effectiveGuns(context, unit))?.weapon.range.long ?? 0];
  if (feet <= range && hullShareLostPerRound(context, unit, foe) >= NEGLIGIBLE_FIRE) return false;
  const speedOf = (each: Unit): number => turnRulesOf(context, each).fullSpeed(context, each, foe.facing);
  const ahead = shifted(footprint(foe), foe.facing, cellsFor(speedOf(foe), battle.chart.scale));
  const isClear = blockingTerrainIn(context, foe, enclosing(footprint(foe), ahead)).length === 0;
  return isClear && speedOf(foe) >= speedOf(unit) && feetTo(context, foe, footprint(unit), ahead) > feet;
}

function quarryOf(context: AiContext): Unit | undefined {
  const { priorityTarget: wanted, foes, battle, stance } = context;
  const carrier = wanted && (carrierOf(battle, wanted) ?? wanted);
  // A whole fleet that made for one flagship would only foul itself.
  const isScreened = carrier && foes.length >= SCREEN && !foes.includes(carrier) && stance?.at === undefined;
  if (carrier && !isScreened) return carrier;
  const [barrier] = barriersNear(context);
  if (barrier) return barrier;
  let [quarry, most]: [Unit | undefined, number] = [undefined, -1];
  for (const foe of foes) {
    const appeal = targetValue(context, foe) / (feetTo(context, foe) + 100) ** 2;
    if (appeal > most && !isGettingAway(context, foe)) [quarry, most] = [foe, appeal];
  }
  return quarry;
}

const STOP: MoveObjective = { cellsToGo: () => 0, fireWeight: 0, cruiseFeet: 0 };

function attack(context: AiContext): MoveObjective {
  const quarry = quarryOf(context);
  if (!quarry) return context.foes.length > 0 ? STOP : carryOn(context);
  const gun = mainGun(effectiveGuns(context, context.unit));
  const range = gun?.weapon.range;
  if (range && context.stance?.kind === "range") {
    const theirs = mainGun(effectiveGuns(context, quarry))?.weapon.range.normal ?? 0;
    const least =
      theirs < range.normal
        ? Math.max(theirs, range.normal * CLOSE_RANGE)
        : Math.min(theirs * 1.5, range.long * CLOSE_RANGE);
    const nearest = context.priorityTarget ? quarry : (context.foes[0] ?? quarry);
    return {
      cellsToGo: closing(context, nearest, least, Math.max(range.normal, least * 1.25)),
      fireWeight: 0.6,
      movesFirst: feetTo(context, nearest) < least,
    };
  }
  const ram = ramValue(context, quarry);
  // One that lies over or under another cannot get to its height.
  const berth = context.unit.altitude === quarry.altitude ? 0 : CLEARANCE_FEET;
  const boards = wantsToBoard(context, quarry);
  // With nothing to fight with, it leaves an armed enemy to its friends.
  if (!range && !boards && ram <= WORTH_A_RUN && workingGuns(context, quarry).length > 0) return STOP;
  if (!gun || !range || boards)
    return {
      cellsToGo: closing(context, quarry, berth, 2 * berth),
      fireWeight: 0.1,
      target: quarry,
      ramGain: ram,
      movesFirst: true,
      triesEveryMove: feetTo(context, quarry) <= LAST_FEET,
    };
  if (ram > WORTH_A_RUN) return { cellsToGo: ramming(context, quarry), fireWeight: 0.4, target: quarry, ramGain: ram };
  // Being in range is no use with a cliff between, so it makes for the enemy until it has a line of fire.
  if (isBlockedByTerrain(context, gun, quarry))
    return { cellsToGo: closing(context, quarry, 0, 0), fireWeight: 0, target: quarry };
  const most = range.normal * CLOSE_RANGE;
  const least = Math.max(range.least, fearsBoarding(context, quarry) ? Math.min(ARMS_LENGTH_FEET, most / 2) : 0);
  return { cellsToGo: closing(context, quarry, least, most), fireWeight: 1, target: quarry, ramGain: ram };
}

function travel(context: AiContext, goal: Rect, hurried: boolean): MoveObjective {
  const { unit } = context;
  const route = routeDistanceTo(context, unit, goal);
  const direct = (centre: Cell, facing: Facing): number => gapTo(unit, centre, facing, grown(goal, -1));
  const remaining = (centre: Cell, facing: Facing): number => {
    const gap = direct(centre, facing);
    return route && gap > 0 ? route(centre) + gap / 10 : gap;
  };
  return { cellsToGo: remaining, fireWeight: 0.03, movesFirst: true, maySprint: hurried };
}

function flee(context: AiContext): MoveObjective {
  const { foes, battle } = context;
  if (foes.length === 0) return carryOn(context);
  const [places, horizon] = [foes.map((foe) => centreOf(footprint(foe))), 10_000 / battle.chart.scale];
  // A pursuer has to make up both the easting and the northing, so there is nothing to gain by zigzagging.
  const remaining = ({ x, y }: Cell): number =>
    Math.max(0, horizon - Math.min(...places.map((place) => Math.abs(x - place.x) + Math.abs(y - place.y))));
  return { cellsToGo: remaining, fireWeight: 0.03, movesFirst: true, maySprint: true };
}

function hold(context: AiContext, share: number, keepsSpeed: boolean): MoveObjective {
  const { unit, stance } = context;
  const heading = stance?.heading ?? unit.facing;
  const turns = turnRulesOf(context, unit);
  const full = Math.ceil((share * turns.fullSpeed(context, unit, unit.facing)) / FEET_STEP) * FEET_STEP;
  const momentum =
    turns.forcedOrder(context, turns.atNextTurn(unit)) && turns.helmChoices(context, unit)[0]?.id === "steer";
  return {
    ...STOP,
    heading,
    movesFirst: true,
    cruiseFeet: momentum && (keepsSpeed || unit.speed > 0) ? unit.speed : full,
  };
}

/** With no enemy in sight, it goes on as it was. */
function carryOn(context: AiContext): MoveObjective {
  return { ...hold(context, 1, true), staysAnchored: true };
}

/** Whether all are on one heading and in one line, at whatever intervals and in whatever order. */
function isFormed(context: AiContext, ships: readonly Unit[], flagship: Unit, formation: Line, run: number): boolean {
  const isAhead = formation === "line-ahead";
  const axis = runsEastWest(flagship.facing) === isAhead ? "y" : "x";
  const placeOf = (ship: Unit): number => {
    const isYetToMove = ship.id === context.unit.id || ship.lastRound < context.battle.round;
    return centreOf(shifted(footprint(ship), ship.facing, isYetToMove ? run : 0))[axis];
  };
  const slack = isAhead ? flagship.beam / 2 : flagship.length / 4;
  return ships.every((ship) => ship.facing === flagship.facing && Math.abs(placeOf(ship) - placeOf(flagship)) <= slack);
}

function keepStation(context: AiContext, formation: Line): MoveObjective {
  const { battle, unit } = context;
  const rank = squadronRankOf(battle, unit);
  if (!rank) return hold(context, CRUISING, false);
  const { flagship, place, places } = rank;
  const { scale } = battle.chart;
  // A longer ship than the flagship needs a longer interval.
  const spacing = { ...flagship, length: Math.max(flagship.length, unit.length) };
  const station = formationPlace(spacing, place, { count: place + 1, formation }, scale);
  const block = footprint({ ...station, length: flagship.length });
  const [mark, ahead] = [centreOf(block), FACING_VECTORS[flagship.facing]];
  const along = ({ x, y }: Cell): number => (mark.x - x) * ahead.x + (mark.y - y) * ahead.y;
  const across = ({ x, y }: Cell): number => Math.abs((mark.x - x) * ahead.y - (mark.y - y) * ahead.x);
  const offLine = across(centreOf(footprint(unit)));
  // A line that is already formed sails on, and only a straggler has anything to make up.
  const cruise = hold({ ...context, unit: flagship }, CRUISING, false);
  const run = (cruise.cruiseFeet ?? 0) / scale;
  const isUp = along(centreOf(footprint(unit))) < run + 1;
  if (isUp && isFormed(context, unitsAt(battle.units, places), flagship, formation, run)) return cruise;
  // To get to the far side of its neighbours, it passes astern of them.
  const astern = formation === "line-abreast" && offLine > spacing.length ? 1.5 * spacing.length : 0;
  const direct: MoveObjective["cellsToGo"] = (centre, facing, later) =>
    Math.abs(along(centre) - astern + (later && facing === flagship.facing ? flagship.speed / scale : 0)) +
    (later ? 1 : OFF_LINE) * across(centre);
  const precise = offLine >= 1 || unit.facing !== flagship.facing;
  return {
    cellsToGo: roundLand(context, block) ?? direct,
    fireWeight: 0,
    movesFirst: true,
    heading: flagship.facing,
    triesEveryMove: precise,
  };
}

function escort(context: AiContext, id: string | undefined): MoveObjective {
  const { battle } = context;
  const ward = unitIn(battle, id);
  if (!ward || isBeaten(ward) || areEnemies(context.unit, ward) || !isSeen(battle, ward)) return attack(context);
  const isAstray = feetTo(context, ward) > 2 * ESCORT_FEET;
  return { cellsToGo: closing(context, ward, ESCORT_FEET / 2, ESCORT_FEET), fireWeight: 0.25, movesFirst: isAstray };
}

export function objectiveOf(context: AiContext): MoveObjective {
  const { battle, unit, stance, raceGoal: race } = context;
  if (isBeaten(unit)) return STOP;
  if (hasCondition(unit, "fleeing")) return flee(context);
  if (race?.reach) return travel(context, toCurrentScale(battle.chart, race.reach), true);
  if (stance?.kind === "go" && stance.to) {
    const { scale } = battle.chart;
    return travel(context, cellRect({ x: Math.floor(stance.to.x / scale), y: Math.floor(stance.to.y / scale) }), false);
  }
  if (stance?.kind === "escort") return escort(context, stance.at);
  if (stance?.kind === "hold") return hold(context, 1, true);
  if (stance?.kind === "line-ahead" || stance?.kind === "line-abreast") return keepStation(context, stance.kind);
  // A side that wins by lasting out, and has nobody to stop, has only to keep away.
  const waits =
    !stance && !context.priorityTarget && context.goals.some(({ side, survive }) => survive && side === unit.side);
  return attack(waits ? { ...context, stance: { kind: "range" } } : context);
}
