import { type Ability, has } from "../../battle/unit.ts";
import { helmsmanBonus } from "../../rules/company.ts";
import { certainFailure, followedBy, modifierIn, testAgainst } from "../../rules/d20.ts";
import type { SaveDemand, Scene, Trial } from "../../rules/rulebook.ts";
import { capitalised } from "../../rules/words.ts";
import { isCrippled } from "./hull.ts";
import { fullSpeed, isManned } from "./speed.ts";
import type { Vehicle } from "./vehicle.ts";

export function hasDriver(vehicle: Vehicle): boolean {
  return isManned(vehicle) && !has(vehicle, "broken");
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

export function handles(scene: Scene, vehicle: Vehicle, dc: number): Trial {
  if (!hasDriver(vehicle)) return certainFailure(`Nobody can control ${vehicle.name}.`);
  const { driverBonus, proficiency, exhaustion, propulsion } = vehicle.state;
  const hindrances = [
    ...(isCrippled(vehicle, scene.battle.settings) ? ["crippled"] : []),
    ...(exhaustion > 0 && propulsion === "oars" ? ["tired rowers"] : []),
  ];
  const bonus = (helmsmanBonus(scene, vehicle) ?? driverBonus) + proficiency;
  return testAgainst({ name: `${vehicle.name}'s driver`, bonus, dc, aids: [], hindrances });
}

export function saves(scene: Scene, vehicle: Vehicle, { ability, dc, hindrances = [], evading }: SaveDemand): Trial {
  if (evading && !isUnderWay(vehicle) && fullSpeed(scene.battle, vehicle).feet === 0)
    return certainFailure(`${vehicle.name} cannot move, and fails its save.`);
  const save = (steered: boolean): Trial =>
    testAgainst({
      name: `${vehicle.name}'s ${capitalised(ability)} save`,
      bonus: modifierOf(vehicle, ability),
      dc,
      aids: [
        ...(steered ? ["the driver's check"] : []),
        ...(ability === "dexterity" && isDodging(vehicle) ? ["dodging"] : []),
      ],
      hindrances,
    });
  const { driverCheck } = scene.battle.settings;
  return driverCheck > 0 && hasDriver(vehicle) ? followedBy(handles(scene, vehicle, driverCheck), save) : save(false);
}
