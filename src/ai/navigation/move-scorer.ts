import type { Unit } from "../../battle/unit.ts";
import { type Facing, FACING_VECTORS, FACINGS, opposite, runsEastWest } from "../../grid/facing.ts";
import { footprint } from "../../grid/hull.ts";
import { clamp, overlaps, type Rect } from "../../grid/rect.ts";
import { turnRulesOf } from "../../rules/rulebook.ts";
import type { GunGroup } from "../assessment/weapon-estimates.ts";
import type { AiContext } from "../context.ts";
import { type CandidateMove, type HelmOptions, lastStretch } from "./candidate-moves.ts";
import { firingPositionScorer } from "./firing-position.ts";
import type { MoveObjective } from "./objective.ts";

/** Moves are scored in rounds: 1 is a round's sailing toward the goal, or a round's fire. */
const COSTS = {
  offCourse: 0.6,
  /** Where there is a station to keep, which takes leaving the course for a turn. */
  offStation: 0.2,
  blocked: 0.4,
  cannotBrake: 1,
  noRoomToTurn: 1,
  turn: 0.02,
  astern: 0.05,
  /** Of staying stern on to something far off. Without it, backing or creeping on would seem better than turning round. */
  facingAway: 0.6,
  effort: 0.03,
  /** Of lying still in a fight, against making full speed. */
  sloth: 0.1,
} as const;
/** A ram that gains less is not worth being stopped for. */
const LEAST_RAM = 0.3;
const LEAST_PACE_FEET = 15;
const FAR_FEET = 40;

export interface ScoredMove {
  readonly move: CandidateMove;
  readonly score: number;
  /** The enemy that it is meant to hit. */
  readonly ramTarget: Unit | undefined;
}

/** Cells of open water ahead of where a move ends. */
function roomAhead({ end, facing }: CandidateMove, blocks: readonly Rect[]): number {
  if (blocks.length === 0) return Infinity;
  const [along, length, across, beam] = runsEastWest(facing)
    ? (["x", "width", "y", "height"] as const)
    : (["y", "height", "x", "width"] as const);
  const isForward = FACING_VECTORS[facing][along] > 0;
  let room = Infinity;
  for (const block of blocks) {
    if (block[across] >= end[across] + end[beam] || end[across] >= block[across] + block[beam]) continue;
    const gap = isForward ? block[along] - end[along] - end[length] : end[along] - block[along] - block[length];
    if (gap >= 0 && gap < room) room = gap;
  }
  return room;
}

/** All that a captain weighs in a move, worked out once for all of them. */
export class MoveScorer {
  private readonly unit: Unit;
  private readonly scale: number;
  private readonly momentum: boolean;
  private readonly purpose: MoveObjective;
  private readonly full: Record<Facing, number> = { north: 0, east: 0, south: 0, west: 0 };
  private readonly fastest: number;
  private readonly exchange: (move: CandidateMove) => number;
  private readonly shore: readonly Rect[];
  private readonly blocks: readonly Rect[];
  /** The blocks, but for an enemy that it means to run up against. */
  private readonly hindrances: readonly Rect[];

  constructor(
    context: AiContext,
    { hasMomentum: momentum }: HelmOptions,
    objective: MoveObjective,
    ready: readonly GunGroup[],
    { hulls, shore }: { readonly hulls: readonly Unit[]; readonly shore: readonly Rect[] },
  ) {
    const { unit } = context;
    const { target: quarry, fireWeight: fighting } = objective;
    const turns = turnRulesOf(context, unit);
    for (const facing of FACINGS) this.full[facing] = turns.fullSpeed(context, unit, facing);
    this.unit = unit;
    this.scale = context.battle.chart.scale;
    this.momentum = momentum;
    this.purpose = objective;
    this.fastest = Math.max(LEAST_PACE_FEET, ...Object.values(this.full));
    this.exchange = fighting > 0 ? firingPositionScorer(context, ready, quarry) : () => 0;
    this.shore = shore;
    this.blocks = [...hulls.map(footprint), ...shore];
    this.hindrances = fighting < 1 ? this.blocks.filter((_, index) => !quarry || hulls[index] !== quarry) : this.blocks;
  }

  /** The least that it must go next turn, in cells. */
  private leastRun({ speed, facing }: CandidateMove): number {
    return Math.max(0, Math.min(speed, this.full[facing]) - this.fastest / 2) / this.scale;
  }

  private mostRun({ speed, facing }: CandidateMove): number {
    const full = this.full[facing];
    return (this.momentum ? Math.min(full, speed + full / 2) : full) / this.scale;
  }

  /** What would remain after so many more cells on the heading that a move ends on. */
  private remainingAfter({ centre, facing }: CandidateMove, run: number): number {
    const { x, y } = FACING_VECTORS[facing];
    return this.purpose.cellsToGo({ x: centre.x + x * run, y: centre.y + y * run }, facing, true);
  }

  /** Rounds of sailing still to do, judged from the end of the move and from where its heading leads. */
  private delay(move: CandidateMove): number {
    const { purpose: objective, fastest } = this;
    if (objective.cruiseFeet !== undefined)
      return (Math.abs(move.feet - objective.cruiseFeet) + move.after / 4) / fastest;
    const now = Math.min(objective.cellsToGo(move.centre, move.facing, false), Number.MAX_SAFE_INTEGER);
    const start = this.remainingAfter(move, 0);
    const room = roomAhead(move, this.shore);
    const least = Math.min(room, this.leastRun(move));
    const run = Math.min(room, clamp(start, least, this.mostRun(move)));
    let later = this.remainingAfter(move, run);
    const isDrawingOff = !move.turn && this.remainingAfter(move, -1) < start;
    const isFacingAway =
      (move.feet === 0 || move.order?.do === "reverse" || isDrawingOff) &&
      start * this.scale > FAR_FEET &&
      this.remainingAfter(move, 1) > start + 0.5;
    if (start - later < run / 2)
      later = Math.min(later, this.remainingAfter(move, least), this.remainingAfter(move, Math.max(least, run / 3)));
    return (
      ((now + (later < Infinity ? later : now) / 2) * this.scale) / fastest + (isFacingAway ? COSTS.facingAway : 0)
    );
  }

  private offCourse({ facing }: CandidateMove): number {
    const { heading = facing, triesEveryMove: precise } = this.purpose;
    const turns = heading === facing ? 0 : heading === opposite(facing) ? 2 : 1;
    return turns * (precise ? COSTS.offStation : COSTS.offCourse);
  }

  score(move: CandidateMove): ScoredMove {
    const { target: quarry, fireWeight: fighting, ramGain: ram = 0 } = this.purpose;
    const isAstern = move.order?.do === "reverse";
    const isOnTarget =
      ram > LEAST_RAM && quarry && !isAstern && overlaps(lastStretch(this.unit, move, this.scale), footprint(quarry));
    const score =
      fighting * (this.exchange(move) + (COSTS.sloth * move.speed) / this.fastest) +
      (isOnTarget ? ram : 0) -
      this.delay(move) -
      this.offCourse(move) -
      (move.turn ? COSTS.turn : 0) -
      (isAstern ? COSTS.astern : 0) -
      (move.order && !this.momentum ? COSTS.effort : 0);
    return { move, score, ramTarget: isOnTarget ? quarry : undefined };
  }

  /** What a move loses by leaving something in the way of the next. */
  crowdingPenalty(move: CandidateMove): number {
    const { centre, facing } = move;
    const room = roomAhead(move, this.hindrances);
    if (room < this.leastRun(move)) return COSTS.cannotBrake;
    const left = this.purpose.cellsToGo(centre, facing, false);
    if (left < 1) return 0;
    const isBlocked = room < Math.min(this.mostRun(move) / 2, left);
    if (!isBlocked && this.remainingAfter(move, 1) < this.remainingAfter(move, 0)) return 0;
    const side = this.unit.length;
    const circle = { x: centre.x - side / 2, y: centre.y - side / 2, width: side, height: side };
    const isCramped = this.purpose.movesFirst && this.blocks.some((block) => overlaps(block, circle));
    return (isBlocked ? COSTS.blocked : 0) + (isCramped ? COSTS.noRoomToTurn : 0);
  }
}
