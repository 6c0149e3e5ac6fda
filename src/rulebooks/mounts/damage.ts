import { ridersOf } from "../../battle/spatial-queries.ts";
import { conditionsWith, hasCondition, isGone } from "../../battle/unit.ts";
import { CERTAIN_HIT } from "../../rules/combat/d20.ts";
import type { AttackRoll, CheckRoll } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";
import type { Damage } from "../../rules/types/damage.ts";
import { dismount, ridersSaveOrFall } from "./falls.ts";
import { type RideScore, saveAgainstScore } from "./saves.ts";
import { isBoat, isDodging, isMount, type Ride } from "./schema.ts";

/** A mount's AGI save shakes its riders, whether or not it is made. */
export function rideSave(ride: Ride, score: RideScore): CheckRoll {
  const save = saveAgainstScore(ride.name, score, ride.design[score]);
  if (!isMount(ride) || score !== "agility") return save;
  return {
    chance: save.chance,
    roll(tx) {
      const result = save.roll(tx);
      ridersSaveOrFall(tx, ride);
      return result;
    },
  };
}

export function attackRollAgainst(ride: Ride): AttackRoll {
  if (!isDodging(ride) || hasCondition(ride, "grappled")) return CERTAIN_HIT;
  const dodge = rideSave(ride, "agility");
  return {
    hit: 1 - dodge.chance,
    critical: 0,
    difficulties: ["target dodging"],
    roll(tx) {
      const { passed, working } = dodge.roll(tx);
      return { result: passed ? "miss" : "hit", working: working.join(" ") };
    },
  };
}

export function reduceDamage(
  { design: { armour } }: Ride,
  { amount, direct }: Damage,
): { amount: number; working: string[] } {
  if (direct || armour === 0) return { amount, working: [] };
  return { amount: Math.max(0, amount - armour), working: [`less ${armour} for armour`] };
}

export function updateConditions(tx: Transaction, ride: Ride): void {
  const lost = ride.hp === 0;
  if (lost === isGone(ride)) return;
  const [fate, news] = isMount(ride)
    ? (["dead", "is killed"] as const)
    : isBoat(ride)
      ? (["sunk", "sinks"] as const)
      : (["destroyed", "is destroyed"] as const);
  tx.changeUnit(ride, { conditions: conditionsWith(ride, { [fate]: lost }) });
  tx.log({ tone: "fate", id: ride.id, text: `${ride.name} ${lost ? news : "is restored"}.` });
  if (!lost || !isMount(ride)) return;
  ridersSaveOrFall(tx, ride, "jumps clear");
  for (const rider of ridersOf(tx.battle, ride)) dismount(tx, ride, rider);
}
