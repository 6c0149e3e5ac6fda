import { isEpicScale } from "../../battle/chart-scale.ts";
import { carrierOf, ridersOf } from "../../battle/spatial-queries.ts";
import { isAbleToFight, sizesAbove, type Unit } from "../../battle/unit.ts";
import { bookOf, type CheckRoll, isAnimal, type Scene } from "../../rules/rulebook.ts";
import type { SaveRequest } from "../../rules/types/rolls.ts";
import type { TraitOf } from "../../rules/types/trait.ts";
import { hasDriver } from "./driver.ts";
import type { Vehicle } from "./schema.ts";

// The Mounted Combatant feat, with a chariot for the mount.

export const MOUNTED_COMBATANT_TRAITS: readonly TraitOf<Vehicle>[] = [
  { key: "mountedCombatant", label: "Mounted Combatant", kind: "flag" },
  { key: "shielding", label: "Driver takes its attacks", kind: "flag" },
];

export function hasMountedCombatant(vehicle: Vehicle): boolean {
  return vehicle.state.mountedCombatant && hasDriver(vehicle);
}

/** The character who drives it with the feat. */
function charioteer({ battle }: Scene, vehicle: Vehicle): Unit | undefined {
  return hasMountedCombatant(vehicle) && vehicle.serving > 0
    ? ridersOf(battle, vehicle).find((rider) => rider.aboard?.role === "crew" && isAbleToFight(rider))
    : undefined;
}

export function redirectAttack(scene: Scene, vehicle: Vehicle): Unit | undefined {
  return vehicle.state.shielding && !isEpicScale(scene.battle.chart) ? charioteer(scene, vehicle) : undefined;
}

export function riderAdvantages(scene: Scene, vehicle: Vehicle, rider: Unit, target: Unit): string[] {
  if (charioteer(scene, vehicle)?.id !== rider.id || sizesAbove(vehicle.size, target.size) <= 0) return [];
  const isAlive = bookOf(scene, target).creature !== null || isAnimal(scene, target);
  return isAlive && !carrierOf(scene.battle, target) ? ["Mounted Combatant"] : [];
}

export function withMountedCombatant(vehicle: Vehicle, { ability }: SaveRequest, save: CheckRoll): CheckRoll {
  return ability === "dexterity" && hasMountedCombatant(vehicle) ? { ...save, evasion: true } : save;
}
