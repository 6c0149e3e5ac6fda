import * as z from "zod/mini";
import { DIAGONALS } from "../grid/rect.ts";
import { areaSchema, blocksSchema } from "./action-area.ts";
import { actionSchema } from "./action.ts";
import { COLOURS } from "./colour-names.ts";
import {
  count,
  dice,
  facing,
  id,
  intUpTo,
  listOf,
  measure,
  patch,
  pictureId,
  point,
  rect,
  type Stored,
  template,
} from "./schema-parts.ts";
import { indexOfUnit } from "./unit-list-cache.ts";
import { ABILITIES, DAMAGE_TYPES, extraDamageSchema, lootSchema, type Unit, unitRecordSchema } from "./unit.ts";

export const TERRAINS = ["water", "shallows", "land", "sand", "road", "woods", "reef", "cliff", "wall"] as const;
export type Terrain = (typeof TERRAINS)[number];

/** Open ground that wheels and hooves can cross. */
export function isLand(terrain: Terrain): boolean {
  return terrain === "land" || terrain === "sand" || terrain === "road";
}

const terrainPatchSchema = z.object({ kind: z.enum(TERRAINS), ...patch.shape });
export type TerrainPatch = Stored<typeof terrainPatchSchema>;

const currentSchema = z.object({ toward: facing, speed: count, ...patch.shape });
export type Current = Stored<typeof currentSchema>;

export const SCALES = [5, 60] as const;
export type Scale = (typeof SCALES)[number];

const fraction = z.number().check(z.gte(0), z.lte(1));

const backdropSchema = z.extend(point, {
  picture: pictureId,
  width: measure,
  height: measure,
  /** The picture's own squares, if they are not the chart's cells. `left` and `top` offset its grid, in squares. */
  squares: z.optional(z.object({ feet: z.number().check(z.gte(1), z.lte(1000)), left: fraction, top: fraction })),
});
/** The GM's own picture of the map, and the cells that it covers as the chart was drawn. They need not be whole. */
export type Backdrop = Stored<typeof backdropSchema>;

export const chartSchema = z.object({
  /** Feet to a cell. */
  scale: z.literal(SCALES),
  /** Feet to a cell of its patches and of the goals. They are kept as drawn, so that no change of scale blurs them. */
  drawnAt: z.literal(SCALES),
  /** The terrain wherever there is no patch. */
  ground: z.enum(TERRAINS),
  terrain: listOf(terrainPatchSchema),
  currents: listOf(currentSchema),
  backdrop: z.optional(z.nullable(backdropSchema)),
});
/** The map: its scale, terrain and currents. */
export type Chart = Stored<typeof chartSchema>;

export const HULL_POINT_RULES = ["brisk", "printed", "half", "quarter"] as const;

export const CREW_RULES = ["standard", "alternative"] as const;

export const LIGHTS = ["day", "dusk", "moonlight", "dark"] as const;
export const WEATHERS = ["clear", "mist", "rain", "storm"] as const;
export const SEAS = ["calm", "rough", "heavy"] as const;

const settingsSchema = z.object({
  crewRules: z.enum(CREW_RULES),
  hullPoints: z.enum(HULL_POINT_RULES),
  disasters: z.optional(z.boolean()),
  /** Each of these three is the first of its kinds unless it is given. */
  light: z.optional(z.enum(LIGHTS)),
  weather: z.optional(z.enum(WEATHERS)),
  seas: z.optional(z.enum(SEAS)),
  diagonals: z.enum(DIAGONALS),
  /** Drift never builds up past the current's own speed. */
  steadyDrift: z.boolean(),
  officers: z.optional(z.boolean()),
  morale: z.optional(z.boolean()),
  /** The DC of the check that a driver makes before each of the vehicle's saves, or 0 for no check. */
  driverCheck: count,
  /** Every ship has a helm, and any sails, to aim at, and can load special shot. */
  armament: z.optional(z.boolean()),
});
export type Settings = Stored<typeof settingsSchema>;

const goalSchema = z.object({
  id,
  side: z.string(),
  /** The goal in the scenario's words. */
  text: z.string(),
  /** Get into this area, with `unit` if one is named. */
  reach: z.optional(rect),
  unit: z.optional(id),
  /** Put this unit out of the fight. */
  defeat: z.optional(id),
  /** Still be fighting when this round is over. If `unit` is named, it must be too, and free of any grapple. */
  survive: z.optional(count),
  /** The side that the GM is moving this side's units to. The goal follows when the last of them has moved. */
  renamedTo: z.optional(z.string()),
});
/** A way for a side to win besides beating every enemy. */
export type Goal = Stored<typeof goalSchema>;

export const LESSON_ACTIONS = ["move", "turn", "fire", "end", "hit"] as const;
export type LessonAction = (typeof LESSON_ACTIONS)[number];

const lessonSchema = z.object({ title: z.string(), text: z.string(), until: z.enum(LESSON_ACTIONS) });
/** A hint that stays on screen until the GM has done what it teaches. */
export type Lesson = Stored<typeof lessonSchema>;

const outcomeSchema = z.object({
  /** `null` if no side is left. */
  winner: z.nullable(z.string()),
  reason: z.string(),
  /** The id of the goal that was met or, with none, the `beatenSidesId`. */
  cause: id,
  /** The round in which it was won. */
  round: count,
});
export type Outcome = Stored<typeof outcomeSchema>;

/** Identifies a win over these sides, whatever their order and letter case. It is saved, so its form must not change. */
export function beatenSidesId(sides: readonly string[]): string {
  return `beaten:${JSON.stringify([...new Set(sides.map((side) => side.toLowerCase()))].sort())}`;
}

/** What hirelings do in a fight on deck. */
export const HIRELING_MELEE_MODES = ["aside", "minions"] as const;

const grappleSchema = z.object({
  by: id,
  on: id,
  /** Set while their people fight hand to hand. */
  melee: z.nullable(z.enum(HIRELING_MELEE_MODES)),
});
export type Grapple = Stored<typeof grappleSchema>;

const tetherSchema = z.object({ by: id, on: id, feet: count });
/** A harpoon's chain, which keeps two units within a distance. */
export type Tether = Stored<typeof tetherSchema>;

export const BOARDING_CHECKS = ["athletics", "acrobatics", "perception", "intimidation", "other"] as const;
export type BoardingCheck = (typeof BOARDING_CHECKS)[number];

const contestRollSchema = z.object({
  check: z.enum(BOARDING_CHECKS),
  total: z.int(),
  /** "loses 6 crew", if it lost anything. */
  loss: z.string(),
});
/** One ship's half of a contest. */
export type ContestRoll = Stored<typeof contestRollSchema>;

const boardingSchema = z.object({
  ships: z.tuple([id, id]),
  contests: listOf(z.tuple([contestRollSchema, contestRollSchema])),
  winner: z.nullable(id),
});
/** A quick boarding under way, or any boarding whose loser awaits its fate. The attacker is first in each pair. */
export type Boarding = Stored<typeof boardingSchema>;

const damageRollSchema = z.object({
  amount: dice,
  type: z.enum(DAMAGE_TYPES),
  siege: z.boolean(),
  extra: z.optional(listOf(extraDamageSchema)),
});
export type DamageRoll = Stored<typeof damageRollSchema>;

const areaEffectSchema = z.object({
  name: z.string(),
  damage: z.nullable(damageRollSchema),
  /** With `half`, a save halves the damage; without, it stops it. */
  save: z.nullable(z.object({ ability: z.enum(ABILITIES), dc: z.int(), half: z.boolean() })),
  /** How many hirelings it catches in all, where the GM says. */
  caught: z.optional(count),
  /** It does nothing to hulls, their parts or objects. */
  creaturesOnly: z.optional(z.boolean()),
  /** Its damage may start fires aboard a ship. */
  ignites: z.optional(z.boolean()),
});
export type AreaEffect = Stored<typeof areaEffectSchema>;

const zoneSchema = z.extend(areaEffectSchema, {
  /** The ship that carries it. Its template is then measured on that ship's deck. */
  ship: z.nullable(id),
  template,
  /** Its last round. */
  until: count,
  /** It ends with a turn in that round, which so is not a whole one. */
  endsInRound: z.optional(z.boolean()),
  /** The id of the creature on which it is centred, wherever that goes. */
  follows: z.optional(id),
  difficult: z.optional(z.boolean()),
  thick: z.optional(z.boolean()),
  obscures: z.optional(z.boolean()),
  blocks: z.optional(blocksSchema),
  /** The type of its action's damage, by which it is drawn. */
  type: z.optional(z.enum(DAMAGE_TYPES)),
  madeOf: areaSchema.shape.madeOf,
  touches: areaSchema.shape.touches,
  /** It puts out the fires in it. */
  douses: z.optional(z.boolean()),
  /** A wind blows, or the water flows at so many feet a round, along its template's angle. */
  wind: z.optional(z.boolean()),
  current: z.optional(count),
  /** The side, or else the units, that it does not affect. */
  spares: z.optional(z.union([z.string(), z.array(id)])),
  /** The action that made it, with its figures worked out. It lasts as long as that action's upkeep. */
  source: z.optional(z.object({ by: id, action: actionSchema, level: z.optional(intUpTo(9)) })),
});
/** An area effect that lasts. */
export type Zone = Stored<typeof zoneSchema>;

const secretsSchema = z.object({
  /** The sides that are theirs. */
  players: z.array(z.string()),
  /** How many feet they see from their units, or `null` for any distance. */
  sight: z.nullable(count),
  /** Other sides' hit points are given as figures, and not only as a state. */
  exactHitPoints: z.boolean(),
});
/** What the players may know. */
export type Secrets = Stored<typeof secretsSchema>;

const windShiftSchema = z.object({
  /** It comes at the top of this round. */
  round: count,
  toward: z.nullable(facing),
});
export type WindShift = Stored<typeof windShiftSchema>;

const windShiftsSchema = z.object({
  /** The chance, out of 100, of a shift in each round that has none scheduled. */
  chance: intUpTo(100),
  schedule: listOf(windShiftSchema),
});
export type WindShifts = Stored<typeof windShiftsSchema>;

export const STEADY_WIND: WindShifts = { chance: 0, schedule: [] };

const sideColourSchema = z.object({ side: z.string(), colour: z.enum(COLOURS) });
export type SideColour = Stored<typeof sideColourSchema>;

const musterSchema = z.object({
  /** The company's id. */
  id,
  /** Digests of the battle and of the company when the copy was made. Duplicates and branches share both. */
  into: z.string(),
  asOf: z.string(),
  /** The whole company was sent, so whoever joins it before the battle begins comes too. */
  whole: z.boolean(),
  taken: z.array(unitRecordSchema),
});
/** The copy that a battle has taken of a company, against which its ending is measured. */
export type Muster = Stored<typeof musterSchema>;

/** The part of a battle that a `battle-changed` event may set. */
export const changeableBattleFields = z.object({
  name: z.string(),
  brief: z.string(),
  /** For the GM alone. */
  notes: z.string(),
  goals: z.array(goalSchema),
  /** Where the wind blows toward, or `null` in a calm. */
  wind: z.nullable(facing),
  windShifts: windShiftsSchema,
  settings: settingsSchema,
  secrets: secretsSchema,
  phase: z.enum(["set-up", "initiative", "fighting"]),
  round: count,
  /** The id of the unit whose turn it is. */
  active: z.nullable(id),
  /** Whether that unit has done anything yet that closes the choice of crew or passenger. */
  acted: z.boolean(),
  grapples: listOf(grappleSchema),
  tethers: z.array(tetherSchema),
  boarding: z.nullable(boardingSchema),
  zones: listOf(zoneSchema),
  outcome: z.nullable(outcomeSchema),
  /** The causes of the outcomes that the GM has played on past. */
  waived: z.array(z.string()),
  /** The state of the dice's generator. It is part of the battle, so undo rewinds it. */
  rngState: z.array(z.int()).check(z.length(4)),
  /** Absent until the fight begins, while the colours still follow from who is there. */
  sideColours: z.optional(listOf(sideColourSchema)),
  company: z.optional(musterSchema),
  /** What is to be had besides the loot of its units. */
  loot: z.optional(lootSchema),
});

/** All of a battle but its units. */
export const battleFields = z.extend(changeableBattleFields, {
  chart: chartSchema,
  /** What is painted out for the players, in cells of the chart as it was drawn. No two blocks overlap. */
  fog: listOf(rect),
  lessons: z.array(lessonSchema),
});

export interface Battle extends Stored<typeof battleFields> {
  /** In turn order, once initiative is rolled. */
  readonly units: readonly Unit[];
  /** Never saved. It is set on a copy that a side reasons with, where searches find no other side's hidden units. */
  readonly seenBy?: string | null;
  /** Set with `seenBy` where the night or the weather hides units too. */
  readonly isInSight?: (unit: Unit) => boolean;
}

export function isSeen({ seenBy, isInSight }: Battle, unit: Unit): boolean {
  if (seenBy === undefined || (unit.side !== null && unit.side === seenBy)) return true;
  return !unit.hidden && (isInSight?.(unit) ?? true);
}

export function unitIn({ units }: Battle, unitId: string | null | undefined): Unit | undefined {
  const place = typeof unitId === "string" ? indexOfUnit(units, unitId) : -1;
  return place < 0 ? undefined : units[place];
}
