import * as z from "zod/mini";
import { unitIn } from "../battle/battle.ts";
import { ABILITIES, ARCS, DAMAGE_TYPES } from "../battle/unit.ts";
import type { DiceSource } from "../dice/cup.ts";
import { parseDice } from "../dice/notation.ts";
import { TURNS } from "../grid/facing.ts";
import { type Order, UNIT_VERBS } from "../rules/orders.ts";
import type { Scene } from "../rules/rulebook.ts";
import { traitsOf } from "../rules/traits.ts";
import { checked, fields, flag, list, record, text, whole, word } from "./as-typed.ts";
import { FileFault, type Path } from "./json-text.ts";
import { coordinate, facing, name, windToward } from "./scenario-shape.ts";
import { idKey, readTraits } from "./scenario-units.ts";

const SIDES = [4, 6, 8, 10, 12, 20, 100];
const MOST_FACES = 1000;

const feet = z.optional(whole(-100_000, 100_000));
const amount = z.pipe(
  z.pipe(text(20), z.transform(parseDice)),
  z.custom<NonNullable<ReturnType<typeof parseDice>>>(
    Boolean,
    'This should be a whole number, or dice such as "3d10+2".',
  ),
);
const lowerCase = z.pipe(
  name,
  z.transform((typed) => typed.toLowerCase()),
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
  by: feet,
  turn: z.optional(word("turn", TURNS)),
  after: feet,
  at: z.optional(name),
  arc: z.optional(word("arc", ARCS)),
  weapon: z.optional(lowerCase),
  propulsion: z.optional(lowerCase),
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

function orderIn(scene: Scene, step: Step, path: Path): Order {
  const { battle } = scene;
  const idOf = (typed: string): string => battle.units.find(({ id }) => idKey(id) === idKey(typed))?.id ?? typed;
  const needed = <Key extends keyof Step>(key: Key): NonNullable<Step[Key]> => {
    const value = step[key];
    if (value === undefined || value === null) throw new FileFault(`"${step.do}" needs "${key}".`, path);
    return value;
  };
  const { do: verb, type = "bludgeoning", siege = false } = step;
  if (verb === "end") return { do: verb };
  if (verb === "wind") return { do: verb, toward: step.toward ?? null };

  const unit = idOf(step.unit ?? battle.active ?? "");
  const subject = unitIn(battle, unit);
  switch (verb) {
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
        pose: { x: needed("x"), y: needed("y"), facing: step.facing ?? subject?.facing ?? "north" },
      };
    case "edit": {
      const given = Object.entries(needed("set"));
      return {
        do: verb,
        unit,
        traits: subject ? readTraits(traitsOf(scene, subject), given, [], [...path, "set"]) : {},
      };
    }
    case "remove":
      return { do: verb, unit };
    default: {
      const { by, turn, after, at, arc, weapon, propulsion } = step;
      return { do: verb, unit, by, turn, after, at: at && idOf(at), arc, weapon, propulsion };
    }
  }
}

/** A step of a script as the order and the dice that it stands for, at this moment of the battle. */
export function readStep(scene: Scene, given: unknown, path: Path): { order: Order; dice: DiceSource } {
  const step = checked(stepShape, given, path);
  const fixed = Object.fromEntries(SIDES.map((sides) => [sides, step.dice?.[`d${sides}`] ?? []]));
  return { order: orderIn(scene, step, path), dice: { fixed } };
}
