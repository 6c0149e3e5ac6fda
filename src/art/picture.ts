import { counter } from "./counter.ts";
import { damage } from "./damage.ts";
import { hands } from "./hands.ts";
import { heraldryOf } from "./heraldry.ts";
import { hull, waterline } from "./hull.ts";
import type { Look } from "./look.ts";
import { oars } from "./oars.ts";
import { stack } from "./pen.ts";
import { pennant } from "./pennant.ts";
import { artworkOf, type Drawings, planOf } from "./plan.ts";
import { rig } from "./rig.ts";
import { weapons } from "./weapons.ts";

export interface Picture {
  /** A standalone SVG document whose viewBox is centred on the hull's centre. */
  readonly svg: string;
  /** The size of the viewBox, in feet. */
  readonly width: number;
  readonly height: number;
}

/** Room for the thickness of the outermost strokes, in feet. */
const MARGIN = 0.6;

function framed(markup: string, width: number, height: number): Picture {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${-width / 2} ${-height / 2} ${width} ${height}" stroke-linejoin="round">${markup}</svg>`;
  return { svg, width, height };
}

/** The sheets of patterns and parts that a look's drawing may refer to. */
function sheetsFor(): string[] {
  return ["common/fittings"];
}

export function drawingsFor(look: Look): string[] {
  return look.token ? [] : [look.type, ...sheetsFor()];
}

export function pictureOf(look: Look, drawings: Drawings): Picture {
  const side = heraldryOf(look.livery);
  if (look.token) return framed(counter(look.token, look, side), look.length, look.beam);
  const plan = planOf(look.type, drawings);
  const { markup, reach } = stack([
    waterline(plan),
    hull(plan, side),
    damage(plan, look.damage),
    oars(plan, look.oars, side),
    weapons(plan, look.weapons),
    hands(plan, look),
    rig(plan, look, side),
    pennant(plan, look.windFrom, side),
  ]);
  const stretch = [look.length / plan.length, look.beam / plan.beam] as const;
  const extent = (axis: 0 | 1): number => {
    const furthest = Math.max(...reach.map((point) => Math.abs(point[axis])));
    return Math.ceil(2 * (furthest + MARGIN) * stretch[axis]);
  };
  const parts = sheetsFor().map((name) => artworkOf(drawings.get(name) ?? ""));
  return framed(`${parts.join("")}<g transform="scale(${stretch.join(" ")})">${markup}</g>`, extent(0), extent(1));
}

/** The picture as an address that an image can load. */
export function addressOf({ svg }: Picture): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
