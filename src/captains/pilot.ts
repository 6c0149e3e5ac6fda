import type { Unit } from "../battle/unit.ts";
import { unitsWithin } from "../battle/whereabouts.ts";
import { type Facing, FACINGS, STEP } from "../grid/facing.ts";
import { cellsFor, footprint } from "../grid/hull.ts";
import { clamp, enclosing, grown, overlaps, type Rect } from "../grid/rect.ts";
import { PACE } from "../rules/course.ts";
import { onMeeting } from "../rules/obstacles.ts";
import type { UnitOrder } from "../rules/orders.ts";
import { turnRulesOf } from "../rules/rulebook.ts";
import { exchangeOf } from "./exchange.ts";
import type { Gun } from "./guns.ts";
import { foulTest, type Helm, lastStretch, type Move, movesOf, orderFor, shifted } from "./moves.ts";
import type { Purpose } from "./purpose.ts";
import { ramWorth } from "./ramming.ts";
import { shoreIn } from "./route.ts";
import { RISK, tried } from "./seaway.ts";
import type { Watch } from "./watch.ts";

/** Moves are scored in rounds: 1 is a round's sailing toward the goal, or a round's fire. */
const WEIGHTS = { heading: 0.6, blocked: 0.4, overrun: 1, turn: 0.02, astern: 0.05, effort: 0.03, way: 0.1 } as const;
/** A ram that gains less is not worth being stopped for. */
const LEAST_RAM = 0.7;
/** The most that a cell of sailing can take off what remains. */
const STEEPEST = 3;
const MOST_TRIED = 8;
const LEAST_PACE_FEET = 15;

export interface Choice {
  readonly move: Move;
  readonly risk: number;
}

interface Scored {
  readonly move: Move;
  score: number;
  readonly rams: boolean;
}

/** All that a pilot weighs, worked out once for all of its moves. */
class Pilot {
  private readonly watch: Watch;
  private readonly helm: Helm;
  private readonly purpose: Purpose;
  private readonly full: Record<Facing, number> = { north: 0, east: 0, south: 0, west: 0 };
  private readonly fastest: number;
  private readonly exchange: (move: Move) => number;
  private readonly ram: number;

  constructor(watch: Watch, helm: Helm, purpose: Purpose, ready: readonly Gun[]) {
    this.watch = watch;
    this.helm = helm;
    this.purpose = purpose;
    const turns = turnRulesOf(watch, watch.unit);
    for (const facing of FACINGS) this.full[facing] = turns.fullSpeed(watch, watch.unit, facing);
    this.fastest = Math.max(LEAST_PACE_FEET, ...Object.values(this.full));
    this.exchange = purpose.fighting > 0 ? exchangeOf(watch, ready, purpose.quarry) : () => 0;
    this.ram = purpose.quarry ? ramWorth(watch, purpose.quarry) : 0;
  }

  /** The least that it must go next turn, in cells. */
  private leastRun({ speed, facing }: Move): number {
    return Math.max(0, Math.min(speed, this.full[facing]) - this.fastest / 2) / this.watch.battle.chart.scale;
  }

  private mostRun({ speed, facing }: Move): number {
    const full = this.full[facing];
    return (this.helm.momentum ? Math.min(full, speed + full / 2) : full) / this.watch.battle.chart.scale;
  }

  /** Rounds of sailing still to do, judged from the end of the move and from where its heading leads. */
  private delay(move: Move): number {
    const { purpose, watch } = this;
    const { centre, facing } = move;
    const pace = this.fastest / watch.battle.chart.scale;
    if (purpose.pace !== undefined) return (Math.abs(move.feet - purpose.pace) + move.after / 4) / this.fastest;
    const now = Math.min(purpose.remaining(centre, facing, false), Number.MAX_SAFE_INTEGER);
    const [start, least] = [purpose.remaining(centre, facing, true), this.leastRun(move)];
    const after = (run: number): number => {
      const ahead = { x: centre.x + STEP[facing].x * run, y: centre.y + STEP[facing].y * run };
      const left = run === 0 ? start : purpose.remaining(ahead, facing, true);
      // A place that is on land, or much nearer than the run could bring it, lies beyond something in the way.
      return left < Infinity && start - left <= STEEPEST * (run + 1) ? left : now + pace;
    };
    const run = clamp(start, least, this.mostRun(move));
    const far = after(run);
    const later = start - far >= run / 2 ? far : Math.min(far, after(least), after(Math.max(least, run / 3)));
    return (now + later / 2) / pace;
  }

  scored(move: Move): Scored {
    const { purpose, watch } = this;
    const { quarry, heading, fighting } = purpose;
    const rams =
      this.ram > LEAST_RAM &&
      !!quarry &&
      move.order?.do !== "reverse" &&
      overlaps(lastStretch(watch.unit, move, watch.battle.chart.scale), footprint(quarry));
    const isOffCourse = heading !== undefined && heading !== move.facing;
    const isAbout = isOffCourse && STEP[heading].x === -STEP[move.facing].x;
    const score =
      fighting * (this.exchange(move) + (WEIGHTS.way * move.speed) / this.fastest) -
      this.delay(move) +
      (rams ? this.ram : 0) -
      (isOffCourse ? WEIGHTS.heading * (isAbout ? 2 : 1) * (purpose.precise ? 0.3 : 1) : 0) -
      (move.turn ? WEIGHTS.turn : 0) -
      (move.order?.do === "reverse" ? WEIGHTS.astern : 0) -
      (move.order && !this.helm.momentum ? WEIGHTS.effort : 0);
    return { move, score, rams };
  }

  /** What a move loses by leaving something in the way of the next. */
  crowding(move: Move, blocks: readonly Rect[]): number {
    const { end, facing, centre } = move;
    const isBlocked = (cells: number): boolean => {
      const lane = enclosing(end, shifted(end, facing, Math.ceil(cells)));
      return cells > 0 && blocks.some((block) => overlaps(block, lane));
    };
    if (isBlocked(this.leastRun(move))) return WEIGHTS.overrun;
    const wanted = Math.min(this.mostRun(move) / 2, this.purpose.remaining(centre, facing, false));
    return isBlocked(wanted) ? WEIGHTS.blocked : 0;
  }
}

function blocksNear(watch: Watch, moves: readonly Move[]): { hulls: Unit[]; shore: Rect[] } {
  const { unit, battle } = watch;
  const feet = moves.reduce((most, move) => Math.max(most, move.feet + move.speed / 2), 0);
  const area = grown(footprint(unit), cellsFor(feet, battle.chart.scale) + Math.ceil(unit.length / 2));
  const isInTheWay = (other: Unit): boolean =>
    onMeeting(watch, unit, other) !== "passes" && !overlaps(footprint(other), footprint(unit));
  return { hulls: unitsWithin(battle, area).filter(isInTheWay), shore: shoreIn(watch, unit, area) };
}

/** The first move with no risk, or else the least risky. */
function safest(watch: Watch, moves: readonly Scored[], prey: Unit | undefined, best: Choice | null): Choice | null {
  let choice = best;
  for (const { move, rams } of moves) {
    if (choice?.risk === RISK.none) break;
    const order: UnitOrder | null = orderFor(move);
    const risk = order ? tried(watch, order, rams ? prey : undefined)?.risk : RISK.none;
    if (risk !== undefined && risk < (choice?.risk ?? Infinity)) choice = { move, risk };
  }
  return choice;
}

function byScore(a: Scored, b: Scored): number {
  return b.score - a.score;
}

/** The move that best serves a purpose, of those that are safe. */
export function bestMove(watch: Watch, helm: Helm, purpose: Purpose, ready: readonly Gun[]): Choice | null {
  const { unit, battle } = watch;
  const { quarry } = purpose;
  const pilot = new Pilot(watch, helm, purpose, ready);
  const moves = movesOf(watch, helm, purpose.precise ?? false);
  const { hulls, shore } = blocksNear(watch, moves);
  const others = [...hulls.filter((other) => other !== quarry).map(footprint), ...shore];
  const blocks = quarry && hulls.includes(quarry) ? [footprint(quarry), ...others] : others;
  const isFoul = foulTest(unit, blocks, battle.chart.scale);

  const all = moves.map((move) => pilot.scored(move)).sort(byScore);
  const clear: Scored[] = [];
  let lead = -Infinity;
  for (const each of all) {
    // Crowding only lowers a score, so those that cannot take the lead are not looked at.
    if (each.score <= lead) break;
    if (each.move.order && !each.rams && isFoul(each.move)) continue;
    if (!each.rams) each.score -= pilot.crowding(each.move, purpose.fighting < 1 ? others : blocks);
    lead = Math.max(lead, each.score);
    clear.push(each);
  }
  const [first] = clear.sort(byScore);
  // A hull that is hard up against something can turn only by fending off, which the quick test does not know of.
  const isStuck = !first || (first.move.feet <= PACE && purpose.remaining(first.move.centre, unit.facing, false) > 0);
  const fending = isStuck ? all.filter(({ move, score }) => move.turn && move.after === 0 && score > lead) : [];
  let choice = safest(watch, [...fending.slice(0, MOST_TRIED), ...clear.slice(0, 1)], quarry, null);
  if (choice?.risk === RISK.none) return choice;

  const rest = all.filter(({ move }) => !move.order || !isFoul(move)).sort(byScore);
  choice = safest(watch, rest, quarry, choice);
  if (choice && choice.risk <= RISK.tight) return choice;
  choice = safest(watch, all.toSorted((a, b) => a.move.feet - b.move.feet).slice(0, MOST_TRIED), quarry, choice);
  if (choice && choice.risk < RISK.leeShore) return choice;
  const every = movesOf(watch, helm, true).map((move) => pilot.scored(move));
  return safest(watch, every.sort(byScore), quarry, choice);
}
