import { capitalised } from "../../rules/words.ts";
import { formatNumber } from "../../view/text/format-number.ts";
import type { ChartColumn } from "../../view/text/graph-columns.ts";
import {
  GRAPH_COLOURS,
  type GraphContext,
  type GraphPainter,
  drawText,
  liveryOf,
  roundNumberBelow,
  sideGraphColour,
  type SideLiveries,
  traceEmblem,
} from "./graph-drawing.ts";

const MARGIN = { left: 44, top: 30, bottom: 22 };
const MAX_COLUMN_WIDTH = 64;
const LEGEND_ENTRY_WIDTH = 110;

export interface ColumnGraph {
  readonly columns: readonly ChartColumn[];
  readonly sides: readonly (string | null)[];
  readonly liveries: SideLiveries;
  /** What the heights count. */
  readonly measure: string;
  /** What `null` stands for among the sides. */
  readonly nobody: string;
  /** Sides go on top of one another, or else side by side. */
  readonly stacked: boolean;
}

function paintLegend(context: GraphContext, { sides, liveries, measure, nobody }: ColumnGraph, width: number): void {
  const taken = drawText(context, measure, 0, 9);
  let right = width;
  for (const side of sides.toReversed()) {
    if (right - LEGEND_ENTRY_WIDTH < taken) return;
    const style = { align: "right", colour: GRAPH_COLOURS.text, room: LEGEND_ENTRY_WIDTH - 20 } as const;
    right -= drawText(context, side === null ? nobody : capitalised(side), right, 9, style);
    traceEmblem(context, liveryOf(liveries, side), right - 10, 9, 5);
    context.fill();
    right -= 28;
  }
}

/** Columns by round, in the colours of the sides. */
export function columnGraphPainter(graph: ColumnGraph): GraphPainter {
  const { columns, sides, liveries, stacked } = graph;
  const tallest = Math.max(1, ...columns.flatMap(({ total, values }) => (stacked ? total : [...values.values()])));
  const step = roundNumberBelow(tallest / 2.5);
  const top = Math.ceil(tallest / step) * step;
  return (context, width, height) => {
    const floor = height - MARGIN.bottom;
    const pixelsPerValue = (floor - MARGIN.top) / top;
    paintLegend(context, graph, width);
    for (let value = 0; value <= top; value += step) {
      drawText(context, formatNumber(value), MARGIN.left - 7, floor - value * pixelsPerValue, {
        align: "right",
        size: 13,
      });
      context.fillStyle = GRAPH_COLOURS.line;
      context.fillRect(MARGIN.left, Math.round(floor - value * pixelsPerValue), width - MARGIN.left, 1);
    }
    const pitch = (width - MARGIN.left) / columns.length;
    const columnWidth = Math.min(MAX_COLUMN_WIDTH, pitch * 0.78);
    const labelEvery = Math.ceil((10 + 7 * (columns.at(-1)?.label.length ?? 1)) / pitch);
    columns.forEach(({ label, values }, index) => {
      const middle = MARGIN.left + (index + 0.5) * pitch;
      if (index % labelEvery === 0) drawText(context, label, middle, floor + 13, { align: "center", size: 13 });
      const barWidth = stacked ? columnWidth : columnWidth / sides.length;
      let base = floor;
      sides.forEach((side, order) => {
        const barHeight = (values.get(side) ?? 0) * pixelsPerValue;
        context.fillStyle = sideGraphColour(liveries, side);
        context.fillRect(
          middle - columnWidth / 2 + (stacked ? 0 : order * barWidth),
          base - barHeight,
          barWidth,
          barHeight,
        );
        if (stacked) base -= barHeight;
      });
    });
  };
}
