import type { Rect } from "../../grid/rect.ts";
import type { Damage } from "./damage.ts";

/** A piece of a ship with hit points of its own. */
export interface ShipPart {
  readonly id: string;
  /** Such as "helm", "sails", "weapon" or "animal". */
  readonly kind: string;
  readonly name: string;
  /** `null` if every attack hits it. */
  readonly ac: number | null;
  readonly hp: number;
  /** What is left of the damage after its defences, if it has more than a plain object's. */
  soak?(damage: Damage): { readonly amount: number; readonly working: readonly string[] };
  /** Its deck cells. */
  readonly at: readonly Rect[];
  readonly below?: boolean;
  /** A weapon's place in the ship's `loading` list. */
  readonly place?: number;
}
