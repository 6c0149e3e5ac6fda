import { unitWithChanges } from "../../battle/apply.ts";
import type { UnitChanges } from "../../battle/events.ts";
import { crewOf } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { modifier } from "../../rules/combat/d20.ts";
import { collisionBySize, hullContact } from "../../rules/movement/collision-rules.ts";
import { anchorToggle } from "../../rules/movement/move-without-momentum.ts";
import type { TurnRules } from "../../rules/rulebook.ts";
import { takeInWater } from "./damage.ts";
import { sizeClassOf } from "./hull-size.ts";
import { hasWorking } from "./installed-modules.ts";
import { driftOf, fireRefusal, helmChoices, plan, readyBatteries, reloadedForTurn, spendAction } from "./orders.ts";
import type { Boat } from "./schema.ts";
import { speedOf } from "./stats.ts";

const PROFICIENCY = 2;
export const TURN_START_STATE = { moved: false, acted: false, drifted: false } as const satisfies Partial<
  Boat["state"]
>;

function changesAtTurnStart(boat: Boat): UnitChanges<Boat> {
  return { loading: reloadedForTurn(boat), state: TURN_START_STATE };
}

export const turns: TurnRules<Boat> = {
  initiative: (_, { state: { dexterity } }) => ({ dice: dice(1, 20, modifier(dexterity)), tieBreak: dexterity }),
  startTurn(tx, boat) {
    tx.changeUnit(boat, changesAtTurnStart(boat));
    takeInWater(tx, tx.latest(boat));
  },
  forcedOrder: (scene, boat) => driftOf(scene, boat) && { do: "coast", unit: boat.id },
  atNextTurn: (boat) => unitWithChanges(boat, changesAtTurnStart(boat)),
  plan,
  spendAction,
  fireRefusal,
  readyBatteries,
  provokes: () => true,
  helmChoices,
  toggles: (_, boat) => [anchorToggle(boat, boat.state.anchored)],
  fullSpeed: ({ battle }, boat) => speedOf(battle, boat),
  contactWith: (scene, boat, other) => hullContact(scene, boat, other, sizeClassOf(boat.state).access === "no"),
  collide: (scene, boat, encounter) =>
    collisionBySize(scene, boat, encounter, {
      ram: hasWorking(boat, "ram"),
      dc: 10 + modifier(boat.state.strength) + (crewOf(boat) > 0 ? PROFICIENCY : 0),
    }),
  // It has no momentum to lose.
  halt: () => undefined,
};
