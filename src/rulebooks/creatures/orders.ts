import { unitIn } from "../../battle/battle.ts";
import { unitsAndRidersWithin } from "../../battle/spatial-queries.ts";
import { areEnemies, hasCondition, isAbleToFight } from "../../battle/unit.ts";
import { footprint } from "../../grid/hull.ts";
import { grown } from "../../grid/rect.ts";
import { deedsAfterPaying, spendBonusAction } from "../../rules/actions/costs.ts";
import { planUse } from "../../rules/actions/use-order.ts";
import { isInWater } from "../../rules/creatures/in-water.ts";
import { walkCost } from "../../rules/creatures/reachable-squares.ts";
import { berthWith } from "../../rules/crew/berths.ts";
import { postedWeapon, postFor } from "../../rules/crew/posts.ts";
import { cannotServe, roleOf, tooLateToChoose } from "../../rules/crew/roles.ts";
import { hasFlag } from "../../rules/effects/bearing.ts";
import type { OrderOf, UnitOrder } from "../../rules/orders.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import { bookOf, type OrderPlan, type Scene } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";
import { instantChoice } from "../../rules/turns/helm-choices.ts";
import type { HelmChoice, HelmToggle } from "../../rules/types/helm.ts";
import type { WalkStep } from "../../rules/types/movement.ts";
import { capitalised } from "../../rules/words.ts";
import { isRiding, stateAfterAction } from "./actions.ts";
import { planAttack, planCast } from "./attacks.ts";
import { flyingChoices, planRise } from "./flying.ts";
import { haulingChoices, planHaul } from "./hauling.ts";
import { movementRefusal, planClimb, planShove, planStand, planWalk, reachableSquaresFor } from "./movement.ts";
import { planRideOn, planRight, ridingChoices } from "./riding.ts";
import { type Creature, MAX_FEET } from "./schema.ts";
import { DASH_DEED, gaitOf, hasTwoSpeeds, speedOf } from "./speeds.ts";

/** More than any run of features and spells gives. */
const MAX_EXTRA_ACTIONS = 3;

function planAction(
  scene: Scene,
  creature: Creature,
  verb: "dash" | "dodge" | "disengage",
): OrderPlan<Creature> | Refusal {
  const [{ feet }, speed] = [creature.state, speedOf(creature)];
  const bonus = hasFlag(creature, `bonus ${verb}`) && isAbleToFight(creature) ? spendBonusAction(creature) : undefined;
  const asBonus = bonus && !isRefusal(bonus) ? { thisTurn: bonus.thisTurn } : undefined;
  const cost =
    (verb === "dodge" ? null : movementRefusal(scene, creature, 0)) ??
    (asBonus ? {} : stateAfterAction(scene, creature));
  if (isRefusal(cost)) return cost;
  if (verb === "dash" && feet >= MAX_EXTRA_ACTIONS * speed)
    return refuse(`${creature.name} should move before dashing again.`);
  const state = verb === "dash" ? { feet: Math.min(MAX_FEET, feet + speed) } : { stance: verb };
  const deeds = asBonus?.thisTurn ?? deedsAfterPaying(scene, creature, { state: cost }, verb === "dodge");
  if (isRefusal(deeds)) return deeds;
  const thisTurn = verb === "dash" && hasTwoSpeeds(creature) ? [...deeds, DASH_DEED] : deeds;
  return {
    title: capitalised(verb),
    report: verb === "dash" ? "dashes" : `${verb}s`,
    changes: { ...(thisTurn.length > 0 && { thisTurn }), state: { ...cost, ...state } },
  };
}

/** The helm is crew's work, so a passenger who takes it gives up an action. Anyone may man a weapon. */
function planManPost(scene: Scene, creature: Creature, { part }: OrderOf<"man">): OrderPlan<Creature> | Refusal {
  const ship = unitIn(scene.battle, creature.aboard?.ship);
  if (!ship) return refuse(`${creature.name} is not aboard a ship.`);
  if (!part) {
    const changes = berthWith(creature, { post: null });
    return creature.aboard?.post
      ? { title: "Leave the post", report: "steps away", changes, free: true }
      : refuse(`${creature.name} has no post.`);
  }
  const post = cannotServe(scene, ship, creature) ?? postFor(scene, creature, part);
  if (isRefusal(post)) return post;
  const joins = post.id === "helm" && roleOf(scene.battle, creature) !== "crew";
  const late = scene.battle.settings.crewRules === "alternative" ? tooLateToChoose(scene.battle, ship, creature) : null;
  const cost = joins ? (late ?? stateAfterAction(scene, creature)) : {};
  if (isRefusal(cost)) return cost;
  const changes = { ...berthWith(creature, { post: post.id, ...(joins && { role: "crew" }) }), state: cost };
  const name = /\d$/.test(post.name) ? post.name : `the ${post.name}`;
  return { title: `Man ${name}`, report: `mans ${name}`, changes, free: !joins };
}

function planReload(scene: Scene, creature: Creature): OrderPlan<Creature> | Refusal {
  const posted = postedWeapon(scene, creature);
  if (!posted) return refuse(`${creature.name} is not manning a weapon.`);
  const { ship, place, station: readyBattery } = posted;
  const { kind } = readyBattery.battery.weapon;
  const owed = ship.loading[place] ?? 0;
  const cost = owed === 0 ? refuse(`The ${kind} is ready.`) : stateAfterAction(scene, creature);
  if (isRefusal(cost)) return cost;
  const effect = { perform: (tx: Transaction) => tx.changeUnit(ship, { loading: ship.loading.with(place, owed - 1) }) };
  return {
    title: `Reload the ${kind}`,
    report: `works at reloading the ${kind}`,
    changes: { state: cost },
    effect,
  };
}

function planExtraAction(creature: Creature): OrderPlan<Creature> | Refusal {
  const { extra } = creature.state;
  if (!isAbleToFight(creature)) return refuse(`${creature.name} is in no state to act.`);
  if (extra >= MAX_EXTRA_ACTIONS) return refuse(`${creature.name} has extra actions still to use.`);
  return {
    title: "Take an extra action",
    report: "gains an extra action",
    changes: { state: { extra: extra + 1 } },
    free: true,
  };
}

export function plan(scene: Scene, creature: Creature, order: UnitOrder): OrderPlan<Creature> | Refusal {
  switch (order.do) {
    case "walk":
      return planWalk(scene, creature, order);
    case "fire":
      return planAttack(scene, creature, order);
    case "use":
      return planUse(scene, creature, order);
    case "cast":
      return planCast(scene, creature, order);
    case "dash":
    case "dodge":
    case "disengage":
      return planAction(scene, creature, order.do);
    case "shove":
      return planShove(scene, creature, order);
    case "haul":
      return planHaul(scene, creature, order.at);
    case "stand":
      return planStand(scene, creature);
    case "climb":
      return order.rise ? planRise(scene, creature, order.rise) : planClimb(scene, creature);
    case "man":
      return planManPost(scene, creature, order);
    case "work":
      return planReload(scene, creature);
    case "surge":
      return planExtraAction(creature);
    case "right":
      return planRight(scene, creature);
    case "steer":
      return planRideOn(scene, creature);
    default:
      return refuse(`${creature.name} is no ship, and cannot ${order.do}.`);
  }
}

function walkChoice(scene: Scene, creature: Creature, walkSteps: readonly WalkStep[]): HelmChoice {
  const unit = creature.id;
  const orders = walkSteps.map(({ x, y, facing, feet }) => ({
    order: { do: "walk", unit, to: { x, y }, ...(facing && { facing }) } as const,
    feet: walkCost({ feet }),
  }));
  return {
    id: "walk",
    label: creature.altitude > 0 && !creature.aboard ? "Fly" : isInWater(scene, creature) ? "Swim" : "Walk",
    hint: "Move before, between and after its actions.",
    // With nowhere to go, an order with no destination is offered, so that its refusal can say why.
    orders: orders.length > 0 ? orders : [{ order: { do: "walk", unit }, feet: 0 }],
    turns: false,
  };
}

export function helmChoices(scene: Scene, creature: Creature): HelmChoice[] {
  const unit = creature.id;
  const foes = unitsAndRidersWithin(scene.battle, grown(footprint(creature), 1)).filter(
    (other) => areEnemies(creature, other) && isAbleToFight(other) && bookOf(scene, other).creature,
  );
  const shoves = (gaitOf(creature).walks ? foes : []).map(({ id, name }) =>
    instantChoice(foes.length > 1 ? `Shove ${name}` : "Shove", "Push a neighbour 5 ft: at the rail, overboard.", {
      do: "shove",
      unit,
      at: id,
    }),
  );
  const reached = movementRefusal(scene, creature, 0) ? [] : [...reachableSquaresFor(scene, creature).values()];
  const walkSteps = reached.filter(({ from, free }) => from && free);
  return [
    walkChoice(scene, creature, walkSteps),
    ...(hasCondition(creature, "prone")
      ? [instantChoice("Stand up", "For half its speed.", { do: "stand", unit })]
      : []),
    instantChoice("Dash", "Gain its speed in movement again.", { do: "dash", unit }),
    instantChoice("Dodge", "Attackers have disadvantage until its next turn.", { do: "dodge", unit }),
    instantChoice("Disengage", "Move without offering opportunity attacks.", { do: "disengage", unit }),
    ...flyingChoices(creature),
    ...ridingChoices(scene, creature, walkSteps),
    ...shoves,
    ...haulingChoices(scene, creature),
    ...(postedWeapon(scene, creature)
      ? [instantChoice("Reload", "Pay an action toward the weapon.", { do: "work", unit })]
      : []),
  ];
}

function postToggles(scene: Scene, creature: Creature): HelmToggle[] {
  const { id: unit, aboard } = creature;
  if (!aboard || isRiding(scene, creature)) return [];
  const post = (label: string, part: string, hint: string, on: boolean): HelmToggle => ({
    label,
    hint,
    on,
    order: { do: "man", unit, part: on ? undefined : part },
  });
  return [
    { label: "Below", hint: "Below deck, nothing above can reach it.", on: aboard.below, order: { do: "climb", unit } },
    post("Helm", "helm", "Steer the ship, as one of its crew.", aboard.post === "helm"),
    post(
      "Weapon",
      "weapon",
      "Man a weapon, to fire it with an action.",
      aboard.post !== null && aboard.post !== "helm",
    ),
  ];
}

/**
 * "Extra action" is always there and always last, so that a double click cannot land on it after another button goes.
 */
export function toggles(scene: Scene, creature: Creature): HelmToggle[] {
  const order = { do: "surge", unit: creature.id } as const;
  const hint = "For a bonus action, Action Surge or Haste.";
  return [...postToggles(scene, creature), { label: "Extra action", hint, on: false, order }];
}
