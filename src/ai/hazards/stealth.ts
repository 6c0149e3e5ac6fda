import { carrierOf, ridersOf } from "../../battle/spatial-queries.ts";
import { areEnemies, hasCondition, isBeaten, isDying } from "../../battle/unit.ts";
import { isInPoolOf, limitsSight, shines } from "../../battle/weather.ts";
import { footprint } from "../../grid/hull.ts";
import type { UnitOrder } from "../../rules/orders.ts";
import { isNight } from "../../rules/weather/lanterns.ts";
import { makesOut, seesUnlit } from "../../rules/weather/sighting.ts";
import { type GunGroup, workingGuns } from "../assessment/weapon-estimates.ts";
import { type AiContext, aiContextFor, feetTo, isAttacking, orderIfLegal } from "../context.ts";
import { wantsToBoard } from "../ships/boarding.ts";
import { lastSighting, SEARCHES_FROM_ROUND } from "./night.ts";

function isHunting({ unit, stance, raceGoal }: AiContext): boolean {
  return !raceGoal && !hasCondition(unit, "fleeing") && isAttacking(stance);
}

function wantsLantern(context: AiContext): boolean {
  const { battle, unit, foes, raceGoal, stance } = context;
  if (raceGoal || hasCondition(unit, "fleeing")) return false;
  if (stance?.kind === "hold" && unit.lantern) return true;
  if (foes.length > 0)
    return (
      workingGuns(context, unit).length > 0 &&
      foes.some((foe) => !shines(foe) && !seesUnlit(context, unit, foe) && isInPoolOf(battle, unit, footprint(foe)))
    );
  return !!unit.lantern || (isHunting(context) && battle.round >= SEARCHES_FROM_ROUND && !lastSighting(context, unit));
}

/**
 * With an enemy in sight a captain shows a light only to shoot by. One that is running away never does.
 * It is settled as the turn starts, so that the lanterns do not go on and off within it.
 */
export function lanternOrder(context: AiContext): UnitOrder | null {
  const { battle, unit } = context;
  if (!isNight(battle.settings) || isBeaten(unit) || battle.acted) return null;
  return wantsLantern(context) !== !!unit.lantern ? orderIfLegal(context, "lantern") : null;
}

function isUnseen(context: AiContext): boolean {
  const { battle, unit, foes } = context;
  if (!limitsSight(battle.settings) || (unit.revealedUntil ?? -1) >= battle.round) return false;
  return foes.every((foe) => !hasCondition(foe, "fleeing") && !makesOut(context, foe, unit));
}

/** A hunter that no enemy has seen does not give itself away for a shot at long range. A fire ship only steers. */
export function holdsFire(context: AiContext, guns: readonly GunGroup[]): boolean {
  if (context.unit.fireShip) return true;
  if (!isHunting(context) || !isUnseen(context)) return false;
  const feet = Math.max(0, ...guns.map(({ weapon }) => weapon.range.normal));
  return context.foes.every((foe) => feetTo(context, foe) > feet);
}

/** A creature does not give its ship away with a shot or a spell, while she steals up to board or to open fire. */
export function keepsQuiet(context: AiContext): boolean {
  const { battle, unit } = context;
  const carrier = limitsSight(battle.settings) && carrierOf(battle, unit);
  if (!carrier || carrier.side !== unit.side) return false;
  if (ridersOf(battle, carrier).some((rider) => isDying(rider) || areEnemies(unit, rider))) return false;
  const ship = aiContextFor(context, carrier, carrier.stance);
  const [foe] = ship.foes;
  if (!isUnseen(ship)) return false;
  return !foe || wantsToBoard(ship, foe) || (isHunting(ship) && workingGuns(ship, carrier).length > 0);
}
