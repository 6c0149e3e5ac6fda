import { conditionsWith, has, isGone } from "../../battle/unit.ts";
import { ridersOf } from "../../battle/whereabouts.ts";
import { CERTAIN_HIT } from "../../rules/d20.ts";
import type { Play } from "../../rules/play.ts";
import type { AttackTrial, Blow, Trial } from "../../rules/rulebook.ts";
import { isBoat, isDodging, isMount, type Ride } from "./ride.ts";
import { saveAt, type Score } from "./saves.ts";
import { jolt, setDown } from "./spills.ts";

/** A mount's AGI save shakes its riders, whether or not it is made. */
export function ownSave(ride: Ride, score: Score): Trial {
  const save = saveAt(ride.name, score, ride.design[score]);
  if (!isMount(ride) || score !== "agility") return save;
  return {
    chance: save.chance,
    roll(play) {
      const result = save.roll(play);
      jolt(play, ride);
      return result;
    },
  };
}

export function attacked(ride: Ride): AttackTrial {
  if (!isDodging(ride) || has(ride, "grappled")) return CERTAIN_HIT;
  const dodge = ownSave(ride, "agility");
  return {
    hit: 1 - dodge.chance,
    critical: 0,
    difficulties: ["target dodging"],
    roll(play) {
      const { passed, working } = dodge.roll(play);
      return { result: passed ? "miss" : "hit", working: working.join(" ") };
    },
  };
}

export function soak({ design: { armour } }: Ride, { amount, direct }: Blow): { amount: number; working: string[] } {
  if (direct || armour === 0) return { amount, working: [] };
  return { amount: Math.max(0, amount - armour), working: [`less ${armour} for armour`] };
}

export function settle(play: Play, ride: Ride): void {
  const lost = ride.hp === 0;
  if (lost === isGone(ride)) return;
  const [fate, news] = isMount(ride)
    ? (["dead", "is killed"] as const)
    : isBoat(ride)
      ? (["sunk", "sinks"] as const)
      : (["destroyed", "is destroyed"] as const);
  play.change(ride, { conditions: conditionsWith(ride, { [fate]: lost }) });
  play.note({ tone: "fate", id: ride.id, text: `${ride.name} ${lost ? news : "is restored"}.` });
  if (!lost || !isMount(ride)) return;
  jolt(play, ride, "jumps clear");
  for (const rider of ridersOf(play.battle, ride)) setDown(play, ride, rider);
}
