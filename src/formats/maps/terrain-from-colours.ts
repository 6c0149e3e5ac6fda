import type { Terrain } from "../../battle/battle.ts";
import type { SampleGrid } from "./sample-grid.ts";

export const SWATCH_TERRAINS = ["water", "shallows", "land"] as const;

export type RgbColour = readonly [red: number, green: number, blue: number];

/** A colour of the picture, and what the GM says that it is. */
export interface Swatch {
  readonly kind: (typeof SWATCH_TERRAINS)[number];
  readonly colour: RgbColour;
}

/** A picture as rows of RGBA pixels, with `fineness` of them along each side of a lattice's dot. */
export interface PixelSamples {
  readonly pixels: Uint8ClampedArray;
  readonly pixelsPerSample: number;
}

/** Waves, shadows and depth change how light water is far more than they change its hue. */
const LIGHTNESS = 0.4;
/** A body of no more dots than this is a fleck of foam or a puddle. */
const LARGEST_SPECK = 3;

function difference(a: RgbColour, b: RgbColour): number {
  const [red, green, blue] = [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
  const light = 0.3 * red + 0.59 * green + 0.11 * blue;
  return Math.hypot(LIGHTNESS * light, 0.56 * (blue - light), 0.71 * (red - light));
}

/** For every colour of five bits to a channel, the place in `MARKS` of the nearest swatch. With none near, it is land. */
function marksByColour(swatches: readonly Swatch[], tolerance: number): Uint8Array {
  return new Uint8Array(2 ** 15).map((_, code) => {
    const colour: RgbColour = [(code >> 10) * 8 + 4, ((code >> 5) & 31) * 8 + 4, (code & 31) * 8 + 4];
    let [nearest, kind]: [number, Swatch["kind"]] = [tolerance, "land"];
    for (const swatch of swatches) {
      const off = difference(colour, swatch.colour);
      if (off <= nearest) [nearest, kind] = [off, swatch.kind];
    }
    return SWATCH_TERRAINS.indexOf(kind);
  });
}

/** Each dot is what most of its pixels are, so that a printed grid or a wave's crest makes no land. */
export function terrainFromColours(
  { columns, rows }: SampleGrid,
  { pixels, pixelsPerSample: fineness }: PixelSamples,
  swatches: readonly Swatch[],
  tolerance: number,
): Terrain[] {
  const marks = marksByColour(swatches, tolerance);
  const channel = (at: number): number => (pixels[at] ?? 0) >> 3;
  return Array.from({ length: columns * rows }, (_, dot) => {
    const corner = Math.floor(dot / columns) * columns * fineness ** 2 + (dot % columns) * fineness;
    let [water, shallows] = [0, 0];
    for (let down = 0; down < fineness; down++)
      for (let across = 0; across < fineness; across++) {
        const at = 4 * (corner + down * columns * fineness + across);
        const mark = SWATCH_TERRAINS[marks[(channel(at) << 10) | (channel(at + 1) << 5) | channel(at + 2)] ?? 0];
        if (mark === "water") water++;
        else if (mark === "shallows") shallows++;
      }
    return 2 * (water + shallows) < fineness ** 2 ? "land" : shallows > water ? "shallows" : "water";
  });
}

/** Gives each small body the kind of something beside it. */
export function withoutSpecks({ columns }: SampleGrid, kinds: readonly Terrain[]): Terrain[] {
  const cleaned = [...kinds];
  const beside = (dot: number): number[] =>
    [dot - columns, dot + columns, dot % columns ? dot - 1 : -1, (dot + 1) % columns ? dot + 1 : -1].filter(
      (next) => next >= 0 && next < kinds.length,
    );
  cleaned.forEach((kind, seed) => {
    // It belongs with a dot that has been looked at already.
    if (cleaned[seed - columns] === kind) return;
    const body = new Set([seed]);
    let around: Terrain | undefined;
    for (const dot of body) {
      if (body.size > LARGEST_SPECK) return;
      for (const next of beside(dot))
        if (cleaned[next] === kind) body.add(next);
        else around ??= cleaned[next];
    }
    for (const dot of body) cleaned[dot] = around ?? kind;
  });
  return cleaned;
}
