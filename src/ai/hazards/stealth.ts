import { hasCondition, isBeaten } from "../../battle/unit.ts";
import { isInPoolOf, limitsSight, shines } from "../../battle/weather.ts";
import { footprint } from "../../grid/hull.ts";
import type { UnitOrder } from "../../rules/orders.ts";
import { isNight } from "../../rules/weather/lanterns.ts";
import { makesOut, seesUnlit } from "../../rules/weather/sighting.ts";
import { type GunGroup, workingGuns } from "../assessment/weapon-estimates.ts";
import { type AiContext, feetTo, isAttacking, orderIfLegal } from "../context.ts";
import { lastSighting, SEARCHES_FROM_ROUND } from "./night.ts";

function isHunting({ unit, stance, raceGoal }: AiContext): boolean {
  return !raceGoal && !hasCondition(unit, "fleeing") && isAttacking(stance);
}

function wantsLantern(context: AiContext): boolean {
  const { battle, unit, foes, raceGoal } = context;
  if (raceGoal || hasCondition(unit, "fleeing")) return false;
  if (foes.length > 0)
    return (
      workingGuns(context, unit).length > 0 &&
      foes.some((foe) => !shines(foe) && !seesUnlit(context, unit, foe) && isInPoolOf(battle, unit, footprint(foe)))
    );
  return !!unit.lantern || (isHunting(context) && battle.round >= SEARCHES_FROM_ROUND && !lastSighting(context, unit));
}

/** With an enemy in sight a captain shows a light only to shoot by. One that is running away never does. */
export function lanternOrder(context: AiContext): UnitOrder | null {
  const { battle, unit } = context;
  if (!isNight(battle.settings) || isBeaten(unit)) return null;
  return wantsLantern(context) !== !!unit.lantern ? orderIfLegal(context, "lantern") : null;
}

/** A hunter that no enemy has seen does not give itself away for a shot at long range. */
export function holdsFire(context: AiContext, guns: readonly GunGroup[]): boolean {
  const { battle, unit, foes } = context;
  if (!limitsSight(battle.settings) || !isHunting(context) || (unit.revealedUntil ?? -1) >= battle.round) return false;
  const feet = Math.max(0, ...guns.map(({ weapon }) => weapon.range.normal));
  return foes.every(
    (foe) => feetTo(context, foe) > feet && !hasCondition(foe, "fleeing") && !makesOut(context, foe, unit),
  );
}
