import { hasCondition, isBeaten } from "../../battle/unit.ts";
import { footprint, hullOf } from "../../grid/hull.ts";
import { grapplePartner, meleeOf } from "../../rules/boarding/find-grapples.ts";
import { chainLimitOf } from "../../rules/combat/harpoons.ts";
import { moraleOf } from "../../rules/crew/offices.ts";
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
import { holdsFire, lanternOrder } from "../hazards/stealth.ts";
import { bestMove } from "../navigation/best-move.ts";
import { type CandidateMove, type HelmOptions, helmOptionsFor, orderForMove } from "../navigation/candidate-moves.ts";
import { RISK, riskOfEndingTurn } from "../navigation/collision-risk.ts";
import { objectiveOf } from "../objectives/choose-objective.ts";
import type { MoveObjective } from "../objectives/move-objective.ts";
import { leavesGunsToOfficers } from "../officers/gun-posts.ts";
import { hardOverOrder } from "../officers/hard-over-order.ts";
import { grappleOrder, hirelingAttackOrder, orderWhileGrappled, wantsToBoardNow } from "./boarding.ts";
import { fireOrReloadOrder, reloadOrder } from "./reloading.ts";
import { freeAdjustmentOrder, looseChainOrder, recoveryOrder } from "./ship-handling.ts";
import { specialShotOrder } from "./special-shot.ts";

/** The best quality of shot that any of these guns has from the end of a move. */
function bestShotQualityAfter(context: AiContext, guns: readonly GunGroup[], { end, facing }: CandidateMove): number {
  let best = 0;
  for (const foe of candidateTargets(context))
    for (const gun of guns)
      best = Math.max(best, shotQuality(gun, end, facing, footprint(foe), feetTo(context, foe, end)));
  return best;
}

/** A ship that is under fire and has none to return loses nothing by dodging. */
function dodgeOrder(
  context: AiContext,
  order: UnitOrder,
  move: CandidateMove,
  ready: readonly GunGroup[],
): UnitOrder | null {
  const isUnderFire = context.foes.some((foe) =>
    workingGuns(context, foe).some(({ weapon }) => feetTo(context, foe, move.end) <= weapon.range.long),
  );
  if (order.do !== "steer" || context.battle.acted || !isUnderFire || bestShotQualityAfter(context, ready, move) > 0)
    return null;
  return orderIfLegal(context, "dodge", { turn: order.turn, after: order.after });
}

/** The best move, or a shot that must be fired before it. */
function moveOrder(
  context: AiContext,
  helm: HelmOptions,
  objective: MoveObjective,
  ready: readonly GunGroup[],
): UnitOrder | null {
  const choice = bestMove(context, helm, objective, ready);
  const order = choice && orderForMove(choice.move);
  const anchor = choice && choice.risk >= RISK.bump && orderIfLegal(context, "anchor");
  if (anchor || !order) return anchor || null;
  const { end, facing } = choice.move;
  const heldBy = chainLimitOf(context, context.unit)({ ...hullOf(context.unit), x: end.x, y: end.y, facing });
  // A ship with momentum must move, and may as well run to the end of its chain.
  if (heldBy && !helm.hasMomentum) return looseChainOrder(context, heldBy);
  // Guns that the move would take off their target fire first, even at long range.
  const gunsLosingTarget = helm.hasMomentum
    ? ready.filter((gun) => bestShotQualityAfter(context, [gun], choice.move) === 0)
    : [];
  return (
    bestShot(context, gunsLosingTarget, LONG_SHOT_QUALITY) ?? dodgeOrder(context, order, choice.move, ready) ?? order
  );
}

/** It weighs anchor only for a safe move, or it would have to drop it again. */
function weighAnchorOrder(context: AiContext, ready: readonly GunGroup[]): UnitOrder | null {
  const order = { do: "weigh", unit: context.unit.id } as const;
  const weighed = contextAfter(context, order);
  if (!weighed) return null;
  const adjustment = freeAdjustmentOrder(weighed);
  const underWay = (adjustment && contextAfter(weighed, adjustment)) ?? weighed;
  const objective = objectiveOf(underWay);
  if (objective.staysAnchored) return null;
  const helm = helmOptionsFor(underWay, objective.maySprint ?? false);
  const choice = helm && bestMove(underWay, helm, objective, ready);
  const goes = choice && choice.risk < RISK.bump && (choice.move.feet > 0 || choice.move.turn);
  return goes && mayMove(underWay, helm, objective) ? order : null;
}

/** A ship with no momentum that is only holding its course makes one move a turn. */
function mayMove({ battle }: AiContext, helm: HelmOptions, { cruiseFeet }: MoveObjective): boolean {
  return helm.hasMomentum || (helm.steadyFeet > 0 && (cruiseFeet === undefined || !battle.acted));
}

/** Whether a ship that must move every turn has done so. This is far quicker than listing its helm's choices. */
function hasMadeForcedMove(context: AiContext): boolean {
  const { unit } = context;
  const turns = turnRulesOf(context, unit);
  return !turns.forcedOrder(context, unit) && turns.forcedOrder(context, turns.atNextTurn(unit)) !== null;
}

function moveOrFireOrder(context: AiContext, ready: readonly GunGroup[]): UnitOrder | null {
  const { battle, unit, stance, raceGoal, foes } = context;
  const anyShot = (): UnitOrder | null =>
    fireOrReloadOrder(context, ready, LONG_SHOT_QUALITY) ?? bestShot(context, ready, LONG_SHOT_QUALITY);
  if (hasMadeForcedMove(context)) return anyShot();
  const maySprint = !!raceGoal || hasCondition(unit, "fleeing");
  const normalRangeShot = fireOrReloadOrder(context, ready, 1) ?? bestShot(context, ready, 1);
  const isFighting = !maySprint && isAttacking(stance);
  // A ship that is under way pays nothing for a shot, but any other may need the action to come alongside.
  if (normalRangeShot && isFighting && (unit.speed > 0 || !(foes[0] && wantsToBoardNow(context, foes[0]))))
    return normalRangeShot;
  const helm = helmOptionsFor(context, maySprint);
  if (!helm) return weighAnchorOrder(context, ready) ?? anyShot();
  if (helm.hasMomentum)
    return (
      normalRangeShot ??
      (helm.steadyFeet === 0 ? weighAnchorOrder(context, ready) : null) ??
      freeAdjustmentOrder(context) ??
      moveOrder(context, helm, objectiveOf(context), ready)
    );

  // Its moves and shots may share its actions, so it closes by one move a turn unless it has some to spare.
  const objective = objectiveOf(context);
  return (
    freeAdjustmentOrder(context) ??
    (objective.movesFirst ? null : (normalRangeShot ?? (battle.acted ? anyShot() : null))) ??
    (mayMove(context, helm, objective) ? moveOrder(context, helm, objective, ready) : null) ??
    anyShot()
  );
}

function anchorAgainstCurrentOrder(context: AiContext): UnitOrder | null {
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
  const guns = isBeaten(unit) || moraleOf(battle, unit) === "broken" ? [] : readyGuns(context, unit);
  const ready = leavesGunsToOfficers(context, guns) ? [] : guns;
  if (hasCondition(unit, "grappled"))
    return bestShot(context, ready, LONG_SHOT_QUALITY) ?? orderWhileGrappled(context) ?? reloadOrder(context);
  return (
    lanternOrder(context) ??
    recoveryOrder(context) ??
    grappleOrder(context) ??
    hardOverOrder(context, ready) ??
    specialShotOrder(context, false) ??
    moveOrFireOrder(context, holdsFire(context, ready) ? [] : ready) ??
    specialShotOrder(context, true) ??
    reloadOrder(context) ??
    anchorAgainstCurrentOrder(context)
  );
}
