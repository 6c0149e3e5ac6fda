import { counter } from "./counter.ts";
import { damage } from "./damage.ts";
import { hands } from "./hands.ts";
import { heraldryOf } from "./heraldry.ts";
import { footing, hull } from "./hull.ts";
import { likeness, type OwnPicture } from "./likeness.ts";
import type { Look } from "./look.ts";
import { oars } from "./oars.ts";
import { type Point, stack } from "./pen.ts";
import { badges, pennant } from "./pennant.ts";
import { artworkOf, type Drawings, planOf } from "./plan.ts";
import { rig } from "./rig.ts";
import { harnessed } from "./team.ts";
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

function across(reach: readonly Point[], axis: 0 | 1, margin: number): number {
  return Math.ceil(2 * (Math.max(...reach.map((point) => Math.abs(point[axis]))) + margin));
}

/** The sheets of parts that a drawing may refer to: everyone's, its own book's, and the animals for a team. */
function sheetsFor({ type, team }: Look): string[] {
  const [book] = type.split("/");
  return [...new Set(["fittings", book, team ? "mounts" : book])].map((name) => `common/${name}`);
}

export function drawingsFor(look: Look): string[] {
  return look.token ? [] : [look.type, ...sheetsFor(look)];
}

/** `own` is the GM's picture, if the look has one and it is at hand. */
export function pictureOf(look: Look, drawings: Drawings, own?: OwnPicture): Picture {
  const side = heraldryOf(look.livery);
  if (look.token) return framed(counter(look.token, look, side, own?.address), look.length, look.beam);
  const plan = planOf(look.type, drawings);
  const parts = sheetsFor(look)
    .map((name) => artworkOf(drawings.get(name) ?? ""))
    .join("");
  if (own) {
    const { markup, reach } = likeness(look, own, side);
    return framed(parts + markup, across(reach, 0, MARGIN), across(reach, 1, MARGIN));
  }
  // Wreckage keeps the look of what it was, but has nothing to hitch a team to.
  const ahead = plan.hasHull ? (look.team?.feet ?? 0) : 0;
  const [long, wide] = [(look.length - ahead) / plan.length, look.beam / plan.beam];
  const place = ([x, y]: Point): Point => [x * long - ahead / 2, y * wide];
  const body = stack([
    footing(plan, look.dry),
    hull(plan, side),
    badges(plan, side),
    damage(plan, look.damage),
    oars(plan, look.oars, side),
    weapons(plan, look.weapons, parts),
    hands(plan, look),
    rig(plan, look, side),
    pennant(plan, look.windFrom, side),
  ]);
  const animals = ahead > 0 ? harnessed(plan, look, place) : stack([]);
  const reach = [...body.reach.flatMap(([x, y]) => [place([x, y]), place([-x, y])]), ...animals.reach];
  const vehicle = `<g transform="translate(${-ahead / 2}) scale(${long} ${wide})">${body.markup}</g>`;
  return framed(parts + vehicle + animals.markup, across(reach, 0, MARGIN * long), across(reach, 1, MARGIN * wide));
}

/** The picture as an address that an image can load. */
export function addressOf({ svg }: Picture): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
