import { isEpic } from "../../battle/chart.ts";
import { isAble, sizesAbove, type Unit } from "../../battle/unit.ts";
import { carrierOf, ridersOf } from "../../battle/whereabouts.ts";
import { bookOf, isAnimal, type SaveDemand, type Scene, type Trial } from "../../rules/rulebook.ts";
import type { Trait } from "../../rules/traits.ts";
import { hasDriver } from "./driver.ts";
import type { Vehicle } from "./vehicle.ts";

// The Mounted Combatant feat, with a chariot for the mount.

export const FEAT_TRAITS: readonly Trait[] = [
  { key: "mountedCombatant", label: "Mounted Combatant", kind: "flag" },
  { key: "shielding", label: "Driver takes its attacks", kind: "flag" },
];

export function hasFeat(vehicle: Vehicle): boolean {
  return vehicle.state.mountedCombatant && hasDriver(vehicle);
}

/** The character who drives it with the feat. */
function charioteer({ battle }: Scene, vehicle: Vehicle): Unit | undefined {
  return hasFeat(vehicle) && vehicle.serving > 0
    ? ridersOf(battle, vehicle).find((rider) => rider.aboard?.role === "crew" && isAble(rider))
    : undefined;
}

export function shield(scene: Scene, vehicle: Vehicle): Unit | undefined {
  return vehicle.state.shielding && !isEpic(scene.battle.chart) ? charioteer(scene, vehicle) : undefined;
}

export function aids(scene: Scene, vehicle: Vehicle, rider: Unit, target: Unit): string[] {
  if (charioteer(scene, vehicle)?.id !== rider.id || sizesAbove(vehicle.size, target.size) <= 0) return [];
  const isAlive = bookOf(scene, target).creature !== null || isAnimal(scene, target);
  return isAlive && !carrierOf(scene.battle, target) ? ["Mounted Combatant"] : [];
}

export function withFeat(vehicle: Vehicle, { ability }: SaveDemand, save: Trial): Trial {
  return ability === "dexterity" && hasFeat(vehicle) ? { ...save, evasion: true } : save;
}
