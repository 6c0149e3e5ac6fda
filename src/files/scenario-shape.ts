import * as z from "zod/mini";
import { CREW_RULES, DEEDS, HULL_POINTS, MELEES, SCALES, TERRAINS } from "../battle/battle.ts";
import { ROLES, STANCES } from "../battle/unit.ts";
import { FACINGS } from "../grid/facing.ts";
import { SHAPES } from "../grid/layers.ts";
import { DIAGONALS } from "../grid/rect.ts";
import { FASTEST_CURRENT, MOST_PATCHES } from "../rules/charting.ts";
import { FARTHEST, MOST_UNITS } from "../rules/overrides.ts";
import { FARTHEST_SIGHT, MOST_FOG } from "../rules/secrecy.ts";
import { LONGEST_NAME } from "../rules/traits.ts";
import { LAST_ROUND, LONGEST_NOTES, LONGEST_TEXT, MOST_GOALS, MOST_SHIFTS } from "../rules/writing.ts";
import { asFeet, asName, cells, decimal, feet, fields, flag, list, record, text, whole, word } from "./as-typed.ts";

const MOST_STEPS = 20_000;
const MOST_WEAPONS = 10_000;
const MOST_OWED = 1000;
const NO_PICTURE = "This should be a picture's id, which is its SHA-256 in hex.";

export const name = text(1, LONGEST_NAME, asName);
export const coordinate = cells(-FARTHEST, FARTHEST);
export const facing = word("direction", FACINGS);
export const windToward = z.pipe(
  word("direction", [...FACINGS, "calm"]),
  z.transform((toward) => (toward === "calm" ? null : toward)),
);

export const scale = z.pipe(z.transform(asFeet), z.literal(SCALES, "The scale should be 5 or 60."));

/** The keys that say where a unit starts, and in what role. With `aboard`, `x` and `y` are a cell of the deck. */
export const POSTING = {
  x: z.optional(coordinate),
  y: z.optional(coordinate),
  overlap: z.optional(flag),
  aboard: z.optional(name),
  overboard: z.optional(flag),
  role: z.optional(word("role", ROLES)),
  captain: z.optional(flag),
  below: z.optional(flag),
};

/** The keys that hand a unit to the computer. */
export const STANCE = {
  stance: z.optional(word("stance", STANCES)),
  target: z.optional(name),
  goal: z.optional(fields({ x: coordinate, y: coordinate })),
};

/** The id of one of the file's pictures. */
export const picture = z.pipe(
  z.transform((typed) => (typeof typed === "string" ? typed.trim().toLowerCase() : typed)),
  z.string(NO_PICTURE).check(z.regex(/^[\da-f]{64}$/, NO_PICTURE)),
);

/** The keys of a unit that are no traits, but for its `type`. */
export const UNIT_KEYS = {
  id: z.optional(name),
  ...POSTING,
  ...STANCE,
  squadron: z.optional(name),
  facing: z.optional(facing),
  design: z.optional(name),
  portrait: z.optional(fields({ picture, bow: z.optional(facing) })),
  partDamage: z.optional(record),
  reloading: z.optional(list(whole(0, MOST_OWED), MOST_WEAPONS)),
  sunk: z.optional(flag),
};

export type Posting = z.infer<z.ZodMiniObject<typeof POSTING>> & { readonly crewGiven?: boolean };

const prose = text(1, LONGEST_TEXT);
const extent = cells(1, 2 * FARTHEST);
const area = { x: coordinate, y: coordinate, width: extent, height: extent };
const patch = { ...area, shape: z.optional(word("shape", SHAPES)) };
const squares = z.optional(fields({ feet: decimal(1, 1000), left: decimal(0, 1), top: decimal(0, 1) }));
const terrain = word("terrain", TERRAINS);

const place = decimal(-FARTHEST, FARTHEST);
const span = decimal(0.01, 2 * FARTHEST);

/** Read one by one, since each book has its own keys. */
export const unitList = list(record, MOST_UNITS);
export const stepList = list(record, MOST_STEPS);

export const scenarioShape = fields({
  $schema: z.optional(text(0, LONGEST_TEXT)),
  name: z.optional(name),
  brief: z.optional(text(0, LONGEST_TEXT)),
  notes: z.optional(text(0, LONGEST_NOTES)),
  scale: z.optional(scale),
  drawnAt: z.optional(scale),
  seed: z.optional(whole(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)),
  ground: z.optional(terrain),
  wind: z.optional(
    fields({
      toward: z.optional(windToward),
      shiftChance: z.optional(whole(0, 100)),
      shifts: z.optional(list(fields({ round: whole(2, LAST_ROUND), toward: windToward }), MOST_SHIFTS)),
    }),
  ),
  settings: z.optional(
    fields({
      crewRules: z.optional(word("setting", CREW_RULES)),
      hullPoints: z.optional(word("setting", HULL_POINTS)),
      diagonals: z.optional(word("setting", DIAGONALS)),
      steadyDrift: z.optional(flag),
      driverCheck: z.optional(whole(0, 40)),
    }),
  ),
  secrets: z.optional(
    fields({
      players: z.optional(list(name, MOST_GOALS)),
      sight: z.optional(feet(5, FARTHEST_SIGHT)),
      exactHitPoints: z.optional(flag),
    }),
  ),
  fog: z.optional(list(fields(area), MOST_FOG)),
  terrain: z.optional(list(fields({ kind: terrain, ...patch }), MOST_PATCHES)),
  currents: z.optional(list(fields({ toward: facing, speed: feet(0, FASTEST_CURRENT), ...patch }), MOST_PATCHES)),
  backdrop: z.optional(fields({ picture, x: place, y: place, width: span, height: span, squares })),
  designs: z.optional(record),
  units: unitList,
  grapples: z.optional(list(fields({ by: name, on: name, melee: z.optional(word("melee", MELEES)) }), MOST_UNITS)),
  chains: z.optional(list(fields({ by: name, on: name, feet: feet(0, FARTHEST) }), MOST_UNITS)),
  victory: z.optional(
    list(
      fields({
        side: name,
        text: prose,
        reach: z.optional(fields(area)),
        unit: z.optional(name),
        defeat: z.optional(name),
        survive: z.optional(whole(1, LAST_ROUND)),
      }),
      MOST_GOALS,
    ),
  ),
  lessons: z.optional(list(fields({ title: name, text: prose, until: word("deed", DEEDS) }), MOST_GOALS)),
  script: z.optional(stepList),
});

export type ScenarioFile = z.infer<typeof scenarioShape>;
