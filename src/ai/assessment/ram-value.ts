import type { Unit } from "../../battle/unit.ts";
import { damageTaken } from "../../rules/combat/damage.ts";
import { turnRulesOf } from "../../rules/rulebook.ts";
import { type AiContext, feetTo } from "../context.ts";
import { boardingHeadcount } from "./fight-estimates.ts";
import { broadsideDamage, effectiveGuns, meanRoll, TYPICAL_HIT_RATE } from "./weapon-estimates.ts";

const THINKABLE_FEET = 300;
const LEAST_BROADSIDE = 10;
/** Its own damage counts for more, since it also loses its way. */
const CAUTION = 1.2;
/** The rounds of fire that it would give not to lie stopped beside a larger crew. */
const EXPOSURE = 0.5;

/** What it gains by ramming an enemy, in rounds of its own fire. */
export function ramValue(context: AiContext, foe: Unit): number {
  const { unit } = context;
  if (unit.contacts.includes(foe.id) || unit.altitude !== foe.altitude || feetTo(context, foe) > THINKABLE_FEET)
    return 0;
  const turns = turnRulesOf(context, unit);
  if (turns.contactWith(context, unit, foe) === "passes") return 0;
  const { shares, dice } = turns.collide(context, unit, { other: foe, at: foe, bowFirst: true, broken: 0 });
  let gain = 0;
  for (const share of shares) {
    const amount = Math.round(meanRoll(share.dice ?? dice) * (share.halved ? 0.5 : 1));
    const blow = { amount, type: "bludgeoning", own: share.own, crash: true } as const;
    const damage = damageTaken(context, share.unit, blow) * (1 - (share.save?.chance ?? 0) / 2);
    if (share.unit.id === foe.id) gain += damage;
    else gain -= (CAUTION * damage * (foe.hp ?? 1)) / Math.max(1, unit.hp ?? 1);
  }
  const exposure = boardingHeadcount(context, foe) > boardingHeadcount(context, unit) ? EXPOSURE : 0;
  return gain / Math.max(LEAST_BROADSIDE, TYPICAL_HIT_RATE * broadsideDamage(effectiveGuns(context, unit))) - exposure;
}
