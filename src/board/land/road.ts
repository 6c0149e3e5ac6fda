import type { Brush } from "../canvas.ts";
import { type Field, noise, scatter, type Soundings } from "../sea/soundings.ts";
import { raised, stone } from "../sea/water.ts";
import { isWater } from "./lie.ts";

const EARTH = "#ab8f5f";
/** How many samples in from the verge the ruts run. */
const RUTS = [0.56, 1.08, 1.48, 2.3, 3.2];

/** How far each sample is from the verge, so that its contours follow the road round any bend. */
function depthOf(soundings: Soundings, road: Field): Field {
  const { columns } = soundings;
  let depth = road;
  for (let pass = 0; pass < 3; pass++) {
    const last = depth;
    const at = (index: number): number => last[index] ?? 0;
    depth = soundings.field((index) =>
      road[index] ? 1 + Math.min(at(index - 1), at(index + 1), at(index - columns), at(index + columns)) : 0,
    );
  }
  return soundings.blurred(depth, 1);
}

/** Planks across the way, and a rail along each open side. */
function paintBridges(brush: Brush, soundings: Soundings): void {
  const { stride, kinds, beds, columns, k } = soundings;
  const sides = [-1, 1, -columns, columns];
  const eachSpan = (visit: Parameters<Soundings["each"]>[1]): void =>
    soundings.each(["road"], (x, y, index) => {
      if (sides.some((by) => isWater(beds[index + by]))) visit(x, y, index);
    });
  const run = (index: number, by: number): number => {
    let length = 0;
    for (const way of [by, -by]) for (let step = 1; step < 10 && kinds[index + step * way] === "road"; step++) length++;
    return length;
  };
  const whole = new Path2D();
  eachSpan((x, y) => whole.rect(x, y, stride, stride));
  raised(brush, whole, "#4d3620", 0.4 * stride);
  const planks = k < 16 ? 1 : 3;
  eachSpan((x, y, index) => {
    const eastWest = run(index, 1) >= run(index, columns);
    const width = stride / planks;
    for (let plank = 0; plank < planks; plank++) {
      brush.fillStyle = `hsl(32 36% ${43 + 10 * scatter(eastWest ? x : y, plank)}%)`;
      if (eastWest) brush.fillRect(x + plank * width, y - 0.02, 0.88 * width, stride + 0.04);
      else brush.fillRect(x - 0.02, y + plank * width, stride + 0.04, 0.88 * width);
    }
  });
  brush.fillStyle = "#5c3f22";
  eachSpan((x, y, index) =>
    sides.forEach((by, side) => {
      if (kinds[index + by] === "road") return;
      const [rail, off] = [0.24 * stride, (side % 2) * 0.76 * stride];
      if (side < 2) brush.fillRect(x + off, y, rail, stride);
      else brush.fillRect(x, y + off, stride, rail);
    }),
  );
}

function paintEarth(brush: Brush, soundings: Soundings): void {
  const { stride } = soundings;
  const mask = soundings.mask(["road"]);
  const road = soundings.region(soundings.edged(mask), 0.5);
  brush.strokeStyle = `${EARTH}45`;
  for (const width of [1.1, 0.7, 0.3]) {
    brush.lineWidth = width * stride;
    brush.stroke(road);
  }
  brush.fillStyle = EARTH;
  brush.fill(road, "evenodd");
  brush.save();
  brush.clip(road, "evenodd");
  const wear = soundings.field((_, x, y) => noise(x / (5 * stride), y / (5 * stride)) + 0.4 * noise(x / 1.7, y / 1.7));
  brush.fillStyle = "#e8d2a416";
  for (const level of [0, 0.55]) brush.fill(soundings.region(wear, level), "evenodd");
  const depth = depthOf(soundings, mask);
  for (const level of RUTS) {
    const wandering = soundings.field((index, x, y) =>
      depth[index] ? depth[index] + 0.07 * level * noise(x / 7 + 9 * level, y / 7) : 0,
    );
    const rut = soundings.region(wandering, level);
    for (const [width, colour] of [
      [0.36, "#ecd9b022"],
      [0.15, "#5a40243d"],
    ] as const) {
      brush.lineWidth = width * stride;
      brush.strokeStyle = colour;
      brush.stroke(rut);
    }
  }
  brush.restore();
  if (soundings.k < 16) return;
  soundings.each(["road"], (x, y) => {
    if (scatter(x, y) < 0.25)
      stone(brush, x + scatter(x, y, 1), y + scatter(x, y, 2), 0.03 + 0.05 * scatter(x, y, 3), "#b9ab93");
  });
}

export function paintRoads(brush: Brush, soundings: Soundings): void {
  brush.save();
  brush.clip(soundings.region(soundings.dry, 0.5), "evenodd");
  paintEarth(brush, soundings);
  brush.restore();
  if (soundings.hasWater) paintBridges(brush, soundings);
}
