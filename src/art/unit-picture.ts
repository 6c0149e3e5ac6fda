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

function extentAlong(extent: readonly SvgPoint[], axis: 0 | 1, margin: number): number {
  return Math.ceil(2 * (Math.max(...extent.map((point) => Math.abs(point[axis]))) + margin));
}

/** The files of shared parts that a drawing may use: the common one, its own book's, and the animals for a team. */
function partSheetsFor({ type, team }: Look): string[] {
  const [book] = type.split("/");
  return [...new Set(["fittings", book, team ? "mounts" : book])].map((name) => `common/${name}`);
}

export function drawingsNeededFor(look: Look): string[] {
  return look.token ? [] : [look.type, ...partSheetsFor(look)];
}

/** `custom` is the GM's picture, if the look has one and it has been loaded. */
export function composePicture(look: Look, drawings: DrawingFiles, custom?: CustomPicture): UnitPicture {
  const side = sidePatternOf(look.livery);
  if (look.token) {
    const [width, height] = look.token.upright ? [look.beam, look.length] : [look.length, look.beam];
    return svgDocument(counter(look.token, look, side, custom?.dataUrl), width, height);
  }
  const drawing = parseDrawing(look.type, drawings);
  const parts = partSheetsFor(look)
    .map((name) => artworkOf(drawings.get(name) ?? ""))
    .join("");
  if (custom) {
    const { markup, extent } = customPictureLayer(look, custom, side);
    return svgDocument(parts + markup, extentAlong(extent, 0, MARGIN), extentAlong(extent, 1, MARGIN));
  }
  // Wreckage keeps the look of what it was, but has nothing to hitch a team to.
  const teamFeet = drawing.hasHull ? (look.team?.feet ?? 0) : 0;
  const [lengthScale, beamScale] = [(look.length - teamFeet) / drawing.length, look.beam / drawing.beam];
  const place = ([x, y]: SvgPoint): SvgPoint => [x * lengthScale - teamFeet / 2, y * beamScale];
  const armament = weapons(drawing, look.weapons, parts, [lengthScale, beamScale]);
  const body = stackLayers([
    underHull(drawing, look.dry),
    hull(drawing, side),
    badges(drawing, side),
    damage(drawing, look.damage),
    oars(drawing, look.oars, side),
    armament,
    crewFigures(drawing, look),
    armament.showingThrough(rig(drawing, look, side)),
    pennant(drawing, look.windFrom, side),
  ]);
  const animals = teamFeet > 0 ? draughtTeam(drawing, look, place) : stackLayers([]);
  const extent = [...body.extent.flatMap(([x, y]) => [place([x, y]), place([-x, y])]), ...animals.extent];
  const vehicle = `<g transform="translate(${-teamFeet / 2}) scale(${lengthScale} ${beamScale})">${body.markup}</g>`;
  return svgDocument(
    parts + vehicle + animals.markup,
    extentAlong(extent, 0, MARGIN * lengthScale),
    extentAlong(extent, 1, MARGIN * beamScale),
  );
}

export function dataUrlOf({ svg }: UnitPicture): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
