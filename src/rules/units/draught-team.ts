import type { Unit } from "../../battle/unit.ts";
import type { Rect } from "../../grid/rect.ts";
import type { ShipPart } from "../types/ship-part.ts";
import { deckOf } from "./parts.ts";

/** A harnessed animal has no defences against damage. */
export const ANIMAL_PART: Pick<ShipPart, "kind" | "soak"> = {
  kind: "animal",
  soak: ({ amount }) => ({ amount, working: [] }),
};

/**
 * Stands animals of these lengths in ranks ahead of the deck, as many abreast as that is wide.
 * `cells` is how far the team reaches ahead.
 */
export function teamLayout(vehicle: Unit, lengths: readonly number[]): { places: Rect[]; cells: number } {
  const { width: front, height: abreast } = deckOf(vehicle);
  let [rank, end] = [front, front];
  const places = lengths.map((width, place): Rect => {
    if (place % abreast === 0) rank = end;
    end = Math.max(end, rank + width);
    return { x: rank, y: place % abreast, width, height: 1 };
  });
  return { places, cells: end - front };
}
