import { type Ability, isAble, type Unit } from "../../battle/unit.ts";
import { certainFailure } from "../../rules/d20.ts";
import { rollUnder } from "../../rules/roll-under.ts";
import { bookOf, type Scene, type Trial } from "../../rules/rulebook.ts";
import { driverOf } from "./drivers.ts";
import type { Ride } from "./ride.ts";
import { isSailing } from "./speed.ts";

export type Score = "strength" | "agility" | "wit";

export const SCORE_FOR: Readonly<Record<Ability, Score>> = {
  strength: "strength",
  constitution: "strength",
  dexterity: "agility",
  intelligence: "wit",
  wisdom: "wit",
  charisma: "wit",
};
const ABILITY_FOR = { strength: "strength", agility: "dexterity", wit: "wisdom" } as const;

/** "STR" */
export function shortName(score: Score): string {
  return score.slice(0, 3).toUpperCase();
}

export function saveAt(who: string, score: Score, value: number): Trial {
  return rollUnder(`${who}'s ${shortName(score)} save`, value);
}

export function characterSave(scene: Scene, character: Unit, score: Score): Trial {
  const value = bookOf(scene, character).creature?.score(character, ABILITY_FOR[score]);
  return value && isAble(character)
    ? saveAt(character.name, score, value)
    : certainFailure(`${character.name} is in no state to hold on.`);
}

export function drivingScore({ battle }: Scene, ride: Ride): Score {
  return isSailing(battle, ride) ? "wit" : "strength";
}

export function driverSave(scene: Scene, ride: Ride): Trial {
  const [driver, score] = [driverOf(scene.battle, ride), drivingScore(scene, ride)];
  if (driver) return characterSave(scene, driver, score);
  if (ride.crew === 0) return certainFailure(`Nobody is driving ${ride.name}.`);
  return saveAt(`${ride.name}'s driver`, score, score === "wit" ? ride.state.driverWit : ride.state.driverStrength);
}
