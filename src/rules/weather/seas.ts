import { conditionsWith, isBeaten, type Unit } from "../../battle/unit.ts";
import { isAfloat } from "../disasters/afloat.ts";
import { exposedOnDeck, sweepCreature, sweepHirelings } from "../disasters/overboard.ts";
import { putOutFire } from "../disasters/remedies.ts";
import type { UnitOrder, UnitVerb } from "../orders.ts";
import { bookOf, type CheckRoll, type OrderPlan, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { percent } from "../words.ts";

/** The DC of the check that follows a bold manoeuvre. */
export const MANOEUVRE_DC = { calm: 0, rough: 10, heavy: 15 };
/** The DC of the check that every ship makes as a round of heavy seas ends. */
export const HEAVY_SEAS_DC = 8;
const BOLD_MANOEUVRES: readonly UnitVerb[] = ["dash", "dodge", "disengage", "sprint"];
const WAVE_SAVE_DC = 10;
/** A check or a save that is missed by this much costs someone overboard. */
const SWEPT_AWAY_BY = 5;

function withstandWave(tx: Transaction, ship: Unit, rider: Unit): void {
  const advantages = rider.aboard?.role === "crew" || rider.aboard?.post ? ["holding on at its station"] : [];
  const request = { ability: "strength", dc: WAVE_SAVE_DC, advantages } as const;
  const { passed, total = WAVE_SAVE_DC, working } = bookOf(tx, rider).savingThrow(tx, rider, request).roll(tx);
  const isSwept = !passed && total <= WAVE_SAVE_DC - SWEPT_AWAY_BY && sweepCreature(tx, ship, rider);
  if (!passed && !isSwept) tx.changeUnit(rider, { conditions: conditionsWith(rider, { prone: true }) });
  const fate = passed ? "holds on" : isSwept ? "is swept overboard" : "is knocked prone";
  tx.log({ tone: passed ? "helm" : "fate", id: rider.id, text: `${rider.name} ${fate}.`, working });
}

function rideWave(tx: Transaction, ship: Unit, check: CheckRoll, logsSuccess: boolean): void {
  const { id, name } = ship;
  const { passed, total = -Infinity, working } = check.roll(tx);
  if (passed) return logsSuccess ? tx.log({ tone: "helm", id, text: `${name} rides the waves.`, working }) : undefined;
  tx.log({ tone: "fate", id, text: `A wave sweeps ${name}'s deck.`, working });
  putOutFire(tx, ship);
  if (total <= (check.d20?.dc ?? 0) - SWEPT_AWAY_BY) sweepHirelings(tx, ship, 1);
  for (const rider of exposedOnDeck(tx, ship)) withstandWave(tx, ship, rider);
}

function controlCheck(scene: Scene, ship: Unit, dc: number): CheckRoll | undefined {
  return isAfloat(scene, ship) ? bookOf(scene, ship).ship?.controlCheck(scene, ship, dc) : undefined;
}

/** In rough water a bold manoeuvre is made as usual, and then risks a wave. */
export function withRoughWater(scene: Scene, unit: Unit, order: UnitOrder, plan: OrderPlan): OrderPlan {
  const dc = MANOEUVRE_DC[scene.battle.settings.seas ?? "calm"];
  const check = dc > 0 && BOLD_MANOEUVRES.includes(order.do) && controlCheck(scene, unit, dc);
  if (!check) return plan;
  const { followUp } = plan;
  const risk = `${percent(1 - check.chance)} that a wave sweeps the deck (DC ${dc}).`;
  return {
    ...plan,
    followUp: {
      ...followUp,
      forecast: followUp?.forecast ? `${followUp.forecast} ${risk}` : risk,
      perform(tx) {
        followUp?.perform(tx);
        if (isAfloat(tx, tx.latest(unit))) rideWave(tx, tx.latest(unit), check, true);
      },
    },
  };
}

/** Played as a round ends. A line for each ship that rides it out would bury the log. */
export function breakHeavySeas(tx: Transaction): void {
  if (tx.battle.settings.seas !== "heavy") return;
  for (const ship of tx.battle.units) {
    const check = !isBeaten(ship) && controlCheck(tx, ship, HEAVY_SEAS_DC);
    if (check) rideWave(tx, ship, check, false);
  }
}
