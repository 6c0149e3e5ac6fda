import { type Brush, painted } from "../canvas.ts";
import { noise, scatter, type Soundings } from "../sea/soundings.ts";
import { stone, wash } from "../sea/water.ts";

const CROWN_HUES = [112, 104, 122, 97];
/** Below this many pixels to a cell, a tuft of grass is only a speck. */
const TUFT_PIXELS = 11;

function disc(brush: Brush, x: number, y: number, radius: number, colour: string): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
  brush.fillStyle = colour;
  brush.fill();
}

/** Tiers of leaves, each smaller, lighter and nearer the sun than the last, over their shadow. */
function crownPicture(hue: number, pixels: number): HTMLCanvasElement {
  return painted(pixels, pixels, (brush) => {
    brush.scale(brush.canvas.width / 3, brush.canvas.width / 3);
    brush.translate(1.2, 1.2);
    for (const radius of [1.15, 1.05, 0.95, 0.85]) disc(brush, 0.42, 0.42, radius, "#0c241a19");
    for (let tier = 0; tier < 4; tier++) {
      const [spread, shift] = [0.74 - 0.17 * tier, -0.08 * tier];
      const colour = `hsl(${hue - 5 * tier} ${31 + 2 * tier}% ${23 + 6.5 * tier}%)`;
      disc(brush, shift, shift, spread, colour);
      for (let lobe = 0; lobe < 11; lobe++) {
        const angle = 0.57 * lobe + 0.4 * scatter(hue, lobe, tier);
        const size = (0.3 - 0.055 * tier) * (0.7 + 0.6 * scatter(lobe, hue, tier));
        disc(brush, shift + spread * Math.cos(angle), shift + spread * Math.sin(angle), size, colour);
      }
    }
  });
}

/** By size in pixels. Every tile of one zoom needs the same three sizes. */
const nursery = new Map<number, HTMLCanvasElement[]>();
const MOST_SIZES = 12;

function crownsOf(pixels: number): HTMLCanvasElement[] {
  const grown = nursery.get(pixels);
  if (grown) return grown;
  if (nursery.size > MOST_SIZES) nursery.clear();
  const crowns = CROWN_HUES.map((hue) => crownPicture(hue, pixels));
  // A tile may be painted again before its crowns are.
  for (const crown of crowns) crown.addEventListener("contextlost", () => nursery.clear());
  nursery.set(pixels, crowns);
  return crowns;
}

/** Gives a way to stamp crowns of about one radius, which is far quicker than drawing each. */
function planter(brush: Brush, { stride }: Soundings, radius: number): (x: number, y: number) => void {
  const crowns = crownsOf(Math.ceil(3.5 * radius * brush.getTransform().a));
  return (x, y) => {
    const size = radius * (0.8 + 0.45 * scatter(x, y, 3));
    const [across, down] = [x + scatter(x, y, 1) * stride, y + scatter(x, y, 2) * stride];
    const crown = crowns[Math.floor(scatter(x, y, 4) * crowns.length)];
    if (crown) brush.drawImage(crown, across - 1.2 * size, down - 1.2 * size, 3 * size, 3 * size);
  };
}

function paintTufts(brush: Brush, soundings: Soundings, isTurf: (index: number) => boolean): void {
  const { k } = soundings;
  const blade = Math.max(0.15, 3 / k);
  brush.lineWidth = Math.max(0.022, 0.9 / k);
  for (const [salt, colour] of ["#3f6b3470", "#c9dc8a70", "#4c7a3a70"].entries()) {
    brush.beginPath();
    soundings.each(["land"], (x, y, index) => {
      if (!isTurf(index) || scatter(x, y, 10 + salt) > Math.min(0.7, k / 70) + 0.25 * noise(x / 5, y / 5)) return;
      const [across, down] = [x + scatter(x, y, 20 + salt), y + scatter(x, y, 30 + salt)];
      for (const lean of [-0.7, -0.2, 0.25, 0.75]) {
        brush.moveTo(across + 0.4 * lean * blade, down);
        brush.lineTo(across + lean * blade, down - blade * (1.2 - Math.abs(lean) * scatter(x, y, salt)));
      }
    });
    brush.strokeStyle = colour;
    brush.stroke();
  }
}

/** Open grass. It stops short of the water, to leave a beach. */
export function paintGrass(brush: Brush, soundings: Soundings): void {
  const { stride, beds } = soundings;
  // Far out a sample is several cells, and a beach of as many samples would swallow a small island.
  const inland = soundings.blurred(soundings.dry, stride > 1 ? 1 : 3);
  const green = soundings.edged(soundings.field((index) => Number(beds[index] === "land" || beds[index] === "woods")));
  const turf = soundings.least(
    green,
    soundings.field((index, x, y) => (green[index] ? (inland[index] ?? 0) - 0.28 + 0.07 * noise(x / 6, y / 6) : 0)),
  );
  const meadow = soundings.region(turf, 0.5);
  brush.strokeStyle = "#a3ad6266";
  brush.lineWidth = 0.7 * stride;
  brush.stroke(meadow);
  const lush = soundings.field((index, x, y) =>
    green[index]
      ? 0.7 * noise(x / (23 * stride) + 40, y / (23 * stride)) + 0.3 * noise(x / (4 * stride), y / (4 * stride))
      : 0,
  );
  brush.save();
  brush.clip(meadow, "evenodd");
  wash(brush, soundings, (index) => {
    const level = lush[index] ?? 0;
    return [122 - 22 * level, 155 - 12 * level, 84 - 8 * level, 255];
  });
  brush.fillStyle = "#2f64300f";
  brush.fill(soundings.region(lush, 0.25), "evenodd");
  brush.restore();

  const isTurf = (index: number): boolean => (turf[index] ?? 0) > 0.6;
  if (soundings.k >= TUFT_PIXELS) paintTufts(brush, soundings, isTurf);
  const shrub = planter(brush, soundings, 0.36 * stride);
  soundings.each(["land"], (x, y, index) => {
    const chance = scatter(x, y);
    if (isTurf(index) && chance < 0.006 + 0.06 * (lush[index] ?? 0)) shrub(x, y);
    else if (chance > 0.996) stone(brush, x + stride / 2, y + stride / 2, 0.2 * stride, "#9b9484");
  });
}

export function paintWoods(brush: Brush, soundings: Soundings): void {
  const { stride, kinds, columns } = soundings;
  const floor = soundings.region(soundings.edged(soundings.mask(["woods"])), 0.5);
  brush.fillStyle = "#2c4d2fd9";
  brush.fill(floor, "evenodd");
  const [tree, sapling] = [planter(brush, soundings, 1.3 * stride), planter(brush, soundings, 0.7 * stride)];
  const isDeep = (index: number): boolean => [1, -1, columns, -columns].every((by) => kinds[index + by] === "woods");
  // Small trees line the edge, so that no crown hangs far over ground that is open.
  soundings.each(["woods"], (x, y, index) => {
    if (!isDeep(index)) sapling(x, y);
  });
  soundings.each(["woods"], (x, y, index) => {
    const [column, row] = [x / stride, y / stride];
    if (isDeep(index) && row % 2 === 0 && (column + row / 2) % 2 === 0) tree(x, y);
  });
}
