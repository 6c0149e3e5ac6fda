import * as z from "zod/mini";
import { type Battle, DEEDS, HULL_POINTS, PHASES, TERRAINS } from "../battle/battle.ts";
import { type BattleEvent, MOTIONS, SHOT_RESULTS, TONES } from "../battle/events.ts";
import { ARCS, CONDITIONS, DAMAGE_TYPES, type Design, SIZES } from "../battle/unit.ts";
import { FACINGS } from "../grid/facing.ts";
import { SHAPES } from "../grid/layers.ts";
import { DIAGONALS } from "../grid/rect.ts";
import { listOf } from "./as-typed.ts";

// The bounds keep a damaged figure from making the map's work endless.
const upTo = (most: number, least: number = 0): z.ZodMiniInt => z.int().check(z.gte(least), z.lte(most));
const count = upTo(100_000_000);
const coordinate = upTo(100_000_000, -100_000_000);
const facing = z.enum(FACINGS);
const point = z.object({ x: z.number(), y: z.number() });
const pose = { x: coordinate, y: coordinate, facing };
const area = { x: coordinate, y: coordinate, width: count, height: count };
const patch = { ...area, shape: z.optional(z.enum(SHAPES)) };
const id = z.string();

const weapon = z.object({
  kind: z.string(),
  bonus: z.int(),
  range: z.object({ least: upTo(10_000), normal: upTo(10_000), long: upTo(10_000) }),
  damage: z.object({ count: upTo(100), sides: upTo(100, 1), bonus: z.int() }),
  damageType: z.enum(DAMAGE_TYPES),
  lobs: z.boolean(),
  actions: count,
  ac: z.int(),
  hp: count,
});

/** Loose, since each book checks the rest. */
export const designShape: z.ZodMiniType<Design> = z.looseObject({
  type: z.string(),
  name: z.string(),
  length: upTo(2000, 1),
  beam: upTo(2000, 1),
  batteries: z.array(z.object({ weapon, arc: z.enum(ARCS), count: upTo(200), deck: z.optional(z.string()) })),
});

const unitFields = z.object({
  ...pose,
  length: upTo(400, 1),
  beam: upTo(400, 1),
  name: z.string(),
  side: z.nullable(z.string()),
  state: z.record(z.string(), z.unknown()),
  size: z.enum(SIZES),
  hp: z.nullable(count),
  crew: count,
  speed: upTo(1000),
  altitude: count,
  banked: z.object({ way: upTo(1000), drift: upTo(1000) }),
  loading: z.array(count),
  conditions: z.array(z.enum(CONDITIONS)),
  contacts: z.array(z.union([id, z.object({ x: coordinate, y: coordinate })])),
  hidden: z.boolean(),
  initiative: z.nullable(z.int()),
  lastRound: count,
});

const ruledFields = z.object({
  wind: z.nullable(facing),
  settings: z.object({
    hullPoints: z.enum(HULL_POINTS),
    diagonals: z.enum(DIAGONALS),
    steadyDrift: z.boolean(),
    driverCheck: count,
  }),
  phase: z.enum(PHASES),
  round: count,
  active: z.nullable(id),
  outcome: z.nullable(z.object({ winner: z.nullable(z.string()), reason: z.string() })),
  waived: z.array(z.string()),
  luck: z.array(z.int()).check(z.length(4)),
});

const chart = z.object({
  scale: z.literal([5, 60]),
  ground: z.enum(TERRAINS),
  terrain: listOf(z.object({ kind: z.enum(TERRAINS), ...patch })),
  currents: listOf(z.object({ toward: facing, speed: count, ...patch })),
});

const goal = z.object({
  side: z.string(),
  text: z.string(),
  reach: z.optional(z.object(area)),
  unit: z.optional(id),
  defeat: z.optional(id),
  survive: z.optional(count),
});

const note = z.object({
  tone: z.enum(TONES),
  text: z.string(),
  working: z.array(z.string()),
  ruling: z.optional(z.string()),
  id: z.optional(id),
});

export interface Saved {
  readonly start: Battle;
  readonly entries: readonly (readonly BattleEvent[])[];
  readonly cursor: number;
}

export function savedShape(design: z.ZodMiniType<Design>): z.ZodMiniType<Saved> {
  // Zod adds keys one by one, which leaves so large an object in the engine's slow form. A copy is quick again.
  const unit = z.pipe(
    z.extend(unitFields, { id, design }),
    z.transform((fields) => ({ ...fields })),
  );
  const leg = z.object({ ...pose, motion: z.enum(MOTIONS), pivot: z.optional(point) });
  const event = z.discriminatedUnion("was", [
    z.object({ was: z.literal("added"), unit, index: count }),
    z.object({ was: z.literal("removed"), id }),
    z.object({ was: z.literal("changed"), id, changes: z.partial(unitFields) }),
    z.object({ was: z.literal("moved"), id, legs: z.array(leg) }),
    z.object({ was: z.literal("damaged"), id, from: count, to: count }),
    z.object({ was: z.literal("reordered"), ids: listOf(id), initiatives: z.optional(listOf(z.nullable(z.int()))) }),
    z.object({ was: z.literal("ruled"), changes: z.partial(ruledFields) }),
    z.object({ was: z.literal("struck"), id, at: point }),
    z.object({
      was: z.literal("fired"),
      id,
      target: id,
      from: point,
      at: point,
      lobbed: z.boolean(),
      result: z.enum(SHOT_RESULTS),
    }),
    z.object({ was: z.literal("noted"), note }),
  ]);
  const start = z.extend(ruledFields, {
    name: z.string(),
    brief: z.string(),
    chart,
    goals: z.array(goal),
    lessons: z.array(z.object({ title: z.string(), text: z.string(), until: z.enum(DEEDS) })),
    units: listOf(unit),
  });
  return z.object({ start, entries: listOf(listOf(event)), cursor: count });
}
