import * as z from "zod/mini";
import {
  type Battle,
  BOARDING_CHECKS,
  CREW_RULES,
  HIRELING_MELEE_MODES,
  HULL_POINT_RULES,
  LESSON_ACTIONS,
  PHASES,
  SCALES,
  TERRAINS,
} from "../../battle/battle.ts";
import { COLOURS } from "../../battle/colour-names.ts";
import { type BattleEvent, FLIGHTS, LOG_TONES, MOTIONS, SHOT_RESULTS } from "../../battle/events.ts";
import {
  ABILITIES,
  ARCS,
  CONDITIONS,
  DAMAGE_TYPES,
  type Design,
  ROLES,
  SIZES,
  STANCES,
  type Unit,
} from "../../battle/unit.ts";
import { TEMPLATE_SHAPES } from "../../grid/area-template.ts";
import { FACINGS } from "../../grid/facing.ts";
import { PATCH_SHAPES } from "../../grid/patch-layers.ts";
import { DIAGONALS } from "../../grid/rect.ts";
import { diceSchema as dice, intUpTo, weaponSchema as weapon } from "../../rules/combat/weapon-schema.ts";
import { MAX_AREA_FEET } from "../../rules/limits.ts";
import { isRecord, listOf } from "../json/lenient-schemas.ts";

const count = intUpTo(100_000_000);
const coordinate = intUpTo(100_000_000, -100_000_000);
const facing = z.enum(FACINGS);
const measure = z.number().check(z.gte(-1e10), z.lte(1e10));
const point = z.object({ x: measure, y: measure });
const pose = { x: coordinate, y: coordinate, facing };
const area = { x: coordinate, y: coordinate, width: count, height: count };
const patch = { ...area, shape: z.optional(z.enum(PATCH_SHAPES)) };
const id = z.string();

const picture = z.string().check(z.regex(/^[\da-f]{64}$/));

const scale = z.literal(SCALES);
const damageType = z.enum(DAMAGE_TYPES);
const banked = z.object({ way: intUpTo(1000), drift: intUpTo(1000) });
const position = z.object({ ...pose, banked });
const template = z.object({
  shape: z.enum(TEMPLATE_SHAPES),
  feet: intUpTo(MAX_AREA_FEET),
  origin: point,
  angle: measure,
});

/** Loose, since each book checks the rest. */
export const designSchema: z.ZodMiniType<Design> = z.looseObject({
  type: z.string(),
  name: z.string(),
  art: z.optional(z.string()),
  length: intUpTo(2000, 1),
  beam: intUpTo(2000, 1),
  batteries: z.array(z.object({ weapon, arc: z.enum(ARCS), count: intUpTo(200), deck: z.optional(z.string()) })),
});

const stance = z.object({
  kind: z.enum(STANCES),
  at: z.optional(id),
  to: z.optional(point),
  heading: z.optional(facing),
});

const unitFields = z.object({
  ...pose,
  length: intUpTo(400, 1),
  beam: intUpTo(400, 1),
  name: z.string(),
  side: z.nullable(z.string()),
  state: z.record(z.string(), z.unknown()),
  portrait: z.optional(z.nullable(z.object({ picture, bow: facing }))),
  size: z.enum(SIZES),
  hp: z.nullable(count),
  crew: count,
  speed: intUpTo(1000),
  altitude: count,
  banked,
  serving: count,
  hirelingAc: z.optional(z.nullable(count)),
  hirelingHp: z.optional(z.nullable(intUpTo(100_000, 1))),
  tempHp: count,
  shipyardId: z.nullable(id),
  revision: z.optional(id),
  aboard: z.nullable(
    z.object({
      ship: id,
      x: intUpTo(400),
      y: intUpTo(400),
      below: z.boolean(),
      role: z.enum(ROLES),
      captain: z.boolean(),
      post: z.nullable(id),
    }),
  ),
  partDamage: z.record(id, count),
  tilesLong: z.nullable(intUpTo(400, 1)),
  tilesWide: z.nullable(intUpTo(400, 1)),
  poseBeforeRescale: z.nullable(z.object({ from: position, to: position })),
  loading: z.array(count),
  fired: z.optional(z.array(count)),
  conditions: z.array(z.enum(CONDITIONS)),
  contacts: z.array(z.union([id, z.object({ x: coordinate, y: coordinate })])),
  hidden: z.boolean(),
  stance: z.nullable(stance),
  formerStance: z.optional(stance),
  squadron: z.nullable(z.string()),
  initiative: z.nullable(z.int()),
  lastRound: count,
  joinedIn: z.optional(z.nullable(count)),
  takenFrom: z.optional(z.nullable(z.string())),
});

const attempt = z.object({ check: z.enum(BOARDING_CHECKS), total: z.int(), loss: z.string() });

const zone = z.object({
  name: z.string(),
  damage: z.nullable(z.object({ amount: dice, type: damageType, siege: z.boolean() })),
  save: z.nullable(z.object({ ability: z.enum(ABILITIES), dc: z.int(), half: z.boolean() })),
  ship: z.nullable(id),
  template,
  until: count,
  caught: z.optional(count),
});

const goal = z.object({
  id,
  side: z.string(),
  text: z.string(),
  reach: z.optional(z.object(area)),
  unit: z.optional(id),
  defeat: z.optional(id),
  survive: z.optional(count),
  renamedTo: z.optional(z.string()),
});

const ruledFields = z.object({
  name: z.string(),
  brief: z.string(),
  notes: z.string(),
  goals: z.array(goal),
  wind: z.nullable(facing),
  windShifts: z.object({
    chance: intUpTo(100),
    schedule: listOf(z.object({ round: count, toward: z.nullable(facing) })),
  }),
  settings: z.object({
    crewRules: z.enum(CREW_RULES),
    hullPoints: z.enum(HULL_POINT_RULES),
    diagonals: z.enum(DIAGONALS),
    steadyDrift: z.boolean(),
    driverCheck: count,
  }),
  secrets: z.object({ players: z.array(z.string()), sight: z.nullable(count), exactHitPoints: z.boolean() }),
  phase: z.enum(PHASES),
  round: count,
  active: z.nullable(id),
  acted: z.boolean(),
  grapples: listOf(z.object({ by: id, on: id, melee: z.nullable(z.enum(HIRELING_MELEE_MODES)) })),
  tethers: z.array(z.object({ by: id, on: id, feet: count })),
  boarding: z.nullable(
    z.object({ ships: z.tuple([id, id]), contests: listOf(z.tuple([attempt, attempt])), winner: z.nullable(id) }),
  ),
  zones: listOf(zone),
  outcome: z.nullable(z.object({ winner: z.nullable(z.string()), reason: z.string(), cause: id, round: count })),
  waived: z.array(z.string()),
  rngState: z.array(z.int()).check(z.length(4)),
  sideColours: z.optional(listOf(z.object({ side: z.string(), colour: z.enum(COLOURS) }))),
});

const share = z.number().check(z.gte(0), z.lte(1));
const squares = z.optional(z.object({ feet: z.number().check(z.gte(1), z.lte(1000)), left: share, top: share }));

const chart = z.object({
  scale,
  drawnAt: scale,
  ground: z.enum(TERRAINS),
  terrain: listOf(z.object({ kind: z.enum(TERRAINS), ...patch })),
  currents: listOf(z.object({ toward: facing, speed: count, ...patch })),
  backdrop: z.optional(z.nullable(z.extend(point, { picture, width: measure, height: measure, squares }))),
});

const note = z.object({
  tone: z.enum(LOG_TONES),
  text: z.string(),
  working: z.array(z.string()),
  ruling: z.optional(z.string()),
  id: z.optional(id),
  others: z.optional(z.array(id)),
});

export interface SavedBattle {
  readonly start: Battle;
  readonly entries: readonly (readonly BattleEvent[])[];
  readonly cursor: number;
}

/** As `z.partial`, but it tries only the keys that are given, since a change names few of the many that it could. */
function someOf<Fields extends object>(
  whole: z.ZodMiniType<Fields> & { readonly shape: Readonly<Record<string, z.ZodMiniType>> },
): z.ZodMiniType<Partial<Fields>> {
  const fields = new Map(Object.entries(whole.shape));
  const readGiven = z.transform((given: Record<string, unknown>, { issues }): Partial<Fields> => {
    const read: Partial<Fields> = {};
    for (const [key, input] of Object.entries(given)) {
      const result = input === undefined ? undefined : fields.get(key)?.safeParse(input);
      if (result?.success) Reflect.set(read, key, result.data);
      else if (result) issues.push({ code: "custom", path: [key, ...(result.error.issues[0]?.path ?? [])], input });
    }
    return read;
  });
  return z.pipe(z.custom<Record<string, unknown>>(isRecord), readGiven);
}

export function savedUnitSchema(design: z.ZodMiniType<Design>): z.ZodMiniType<Unit> {
  // Zod adds keys one by one, which leaves so large an object in the engine's slow form. A copy is quick again.
  return z.pipe(
    z.extend(unitFields, { id, design }),
    z.transform((fields) => ({ ...fields })),
  );
}

export function savedBattleSchema(design: z.ZodMiniType<Design>): z.ZodMiniType<SavedBattle> {
  const unit = savedUnitSchema(design);
  const leg = z.object({ ...pose, motion: z.enum(MOTIONS), pivot: z.optional(point) });
  const update = { id, changes: someOf(z.extend(unitFields, { design })) };
  const event = z.discriminatedUnion("was", [
    z.object({ was: z.literal("added"), unit, index: count }),
    z.object({ was: z.literal("removed"), id }),
    z.object({ was: z.literal("changed"), ...update }),
    z.object({ was: z.literal("batch-changed"), updates: listOf(z.object(update)), scale: z.optional(scale) }),
    z.object({ was: z.literal("burst"), template, type: z.nullable(damageType) }),
    z.object({ was: z.literal("moved"), id, legs: z.array(leg) }),
    z.object({ was: z.literal("damaged"), id, from: count, to: count }),
    z.object({ was: z.literal("harmed"), id, amount: count }),
    z.object({ was: z.literal("reordered"), ids: listOf(id) }),
    z.object({ was: z.literal("battle-changed"), changes: someOf(ruledFields) }),
    z.object({
      was: z.literal("chart-changed"),
      changes: someOf(z.omit(chart, { scale: true })),
      terrain: z.optional(chart.shape.terrain),
      currents: z.optional(chart.shape.currents),
    }),
    z.object({ was: z.literal("fogged"), areas: listOf(z.object(area)), on: z.boolean() }),
    z.object({ was: z.literal("collided"), id, at: point }),
    z.object({
      was: z.literal("fired"),
      id,
      target: id,
      from: point,
      at: point,
      flight: z.enum(FLIGHTS),
      result: z.enum(SHOT_RESULTS),
    }),
    z.object({ was: z.literal("logged"), note }),
  ]);
  const start = z.extend(ruledFields, {
    chart,
    fog: listOf(z.object(area)),
    lessons: z.array(z.object({ title: z.string(), text: z.string(), until: z.enum(LESSON_ACTIONS) })),
    units: listOf(unit),
  });
  return z.object({ start, entries: listOf(listOf(event)), cursor: count });
}
