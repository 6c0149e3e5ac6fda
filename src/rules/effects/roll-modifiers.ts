import { type Skill, SKILL_ABILITIES } from "../../battle/creature-terms.ts";
import type { RollKind } from "../../battle/effect.ts";
import { unitsAndRidersWithin } from "../../battle/spatial-queries.ts";
import {
  ABILITIES,
  type Ability,
  areEnemies,
  type Condition,
  hasCondition,
  isAbleToFight,
  type Unit,
} from "../../battle/unit.ts";
import { parseDice } from "../../dice/notation.ts";
import { footprint } from "../../grid/hull.ts";
import { grown } from "../../grid/rect.ts";
import type { D20Check } from "../combat/d20.ts";
import { unreachableRefusal } from "../combat/targets.ts";
import { inspirationOf } from "../magic/inspiration.ts";
import { bookOf, type Scene } from "../rulebook.ts";
import type { BonusDice, Inspiration } from "../types/rolls.ts";
import { capitalised } from "../words.ts";
import { effectsOn, hasFlag } from "./bearing.ts";
import { isImmuneTo } from "./defences.ts";

/** What a unit's conditions, features and effects do to one of its d20 rolls. */
export interface RollModifiers {
  readonly bonus: number;
  readonly bonusDice: BonusDice[];
  readonly advantages: string[];
  readonly disadvantages: string[];
  readonly inspiration?: Inspiration | undefined;
  readonly seesInvisible?: boolean;
}

export function conditionsAmong(unit: Unit, conditions: readonly Condition[]): Condition[] {
  return conditions.filter((condition) => hasCondition(unit, condition));
}

/** The names of the effects that give it advantage, or disadvantage, on any of these kinds of roll. */
export function reasonsFor(unit: Unit, mode: "advantage" | "disadvantage", kinds: readonly RollKind[]): string[] {
  return effectsOn(unit).flatMap((effect) => (effect[mode]?.some((kind) => kinds.includes(kind)) ? effect.name : []));
}

export function modifiersFor(
  unit: Unit,
  key: "attackBonus" | "saveBonus" | "checkBonus",
  kinds: readonly RollKind[],
): RollModifiers {
  let bonus = 0;
  const bonusDice: BonusDice[] = [];
  for (const { name, [key]: added = 0, bonusOn } of effectsOn(unit)) {
    if (bonusOn && !bonusOn.some((kind) => kinds.includes(kind))) continue;
    if (typeof added === "number") bonus += added;
    const dice = typeof added === "string" && parseDice(added.replace("-", ""));
    if (dice) bonusDice.push({ name, dice, sign: added.startsWith("-") ? -1 : 1 });
  }
  const [advantages, disadvantages] = [reasonsFor(unit, "advantage", kinds), reasonsFor(unit, "disadvantage", kinds)];
  return { bonus, bonusDice, advantages, disadvantages, inspiration: inspirationOf(unit) };
}

function fightersBeside(scene: Scene, unit: Unit): Unit[] {
  return unitsAndRidersWithin(scene.battle, grown(footprint(unit), 1)).filter(
    (other) =>
      isAbleToFight(other) &&
      bookOf(scene, other).creature &&
      !unreachableRefusal(scene, other, { unit, measure: "damage" }),
  );
}

export function hasAllyBeside(scene: Scene, unit: Unit, target: Unit): boolean {
  const isAlly = ({ id, side }: Unit): boolean => id !== unit.id && id !== target.id && side === unit.side;
  return !!unit.side && fightersBeside(scene, target).some(isAlly);
}

/** The names of the unit's effects that guard it against this creature's kind. */
export function wardsAgainst(unit: Unit, { design: { creatureKind } }: Unit): string[] {
  return effectsOn(unit).flatMap(({ name, wardsOff }) =>
    creatureKind && wardsOff?.includes(creatureKind) ? name : [],
  );
}

/** Invisibility counts for nothing while something outlines the creature. */
export function isInvisible(unit: Unit): boolean {
  return hasCondition(unit, "invisible") && !isImmuneTo(unit, "invisible");
}

function isWounded(scene: Scene, unit: Unit): boolean {
  const book = bookOf(scene, unit);
  return !!book.creature && (unit.hp ?? 0) < (book.maxHp(unit, scene.battle.settings) ?? 0);
}

export function attackModifiers(scene: Scene, unit: Unit, target: Unit | undefined, melee: boolean): RollModifiers {
  const kinds: RollKind[] = melee ? ["attacks", "melee attacks"] : ["attacks"];
  if (target && effectsOn(unit).length > 0) {
    if (hasAllyBeside(scene, unit, target)) kinds.push("attacks beside an ally");
    if (melee && isWounded(scene, target)) kinds.push("melee attacks on the wounded");
  }
  const modifiers = modifiersFor(unit, "attackBonus", kinds);
  if (isInvisible(unit) && !(target && hasFlag(target, "sees invisible"))) modifiers.advantages.push("invisible");
  if (target) modifiers.disadvantages.push(...wardsAgainst(target, unit));
  for (const { name, by, effect } of unit.effects ?? [])
    if (target && by === target.id && effect.disadvantage?.includes("attacks on its user"))
      modifiers.disadvantages.push(name);
  modifiers.disadvantages.push(...conditionsAmong(unit, ["blinded", "frightened", "poisoned", "prone", "restrained"]));
  if (!melee && fightersBeside(scene, unit).some((other) => areEnemies(unit, other)))
    modifiers.disadvantages.push("an enemy alongside");
  return { ...modifiers, seesInvisible: hasFlag(unit, "sees invisible") };
}

function isAbility(name: string): name is Ability {
  return ABILITIES.some((ability) => ability === name);
}

/** Its check with a skill, or with a bare ability. With a `proficiency`, it counts as trained even if it is not. */
export function checkOf(scene: Scene, unit: Unit, skill: Skill | Ability, proficiency?: number): Omit<D20Check, "dc"> {
  const ability = isAbility(skill) ? skill : SKILL_ABILITIES[skill];
  const trained = isAbility(skill) ? undefined : unit.design.abilities?.skills?.[skill];
  const bare = bookOf(scene, unit).modifier(unit, ability);
  const own = proficiency ? Math.max(trained ?? bare, bare + proficiency) : (trained ?? bare);
  const modifiers = modifiersFor(unit, "checkBonus", ["checks", `${ability} checks`]);
  return {
    ...modifiers,
    name: `${unit.name}'s ${capitalised(skill)} check`,
    by: unit.id,
    bonus: own + modifiers.bonus,
    disadvantages: [...modifiers.disadvantages, ...conditionsAmong(unit, ["frightened", "poisoned"])],
  };
}
