import type { Unit } from "../../battle/unit.ts";
import { type Facing, FACING_VECTORS, FACINGS, opposite, runsEastWest } from "../../grid/facing.ts";
import { footprint } from "../../grid/hull.ts";
import { clamp, overlaps, type Rect } from "../../grid/rect.ts";
import { turnRulesOf } from "../../rules/rulebook.ts";
import type { GunGroup } from "../assessment/weapon-estimates.ts";
import type { AiContext } from "../context.ts";
import type { MoveObjective } from "../objectives/move-objective.ts";
import { type CandidateMove, type HelmOptions, lastStretch } from "./candidate-moves.ts";
import { firingPositionScorer } from "./firing-position.ts";

/** Moves are scored in rounds: 1 is a round's sailing toward the goal, or a round's fire. */
const COSTS = {
  offCourse: 0.6,
  /** Lower than `offCourse`, since reaching a place in a formation means leaving the course for a turn. */
  offStation: 0.2,
  blocked: 0.4,
  cannotBrake: 1,
  noRoomToTurn: 1,
  turn: 0.02,
  astern: 0.05,
  /** For facing away from a far goal. Without it, backing or creeping on would score better than turning round. */
  facingAway: 0.6,
  movingAtAll: 0.03,
  /** For lying still in a fight, compared with full speed. */
  lowSpeed: 0.1,
} as const;
/** A ram that gains less is not worth being stopped for. */
const MIN_RAM_GAIN = 0.3;
const MIN_TOP_SPEED_FEET = 15;
const FAR_FEET = 40;

export interface ScoredMove {
  readonly move: CandidateMove;
  readonly score: number;
  /** The enemy that it is meant to hit. */
  readonly ramTarget: Unit | undefined;
}

/** Cells of open water ahead of where a move ends. */
function roomAhead({ end, facing }: CandidateMove, obstacles: readonly Rect[]): number {
  if (obstacles.length === 0) return Infinity;
  const [along, length, across, beam] = runsEastWest(facing)
    ? (["x", "width", "y", "height"] as const)
    : (["y", "height", "x", "width"] as const);
  const isForward = FACING_VECTORS[facing][along] > 0;
  let room = Infinity;
  for (const block of obstacles) {
    if (block[across] >= end[across] + end[beam] || end[across] >= block[across] + block[beam]) continue;
    const gap = isForward ? block[along] - end[along] - end[length] : end[along] - block[along] - block[length];
    if (gap >= 0 && gap < room) room = gap;
  }
  return room;
}

/** Scores one unit's candidate moves. What they share is worked out once, in the constructor. */
export class MoveScorer {
  private readonly unit: Unit;
  private readonly scale: number;
  private readonly hasMomentum: boolean;
  private readonly objective: MoveObjective;
  private readonly fullSpeeds: Record<Facing, number> = { north: 0, east: 0, south: 0, west: 0 };
  private readonly topSpeed: number;
  private readonly firingScore: (move: CandidateMove) => number;
  private readonly shore: readonly Rect[];
  private readonly obstacles: readonly Rect[];
  /** The obstacles, without an enemy that it means to ram or come alongside. */
  private readonly obstaclesToAvoid: readonly Rect[];

  constructor(
    context: AiContext,
    { hasMomentum }: HelmOptions,
    objective: MoveObjective,
    ready: readonly GunGroup[],
    { hulls, shore }: { readonly hulls: readonly Unit[]; readonly shore: readonly Rect[] },
  ) {
    const { unit } = context;
    const { target, fireWeight } = objective;
    const turns = turnRulesOf(context, unit);
    for (const facing of FACINGS) this.fullSpeeds[facing] = turns.fullSpeed(context, unit, facing);
    this.unit = unit;
    this.scale = context.battle.chart.scale;
    this.hasMomentum = hasMomentum;
    this.objective = objective;
    this.topSpeed = Math.max(MIN_TOP_SPEED_FEET, ...Object.values(this.fullSpeeds));
    this.firingScore = fireWeight > 0 ? firingPositionScorer(context, ready, target) : () => 0;
    this.shore = shore;
    this.obstacles = [...hulls.map(footprint), ...shore];
    this.obstaclesToAvoid =
      fireWeight < 1 ? this.obstacles.filter((_, index) => !target || hulls[index] !== target) : this.obstacles;
  }

  /** The least that it must go next turn, in cells. */
  private minNextRun({ speed, facing }: CandidateMove): number {
    return Math.max(0, Math.min(speed, this.fullSpeeds[facing]) - this.topSpeed / 2) / this.scale;
  }

  private maxNextRun({ speed, facing }: CandidateMove): number {
    const full = this.fullSpeeds[facing];
    return (this.hasMomentum ? Math.min(full, speed + full / 2) : full) / this.scale;
  }

  private cellsToGoAfter({ centre, facing }: CandidateMove, run: number): number {
    const { x, y } = FACING_VECTORS[facing];
    return this.objective.cellsToGo({ x: centre.x + x * run, y: centre.y + y * run }, facing, true);
  }

  /** Rounds of sailing still to do, judged from the end of the move and from where its heading leads. */
  private roundsToGo(move: CandidateMove): number {
    const { objective, topSpeed } = this;
    if (objective.cruiseFeet !== undefined)
      return (Math.abs(move.feet - objective.cruiseFeet) + move.after / 4) / topSpeed;
    const now = Math.min(objective.cellsToGo(move.centre, move.facing, false), Number.MAX_SAFE_INTEGER);
    const start = this.cellsToGoAfter(move, 0);
    const room = roomAhead(move, this.shore);
    const least = Math.min(room, this.minNextRun(move));
    const run = Math.min(room, clamp(start, least, this.maxNextRun(move)));
    let later = this.cellsToGoAfter(move, run);
    const isMovingAway = !move.turn && this.cellsToGoAfter(move, -1) < start;
    const isFacingAway =
      (move.feet === 0 || move.order?.do === "reverse" || isMovingAway) &&
      start * this.scale > FAR_FEET &&
      this.cellsToGoAfter(move, 1) > start + 0.5;
    if (start - later < run / 2)
      later = Math.min(later, this.cellsToGoAfter(move, least), this.cellsToGoAfter(move, Math.max(least, run / 3)));
    return (
      ((now + (later < Infinity ? later : now) / 2) * this.scale) / topSpeed + (isFacingAway ? COSTS.facingAway : 0)
    );
  }

  private offCoursePenalty({ facing }: CandidateMove): number {
    const { heading = facing, triesEveryMove } = this.objective;
    const turns = heading === facing ? 0 : heading === opposite(facing) ? 2 : 1;
    return turns * (triesEveryMove ? COSTS.offStation : COSTS.offCourse);
  }

  score(move: CandidateMove): ScoredMove {
    const { target, fireWeight, ramGain = 0 } = this.objective;
    const isAstern = move.order?.do === "reverse";
    const rams =
      ramGain > MIN_RAM_GAIN &&
      target &&
      !isAstern &&
      overlaps(lastStretch(this.unit, move, this.scale), footprint(target));
    const score =
      fireWeight * (this.firingScore(move) + (COSTS.lowSpeed * move.speed) / this.topSpeed) +
      (rams ? ramGain : 0) -
      this.roundsToGo(move) -
      this.offCoursePenalty(move) -
      (move.turn ? COSTS.turn : 0) -
      (isAstern ? COSTS.astern : 0) -
      (move.order && !this.hasMomentum ? COSTS.movingAtAll : 0);
    return { move, score, ramTarget: rams ? target : undefined };
  }

  /** What a move loses by leaving something in the way of the next. */
  crowdingPenalty(move: CandidateMove): number {
    const { centre, facing } = move;
    const room = roomAhead(move, this.obstaclesToAvoid);
    if (room < this.minNextRun(move)) return COSTS.cannotBrake;
    const left = this.objective.cellsToGo(centre, facing, false);
    if (left < 1) return 0;
    const isBlocked = room < Math.min(this.maxNextRun(move) / 2, left);
    if (!isBlocked && this.cellsToGoAfter(move, 1) < this.cellsToGoAfter(move, 0)) return 0;
    const side = this.unit.length;
    const circle = { x: centre.x - side / 2, y: centre.y - side / 2, width: side, height: side };
    const isCramped = this.objective.movesFirst && this.obstacles.some((block) => overlaps(block, circle));
    return (isBlocked ? COSTS.blocked : 0) + (isCramped ? COSTS.noRoomToTurn : 0);
  }
}
