import { type Ability, hasCondition } from "../../battle/unit.ts";
import { certainFailure, d20Check, followedBy, modifierIn } from "../../rules/combat/d20.ts";
import { helmsmanBonus } from "../../rules/crew/captaincy.ts";
import type { CheckRoll, Scene } from "../../rules/rulebook.ts";
import type { SaveRequest } from "../../rules/types/rolls.ts";
import { capitalised } from "../../rules/words.ts";
import { isCrippled } from "./damage.ts";
import type { Vehicle } from "./schema.ts";
import { fullSpeed, isManned } from "./speed.ts";

export function hasDriver(vehicle: Vehicle): boolean {
  return isManned(vehicle) && !hasCondition(vehicle, "broken");
}

export function isUnderWay({ speed, state }: Vehicle): boolean {
  return speed > 0 || state.drift !== null;
}

/** A dodge lapses if the vehicle is stopped. */
export function isDodging(vehicle: Vehicle): boolean {
  return vehicle.state.helm === "dodge" && isUnderWay(vehicle);
}

/** What others must save against when it runs over them or shoves them. */
export function forceDc(vehicle: Vehicle): number {
  return 10 + modifierOf(vehicle, "strength") + (isManned(vehicle) ? vehicle.state.proficiency : 0);
}

export function modifierOf({ design }: Vehicle, ability: Ability): number {
  return modifierIn(design.scores, ability);
}

export function controlCheck(scene: Scene, vehicle: Vehicle, dc: number): CheckRoll {
  if (!hasDriver(vehicle)) return certainFailure(`Nobody can control ${vehicle.name}.`);
  const { driverBonus, proficiency, exhaustion, propulsion } = vehicle.state;
  const disadvantages = [
    ...(isCrippled(vehicle, scene.battle.settings) ? ["crippled"] : []),
    ...(exhaustion > 0 && propulsion === "oars" ? ["tired rowers"] : []),
  ];
  const bonus = (helmsmanBonus(scene, vehicle) ?? driverBonus) + proficiency;
  return d20Check({ name: `${vehicle.name}'s driver`, bonus, dc, advantages: [], disadvantages });
}

export function savingThrow(
  scene: Scene,
  vehicle: Vehicle,
  { ability, dc, disadvantages = [], evading }: SaveRequest,
): CheckRoll {
  if (evading && !isUnderWay(vehicle) && fullSpeed(scene.battle, vehicle).feet === 0)
    return certainFailure(`${vehicle.name} cannot move, and fails its save.`);
  const save = (steered: boolean): CheckRoll =>
    d20Check({
      name: `${vehicle.name}'s ${capitalised(ability)} save`,
      bonus: modifierOf(vehicle, ability),
      dc,
      advantages: [
        ...(steered ? ["the driver's check"] : []),
        ...(ability === "dexterity" && isDodging(vehicle) ? ["dodging"] : []),
      ],
      disadvantages,
    });
  const { driverCheck } = scene.battle.settings;
  return driverCheck > 0 && hasDriver(vehicle)
    ? followedBy(controlCheck(scene, vehicle, driverCheck), save)
    : save(false);
}
