import PLAIN_HULL from "../../assets/art/common/plain-hull.svg?raw";
import { endsOf, halfBreadths } from "./hull-outline.ts";
import { lerp } from "./svg.ts";

/** The numeric attributes of one marker in a drawing's metadata. */
export type DrawingMarker = Readonly<Partial<Record<string, number>>>;

/** A drawing from assets/art, read into what the rest of the art needs. Sizes are in feet. */
export interface Drawing {
  readonly length: number;
  readonly beam: number;
  /** The far corner of the drawing's own viewBox, which takes in rams and galleries. */
  readonly corner: readonly [number, number];
  readonly artwork: string;
  /** Scattered things such as wreckage have no outline to shade or to damage. */
  readonly hasHull: boolean;
  /** It is not made to float, so no foam laps it even over water. */
  readonly dry: boolean;
  /** The x that lies this share of the hull's length ahead of its middle. A cart's hull is only its bed. */
  readonly stationAt: (share: number) => number;
  readonly halfBreadthAt: (x: number) => number;
  readonly markers: (name: string) => DrawingMarker[];
}

/** The text of drawings under assets/art, by name. */
export type DrawingFiles = ReadonlyMap<string, string | undefined>;

export function artworkOf(svg: string): string {
  return svg.replace(/<metadata[^]*<\/metadata>|<!--[^]*?-->|<\?xml.*?>|<\/?svg[^>]*>/g, "");
}

function markersIn(svg: string, name: string): DrawingMarker[] {
  return [...svg.matchAll(new RegExp(`<${name}\\s[^>]*>`, "g"))].map(([tag]) =>
    Object.fromEntries([...tag.matchAll(/(\w+)="(.*?)"/g)].map(([, key = "", value]) => [key, Number(value)])),
  );
}

export function parseDrawing(type: string, drawings: DrawingFiles): Drawing {
  const file = drawings.get(type);
  const svg = file?.includes("<footprint") ? file : PLAIN_HULL;
  const { length = 1, beam = 1, dry } = markersIn(svg, "footprint")[0] ?? {};
  const [left = 0, top = 0] = /viewBox="(.*?)"/.exec(svg)?.[1]?.split(" ").map(Number) ?? [];
  const outline = /<path[^>]*\sid="hull"[^>]*>/.exec(svg)?.[0].match(/\sd="([^"]*)"/)?.[1];
  const [stern, bow] = endsOf(outline ?? "M0 0");
  return {
    length,
    beam,
    corner: [-left, -top],
    artwork: artworkOf(svg),
    hasHull: outline !== undefined,
    dry: dry === 1,
    stationAt: (share) => lerp(stern, bow, share + 0.5),
    halfBreadthAt: halfBreadths(outline ?? ""),
    markers: (name) => markersIn(svg, name),
  };
}
