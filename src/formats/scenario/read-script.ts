import { type Battle, unitIn } from "../../battle/battle.ts";
import type { Unit } from "../../battle/unit.ts";
import type { DiceSource } from "../../dice/roller.ts";
import { isAimed } from "../../grid/area-template.ts";
import { damageOfType } from "../../rules/combat/damage-rolls.ts";
import { damageRollOf } from "../../rules/effects/amounts.ts";
import { saveRequest } from "../../rules/effects/saves.ts";
import {
  type AreaCast,
  type ContestOrder,
  type Order,
  ORDER_VALUES,
  UNIT_ORDER_FIELDS,
  unitOrderSchema,
} from "../../rules/orders.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import { actionRulesOf, bookOf, type Scene } from "../../rules/rulebook.ts";
import { traitsOf } from "../../rules/units/traits.ts";
import { capitalised, joinWithAnd, onlyStrings } from "../../rules/words.ts";
import { FileError, type JsonPath, quoted } from "../file-error.ts";
import { parseOrThrow } from "../json/lenient-schemas.ts";
import { normalizeWord } from "../json/match-words.ts";
import { idFinder, idKey } from "./id-lookup.ts";
import { readTraits } from "./read-traits.ts";
import { DIE_SIDES, type ScriptStep, scriptStepSchema, STEP_KEYS } from "./script-step-schema.ts";

function isGiven<Value>(value: Value): value is Exclude<Value, undefined> {
  return value !== undefined;
}

function checkKeys(step: ScriptStep, path: JsonPath): void {
  const own = [...(STEP_KEYS[step.do] ?? []), "dice"];
  const stray = Object.keys(step).find((key) => key !== "do" && !own.includes(key));
  if (stray) throw new FileError(`"${step.do}" has no "${stray}". It takes ${joinWithAnd(own)}.`, [...path, stray]);
  if ("after" in step && step.after && !("turn" in step))
    throw new FileError('"after" needs "turn".', [...path, "after"]);
}

/** Reads the keys that a step cannot do without. */
function needsOf(
  step: ScriptStep,
  path: JsonPath,
): <Key extends keyof ScriptStep>(key: Key) => Exclude<ScriptStep[Key], undefined> {
  return (key) => {
    const value = step[key];
    if (!isGiven(value)) throw new FileError(`"${step.do}" needs "${key}".`, path);
    return value;
  };
}

/** A sphere or cube is centred on the cell's north-west corner, and a cone or line starts from its middle. */
function areaIn({ chart: { scale } }: Battle, step: ScriptStep, path: JsonPath): AreaCast {
  const needed = needsOf(step, path);
  const { type = "fire", siege = false, ability = "dexterity", half = true, angle = 0, rounds = 0, caught } = step;
  const shape = needed("shape");
  const inset = isAimed({ shape }) ? 0.5 : 0;
  const origin = { x: (needed("x") + inset) * scale, y: (needed("y") + inset) * scale };
  return {
    name: step.name ?? capitalised(shape),
    template: { shape, feet: needed("size"), origin, angle },
    damage: [step.amount, step.type, step.siege].some(isGiven) ? damageOfType(needed("amount"), type, siege) : null,
    save: [step.dc, step.ability, step.half].some(isGiven) ? { ability, dc: needed("dc"), half } : null,
    rounds,
    caught,
  };
}

/** A step that names one of the caster's own areas, such as a breath, takes its figures for any that it leaves out. */
function withOwnArea(scene: Scene, caster: Unit, step: ScriptStep): ScriptStep {
  const action = actionRulesOf(scene)?.ownArea(caster, step.name ?? "");
  if (!action?.area) return step;
  const { name, area, damage, save } = action;
  const roll = damageRollOf([damage]);
  const figures = {
    ...(roll && { amount: [roll.amount] as const, type: roll.type }),
    ...(save && { ...saveRequest(save), half: !!save.half }),
  };
  return { shape: area.shape, size: area.feet, ...figures, ...step, name };
}

function dispelIn({ zones }: Battle, name: string): Order | Refusal {
  const zone = zones.findIndex((each) => idKey(each.name) === idKey(name));
  return zone < 0 ? refuse(`There is no lasting area "${name}".`) : { do: "dispel", zone };
}

function contestIn(step: ScriptStep, path: JsonPath, idOf: (typed: string) => string): ContestOrder {
  const { totals = [], champions = [], losses } = step;
  const checks = needsOf(step, path)("checks");
  const stranger = [...totals, ...champions].find(([typed]) => !checks.some(([id]) => idKey(id) === idKey(typed)));
  if (stranger) throw new FileError(`${quoted(stranger[0])} has no check in this contest.`, path);
  // With no prototype, since a ship may have an id such as "constructor".
  const byId = <Value>(given: readonly (readonly [string, Value])[]): Record<string, Value> => {
    const values = Object.fromEntries(given.map(([typed, value]) => [idOf(typed), value]));
    Object.setPrototypeOf(values, null);
    return values;
  };
  const rollers = champions.map(([ship, typed]) => [ship, idOf(typed)] as const);
  return { do: "contest", checks: byId(checks), totals: byId(totals), champions: byId(rollers), losses };
}

function editIn(scene: Scene, unit: Unit, set: Record<string, unknown>, path: JsonPath): Order | Refusal {
  const known = traitsOf(scene, unit);
  // Where a creature is can turn on the dice, so the step is refused and the file is still usable.
  const lacks = (wanted: string): boolean =>
    Object.keys(set).some((key) => normalizeWord(key) === wanted) && !known.some(({ key }) => key === wanted);
  if (bookOf(scene, unit).creature && (lacks("role") || lacks("below")))
    return refuse(`${unit.name} is not aboard a ship${unit.aboard ? " with a deck below" : ""}.`);
  const traits = readTraits(known, Object.entries(set), [], path);
  if (Object.keys(traits).length === 0) throw new FileError("There is nothing to set.", path);
  return { do: "edit", unit: unit.id, traits };
}

/** A step whose keys are just its order's fields. The order's schema leaves out the dice. */
function unitOrderIn(given: ScriptStep, unit: string, path: JsonPath, idOf: (typed: string) => string): Order {
  if (given.at && given.at.length !== 1) throw new FileError(`"${given.do}" takes one target.`, [...path, "at"]);
  const step = { ...given, ...(given.at && { at: given.at[0] }) };
  const ids = Object.entries(step).flatMap(([key, typed]) =>
    UNIT_ORDER_FIELDS[key] === ORDER_VALUES.unitId && typeof typed === "string" ? [[key, idOf(typed)] as const] : [],
  );
  // The ids go in after the check, since one that the battle made up may be longer than any that can be typed.
  return { ...unitOrderSchema.parse({ ...step, unit: "" }), ...Object.fromEntries(ids), unit };
}

/** A free roll and a line are the GM's unless they name a unit. The rest are for the active unit unless they name others. */
function tableOrderIn(
  { active }: Battle,
  step: ScriptStep,
  path: JsonPath,
  idOf: (typed: string) => string,
): Order | null {
  const needed = needsOf(step, path);
  const { do: verb, type = "bludgeoning", siege = false, dc, magical, secret } = step;
  const who = step.unit === undefined ? undefined : idOf(step.unit);
  const units = onlyStrings([who ?? (!step.units && active), ...(step.units ?? []).map(idOf)]);
  const how = { mode: step.mode, bonus: step.bonus, secret };
  switch (verb) {
    case "roll":
      return { do: verb, who, formula: needed("formula"), label: step.label, ...how };
    case "say":
      return { do: verb, who, text: needed("text"), secret };
    case "roll-check":
      return { do: verb, units, skill: needed("skill"), dc, ...how };
    case "roll-save": {
      const damage = step.amount && damageOfType(step.amount, type, siege);
      return { do: verb, units, ability: needed("ability"), dc, damage, half: step.half, magical, ...how };
    }
    case "roll-contest": {
      const { against, rivalMode, rivalBonus } = step;
      return { do: verb, units, skill: needed("skill"), against, rivalMode, rivalBonus, ...how };
    }
    case "adjust-next":
      return { do: verb, units, roll: needed("roll"), mode: step.mode, bonus: step.bonus };
    case "damage-all":
      return { do: verb, units, damage: damageOfType(needed("amount"), type, siege), magical };
    default:
      return null;
  }
}

function orderIn(scene: Scene, step: ScriptStep, path: JsonPath, idOf: (typed: string) => string): Order | Refusal {
  const { battle } = scene;
  const needed = needsOf(step, path);
  const { do: verb, type = "bludgeoning", siege = false, mode, bonus } = step;
  if (verb === "end-group") return { do: verb };
  if (verb === "wind") return { do: verb, toward: needed("toward") };
  if (verb === "scale") return { do: verb, scale: needed("scale") };
  if (verb === "area") return { do: verb, area: areaIn(battle, step, path) };
  if (verb === "dispel") return dispelIn(battle, needed("name"));
  if (verb === "prize") return { do: verb, fate: step.fate ?? "surrendered", recruit: step.recruit ?? false };
  if (verb === "contest") return contestIn(step, path, idOf);
  const atTable = tableOrderIn(battle, step, path, idOf);
  if (atTable) return atTable;

  const unit = step.unit === undefined ? battle.active : idOf(step.unit);
  if (unit === null) return refuse("It is nobody's turn.");
  const subject = unitIn(battle, unit);
  if (!subject) return refuse(`There is no unit "${unit}".`);
  switch (verb) {
    case "end":
      return unit === battle.active ? { do: verb } : refuse(`It is not ${subject.name}'s turn.`);
    case "damage":
      return { do: verb, unit, amount: needed("amount"), type, siege, part: step.part };
    case "heal":
      return { do: verb, unit, amount: needed("amount"), part: step.part };
    case "save": {
      const damage = step.amount && damageOfType(step.amount, type, siege);
      return { do: verb, unit, ability: needed("ability"), dc: needed("dc"), damage, part: step.part, mode, bonus };
    }
    case "check":
      return { do: verb, unit, dc: needed("dc"), mode, bonus };
    case "place":
      return {
        do: verb,
        unit,
        pose: { x: needed("x"), y: needed("y"), facing: step.facing ?? subject.facing },
      };
    case "edit":
      return editIn(scene, subject, needed("set"), [...path, "set"]);
    case "remove":
    case "command":
    case "step-down":
    case "cast-off":
      return { do: verb, unit };
    case "appoint":
      return { do: verb, unit, office: step.office };
    case "role":
      return { do: verb, unit, role: needed("role") };
    case "walk":
      return { do: verb, unit, to: { x: needed("x"), y: needed("y") }, facing: step.facing };
    case "use": {
      const { at, spare, x, y, ...rest } = step;
      const to = isGiven(x ?? y) ? { x: needed("x"), y: needed("y") } : undefined;
      const order = unitOrderSchema.parse({ ...rest, unit: "", action: needed("action"), to });
      return { ...order, unit, ...(at && { targets: at.map(idOf) }), ...(spare && { spare: spare.map(idOf) }) };
    }
    case "rest":
      return { do: verb, unit, kind: needed("kind"), hitDice: step.hitDice };
    case "mark":
      return { do: verb, unit, name: needed("name"), rounds: step.rounds, condition: step.condition };
    case "end-effect":
      return { do: verb, unit, name: needed("name") };
    case "cast":
      return { do: verb, unit, area: areaIn(battle, withOwnArea(scene, subject, step), path) };
    default:
      return unitOrderIn(step, unit, path, idOf);
  }
}

type StepReader = (scene: Scene, given: unknown, path: JsonPath) => { order: Order | Refusal; dice: DiceSource };

/** Reads each step of a battle's script as the order and the dice that it stands for, at that moment. */
export function stepReader({ units }: Battle): StepReader {
  const find = idFinder(units.map(({ id }) => id));
  return (scene, given, path) => {
    const step = parseOrThrow(scriptStepSchema, given, path);
    checkKeys(step, path);
    const fixed = Object.fromEntries(DIE_SIDES.map((sides) => [sides, step.dice?.[`d${sides}`] ?? []]));
    return { order: orderIn(scene, step, path, (typed) => find(typed) ?? typed), dice: { fixed } };
  };
}
