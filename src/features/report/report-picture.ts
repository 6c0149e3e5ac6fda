import { paintCanvas } from "../../board/canvas.ts";
import { counted } from "../../rules/words.ts";
import {
  GRAPH_COLOURS,
  type GraphContext,
  type GraphPainter,
  drawText,
  liveryOf,
  traceEmblem,
} from "../../ui/graphs/graph-drawing.ts";
import type { ReportContent } from "./report-dialog.tsx";
import { headingsFor, type ReportRow, rowCells, type UnitAccount, verdictOf } from "./report-tables.ts";

const [WIDTH, HEIGHT, DENSITY] = [1400, 860, 2];
const [EDGE, TOP, MAP_WIDTH, GAP] = [32, 108, 780, 28];
const [CHART_HEIGHT, ROW_HEIGHT, MAX_SIDES] = [190, 25, 6];
const [MAX_OFFICER_LINES, MAX_DISASTER_LINES] = [6, 4];
/** Where each cell of a row is anchored. The name and the fate start there, and the numbers end there. */
const COLUMN_X = [18, 215, 270, 320, 365, 385];

function paintInBox(
  context: GraphContext,
  x: number,
  y: number,
  width: number,
  height: number,
  paint: GraphPainter,
): void {
  context.save();
  context.translate(x, y);
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  paint(context, width, height);
  context.restore();
}

function tablePainter(
  sheetUnit: "Side" | "Unit",
  rows: readonly ReportRow[],
  { liveries }: ReportContent,
): GraphPainter {
  return (context, width, height) => {
    const fits = Math.floor(height / ROW_HEIGHT) - 1;
    const shown = rows.length > fits ? rows.slice(0, fits - 1) : rows;
    const middle = (line: number): number => (line + 0.5) * ROW_HEIGHT;
    [headingsFor(sheetUnit), ...shown.map(rowCells)].forEach((cells, line) => {
      cells.forEach((cell, column) => {
        const align = column === 0 || column === cells.length - 1 ? "left" : "right";
        const colour = line === 0 ? GRAPH_COLOURS.brass : GRAPH_COLOURS.text;
        drawText(context, cell, COLUMN_X[column] ?? 0, middle(line), {
          size: 15,
          align,
          colour,
          room: column ? 143 : 145,
        });
      });
      Object.assign(context, { fillStyle: GRAPH_COLOURS.line }).fillRect(0, (line + 1) * ROW_HEIGHT - 1, width, 1);
    });
    shown.forEach(({ side }, index) => {
      traceEmblem(context, liveryOf(liveries, side), 6, middle(index + 1), 5);
      context.fill();
    });
    const more = counted(rows.length - shown.length, `more ${sheetUnit.toLowerCase()}`);
    if (shown !== rows) drawText(context, `and ${more}`, COLUMN_X[0] ?? 0, middle(fits));
  };
}

function accountLines(rows: readonly UnitAccount[], most: number, inPlaceOf: (more: number) => string): string[] {
  const lines = rows.slice(0, most).map(({ name, text }) => `${name}: ${text}`);
  return rows.length > most ? [...lines, inPlaceOf(rows.length - most)] : lines;
}

/** The whole report on one sheet. */
export function reportPicture(content: ReportContent): HTMLCanvasElement {
  const { report, sides, units, tracks, damage } = content;
  const { title, reason } = verdictOf(report);
  return paintCanvas(WIDTH * DENSITY, HEIGHT * DENSITY, (context) => {
    context.scale(DENSITY, DENSITY);
    Object.assign(context, { fillStyle: GRAPH_COLOURS.ground }).fillRect(0, 0, WIDTH, HEIGHT);
    const room = WIDTH - 2 * EDGE;
    drawText(context, report.battle.name, EDGE, 44, { size: 34, face: "title", colour: GRAPH_COLOURS.brass, room });
    const taken =
      drawText(context, `${title}.`, EDGE, 80, { size: 20, face: "bold", colour: GRAPH_COLOURS.text, room: room / 2 }) +
      8;
    drawText(context, reason, EDGE + taken, 80, { size: 20, room: room - taken });
    const lines = [
      ...accountLines(content.officers, MAX_OFFICER_LINES, (more) => `${counted(more, "more officer")} gave orders.`),
      ...accountLines(
        content.disasters,
        MAX_DISASTER_LINES,
        (more) => `Disasters befell ${counted(more, "more ship")}.`,
      ),
    ];
    const mapBottom = HEIGHT - EDGE - lines.length * ROW_HEIGHT;
    paintInBox(context, EDGE, TOP, MAP_WIDTH, mapBottom - TOP, tracks);
    lines.forEach((line, index) =>
      drawText(context, line, EDGE, mapBottom + (index + 0.8) * ROW_HEIGHT, { size: 15, room: MAP_WIDTH }),
    );

    const left = EDGE + MAP_WIDTH + GAP;
    let y = TOP;
    const below = (height: number, paint: GraphPainter): void => {
      paintInBox(context, left, y, WIDTH - EDGE - left, height, paint);
      y += height + GAP / 1.5;
    };
    below(CHART_HEIGHT, damage);
    below((Math.min(sides.length, MAX_SIDES) + 1) * ROW_HEIGHT, tablePainter("Side", sides, content));
    below(HEIGHT - EDGE - y, tablePainter("Unit", units, content));
  });
}
