import { grown, type Rect } from "../../../grid/rect.ts";
import type { Context2D } from "../../canvas.ts";
import { noise } from "../../noise.ts";
import type { TerrainSampler } from "../terrain-sampler.ts";
import { paintSamples } from "./shapes.ts";

/** Crests run a little off north and south. */
const SLANT = 0.45;
/** In samples. */
const DUNE_SPACING = 17;
const RIPPLE_PIXELS = 13;

/** A slope beside a crest: how far it reaches downwind, as a share of the spacing, and its colour. */
type Slope = readonly [reach: number, colour: string];

const DUNE: readonly Slope[] = [
  ...[0.08, 0.13, 0.18, 0.23, 0.28, 0.33].map((reach): Slope => [reach, "#7a431a0b"]),
  ...[-0.06, -0.14, -0.22, -0.3, -0.38, -0.46].map((reach): Slope => [reach, "#fff0c40c"]),
];
const RIPPLE: readonly Slope[] = [
  [0.22, "#7a431a1f"],
  [-0.22, "#fff3cf2b"],
];

/** Winding crests that swell and die away, each lit on one side and shaded on the other. */
function paintRidges(context: Context2D, area: Rect, spacing: number, step: number, slopes: readonly Slope[]): void {
  const { x, y, width, height } = grown(area, 2 * spacing);
  const rows = Array.from({ length: Math.ceil(height / step) + 2 }, (_, row) => (Math.floor(y / step) + row) * step);
  for (let ridge = Math.floor((x + SLANT * y) / spacing); ridge * spacing < x + width + SLANT * (y + height); ridge++) {
    const crest = rows.map((down) => {
      const along = down / spacing;
      const sway = 0.5 * noise(ridge / 5, along / 5) + 0.15 * noise(ridge * 3, along / 1.7);
      const size = Math.max(0, 0.55 + 0.8 * noise(ridge * 7, along / 4));
      return { across: (ridge + sway) * spacing - SLANT * down, down, size };
    });
    for (const [reach, colour] of slopes) {
      context.beginPath();
      for (const { across, down } of crest) context.lineTo(across, down);
      for (const { across, down, size } of crest.toReversed()) context.lineTo(across + reach * size * spacing, down);
      context.fillStyle = colour;
      context.fill();
    }
  }
}

export function paintDesert(context: Context2D, sampler: TerrainSampler): void {
  const { stride, visible, pixelsPerCell } = sampler;
  context.save();
  const sand = sampler.withSoftEdge(sampler.field((index) => Number(sampler.groundKinds[index] === "sand")));
  const underGrass = sand.map((level) => 1.5 * level);
  context.clip(sampler.region(sampler.minimum(underGrass, sampler.dry), 0.5), "evenodd");
  const light = sampler.field((index, x, y) => (sand[index] ? noise(x / (40 * stride), y / (40 * stride)) : 0));
  // It fades into the pale beach at the water's edge.
  const inland = sampler.blurred(sampler.dry, 2);
  paintSamples(context, sampler, (index) => {
    const level = light[index] ?? 0;
    return [205 + 7 * level, 166 + 10 * level, 106 + 11 * level, 600 * ((inland[index] ?? 0) - 0.55)];
  });
  paintRidges(context, visible, DUNE_SPACING * stride, Math.min(stride, 16 / pixelsPerCell), DUNE);
  const spacing = Math.max(0.35, 2 ** Math.round(Math.log2(RIPPLE_PIXELS / pixelsPerCell)));
  context.globalAlpha = Math.min(1, 0.9 / spacing);
  if (spacing <= 2) paintRidges(context, visible, spacing, spacing / 2, RIPPLE);
  context.restore();
}
