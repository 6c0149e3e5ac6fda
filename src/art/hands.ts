import { wallOf } from "./hull.ts";
import { colourOf } from "./liveries.ts";
import type { Look } from "./look.ts";
import { fitting, mix, scatter, type Layer } from "./pen.ts";
import type { Plan } from "./plan.ts";

/** Any more would bury the deck. */
const MOST_HANDS = 24;

/** Each figure's place depends only on its number, so losses leave the rest where they stood. */
export function hands(plan: Plan, { hands: count = 0, livery }: Look): Layer {
  if (count < 1 || !plan.hasHull) return { markup: "", reach: [] };
  const size = Math.min(1.15, 0.55 + plan.beam / 40);
  const figures = Array.from({ length: Math.min(count, MOST_HANDS) }, (_, hand) => {
    const x = plan.stationAt((scatter(hand, 0.618) - 0.5) * 0.66);
    // Neighbours in this series take opposite sides, and all keep off the masts and weapons amidships.
    const side = hand % 2 === 0 ? 1 : -1;
    const room = Math.max(0, plan.halfBreadthAt(x) - wallOf(plan) - size);
    return fitting("hand", [x, side * room * mix(0.5, 1, scatter(hand, 0.43))], hand * 77, size);
  });
  return { markup: `<g color="${colourOf(livery)}">${figures.join("")}</g>`, reach: [] };
}
