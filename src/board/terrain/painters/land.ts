import type { Context2D } from "../../canvas.ts";
import { hashAt, noise } from "../../noise.ts";
import type { TerrainSampler } from "../terrain-sampler.ts";
import { paintDesert } from "./desert.ts";
import { paintRoads } from "./roads.ts";
import { fillWithShadow, paintStone } from "./shapes.ts";
import { paintGrass, paintWoods } from "./vegetation.ts";
import { paintSurf } from "./water.ts";

const BOULDERS = ["#46494f", "#5d5a58", "#6f6861", "#52565a", "#807468"];
/** From the foot of a cliff to its top: how far each step is blurred, and the level at which it is cut. */
const TERRACES = [
  [0, 0.5],
  [1, 0.74],
  [3, 0.76],
  [3, 0.97],
] as const;

/** Every reef cell gets a stone of its own, so that even one is seen. */
function paintBoulders(context: Context2D, sampler: TerrainSampler): void {
  const { stride } = sampler;
  if (sampler.hasLand) {
    context.fillStyle = "#4a3c2c47";
    const scree = sampler.minimum(sampler.withSoftEdge(sampler.mask(["reef"])), sampler.dry);
    for (const level of [0.3, 0.5]) context.fill(sampler.region(scree, level), "evenodd");
  }
  sampler.forEachOf(["reef"], (x, y) =>
    paintStone(
      context,
      x + (0.25 + hashAt(x, y, 1) / 2) * stride,
      y + (0.25 + hashAt(x, y, 2) / 2) * stride,
      (0.36 + 0.7 * hashAt(x, y, 3) ** 3) * stride,
      BOULDERS[Math.floor(hashAt(x, y, 4) * BOULDERS.length)] ?? "",
    ),
  );
}

function paintCliffs(context: Context2D, sampler: TerrainSampler): void {
  const { stride } = sampler;
  const edge = sampler.withSoftEdge(sampler.mask(["cliff"]));
  const crags = sampler.field((index, x, y) =>
    edge[index] ? 0.09 * noise(x / 2.5, y / 2.5) + 0.06 * noise(x / 8, y / 8) : 0,
  );
  // Sandstone in a desert, and grey rock elsewhere.
  const rock = (step: number): string => `hsl(${sampler.ground === "sand" ? "22 34%" : "32 7%"} ${42 + 6 * step}%)`;
  context.strokeStyle = "#3d332e80";
  context.lineWidth = 0.1 * stride;
  TERRACES.forEach(([blur, level], step) => {
    const heights = sampler
      .blurred(edge, blur)
      .map((height, index) => (blur > 0 && height > 0.3 ? height + (crags[index] ?? 0) : height));
    const terrace = sampler.region(heights, level);
    fillWithShadow(context, terrace, rock(step), (step === 0 ? 0.7 : 0.3) * stride);
    context.stroke(terrace);
  });
  sampler.forEachOf(["cliff"], (x, y) => {
    if (hashAt(x, y) < 0.08)
      paintStone(context, x + stride / 2, y + stride / 2, (0.3 + 0.4 * hashAt(x, y, 3)) * stride, rock(1));
  });
}

/** Masonry keeps its square corners. */
function paintWalls(context: Context2D, sampler: TerrainSampler): void {
  const { stride } = sampler;
  const whole = new Path2D();
  sampler.forEachOf(["wall"], (x, y) => whole.rect(x, y, stride, stride));
  fillWithShadow(context, whole, "#57534f", 0.45 * stride);
  // From close up, each square shows two courses of stones.
  const course = sampler.pixelsPerCell < 24 ? stride : stride / 2;
  sampler.forEachOf(["wall"], (x, y) => {
    for (let row = 0; row * course < stride; row++) {
      const joint = course === stride ? 1 : 0.35 + 0.3 * row;
      for (const [from, to] of [
        [0, joint],
        [joint, 1],
      ] as const) {
        context.fillStyle = `hsl(38 12% ${58 + 13 * hashAt(x, y, row + 2 * Math.ceil(from))}%)`;
        const gap = 0.05 * course;
        if (to > from)
          context.fillRect(
            x + from * stride + gap,
            y + row * course + gap,
            (to - from) * stride - 2 * gap,
            0.9 * course,
          );
      }
    }
  });
}

function paintBeach(context: Context2D, sampler: TerrainSampler): void {
  const shore = sampler.region(sampler.dry, 0.5);
  if (sampler.hasWater) paintSurf(context, sampler, sampler.dry, shore);
  context.fillStyle = "#e6d5a3";
  context.fill(shore, "evenodd");
  context.strokeStyle = "#c4b283";
  context.lineWidth = 0.24 * sampler.stride;
  context.stroke(shore);
}

/** Everything that stands out of the water, from the lowest to the tallest. */
export function paintLand(context: Context2D, sampler: TerrainSampler): void {
  const { groundKinds, hasLand } = sampler;
  if (hasLand) paintBeach(context, sampler);
  if (groundKinds.includes("sand")) paintDesert(context, sampler);
  if (groundKinds.includes("land") || groundKinds.includes("woods")) paintGrass(context, sampler);
  for (const [kind, paint] of [
    ["road", paintRoads],
    ["reef", paintBoulders],
    ["cliff", paintCliffs],
    ["wall", paintWalls],
    ["woods", paintWoods],
  ] as const)
    if (sampler.has([kind])) paint(context, sampler);
}
