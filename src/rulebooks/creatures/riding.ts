import type { Battle } from "../../battle/battle.ts";
import { carrierOf, ridersOf, unitsWithin } from "../../battle/spatial-queries.ts";
import { conditionsWith, hasCondition, isGone, type Unit } from "../../battle/unit.ts";
import { footprint } from "../../grid/hull.ts";
import { grown } from "../../grid/rect.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import type { OrderPlan, Scene } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";
import { canMove, instantChoice } from "../../rules/turns/helm-choices.ts";
import type { HelmChoice } from "../../rules/types/helm.ts";
import type { WalkStep } from "../../rules/types/movement.ts";
import { deckOf } from "../../rules/units/parts.ts";
import { isRide, stateAfterAction } from "./actions.ts";
import type { Creature } from "./schema.ts";

function neighboursOf(battle: Battle, creature: Creature): Unit[] {
  return unitsWithin(battle, grown(footprint(creature), 1)).filter((other) => !isGone(other));
}

/** A mount, cart or small boat has more seats than squares, so once its squares are taken people share them. */
export function canSqueezeIn(battle: Battle, creature: Creature, { ground }: WalkStep): boolean {
  if (typeof ground === "string" || !isRide(ground) || ground.id === creature.aboard?.ship) return false;
  const { width, height } = deckOf(ground);
  return ridersOf(battle, ground).filter((rider) => !isGone(rider)).length >= width * height;
}

function toppledBeside({ battle }: Scene, creature: Creature): Unit | undefined {
  return creature.design.monster
    ? undefined
    : neighboursOf(battle, creature).find((other) => hasCondition(other, "toppled"));
}

export function planRight(scene: Scene, creature: Creature): OrderPlan<Creature> | Refusal {
  const toppled = toppledBeside(scene, creature);
  if (!toppled) return refuse(`Nothing has toppled next to ${creature.name}.`);
  const cost = stateAfterAction(scene, creature);
  if (isRefusal(cost)) return cost;
  const perform = (tx: Transaction): void =>
    tx.changeUnit(toppled, { conditions: conditionsWith(toppled, { toppled: false }) });
  return {
    title: `Right ${toppled.name}`,
    report: `rights ${toppled.name}`,
    others: [toppled.id],
    changes: { state: cost },
    effect: { perform },
  };
}

/** A main rider or driver shares a turn with what it rides, so may act first and then hand the turn back. */
export function planRideOn(scene: Scene, creature: Creature): OrderPlan<Creature> | Refusal {
  const ride = carrierOf(scene.battle, creature);
  if (!ride || !isRide(ride) || !creature.aboard?.captain) return refuse(`${creature.name} has no reins to take up.`);
  if (ride.lastRound < scene.battle.round) return refuse(`${ride.name}'s turn is still to come.`);
  if (!canMove(scene, ride)) return refuse(`${ride.name} cannot move again this round.`);
  const effect = { perform: (tx: Transaction) => tx.changeBattle({ active: ride.id }) };
  return {
    title: `Go on with ${ride.name}'s move`,
    report: `urges ${ride.name} on`,
    others: [ride.id],
    changes: {},
    free: true,
    effect,
  };
}

export function ridingChoices(scene: Scene, creature: Creature, walkSteps: readonly WalkStep[]): HelmChoice[] {
  const { id: unit, aboard } = creature;
  const rides = neighboursOf(scene.battle, creature).filter(isRide);
  const seats = rides.flatMap(({ id, name }) => {
    const [seat] = walkSteps
      .filter(({ ground }) => typeof ground === "object" && ground.id === id && id !== aboard?.ship)
      .sort((a, b) => a.feet - b.feet);
    if (!seat) return [];
    const order = { do: "walk", unit, to: { x: seat.x, y: seat.y } } as const;
    return { ...instantChoice(`Get on ${name}`, "Take the nearest seat.", order), id: `seat ${id}` };
  });
  const isDriver = aboard?.captain && rides.some(({ id }) => id === aboard.ship);
  return [
    ...(isDriver
      ? [instantChoice("Ride on", "End this part of the turn, and use the move that is left.", { do: "steer", unit })]
      : []),
    ...(toppledBeside(scene, creature)
      ? [instantChoice("Right", "Set it upright, for an action.", { do: "right", unit })]
      : []),
    ...seats,
  ];
}
