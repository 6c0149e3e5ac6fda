import { type Ability, isAbleToFight, type Unit } from "../../battle/unit.ts";
import { certainFailure } from "../../rules/combat/d20.ts";
import { rollUnder } from "../../rules/combat/roll-under.ts";
import { bookOf, type CheckRoll, type Scene } from "../../rules/rulebook.ts";
import { driverOf } from "./driver.ts";
import type { Ride } from "./schema.ts";
import { isSailing } from "./speed.ts";

export type RideScore = "strength" | "agility" | "wit";

export const SCORE_FOR: Readonly<Record<Ability, RideScore>> = {
  strength: "strength",
  constitution: "strength",
  dexterity: "agility",
  intelligence: "wit",
  wisdom: "wit",
  charisma: "wit",
};
const ABILITY_FOR = { strength: "strength", agility: "dexterity", wit: "wisdom" } as const;

/** "STR" */
export function scoreAbbreviation(score: RideScore): string {
  return score.slice(0, 3).toUpperCase();
}

export function saveAgainstScore(who: string, score: RideScore, value: number): CheckRoll {
  return rollUnder(`${who}'s ${scoreAbbreviation(score)} save`, value);
}

export function characterSave(scene: Scene, character: Unit, score: RideScore): CheckRoll {
  const value = bookOf(scene, character).creature?.score(character, ABILITY_FOR[score]);
  return value && isAbleToFight(character)
    ? saveAgainstScore(character.name, score, value)
    : certainFailure(`${character.name} is in no state to hold on.`);
}

export function drivingScore({ battle }: Scene, ride: Ride): RideScore {
  return isSailing(battle, ride) ? "wit" : "strength";
}

export function driverSave(scene: Scene, ride: Ride): CheckRoll {
  const [driver, score] = [driverOf(scene.battle, ride), drivingScore(scene, ride)];
  if (driver) return characterSave(scene, driver, score);
  if (ride.crew === 0) return certainFailure(`Nobody is driving ${ride.name}.`);
  return saveAgainstScore(
    `${ride.name}'s driver`,
    score,
    score === "wit" ? ride.state.driverWit : ride.state.driverStrength,
  );
}
