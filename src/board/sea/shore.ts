import type { Brush } from "../canvas.ts";
import { type Field, noise, scatter, type Soundings } from "./soundings.ts";
import { DRY, paintSurf, stone, wash } from "./water.ts";

const CROWNS = ["#3f7440", "#4d8546", "#35663d", "#5b9149"];
const TERRACES = [
  [0.5, "#77706a"],
  [0.8, "#8c847a"],
  [0.97, "#a39a8b"],
] as const;

/** Fills a region over its own shadow, which falls to the south-east. */
function raised(brush: Brush, region: Path2D, colour: string, height: number): void {
  brush.translate(height, height);
  brush.fillStyle = "#0b1c2742";
  brush.fill(region, "evenodd");
  brush.translate(-height, -height);
  brush.fillStyle = colour;
  brush.fill(region, "evenodd");
}

function tree(brush: Brush, x: number, y: number, radius: number, colour: string): void {
  for (const [fill, size, shift] of [
    ["#14301f59", 1, 0.35],
    [colour, 1, 0],
    ["#d8f0a033", 0.58, -0.24],
  ] as const) {
    brush.beginPath();
    brush.arc(x + shift * radius, y + shift * radius, size * radius, 0, 2 * Math.PI);
    brush.fillStyle = fill;
    brush.fill();
  }
}

function paintGrowth(brush: Brush, soundings: Soundings, inland: Field, visible: (index: number) => boolean): void {
  const { stride } = soundings;
  const turf = soundings.field((index, x, y) => {
    const level = inland[index] ?? 0;
    return level > 0.4 ? level + 0.07 * noise(x / 6, y / 6) : level;
  });
  const meadow = soundings.region(turf, 0.8);
  raised(brush, meadow, "#84a85c", 0.1 * stride);
  const woods = soundings.field((index, x, y) =>
    (turf[index] ?? 0) > 0.6
      ? 0.7 * noise(x / (17 * stride) + 40, y / (17 * stride)) + 0.3 * noise(x / (5 * stride), y / (5 * stride))
      : 0,
  );
  brush.save();
  brush.clip(meadow, "evenodd");
  wash(brush, soundings, (index, pixel) => {
    const density = woods[index] ?? 0;
    pixel.set(density > 0 ? [48, 100, 60, density * 230] : [200, 205, 120, -density * 130]);
  });
  brush.restore();

  soundings.kinds.forEach((kind, index) => {
    if (kind !== "land" || !visible(index)) return;
    const { x, y } = soundings.cellAt(index);
    const [chance, across, down] = [scatter(x, y), x + scatter(x, y, 1) * stride, y + scatter(x, y, 2) * stride];
    if ((turf[index] ?? 0) > 0.88 && chance < 0.012 + 0.5 * (woods[index] ?? 0))
      tree(
        brush,
        across,
        down,
        (0.65 + 0.6 * scatter(x, y, 3)) * stride,
        CROWNS[Math.floor(scatter(x, y, 4) * CROWNS.length)] ?? "",
      );
    else if (chance > 0.988) stone(brush, across, down, (0.2 + 0.25 * scatter(x, y, 3)) * stride, "#9b9484");
  });
}

function paintCliffs(brush: Brush, soundings: Soundings, visible: (index: number) => boolean): void {
  const { stride } = soundings;
  const edge = soundings.edged(soundings.mask(["cliff"]));
  const inner = soundings.blurred(edge, 3);
  const heights = soundings.field((index, x, y) => {
    const level = inner[index] ?? 0;
    return level > 0.3 ? level + 0.09 * noise(x / 2.5, y / 2.5) + 0.06 * noise(x / 8, y / 8) : level;
  });
  brush.strokeStyle = "#3d3a3a99";
  brush.lineWidth = 0.1 * stride;
  for (const [level, colour] of TERRACES) {
    const terrace = soundings.region(level === 0.5 ? edge : heights, level);
    raised(brush, terrace, colour, (level === 0.5 ? 0.7 : 0.4) * stride);
    brush.stroke(terrace);
  }
  soundings.kinds.forEach((kind, index) => {
    const { x, y } = soundings.cellAt(index);
    if (kind === "cliff" && visible(index) && scatter(x, y) < 0.08)
      stone(brush, x + stride / 2, y + stride / 2, (0.3 + 0.4 * scatter(x, y, 3)) * stride, "#837b72");
  });
}

/** Masonry keeps its square corners. */
function paintWalls(brush: Brush, soundings: Soundings, visible: (index: number) => boolean): void {
  const { stride } = soundings;
  const blocks = soundings.kinds.flatMap((kind, index) =>
    kind === "wall" && visible(index) ? [soundings.cellAt(index)] : [],
  );
  const whole = new Path2D();
  for (const { x, y } of blocks) whole.rect(x, y, stride, stride);
  raised(brush, whole, "#57534f", 0.45 * stride);
  for (const { x, y } of blocks) {
    brush.fillStyle = `hsl(38 12% ${60 + 12 * scatter(x, y)}%)`;
    brush.fillRect(x + 0.06 * stride, y + 0.06 * stride, 0.88 * stride, 0.88 * stride);
  }
}

export function paintShores(brush: Brush, soundings: Soundings, visible: (index: number) => boolean): void {
  if (!soundings.has(DRY)) return;
  const edge = soundings.edged(soundings.mask(DRY));
  const shore = soundings.region(edge, 0.5);
  paintSurf(brush, soundings, edge, shore);
  brush.fillStyle = "#e6d5a3";
  brush.fill(shore, "evenodd");
  brush.strokeStyle = "#c4b283";
  brush.lineWidth = 0.24 * soundings.stride;
  brush.stroke(shore);
  if (soundings.has(["land"])) paintGrowth(brush, soundings, soundings.blurred(edge, 3), visible);
  if (soundings.has(["cliff"])) paintCliffs(brush, soundings, visible);
  if (soundings.has(["wall"])) paintWalls(brush, soundings, visible);
}
