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
export function bulwarkWidth(plan: Drawing): number {
  return Math.min(plan.beam * 0.14, 1.4 + plan.beam * 0.055);
}

/** The drawing places these itself, giving its paint as `stroke` and its trim as `color`. */
function bulwarks(plan: Drawing, livery: Livery | undefined): string {
  const wall = bulwarkWidth(plan);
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
export function underHull(plan: Drawing, dry = false): SvgLayer {
  if (!plan.hasHull) return { markup: "", extent: [] };
  const spread = bulwarkWidth(plan);
  return {
    markup: dry || plan.dry ? NO_FOAM + contactShadow(spread) : waterline(spread),
    extent: [[plan.length / 2 + spread, plan.beam / 2 + spread]],
  };
}

export function hull(plan: Drawing, livery: Livery | undefined): SvgLayer {
  const parts = plan.hasHull
    ? `<defs><clipPath id="inboard"><use href="#hull"/></clipPath>${bulwarks(plan, livery)}</defs>`
    : "";
  return {
    markup: `${parts}<g color="${livery?.colour ?? UNPAINTED}">${plan.artwork}</g>`,
    extent: [plan.corner],
  };
}
