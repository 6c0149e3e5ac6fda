import * as z from "zod/mini";
import type { Design, Unit } from "../../battle/unit.ts";

export const ARMAMENTS = ["ballista", "mangonel", "ram"] as const;

const count = z.int().check(z.gte(0), z.lte(1_000_000));
const defence = z.object({ ac: count, hp: count });

export const figuresShape = z.object({
  summary: z.string(),
  crew: count,
  passengers: count,
  scores: z.object({ strength: count, dexterity: count, constitution: count }),
  hull: z.extend(defence, { threshold: count }),
  helm: defence,
  /** Across the wind, in feet. */
  sails: z.int().check(z.gte(0), z.lte(1000)),
  /** The crew that it needs for one action a turn, for two, and so on. */
  actions: z.array(count),
  slots: count,
  hold: z.boolean(),
});

export const stateShape = z.object({
  /** Under sail, the rowers still take over when they are faster. */
  propulsion: z.enum(["sails", "oars"]),
  weapons: z.array(z.enum(ARMAMENTS)),
  /** Actions taken this turn. */
  spent: count,
  drifted: z.boolean(),
  anchored: z.boolean(),
});

export type ShipDesign = Design & Readonly<z.infer<typeof figuresShape>>;
export type Ship = Unit<ShipDesign, Readonly<z.infer<typeof stateShape>>>;
