import * as z from "zod/mini";
import { conditionsWith, type Design, hasCondition, type Size, SIZES, type Unit } from "../../battle/unit.ts";
import { certainFailure, d20Attack } from "../../rules/combat/d20.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import type { Rulebook } from "../../rules/rulebook.ts";
import { capitalised } from "../../rules/words.ts";

const feet = z.int().check(z.gte(1), z.lte(1000));
const designSchema = z.object({ size: z.enum(SIZES), solid: z.boolean(), ac: z.int(), hp: z.nullable(z.int()) });
const stateSchema = z.object({
  solid: z.boolean(),
  length: feet,
  beam: feet,
  /** The most hit points that the GM has given it, if more than its design has. */
  mostHp: z.optional(z.int()),
});

type Thing = Unit<Design & z.infer<typeof designSchema>, z.infer<typeof stateSchema>>;

function object(
  name: string,
  length: number,
  beam: number,
  size: Size,
  solid: boolean,
  hp: number | null,
): Thing["design"] {
  return { type: `objects/${name}`, name: capitalised(name), length, beam, size, solid, hp, ac: 15, batteries: [] };
}

function fullHp({ design, state }: Thing): number {
  return state.mostHp ?? design.hp ?? 1;
}

function maxHp(thing: Thing): number | null {
  return thing.hp === null ? null : Math.max(thing.hp, fullHp(thing));
}

/** Things that the GM places, which take no turns: each has a size, may be solid, and may have hit points. */
export const objects: Rulebook<Thing> = {
  id: "objects",
  name: "Objects",
  catalogue: [
    object("buoy", 5, 5, "small", false, 15),
    object("barrels", 10, 10, "large", false, 30),
    object("wreckage", 40, 20, "gargantuan", false, 40),
    object("rock", 15, 15, "huge", true, null),
    object("boom", 60, 5, "gargantuan", true, 100),
    object("pier", 40, 10, "gargantuan", true, 200),
  ],
  schemas: { design: designSchema, state: stateSchema },
  publicStateKeys: ["solid", "length", "beam"],
  initialFields: ({ size, hp, solid, length, beam }) => ({ size, hp, crew: 0, state: { solid, length, beam } }),
  traits: () => [
    { key: "hp", label: "Hit points", kind: "count", least: 0, most: 100_000, blank: "none" },
    { key: "size", label: "Size", kind: "choice", choices: SIZES },
    { key: "length", label: "Length", kind: "count", least: FEET_STEP, most: 1000 },
    { key: "beam", label: "Width", kind: "count", least: FEET_STEP, most: 1000 },
    { key: "solid", label: "Solid", kind: "flag" },
  ],
  dimensions: ({ state }) => state,
  sheet: (_, thing) => ({
    kind: thing.design.name,
    summary: `${capitalised(thing.size)} object. ${thing.state.solid ? "Ships crash into it." : "Larger ships run over it, and others ram it."}`,
    breakPoints: [],
    vitals: [
      ["AC", String(thing.design.ac)],
      ["Space", `${thing.state.beam} × ${thing.state.length} ft`],
    ],
    statBlock: [],
  }),
  badges: (_, thing) => (hasCondition(thing, "destroyed") ? ["Destroyed"] : []),
  rig: () => ({ sails: false, oars: false }),
  turns: null,
  ship: null,
  creature: null,
  modifier: () => 0,
  bodyKind: ({ state }) => (state.solid ? "solid" : "loose"),
  // A buoy is moored.
  floats: ({ design, state }) => !state.solid && design.type !== "objects/buoy",
  maxHp,
  armour: ({ design }) => design.ac,
  attackRollAgainst: ({ design }, attack) => d20Attack(design.ac, attack),
  savingThrow: (_, { name }) => certainFailure(`${name} is an object, and fails its save.`),
  reduceDamage: (_, { amount }) => ({ amount, working: [] }),
  updateConditions(tx, thing) {
    if (thing.hp !== null && thing.hp > fullHp(thing)) tx.changeUnit(thing, { state: { mostHp: thing.hp } });
    const destroyed = thing.hp === 0;
    if (destroyed === hasCondition(thing, "destroyed")) return;
    tx.changeUnit(thing, { conditions: conditionsWith(thing, { destroyed }) });
    if (destroyed) tx.log({ tone: "fate", id: thing.id, text: `${thing.name} is destroyed.` });
  },
};
