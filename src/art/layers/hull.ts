import type { Drawing } from "../drawing.ts";
import type { Livery } from "../liveries.ts";
import { INK, type SvgLayer, svgNumber, UNPAINTED } from "../svg.ts";

/** Hides the foam that a drawing has of its own. */
const NO_FOAM = "<style>.foam{display:none}</style>";

/** A band reaching `depth` feet to each side of the hull's outline. */
function band(depth: number, paint: string): string {
  return `<use href="#hull" fill="none" stroke-width="${svgNumber(depth * 2)}" ${paint}/>`;
}

/** Wider than life, so that the rail's colour still shows at a pixel or two to the foot. */
export function bulwarkWidth(drawing: Drawing): number {
  return Math.min(drawing.beam * 0.14, 1.4 + drawing.beam * 0.055);
}

/** Only defines the bulwarks. The drawing uses them where it likes, with its paint as `stroke` and its trim as `color`. */
function bulwarks(drawing: Drawing, livery: Livery | undefined): string {
  const wall = bulwarkWidth(drawing);
  const bands = [
    band(wall * 1.75, 'stroke="#2a1405" opacity=".13"'),
    band(wall * 1.35, 'stroke="#2a1405" opacity=".22"'),
    band(wall * 1.06, `stroke="${INK}"`),
    band(wall * 0.97, `stroke="${livery?.colour ?? "currentColor"}"`),
    band(wall * 0.66, `stroke="${INK}"`),
    band(wall * 0.61, ""),
    band(wall * 0.27, 'stroke="currentColor" opacity=".85"'),
    band(wall * 0.19, ""),
  ];
  return `<g id="bulwarks"><g clip-path="url(#inboard)">${bands.join("")}</g>${band(wall * 0.11, `stroke="${INK}"`)}</g>`;
}

function contactShadow(spread: number): string {
  const rings = [0.7, 0.5, 0.3, 0.12].map((share) => band(spread * share, 'stroke="#1a1206" opacity=".1"'));
  const drop = svgNumber(spread * 0.3);
  return `<g transform="translate(-${drop} ${drop})"><use href="#hull" fill="#1a1206" opacity=".3"/>${rings.join("")}</g>`;
}

function waterline(spread: number): string {
  const shadow = [1, 0.8, 0.6, 0.4].map((share) => band(spread * share, 'stroke="#04202e" opacity=".11"'));
  const foam =
    band(spread * 0.28, 'stroke="#d8f3f5" opacity=".45"') +
    band(spread * 0.42, 'stroke="#d8f3f5" opacity=".16" stroke-dasharray="7 2 3 4 11 3"');
  return shadow.join("") + foam;
}

/** What lies under the hull. Stacked strokes stand in for a blur, which is slow to draw. */
export function underHull(drawing: Drawing, dry = false): SvgLayer {
  if (!drawing.hasHull) return { markup: "", extent: [] };
  const spread = bulwarkWidth(drawing);
  return {
    markup: dry || drawing.dry ? NO_FOAM + contactShadow(spread) : waterline(spread),
    extent: [[drawing.length / 2 + spread, drawing.beam / 2 + spread]],
  };
}

export function hull(drawing: Drawing, livery: Livery | undefined): SvgLayer {
  const parts = drawing.hasHull
    ? `<defs><clipPath id="inboard"><use href="#hull"/></clipPath>${bulwarks(drawing, livery)}</defs>`
    : "";
  return {
    markup: `${parts}<g color="${livery?.colour ?? UNPAINTED}">${drawing.artwork}</g>`,
    extent: [drawing.corner],
  };
}
