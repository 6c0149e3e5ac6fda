import type { Drawing } from "../drawing.ts";
import { colourOf } from "../liveries.ts";
import type { Look } from "../look.ts";
import { evenScatter, fitting, lerp, type SvgLayer } from "../svg.ts";
import { bulwarkWidth } from "./hull.ts";

/** Any more would bury the deck. */
const MAX_HANDS = 24;

/** Each figure's place depends only on its number, so losses leave the rest where they stood. */
export function crewFigures(drawing: Drawing, { hands: count = 0, livery }: Look): SvgLayer {
  if (count < 1 || !drawing.hasHull) return { markup: "", extent: [] };
  const size = Math.min(1.15, 0.55 + drawing.beam / 40);
  const figures = Array.from({ length: Math.min(count, MAX_HANDS) }, (_, hand) => {
    const x = drawing.stationAt((evenScatter(hand, 0.618) - 0.5) * 0.66);
    // Neighbours in this series take opposite sides, and all keep off the masts and weapons amidships.
    const side = hand % 2 === 0 ? 1 : -1;
    const room = Math.max(0, drawing.halfBreadthAt(x) - bulwarkWidth(drawing) - size);
    return fitting("hand", [x, side * room * lerp(0.5, 1, evenScatter(hand, 0.43))], hand * 77, size);
  });
  return { markup: `<g color="${colourOf(livery)}">${figures.join("")}</g>`, extent: [] };
}
