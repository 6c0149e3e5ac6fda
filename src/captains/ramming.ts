import type { Unit } from "../battle/unit.ts";
import { toll } from "../rules/damage.ts";
import { turnRulesOf } from "../rules/rulebook.ts";
import { armsOf, broadsideOf, HITS, meanOf } from "./guns.ts";
import { handsOf } from "./prospects.ts";
import { feetTo, type Watch } from "./watch.ts";

const THINKABLE_FEET = 300;
const LEAST_BROADSIDE = 10;
/** Its own damage counts for more, since it also loses its way. */
const CAUTION = 1.2;
/** The rounds of fire that it would give not to lie stopped beside a larger crew. */
const EXPOSURE = 0.5;

/** What it gains by ramming an enemy, in rounds of its own fire. */
export function ramWorth(watch: Watch, foe: Unit): number {
  const { unit } = watch;
  if (unit.contacts.includes(foe.id) || unit.altitude !== foe.altitude || feetTo(watch, foe) > THINKABLE_FEET) return 0;
  const turns = turnRulesOf(watch, unit);
  if (turns.meets(watch, unit, foe) === "passes") return 0;
  const { shares, dice } = turns.collide(watch, unit, { other: foe, at: foe, bowFirst: true, broken: 0 });
  let gain = 0;
  for (const share of shares) {
    const amount = Math.round(meanOf(share.dice ?? dice) * (share.halved ? 0.5 : 1));
    const blow = { amount, type: "bludgeoning", own: share.own, crash: true } as const;
    const damage = toll(watch, share.unit, blow) * (1 - (share.save?.chance ?? 0) / 2);
    if (share.unit.id === foe.id) gain += damage;
    else gain -= (CAUTION * damage * (foe.hp ?? 1)) / Math.max(1, unit.hp ?? 1);
  }
  const exposure = handsOf(watch, foe) > handsOf(watch, unit) ? EXPOSURE : 0;
  return gain / Math.max(LEAST_BROADSIDE, HITS * broadsideOf(armsOf(watch, unit))) - exposure;
}
