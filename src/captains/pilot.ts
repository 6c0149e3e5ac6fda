import type { Unit } from "../battle/unit.ts";
import { unitsWithin } from "../battle/whereabouts.ts";
import { cellsFor, footprint } from "../grid/hull.ts";
import { grown, overlaps, type Rect } from "../grid/rect.ts";
import { PACE } from "../rules/course.ts";
import { onMeeting } from "../rules/obstacles.ts";
import type { Gun } from "./guns.ts";
import { foulTest, type Helm, type Move, movesOf, orderFor } from "./moves.ts";
import type { Purpose } from "./purpose.ts";
import { shoreIn } from "./route.ts";
import { type Scored, Scorer } from "./scorer.ts";
import { RISK, riskOf } from "./seaway.ts";
import type { Watch } from "./watch.ts";

const MOST_TRIED = 8;

export interface Choice {
  readonly move: Move;
  readonly risk: number;
}

/** What could be met in this move or the next. */
function blocksNear(watch: Watch, moves: readonly Move[]): { hulls: Unit[]; shore: Rect[] } {
  const { unit, battle } = watch;
  const hull = footprint(unit);
  const reach = cellsFor(
    moves.reduce((most, { feet }) => Math.max(most, feet), 0),
    battle.chart.scale,
  );
  const area = grown(hull, reach + Math.ceil(unit.length / 2));
  const isInTheWay = (other: Unit): boolean =>
    !overlaps(footprint(other), hull) && onMeeting(watch, unit, other) !== "passes";
  return { hulls: unitsWithin(battle, area).filter(isInTheWay), shore: shoreIn(watch, unit, grown(area, reach)) };
}

/** The first move with no risk, or else the least risky. */
function safest(watch: Watch, moves: readonly Scored[], best: Choice | null): Choice | null {
  let choice = best;
  for (const { move, rams } of moves) {
    if (choice?.risk === RISK.none) break;
    const order = orderFor(move);
    const risk = order ? riskOf(watch, order, rams) : RISK.none;
    if (risk !== null && risk < (choice?.risk ?? Infinity)) choice = { move, risk };
  }
  return choice;
}

function byScore(a: Scored, b: Scored): number {
  return b.score - a.score;
}

/** The move that best serves a purpose, of those that are safe. Most often only one is tried by the real rules. */
export function bestMove(watch: Watch, helm: Helm, purpose: Purpose, ready: readonly Gun[]): Choice | null {
  const { unit, battle } = watch;
  const moves = movesOf(watch, helm, purpose.precise ?? false);
  const { hulls, shore } = blocksNear(watch, moves);
  const scorer = new Scorer(watch, helm, purpose, ready, { hulls, shore });
  const isFoul = foulTest(unit, [...hulls.map(footprint), ...shore], battle.chart.scale);

  const all = moves.map((move) => scorer.scored(move)).sort(byScore);
  let [first, lead]: [Scored | undefined, number] = [undefined, -Infinity];
  for (const each of all) {
    // Crowding only lowers a score, so those that cannot take the lead are not looked at.
    if (each.score <= lead) break;
    if (each.move.order && !each.rams && isFoul(each.move)) continue;
    const score = each.score - (each.rams ? 0 : scorer.crowding(each.move));
    if (score > lead) [first, lead] = [each, score];
  }
  // A hull that is hard up against something can turn only by fending off, which the quick test does not know of.
  const isStuck = !first || (first.move.feet <= PACE && purpose.remaining(first.move.centre, unit.facing, false) > 0);
  const fending = isStuck
    ? all.filter(({ move, score }) => move.turn && move.after === 0 && score - scorer.crowding(move) > lead)
    : [];
  let choice = safest(watch, [...fending.slice(0, MOST_TRIED), ...(first ? [first] : [])], null);
  if (choice?.risk === RISK.none) return choice;

  choice = safest(
    watch,
    all.filter(({ move }) => !move.order || !isFoul(move)),
    choice,
  );
  if (choice && choice.risk <= RISK.tight) return choice;
  choice = safest(watch, all.toSorted((a, b) => a.move.feet - b.move.feet).slice(0, MOST_TRIED), choice);
  // Every move is tried before it rams a friend, or leaves one no room to brake.
  if (choice && choice.risk < RISK.friend && choice.risk !== RISK.crowding) return choice;
  return safest(
    watch,
    movesOf(watch, helm, true)
      .map((move) => scorer.scored(move))
      .sort(byScore),
    choice,
  );
}
