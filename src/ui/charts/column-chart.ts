import { capitalised } from "../../rules/words.ts";
import { type ChartColumn, formatNumber } from "../../view/text/columns.ts";
import {
  CHART_COLOURS,
  type ChartContext,
  type ChartPainter,
  drawText,
  liveryOf,
  roundNumberBelow,
  sideChartColour,
  type SideLiveries,
  traceEmblem,
} from "./chart-drawing.ts";

const MARGIN = { left: 44, top: 30, bottom: 22 };
const WIDEST_COLUMN = 64;
const KEY_ROOM = 110;

export interface ColumnChart {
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

function paintKey(brush: ChartContext, { sides, liveries, measure, nobody }: ColumnChart, width: number): void {
  const taken = drawText(brush, measure, 0, 9);
  let right = width;
  for (const side of sides.toReversed()) {
    if (right - KEY_ROOM < taken) return;
    const lettering = { align: "right", colour: CHART_COLOURS.text, room: KEY_ROOM - 20 } as const;
    right -= drawText(brush, side === null ? nobody : capitalised(side), right, 9, lettering);
    traceEmblem(brush, liveryOf(liveries, side), right - 10, 9, 5);
    brush.fill();
    right -= 28;
  }
}

/** Columns by round, in the colours of the sides. */
export function columnChartPainter(chart: ColumnChart): ChartPainter {
  const { columns, sides, liveries, stacked } = chart;
  const tallest = Math.max(1, ...columns.flatMap(({ total, values }) => (stacked ? total : [...values.values()])));
  const step = roundNumberBelow(tallest / 2.5);
  const top = Math.ceil(tallest / step) * step;
  return (brush, width, height) => {
    const floor = height - MARGIN.bottom;
    const rise = (floor - MARGIN.top) / top;
    paintKey(brush, chart, width);
    for (let value = 0; value <= top; value += step) {
      drawText(brush, formatNumber(value), MARGIN.left - 7, floor - value * rise, { align: "right", size: 13 });
      brush.fillStyle = CHART_COLOURS.line;
      brush.fillRect(MARGIN.left, Math.round(floor - value * rise), width - MARGIN.left, 1);
    }
    const pitch = (width - MARGIN.left) / columns.length;
    const breadth = Math.min(WIDEST_COLUMN, pitch * 0.78);
    const labelEvery = Math.ceil((10 + 7 * (columns.at(-1)?.label.length ?? 1)) / pitch);
    columns.forEach(({ label, values }, place) => {
      const middle = MARGIN.left + (place + 0.5) * pitch;
      if (place % labelEvery === 0) drawText(brush, label, middle, floor + 13, { align: "center", size: 13 });
      const slim = stacked ? breadth : breadth / sides.length;
      let base = floor;
      sides.forEach((side, order) => {
        const tall = (values.get(side) ?? 0) * rise;
        brush.fillStyle = sideChartColour(liveries, side);
        brush.fillRect(middle - breadth / 2 + (stacked ? 0 : order * slim), base - tall, slim, tall);
        if (stacked) base -= tall;
      });
    });
  };
}
