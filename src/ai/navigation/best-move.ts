import { unitsWithin } from "../../battle/spatial-queries.ts";
import type { Unit } from "../../battle/unit.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { grown, overlaps, type Rect } from "../../grid/rect.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import { contactResult } from "../../rules/movement/obstacles.ts";
import type { GunGroup } from "../assessment/weapon-estimates.ts";
import type { AiContext } from "../context.ts";
import type { MoveObjective } from "../objectives/move-objective.ts";
import {
  type CandidateMove,
  candidateMoves,
  type HelmOptions,
  orderForMove,
  quickCollisionTest,
} from "./candidate-moves.ts";
import { RISK, riskOfOrder } from "./collision-risk.ts";
import { MoveScorer, type ScoredMove } from "./move-scorer.ts";
import { blockingTerrainIn } from "./pathfinding.ts";

const MAX_MOVES_TRIED = 8;

export interface ChosenMove {
  readonly move: CandidateMove;
  readonly risk: number;
}

/** The hulls and terrain that it could hit in this move or the next. */
function obstaclesNear(context: AiContext, moves: readonly CandidateMove[]): { hulls: Unit[]; shore: Rect[] } {
  const { unit, battle } = context;
  const hull = footprint(unit);
  const reach = cellsFor(
    moves.reduce((most, { feet }) => Math.max(most, feet), 0),
    battle.chart.scale,
  );
  const area = grown(hull, reach + Math.ceil(unit.length / 2));
  const isInTheWay = (other: Unit): boolean =>
    !overlaps(footprint(other), hull) && contactResult(context, unit, other) !== "passes";
  return {
    hulls: unitsWithin(battle, area).filter(isInTheWay),
    shore: blockingTerrainIn(context, unit, grown(area, reach)),
  };
}

/** The first move with no risk, or else the least risky. */
function safest(context: AiContext, moves: readonly ScoredMove[], best: ChosenMove | null): ChosenMove | null {
  let choice = best;
  for (const { move, ramTarget } of moves) {
    if (choice?.risk === RISK.none) break;
    const order = orderForMove(move);
    const risk = order ? riskOfOrder(context, order, ramTarget) : RISK.none;
    if (risk !== null && risk < (choice?.risk ?? Infinity)) choice = { move, risk };
  }
  return choice;
}

function byScore(a: ScoredMove, b: ScoredMove): number {
  return b.score - a.score;
}

/**
 * The safe move that best serves an objective. Moves are ranked by estimate, and most often only the best has to be
 * checked by the real rules.
 */
export function bestMove(
  context: AiContext,
  helm: HelmOptions,
  objective: MoveObjective,
  ready: readonly GunGroup[],
): ChosenMove | null {
  const { unit, battle } = context;
  const moves = candidateMoves(context, helm, objective.triesEveryMove ?? false);
  const { hulls, shore } = obstaclesNear(context, moves);
  const scorer = new MoveScorer(context, helm, objective, ready, { hulls, shore });
  const collides = quickCollisionTest(unit, [...hulls.map(footprint), ...shore], battle.chart.scale);

  const all = moves.map((move) => scorer.score(move)).sort(byScore);
  let [best, bestScore]: [ScoredMove | undefined, number] = [undefined, -Infinity];
  for (const each of all) {
    // Crowding only lowers a score, so those that cannot take the lead are not looked at.
    if (each.score <= bestScore) break;
    if (each.move.order && !each.ramTarget && collides(each.move)) continue;
    const score = each.score - (each.ramTarget ? 0 : scorer.crowdingPenalty(each.move));
    if (score > bestScore) [best, bestScore] = [each, score];
  }
  // A hull that is touching something can turn only by fending off, which the quick collision test does not model.
  const isStuck =
    !best || (best.move.feet <= FEET_STEP && objective.cellsToGo(best.move.centre, unit.facing, false) > 0);
  const turnsOnTheSpot = isStuck
    ? all.filter(({ move, score }) => move.turn && move.after === 0 && score - scorer.crowdingPenalty(move) > bestScore)
    : [];
  let choice = safest(context, [...turnsOnTheSpot.slice(0, MAX_MOVES_TRIED), ...(best ? [best] : [])], null);
  if (choice?.risk === RISK.none) return choice;

  choice = safest(
    context,
    all.filter(({ move }) => !move.order || !collides(move)),
    choice,
  );
  if (choice && choice.risk <= RISK.tight) return choice;
  choice = safest(context, all.toSorted((a, b) => a.move.feet - b.move.feet).slice(0, MAX_MOVES_TRIED), choice);
  // Every move is tried before it rams a friend, or leaves one no room to brake.
  if (choice && choice.risk < RISK.friend && choice.risk !== RISK.crowding) return choice;
  return safest(
    context,
    candidateMoves(context, helm, true)
      .map((move) => scorer.score(move))
      .sort(byScore),
    choice,
  );
}
