import { type Context2D, paintCanvas } from "../../canvas.ts";
import { hashAt, noise } from "../../noise.ts";
import type { TerrainSampler } from "../terrain-sampler.ts";
import { paintSamples, paintStone } from "./shapes.ts";

const CROWN_HUES = [112, 104, 122, 97];
/** Below this many pixels to a cell, a tuft of grass is only a speck. */
const TUFT_PIXELS = 11;

function disc(context: Context2D, x: number, y: number, radius: number, colour: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
}

/** Tiers of leaves, each smaller, lighter and nearer the sun than the last, over their shadow. */
function crownPicture(hue: number, pixels: number): HTMLCanvasElement {
  return paintCanvas(pixels, pixels, (context) => {
    context.scale(context.canvas.width / 3, context.canvas.width / 3);
    context.translate(1.2, 1.2);
    for (const radius of [1.15, 1.05, 0.95, 0.85]) disc(context, 0.42, 0.42, radius, "#0c241a19");
    for (let tier = 0; tier < 4; tier++) {
      const [spread, shift] = [0.74 - 0.17 * tier, -0.08 * tier];
      const colour = `hsl(${hue - 5 * tier} ${31 + 2 * tier}% ${23 + 6.5 * tier}%)`;
      disc(context, shift, shift, spread, colour);
      for (let lobe = 0; lobe < 11; lobe++) {
        const angle = 0.57 * lobe + 0.4 * hashAt(hue, lobe, tier);
        const size = (0.3 - 0.055 * tier) * (0.7 + 0.6 * hashAt(lobe, hue, tier));
        disc(context, shift + spread * Math.cos(angle), shift + spread * Math.sin(angle), size, colour);
      }
    }
  });
}

/** By size in pixels. Every tile of one zoom needs the same three sizes. */
const crownCache = new Map<number, HTMLCanvasElement[]>();
const MAX_SIZES = 12;

function crownsOf(pixels: number): HTMLCanvasElement[] {
  const cached = crownCache.get(pixels);
  if (cached) return cached;
  if (crownCache.size > MAX_SIZES) crownCache.clear();
  const crowns = CROWN_HUES.map((hue) => crownPicture(hue, pixels));
  // After a lost context, a tile may be repainted before its crowns are, so they are made anew.
  for (const crown of crowns) crown.addEventListener("contextlost", () => crownCache.clear());
  crownCache.set(pixels, crowns);
  return crowns;
}

/** Returns a function that copies tree crowns of about one radius, which is far quicker than drawing each. */
function treePainter(context: Context2D, { stride }: TerrainSampler, radius: number): (x: number, y: number) => void {
  const crowns = crownsOf(Math.ceil(3.5 * radius * context.getTransform().a));
  return (x, y) => {
    const size = radius * (0.8 + 0.45 * hashAt(x, y, 3));
    const [across, down] = [x + hashAt(x, y, 1) * stride, y + hashAt(x, y, 2) * stride];
    const crown = crowns[Math.floor(hashAt(x, y, 4) * crowns.length)];
    if (crown) context.drawImage(crown, across - 1.2 * size, down - 1.2 * size, 3 * size, 3 * size);
  };
}

function paintTufts(context: Context2D, sampler: TerrainSampler, isTurf: (index: number) => boolean): void {
  const { pixelsPerCell } = sampler;
  const blade = Math.max(0.15, 3 / pixelsPerCell);
  context.lineWidth = Math.max(0.022, 0.9 / pixelsPerCell);
  for (const [salt, colour] of ["#3f6b3470", "#c9dc8a70", "#4c7a3a70"].entries()) {
    context.beginPath();
    sampler.forEachOf(["land"], (x, y, index) => {
      if (!isTurf(index) || hashAt(x, y, 10 + salt) > Math.min(0.7, pixelsPerCell / 70) + 0.25 * noise(x / 5, y / 5))
        return;
      const [across, down] = [x + hashAt(x, y, 20 + salt), y + hashAt(x, y, 30 + salt)];
      for (const lean of [-0.7, -0.2, 0.25, 0.75]) {
        context.moveTo(across + 0.4 * lean * blade, down);
        context.lineTo(across + lean * blade, down - blade * (1.2 - Math.abs(lean) * hashAt(x, y, salt)));
      }
    });
    context.strokeStyle = colour;
    context.stroke();
  }
}

/** Open grass. It stops short of the water, to leave a beach. */
export function paintGrass(context: Context2D, sampler: TerrainSampler): void {
  const { stride, groundKinds } = sampler;
  // Far out a sample is several cells, and a beach of as many samples would swallow a small island.
  const inland = sampler.blurred(sampler.dry, stride > 1 ? 1 : 3);
  const green = sampler.withSoftEdge(
    sampler.field((index) => Number(groundKinds[index] === "land" || groundKinds[index] === "woods")),
  );
  const turf = sampler.minimum(
    green,
    sampler.field((index, x, y) => (green[index] ? (inland[index] ?? 0) - 0.28 + 0.07 * noise(x / 6, y / 6) : 0)),
  );
  const meadow = sampler.region(turf, 0.5);
  context.strokeStyle = "#a3ad6266";
  context.lineWidth = 0.7 * stride;
  context.stroke(meadow);
  const lush = sampler.field((index, x, y) =>
    green[index]
      ? 0.7 * noise(x / (23 * stride) + 40, y / (23 * stride)) + 0.3 * noise(x / (4 * stride), y / (4 * stride))
      : 0,
  );
  context.save();
  context.clip(meadow, "evenodd");
  paintSamples(context, sampler, (index) => {
    const level = lush[index] ?? 0;
    return [122 - 22 * level, 155 - 12 * level, 84 - 8 * level, 255];
  });
  context.fillStyle = "#2f64300f";
  context.fill(sampler.region(lush, 0.25), "evenodd");
  context.restore();

  const isTurf = (index: number): boolean => (turf[index] ?? 0) > 0.6;
  if (sampler.pixelsPerCell >= TUFT_PIXELS) paintTufts(context, sampler, isTurf);
  const shrub = treePainter(context, sampler, 0.36 * stride);
  sampler.forEachOf(["land"], (x, y, index) => {
    const chance = hashAt(x, y);
    if (isTurf(index) && chance < 0.006 + 0.06 * (lush[index] ?? 0)) shrub(x, y);
    else if (chance > 0.996) paintStone(context, x + stride / 2, y + stride / 2, 0.2 * stride, "#9b9484");
  });
}

export function paintWoods(context: Context2D, sampler: TerrainSampler): void {
  const { stride, kinds, columns } = sampler;
  const floor = sampler.region(sampler.withSoftEdge(sampler.mask(["woods"])), 0.5);
  context.fillStyle = "#2c4d2fd9";
  context.fill(floor, "evenodd");
  const [tree, sapling] = [treePainter(context, sampler, 1.3 * stride), treePainter(context, sampler, 0.7 * stride)];
  const isDeep = (index: number): boolean => [1, -1, columns, -columns].every((by) => kinds[index + by] === "woods");
  // Small trees line the edge, so that no crown hangs far over ground that is open.
  sampler.forEachOf(["woods"], (x, y, index) => {
    if (!isDeep(index)) sapling(x, y);
  });
  sampler.forEachOf(["woods"], (x, y, index) => {
    const [column, row] = [x / stride, y / stride];
    if (isDeep(index) && row % 2 === 0 && (column + row / 2) % 2 === 0) tree(x, y);
  });
}
