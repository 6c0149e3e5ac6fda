import { type Battle, unitIn } from "../../battle/battle.ts";
import { ridersOf } from "../../battle/spatial-queries.ts";
import { conditionsWith, hasCondition, isGone, sizesAbove } from "../../battle/unit.ts";
import { headingFrom, stepped } from "../../grid/facing.ts";
import { footprint, poseOf } from "../../grid/hull.ts";
import { centreOf, overlaps } from "../../grid/rect.ts";
import { areAlongside } from "../../rules/boarding/grapple.ts";
import { d20Contest } from "../../rules/combat/d20.ts";
import { unreachableRefusal } from "../../rules/combat/targets.ts";
import { isBurdened } from "../../rules/creatures/holding.ts";
import {
  CLIMB_FEET,
  reachableSquares,
  squareReader,
  stepAt,
  walkCost,
  type WalkSteps,
} from "../../rules/creatures/reachable-squares.ts";
import { withRunUp } from "../../rules/creatures/requirements.ts";
import { walkInWords } from "../../rules/creatures/walk.ts";
import { berthWith, putDown } from "../../rules/crew/berths.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import type { OrderOf } from "../../rules/orders.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import { bookOf, type OrderPlan, type Scene } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";
import { capitalised, percent } from "../../rules/words.ts";
import { epicScaleRefusal, stateAfterAction } from "./actions.ts";
import { immobilisingCondition } from "./conditions.ts";
import { canSqueezeIn } from "./riding.ts";
import type { Creature } from "./schema.ts";
import { feetLeftHere, movementLeft } from "./speeds.ts";

const reachableCache = new WeakMap<Creature, { battle: Battle; walkSteps: WalkSteps }>();

/** Cached, since the board's marks and every preview ask for the same squares until the battle changes. */
export function reachableSquaresFor(scene: Scene, creature: Creature): WalkSteps {
  const cached = reachableCache.get(creature);
  if (cached?.battle === scene.battle) return cached.walkSteps;
  const walkSteps = reachableSquares(
    scene,
    creature,
    movementLeft(creature),
    hasCondition(creature, "prone") || isBurdened(scene, creature),
  );
  for (const [key, walkStep] of walkSteps)
    if (!walkStep.free && canSqueezeIn(scene.battle, creature, walkStep))
      walkSteps.set(key, { ...walkStep, free: true });
  reachableCache.set(creature, { battle: scene.battle, walkSteps });
  return walkSteps;
}

/** Why it cannot spend so many feet of movement. */
export function movementRefusal(scene: Scene, creature: Creature, feet: number): Refusal | null {
  const immobilisedBy = immobilisingCondition(creature);
  if (immobilisedBy) return refuse(`${creature.name} is ${immobilisedBy}, and cannot move.`);
  const left = feetLeftHere(scene, creature);
  const tooFar = feet > left ? refuse(`That takes ${feet} ft, and ${creature.name} has ${left} ft left.`) : null;
  return epicScaleRefusal(scene, creature) ?? tooFar;
}

export function planWalk(
  scene: Scene,
  creature: Creature,
  { to, facing }: OrderOf<"walk">,
): OrderPlan<Creature> | Refusal {
  const refusal = movementRefusal(scene, creature, 0);
  if (refusal) return refusal;
  const { feet } = creature.state;
  const walkStep = to && stepAt(reachableSquaresFor(scene, creature), to, facing);
  if (!walkStep)
    return refuse(
      `${creature.name} cannot get ${to ? "there" : "anywhere"} with the ${feetLeftHere(scene, creature)} ft that is left.`,
    );
  if (!walkStep.from) return refuse(`${creature.name} is already there.`);
  if (!walkStep.free) return refuse("There is no room to stop there.");
  return {
    title: capitalised(walkInWords(creature, walkStep, "")),
    report: walkInWords(creature, walkStep, "s"),
    others: typeof walkStep.ground === "string" ? [] : [walkStep.ground.id],
    changes: { ...withRunUp(creature), state: { feet: feet - walkCost(walkStep) } },
    free: true,
    walkEnd: walkStep,
  };
}

export function planStand(scene: Scene, creature: Creature): OrderPlan<Creature> | Refusal {
  const cost = Math.floor(creature.state.speed / 2 / FEET_STEP) * FEET_STEP;
  if (!hasCondition(creature, "prone")) return refuse(`${creature.name} is not prone.`);
  const changes = {
    conditions: conditionsWith(creature, { prone: false }),
    state: { feet: creature.state.feet - cost },
  };
  return (
    movementRefusal(scene, creature, cost) ?? {
      title: `Stand up, for ${cost} ft`,
      report: "stands up",
      changes,
      free: true,
    }
  );
}

export function planClimb(scene: Scene, creature: Creature): OrderPlan<Creature> | Refusal {
  const ship = unitIn(scene.battle, creature.aboard?.ship);
  if (!ship) return refuse(`${creature.name} is not aboard a ship.`);
  const below = !creature.aboard?.below;
  if (below && !bookOf(scene, ship).ship?.hasHold(ship))
    return refuse(`${ship.name} is an open boat, with no deck below.`);
  const blocker = ridersOf(scene.battle, ship).find(
    (other) => other.aboard?.below === below && other.hp !== 0 && overlaps(footprint(other), footprint(creature)),
  );
  const changes = { ...berthWith(creature, { below, post: null }), state: { feet: creature.state.feet - CLIMB_FEET } };
  const [title, report] = below ? ["Go below", "goes below"] : ["Come on deck", "comes on deck"];
  return (
    movementRefusal(scene, creature, CLIMB_FEET) ??
    (blocker
      ? refuse(`${blocker.name} is in the way.`)
      : { title: `${title}, for ${CLIMB_FEET} ft`, report, changes, free: true })
  );
}

/** Pushes a neighbour 5 ft, which at the rail is overboard. */
export function planShove(scene: Scene, creature: Creature, { at }: OrderOf<"shove">): OrderPlan<Creature> | Refusal {
  const target = unitIn(scene.battle, at);
  if (!target || target === creature || !bookOf(scene, target).creature || !areAlongside(creature, target))
    return refuse("Nobody is alongside to shove.");
  if (isGone(target)) return refuse(`${target.name} is already gone.`);
  if (sizesAbove(target.size, creature.size) > 1) return refuse(`${target.name} is too big to shove.`);
  const cost =
    epicScaleRefusal(scene, creature) ??
    unreachableRefusal(scene, creature, { unit: target, measure: "damage" }) ??
    stateAfterAction(scene, creature);
  if (isRefusal(cost)) return cost;
  const to = stepped(target, headingFrom(centreOf(footprint(creature)), centreOf(footprint(target))), 1);
  if (!squareReader(scene, target, footprint(to))(footprint(to))?.free)
    return refuse(`There is no room behind ${target.name}.`);
  const landed = putDown(scene, to, target.altitude);
  const aboard = landed.altitude === target.altitude ? landed.aboard : null;
  const where = target.aboard && !aboard ? "overboard" : "back";
  const resists = (["strength", "dexterity"] as const).map((ability) =>
    bookOf(scene, target).modifier(target, ability),
  );
  const contest = d20Contest(
    "Shove",
    { name: creature.name, by: creature.id, bonus: bookOf(scene, creature).modifier(creature, "strength") },
    { name: target.name, by: target.id, bonus: Math.max(...resists) },
  );
  const perform = (tx: Transaction): void =>
    tx.logAhead(() => {
      const { passed, working } = contest.roll(tx);
      if (passed) tx.changeUnit(target, { ...poseOf(to), aboard });
      const text = passed
        ? `${creature.name} shoves ${target.name} ${where}.`
        : `${target.name} holds against ${creature.name}'s shove.`;
      return { tone: "collision", id: creature.id, others: [target.id], text, working };
    });
  const effect = { forecast: `${percent(contest.chance)} to succeed`, perform };
  return { title: `Shove ${target.name} ${where}`, changes: { state: cost }, effect };
}
