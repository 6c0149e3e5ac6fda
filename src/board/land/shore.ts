import type { Brush } from "../canvas.ts";
import { noise, scatter, type Soundings } from "../sea/soundings.ts";
import { paintSurf, raised, stone } from "../sea/water.ts";
import { paintDesert } from "./desert.ts";
import { paintGrass, paintWoods } from "./growth.ts";
import { paintRoads } from "./road.ts";

const BOULDERS = ["#46494f", "#5d5a58", "#6f6861", "#52565a", "#807468"];
/** From the foot of a cliff to its top: how far each step is blurred, and the level at which it is cut. */
const TERRACES = [
  [0, 0.5],
  [1, 0.74],
  [3, 0.76],
  [3, 0.97],
] as const;

/** Every reef cell gets a stone of its own, so that even one is seen. */
function paintBoulders(brush: Brush, soundings: Soundings): void {
  const { stride } = soundings;
  if (soundings.hasLand) {
    brush.fillStyle = "#4a3c2c47";
    const scree = soundings.least(soundings.edged(soundings.mask(["reef"])), soundings.dry);
    for (const level of [0.3, 0.5]) brush.fill(soundings.region(scree, level), "evenodd");
  }
  soundings.each(["reef"], (x, y) =>
    stone(
      brush,
      x + (0.25 + scatter(x, y, 1) / 2) * stride,
      y + (0.25 + scatter(x, y, 2) / 2) * stride,
      (0.36 + 0.7 * scatter(x, y, 3) ** 3) * stride,
      BOULDERS[Math.floor(scatter(x, y, 4) * BOULDERS.length)] ?? "",
    ),
  );
}

function paintCliffs(brush: Brush, soundings: Soundings): void {
  const { stride } = soundings;
  const edge = soundings.edged(soundings.mask(["cliff"]));
  const crags = soundings.field((index, x, y) =>
    edge[index] ? 0.09 * noise(x / 2.5, y / 2.5) + 0.06 * noise(x / 8, y / 8) : 0,
  );
  // Sandstone in a desert, and grey rock elsewhere.
  const rock = (step: number): string => `hsl(${soundings.ground === "sand" ? "22 34%" : "32 7%"} ${42 + 6 * step}%)`;
  brush.strokeStyle = "#3d332e80";
  brush.lineWidth = 0.1 * stride;
  TERRACES.forEach(([blur, level], step) => {
    const heights = soundings
      .blurred(edge, blur)
      .map((height, index) => (blur > 0 && height > 0.3 ? height + (crags[index] ?? 0) : height));
    const terrace = soundings.region(heights, level);
    raised(brush, terrace, rock(step), (step === 0 ? 0.7 : 0.3) * stride);
    brush.stroke(terrace);
  });
  soundings.each(["cliff"], (x, y) => {
    if (scatter(x, y) < 0.08)
      stone(brush, x + stride / 2, y + stride / 2, (0.3 + 0.4 * scatter(x, y, 3)) * stride, rock(1));
  });
}

/** Masonry keeps its square corners. */
function paintWalls(brush: Brush, soundings: Soundings): void {
  const { stride } = soundings;
  const whole = new Path2D();
  soundings.each(["wall"], (x, y) => whole.rect(x, y, stride, stride));
  raised(brush, whole, "#57534f", 0.45 * stride);
  // From close up, each square shows two courses of stones.
  const course = soundings.k < 24 ? stride : stride / 2;
  soundings.each(["wall"], (x, y) => {
    for (let row = 0; row * course < stride; row++) {
      const joint = course === stride ? 1 : 0.35 + 0.3 * row;
      for (const [from, to] of [
        [0, joint],
        [joint, 1],
      ] as const) {
        brush.fillStyle = `hsl(38 12% ${58 + 13 * scatter(x, y, row + 2 * Math.ceil(from))}%)`;
        const gap = 0.05 * course;
        if (to > from)
          brush.fillRect(x + from * stride + gap, y + row * course + gap, (to - from) * stride - 2 * gap, 0.9 * course);
      }
    }
  });
}

function paintBeach(brush: Brush, soundings: Soundings): void {
  const shore = soundings.region(soundings.dry, 0.5);
  if (soundings.hasWater) paintSurf(brush, soundings, soundings.dry, shore);
  brush.fillStyle = "#e6d5a3";
  brush.fill(shore, "evenodd");
  brush.strokeStyle = "#c4b283";
  brush.lineWidth = 0.24 * soundings.stride;
  brush.stroke(shore);
}

/** Everything that stands out of the water, from the lowest to the tallest. */
export function paintLand(brush: Brush, soundings: Soundings): void {
  const { beds, hasLand } = soundings;
  if (hasLand) paintBeach(brush, soundings);
  if (beds.includes("sand")) paintDesert(brush, soundings);
  if (beds.includes("land") || beds.includes("woods")) paintGrass(brush, soundings);
  for (const [kind, paint] of [
    ["road", paintRoads],
    ["reef", paintBoulders],
    ["cliff", paintCliffs],
    ["wall", paintWalls],
    ["woods", paintWoods],
  ] as const)
    if (soundings.has([kind])) paint(brush, soundings);
}
