import type { Battle } from "../../battle/battle.ts";
import { type Facing, opposite } from "../../grid/facing.ts";
import { withTrim } from "../../rules/crew/offices.ts";
import { windOn } from "../../rules/movement/conjured-flows.ts";
import type { StateKey } from "../../rules/types/trait.ts";
import { floodedSpeed } from "../../rules/units/flooded-speed.ts";
import { traitValue } from "../../rules/units/traits.ts";
import { counted } from "../../rules/words.ts";
import { afterSailDamage } from "../common/sail-damage.ts";
import type { Creature } from "../creatures/schema.ts";
import { workingCharacters } from "./driver.ts";
import { isMount, type Ride } from "./schema.ts";
import { stillPulling } from "./team.ts";

export interface RideSpeed {
  readonly feet: number;
  /** "with 2 rowers" */
  readonly why: string;
}

export function sailorsIn(battle: Battle, boat: Ride): number {
  const skilled = workingCharacters(battle, boat).filter(
    (hand) => traitValue(hand, "boatmanship" satisfies StateKey<Creature>) === true,
  );
  return skilled.length + (boat.state.boatmanship ? boat.crew : 0);
}

/** In a calm, short of sailors or with its sails shot away, a boat is rowed whatever it was set to. */
export function isSailing(battle: Battle, boat: Ride): boolean {
  const { sails } = boat.design;
  return (
    !!sails &&
    afterSailDamage(battle, boat, sails.across) > 0 &&
    !!windOn(battle, boat) &&
    boat.state.propulsion === "sails" &&
    sailorsIn(battle, boat) >= sails.sailors
  );
}

export function speedOf(battle: Battle, ride: Ride, heading: Facing = ride.facing): RideSpeed {
  const speed = untrimmedSpeed(battle, ride, heading);
  return { ...speed, feet: withTrim(ride, floodedSpeed(ride, speed.feet)) };
}

function untrimmedSpeed(battle: Battle, ride: Ride, heading: Facing): RideSpeed {
  const { speed, perRower, sails } = ride.design;
  if (isMount(ride)) return { feet: speed, why: "at its own pace" };
  if (sails && isSailing(battle, ride)) {
    const wind = windOn(battle, ride);
    const feet = wind === heading ? sails.astern : wind === opposite(heading) ? sails.into : sails.across;
    return { feet: afterSailDamage(battle, ride, feet), why: "under sail on this heading" };
  }
  if (perRower !== undefined) {
    const rowers = ride.crew + workingCharacters(battle, ride).length;
    return { feet: Math.min(speed, rowers * perRower), why: `with ${counted(rowers, "rower")}` };
  }
  const [slowest] = stillPulling(ride).sort((a, b) => a.speed - b.speed);
  return { feet: slowest?.speed ?? 0, why: slowest ? `at the ${slowest.puller}'s pace` : "with nothing to pull it" };
}
