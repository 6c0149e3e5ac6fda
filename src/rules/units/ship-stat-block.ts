import * as z from "zod/mini";
import { DAMAGE_TYPES, type Design, SIZES, weaponSchema } from "../../battle/unit.ts";

// A fifth-edition ship's stat block, component by component. The crewed book plays it, and imports fill it in.

export const TRAVEL_ELEMENTS = ["water", "land", "air"] as const;
export type TravelElement = (typeof TRAVEL_ELEMENTS)[number];

export const MAX_SPEED_FEET = 1000;
export const MAX_HULL_FEET = 2000;
export const MAX_ACTIONS = 50;
export const MAX_SLOTS = 200;

const count = z.int().check(z.gte(0), z.lte(1_000_000));
const feet = z.int().check(z.gte(0), z.lte(MAX_SPEED_FEET));
const types = z.array(z.enum(DAMAGE_TYPES));
const defence = z.object({ ac: count, hp: count, threshold: count });

const drive = z.object({
  /** In lower case. Those of one name are one component, which works in several elements. */
  name: z.string(),
  /** Sails need a wind. */
  kind: z.enum(["sails", "oars", "engine"]),
  element: z.enum(TRAVEL_ELEMENTS),
  speed: z.object({ across: feet, into: feet, with: feet }),
  /** The crew that it needs. */
  hands: count,
  /** `null` if it cannot be shot at. */
  defence: z.nullable(defence),
  /** It loses so many feet for each so much damage. With `null`, it has half speed at half its hit points. */
  wear: z.nullable(z.object({ feet, per: count.check(z.gte(1)) })),
});

export const shipStatBlockSchema = z.object({
  summary: z.string(),
  size: z.enum(SIZES),
  crew: count,
  passengers: count,
  scores: z.object({ strength: count, dexterity: count, constitution: count }),
  hull: z.extend(defence, { immune: types, resistant: types, vulnerable: types }),
  /** `null` if it has none that can be shot away. */
  helm: z.nullable(defence),
  drives: z.array(drive),
  /** Components that can be shot away, with whatever result the GM rules. */
  fittings: z.array(z.extend(defence, { name: z.string() })),
  /** The crew that it needs for one action a turn, for two, and so on. */
  actions: z.array(count),
  /** Its speed is for a whole turn, so Move cannot be repeated. */
  movesOnce: z.boolean(),
  /** One action fires every weapon of a kind. */
  firesByKind: z.boolean(),
  slots: count,
  /** The kinds of weapon that it is launched with. A slot beyond these holds a ballista. */
  mounted: z.array(z.string()),
  /** Weapons of its own, which replace any of the book's of the same kind. */
  armoury: z.array(weaponSchema),
  hold: z.boolean(),
  /** Text that no rule plays. One that is about a `weapon` shows only while that kind is mounted. */
  notes: z.array(z.object({ label: z.string(), text: z.string(), weapon: z.optional(z.string()) })),
});

export type ShipStatBlock = Design & Readonly<z.infer<typeof shipStatBlockSchema>>;
export type ShipDrive = z.infer<typeof drive>;
export type ComponentDefence = z.infer<typeof defence>;
export type StatBlockNote = ShipStatBlock["notes"][number];
