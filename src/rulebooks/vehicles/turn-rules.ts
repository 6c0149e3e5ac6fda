import { unitWithChanges } from "../../battle/apply.ts";
import { crewOf } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { modifier } from "../../rules/combat/d20.ts";
import { reloaded } from "../../rules/combat/plan-volley.ts";
import { collisionBySize, hullContact, landContact } from "../../rules/movement/collision-rules.ts";
import type { Collision, Scene, TurnRules } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";
import type { Encounter } from "../../rules/types/movement.ts";
import { hpLeft } from "../../rules/units/parts.ts";
import { counted } from "../../rules/words.ts";
import { advanceSinking } from "./damage.ts";
import { forceDc } from "./driver.ts";
import { airContact } from "./flight.ts";
import { readyBatteries } from "./gun-crews.ts";
import { helmRefusal } from "./helm.ts";
import { fireRefusal, helmChoices, plan, toggles } from "./orders.ts";
import { maxCrew, type Vehicle } from "./schema.ts";
import { fullSpeed } from "./speed.ts";
import { teamParts } from "./team.ts";

const TURN_START_STATE = { helm: null, fired: false, rise: 0 } as const satisfies Partial<Vehicle["state"]>;

function refillCrewFromSpares(tx: Transaction, vehicle: Vehicle): void {
  const { crew, state, design, id, name } = vehicle;
  const hands = Math.min(state.spareHands, maxCrew(design) - crewOf(vehicle));
  if (hands <= 0) return;
  tx.changeUnit(vehicle, { crew: crew + hands, state: { spareHands: state.spareHands - hands } });
  tx.log({ tone: "helm", id, text: `${name} makes up its crew with ${counted(hands, "spare hand")}.` });
}

function capAtFullSpeed(tx: Transaction, vehicle: Vehicle): void {
  const { feet, why } = fullSpeed(tx.battle, vehicle);
  if (vehicle.design.glide && vehicle.speed !== feet) return tx.changeUnit(vehicle, { speed: feet });
  if (vehicle.speed <= feet) return;
  tx.changeUnit(vehicle, { speed: feet });
  const text = `${vehicle.name} falls to ${feet} ft ${why}.`;
  tx.log({ tone: "helm", id: vehicle.id, text, ruling: "Speed above full speed falls to it, with no lurch." });
}

function startTurn(tx: Transaction, vehicle: Vehicle): void {
  tx.changeUnit(vehicle, {
    loading: reloaded(vehicle.loading, vehicle.state.gunners ?? Infinity),
    state: TURN_START_STATE,
  });
  refillCrewFromSpares(tx, tx.latest(vehicle));
  capAtFullSpeed(tx, tx.latest(vehicle));
  advanceSinking(tx, tx.latest(vehicle));
}

/** The damage that a collision does to the vehicle is also done to each animal of its team. */
function collide(scene: Scene, vehicle: Vehicle, encounter: Encounter): Collision {
  const collision = collisionBySize(scene, vehicle, encounter, {
    ram: vehicle.design.ram ?? false,
    dc: forceDc(vehicle),
  });
  const also = teamParts(vehicle).filter((animal) => hpLeft(vehicle, animal) > 0);
  if (also.length === 0) return collision;
  return { ...collision, shares: collision.shares.map((share) => (share.own ? { ...share, also } : share)) };
}

export const turns: TurnRules<Vehicle> = {
  initiative: (_, { design: { scores } }) => ({
    dice: dice(1, 20, modifier(scores.dexterity)),
    tieBreak: scores.dexterity,
  }),
  startTurn,
  forcedOrder: (_, vehicle) => (!helmRefusal(vehicle, { do: "coast" }) ? { do: "coast", unit: vehicle.id } : null),
  atNextTurn: (vehicle) => unitWithChanges(vehicle, { state: TURN_START_STATE }),
  plan,
  spendAction: (_, vehicle) => helmRefusal(vehicle, { do: "grapple" }) ?? { state: { helm: "spent" } },
  fireRefusal,
  readyBatteries,
  readinessIgnoresMoves: true,
  provokes: ({ state }) => state.helm !== "disengage",
  helmChoices,
  toggles,
  fullSpeed: ({ battle }, vehicle, heading) => fullSpeed(battle, vehicle, heading).feet,
  contactWith(scene, vehicle, other) {
    const { element, deepDraught = false } = vehicle.design;
    if (!element) return hullContact(scene, vehicle, other, deepDraught);
    if (element === "air") return airContact(scene, vehicle, other);
    return other === "shallows" ? "passes" : landContact(scene, vehicle, other);
  },
  slowedBy: ({ design }) => (design.element === "land" ? ["shallows"] : []),
  collide,
  halt: (tx, vehicle) => tx.changeUnit(vehicle, { speed: 0, state: { drift: null } }),
};
