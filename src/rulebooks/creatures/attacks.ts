import { unitsAndRidersWithin } from "../../battle/spatial-queries.ts";
import { areEnemies, isAbleToFight, type Unit } from "../../battle/unit.ts";
import { footprint } from "../../grid/hull.ts";
import { grown } from "../../grid/rect.ts";
import { areaInWords, areaRefusal, castArea } from "../../rules/combat/area-effects.ts";
import { fireVolley, volleyInWords } from "../../rules/combat/fire-volley.ts";
import { planVolley, readyBatteriesOf } from "../../rules/combat/plan-volley.ts";
import { unreachableRefusal } from "../../rules/combat/targets.ts";
import { postedWeapon } from "../../rules/crew/posts.ts";
import type { OrderOf } from "../../rules/orders.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import { bookOf, type OrderPlan, type ReadyBattery, type Scene } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";
import { mountsOf } from "../../rules/units/parts.ts";
import { capitalised } from "../../rules/words.ts";
import { epicScaleRefusal, stateAfterAction } from "./actions.ts";
import { attackModifiers } from "./conditions.ts";
import type { Creature } from "./schema.ts";

function hasEnemyAdjacent(scene: Scene, creature: Creature): boolean {
  return unitsAndRidersWithin(scene.battle, grown(footprint(creature), 1)).some(
    (other) =>
      areEnemies(creature, other) &&
      isAbleToFight(other) &&
      bookOf(scene, other).creature &&
      !unreachableRefusal(scene, other, { unit: creature, measure: "damage" }),
  );
}

function hasAttacksLeft(creature: Creature): boolean {
  return (
    creature.state.attacking &&
    isAbleToFight(creature) &&
    readyBatteriesOf(creature).some(({ ready }) => ready.length > 0)
  );
}

export function fireRefusal(scene: Scene, creature: Creature): Refusal | null {
  const cost = hasAttacksLeft(creature) ? null : stateAfterAction(scene, creature);
  return cost && isRefusal(cost) ? cost : null;
}

/** One Attack action is all of a monster's attacks, or all of a character's with one weapon. */
function planOwnAttack(
  scene: Scene,
  creature: Creature,
  order: OrderOf<"fire">,
  style: "melee" | "ranged",
): OrderPlan<Creature> | Refusal {
  const cost = hasAttacksLeft(creature) ? {} : stateAfterAction(scene, creature);
  if (isRefusal(cost)) return cost;
  const loading = hasAttacksLeft(creature)
    ? creature.loading
    : mountsOf(creature).map(({ weapon }) => Number(weapon.style !== style));
  const armed = { ...creature, loading };
  const batteries = readyBatteriesOf(armed).filter(({ battery }) => battery.weapon.style === style);
  const { advantages, disadvantages } = attackModifiers(creature);
  if (style === "ranged" && hasEnemyAdjacent(scene, creature)) disadvantages.push("an enemy alongside");
  const volley =
    (style === "melee" ? epicScaleRefusal(scene, creature) : null) ??
    planVolley(scene, armed, order, { batteries, advantages, disadvantages });
  if (isRefusal(volley)) return volley;
  return {
    title: capitalised(volleyInWords(volley)),
    changes: { loading, state: { ...cost, attacking: true } },
    volley,
  };
}

/** A ship's weapon keeps its own figures, whoever fires it. */
function planShipWeaponAttack(
  scene: Scene,
  creature: Creature,
  order: OrderOf<"fire">,
  ship: Unit,
  readyBattery: ReadyBattery,
): OrderPlan<Creature> | Refusal {
  const cost = stateAfterAction(scene, creature);
  if (isRefusal(cost)) return cost;
  const volley = planVolley(scene, ship, order, { batteries: [readyBattery] });
  if (isRefusal(volley)) return volley;
  const report = `looses the ${readyBattery.battery.weapon.kind}`;
  return { title: capitalised(volleyInWords(volley)), report, changes: { state: cost }, volley };
}

/** With no weapon named, it uses the first that reaches: its melee attack, the weapon that it mans, its ranged attack. */
export function planAttack(scene: Scene, creature: Creature, order: OrderOf<"fire">): OrderPlan<Creature> | Refusal {
  const posted = postedWeapon(scene, creature);
  const wields = (style: string): boolean =>
    creature.design.batteries.some(
      ({ weapon }) => weapon.style === style && (order.weapon ?? weapon.kind) === weapon.kind,
    );
  const attempts = [
    wields("melee") && planOwnAttack(scene, creature, order, "melee"),
    posted &&
      (order.weapon ?? posted.station.battery.weapon.kind) === posted.station.battery.weapon.kind &&
      planShipWeaponAttack(scene, creature, order, posted.ship, posted.station),
    wields("ranged") && planOwnAttack(scene, creature, order, "ranged"),
  ].filter((attempt) => typeof attempt === "object" && attempt !== null);
  return (
    attempts.find((attempt) => !isRefusal(attempt)) ?? attempts.at(-1) ?? refuse(`${creature.name} has no such attack.`)
  );
}

export function planCast(scene: Scene, creature: Creature, { area }: OrderOf<"cast">): OrderPlan<Creature> | Refusal {
  if (!area) return refuse("Place the area first.");
  const breathes = area.name === creature.design.breath?.name;
  if (breathes && creature.state.breathed) return refuse(`${area.name} has not recharged.`);
  const cost = areaRefusal(scene, area) ?? stateAfterAction(scene, creature);
  if (isRefusal(cost)) return cost;
  return {
    title: areaInWords(area),
    report: `uses ${area.name}`,
    changes: { state: { ...cost, breathed: breathes || creature.state.breathed } },
    effect: { perform: (tx) => castArea(tx, area, creature) },
  };
}

function longestMeleeWeapon(creature: Creature): ReadyBattery | undefined {
  const meleeWeapons = readyBatteriesOf(creature).filter(({ battery }) => battery.weapon.style === "melee");
  return meleeWeapons.toSorted((a, b) => b.battery.weapon.range.long - a.battery.weapon.range.long)[0];
}

export function reach(creature: Creature): number | null {
  return creature.state.reaction && isAbleToFight(creature)
    ? (longestMeleeWeapon(creature)?.battery.weapon.range.long ?? null)
    : null;
}

export function opportunityAttack(tx: Transaction, creature: Creature, target: Unit): void {
  const longest = longestMeleeWeapon(creature);
  // An opportunity attack uses a place outside the loading list, so that it does not use up the creature's own attacks.
  const options = { batteries: longest ? [{ ...longest, ready: [-1] }] : [], ...attackModifiers(creature) };
  const volley = planVolley(tx, creature, { do: "fire", unit: creature.id, at: target.id }, options);
  if (isRefusal(volley)) return;
  tx.changeUnit(creature, { state: { reaction: false } });
  tx.log({ tone: "gunnery", id: creature.id, text: `${creature.name} makes an opportunity attack.` });
  fireVolley(tx, volley);
}
