import type { Unit } from "../battle/unit.ts";
import { turnRulesOf } from "../rules/rulebook.ts";
import { armsOf, broadsideOf, meanOf } from "./guns.ts";
import { feetTo, type Watch } from "./watch.ts";

const THINKABLE_FEET = 300;
/** About how much of a broadside's dice strikes home. */
const HITS = 0.5;
const LEAST_BROADSIDE = 15;
/** Its own damage counts for more, since it also loses its way. */
const CAUTION = 2;

/** What it gains by ramming an enemy, in rounds of its own fire. */
export function ramWorth(watch: Watch, foe: Unit): number {
  const { unit } = watch;
  if (unit.contacts.includes(foe.id) || unit.altitude !== foe.altitude || feetTo(watch, foe) > THINKABLE_FEET) return 0;
  const turns = turnRulesOf(watch, unit);
  if (turns.meets(watch, unit, foe) === "passes") return 0;
  const { shares, dice } = turns.collide(watch, unit, { other: foe, at: foe, bowFirst: true, broken: 0 });
  let gain = 0;
  for (const share of shares) {
    const damage = meanOf(share.dice ?? dice) * (share.halved ? 0.5 : 1) * (1 - (share.save?.chance ?? 0) / 2);
    if (share.unit.id === foe.id) gain += damage;
    else gain -= (CAUTION * damage * (foe.hp ?? 1)) / Math.max(1, unit.hp ?? 1);
  }
  return gain / Math.max(LEAST_BROADSIDE, HITS * broadsideOf(armsOf(watch, unit)));
}
