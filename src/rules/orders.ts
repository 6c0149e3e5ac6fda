import type { Settings } from "../battle/battle.ts";
import type { Ability, Arc, DamageType } from "../battle/unit.ts";
import type { Dice } from "../dice/notation.ts";
import type { Facing, Turn } from "../grid/facing.ts";
import type { Pose } from "../grid/hull.ts";
import type { TraitValues } from "./traits.ts";

export const UNIT_VERBS = [
  "steer",
  "coast",
  "accelerate",
  "decelerate",
  "dash",
  "dodge",
  "disengage",
  "reverse",
  "shove",
  "fire",
  "propel",
  "anchor",
  "weigh",
] as const;
export type UnitVerb = (typeof UNIT_VERBS)[number];

/** Something that a unit does on its turn. Its own book says what it means and whether it may. */
export interface UnitOrder {
  readonly do: UnitVerb;
  readonly unit: string;
  /** Feet of speed to gain or lose. */
  readonly by?: number;
  readonly turn?: Turn;
  /** Feet moved before the turn. */
  readonly after?: number;
  /** The target's id. */
  readonly at?: string;
  readonly arc?: Arc;
  /** Fires one weapon of this kind. */
  readonly weapon?: string;
  readonly propulsion?: string;
}

export interface Placing extends Pose {
  readonly type: string;
  readonly id?: string;
  readonly traits: TraitValues;
}

export interface DamageRoll {
  readonly amount: Dice;
  readonly type: DamageType;
  readonly siege: boolean;
}

/** What the GM may do to one unit at any time. */
export type Override = { readonly unit: string } & (
  | { readonly do: "remove" }
  | { readonly do: "place"; readonly pose: Pose }
  | { readonly do: "edit"; readonly traits: TraitValues }
  | ({ readonly do: "damage" } & DamageRoll)
  | { readonly do: "heal"; readonly amount: Dice }
  | { readonly do: "save"; readonly ability: Ability; readonly dc: number; readonly damage?: DamageRoll }
  | { readonly do: "check"; readonly dc: number }
  | { readonly do: "reorder"; readonly to: number }
);

/** What the GM may do to the battle as a whole. */
export type TableOrder =
  | { readonly do: "roll-initiative" | "begin" | "end" | "play-on" }
  | ({ readonly do: "add" } & Placing)
  | { readonly do: "wind"; readonly toward: Facing | null }
  | { readonly do: "settings"; readonly settings: Partial<Settings> };

export type Order = UnitOrder | Override | TableOrder;

export function isUnitOrder(order: Order): order is UnitOrder {
  return UNIT_VERBS.some((verb) => verb === order.do);
}
