import type { ActiveEffect } from "../../battle/effect.ts";
import { type Condition, CONDITIONS, conditionsWith, hasCondition, type Unit } from "../../battle/unit.ts";
import { knownActions } from "../../rules/actions/known-actions.ts";
import { LEGENDARY_ACTIONS, usesOf } from "../../rules/actions/resources.ts";
import { ammunitionKey } from "../../rules/combat/plan-volley.ts";
import { hitDiceOf } from "../../rules/creatures/hit-dice.ts";
import { ENDURANCE, RELENTLESS } from "../../rules/effects/after-damage.ts";
import { STABLE } from "../../rules/effects/dying.ts";
import { withOnlyEffects } from "../../rules/effects/set-effects.ts";
import { type NamedResource, namedResources } from "../../rules/gm/resource-edits.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";
import { type ShipyardScene, vehicleFromBattle, withConditionsUpdated } from "../../rules/shipyard/refit.ts";
import { bareUnit } from "../../rules/units/create-unit.ts";
import { traitsOf } from "../../rules/units/traits.ts";
import { capitalised, unhyphenated } from "../../rules/words.ts";
import { isVehicle } from "../scene.ts";
import { withMoreHands } from "./hands.ts";

// What outlasts a fight, and what ends with it.

/** These stay even when no effect imposes them. */
export const LASTING_CONDITIONS: readonly Condition[] = ["dead", "blinded", "deafened", "petrified", "poisoned"];

/** All that it can run out of and not get back by itself: slots, uses, hit dice and shot. */
export function lastingResources(unit: Unit): NamedResource[] {
  const recharging = knownActions(unit).flatMap((known) => (known.action.recharge && usesOf(known)?.key) || []);
  const shot = unit.design.batteries.map((battery) => ({
    key: ammunitionKey(battery),
    most: battery.extra?.shots ?? 0,
    label: `${capitalised(unhyphenated(battery.weapon.kind))} shots${battery.arc === "all" ? "" : `, ${battery.arc}`}`,
  }));
  return [...namedResources(unit), { ...hitDiceOf(unit), label: "Hit dice" }, ...shot].filter(
    ({ key, most }) => most > 0 && key !== LEGENDARY_ACTIONS && !recharging.includes(key),
  );
}

export function lastingSpent(unit: Unit): Record<string, number> {
  const keys = new Set([RELENTLESS, ENDURANCE, ...lastingResources(unit).map(({ key }) => key)]);
  return Object.fromEntries(Object.entries(unit.spent ?? {}).filter(([key, used]) => used > 0 && keys.has(key)));
}

/** Only a rest or the GM would end it. */
function isLasting({ ends, concentration, role, effect }: ActiveEffect): boolean {
  const { repeatSave, escapeDc, endsWhen, eachTurn, conditions = [], flags = [] } = effect;
  const isHeld = conditions.includes("grappled") || flags.includes("swallowed");
  return !(ends || concentration || role || repeatSave || endsWhen || eachTurn || isHeld) && escapeDc === undefined;
}

/** Brings its conditions into line with its hit points. Between battles nobody is dying: a friend has seen to it. */
export function withWoundsTended(yard: ShipyardScene, creature: Unit): Unit {
  const unit = withConditionsUpdated(yard, hasCondition(creature, "dead") ? { ...creature, hp: 0 } : creature);
  const isDown = unit.hp === 0 && !hasCondition(unit, "dead");
  return { ...unit, conditions: conditionsWith(unit, { prone: isDown }), deathSaves: isDown ? STABLE : null };
}

function lastingCreature(yard: ShipyardScene, unit: Unit): Unit {
  const effects = unit.effects?.filter(isLasting) ?? [];
  const rested = withOnlyEffects(yard, unit, effects);
  const { design, name, size, hp, tempHp, portrait, libraryId, office, reactions, darkvision } = rested;
  const fresh = bareUnit(yard, design, { id: unit.id, x: 0, y: 0, facing: "east" });
  const figures = traitsOf(yard, unit).flatMap(({ key }) =>
    key in unit.state ? [[key, Reflect.get(unit.state, key)]] : [],
  );
  const imposed = effects.flatMap(({ effect }) => effect.conditions ?? []);
  const isLent = unit.effects?.some((each) => !isLasting(each) && each.effect.flags?.includes("lent hit points"));
  const chosen = Object.entries({ portrait, libraryId, office, reactions, darkvision }).filter(([, value]) => value);
  return withWoundsTended(yard, {
    ...fresh,
    ...Object.fromEntries(chosen),
    name,
    size,
    hp,
    tempHp: isLent ? 0 : tempHp,
    state: { ...fresh.state, ...Object.fromEntries(figures) },
    spent: lastingSpent(unit),
    effects: effects.map((effect) => ({ ...effect, by: undefined })),
    conditions: CONDITIONS.filter(
      (each) => hasCondition(rested, each) && [...LASTING_CONDITIONS, ...imposed].includes(each),
    ),
  });
}

/** The hirelings in the water are hauled in, and a broken crew has steadied a little. */
export function withCrewGathered(scene: Scene, unit: Unit, vehicle: Unit): Unit {
  const { overboard = [], morale = "steady" } = unit;
  const gathered = withMoreHands(scene, vehicle, overboard.length);
  return { ...gathered, spent: lastingSpent(unit), morale: morale === "broken" ? "shaken" : morale };
}

/** A battle's unit as a company keeps it: at printed hit points, with nothing of the fight and no post. */
export function memberFromBattle(yard: ShipyardScene, scene: Scene, unit: Unit): Unit {
  if (!isVehicle(yard, unit)) return lastingCreature(yard, unit);
  return withCrewGathered(yard, unit, { ...vehicleFromBattle(yard, scene, unit), shipyardId: null });
}

export function maxHpOf(scene: Scene, unit: Unit): number {
  return bookOf(scene, unit).maxHp(unit, scene.battle.settings) ?? 0;
}
