import { type Chart, TERRAINS } from "../../../battle/battle.ts";
import { currentsOf } from "../../../battle/spatial-queries.ts";
import { FACING_VECTORS } from "../../../grid/facing.ts";
import { clamp } from "../../../grid/rect.ts";
import type { Context2D } from "../../canvas.ts";
import { noise } from "../../noise.ts";
import type { SampleField, TerrainSampler } from "../terrain-sampler.ts";
import { paintSamples, type Rgb } from "./shapes.ts";

const SHOALS = TERRAINS.filter((kind) => kind !== "water");

const DEEP: Rgb = [17, 76, 106];
const OPEN: Rgb = [28, 103, 131];
const INSHORE: Rgb = [58, 165, 168];
const SWELL: Rgb = [167, 235, 245];

const SWELL_BANDS = [
  { level: 0.2, alpha: 0.03 },
  { level: 0.75, alpha: 0.04 },
];
/** With smaller samples, an enlarged bitmap looks the same as traced bands, at a fraction of the cost. */
const TRACED_SAMPLE_PIXELS = 10;

export function paintDepths(context: Context2D, sampler: TerrainSampler, scale: number): void {
  const nearness = sampler.has(SHOALS) ? sampler.blurred(sampler.blurred(sampler.mask(SHOALS), 4), 4) : null;
  const reach = Math.max(260 / scale, 24 * sampler.stride);
  const swell = sampler.field(
    (_, x, y) => 0.5 + 0.3 * noise(x / reach, y / reach) + 0.1 * noise((4 * x) / reach, (6 * y) / reach),
  );
  const shade = (index: number, channel: 0 | 1 | 2): number => {
    const open = DEEP[channel] + (OPEN[channel] - DEEP[channel]) * (swell[index] ?? 0);
    return open + (INSHORE[channel] - open) * Math.min(1, 1.7 * (nearness?.[index] ?? 0));
  };
  paintSamples(context, sampler, (index) => [shade(index, 0), shade(index, 1), shade(index, 2), 255]);
}

/** Faint bands of lighter water, so that open sea is not a blank. */
export function paintSwell(context: Context2D, sampler: TerrainSampler): void {
  const { stride } = sampler;
  const swell = sampler.field((_, x, y) => {
    const [u, v] = [x / stride, y / stride];
    return noise(u / 13 + v / 30, v / 4.5) + 0.45 * noise(u / 4.5, v / 2.6 + 50);
  });
  if (sampler.pixelsPerCell * stride < TRACED_SAMPLE_PIXELS)
    return paintSamples(context, sampler, (index) => {
      let opacity = 0;
      for (const { level, alpha } of SWELL_BANDS)
        opacity += alpha * clamp(0.5 + 4 * ((swell[index] ?? 0) - level), 0, 1);
      return [SWELL[0], SWELL[1], SWELL[2], 255 * opacity];
    });
  for (const { level, alpha } of SWELL_BANDS) {
    context.fillStyle = `rgb(${SWELL.join(" ")} / ${alpha})`;
    context.fill(sampler.region(swell, level), "evenodd");
  }
}

export function paintShallows(context: Context2D, sampler: TerrainSampler, pixel: number): void {
  if (!sampler.has(["shallows"])) return;
  const mask = sampler.mask(SHOALS);
  const own = sampler.blurred(sampler.mask(["shallows"]), 2);
  const bank = sampler.withSoftEdge(sampler.field((index) => (own[index] ? (mask[index] ?? 0) : 0)));
  const edge = sampler.region(bank, 0.5);
  context.fillStyle = "#9fe0c866";
  context.fill(edge, "evenodd");
  context.strokeStyle = "#e6fbee55";
  context.lineWidth = 1.2 * pixel;
  context.stroke(edge);
  const inner = sampler.blurred(bank, 2);
  const ripples = sampler.field((index, x, y) =>
    inner[index] ? inner[index] ** 3 + 0.22 * noise(x / 7 + y / 9, y / 2.6) : 0,
  );
  context.fillStyle = "#f0ecc038";
  context.fill(sampler.region(ripples, 0.93), "evenodd");
}

/** Chevrons show a current's direction even when nothing moves: one for each 10 ft of its speed. */
export function paintCurrents(context: Context2D, chart: Chart, sampler: TerrainSampler, pixel: number): void {
  if (!currentsOf(chart).hasPatchIn(sampler.area)) return;
  const spacing = Math.max(sampler.stride, 2 ** Math.round(Math.log2(56 * pixel)));
  const size = 4 * pixel;
  context.beginPath();
  currentsOf(chart)
    .sample(sampler.area, sampler.stride)
    .forEach((current, index) => {
      const { x, y } = sampler.cellAt(index);
      if (!current || x % spacing || y % spacing || ((x + y) / spacing) % 2) return;
      const along = FACING_VECTORS[current.toward];
      for (let count = 0; count < clamp(Math.round(current.speed / 10), 1, 4); count++) {
        const tip = { x: x + 0.5 + along.x * size * 1.2 * count, y: y + 0.5 + along.y * size * 1.2 * count };
        context.moveTo(tip.x - (along.x + along.y) * size, tip.y - (along.y + along.x) * size);
        context.lineTo(tip.x, tip.y);
        context.lineTo(tip.x - (along.x - along.y) * size, tip.y - (along.y - along.x) * size);
      }
    });
  context.strokeStyle = "#d9f6ff4d";
  context.lineWidth = 1.4 * pixel;
  context.stroke();
}

/** Broken lines of foam that follow a shore. */
export function paintSurf(context: Context2D, sampler: TerrainSampler, edge: SampleField, shore: Path2D): void {
  const { stride } = sampler;
  const offshore = sampler.blurred(edge, 2);
  const breakers = sampler.field((index, x, y) => {
    const level = offshore[index] ?? 0;
    return level > 0.01 ? level + 0.05 * noise(x / 4, y / 4) : 0;
  });
  context.strokeStyle = "#ffffff30";
  context.lineWidth = 0.16 * stride;
  context.stroke(sampler.region(breakers, 0.14));
  for (const [width, colour] of [
    [1.7, "#ffffff26"],
    [0.8, "#ffffffb8"],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width * stride;
    context.stroke(shore);
  }
}

/** The white water round the reefs that stand in the sea. */
export function paintBreakers(context: Context2D, sampler: TerrainSampler): void {
  if (!sampler.has(["reef"])) return;
  const edge = sampler.withSoftEdge(sampler.mask(["reef"]));
  const around = sampler.blurred(edge, 1);
  const white = sampler.field((index, x, y) =>
    around[index] ? around[index] * (1 + 0.75 * noise(x / 2.2, y / 2.2)) : 0,
  );
  for (const [region, colour] of [
    [sampler.region(white, 0.1), "#ffffff24"],
    [sampler.region(white, 0.33), "#f2fcfcb0"],
    [sampler.region(edge, 0.52), "#2f6a70"],
  ] as const) {
    context.fillStyle = colour;
    context.fill(region, "evenodd");
  }
}
