import type { Context2D } from "../../canvas.ts";
import { hashAt, noise } from "../../noise.ts";
import { isWater } from "../ground.ts";
import type { SampleField, TerrainSampler } from "../terrain-sampler.ts";
import { fillWithShadow, paintStone } from "./shapes.ts";

const EARTH = "#ab8f5f";
/** How many samples in from the verge the ruts run. */
const RUTS = [0.56, 1.08, 1.48, 2.3, 3.2];

/** How far each sample is from the verge, so that its contours follow the road round any bend. */
function depthOf(sampler: TerrainSampler, road: SampleField): SampleField {
  const { columns } = sampler;
  let depth = road;
  for (let pass = 0; pass < 3; pass++) {
    const last = depth;
    const at = (index: number): number => last[index] ?? 0;
    depth = sampler.field((index) =>
      road[index] ? 1 + Math.min(at(index - 1), at(index + 1), at(index - columns), at(index + columns)) : 0,
    );
  }
  return sampler.blurred(depth, 1);
}

/** Planks across the way, and a rail along each open side. */
function paintBridges(context: Context2D, sampler: TerrainSampler): void {
  const { stride, kinds, groundKinds, columns, pixelsPerCell } = sampler;
  const sides = [-1, 1, -columns, columns];
  const eachSpan = (visit: Parameters<TerrainSampler["forEachOf"]>[1]): void =>
    sampler.forEachOf(["road"], (x, y, index) => {
      if (sides.some((by) => isWater(groundKinds[index + by]))) visit(x, y, index);
    });
  const run = (index: number, by: number): number => {
    let length = 0;
    for (const way of [by, -by]) for (let step = 1; step < 10 && kinds[index + step * way] === "road"; step++) length++;
    return length;
  };
  const whole = new Path2D();
  eachSpan((x, y) => whole.rect(x, y, stride, stride));
  fillWithShadow(context, whole, "#4d3620", 0.4 * stride);
  const planks = pixelsPerCell < 16 ? 1 : 3;
  eachSpan((x, y, index) => {
    const eastWest = run(index, 1) >= run(index, columns);
    const width = stride / planks;
    for (let plank = 0; plank < planks; plank++) {
      context.fillStyle = `hsl(32 36% ${43 + 10 * hashAt(eastWest ? x : y, plank)}%)`;
      if (eastWest) context.fillRect(x + plank * width, y - 0.02, 0.88 * width, stride + 0.04);
      else context.fillRect(x - 0.02, y + plank * width, stride + 0.04, 0.88 * width);
    }
  });
  context.fillStyle = "#5c3f22";
  eachSpan((x, y, index) =>
    sides.forEach((by, side) => {
      if (kinds[index + by] === "road") return;
      const [rail, off] = [0.24 * stride, (side % 2) * 0.76 * stride];
      if (side < 2) context.fillRect(x + off, y, rail, stride);
      else context.fillRect(x, y + off, stride, rail);
    }),
  );
}

function paintEarth(context: Context2D, sampler: TerrainSampler): void {
  const { stride } = sampler;
  const mask = sampler.mask(["road"]);
  const road = sampler.region(sampler.withSoftEdge(mask), 0.5);
  context.strokeStyle = `${EARTH}45`;
  for (const width of [1.1, 0.7, 0.3]) {
    context.lineWidth = width * stride;
    context.stroke(road);
  }
  context.fillStyle = EARTH;
  context.fill(road, "evenodd");
  context.save();
  context.clip(road, "evenodd");
  const wear = sampler.field((_, x, y) => noise(x / (5 * stride), y / (5 * stride)) + 0.4 * noise(x / 1.7, y / 1.7));
  context.fillStyle = "#e8d2a416";
  for (const level of [0, 0.55]) context.fill(sampler.region(wear, level), "evenodd");
  const depth = depthOf(sampler, mask);
  for (const level of RUTS) {
    const wandering = sampler.field((index, x, y) =>
      depth[index] ? depth[index] + 0.07 * level * noise(x / 7 + 9 * level, y / 7) : 0,
    );
    const rut = sampler.region(wandering, level);
    for (const [width, colour] of [
      [0.36, "#ecd9b022"],
      [0.15, "#5a40243d"],
    ] as const) {
      context.lineWidth = width * stride;
      context.strokeStyle = colour;
      context.stroke(rut);
    }
  }
  context.restore();
  if (sampler.pixelsPerCell < 16) return;
  sampler.forEachOf(["road"], (x, y) => {
    if (hashAt(x, y) < 0.25)
      paintStone(context, x + hashAt(x, y, 1), y + hashAt(x, y, 2), 0.03 + 0.05 * hashAt(x, y, 3), "#b9ab93");
  });
}

export function paintRoads(context: Context2D, sampler: TerrainSampler): void {
  context.save();
  context.clip(sampler.region(sampler.dry, 0.5), "evenodd");
  paintEarth(context, sampler);
  context.restore();
  if (sampler.hasWater) paintBridges(context, sampler);
}
