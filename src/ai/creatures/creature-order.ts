import { carrierOf } from "../../battle/spatial-queries.ts";
import { hasCondition, isAbleToFight } from "../../battle/unit.ts";
import { postedWeapon } from "../../rules/crew/posts.ts";
import type { UnitOrder } from "../../rules/orders.ts";
import { workingGuns } from "../assessment/weapon-estimates.ts";
import { type AiContext, isAttacking, orderIfLegal } from "../context.ts";
import { keepsQuiet } from "../hazards/stealth.ts";
import { officerOrder } from "../officers/officer-order.ts";
import { bestFromHere } from "./choose-attack.ts";
import { enemiesOf } from "./company.ts";
import { douseOrder, escapeOrder, extraActionOrder, teleportAboard } from "./tactics.ts";
import {
  climbAboard,
  manFreeWeapon,
  walkToDyingFriend,
  walkToFire,
  walkTowardEnemy,
  walkTowardObjective,
} from "./walking.ts";

/** Mans or reloads one of its ship's weapons, for a creature whose own attacks cannot reach the enemy. */
function shipWeaponOrder(context: AiContext): UnitOrder | null {
  const { battle, unit, foes } = context;
  const ship = carrierOf(battle, unit);
  if (!ship || ship.side !== unit.side || workingGuns(context, ship).length === 0 || foes.length === 0) return null;
  if (postedWeapon(context, unit)) return orderIfLegal(context, "work");
  return manFreeWeapon(context, ship);
}

/** The next order of a person or a monster, or `null` once its turn is done. */
export function nextCreatureOrder(context: AiContext): UnitOrder | null {
  const { unit, stance, raceGoal } = context;
  if (!isAbleToFight(unit)) return null;
  const stand = hasCondition(unit, "prone") && orderIfLegal(context, "stand");
  if (stand) return stand;
  const enemies = enemiesOf(context);
  const best = keepsQuiet(context) ? null : bestFromHere(context, enemies);
  const closeUse = best?.close && !best.atHull ? best.order : null;
  const isHunting = !raceGoal && !hasCondition(unit, "fleeing") && (isAttacking(stance) || stance?.kind === "board");
  if (!unit.aboard && !isHunting) return best?.order ?? walkTowardObjective(context);
  return (
    teleportAboard(context) ??
    climbAboard(context) ??
    walkToDyingFriend(context) ??
    closeUse ??
    escapeOrder(context) ??
    officerOrder(context, best) ??
    walkTowardEnemy(context, enemies, best) ??
    best?.order ??
    extraActionOrder(context, enemies) ??
    douseOrder(context) ??
    walkToFire(context) ??
    shipWeaponOrder(context)
  );
}
