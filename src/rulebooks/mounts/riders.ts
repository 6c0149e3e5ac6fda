import type { UnitChanges } from "../../battle/events.ts";
import { has, type Unit } from "../../battle/unit.ts";
import { isAshore } from "../../battle/whereabouts.ts";
import type { Play } from "../../rules/play.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import type { Plan, Scene, Transfer } from "../../rules/rulebook.ts";
import { percent } from "../../rules/words.ts";
import { driverOf, livingRiders, takeReins } from "./drivers.ts";
import { isBoat, isMount, isMoving, type Ride } from "./ride.ts";
import { characterSave } from "./saves.ts";
import { keepsFooting } from "./spills.ts";

export function hasSprinted({ battle: { round } }: Scene, ride: Ride): boolean {
  return round > 0 && ride.state.sprintedIn === round;
}

export function spendAction({ battle: { round } }: Scene, ride: Ride): UnitChanges<Ride> | Refusal {
  return ride.state.actedIn === round
    ? refuse(`${ride.name} has used its action this round.`)
    : { state: { actedIn: round } };
}

export function restrains(scene: Scene, ride: Ride, rider: Unit, { free, footing }: Plan): Refusal | null {
  if (!free && hasSprinted(scene, ride))
    return refuse(`${ride.name} has sprinted this round, so ${rider.name} cannot act.`);
  const staysOn = typeof footing?.ground === "object" && footing.ground.id === ride.id;
  return staysOn && isMount(ride) && driverOf(scene.battle, ride)?.id !== rider.id
    ? refuse(`${rider.name} is an extra rider, and cannot move.`)
    : null;
}

function noSeat({ battle }: Scene, ride: Ride): Refusal | null {
  if (has(ride, "toppled")) return refuse(`${ride.name} must be righted first.`);
  if (isMount(ride) && !ride.state.saddled) return refuse(`${ride.name} has no saddle.`);
  const { seats } = ride.design;
  return ride.crew + livingRiders(battle, ride).length >= seats ? refuse(`${ride.name} has no seat left.`) : null;
}

function mounting(scene: Scene, mount: Ride): Transfer | Refusal {
  const cost = spendAction(scene, mount);
  if (isRefusal(cost)) return cost;
  return { action: true, forecast: `Takes ${mount.name}'s action too`, perform: (play) => play.change(mount, cost) };
}

function jumping(scene: Scene, ride: Ride, rider: Unit): Transfer {
  if (!isMoving(ride)) return { action: false };
  const { chance } = characterSave(scene, rider, "agility");
  return {
    action: false,
    forecast: `${ride.name} is moving. AGI save: ${percent(1 - chance)} to fall ${isBoat(ride) ? "in" : "for 1d4"}`,
    perform(play) {
      const jumper = play.latest(rider);
      const swims = isBoat(ride) && !jumper.aboard && !isAshore(play.battle, jumper);
      if (!swims) keepsFooting(play, ride, jumper, "makes the jump");
    },
  };
}

export function transfer(scene: Scene, ride: Ride, rider: Unit, way: "on" | "off"): Transfer | Refusal {
  const step =
    (way === "on" ? noSeat(scene, ride) : null) ??
    (isMount(ride) ? mounting(scene, ride) : jumping(scene, ride, rider));
  if (isRefusal(step)) return step;
  const perform = (play: Play): void => {
    step.perform?.(play);
    takeReins(play, ride);
  };
  return { ...step, perform };
}
