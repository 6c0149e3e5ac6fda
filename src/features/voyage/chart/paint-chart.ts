import type { Context2D } from "../../../board/canvas.ts";
import { BRASS, INK } from "../../../board/colours.ts";
import { hashAt } from "../../../board/noise.ts";
import { CHART_WIDTH, type Region, type VoyageChart } from "../../../company/voyage/voyage.ts";
import type { Cell } from "../../../grid/facing.ts";
import { contains, grown, type Rect } from "../../../grid/rect.ts";
import type { ChartArtwork, ChartSymbol, SymbolKind } from "./chart-artwork.ts";

/** The width of the border round every chart, in the chart's units. */
export const FRAME = 18;

const SEPIA = "#4d3a22";
const PAPER = "#eadcb6";
const DEEP_WATER = "#14506b";
const DEPTHS = [
  [-0.45, "#175a76"],
  [-0.26, "#1d6681"],
  [-0.13, "#28778f"],
  [-0.055, "#3f8e9e"],
] as const;
const RIPPLES = [
  [-0.022, "#eaf8fb8c"],
  [-0.055, "#eaf8fb4d"],
  [-0.095, "#eaf8fb2b"],
] as const;

/** The shore, the lowland, the upland and the heights. */
const LAND: Readonly<Record<Region, readonly string[]>> = {
  sea: ["#f1e5c2", "#e5d6a9", "#dbc896", "#cfb884"],
  country: ["#eee3bd", "#dfdaa9", "#e3d5a4", "#d3bf8d"],
  desert: ["#d9d6a0", "#f0dcab", "#ebcf97", "#dcb57c"],
};
const LAND_HEIGHTS: Readonly<Record<Region, readonly number[]>> = {
  sea: [0, 0.05, 0.24, 0.42],
  country: [0, 0.05, 0.34, 0.58],
  desert: [0, 0.12, 0.42, 0.6],
};

/** Each stands on its origin. `body` is filled and outlined, `shade` is darkened, and `lines` are only drawn. */
const SYMBOLS: Readonly<
  Record<SymbolKind, { body?: string; fill?: string; shade?: string; lines?: string; ink?: string }>
> = {
  mountain: {
    body: "M-17 4-9-7-6-6 0-19 6-9 9-10 18 4",
    fill: "#efe3c0",
    shade: "M0-19 6-9 9-10 18 4 4 4-1-3 2-9Z",
    lines: "M-6-6-8-1",
  },
  hill: { body: "M-11 2Q-1-13 11 2", fill: "#e6d6a8", shade: "M1-5.5Q6-4 11 2H4Q5-2 1-5.5" },
  tree: {
    body: "M-4-2C-9-3-7-9-4-9-4-14 4-14 4-9 8-9 9-3 4-2Z",
    fill: "#93a86f",
    shade: "M4-9C8-9 9-3 4-2H0Q5-4 4-9",
    lines: "M0 2V-4",
  },
  palm: { lines: "M0 3Q2-3 0-9M0-9Q-5-12-8-6M0-9Q5-12 8-6M0-9Q-2-14-6-13M0-9Q3-14 6-13", ink: "#4c6a3a" },
  dune: { lines: "M-16 2Q-7 0 0-5 6 1 16 2M0-5Q-2 0 3 3", shade: "M0-5Q6 1 16 2L3 3Q-2 0 0-5", ink: "#9c7440" },
  tuft: { lines: "M-3 0-5-4M0 0V-5M3 0 5-4", ink: "#8a8552" },
  wave: { lines: "M-12 0Q-8 0-6-4-4 0 0 0 4 0 6-4 8 0 12 0", ink: "#eaf8fb47" },
};

function fill(context: Context2D, colour: string | CanvasGradient | CanvasPattern, path: Path2D): void {
  context.fillStyle = colour;
  context.fill(path, "evenodd");
}

function stroke(context: Context2D, colour: string, width: number, path: Path2D): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(path);
}

function boxPath({ x, y, width, height }: Rect): Path2D {
  return new Path2D(`M${x} ${y}h${width}v${height}h${-width}Z`);
}

function paintSymbol(context: Context2D, { x, y, size, kind }: ChartSymbol): void {
  const { body, fill: colour = PAPER, shade, lines, ink = SEPIA } = SYMBOLS[kind];
  context.save();
  context.transform(size, 0, 0, size, x, y);
  if (body) fill(context, colour, new Path2D(body));
  if (shade) fill(context, "#4d3a2240", new Path2D(shade));
  stroke(context, ink, 1, new Path2D(`${body ?? ""}${lines ?? ""}`));
  context.restore();
}

function rhumbLines({ x, y }: Cell): Path2D {
  const lines = new Path2D();
  for (let point = 0; point < 32; point++) {
    lines.moveTo(x, y);
    lines.lineTo(x + 2000 * Math.cos((point * Math.PI) / 16), y + 2000 * Math.sin((point * Math.PI) / 16));
  }
  return lines;
}

function graticule({ width, height }: Rect): Path2D {
  const lines = [1, 2, 3, 4, 5, 6, 7].map((line) => `M${line * 200} 0V${height}M0 ${line * 200}H${width}`);
  return new Path2D(lines.join(""));
}

/** Specks, and a darkening toward the edges, as on old paper. */
function paintAge(context: Context2D, sheet: Rect): void {
  context.fillStyle = "#3a2a121c";
  for (let speck = 0; speck < 5000; speck++) {
    const size = 0.6 + 1.4 * hashAt(speck, 3);
    context.fillRect(sheet.width * hashAt(speck, 1), sheet.height * hashAt(speck, 2), size, size);
  }
  const [x, y] = [sheet.width / 2, sheet.height / 2];
  const shadow = context.createRadialGradient(x, y, y, x, y, Math.hypot(x, y));
  shadow.addColorStop(0, "#1c140600");
  shadow.addColorStop(1, "#1c14064d");
  fill(context, shadow, boxPath(sheet));
}

export function sheetOf({ height }: VoyageChart): Rect {
  return { x: 0, y: 0, width: CHART_WIDTH, height };
}

/** The graduated border. What lies inside it is painted over it. */
export function paintFrame(context: Context2D, sheet: Rect): void {
  fill(context, PAPER, boxPath(grown(sheet, FRAME)));
  stroke(context, SEPIA, 1, boxPath(grown(sheet, FRAME - 4)));
  stroke(context, SEPIA, 1, boxPath(grown(sheet, 7)));
  context.setLineDash([50, 50]);
  stroke(context, SEPIA, 7, boxPath(grown(sheet, 3.5)));
  context.setLineDash([]);
  stroke(context, INK, 2, boxPath(sheet));
}

/** `pixel` is how many of the chart's units one pixel covers, so that fine lines stay fine. */
export function paintLand(
  context: Context2D,
  chart: VoyageChart,
  artwork: ChartArtwork,
  seen: Rect,
  pixel: number,
): void {
  const sheet = sheetOf(chart);
  const hair = Math.min(1.2, pixel);
  context.save();
  context.clip(boxPath(sheet));
  context.lineJoin = "round";
  context.lineCap = "round";
  fill(context, DEEP_WATER, boxPath(sheet));
  for (const [height, colour] of DEPTHS) fill(context, colour, artwork.above(height));
  for (const [height, colour] of RIPPLES) stroke(context, colour, 0.8 * hair, artwork.above(height));
  stroke(context, `${BRASS}38`, 0.8 * hair, rhumbLines(artwork.rose));
  for (const [level, height] of LAND_HEIGHTS[chart.region].entries())
    fill(context, LAND[chart.region][level] ?? PAPER, artwork.above(height));
  stroke(context, "#2b2415", 1.4 * hair, artwork.above(0));
  stroke(context, "#4d3a2230", 0.8 * hair, graticule(sheet));
  const near = grown(seen, 30);
  for (const symbol of artwork.symbols) if (contains(near, symbol)) paintSymbol(context, symbol);
  paintAge(context, sheet);
  context.restore();
}
