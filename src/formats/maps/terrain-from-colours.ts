import type { Terrain } from "../../battle/battle.ts";
import type { SampleGrid } from "./sample-grid.ts";

export const SWATCH_TERRAINS = ["water", "shallows", "land"] as const;

export type RgbColour = readonly [red: number, green: number, blue: number];

/** A colour of the picture, and what the GM says that it is. */
export interface Swatch {
  readonly kind: (typeof SWATCH_TERRAINS)[number];
  readonly colour: RgbColour;
}

/** A picture as rows of RGBA pixels, with `pixelsPerSample` of them along each side of a sample. */
export interface PixelSamples {
  readonly pixels: Uint8ClampedArray;
  readonly pixelsPerSample: number;
}

/** Waves, shadows and depth change how light water is far more than they change its hue. */
const LIGHTNESS_WEIGHT = 0.4;
/** A region of no more samples than this is a fleck of foam or a puddle. */
const MAX_SPECK_SAMPLES = 3;

function colourDistance(a: RgbColour, b: RgbColour): number {
  const [red, green, blue] = [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
  const light = 0.3 * red + 0.59 * green + 0.11 * blue;
  return Math.hypot(LIGHTNESS_WEIGHT * light, 0.56 * (blue - light), 0.71 * (red - light));
}

/**
 * For every colour of five bits to a channel, the nearest swatch's index in `SWATCH_TERRAINS`. With none near, it is
 * land.
 */
function terrainLookupTable(swatches: readonly Swatch[], tolerance: number): Uint8Array {
  return new Uint8Array(2 ** 15).map((_, code) => {
    const colour: RgbColour = [(code >> 10) * 8 + 4, ((code >> 5) & 31) * 8 + 4, (code & 31) * 8 + 4];
    let [nearest, kind]: [number, Swatch["kind"]] = [tolerance, "land"];
    for (const swatch of swatches) {
      const off = colourDistance(colour, swatch.colour);
      if (off <= nearest) [nearest, kind] = [off, swatch.kind];
    }
    return SWATCH_TERRAINS.indexOf(kind);
  });
}

/** Each sample is what most of its pixels are, so that a printed grid or a wave's crest makes no land. */
export function terrainFromColours(
  { columns, rows }: SampleGrid,
  { pixels, pixelsPerSample }: PixelSamples,
  swatches: readonly Swatch[],
  tolerance: number,
): Terrain[] {
  const marks = terrainLookupTable(swatches, tolerance);
  const channel = (at: number): number => (pixels[at] ?? 0) >> 3;
  return Array.from({ length: columns * rows }, (_, sample) => {
    const corner = Math.floor(sample / columns) * columns * pixelsPerSample ** 2 + (sample % columns) * pixelsPerSample;
    let [water, shallows] = [0, 0];
    for (let down = 0; down < pixelsPerSample; down++)
      for (let across = 0; across < pixelsPerSample; across++) {
        const at = 4 * (corner + down * columns * pixelsPerSample + across);
        const mark = SWATCH_TERRAINS[marks[(channel(at) << 10) | (channel(at + 1) << 5) | channel(at + 2)] ?? 0];
        if (mark === "water") water++;
        else if (mark === "shallows") shallows++;
      }
    return 2 * (water + shallows) < pixelsPerSample ** 2 ? "land" : shallows > water ? "shallows" : "water";
  });
}

/** Gives each speck the terrain of something beside it. */
export function withoutSpecks({ columns }: SampleGrid, kinds: readonly Terrain[]): Terrain[] {
  const cleaned = [...kinds];
  const beside = (sample: number): number[] =>
    [
      sample - columns,
      sample + columns,
      sample % columns ? sample - 1 : -1,
      (sample + 1) % columns ? sample + 1 : -1,
    ].filter((next) => next >= 0 && next < kinds.length);
  cleaned.forEach((kind, seed) => {
    // It belongs with a sample that has been looked at already.
    if (cleaned[seed - columns] === kind) return;
    const body = new Set([seed]);
    let around: Terrain | undefined;
    for (const sample of body) {
      if (body.size > MAX_SPECK_SAMPLES) return;
      for (const next of beside(sample))
        if (cleaned[next] === kind) body.add(next);
        else around ??= cleaned[next];
    }
    for (const sample of body) cleaned[sample] = around ?? kind;
  });
  return cleaned;
}
