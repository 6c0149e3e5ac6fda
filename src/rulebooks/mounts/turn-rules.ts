import { unitWithChanges } from "../../battle/apply.ts";
import { isLand, type Terrain } from "../../battle/battle.ts";
import { ridersOf } from "../../battle/spatial-queries.ts";
import { hasCondition, isGone } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { modifier } from "../../rules/combat/d20.ts";
import { isRefusal, refuse } from "../../rules/refusal.ts";
import { bookOf, type TurnRules } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";
import { driverOf, hasDriver, takeReins } from "./driver.ts";
import { dangerAftermath, dismount } from "./falls.ts";
import { driftOf, helmChoices, plan, toggles } from "./orders.ts";
import { spendAction } from "./riders.ts";
import { isBoat, isMount, type Ride } from "./schema.ts";
import { speedOf } from "./speed.ts";

export const TURN_START_STATE = { moved: 0, halted: false, dodging: false, drifted: false } as const satisfies Partial<
  Ride["state"]
>;

function startTurn(tx: Transaction, ride: Ride): void {
  tx.changeUnit(ride, { loading: ride.loading.map(() => 0), state: TURN_START_STATE });
  // The dead do not keep their seat in a saddle.
  if (isMount(ride)) for (const body of ridersOf(tx.battle, ride).filter(isGone)) dismount(tx, ride, body);
  takeReins(tx, ride);
}

function slowedBy({ design: { kind } }: Ride): readonly Terrain[] {
  return ({ mount: ["shallows", "woods"], cart: ["shallows"], boat: [] } as const)[kind];
}

export const turns: TurnRules<Ride> = {
  initiative(scene, ride) {
    const driver = driverOf(scene.battle, ride);
    const score = (driver && bookOf(scene, driver).creature?.score(driver, "dexterity")) ?? ride.design.agility;
    return { dice: dice(1, 20, modifier(score)), tieBreak: score };
  },
  startTurn,
  forcedOrder: (scene, ride) => driftOf(scene, ride) && { do: "coast", unit: ride.id },
  atNextTurn: (ride) => unitWithChanges(ride, { state: TURN_START_STATE }),
  plan,
  spendAction(scene, ride) {
    if (hasCondition(ride, "toppled")) return refuse(`${ride.name} has toppled, and must be righted first.`);
    return isMount(ride) || hasDriver(scene.battle, ride)
      ? spendAction(scene, ride)
      : refuse(`${ride.name} has no driver.`);
  },
  fireRefusal: (scene, ride) => {
    const cost = spendAction(scene, ride);
    return isRefusal(cost) ? cost : null;
  },
  provokes: () => true,
  helmChoices,
  toggles,
  fullSpeed: ({ battle }, ride, heading) => speedOf(battle, ride, heading).feet,
  contactWith(_, ride, other) {
    if (typeof other !== "string") return "stops";
    const isOpen = isBoat(ride) ? other === "water" || other === "shallows" : isLand(other);
    return isOpen || slowedBy(ride).includes(other) ? "passes" : "stops";
  },
  slowedBy,
  collide: (scene, ride) => ({
    verb: "runs into",
    dice: dice(0, 1),
    shares: [],
    followUp: dangerAftermath(scene, ride, "The collision"),
  }),
  halt: (tx, ride) => tx.changeUnit(ride, { state: { halted: true } }),
};
