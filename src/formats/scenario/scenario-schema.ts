import * as z from "zod/mini";
import {
  CREW_RULES,
  HIRELING_MELEE_MODES,
  HULL_POINT_RULES,
  LESSON_ACTIONS,
  LIGHTS,
  SCALES,
  SEAS,
  TERRAINS,
  WEATHERS,
} from "../../battle/battle.ts";
import { ARCS, type Loot, OFFICES, ROLES, STANCES, WEAPON_DRAWINGS } from "../../battle/unit.ts";
import { FACINGS } from "../../grid/facing.ts";
import { PATCH_SHAPES } from "../../grid/patch-layers.ts";
import { DIAGONALS } from "../../grid/rect.ts";
import { MAX_EXTRA_WEAPONS, WEAPON_LIMITS } from "../../rules/armament/weapon-limits.ts";
import {
  MAX_COORDINATE,
  MAX_CURRENT_SPEED,
  MAX_FOG_BLOCKS,
  MAX_GOALS,
  MAX_NAME_LENGTH,
  MAX_NOTES_LENGTH,
  MAX_PATCHES,
  MAX_ROUND,
  MAX_SIGHT_FEET,
  MAX_TEXT_LENGTH,
  MAX_UNITS,
  MAX_WIND_SHIFTS,
} from "../../rules/limits.ts";
import { asFeet, asName } from "../json/coerce.ts";
import { cells, decimal, feet, fields, flag, list, record, text, wholeNumber, word } from "../json/lenient-schemas.ts";

const MAX_STEPS = 20_000;
const MAX_WEAPONS = 10_000;
const MAX_RELOAD_ACTIONS = 1000;
const MAX_LOOT = 1_000_000;
const MAX_LOTS = 100;
const BAD_PICTURE_ID = "This should be a picture's id, which is its SHA-256 in hex.";

export const name = text(1, MAX_NAME_LENGTH, asName);
export const coordinate = cells(-MAX_COORDINATE, MAX_COORDINATE);
export const facing = word("direction", FACINGS);
export const office = word("office", OFFICES);
export const windToward = z.pipe(
  word("direction", [...FACINGS, "calm"]),
  z.transform((toward) => (toward === "calm" ? null : toward)),
);

export const scale = z.pipe(z.transform(asFeet), z.literal(SCALES, "The scale should be 5 or 60."));

/** The keys that say where a unit starts, and in what role. With `aboard`, `x` and `y` are a cell of the deck. */
export const PLACEMENT_KEYS = {
  x: z.optional(coordinate),
  y: z.optional(coordinate),
  overlap: z.optional(flag),
  aboard: z.optional(name),
  overboard: z.optional(flag),
  role: z.optional(word("role", ROLES)),
  captain: z.optional(flag),
  office: z.optional(office),
  below: z.optional(flag),
};

/** The keys that hand a unit to the computer. */
export const STANCE_KEYS = {
  stance: z.optional(word("stance", STANCES)),
  target: z.optional(name),
  goal: z.optional(fields({ x: coordinate, y: coordinate })),
};

/** The id of one of the file's pictures. */
export const picture = z.pipe(
  z.transform((typed) => (typeof typed === "string" ? typed.trim().toLowerCase() : typed)),
  z.string(BAD_PICTURE_ID).check(z.regex(/^[\da-f]{64}$/, BAD_PICTURE_ID)),
);

function weaponFigure(key: keyof typeof WEAPON_LIMITS, read = wholeNumber): z.ZodMiniOptional<z.ZodMiniType<number>> {
  return z.optional(read(WEAPON_LIMITS[key][0], WEAPON_LIMITS[key][1]));
}

export const extraWeaponList = list(
  fields({
    name,
    arc: z.optional(word("arc", ARCS)),
    count: weaponFigure("count"),
    attack: weaponFigure("attack"),
    range: weaponFigure("range", feet),
    longRange: weaponFigure("longRange", feet),
    damage: z.optional(name),
    crew: weaponFigure("crew"),
    reload: weaponFigure("reload"),
    shots: weaponFigure("shots"),
    ac: weaponFigure("ac"),
    hp: weaponFigure("hp"),
    drawnAs: z.optional(word("drawing", WEAPON_DRAWINGS)),
    lobs: z.optional(flag),
    holds: z.optional(flag),
  }),
  MAX_EXTRA_WEAPONS,
);

const gold = z.optional(decimal(0, MAX_LOOT));
const lot = fields({
  name,
  quantity: z.optional(wholeNumber(1, MAX_LOOT)),
  pounds: z.optional(decimal(0, MAX_LOOT)),
  gold,
});

/** A file counts in gold, and a battle in copper. */
const loot = z.pipe(
  fields({ gold, goods: z.optional(list(lot, MAX_LOTS)) }),
  z.transform(({ gold: coins = 0, goods = [] }): Loot => ({
    coins: Math.round(coins * 100),
    goods: goods.map(({ gold: worth = 0, quantity = 1, pounds = 0, ...named }) => ({
      ...named,
      quantity,
      pounds,
      worth: Math.round(worth * 100),
    })),
  })),
);

/** The keys that any unit may have, besides `type`. Its other keys are its book's traits. */
export const UNIT_KEYS = {
  id: z.optional(name),
  ...PLACEMENT_KEYS,
  ...STANCE_KEYS,
  squadron: z.optional(name),
  facing: z.optional(facing),
  design: z.optional(name),
  portrait: z.optional(fields({ picture, bow: z.optional(facing) })),
  partDamage: z.optional(record),
  extraWeapons: z.optional(extraWeaponList),
  reloading: z.optional(list(wholeNumber(0, MAX_RELOAD_ACTIONS), MAX_WEAPONS)),
  sunk: z.optional(flag),
  loot: z.optional(loot),
};

export type ScenarioPlacement = z.infer<z.ZodMiniObject<typeof PLACEMENT_KEYS>> & { readonly crewGiven?: boolean };

const prose = text(1, MAX_TEXT_LENGTH);
const extent = cells(1, 2 * MAX_COORDINATE);
const area = { x: coordinate, y: coordinate, width: extent, height: extent };
const patch = { ...area, shape: z.optional(word("shape", PATCH_SHAPES)) };
const squares = z.optional(fields({ feet: decimal(1, 1000), left: decimal(0, 1), top: decimal(0, 1) }));
const terrain = word("terrain", TERRAINS);

const place = decimal(-MAX_COORDINATE, MAX_COORDINATE);
const span = decimal(0.01, 2 * MAX_COORDINATE);

/** Read one by one, since each book has its own keys. */
export const unitList = list(record, MAX_UNITS);
export const stepList = list(record, MAX_STEPS);

export const scenarioFileSchema = fields({
  $schema: z.optional(text(0, MAX_TEXT_LENGTH)),
  name: z.optional(name),
  brief: z.optional(text(0, MAX_TEXT_LENGTH)),
  notes: z.optional(text(0, MAX_NOTES_LENGTH)),
  loot: z.optional(loot),
  scale: z.optional(scale),
  drawnAt: z.optional(scale),
  seed: z.optional(wholeNumber(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)),
  ground: z.optional(terrain),
  wind: z.optional(
    fields({
      toward: z.optional(windToward),
      shiftChance: z.optional(wholeNumber(0, 100)),
      shifts: z.optional(list(fields({ round: wholeNumber(2, MAX_ROUND), toward: windToward }), MAX_WIND_SHIFTS)),
    }),
  ),
  settings: z.optional(
    fields({
      crewRules: z.optional(word("setting", CREW_RULES)),
      hullPoints: z.optional(word("setting", HULL_POINT_RULES)),
      disasters: z.optional(flag),
      light: z.optional(word("light", LIGHTS)),
      weather: z.optional(word("weather", WEATHERS)),
      seas: z.optional(word("sea", SEAS)),
      diagonals: z.optional(word("setting", DIAGONALS)),
      steadyDrift: z.optional(flag),
      officers: z.optional(flag),
      morale: z.optional(flag),
      driverCheck: z.optional(wholeNumber(0, 40)),
      armament: z.optional(flag),
    }),
  ),
  secrets: z.optional(
    fields({
      players: z.optional(list(name, MAX_GOALS)),
      sight: z.optional(feet(5, MAX_SIGHT_FEET)),
      exactHitPoints: z.optional(flag),
    }),
  ),
  fog: z.optional(list(fields(area), MAX_FOG_BLOCKS)),
  terrain: z.optional(list(fields({ kind: terrain, ...patch }), MAX_PATCHES)),
  currents: z.optional(list(fields({ toward: facing, speed: feet(0, MAX_CURRENT_SPEED), ...patch }), MAX_PATCHES)),
  backdrop: z.optional(fields({ picture, x: place, y: place, width: span, height: span, squares })),
  designs: z.optional(record),
  units: unitList,
  grapples: z.optional(
    list(fields({ by: name, on: name, melee: z.optional(word("melee", HIRELING_MELEE_MODES)) }), MAX_UNITS),
  ),
  chains: z.optional(list(fields({ by: name, on: name, feet: feet(0, MAX_COORDINATE) }), MAX_UNITS)),
  victory: z.optional(
    list(
      fields({
        side: name,
        text: prose,
        reach: z.optional(fields(area)),
        unit: z.optional(name),
        defeat: z.optional(name),
        survive: z.optional(wholeNumber(1, MAX_ROUND)),
      }),
      MAX_GOALS,
    ),
  ),
  lessons: z.optional(list(fields({ title: name, text: prose, until: word("deed", LESSON_ACTIONS) }), MAX_GOALS)),
  script: z.optional(stepList),
});

export type ScenarioFile = z.infer<typeof scenarioFileSchema>;
