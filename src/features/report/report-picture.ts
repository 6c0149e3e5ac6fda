import { paintCanvas } from "../../board/canvas.ts";
import { counted } from "../../rules/words.ts";
import {
  CHART_COLOURS,
  type ChartContext,
  type ChartPainter,
  drawText,
  liveryOf,
  traceEmblem,
} from "../../ui/charts/chart-drawing.ts";
import type { ReportContent } from "./report-dialog.tsx";
import { headingsFor, type ReportRow, rowCells, verdictOf } from "./report-tables.ts";

const [WIDTH, HEIGHT, DENSITY] = [1400, 860, 2];
const [EDGE, TOP, MAP_WIDTH, GAP] = [32, 108, 780, 28];
const [CHART_HEIGHT, ROW_HEIGHT, MOST_SIDES] = [190, 25, 6];
/** Where each cell of a row is anchored. The name and the fate run right from there, and figures left. */
const TABS = [18, 215, 270, 320, 365, 385];

function within(brush: ChartContext, x: number, y: number, width: number, height: number, paint: ChartPainter): void {
  brush.save();
  brush.translate(x, y);
  brush.beginPath();
  brush.rect(0, 0, width, height);
  brush.clip();
  paint(brush, width, height);
  brush.restore();
}

function tablePainter(subject: "Side" | "Unit", rows: readonly ReportRow[], { liveries }: ReportContent): ChartPainter {
  return (brush, width, height) => {
    const fits = Math.floor(height / ROW_HEIGHT) - 1;
    const shown = rows.length > fits ? rows.slice(0, fits - 1) : rows;
    const middle = (line: number): number => (line + 0.5) * ROW_HEIGHT;
    [headingsFor(subject), ...shown.map(rowCells)].forEach((cells, line) => {
      cells.forEach((cell, column) => {
        const align = column === 0 || column === cells.length - 1 ? "left" : "right";
        const colour = line === 0 ? CHART_COLOURS.brass : CHART_COLOURS.text;
        drawText(brush, cell, TABS[column] ?? 0, middle(line), { size: 15, align, colour, room: column ? 143 : 145 });
      });
      Object.assign(brush, { fillStyle: CHART_COLOURS.line }).fillRect(0, (line + 1) * ROW_HEIGHT - 1, width, 1);
    });
    shown.forEach(({ side }, place) => {
      traceEmblem(brush, liveryOf(liveries, side), 6, middle(place + 1), 5);
      brush.fill();
    });
    const more = counted(rows.length - shown.length, `more ${subject.toLowerCase()}`);
    if (shown !== rows) drawText(brush, `and ${more}`, TABS[0] ?? 0, middle(fits));
  };
}

/** The whole report on one sheet. */
export function reportPicture(pages: ReportContent): HTMLCanvasElement {
  const { report, sides, units, tracks, damage } = pages;
  const { title, reason } = verdictOf(report);
  return paintCanvas(WIDTH * DENSITY, HEIGHT * DENSITY, (brush) => {
    brush.scale(DENSITY, DENSITY);
    Object.assign(brush, { fillStyle: CHART_COLOURS.ground }).fillRect(0, 0, WIDTH, HEIGHT);
    const room = WIDTH - 2 * EDGE;
    drawText(brush, report.battle.name, EDGE, 44, { size: 34, face: "title", colour: CHART_COLOURS.brass, room });
    const taken =
      drawText(brush, `${title}.`, EDGE, 80, { size: 20, face: "bold", colour: CHART_COLOURS.text, room: room / 2 }) +
      8;
    drawText(brush, reason, EDGE + taken, 80, { size: 20, room: room - taken });
    within(brush, EDGE, TOP, MAP_WIDTH, HEIGHT - TOP - EDGE, tracks);

    const left = EDGE + MAP_WIDTH + GAP;
    let y = TOP;
    const below = (height: number, paint: ChartPainter): void => {
      within(brush, left, y, WIDTH - EDGE - left, height, paint);
      y += height + GAP / 1.5;
    };
    below(CHART_HEIGHT, damage);
    below((Math.min(sides.length, MOST_SIDES) + 1) * ROW_HEIGHT, tablePainter("Side", sides, pages));
    below(HEIGHT - EDGE - y, tablePainter("Unit", units, pages));
  });
}
