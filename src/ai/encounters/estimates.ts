import { ridersOf } from "../../battle/spatial-queries.ts";
import { isBeaten, type Unit } from "../../battle/unit.ts";
import { meanRoll } from "../../dice/notation.ts";
import { clamp } from "../../grid/rect.ts";
import { damageTaken } from "../../rules/combat/damage.ts";
import { officeOf } from "../../rules/crew/offices.ts";
import { damageTerms } from "../../rules/effects/amounts.ts";
import { bookOf, isAnimal, type Scene, turnRulesOf } from "../../rules/rulebook.ts";
import { topSpeedOf } from "../assessment/fight-estimates.ts";
import { damagePerHit, type GunGroup, mainGun, workingGuns } from "../assessment/weapon-estimates.ts";
import { isLegendary } from "../creatures/legendary-order.ts";
import { threatOf, USUAL_HIT_CHANCE } from "../creatures/threat.ts";
import { sum } from "../simulation/odds.ts";

// Figures from stat blocks alone. They only say where the tuning starts, and which enemies are alike.

/** The share of its rounds in which a vehicle's weapons are loaded and bear. */
const FIRING_RATE = 0.75;
/** The share of its rounds in which a creature that fights hand to hand can reach an enemy at sea. */
const REACHING_RATE = 0.5;
/** What slots, bonus actions and reactions add to a character's damage, and what officers add to a ship's. */
const CHARACTER_FACTOR = 1.45;
const OFFICER_FACTOR = 1.2;
/** The share of its hit points that a crewed vehicle loses before its morale is likely to fail. */
const MORALE_SHARE = 0.75;
/** What ramming and boarding are worth in a round to a ship that is always under way. */
const CLOSE_ACTION_DAMAGE = 12;
/** A breath comes about one round in three, but it comes in the first, and kills hands too. */
const BREATH_RATE = 0.55;
/** The share of its rounds in which it can reach a faster vehicle. */
const CATCHING_RATE = 0.2;
/** What legendary actions add, and what wings do against a vehicle, whose crew they bring within reach. */
const LEGENDARY_FACTOR = 1.6;
const FLIER_FACTOR = 1.6;
/** For a book that has no AC. */
const USUAL_AC = 12;
/** Even what cannot be hurt is given an end, so that no figure is infinite. */
const LEAST_DAMAGE = 0.3;

export function isVehicleThatFights(scene: Scene, unit: Unit): boolean {
  return bookOf(scene, unit).ship !== null && !isAnimal(scene, unit);
}

export function standingOn({ battle }: Scene, side: string): Unit[] {
  return battle.units.filter((unit) => unit.side === side && !isBeaten(unit));
}

/** The units with which a side stands or falls: its vehicles if they are armed or at sea, and otherwise its creatures. */
export function mainstayOf(scene: Scene, side: string): Unit[] {
  const units = standingOn(scene, side);
  const vehicles = units.filter((unit) => isVehicleThatFights(scene, unit));
  const creatures = units.filter((unit) => bookOf(scene, unit).creature);
  const needsVehicles =
    scene.battle.chart.ground === "water" || vehicles.some(({ design }) => design.batteries.length > 0);
  return (needsVehicles && vehicles.length > 0) || creatures.length === 0 ? vehicles : creatures;
}

export function breakPointOf(scene: Scene, unit: Unit): number {
  return bookOf(scene, unit).breakPoint?.(unit, scene.battle.settings) ?? 0;
}

/** The damage that would put it out of the fight. */
export function staminaOf(scene: Scene, unit: Unit): number {
  return isBeaten(unit) ? 0 : Math.max(1, (unit.hp ?? 0) + unit.tempHp - breakPointOf(scene, unit));
}

function hitChance(scene: Scene, bonus: number, target: Unit): number {
  return clamp((21 + bonus - (bookOf(scene, target).armour(target) ?? USUAL_AC)) / 20, 0.05, 0.95);
}

/** What a monster's breath, or the like, does to a hull and its hands in a round. Its bite may do nothing at all. */
function breathDamage(scene: Scene, { design }: Unit, target: Unit): number {
  const breaths = (design.abilities?.actions ?? []).filter(({ area, recharge }) => area && recharge);
  const terms = breaths.flatMap(({ damage }) => (damage === undefined ? [] : damageTerms(damage)));
  const taken = terms.map(({ amount, type }) =>
    damageTaken(scene, target, { amount: Math.round(meanRoll(amount)), type: type ?? "fire", siege: false }),
  );
  return BREATH_RATE * Math.max(0, ...taken);
}

/** Whether the target is a vehicle that can keep out of its reach, and shoot as it goes. */
function isLeftBehind(scene: Scene, creature: Unit, target: Unit): boolean {
  const isArmedAshore =
    scene.battle.chart.ground !== "water" && isVehicleThatFights(scene, target) && target.design.batteries.length > 0;
  return isArmedAshore && topSpeedOf(scene, target) > topSpeedOf(scene, creature);
}

function creatureDamage(scene: Scene, creature: Unit, target: Unit): number {
  const { damage, isMelee } = threatOf(creature);
  const weapon = mainGun(workingGuns(scene, creature))?.weapon;
  const landing = weapon
    ? (hitChance(scene, weapon.bonus, target) * damagePerHit(scene, weapon, target)) /
      (USUAL_HIT_CHANCE * Math.max(1, meanRoll(weapon.damage)))
    : 1;
  const { type, abilities } = creature.design;
  const hasClass = type === "creatures/character" && !!abilities?.actions;
  const isOutOfReach = isMelee && !!creature.aboard && scene.battle.chart.ground === "water";
  // A character finds a way round a hull's threshold: a spell on the deck, or a shot at the crew.
  const share = hasClass ? CHARACTER_FACTOR * Math.max(landing, target.crew > 0 ? 1 : 0) : landing;
  const blows = damage * share * (isOutOfReach ? REACHING_RATE : 1);
  const breath = target.crew > 0 ? breathDamage(scene, creature, target) : 0;
  const swoops = target.crew > 0 && !!bookOf(scene, creature).creature?.gait(creature).flies;
  const isOutrun = isMelee && !creature.aboard && isLeftBehind(scene, creature, target);
  return (
    (blows + breath) *
    (isOutrun ? CATCHING_RATE : 1) *
    (isLegendary(creature) ? LEGENDARY_FACTOR : 1) *
    (swoops ? FLIER_FACTOR : 1)
  );
}

/** What one unit would do to another in a round. */
export function damagePerRound(scene: Scene, unit: Unit, target: Unit): number {
  if (bookOf(scene, unit).creature) return creatureDamage(scene, unit, target);
  const guns = workingGuns(scene, unit);
  const damageOf = ({ weapon, count }: GunGroup): number =>
    count * hitChance(scene, weapon.bonus, target) * damagePerHit(scene, weapon, target);
  const broadsides = guns.map(({ arc }) =>
    sum(guns.filter((gun) => gun.arc === arc || gun.arc === "all").map(damageOf)),
  );
  const hasOfficers = ridersOf(scene.battle, unit).some(officeOf);
  const turns = turnRulesOf(scene, unit);
  const rams = unit.size === "gargantuan" && !!turns.forcedOrder(scene, turns.atNextTurn(unit));
  return (
    FIRING_RATE * (hasOfficers ? OFFICER_FACTOR : 1) * Math.max(0, ...broadsides) + (rams ? CLOSE_ACTION_DAMAGE : 0)
  );
}

/** The rounds that these units would take to beat those, one after another. */
export function roundsToBeat(scene: Scene, units: readonly Unit[], targets: readonly Unit[]): number {
  const damageTo = (target: Unit): number => sum(units.map((unit) => damagePerRound(scene, unit, target)));
  const enough = (target: Unit): number => staminaOf(scene, target) * (target.crew > 0 ? MORALE_SHARE : 1);
  return sum(targets.map((target) => enough(target) / Math.max(LEAST_DAMAGE, damageTo(target))));
}
