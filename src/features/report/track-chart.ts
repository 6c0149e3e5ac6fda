import { boundsOf } from "../../board/camera/extents.ts";
import { areaUnder, toScreen, type Viewport, viewportFitting } from "../../board/camera/viewport.ts";
import { chartPicture } from "../../board/terrain/chart-picture.ts";
import { type Cell, FACING_VECTORS } from "../../grid/facing.ts";
import { clamp, grown, overlaps, type Rect } from "../../grid/rect.ts";
import {
  CHART_COLOURS,
  type ChartContext,
  type ChartPainter,
  drawText,
  roundNumberBelow,
  sideChartColour,
  type SideLiveries,
} from "../../ui/charts/chart-drawing.ts";
import { formatNumber } from "../../view/text/columns.ts";
import type { BattleReport, UnitRecord } from "./battle-report.ts";

const SEA_ROOM_FEET = 60;
const KEY_HEIGHT = 28;
/** With more tracks than these, names and then round marks would hide them. */
const MOST_NAMED = 16;
const MOST_MARKED = 80;
const MOST_NUMBERED_ROUNDS = 12;

type Place = (feet: Cell) => Cell;

function stroke(brush: ChartContext, path: Path2D, colour: string, width: number): void {
  Object.assign(brush, { strokeStyle: colour, lineWidth: width, lineJoin: "round", lineCap: "round" }).stroke(path);
}

/** With a dark edge, so that any livery shows on any ground. */
function edged(brush: ChartContext, path: Path2D, colour: string, width: number): void {
  stroke(brush, path, `${CHART_COLOURS.ground}b0`, width * 1.9);
  stroke(brush, path, colour, width);
}

function ring(brush: ChartContext, { x, y }: Cell, radius: number, fill: string, edge: string): void {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(brush, { fillStyle: fill }).fill(path);
  stroke(brush, path, edge, radius / 2.5);
}

function cross(brush: ChartContext, { x, y }: Cell, size: number, colour: string): void {
  const path = new Path2D(`M${x - size} ${y - size}l${2 * size} ${2 * size}m0 ${-2 * size}l${-2 * size} ${2 * size}`);
  stroke(brush, path, CHART_COLOURS.text, size * 0.95);
  stroke(brush, path, colour, size * 0.5);
}

function hull(brush: ChartContext, { x, y }: Cell, ahead: Cell, size: number, colour: string): void {
  const path = new Path2D();
  const outline = new Path2D("M1.7 0Q.7 .75-1.2 .55V-.55Q.7-.75 1.7 0Z");
  path.addPath(outline, new DOMMatrix([ahead.x * size, ahead.y * size, -ahead.y * size, ahead.x * size, x, y]));
  stroke(brush, path, CHART_COLOURS.text, size * 0.4);
  Object.assign(brush, { fillStyle: colour }).fill(path);
}

function endOf({ loss, tracks: strokes, unit }: UnitRecord): Cell | undefined {
  return loss?.at ?? (unit.aboard ? undefined : strokes.at(-1)?.at(-1));
}

function paintTracks(brush: ChartContext, careers: readonly UnitRecord[], liveries: SideLiveries, place: Place): void {
  const size = clamp(50 / Math.sqrt(careers.length), 1.5, 6);
  const paths = new Map<string, Path2D>();
  for (const { unit, tracks: strokes } of careers) {
    const colour = sideChartColour(liveries, unit.side);
    const path = paths.get(colour) ?? new Path2D();
    paths.set(colour, path);
    for (const points of strokes)
      points.map(place).forEach(({ x, y }, step) => (step === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
  }
  for (const [colour, path] of paths) edged(brush, path, colour, size * 0.4);
  for (const { unit, tracks: strokes, roundEnds: marks } of careers.length > MOST_MARKED ? [] : careers) {
    const [colour, start] = [sideChartColour(liveries, unit.side), strokes[0]?.[0]];
    for (const mark of marks) ring(brush, place(mark), size * 0.5, CHART_COLOURS.text, colour);
    if (start) ring(brush, place(start), size * 0.8, CHART_COLOURS.ground, colour);
  }
  for (const career of careers) {
    const { unit, loss } = career;
    const [colour, end] = [sideChartColour(liveries, unit.side), endOf(career)];
    if (end && loss && loss.fate !== "Fled") cross(brush, place(end), size, colour);
    else if (end) hull(brush, place(end), FACING_VECTORS[unit.facing], size, colour);
  }
}

/** Names first, then the numbers of rounds, each only where there is room. */
function paintLabels(
  brush: ChartContext,
  careers: readonly UnitRecord[],
  rounds: number,
  place: Place,
  frame: Rect,
): void {
  const ends = careers.flatMap((career) => endOf(career) ?? []);
  const taken = ends.map((end) => grown({ ...place(end), width: 0, height: 0 }, 7));
  const label = (text: string, feet: Cell, size: number, gap: number): void => {
    const [{ x, y }, width] = [place(feet), Math.min(140, text.length * size * 0.52)];
    const spot = [
      { x: x - width / 2, y: y - gap - size },
      { x: x - width / 2, y: y + gap },
      { x: x + gap, y: y - size / 2 },
      { x: x - gap - width, y: y - size / 2 },
    ]
      .map((corner) => ({ ...corner, width, height: size }))
      .find((box) => box.x > 0 && box.x + width < frame.width && !taken.some((other) => overlaps(other, box)));
    if (!spot) return;
    taken.push(grown(spot, 2));
    const lettering = {
      size,
      colour: CHART_COLOURS.text,
      face: "bold",
      align: "center",
      edged: true,
      room: 140,
    } as const;
    drawText(brush, text, spot.x + width / 2, spot.y + size / 2, lettering);
  };
  for (const career of careers) {
    const end = endOf(career);
    if (end) label(career.unit.name, end, 15, 12);
  }
  const every = Math.ceil(rounds / MOST_NUMBERED_ROUNDS);
  for (const mark of careers.flatMap(({ roundEnds: marks }) => marks))
    if (mark.round % every === 0) label(`${mark.round}`, mark, 12, 5);
}

function paintKey(brush: ChartContext, frame: Rect, pixelsPerFoot: number, marked: boolean): void {
  const y = frame.height + KEY_HEIGHT / 2;
  Object.assign(brush, { fillStyle: CHART_COLOURS.card }).fillRect(0, frame.height, frame.width, KEY_HEIGHT);
  const signs: [string, (at: Cell) => void][] = [
    ["Start", (at) => ring(brush, at, 4.5, CHART_COLOURS.ground, CHART_COLOURS.muted)],
    ["End of a round", (at) => ring(brush, at, 3, CHART_COLOURS.text, CHART_COLOURS.muted)],
    ["Last position", (at) => hull(brush, at, FACING_VECTORS.east, 5, CHART_COLOURS.muted)],
    ["Lost", (at) => cross(brush, at, 4, CHART_COLOURS.card)],
  ];
  let x = 16;
  for (const [text, sign] of signs.slice(marked ? 0 : 2)) {
    sign({ x, y });
    x += drawText(brush, text, x + 13, y) + 36;
  }
  const feet = roundNumberBelow(110 / pixelsPerFoot);
  const left = frame.width - 12 - feet * pixelsPerFoot;
  if (left - 50 < x) return;
  stroke(brush, new Path2D(`M${left} ${y - 3}v6H${frame.width - 12}v-6`), CHART_COLOURS.muted, 1);
  drawText(brush, `${formatNumber(feet)} ft`, left - 7, y, { align: "right" });
}

/** The map with every track on it. */
export function trackChartPainter({ battle, records: careers }: BattleReport, liveries: SideLiveries): ChartPainter {
  const tracked = careers.filter(({ tracks: strokes }) => strokes.length > 0);
  const points = tracked.flatMap(({ tracks: strokes }) => strokes.flat());
  const bounds = boundsOf(points.length > 0 ? points : [{ x: 0, y: 0 }]);
  const extent = grown(bounds, SEA_ROOM_FEET + Math.max(bounds.width, bounds.height) / 20);
  return (brush, width, height) => {
    const frame = { x: 0, y: 0, width, height: Math.max(1, height - KEY_HEIGHT) };
    const inFeet = viewportFitting(extent, frame, [0, Infinity]);
    const inCells: Viewport = { ...inFeet, k: inFeet.k * battle.chart.scale };
    const place: Place = (feet) => toScreen(inFeet, feet);
    const map = chartPicture(battle.chart, areaUnder(inCells, frame), inCells.k, brush.getTransform().a);
    brush.drawImage(map, 0, 0, frame.width, frame.height);
    Object.assign(brush, { fillStyle: `${CHART_COLOURS.ground}50` }).fillRect(0, 0, frame.width, frame.height);
    paintTracks(brush, tracked, liveries, place);
    if (tracked.length <= MOST_NAMED) paintLabels(brush, tracked, battle.round, place, frame);
    paintKey(brush, frame, inFeet.k, tracked.length <= MOST_MARKED);
  };
}
