import * as z from "zod/mini";
import { conditionsWith, type Design, has, type Size, SIZES, type Unit } from "../../battle/unit.ts";
import { PACE } from "../../rules/course.ts";
import { attackAgainst, certainFailure } from "../../rules/d20.ts";
import type { Rulebook } from "../../rules/rulebook.ts";
import { capitalised } from "../../rules/words.ts";

const feet = z.int().check(z.gte(1), z.lte(1000));
const figuresShape = z.object({ size: z.enum(SIZES), solid: z.boolean(), ac: z.int(), hp: z.nullable(z.int()) });
const stateShape = z.object({
  solid: z.boolean(),
  length: feet,
  beam: feet,
  /** The most hit points that the GM has given it, if more than its design has. */
  mostHp: z.optional(z.int()),
});

type Thing = Unit<Design & z.infer<typeof figuresShape>, z.infer<typeof stateShape>>;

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

function wholeHp({ design, state }: Thing): number {
  return state.mostHp ?? design.hp ?? 1;
}

function maxHp(thing: Thing): number | null {
  return thing.hp === null ? null : Math.max(thing.hp, wholeHp(thing));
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
  shapes: { design: figuresShape, state: stateShape },
  outward: ["solid", "length", "beam"],
  muster: ({ size, hp, solid, length, beam }) => ({ size, hp, crew: 0, state: { solid, length, beam } }),
  traits: () => [
    { key: "hp", label: "Hit points", kind: "count", least: 0, most: 100_000, blank: "none" },
    { key: "size", label: "Size", kind: "choice", choices: SIZES },
    { key: "length", label: "Length", kind: "count", least: PACE, most: 1000 },
    { key: "beam", label: "Width", kind: "count", least: PACE, most: 1000 },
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
  badges: (_, thing) => (has(thing, "destroyed") ? ["Destroyed"] : []),
  rig: () => ({ sails: false, oars: false }),
  turns: null,
  ship: null,
  creature: null,
  modifier: () => 0,
  body: ({ state }) => (state.solid ? "solid" : "loose"),
  // A buoy is moored.
  floats: ({ design, state }) => !state.solid && design.type !== "objects/buoy",
  maxHp,
  armour: ({ design }) => design.ac,
  attacked: ({ design }, attack) => attackAgainst(design.ac, attack),
  saves: (_, { name }) => certainFailure(`${name} is an object, and fails its save.`),
  soak: (_, { amount }) => ({ amount, working: [] }),
  settle(play, thing) {
    if (thing.hp !== null && thing.hp > wholeHp(thing)) play.change(thing, { state: { mostHp: thing.hp } });
    const destroyed = thing.hp === 0;
    if (destroyed === has(thing, "destroyed")) return;
    play.change(thing, { conditions: conditionsWith(thing, { destroyed }) });
    if (destroyed) play.note({ tone: "fate", id: thing.id, text: `${thing.name} is destroyed.` });
  },
};
