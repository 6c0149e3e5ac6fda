import * as z from "zod/mini";
import { type Battle, unitIn } from "../battle/battle.ts";
import { ABILITIES, ARCS, DAMAGE_TYPES } from "../battle/unit.ts";
import type { DiceSource } from "../dice/cup.ts";
import { parseDice } from "../dice/notation.ts";
import { TURNS } from "../grid/facing.ts";
import { type Order, UNIT_VERBS } from "../rules/orders.ts";
import { type Refusal, refuse } from "../rules/refusal.ts";
import type { Scene } from "../rules/rulebook.ts";
import { traitsOf } from "../rules/traits.ts";
import { allOf } from "../rules/words.ts";
import { checked, feet, fields, flag, list, record, text, whole, word } from "./as-typed.ts";
import { FileFault, type Path } from "./json-text.ts";
import { coordinate, facing, name, windToward } from "./scenario-shape.ts";
import { finderOf, readTraits } from "./scenario-units.ts";

const SIDES = [4, 6, 8, 10, 12, 20, 100];
const MOST_FACES = 1000;

const distance = z.optional(feet(-100_000, 100_000));
const amount = z.pipe(
  z.pipe(text(1, 20), z.transform(parseDice)),
  z.custom<NonNullable<ReturnType<typeof parseDice>>>(
    Boolean,
    'This should be a whole number, or dice such as "3d10+2".',
  ),
);
const kind = z.pipe(
  name,
  z.transform((typed) => typed.toLowerCase().replaceAll(/[ _]/g, "-")),
);

function faces(sides: number): z.ZodMiniType<number[]> {
  return z.pipe(
    z.transform((value): unknown => (Array.isArray(value) ? value : [value])),
    list(whole(1, sides), MOST_FACES),
  );
}

const stepShape = fields({
  do: word("order", [...UNIT_VERBS, "end", "damage", "heal", "save", "check", "wind", "place", "edit", "remove"]),
  unit: z.optional(name),
  dice: z.optional(fields(Object.fromEntries(SIDES.map((sides) => [`d${sides}`, z.optional(faces(sides))])))),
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
  dc: z.optional(whole(1, 99)),
  toward: z.optional(windToward),
  x: z.optional(coordinate),
  y: z.optional(coordinate),
  facing: z.optional(facing),
  set: z.optional(record),
});

type Step = z.infer<typeof stepShape>;

const HELM = ["unit", "turn", "after"] as const;
const BLOW = ["amount", "type", "siege"] as const;

/** What each order reads, besides `do` and `dice`. Any other key is a slip that would otherwise pass unseen. */
const KEYS: Readonly<Record<Step["do"], readonly (keyof Step)[]>> = {
  steer: HELM,
  coast: HELM,
  accelerate: [...HELM, "by"],
  decelerate: [...HELM, "by"],
  dash: HELM,
  dodge: HELM,
  disengage: HELM,
  reverse: HELM,
  shove: [...HELM, "at"],
  fire: ["unit", "at", "arc", "weapon"],
  propel: ["unit", "propulsion"],
  anchor: ["unit"],
  weigh: ["unit"],
  end: ["unit"],
  damage: ["unit", ...BLOW],
  heal: ["unit", "amount"],
  save: ["unit", "ability", "dc", ...BLOW],
  check: ["unit", "dc"],
  wind: ["toward"],
  place: ["unit", "x", "y", "facing"],
  edit: ["unit", "set"],
  remove: ["unit"],
};

function isGiven<Value>(value: Value): value is Exclude<Value, undefined> {
  return value !== undefined;
}

function checkKeys(step: Step, path: Path): void {
  const own: readonly string[] = [...KEYS[step.do], "dice"];
  const stray = Object.keys(step).find((key) => key !== "do" && !own.includes(key));
  if (stray) throw new FileFault(`"${step.do}" has no "${stray}". It takes ${allOf(own)}.`, [...path, stray]);
  if (step.after && !step.turn) throw new FileFault('"after" needs "turn".', [...path, "after"]);
}

function orderIn(scene: Scene, step: Step, path: Path, idOf: (typed: string) => string): Order | Refusal {
  const { battle } = scene;
  const needed = <Key extends keyof Step>(key: Key): Exclude<Step[Key], undefined> => {
    const value = step[key];
    if (!isGiven(value)) throw new FileFault(`"${step.do}" needs "${key}".`, path);
    return value;
  };
  const { do: verb, type = "bludgeoning", siege = false } = step;
  if (verb === "wind") return { do: verb, toward: needed("toward") };

  const unit = step.unit === undefined ? battle.active : idOf(step.unit);
  if (unit === null) return refuse("It is nobody's turn.");
  const subject = unitIn(battle, unit);
  if (!subject) return refuse(`There is no unit "${unit}".`);
  switch (verb) {
    case "end":
      return unit === battle.active ? { do: verb } : refuse(`It is not ${subject.name}'s turn.`);
    case "damage":
      return { do: verb, unit, amount: needed("amount"), type, siege };
    case "heal":
      return { do: verb, unit, amount: needed("amount") };
    case "save": {
      const damage = step.amount && { amount: step.amount, type, siege };
      return { do: verb, unit, ability: needed("ability"), dc: needed("dc"), damage };
    }
    case "check":
      return { do: verb, unit, dc: needed("dc") };
    case "place":
      return {
        do: verb,
        unit,
        pose: { x: needed("x"), y: needed("y"), facing: step.facing ?? subject.facing },
      };
    case "edit": {
      const traits = readTraits(traitsOf(scene, subject), Object.entries(needed("set")), [], [...path, "set"]);
      if (Object.keys(traits).length === 0) throw new FileFault("There is nothing to set.", [...path, "set"]);
      return { do: verb, unit, traits };
    }
    case "remove":
      return { do: verb, unit };
    default: {
      const { by, turn, after, at, arc, weapon, propulsion } = step;
      return { do: verb, unit, by, turn, after, at: at && idOf(at), arc, weapon, propulsion };
    }
  }
}

type StepReader = (scene: Scene, given: unknown, path: Path) => { order: Order | Refusal; dice: DiceSource };

/** Reads each step of a battle's script as the order and the dice that it stands for, at that moment. */
export function stepReader({ units }: Battle): StepReader {
  const find = finderOf(units.map(({ id }) => id));
  return (scene, given, path) => {
    const step = checked(stepShape, given, path);
    checkKeys(step, path);
    const fixed = Object.fromEntries(SIDES.map((sides) => [sides, step.dice?.[`d${sides}`] ?? []]));
    return { order: orderIn(scene, step, path, (typed) => find(typed) ?? typed), dice: { fixed } };
  };
}
