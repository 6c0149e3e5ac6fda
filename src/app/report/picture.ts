import { painted } from "../../board/canvas.ts";
import { type Brush, INKS, liveryOf, type Painter, traceEmblem, write } from "../../panels/charts/ink.ts";
import type { Pages } from "../../panels/report/report-dialog.tsx";
import { counted } from "../../rules/words.ts";
import { cellsOf, headingsFor, type Row, verdictOf } from "../../view/report-tables.ts";

const [WIDTH, HEIGHT, DENSITY] = [1400, 860, 2];
const [EDGE, TOP, MAP_WIDTH, GAP] = [32, 108, 780, 28];
const [CHART_HEIGHT, ROW_HEIGHT, MOST_SIDES] = [190, 25, 6];
/** Where each cell of a row is anchored. The name and the fate run right from there, and figures left. */
const TABS = [18, 215, 270, 320, 365, 385];

function within(brush: Brush, x: number, y: number, width: number, height: number, paint: Painter): void {
  brush.save();
  brush.translate(x, y);
  brush.beginPath();
  brush.rect(0, 0, width, height);
  brush.clip();
  paint(brush, width, height);
  brush.restore();
}

function tablePainter(subject: "Side" | "Unit", rows: readonly Row[], { liveries }: Pages): Painter {
  return (brush, width, height) => {
    const fits = Math.floor(height / ROW_HEIGHT) - 1;
    const shown = rows.length > fits ? rows.slice(0, fits - 1) : rows;
    const middle = (line: number): number => (line + 0.5) * ROW_HEIGHT;
    [headingsFor(subject), ...shown.map(cellsOf)].forEach((cells, line) => {
      cells.forEach((cell, column) => {
        const align = column === 0 || column === cells.length - 1 ? "left" : "right";
        const colour = line === 0 ? INKS.brass : INKS.text;
        write(brush, cell, TABS[column] ?? 0, middle(line), { size: 15, align, colour, room: column ? 143 : 145 });
      });
      Object.assign(brush, { fillStyle: INKS.line }).fillRect(0, (line + 1) * ROW_HEIGHT - 1, width, 1);
    });
    shown.forEach(({ side }, place) => {
      traceEmblem(brush, liveryOf(liveries, side), 6, middle(place + 1), 5);
      brush.fill();
    });
    const more = counted(rows.length - shown.length, `more ${subject.toLowerCase()}`);
    if (shown !== rows) write(brush, `and ${more}`, TABS[0] ?? 0, middle(fits));
  };
}

/** The whole report on one sheet. */
export function reportPicture(pages: Pages): HTMLCanvasElement {
  const { report, sides, units, tracks, damage } = pages;
  const { title, reason } = verdictOf(report);
  return painted(WIDTH * DENSITY, HEIGHT * DENSITY, (brush) => {
    brush.scale(DENSITY, DENSITY);
    Object.assign(brush, { fillStyle: INKS.ground }).fillRect(0, 0, WIDTH, HEIGHT);
    const room = WIDTH - 2 * EDGE;
    write(brush, report.battle.name, EDGE, 44, { size: 34, face: "title", colour: INKS.brass, room });
    const taken =
      write(brush, `${title}.`, EDGE, 80, { size: 20, face: "bold", colour: INKS.text, room: room / 2 }) + 8;
    write(brush, reason, EDGE + taken, 80, { size: 20, room: room - taken });
    within(brush, EDGE, TOP, MAP_WIDTH, HEIGHT - TOP - EDGE, tracks);

    const left = EDGE + MAP_WIDTH + GAP;
    let y = TOP;
    const below = (height: number, paint: Painter): void => {
      within(brush, left, y, WIDTH - EDGE - left, height, paint);
      y += height + GAP / 1.5;
    };
    below(CHART_HEIGHT, damage);
    below((Math.min(sides.length, MOST_SIDES) + 1) * ROW_HEIGHT, tablePainter("Side", sides, pages));
    below(HEIGHT - EDGE - y, tablePainter("Unit", units, pages));
  });
}
