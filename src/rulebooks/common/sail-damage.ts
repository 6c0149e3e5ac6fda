import type { Battle } from "../../battle/battle.ts";
import type { Unit } from "../../battle/unit.ts";
import { hasRigParts, sailsHp } from "../../rules/units/parts.ts";
import { halfSpeed } from "./half-speed.ts";

/** What is left of a speed under sail, for a ship whose own book gives her sails no hit points. */
export function afterSailDamage({ settings }: Battle, ship: Unit, feet: number): number {
  const lost = hasRigParts(settings) ? (ship.partDamage.sails ?? 0) / sailsHp(ship) : 0;
  return lost >= 1 ? 0 : lost >= 0.5 ? halfSpeed(feet) : feet;
}
