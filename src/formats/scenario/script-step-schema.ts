import * as z from "zod/mini";
import { BOARDING_CHECKS } from "../../battle/battle.ts";
import { ABILITIES, DAMAGE_TYPES, ROLES, STANDARD_CONDITIONS } from "../../battle/unit.ts";
import { readBonus, ROLL_MODES } from "../../dice/adjustment.ts";
import { MAX_FORMULA_LENGTH, readRoll } from "../../dice/formula.ts";
import { type DiceProblem, type DiceSum, readDiceSum } from "../../dice/notation.ts";
import { MAX_AREA_FEET, TEMPLATE_SHAPES } from "../../grid/area-template.ts";
import { MAX_ORDER_ACTIONS, MAX_ORDER_FEET, MAX_ORDER_LIST, MAX_TEXT_LENGTH } from "../../rules/limits.ts";
import {
  ADJUSTABLE_ROLLS,
  BOARDING_LOSSES,
  fieldNamesOf,
  ORDER_VALUES,
  PRIZE_FATES,
  RESTS,
  SKILLS_AND_ABILITIES,
  UNIT_ORDER_FIELDS,
  UNIT_VERBS,
} from "../../rules/orders.ts";
import { asName } from "../json/coerce.ts";
import { feet, fields, flag, list, record, text, wholeNumber, word } from "../json/lenient-schemas.ts";
import { coordinate, facing, name, office, scale, windToward } from "./scenario-schema.ts";

export const DIE_SIDES = [4, 6, 8, 10, 12, 20, 100];
const MOST_FACES = 1000;

const amount = z.pipe(
  text(1, MAX_FORMULA_LENGTH),
  z.transform((input: string, { issues }): DiceSum => {
    const read = readDiceSum(input);
    if (!("problem" in read)) return read;
    issues.push({ code: "custom", message: read.problem, input });
    return z.NEVER;
  }),
);

/** Dice that their order takes as text. */
function diceText(read: (typed: string) => object | DiceProblem): z.ZodMiniType<string> {
  return z.pipe(
    text(1, MAX_FORMULA_LENGTH),
    z.transform((input: string, { issues }): string => {
      const result = read(input);
      if ("problem" in result) issues.push({ code: "custom", message: result.problem, input });
      return input;
    }),
  );
}

const kind = z.pipe(
  name,
  z.transform((typed) => typed.toLowerCase().replaceAll(/[ _\p{Pd}]/gu, "-")),
);

function faces(sides: number): z.ZodMiniType<number[]> {
  return z.pipe(
    z.transform((value): unknown => (Array.isArray(value) ? value : [value])),
    list(wholeNumber(1, sides), MOST_FACES),
  );
}

/** A value for each ship of a boarding, by its id. `z.record` would neither tidy the ids nor keep every one. */
function byShip<Value>(value: z.ZodMiniType<Value>): z.ZodMiniOptional<z.ZodMiniType<[string, Value][]>> {
  const readEach = z.transform((given: Record<string, unknown>, { issues }) =>
    Object.entries(given).flatMap(([id, input]): [string, Value][] => {
      if (input === null) return [];
      const result = value.safeParse(input);
      if (result.success) return [[String(asName(id)), result.data]];
      issues.push({ code: "custom", message: result.error.issues[0]?.message, path: [id], input });
      return [];
    }),
  );
  return z.optional(
    z.pipe(
      record.check(z.refine((given) => Object.keys(given).length <= 2, "A contest is between two ships.")),
      readEach,
    ),
  );
}

/** A script may give every order of a unit's turn, and these of the GM's. */
const STEP_VERBS = [
  ...UNIT_VERBS,
  "end",
  "damage",
  "heal",
  "save",
  "check",
  "roll",
  "say",
  "roll-check",
  "roll-save",
  "roll-contest",
  "damage-all",
  "adjust-next",
  "end-group",
  "rest",
  "mark",
  "end-effect",
  "wind",
  "place",
  "edit",
  "remove",
  "role",
  "appoint",
  "command",
  "step-down",
  "cast-off",
  "scale",
  "area",
  "dispel",
  "contest",
  "prize",
] as const;

const AREA_KEYS = [
  "name",
  "shape",
  "size",
  "x",
  "y",
  "angle",
  "amount",
  "type",
  "siege",
  "ability",
  "dc",
  "half",
  "rounds",
  "caught",
];

/** The fields of orders that a script spells with other keys. `read-script.ts` builds each from them. */
const KEYS_FOR_FIELD: Readonly<Record<string, readonly string[]>> = {
  to: ["x", "y"],
  targets: ["at"],
  area: AREA_KEYS,
  pose: ["x", "y", "facing"],
  traits: ["set"],
  damage: ["amount", "type", "siege"],
  zone: ["name"],
  who: ["unit"],
  units: ["unit", "units"],
};

/** Their orders name no unit, but their steps may. */
const VERBS_WITH_EXTRA_UNIT = ["end", "contest"];

/** The keys that each step takes, besides `do` and `dice`. Any other is a slip that would otherwise pass unseen. */
export const STEP_KEYS: Readonly<Record<string, readonly string[]>> = Object.fromEntries(
  STEP_VERBS.map((verb) => {
    const own = fieldNamesOf(verb).flatMap((field) => KEYS_FOR_FIELD[field] ?? field);
    return [verb, VERBS_WITH_EXTRA_UNIT.includes(verb) ? ["unit", ...own] : own];
  }),
);

/** One name may stand for a list of them. */
const names = z.pipe(
  z.transform((value): unknown => (Array.isArray(value) ? value : [value])),
  list(name, MAX_ORDER_LIST),
);

const LENIENT_VALUES = new Map<z.core.$ZodType, z.ZodMiniType>([
  [ORDER_VALUES.unitId, name],
  [ORDER_VALUES.unitIds, names],
  [ORDER_VALUES.actionName, name],
  [ORDER_VALUES.actionNames, names],
  [ORDER_VALUES.slotLevel, wholeNumber(1, 9)],
  [ORDER_VALUES.degrees, wholeNumber(-360, 360)],
  [ORDER_VALUES.kind, kind],
  [ORDER_VALUES.rollBonus, diceText(readBonus)],
  [ORDER_VALUES.feet, feet(-MAX_ORDER_FEET, MAX_ORDER_FEET)],
  [ORDER_VALUES.actionCount, wholeNumber(1, MAX_ORDER_ACTIONS)],
]);

/** Reads a field of a unit's order as people type it. */
function lenientField(key: string, value: z.core.$ZodType): z.ZodMiniType {
  if (value instanceof z.ZodMiniEnum) return word(key === "hirelings" ? "choice" : key, value.options.map(String));
  const lenient = LENIENT_VALUES.get(value);
  if (!lenient) throw new Error(`A script has no way to read the field "${key}"`);
  return lenient;
}

const unitOrderKeys = Object.fromEntries(
  Object.entries(UNIT_ORDER_FIELDS)
    .filter(([key]) => key !== "do" && !(key in KEYS_FOR_FIELD))
    .map(([key, value]) => [key, z.optional(lenientField(key, value))]),
);

export const scriptStepSchema = fields({
  do: word("order", STEP_VERBS),
  unit: z.optional(name),
  dice: z.optional(fields(Object.fromEntries(DIE_SIDES.map((sides) => [`d${sides}`, z.optional(faces(sides))])))),
  ...unitOrderKeys,
  at: z.optional(names),
  spare: z.optional(names),
  action: z.optional(name),
  // The keys of the GM's steps and of areas.
  amount: z.optional(amount),
  type: z.optional(word("damage type", DAMAGE_TYPES)),
  siege: z.optional(flag),
  ability: z.optional(word("ability", ABILITIES)),
  dc: z.optional(wholeNumber(1, 99)),
  units: z.optional(names),
  formula: z.optional(diceText(readRoll)),
  label: z.optional(name),
  text: z.optional(text(1, MAX_TEXT_LENGTH)),
  skill: z.optional(word("skill", SKILLS_AND_ABILITIES)),
  against: z.optional(word("skill", SKILLS_AND_ABILITIES)),
  mode: z.optional(word("mode", ROLL_MODES)),
  bonus: z.optional(diceText(readBonus)),
  rivalMode: z.optional(word("mode", ROLL_MODES)),
  rivalBonus: z.optional(diceText(readBonus)),
  roll: z.optional(word("roll", ADJUSTABLE_ROLLS)),
  secret: z.optional(flag),
  magical: z.optional(flag),
  toward: z.optional(windToward),
  x: z.optional(coordinate),
  y: z.optional(coordinate),
  facing: z.optional(facing),
  kind: z.optional(word("rest", RESTS)),
  hitDice: z.optional(wholeNumber(0, 100)),
  condition: z.optional(word("condition", STANDARD_CONDITIONS)),
  set: z.optional(record),
  part: z.optional(kind),
  role: z.optional(word("role", ROLES)),
  office: z.optional(office),
  scale: z.optional(scale),
  name: z.optional(name),
  shape: z.optional(word("shape", TEMPLATE_SHAPES)),
  size: z.optional(feet(1, MAX_AREA_FEET)),
  angle: z.optional(wholeNumber(-360, 360)),
  half: z.optional(flag),
  rounds: z.optional(wholeNumber(0, 10_000)),
  caught: z.optional(wholeNumber(0, 10_000)),
  checks: byShip(word("check", BOARDING_CHECKS)),
  totals: byShip(wholeNumber(-99, 999)),
  champions: byShip(name),
  losses: z.optional(word("loss", BOARDING_LOSSES)),
  fate: z.optional(word("fate", PRIZE_FATES)),
  recruit: z.optional(flag),
});

export type ScriptStep = z.infer<typeof scriptStepSchema>;
