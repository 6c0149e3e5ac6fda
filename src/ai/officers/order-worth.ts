import type { Effect } from "../../battle/effect.ts";
import { hasCondition, type Unit } from "../../battle/unit.ts";
import { limitsSight } from "../../battle/weather.ts";
import { meanRoll } from "../../dice/notation.ts";
import { moraleOf } from "../../rules/crew/offices.ts";
import { troublesOf } from "../../rules/disasters/remedies.ts";
import { healingIn } from "../../rules/effects/amounts.ts";
import { hasWeakSpots, isRaking } from "../../rules/officers/gunnery.ts";
import { handsTreated } from "../../rules/officers/injuries.ts";
import { crippledParts, hullLacking } from "../../rules/officers/jobs.ts";
import { moraleTest, wouldTest } from "../../rules/officers/morale.ts";
import type { JobName, OrderResult } from "../../rules/officers/order-types.ts";
import { type Duty, oddsOfOrder } from "../../rules/officers/plan-duty.ts";
import { broadsideDamage, workingGuns } from "../assessment/weapon-estimates.ts";
import { bearingDamage, type Situation } from "./situation.ts";

// What an order is worth, in hull points dealt or saved. It reads the order's data, so a new order needs nothing here.

/** The shares of a round's damage that these add. */
const GAIN = {
  point: 0.09,
  advantage: 0.4,
  rake: 0.25,
  weakSpot: 0.27,
  specialShot: 0.45,
  longRange: 0.7,
  secondTurn: 0.4,
  tenFeet: 0.1,
};
/** The rounds for which a lasting trouble would otherwise go on. */
const ROUNDS_LEFT = 4;
/** An officer provides for a volley of so many times the mean. */
const BAD_VOLLEY = 1.3;
/** What being shaken costs, beside being broken. */
const SHAKEN_SHARE = 0.35;
const FIRE_DAMAGE = 4;
const A_LIFE = 40;
/** With an enemy in sight, an order that might come in useful is better than none. */
const IDLE_WORTH = 0.2;

/** What losing a step of morale would cost. */
function moraleStep({ context, ours }: Situation, morale = moraleOf(context.battle, context.unit)): number {
  const step = ROUNDS_LEFT * Math.max(ours.closeDamage, 1);
  return morale === "steady" ? step * SHAKEN_SHARE : step;
}

function flagsWorth({ context, foe, ours }: Situation, { flags = [] }: Effect): number {
  if (!foe) return 0;
  const { battle, unit } = context;
  const guns = workingGuns(context, unit);
  const isAskew = (): boolean => 2 * bearingDamage(context, guns, foe, unit.facing) < broadsideDamage(guns);
  const gains = [
    flags.includes("rakes") && isRaking(battle, unit, foe) && GAIN.rake,
    flags.includes("finds weak spots") && hasWeakSpots(context, foe) && GAIN.weakSpot,
    flags.includes("no long range") && ours.range === "long" && GAIN.longRange,
    flags.includes("second turn") && ours.range === "normal" && isAskew() && GAIN.secondTurn,
  ];
  return ours.damage * gains.reduce<number>((sum, gain) => sum + Number(gain), 0);
}

function effectWorth(situation: Situation, effect: Effect): number {
  const { context, foe, ours, theirs } = situation;
  const { advantage = [], attackBonus = 0, acBonus = 0, soaks = 0, speedBonus = 0, saveBonus = 0, checkBonus } = effect;
  const isRunning = !!context.raceGoal || hasCondition(context.unit, "fleeing");
  const haste = isRunning ? ROUNDS_LEFT : Number(!!foe && ours.range !== "normal");
  const isTested = wouldTest(context, context.unit, BAD_VOLLEY * theirs.damage);
  return (
    flagsWorth(situation, effect) +
    ours.damage * (Number(advantage.includes("attacks")) * GAIN.advantage + Number(attackBonus) * GAIN.point) +
    theirs.damage * acBonus * GAIN.point +
    theirs.hits * soaks +
    (haste * Math.max(ours.closeDamage, theirs.closeDamage, 1) * speedBonus * GAIN.tenFeet) / 10 +
    (isTested ? (moraleStep(situation) * Number(saveBonus)) / 40 : 0) +
    (advantage.includes("checks") || checkBonus ? Math.max(ours.damage, theirs.damage) * GAIN.point : 0)
  );
}

type JobWorth = (situation: Situation, amount: number, target: Unit) => number;

const JOB_WORTH: Readonly<Record<JobName, JobWorth>> = {
  repair: ({ context }, amount) => Math.min(amount, hullLacking(context, context.unit)),
  "shore up": ({ context, theirs }, amount) => Math.min(Math.max(0, amount - context.unit.tempHp), theirs.damage),
  "jury-rig": ({ context, ours }, count) =>
    Math.min(count, crippledParts(context, context.unit).length) * Math.max(ours.closeDamage, 1) * GAIN.secondTurn,
  "put out fires": ({ context }, count) => Math.min(count, context.unit.fires?.length ?? 0) * FIRE_DAMAGE * ROUNDS_LEFT,
  "plug leak": ({ context: { unit } }) => (((unit.leaks ?? 0) + (unit.flooding ?? 0)) * (unit.hp ?? 0)) / ROUNDS_LEFT,
  "throw line": ({ context }, count) =>
    (Math.min(count, troublesOf(context, context.unit).swimmers) * A_LIFE) / ROUNDS_LEFT,
  // It is asked only for a shot that pays.
  "load shot": ({ ours }) => ours.closeDamage * GAIN.specialShot,
  "return wounded": ({ context, ours }, amount) => {
    const { unit } = context;
    const tenths = (10 * handsTreated(context, unit, amount)) / (unit.crew + (unit.wounded ?? 0));
    return tenths * GAIN.point * ROUNDS_LEFT * Math.max(ours.closeDamage, 1);
  },
  "steady dying": () => A_LIFE,
  // It cannot know who is out there.
  search: ({ context, foe }) => (foe ? Number(limitsSight(context.battle.settings)) : 1),
  rally(situation) {
    const morale = moraleOf(situation.context.battle, situation.context.unit);
    return morale === "broken" ? moraleStep(situation) : morale === "shaken" ? moraleStep(situation, "steady") : 0;
  },
  "summon to strike": ({ context }, penalty, target) =>
    (1 - moraleTest(context, target, penalty).chance) * (target.hp ?? 0),
  "hurt officer": () => 0,
};

function resultWorth(
  situation: Situation,
  { target }: Duty,
  { effect, price, job, amount = "0" }: OrderResult,
): number {
  const mean = healingIn(amount).reduce((sum, dice) => sum + meanRoll(dice), 0);
  return (
    (effect ? (situation.foe ? IDLE_WORTH : 0) + effectWorth(situation, effect) : 0) +
    (price ? effectWorth(situation, price) : 0) +
    (job ? JOB_WORTH[job](situation, mean, target) : 0)
  );
}

export function dutyWorth(situation: Situation, duty: Duty): number {
  const { success, great } = oddsOfOrder(duty.check);
  return (
    (success - great) * resultWorth(situation, duty, duty.order.success) +
    great * resultWorth(situation, duty, duty.order.great)
  );
}
