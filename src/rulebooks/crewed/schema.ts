import * as z from "zod/mini";
import type { Unit } from "../../battle/unit.ts";
import type { ShipStatBlock } from "../../rules/units/ship-stat-block.ts";

export const stateSchema = z.object({
  /** Under sail, the rowers still take over when they are faster. */
  propulsion: z.enum(["sails", "oars"]),
  weapons: z.array(z.string()),
  /** Actions taken this turn. */
  spent: z.int().check(z.gte(0), z.lte(1_000_000)),
  /** Moves made this turn. */
  moves: z.optional(z.int()),
  /** For a ship that fires by kind, the kinds of weapon whose action is paid this turn. */
  firing: z.array(z.string()),
  drifted: z.boolean(),
  anchored: z.boolean(),
});

export type CrewedShip = Unit<ShipStatBlock, Readonly<z.infer<typeof stateSchema>>>;
