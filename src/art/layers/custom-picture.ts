import { type Drawing, type DrawingMarker, parseDrawing } from "../drawing.ts";
import type { Look } from "../look.ts";
import type { SidePattern } from "../side-patterns.ts";
import { INK, stackLayers, type SvgLayer, svgNumber } from "../svg.ts";
import { damage } from "./damage.ts";
import { pennant } from "./pennant.ts";

/** How far a picture is turned to bring its bow to +x, in degrees. */
const BOW_ROTATION = { east: 0, south: -90, west: 180, north: 90 };
/** Yards and oars may reach over this many beams. */
const MAX_SPAN_IN_BEAMS = 3;

/** One of the GM's pictures, with its size in pixels. */
export interface CustomPicture {
  readonly dataUrl: string;
  readonly width: number;
  readonly height: number;
}

/** A plain hull of the look's own size, to place the scars and the pennant by. */
function plainHullFor({ length, beam }: Look): Drawing {
  const plain = parseDrawing("", new Map());
  const flag: DrawingMarker = { x: -0.44 * length, length: Math.min(16, 0.3 * length) };
  return {
    ...plain,
    length,
    beam,
    stationAt: (share) => share * length,
    halfBreadthAt: (x) => (0.8 * beam * plain.halfBreadthAt((x * plain.length) / length)) / plain.beam,
    markers: (name) => (name === "pennant" ? [flag] : []),
  };
}

/** The GM's own picture, in its true proportions, edged in its side's colour and scarred like any hull. */
export function customPictureLayer(look: Look, custom: CustomPicture, side: SidePattern | undefined): SvgLayer {
  const drawing = plainHullFor(look);
  const turn = BOW_ROTATION[look.portrait?.bow ?? "east"];
  const { length } = look;
  const span = Math.min(
    MAX_SPAN_IN_BEAMS * look.beam,
    length * (turn % 180 ? custom.width / custom.height : custom.height / custom.width),
  );
  const [width, height] = turn % 180 ? [span, length] : [length, span];
  const edge = 0.25 + Math.min(0.07 * look.beam, 0.012 * length);
  const image = `<image id="own" href="${custom.dataUrl}" x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}" transform="rotate(${turn})"/>`;
  const box = `x="${-length}" y="${-span}" width="${2 * length}" height="${2 * span}"`;
  const outline = (name: string, colour: string, spread: number): string =>
    `<filter id="${name}" filterUnits="userSpaceOnUse" ${box}><feGaussianBlur in="SourceAlpha" stdDeviation="${svgNumber(spread * 0.7)}"/><feComponentTransfer result="shape"><feFuncA type="linear" slope="14" intercept="-.6"/></feComponentTransfer><feFlood flood-color="${colour}"/><feComposite in2="shape" operator="in"/></filter><g filter="url(#${name})"><use href="#own"/></g>`;
  const shapes = `<rect id="hull" ${box}/><clipPath id="inboard"><use href="#hull"/></clipPath><mask id="solid" mask-type="alpha" maskUnits="userSpaceOnUse" ${box}><use href="#own"/></mask>`;
  const outlines = side ? outline("shade", INK, 1.4 * edge) + outline("livery", side.colour, edge) : "";
  return stackLayers([
    {
      markup: `<defs>${image}${shapes}</defs>${outlines}<use href="#own"/><g mask="url(#solid)">${damage(drawing, look.damage).markup}</g>`,
      extent: [[length / 2 + 2 * edge, span / 2 + 2 * edge]],
    },
    pennant(drawing, look.windFrom, side),
  ]);
}
