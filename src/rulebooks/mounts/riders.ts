import type { UnitChanges } from "../../battle/events.ts";
import { isAshore } from "../../battle/spatial-queries.ts";
import { hasCondition, type Unit } from "../../battle/unit.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import type { OrderPlan, RiderTransfer, Scene } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";
import { percent } from "../../rules/words.ts";
import { driverOf, livingRiders, takeReins } from "./driver.ts";
import { saveAgainstFall } from "./falls.ts";
import { characterSave } from "./saves.ts";
import { isBoat, isMount, isMoving, type Ride } from "./schema.ts";

export function hasSprinted({ battle: { round } }: Scene, ride: Ride): boolean {
  return round > 0 && ride.state.sprintedIn === round;
}

export function spendAction({ battle: { round } }: Scene, ride: Ride): UnitChanges<Ride> | Refusal {
  return round > 0 && ride.state.actedIn === round
    ? refuse(`${ride.name} has used its action this round.`)
    : { state: { actedIn: round } };
}

export function riderRefusal(
  scene: Scene,
  ride: Ride,
  rider: Unit,
  { free, walkEnd: walkStep }: OrderPlan,
): Refusal | null {
  if (!free && hasSprinted(scene, ride))
    return refuse(`${ride.name} has sprinted this round, so ${rider.name} cannot act.`);
  const staysOn = typeof walkStep?.ground === "object" && walkStep.ground.id === ride.id;
  return staysOn && isMount(ride) && driverOf(scene.battle, ride)?.id !== rider.id
    ? refuse(`${rider.name} is an extra rider, and cannot move.`)
    : null;
}

function seatingRefusal({ battle }: Scene, ride: Ride): Refusal | null {
  if (hasCondition(ride, "toppled")) return refuse(`${ride.name} must be righted first.`);
  if (isMount(ride) && !ride.state.saddled) return refuse(`${ride.name} has no saddle.`);
  const { seats } = ride.design;
  return ride.crew + livingRiders(battle, ride).length >= seats ? refuse(`${ride.name} has no seat left.`) : null;
}

function mountTransfer(scene: Scene, mount: Ride): RiderTransfer | Refusal {
  const cost = spendAction(scene, mount);
  if (isRefusal(cost)) return cost;
  return { action: true, forecast: `Takes ${mount.name}'s action too`, perform: (tx) => tx.changeUnit(mount, cost) };
}

function jumpTransfer(scene: Scene, ride: Ride, rider: Unit): RiderTransfer {
  if (!isMoving(ride)) return { action: false };
  const { chance } = characterSave(scene, rider, "agility");
  return {
    action: false,
    forecast: `${ride.name} is moving. AGI save: ${percent(1 - chance)} to fall ${isBoat(ride) ? "in" : "for 1d4"}`,
    perform(tx) {
      const jumper = tx.latest(rider);
      const swims = isBoat(ride) && !jumper.aboard && !isAshore(tx.battle, jumper);
      if (!swims) saveAgainstFall(tx, ride, jumper, "makes the jump");
    },
  };
}

export function transfer(scene: Scene, ride: Ride, rider: Unit, way: "on" | "off"): RiderTransfer | Refusal {
  const step =
    (way === "on" ? seatingRefusal(scene, ride) : null) ??
    (isMount(ride) ? mountTransfer(scene, ride) : jumpTransfer(scene, ride, rider));
  if (isRefusal(step)) return step;
  const perform = (tx: Transaction): void => {
    step.perform?.(tx);
    takeReins(tx, ride);
  };
  return { ...step, perform };
}
