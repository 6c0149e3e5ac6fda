import { isSeen, unitIn } from "../battle/battle.ts";
import { onChart } from "../battle/chart.ts";
import { unitsAt } from "../battle/roster.ts";
import { areEnemies, has, isBeaten, type Unit } from "../battle/unit.ts";
import { carrierOf } from "../battle/whereabouts.ts";
import { type Cell, type Facing, runsEastWest, STEP } from "../grid/facing.ts";
import { cellsFor, footprint } from "../grid/hull.ts";
import { cellRect, centreOf, enclosing, grown, type Rect } from "../grid/rect.ts";
import { PACE } from "../rules/course.ts";
import { turnRulesOf } from "../rules/rulebook.ts";
import { stationOf } from "../rules/squadrons.ts";
import { fearsBoarding, FEEBLE, meansToBoard } from "./boarders.ts";
import { armsOf, gunsOf, mainGun } from "./guns.ts";
import { rankOf } from "./lookout.ts";
import { shifted } from "./moves.ts";
import { rateOfFire } from "./prospects.ts";
import { ramWorth } from "./ramming.ts";
import { isCutOff, routeTo, shoreIn } from "./route.ts";
import { barriersNear, isScreenedFrom, worthOf } from "./shots.ts";
import { feetTo, type Watch } from "./watch.ts";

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
export interface Purpose {
  /** Cells still to go from a place: now or, if `later`, a round from now. */
  remaining(centre: Cell, facing: Facing, later: boolean): number;
  /** How much its fire and the enemy's count beside getting there. */
  readonly fighting: number;
  /** The enemy that it is after. */
  readonly quarry?: Unit;
  /** What it would gain by ramming that enemy, in rounds of its own fire. */
  readonly ram?: number;
  /** It moves before it spends any action on a shot. */
  readonly urgent?: boolean;
  /** It takes a risk for speed. */
  readonly hurried?: boolean;
  /** It has to hit a mark, so every move is weighed. */
  readonly precise?: boolean;
  /** The heading to end on. */
  readonly heading?: Facing;
  /** The feet to go each turn, for one that only holds its course. */
  readonly pace?: number;
  /** It has no reason to weigh anchor. */
  readonly idle?: boolean;
}

/** Cells between the unit's hull, if it were there, and a block. */
function gapTo({ length, beam }: Unit, { x, y }: Cell, facing: Facing, block: Rect): number {
  const width = runsEastWest(facing) ? length : beam;
  const height = length + beam - width;
  const across = Math.max(0, Math.abs(x - block.x - block.width / 2) - (width + block.width) / 2);
  const down = Math.max(0, Math.abs(y - block.y - block.height / 2) - (height + block.height) / 2);
  return Math.max(across, down) + Math.min(across, down) / 4;
}

function nextPlace({ battle }: Watch, other: Unit): Rect {
  return shifted(footprint(other), other.facing, other.speed / battle.chart.scale);
}

function roughly({ battle }: Watch, block: Rect): Rect {
  const side = cellsFor(ROUGHLY_FEET, battle.chart.scale);
  const { x, y } = centreOf(block);
  return { x: Math.floor(x / side) * side, y: Math.floor(y / side) * side, width: side, height: side };
}

function roundLand(watch: Watch, block: Rect): Purpose["remaining"] | null {
  return isCutOff(watch, watch.unit, block) ? routeTo(watch, watch.unit, roughly(watch, block)) : null;
}

/** To lie between `least` and `most` feet from another unit. */
function closing(watch: Watch, other: Unit, least: number, most: number): Purpose["remaining"] {
  const { unit, battle } = watch;
  const [now, next] = [footprint(other), nextPlace(watch, other)];
  const [near, far] = [least / battle.chart.scale, Math.max(0, Math.floor(most / battle.chart.scale) - 1)];
  return (
    (feetTo(watch, other) > most ? roundLand(watch, now) : null) ??
    ((centre, facing, later) => {
      const gap = gapTo(unit, centre, facing, later ? next : now);
      return Math.max(0, gap - far, near - gap);
    })
  );
}

/** To get the enemy ahead of the bow, since lying alongside it is no nearer to a ram. */
function ramming(watch: Watch, foe: Unit): Purpose["remaining"] {
  const [approach, block] = [closing(watch, foe, 0, 0), footprint(foe)];
  const [middle, { length, beam }] = [centreOf(block), watch.unit];
  return (centre, facing, later) => {
    const [ahead, x, y] = [STEP[facing], middle.x - centre.x, middle.y - centre.y];
    const lane = (beam + (runsEastWest(facing) ? block.height : block.width)) / 2;
    const isLinedUp = x * ahead.x + y * ahead.y > 0 && Math.abs(x * ahead.y - y * ahead.x) < lane;
    const gap = approach(centre, facing, later);
    // Too close to swing round, it has first to draw off.
    return isLinedUp ? gap : Math.max(gap, length - gap);
  };
}

/** Whether an enemy is making off, too fast to be caught and past any harm. */
function isGettingAway(watch: Watch, foe: Unit): boolean {
  const { unit, battle } = watch;
  if (!has(foe, "fleeing")) return false;
  const [feet, range] = [feetTo(watch, foe), mainGun(armsOf(watch, unit))?.weapon.range.long ?? 0];
  if (feet <= range && rateOfFire(watch, unit, foe) >= FEEBLE) return false;
  const speedOf = (each: Unit): number => turnRulesOf(watch, each).fullSpeed(watch, each, foe.facing);
  const ahead = shifted(footprint(foe), foe.facing, cellsFor(speedOf(foe), battle.chart.scale));
  const isClear = shoreIn(watch, foe, enclosing(footprint(foe), ahead)).length === 0;
  return isClear && speedOf(foe) >= speedOf(unit) && feetTo(watch, foe, footprint(unit), ahead) > feet;
}

function quarryOf(watch: Watch): Unit | undefined {
  const { wanted, foes, battle, stance } = watch;
  const carrier = wanted && (carrierOf(battle, wanted) ?? wanted);
  // A whole fleet that made for one flagship would only foul itself.
  const isScreened = carrier && foes.length >= SCREEN && !foes.includes(carrier) && stance?.at === undefined;
  if (carrier && !isScreened) return carrier;
  const [barrier] = barriersNear(watch);
  if (barrier) return barrier;
  let [quarry, most]: [Unit | undefined, number] = [undefined, -1];
  for (const foe of foes) {
    const appeal = worthOf(watch, foe) / (feetTo(watch, foe) + 100) ** 2;
    if (appeal > most && !isGettingAway(watch, foe)) [quarry, most] = [foe, appeal];
  }
  return quarry;
}

const STOP: Purpose = { remaining: () => 0, fighting: 0, pace: 0 };

function attack(watch: Watch): Purpose {
  const quarry = quarryOf(watch);
  if (!quarry) return watch.foes.length > 0 ? STOP : carryOn(watch);
  const gun = mainGun(armsOf(watch, watch.unit));
  const range = gun?.weapon.range;
  if (range && watch.stance?.kind === "range") {
    const theirs = mainGun(armsOf(watch, quarry))?.weapon.range.normal ?? 0;
    const least =
      theirs < range.normal
        ? Math.max(theirs, range.normal * CLOSE_RANGE)
        : Math.min(theirs * 1.5, range.long * CLOSE_RANGE);
    const nearest = watch.wanted ? quarry : (watch.foes[0] ?? quarry);
    return {
      remaining: closing(watch, nearest, least, Math.max(range.normal, least * 1.25)),
      fighting: 0.6,
      urgent: feetTo(watch, nearest) < least,
    };
  }
  const ram = ramWorth(watch, quarry);
  // One that lies over or under another cannot get to its height.
  const berth = watch.unit.altitude === quarry.altitude ? 0 : CLEARANCE_FEET;
  const boards = meansToBoard(watch, quarry);
  // With nothing to fight with, it leaves an armed enemy to its friends.
  if (!range && !boards && ram <= WORTH_A_RUN && gunsOf(watch, quarry).length > 0) return STOP;
  if (!gun || !range || boards)
    return {
      remaining: closing(watch, quarry, berth, 2 * berth),
      fighting: 0.1,
      quarry,
      ram,
      urgent: true,
      precise: feetTo(watch, quarry) <= LAST_FEET,
    };
  if (ram > WORTH_A_RUN) return { remaining: ramming(watch, quarry), fighting: 0.4, quarry, ram };
  // Being in range is no use with a cliff between, so it makes for the enemy until it has a line of fire.
  if (isScreenedFrom(watch, gun, quarry)) return { remaining: closing(watch, quarry, 0, 0), fighting: 0, quarry };
  const most = range.normal * CLOSE_RANGE;
  const least = Math.max(range.least, fearsBoarding(watch, quarry) ? Math.min(ARMS_LENGTH_FEET, most / 2) : 0);
  return { remaining: closing(watch, quarry, least, most), fighting: 1, quarry, ram };
}

function travel(watch: Watch, goal: Rect, hurried: boolean): Purpose {
  const { unit } = watch;
  const route = routeTo(watch, unit, goal);
  const direct = (centre: Cell, facing: Facing): number => gapTo(unit, centre, facing, grown(goal, -1));
  const remaining = (centre: Cell, facing: Facing): number => {
    const gap = direct(centre, facing);
    return route && gap > 0 ? route(centre) + gap / 10 : gap;
  };
  return { remaining, fighting: 0.03, urgent: true, hurried };
}

function flee(watch: Watch): Purpose {
  const { foes, battle } = watch;
  if (foes.length === 0) return carryOn(watch);
  const [places, horizon] = [foes.map((foe) => centreOf(footprint(foe))), 10_000 / battle.chart.scale];
  // A pursuer has to make up both the easting and the northing, so there is nothing to gain by zigzagging.
  const remaining = ({ x, y }: Cell): number =>
    Math.max(0, horizon - Math.min(...places.map((place) => Math.abs(x - place.x) + Math.abs(y - place.y))));
  return { remaining, fighting: 0.03, urgent: true, hurried: true };
}

function hold(watch: Watch, share: number, keepsSpeed: boolean): Purpose {
  const { unit, stance } = watch;
  const heading = stance?.heading ?? unit.facing;
  const turns = turnRulesOf(watch, unit);
  const full = Math.ceil((share * turns.fullSpeed(watch, unit, unit.facing)) / PACE) * PACE;
  const momentum = turns.forcedOrder(watch, turns.refreshed(unit)) && turns.helm(watch, unit)[0]?.id === "steer";
  return { ...STOP, heading, urgent: true, pace: momentum && (keepsSpeed || unit.speed > 0) ? unit.speed : full };
}

/** With no enemy in sight, it goes on as it was. */
function carryOn(watch: Watch): Purpose {
  return { ...hold(watch, 1, true), idle: true };
}

/** Whether all are on one heading and in one line, at whatever intervals and in whatever order. */
function isFormed(watch: Watch, ships: readonly Unit[], flagship: Unit, formation: Line, run: number): boolean {
  const isAhead = formation === "line-ahead";
  const axis = runsEastWest(flagship.facing) === isAhead ? "y" : "x";
  const placeOf = (ship: Unit): number => {
    const isYetToMove = ship.id === watch.unit.id || ship.lastRound < watch.battle.round;
    return centreOf(shifted(footprint(ship), ship.facing, isYetToMove ? run : 0))[axis];
  };
  const slack = isAhead ? flagship.beam / 2 : flagship.length / 4;
  return ships.every((ship) => ship.facing === flagship.facing && Math.abs(placeOf(ship) - placeOf(flagship)) <= slack);
}

function keepStation(watch: Watch, formation: Line): Purpose {
  const { battle, unit } = watch;
  const rank = rankOf(battle, unit);
  if (!rank) return hold(watch, CRUISING, false);
  const { flagship, place, places } = rank;
  const { scale } = battle.chart;
  // A longer ship than the flagship needs a longer interval.
  const spacing = { ...flagship, length: Math.max(flagship.length, unit.length) };
  const station = stationOf(spacing, place, { count: place + 1, formation }, scale);
  const block = footprint({ ...station, length: flagship.length });
  const [mark, ahead] = [centreOf(block), STEP[flagship.facing]];
  const along = ({ x, y }: Cell): number => (mark.x - x) * ahead.x + (mark.y - y) * ahead.y;
  const across = ({ x, y }: Cell): number => Math.abs((mark.x - x) * ahead.y - (mark.y - y) * ahead.x);
  const offLine = across(centreOf(footprint(unit)));
  // A line that is already formed sails on, and only a straggler has anything to make up.
  const cruise = hold({ ...watch, unit: flagship }, CRUISING, false);
  const run = (cruise.pace ?? 0) / scale;
  const isUp = along(centreOf(footprint(unit))) < run + 1;
  if (isUp && isFormed(watch, unitsAt(battle.units, places), flagship, formation, run)) return cruise;
  // To get to the far side of its neighbours, it passes astern of them.
  const astern = formation === "line-abreast" && offLine > spacing.length ? 1.5 * spacing.length : 0;
  const direct: Purpose["remaining"] = (centre, facing, later) =>
    Math.abs(along(centre) - astern + (later && facing === flagship.facing ? flagship.speed / scale : 0)) +
    (later ? 1 : OFF_LINE) * across(centre);
  const precise = offLine >= 1 || unit.facing !== flagship.facing;
  return { remaining: roundLand(watch, block) ?? direct, fighting: 0, urgent: true, heading: flagship.facing, precise };
}

function escort(watch: Watch, id: string | undefined): Purpose {
  const { battle } = watch;
  const ward = unitIn(battle, id);
  if (!ward || isBeaten(ward) || areEnemies(watch.unit, ward) || !isSeen(battle, ward)) return attack(watch);
  const isAstray = feetTo(watch, ward) > 2 * ESCORT_FEET;
  return { remaining: closing(watch, ward, ESCORT_FEET / 2, ESCORT_FEET), fighting: 0.25, urgent: isAstray };
}

export function purposeOf(watch: Watch): Purpose {
  const { battle, unit, stance, race } = watch;
  if (isBeaten(unit)) return STOP;
  if (has(unit, "fleeing")) return flee(watch);
  if (race?.reach) return travel(watch, onChart(battle.chart, race.reach), true);
  if (stance?.kind === "go" && stance.to) {
    const { scale } = battle.chart;
    return travel(watch, cellRect({ x: Math.floor(stance.to.x / scale), y: Math.floor(stance.to.y / scale) }), false);
  }
  if (stance?.kind === "escort") return escort(watch, stance.at);
  if (stance?.kind === "hold") return hold(watch, 1, true);
  if (stance?.kind === "line-ahead" || stance?.kind === "line-abreast") return keepStation(watch, stance.kind);
  // A side that wins by lasting out, and has nobody to stop, has only to keep away.
  const waits = !stance && !watch.wanted && watch.goals.some(({ side, survive }) => survive && side === unit.side);
  return attack(waits ? { ...watch, stance: { kind: "range" } } : watch);
}
