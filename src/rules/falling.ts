import { sieve } from "../battle/groups.ts";
import { conditionsWith, isGone, type Unit } from "../battle/unit.ts";
import { type Dice, dice } from "../dice/notation.ts";
import { poseOf } from "../grid/hull.ts";
import { putDown } from "./berths.ts";
import { rollDamage } from "./damage-rolls.ts";
import { harm } from "./damage.ts";
import type { Play } from "./play.ts";
import { bookOf, type Scene } from "./rulebook.ts";

const FEET_A_DIE = 10;
const MOST_DICE = 20;

export function fallDice(feet: number): Dice {
  return dice(Math.min(MOST_DICE, Math.floor(feet / FEET_A_DIE)), 6);
}

/** Deals the damage of a fall to a unit that has already landed. A creature that is hurt lands prone. */
export function hurtByFall(play: Play, unit: Unit, feet: number): void {
  if (isGone(play.latest(unit))) return;
  play.report(() => {
    const note = { tone: "collision", id: unit.id } as const;
    if (feet < FEET_A_DIE) return { ...note, text: `${unit.name} drops ${feet} ft, unhurt.` };
    const roll = rollDamage(play, fallDice(feet), `${unit.name}'s fall`);
    if (bookOf(play, unit).creature)
      play.change(unit, { conditions: conditionsWith(play.latest(unit), { prone: true }) });
    const { amount, working } = harm(play, unit, { amount: roll.total, type: "bludgeoning", own: true });
    return {
      ...note,
      text: `${unit.name} falls ${feet} ft: ${amount || "no"} damage.`,
      working: [`${roll.working}${working}`],
      ruling: `A fall is 1d6 for each ${FEET_A_DIE} ft, at most ${MOST_DICE}d6, and is over at once.`,
    };
  });
}

const fallersIn = sieve((scene: Scene, unit) => unit.altitude !== 0 && !unit.aboard && !!bookOf(scene, unit).creature);

/** Drops every creature that is in the air with no deck under its feet, to the next deck down or to the surface. */
export function tendFalls(play: Play): void {
  for (const unit of fallersIn(play)) {
    const landed = putDown(play, { ...unit, altitude: 0 }, unit.altitude);
    const { aboard, altitude, length, beam } = landed;
    play.change(unit, { ...poseOf(landed), aboard, altitude, length, beam });
    hurtByFall(play, unit, unit.altitude - altitude);
  }
}
