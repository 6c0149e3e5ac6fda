import { hasCondition, isBeaten } from "../../battle/unit.ts";
import { footprint } from "../../grid/hull.ts";
import { grapplePartner, meleeOf } from "../../rules/boarding/find-grapples.ts";
import type { UnitOrder } from "../../rules/orders.ts";
import { turnRulesOf } from "../../rules/rulebook.ts";
import { bestShot, candidateTargets } from "../assessment/targeting.ts";
import {
  type GunGroup,
  LONG_SHOT_QUALITY,
  readyGuns,
  shotQuality,
  workingGuns,
} from "../assessment/weapon-estimates.ts";
import { type AiContext, contextAfter, feetTo, isAttacking, legalPlan, orderIfLegal } from "../context.ts";
import { bestMove } from "../navigation/best-move.ts";
import { type CandidateMove, type HelmOptions, helmOptionsFor, orderForMove } from "../navigation/candidate-moves.ts";
import { RISK, riskOfEndingTurn } from "../navigation/collision-risk.ts";
import { type MoveObjective, objectiveOf } from "../navigation/objective.ts";
import { grappleOrder, hirelingAttackOrder, orderWhileGrappled, wantsToBoardNow } from "./boarding.ts";
import { fireOrReloadOrder, reloadOrder } from "./reloading.ts";
import { freeAdjustmentOrder, recoveryOrder } from "./ship-handling.ts";

/** The best that any of these guns bears on an enemy from the end of a move. */
function bearingAfter(context: AiContext, guns: readonly GunGroup[], { end, facing }: CandidateMove): number {
  let best = 0;
  for (const foe of candidateTargets(context))
    for (const gun of guns)
      best = Math.max(best, shotQuality(gun, end, facing, footprint(foe), feetTo(context, foe, end)));
  return best;
}

/** A ship that is under fire and has none to return loses nothing by dodging. */
function dodging(
  context: AiContext,
  order: UnitOrder,
  move: CandidateMove,
  ready: readonly GunGroup[],
): UnitOrder | null {
  const isUnderFire = context.foes.some((foe) =>
    workingGuns(context, foe).some(({ weapon }) => feetTo(context, foe, move.end) <= weapon.range.long),
  );
  if (order.do !== "steer" || context.battle.acted || !isUnderFire || bearingAfter(context, ready, move) > 0)
    return null;
  return orderIfLegal(context, "dodge", { turn: order.turn, after: order.after });
}

/** The move, or what must come before it. */
function manoeuvre(
  context: AiContext,
  helm: HelmOptions,
  objective: MoveObjective,
  ready: readonly GunGroup[],
): UnitOrder | null {
  const choice = bestMove(context, helm, objective, ready);
  const order = choice && orderForMove(choice.move);
  const anchor = choice && choice.risk >= RISK.bump && orderIfLegal(context, "anchor");
  if (anchor || !order) return anchor || null;
  // A gun that the move would take off its target has nothing to wait for.
  const losing = helm.hasMomentum ? ready.filter((gun) => bearingAfter(context, [gun], choice.move) === 0) : [];
  return bestShot(context, losing, LONG_SHOT_QUALITY) ?? dodging(context, order, choice.move, ready) ?? order;
}

/** It weighs anchor only for a safe move, or it would have to drop it again. */
function getUnderWay(context: AiContext, ready: readonly GunGroup[]): UnitOrder | null {
  const order = { do: "weigh", unit: context.unit.id } as const;
  const weighed = contextAfter(context, order);
  if (!weighed) return null;
  const trimmed = freeAdjustmentOrder(weighed);
  const free = (trimmed && contextAfter(weighed, trimmed)) ?? weighed;
  const objective = objectiveOf(free);
  if (objective.staysAnchored) return null;
  const helm = helmOptionsFor(free, objective.maySprint ?? false);
  const choice = helm && bestMove(free, helm, objective, ready);
  const goes = choice && choice.risk < RISK.bump && (choice.move.feet > 0 || choice.move.turn);
  return goes && mayMove(free, helm, objective) ? order : null;
}

/** One with no momentum holds its course by one move a turn. */
function mayMove({ battle }: AiContext, helm: HelmOptions, { cruiseFeet: pace }: MoveObjective): boolean {
  return helm.hasMomentum || (helm.steadyFeet > 0 && (pace === undefined || !battle.acted));
}

/** Whether the move that it cannot help making is behind it. Asking is far quicker than laying out its helm. */
function hasRunOn(context: AiContext): boolean {
  const { unit } = context;
  const turns = turnRulesOf(context, unit);
  return !turns.forcedOrder(context, unit) && turns.forcedOrder(context, turns.atNextTurn(unit)) !== null;
}

function sailAndFight(context: AiContext, ready: readonly GunGroup[]): UnitOrder | null {
  const { battle, unit, stance, raceGoal: race, foes } = context;
  const anyShot = (): UnitOrder | null =>
    fireOrReloadOrder(context, ready, LONG_SHOT_QUALITY) ?? bestShot(context, ready, LONG_SHOT_QUALITY);
  if (hasRunOn(context)) return anyShot();
  const hurried = !!race || hasCondition(unit, "fleeing");
  const fair = fireOrReloadOrder(context, ready, 1) ?? bestShot(context, ready, 1);
  const isFighting = !hurried && isAttacking(stance);
  // A ship that is under way pays nothing for a shot, but any other may need the action to come alongside.
  if (fair && isFighting && (unit.speed > 0 || !(foes[0] && wantsToBoardNow(context, foes[0])))) return fair;
  const helm = helmOptionsFor(context, hurried);
  if (!helm) return getUnderWay(context, ready) ?? anyShot();
  if (helm.hasMomentum)
    return (
      fair ??
      (helm.steadyFeet === 0 ? getUnderWay(context, ready) : null) ??
      freeAdjustmentOrder(context) ??
      manoeuvre(context, helm, objectiveOf(context), ready)
    );

  // Its moves and shots may share its actions, so it closes by one move a turn unless it has some to spare.
  const objective = objectiveOf(context);
  return (
    freeAdjustmentOrder(context) ??
    (objective.movesFirst ? null : (fair ?? (battle.acted ? anyShot() : null))) ??
    (mayMove(context, helm, objective) ? manoeuvre(context, helm, objective, ready) : null) ??
    anyShot()
  );
}

function anchorIfSetAshore(context: AiContext): UnitOrder | null {
  if (context.battle.chart.currents.length === 0 || riskOfEndingTurn(context) < RISK.bump) return null;
  const order = { do: "anchor", unit: context.unit.id } as const;
  return legalPlan(context, order) && order;
}

/** The next order of anything that is steered, or `null` once its turn is done. */
export function nextShipOrder(context: AiContext): UnitOrder | null {
  const { battle, unit } = context;
  const melee = meleeOf(battle, unit.id);
  const boarded = melee && grapplePartner(battle, melee, unit);
  if (boarded) return hirelingAttackOrder(context, boarded);
  const ready = isBeaten(unit) ? [] : readyGuns(context, unit);
  if (hasCondition(unit, "grappled"))
    return bestShot(context, ready, LONG_SHOT_QUALITY) ?? orderWhileGrappled(context) ?? reloadOrder(context);
  return (
    recoveryOrder(context) ??
    grappleOrder(context) ??
    sailAndFight(context, ready) ??
    reloadOrder(context) ??
    anchorIfSetAshore(context)
  );
}
