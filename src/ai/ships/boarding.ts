import { type Boarding, BOARDING_CHECKS, type BoardingCheck, isSeen } from "../../battle/battle.ts";
import { isEpicScale } from "../../battle/chart-scale.ts";
import { ridersOf } from "../../battle/spatial-queries.ts";
import { areEnemies, hasCondition, type Unit } from "../../battle/unit.ts";
import { grapplePartner, grapplesOf } from "../../rules/boarding/find-grapples.ts";
import { areAlongside } from "../../rules/boarding/grapple.ts";
import { boardingCheckBonus, boardingParties } from "../../rules/boarding/quick-boarding.ts";
import type { Order, UnitOrder } from "../../rules/orders.ts";
import type { Scene } from "../../rules/rulebook.ts";
import {
  boardingHeadcount,
  boardingWinChance,
  canBoard,
  gunfightWinChance,
  hullShareLeft,
  hullShareLostPerRound,
  isBadlyDamaged,
  visibleFighters,
} from "../assessment/fight-estimates.ts";
import { candidateTargets } from "../assessment/targeting.ts";
import { mainGun, workingGuns } from "../assessment/weapon-estimates.ts";
import { type AiContext, feetTo, isAttacking, orderIfLegal } from "../context.ts";
import { RISK, riskOfEndingTurn } from "../navigation/collision-risk.ts";

/** Getting alongside costs some rounds of fire, so boarding must beat the chance in a gunfight by this much. */
const MIN_BOARDING_ADVANTAGE = 0.3;
/** Weapons that take a smaller share of an enemy's hit points in a round will not settle the fight. */
export const NEGLIGIBLE_FIRE = 1 / 100;
/** A ship boards more readily once a slow gunfight, with so few weapons, has left it this share of its hull. */
const SLOW_GUNFIGHT = { hull: 0.5, rate: 1 / 15, weapons: 2 };
/** A ship that can still shoot boards only with at least this share of its enemy's hands. */
const MIN_HEADCOUNT_RATIO = 0.8;
/** A party of no more than this, with no weapon mounted, fights from its own deck. */
const SMALL_PARTY = 7;
/** A captain keeps clear of a ship with so many fires, since they leap across a grapple. */
const BLAZE = 3;
const MAX_BOARDING_FEET = 120;
/** A badly damaged ship would be sunk before it closed a wider gap. */
export const DESPERATE_BOARDING_FEET = 20;

/** Whether a captain would board an enemy, once the two were at one height. */
export function wantsToBoard(context: AiContext, foe: Unit): boolean {
  const { unit, stance, raceGoal } = context;
  if (raceGoal || hasCondition(unit, "fleeing") || !canBoard(context, unit, foe)) return false;
  if (unit.fireShip) return (context.priorityTarget ?? foe) === foe;
  if (context.battle.settings.disasters && (foe.fires?.length ?? 0) >= BLAZE) return false;
  if (!isAttacking(stance)) return stance?.kind === "board" && (context.priorityTarget ?? foe) === foe;
  return prefersBoarding(context, foe) && boardingWinChance(context, unit, foe) > 0;
}

/** Whether boarding would serve better than shooting. It is asked on every turn, so the cheap tests come first. */
function prefersBoarding(context: AiContext, foe: Unit): boolean {
  const { unit } = context;
  const guns = workingGuns(context, unit);
  if (guns.length === 0)
    return boardingHeadcount(context, unit) > SMALL_PARTY || visibleFighters(context, unit).length === 0;
  // An enemy that wins by surviving does not count as surviving while it is grappled.
  const isHoldingOut = context.goals.some(({ survive, unit: named }) => survive && named === foe.id);
  const rate = hullShareLostPerRound(context, unit, foe);
  if (isHoldingOut || rate < NEGLIGIBLE_FIRE) return true;
  const feet = feetTo(context, foe);
  // Among several enemies it would be under all their fire on the way in.
  if (feet > (context.foes.length > 1 || isBadlyDamaged(context, unit) ? DESPERATE_BOARDING_FEET : MAX_BOARDING_FEET))
    return false;
  if (boardingHeadcount(context, unit) < MIN_HEADCOUNT_RATIO * boardingHeadcount(context, foe)) return false;
  const isSlow = rate < SLOW_GUNFIGHT.rate && (mainGun(guns)?.count ?? 0) <= SLOW_GUNFIGHT.weapons;
  const isDraggingOn = isSlow && feet <= DESPERATE_BOARDING_FEET && hullShareLeft(context, unit) < SLOW_GUNFIGHT.hull;
  const advantageNeeded = isDraggingOn ? 0 : MIN_BOARDING_ADVANTAGE;
  return boardingWinChance(context, unit, foe) > gunfightWinChance(context, unit, foe) + advantageNeeded;
}

export function wantsToBoardNow(context: AiContext, foe: Unit): boolean {
  return context.unit.altitude === foe.altitude && wantsToBoard(context, foe);
}

/** Whether an enemy has nothing to fight with but its boarders. */
export function fearsBoarding(context: AiContext, foe: Unit): boolean {
  return workingGuns(context, foe).length === 0 && boardingWinChance(context, foe, context.unit) > 0;
}

export function grappleOrder(context: AiContext): UnitOrder | null {
  const foe = candidateTargets(context).find(
    (each) => areAlongside(context.unit, each) && wantsToBoardNow(context, each),
  );
  // A failed grapple uses up the action, so the ship would then coast on with no helm order.
  return foe && riskOfEndingTurn(context) < RISK.friend ? orderIfLegal(context, "grapple", { at: foe.id }) : null;
}

/** For a ship that is grappled: to board, or to get free. */
export function orderWhileGrappled(context: AiContext): UnitOrder | null {
  const { battle, unit } = context;
  for (const grapple of grapplesOf(battle, unit)) {
    const other = grapplePartner(battle, grapple, unit);
    if (!other || !isSeen(battle, other)) continue;
    const at = other.id;
    // A fight on deck at epic scale would change the scale for everyone, which is for the GM to choose.
    const fightsHandToHand =
      !isEpicScale(battle.chart) && [unit, other].some((ship) => visibleFighters(context, ship).length > 0);
    const order =
      areEnemies(unit, other) && wantsToBoardNow(context, other)
        ? orderIfLegal(
            context,
            fightsHandToHand ? "storm" : "board",
            fightsHandToHand ? { at, hirelings: "minions" } : { at },
          )
        : orderIfLegal(context, grapple.by === unit.id ? "release" : "break-free", { at });
    if (order) return order;
  }
  return null;
}

/** The attack of a ship's hirelings in a fight on deck: on the other crew, and then on the weakest of its champions. */
export function hirelingAttackOrder(context: AiContext, other: Unit): UnitOrder | null {
  const { battle, unit } = context;
  const people = [unit, other]
    .flatMap((deck) => ridersOf(battle, deck))
    .filter((each) => areEnemies(unit, each) && isSeen(battle, each) && !!each.hp)
    .sort((a, b) => (a.hp ?? 0) - (b.hp ?? 0));
  for (const { id } of [other, ...people]) {
    const order = orderIfLegal(context, "fire", { at: id });
    if (order) return order;
  }
  return null;
}

/** The next contest of a quick boarding, with each ship's best check, or the fate of the prize. */
export function quickBoardingOrder(scene: Scene, boarding: Boarding): Order {
  if (boarding.winner) return { do: "prize", fate: "taken", recruit: false };
  const checks: Record<string, BoardingCheck> = {};
  const champions: Record<string, string> = {};
  for (const { ship, used } of boardingParties(scene, boarding) ?? []) {
    const [best] = [undefined, ...visibleFighters(scene, ship)]
      .flatMap((champion) =>
        BOARDING_CHECKS.filter((check) => !used.includes(check)).map((check) => ({
          champion,
          check,
          bonus: boardingCheckBonus(scene, ship, champion, check),
        })),
      )
      .sort((a, b) => b.bonus - a.bonus);
    checks[ship.id] = best?.check ?? "other";
    if (best?.champion) champions[ship.id] = best.champion.id;
  }
  return { do: "contest", checks, champions };
}
