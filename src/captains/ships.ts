import { has, isBeaten } from "../battle/unit.ts";
import { footprint } from "../grid/hull.ts";
import { otherIn } from "../rules/grapple.ts";
import type { UnitOrder } from "../rules/orders.ts";
import { turnRulesOf } from "../rules/rulebook.ts";
import { meleeOf } from "../rules/targets.ts";
import { grapple, sendGangs, struggle, wouldBoard } from "./boarders.ts";
import { bearing, type Gun, gunsOf, LONG_SHOT, readyGuns } from "./guns.ts";
import { serveBestGun, work } from "./loading.ts";
import { type Helm, helmFor, type Move, orderFor } from "./moves.ts";
import { bestMove } from "./pilot.ts";
import { type Purpose, purposeOf } from "./purpose.ts";
import { repair, trim } from "./seamanship.ts";
import { RISK, riskOfWaiting } from "./seaway.ts";
import { bestShot, targetsOf } from "./shots.ts";
import { feetTo, ifLegal, isAttacking, planOf, supposing, type Watch } from "./watch.ts";

/** The best that any of these guns bears on an enemy from the end of a move. */
function bearingAfter(watch: Watch, guns: readonly Gun[], { end, facing }: Move): number {
  let best = 0;
  for (const foe of targetsOf(watch))
    for (const gun of guns) best = Math.max(best, bearing(gun, end, facing, footprint(foe), feetTo(watch, foe, end)));
  return best;
}

/** A ship that is under fire and has none to return loses nothing by dodging. */
function dodging(watch: Watch, order: UnitOrder, move: Move, ready: readonly Gun[]): UnitOrder | null {
  const isUnderFire = watch.foes.some((foe) =>
    gunsOf(watch, foe).some(({ weapon }) => feetTo(watch, foe, move.end) <= weapon.range.long),
  );
  if (order.do !== "steer" || watch.battle.acted || !isUnderFire || bearingAfter(watch, ready, move) > 0) return null;
  return ifLegal(watch, "dodge", { turn: order.turn, after: order.after });
}

/** The move, or what must come before it. */
function manoeuvre(watch: Watch, helm: Helm, purpose: Purpose, ready: readonly Gun[]): UnitOrder | null {
  const choice = bestMove(watch, helm, purpose, ready);
  const order = choice && orderFor(choice.move);
  const anchor = choice && choice.risk >= RISK.bump && ifLegal(watch, "anchor");
  if (anchor || !order) return anchor || null;
  // A gun that the move would take off its target has nothing to wait for.
  const losing = helm.momentum ? ready.filter((gun) => bearingAfter(watch, [gun], choice.move) === 0) : [];
  return bestShot(watch, losing, LONG_SHOT) ?? dodging(watch, order, choice.move, ready) ?? order;
}

/** It weighs anchor only for a safe move, or it would have to drop it again. */
function getUnderWay(watch: Watch, ready: readonly Gun[]): UnitOrder | null {
  const order = { do: "weigh", unit: watch.unit.id } as const;
  const weighed = supposing(watch, order);
  if (!weighed) return null;
  const trimmed = trim(weighed);
  const free = (trimmed && supposing(weighed, trimmed)) ?? weighed;
  const purpose = purposeOf(free);
  if (purpose.idle) return null;
  const helm = helmFor(free, purpose.hurried ?? false);
  const choice = helm && bestMove(free, helm, purpose, ready);
  const goes = choice && choice.risk < RISK.bump && (choice.move.feet > 0 || choice.move.turn);
  return goes && mayMove(free, helm, purpose) ? order : null;
}

/** One with no momentum holds its course by one move a turn. */
function mayMove({ battle }: Watch, helm: Helm, { pace }: Purpose): boolean {
  return helm.momentum || (helm.steady > 0 && (pace === undefined || !battle.acted));
}

/** Whether the move that it cannot help making is behind it. Asking is far quicker than laying out its helm. */
function hasRunOn(watch: Watch): boolean {
  const { unit } = watch;
  const turns = turnRulesOf(watch, unit);
  return !turns.forcedOrder(watch, unit) && turns.forcedOrder(watch, turns.refreshed(unit)) !== null;
}

function sailAndFight(watch: Watch, ready: readonly Gun[]): UnitOrder | null {
  const { battle, unit, stance, race, foes } = watch;
  const anyShot = (): UnitOrder | null => serveBestGun(watch, ready, LONG_SHOT) ?? bestShot(watch, ready, LONG_SHOT);
  if (hasRunOn(watch)) return anyShot();
  const hurried = !!race || has(unit, "fleeing");
  const fair = serveBestGun(watch, ready, 1) ?? bestShot(watch, ready, 1);
  const isFighting = !hurried && isAttacking(stance);
  // A ship that is under way pays nothing for a shot, but any other may need the action to come alongside.
  if (fair && isFighting && (unit.speed > 0 || !(foes[0] && wouldBoard(watch, foes[0])))) return fair;
  const helm = helmFor(watch, hurried);
  if (!helm) return getUnderWay(watch, ready) ?? anyShot();
  if (helm.momentum)
    return (
      fair ??
      (helm.steady === 0 ? getUnderWay(watch, ready) : null) ??
      trim(watch) ??
      manoeuvre(watch, helm, purposeOf(watch), ready)
    );

  // Its moves and shots may share its actions, so it closes by one move a turn unless it has some to spare.
  const purpose = purposeOf(watch);
  return (
    trim(watch) ??
    (purpose.urgent ? null : (fair ?? (battle.acted ? anyShot() : null))) ??
    (mayMove(watch, helm, purpose) ? manoeuvre(watch, helm, purpose, ready) : null) ??
    anyShot()
  );
}

function anchorIfSetAshore(watch: Watch): UnitOrder | null {
  if (watch.battle.chart.currents.length === 0 || riskOfWaiting(watch) < RISK.bump) return null;
  const order = { do: "anchor", unit: watch.unit.id } as const;
  return planOf(watch, order) && order;
}

/** The next order of anything that is steered, or `null` once its turn is done. */
export function shipsOrder(watch: Watch): UnitOrder | null {
  const { battle, unit } = watch;
  const melee = meleeOf(battle, unit.id);
  const boarded = melee && otherIn(battle, melee, unit);
  if (boarded) return sendGangs(watch, boarded);
  const ready = isBeaten(unit) ? [] : readyGuns(watch, unit);
  if (has(unit, "grappled")) return bestShot(watch, ready, LONG_SHOT) ?? struggle(watch) ?? work(watch);
  return repair(watch) ?? grapple(watch) ?? sailAndFight(watch, ready) ?? work(watch) ?? anchorIfSetAshore(watch);
}
