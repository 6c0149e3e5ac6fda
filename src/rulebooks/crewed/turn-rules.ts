import { unitWithChanges } from "../../battle/apply.ts";
import type { Terrain } from "../../battle/battle.ts";
import { crewOf, type Unit } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { modifierIn } from "../../rules/combat/d20.ts";
import { collisionBySize, hullContact, landContact } from "../../rules/movement/collision-rules.ts";
import type { Scene, TurnRules } from "../../rules/rulebook.ts";
import { spendActions } from "./actions.ts";
import { driftOf, fireRefusal, helmChoices, plan, toggles } from "./orders.ts";
import type { CrewedShip } from "./schema.ts";
import { speedOf, travelsBy } from "./speed.ts";

export const PROFICIENCY = 2;
export const TURN_START_STATE = { spent: 0, moves: 0, firing: [], drifted: false } satisfies Partial<
  CrewedShip["state"]
>;

/** A flying vehicle can cross both water and open ground. */
function contactWith(scene: Scene, ship: CrewedShip, other: Unit | Terrain): ReturnType<TurnRules["contactWith"]> {
  if (typeof other !== "string") return hullContact(scene, ship, other, false);
  const [flies, rolls] = [travelsBy(ship.design, "air"), travelsBy(ship.design, "land")];
  if ((flies || rolls) && landContact(scene, ship, other) === "passes") return "passes";
  return flies || !rolls || travelsBy(ship.design, "water") ? hullContact(scene, ship, other, false) : "stops";
}

export const turns: TurnRules<CrewedShip> = {
  initiative: (_, { design: { scores } }) => ({
    dice: dice(1, 20, modifierIn(scores, "dexterity")),
    tieBreak: scores.dexterity,
  }),
  startTurn: (tx, ship) => tx.changeUnit(ship, { loading: ship.loading.map(() => 0), state: TURN_START_STATE }),
  forcedOrder: (scene, ship) => driftOf(scene, ship) && { do: "coast", unit: ship.id },
  atNextTurn: (ship) => unitWithChanges(ship, { state: TURN_START_STATE }),
  plan,
  spendAction: (_, ship) => spendActions(ship),
  fireRefusal,
  provokes: () => true,
  helmChoices,
  toggles,
  fullSpeed: ({ battle }, ship, heading) => speedOf(battle, ship, heading).feet,
  contactWith,
  collide: (scene, ship, encounter) =>
    collisionBySize(scene, ship, encounter, {
      ram: ship.state.weapons.includes("ram"),
      dc: 10 + modifierIn(ship.design.scores, "strength") + (crewOf(ship) > 0 ? PROFICIENCY : 0),
    }),
  // It has no momentum to lose.
  halt: () => undefined,
};
