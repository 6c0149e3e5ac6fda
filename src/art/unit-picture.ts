import { artworkOf, type DrawingFiles, parseDrawing } from "./drawing.ts";
import { counter } from "./layers/counter.ts";
import { crewFigures } from "./layers/crew-figures.ts";
import { type CustomPicture, customPictureLayer } from "./layers/custom-picture.ts";
import { damage } from "./layers/damage.ts";
import { draughtTeam } from "./layers/draught-team.ts";
import { hull, underHull } from "./layers/hull.ts";
import { oars } from "./layers/oars.ts";
import { badges, pennant } from "./layers/pennant.ts";
import { rig } from "./layers/rig.ts";
import { weapons } from "./layers/weapons.ts";
import type { Look } from "./look.ts";
import { sidePatternOf } from "./side-patterns.ts";
import { stackLayers, type SvgPoint } from "./svg.ts";

export interface UnitPicture {
  /** A standalone SVG document whose viewBox is centred on the hull's centre. */
  readonly svg: string;
  /** The size of the viewBox, in feet. */
  readonly width: number;
  readonly height: number;
}

/** Room for the thickness of the outermost strokes, in feet. */
const MARGIN = 0.6;

function svgDocument(markup: string, width: number, height: number): UnitPicture {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${-width / 2} ${-height / 2} ${width} ${height}" stroke-linejoin="round">${markup}</svg>`;
  return { svg, width, height };
}

function extentAlong(reach: readonly SvgPoint[], axis: 0 | 1, margin: number): number {
  return Math.ceil(2 * (Math.max(...reach.map((point) => Math.abs(point[axis]))) + margin));
}

/** The sheets of parts that a drawing may refer to: everyone's, its own book's, and the animals for a team. */
function partSheetsFor({ type, team }: Look): string[] {
  const [book] = type.split("/");
  return [...new Set(["fittings", book, team ? "mounts" : book])].map((name) => `common/${name}`);
}

export function drawingsNeededFor(look: Look): string[] {
  return look.token ? [] : [look.type, ...partSheetsFor(look)];
}

/** `own` is the GM's picture, if the look has one and it is at hand. */
export function composePicture(look: Look, drawings: DrawingFiles, custom?: CustomPicture): UnitPicture {
  const side = sidePatternOf(look.livery);
  if (look.token) return svgDocument(counter(look.token, look, side, custom?.dataUrl), look.length, look.beam);
  const plan = parseDrawing(look.type, drawings);
  const parts = partSheetsFor(look)
    .map((name) => artworkOf(drawings.get(name) ?? ""))
    .join("");
  if (custom) {
    const { markup, extent: reach } = customPictureLayer(look, custom, side);
    return svgDocument(parts + markup, extentAlong(reach, 0, MARGIN), extentAlong(reach, 1, MARGIN));
  }
  // Wreckage keeps the look of what it was, but has nothing to hitch a team to.
  const ahead = plan.hasHull ? (look.team?.feet ?? 0) : 0;
  const [long, wide] = [(look.length - ahead) / plan.length, look.beam / plan.beam];
  const place = ([x, y]: SvgPoint): SvgPoint => [x * long - ahead / 2, y * wide];
  const body = stackLayers([
    underHull(plan, look.dry),
    hull(plan, side),
    badges(plan, side),
    damage(plan, look.damage),
    oars(plan, look.oars, side),
    weapons(plan, look.weapons, parts),
    crewFigures(plan, look),
    rig(plan, look, side),
    pennant(plan, look.windFrom, side),
  ]);
  const animals = ahead > 0 ? draughtTeam(plan, look, place) : stackLayers([]);
  const reach = [...body.extent.flatMap(([x, y]) => [place([x, y]), place([-x, y])]), ...animals.extent];
  const vehicle = `<g transform="translate(${-ahead / 2}) scale(${long} ${wide})">${body.markup}</g>`;
  return svgDocument(
    parts + vehicle + animals.markup,
    extentAlong(reach, 0, MARGIN * long),
    extentAlong(reach, 1, MARGIN * wide),
  );
}

/** The picture as an address that an image can load. */
export function dataUrlOf({ svg }: UnitPicture): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
