import * as z from "zod/mini";
import { BOARDING_CHECKS, HIRELING_MELEE_MODES } from "../../battle/battle.ts";
import { ABILITIES, ARCS, DAMAGE_TYPES, ROLES } from "../../battle/unit.ts";
import { type Dice, readDice } from "../../dice/notation.ts";
import { MAX_AREA_FEET, TEMPLATE_SHAPES } from "../../grid/area-template.ts";
import { TURNS } from "../../grid/facing.ts";
import { BOARDING_LOSSES, PRIZE_FATES, UNIT_VERBS } from "../../rules/orders.ts";
import { asName, feet, fields, flag, list, record, text, wholeNumber, word } from "../json/lenient-schemas.ts";
import { coordinate, facing, name, scale, windToward } from "./scenario-schema.ts";

export const DIE_SIDES = [4, 6, 8, 10, 12, 20, 100];
const MOST_FACES = 1000;

const distance = z.optional(feet(-100_000, 100_000));
const amount = z.pipe(
  text(1, 20),
  z.transform((input: string, { issues }): Dice => {
    const read = readDice(input);
    if (!("problem" in read)) return read;
    issues.push({ code: "custom", message: read.problem, input });
    return z.NEVER;
  }),
);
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

export const scriptStepSchema = fields({
  do: word("order", [
    ...UNIT_VERBS,
    "end",
    "damage",
    "heal",
    "save",
    "check",
    "wind",
    "place",
    "edit",
    "remove",
    "role",
    "command",
    "step-down",
    "cast-off",
    "scale",
    "area",
    "dispel",
    "contest",
    "prize",
  ]),
  unit: z.optional(name),
  dice: z.optional(fields(Object.fromEntries(DIE_SIDES.map((sides) => [`d${sides}`, z.optional(faces(sides))])))),
  by: distance,
  turn: z.optional(word("turn", TURNS)),
  after: distance,
  at: z.optional(name),
  arc: z.optional(word("arc", ARCS)),
  weapon: z.optional(kind),
  propulsion: z.optional(kind),
  amount: z.optional(amount),
  type: z.optional(word("damage type", DAMAGE_TYPES)),
  siege: z.optional(flag),
  ability: z.optional(word("ability", ABILITIES)),
  dc: z.optional(wholeNumber(1, 99)),
  toward: z.optional(windToward),
  x: z.optional(coordinate),
  y: z.optional(coordinate),
  facing: z.optional(facing),
  set: z.optional(record),
  distance,
  rise: distance,
  actions: z.optional(wholeNumber(1, 99)),
  ammo: z.optional(kind),
  part: z.optional(kind),
  role: z.optional(word("role", ROLES)),
  hirelings: z.optional(word("choice", HIRELING_MELEE_MODES)),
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

const HELM = ["unit", "turn", "after", "rise"] as const;
const BLOW = ["amount", "type", "siege"] as const;
const AREA = [
  "name",
  "shape",
  "size",
  "x",
  "y",
  "angle",
  ...BLOW,
  "ability",
  "dc",
  "half",
  "rounds",
  "caught",
] as const;

/** What each order reads, besides `do` and `dice`. Any other key is a slip that would otherwise pass unseen. */
export const STEP_KEYS: Readonly<Record<ScriptStep["do"], readonly (keyof ScriptStep)[]>> = {
  steer: HELM,
  coast: HELM,
  accelerate: [...HELM, "by"],
  decelerate: [...HELM, "by"],
  dash: HELM,
  dodge: HELM,
  disengage: HELM,
  reverse: HELM,
  shove: [...HELM, "at"],
  fire: ["unit", "at", "arc", "weapon", "part"],
  propel: ["unit", "propulsion"],
  anchor: ["unit"],
  weigh: ["unit"],
  end: ["unit"],
  damage: ["unit", ...BLOW, "part"],
  heal: ["unit", "amount", "part"],
  save: ["unit", "ability", "dc", ...BLOW, "part"],
  check: ["unit", "dc"],
  wind: ["toward"],
  place: ["unit", "x", "y", "facing"],
  edit: ["unit", "set"],
  remove: ["unit"],
  move: [...HELM, "distance"],
  grapple: ["unit", "at"],
  "break-free": ["unit", "at"],
  release: ["unit", "at"],
  board: ["unit", "at"],
  storm: ["unit", "at", "hirelings"],
  "cast-off": ["unit"],
  contest: ["unit", "checks", "totals", "champions", "losses"],
  prize: ["fate", "recruit"],
  walk: ["unit", "x", "y"],
  stand: ["unit"],
  climb: ["unit"],
  man: ["unit", "part"],
  work: ["unit", "weapon", "actions"],
  sprint: [...HELM, "distance"],
  right: ["unit"],
  danger: ["unit"],
  evade: ["unit"],
  load: ["unit", "weapon", "ammo"],
  mend: ["unit", "part"],
  dock: ["unit", "at"],
  launch: ["unit", "at"],
  "cut-chain": ["unit", "at"],
  surge: ["unit"],
  cast: ["unit", ...AREA],
  area: AREA,
  dispel: ["name"],
  role: ["unit", "role"],
  command: ["unit"],
  "step-down": ["unit"],
  scale: ["scale"],
};
