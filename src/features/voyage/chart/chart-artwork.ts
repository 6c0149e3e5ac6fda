import { contours } from "d3-contour";
import { hashAt } from "../../../board/noise.ts";
import { generatePlaces } from "../../../company/voyage/generate-places.ts";
import { type Geography, MOUNTAIN_HEIGHT } from "../../../company/voyage/geography.ts";
import { CHART_WIDTH, distanceBetween, GENERATED_HEIGHT, type VoyageChart } from "../../../company/voyage/voyage.ts";
import type { Cell } from "../../../grid/facing.ts";
import { cellsOf } from "../../../grid/rect.ts";

export const ROSE_RADIUS = 92;
const SAMPLE = 4;
const SYMBOL_SPACING = 19;

export type SymbolKind = "mountain" | "hill" | "tree" | "palm" | "dune" | "tuft" | "wave";

export interface ChartSymbol extends Cell {
  readonly kind: SymbolKind;
  readonly size: number;
}

/** All that is drawn on a generated chart, in the chart's units. */
export interface ChartArtwork {
  /** The outline of all that lies above a height. */
  above(height: number): Path2D;
  /** From north to south, so that the nearer overlap the farther. */
  readonly symbols: readonly ChartSymbol[];
  readonly rose: Cell;
}

function gridOf(spacing: number): Cell[] {
  const [width, height] = [Math.floor(CHART_WIDTH / spacing), Math.floor(GENERATED_HEIGHT / spacing)];
  return cellsOf({ x: 0, y: 0, width, height });
}

function outliner({ heightAt }: Geography): ChartArtwork["above"] {
  // The samples run past the frame, which hides where the outlines close.
  const [columns, rows] = [CHART_WIDTH / SAMPLE + 2, GENERATED_HEIGHT / SAMPLE + 2];
  const heights = Array.from({ length: columns * rows }, (_, index) =>
    heightAt({ x: ((index % columns) - 0.5) * SAMPLE, y: (Math.floor(index / columns) - 0.5) * SAMPLE }),
  );
  const outlines = new Map<number, Path2D>();
  return (height) => {
    let outline = outlines.get(height);
    if (outline) return outline;
    outlines.set(height, (outline = new Path2D()));
    for (const ring of contours().size([columns, rows]).contour(heights, height).coordinates.flat()) {
      for (const [index, [x = 0, y = 0]] of ring.entries())
        outline[index === 0 ? "moveTo" : "lineTo"]((x - 1) * SAMPLE, (y - 1) * SAMPLE);
      outline.closePath();
    }
    return outline;
  };
}

/** The emptiest spot, with a leaning toward the corners. */
function roseSpot(chart: VoyageChart, { heightAt }: Geography): Cell {
  const places = generatePlaces(chart);
  const middle = { x: CHART_WIDTH / 2, y: GENERATED_HEIGHT / 2 };
  const around = cellsOf({ x: -2, y: -2, width: 5, height: 5 });
  const spots = cellsOf({ x: 3, y: 3, width: CHART_WIDTH / 50 - 5, height: GENERATED_HEIGHT / 50 - 5 }).map((cell) => {
    const spot = { x: cell.x * 50, y: cell.y * 50 };
    const wet = around.filter(({ x, y }) => heightAt({ x: spot.x + 50 * x, y: spot.y + 50 * y }) < -0.03).length;
    const room = Math.min(2 * ROSE_RADIUS, ...places.map((place) => distanceBetween(place, spot)));
    const isPlain = Math.max(wet, chart.region === "sea" ? 0 : around.length - wet - 4);
    return { spot, score: 20 * isPlain + 3 * room + distanceBetween(spot, middle) / 20 };
  });
  return spots.reduce((best, each) => (each.score > best.score ? each : best)).spot;
}

function symbolKind({ region }: VoyageChart, height: number, cover: number, luck: number): SymbolKind | null {
  const peaks = region === "sea" ? 0.42 : MOUNTAIN_HEIGHT;
  if (height < 0) return height < -0.25 && luck < 0.022 ? "wave" : null;
  if (height < 0.06) return null;
  if (height > peaks) return luck < 0.62 ? "mountain" : null;
  if (height > peaks - 0.09) return luck < 0.45 ? "hill" : null;
  if (region === "desert")
    return height < 0.15 ? (luck < 0.4 ? "palm" : null) : cover > 0 && luck < 0.3 ? "dune" : null;
  if (cover > 0.18) return luck < 0.85 ? "tree" : null;
  return luck < 0.06 ? "tuft" : null;
}

export function drawArtwork(chart: VoyageChart, geography: Geography): ChartArtwork {
  const rose = roseSpot(chart, geography);
  const symbols = gridOf(SYMBOL_SPACING).flatMap(({ x: column, y: row }): ChartSymbol[] => {
    const random = (salt: number): number => hashAt(column, row, chart.seed + salt);
    const at = {
      x: (column + (row % 2) / 2 + 0.7 * random(1)) * SYMBOL_SPACING,
      y: (row + 0.5 + 0.7 * random(2)) * SYMBOL_SPACING,
    };
    const kind = symbolKind(chart, geography.heightAt(at), geography.coverAt(at), random(3));
    return kind && distanceBetween(at, rose) > 1.2 * ROSE_RADIUS ? [{ ...at, kind, size: 0.8 + 0.45 * random(4) }] : [];
  });
  return { above: outliner(geography), symbols: symbols.sort((a, b) => a.y - b.y), rose };
}
