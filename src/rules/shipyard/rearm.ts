import type { Unit } from "../../battle/unit.ts";
import { withExtraWeapons } from "../armament/weapon-spec.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import { bookOf } from "../rulebook.ts";
import type { ExtraWeapon } from "../types/extra-weapon.ts";
import { damageAfterRearming, initialLoading } from "../units/traits.ts";
import { shipyardRulesOf, type ShipyardScene } from "./refit.ts";

/** The vehicle with these in place of its extra weapons. Those that stay keep their damage. */
export function rearmed(shipyardScene: ShipyardScene, unit: Unit, weapons: readonly ExtraWeapon[]): Unit | Refusal {
  const armed = withExtraWeapons(unit.design, weapons);
  if (isRefusal(armed)) return armed;
  const design = shipyardRulesOf(shipyardScene, unit)?.repriced?.(armed) ?? armed;
  const after = { ...unit, design, loading: initialLoading(bookOf(shipyardScene, unit), design) };
  return { ...after, partDamage: damageAfterRearming(shipyardScene, unit, after) };
}
