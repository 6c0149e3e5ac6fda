import { boundsOf } from "../../board/camera/extents.ts";
import { areaUnder, toScreen, type Viewport, viewportFitting } from "../../board/camera/viewport.ts";
import { chartPicture } from "../../board/terrain/chart-picture.ts";
import { type Cell, FACING_VECTORS } from "../../grid/facing.ts";
import { clamp, grown, overlaps, type Rect } from "../../grid/rect.ts";
import {
  GRAPH_COLOURS,
  type GraphContext,
  type GraphPainter,
  drawText,
  roundNumberBelow,
  sideGraphColour,
  type SideLiveries,
} from "../../ui/graphs/graph-drawing.ts";
import { formatNumber } from "../../view/text/format-number.ts";
import type { BattleReport, UnitReport } from "./battle-report.ts";

const MARGIN_FEET = 60;
const LEGEND_HEIGHT = 28;
/** With more tracks than these, names and then round marks would hide them. */
const MAX_NAMED_TRACKS = 16;
const MAX_MARKED_TRACKS = 80;
const MAX_NUMBERED_ROUNDS = 12;

type FeetToPixels = (feet: Cell) => Cell;

function stroke(context: GraphContext, path: Path2D, colour: string, width: number): void {
  Object.assign(context, { strokeStyle: colour, lineWidth: width, lineJoin: "round", lineCap: "round" }).stroke(path);
}

/** With a dark edge, so that any livery shows on any ground. */
function strokeWithEdge(context: GraphContext, path: Path2D, colour: string, width: number): void {
  stroke(context, path, `${GRAPH_COLOURS.ground}b0`, width * 1.9);
  stroke(context, path, colour, width);
}

function drawRing(context: GraphContext, { x, y }: Cell, radius: number, fill: string, edge: string): void {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: fill }).fill(path);
  stroke(context, path, edge, radius / 2.5);
}

function drawCross(context: GraphContext, { x, y }: Cell, size: number, colour: string): void {
  const path = new Path2D(`M${x - size} ${y - size}l${2 * size} ${2 * size}m0 ${-2 * size}l${-2 * size} ${2 * size}`);
  stroke(context, path, GRAPH_COLOURS.text, size * 0.95);
  stroke(context, path, colour, size * 0.5);
}

function drawHull(context: GraphContext, { x, y }: Cell, ahead: Cell, size: number, colour: string): void {
  const path = new Path2D();
  const outline = new Path2D("M1.7 0Q.7 .75-1.2 .55V-.55Q.7-.75 1.7 0Z");
  path.addPath(outline, new DOMMatrix([ahead.x * size, ahead.y * size, -ahead.y * size, ahead.x * size, x, y]));
  stroke(context, path, GRAPH_COLOURS.text, size * 0.4);
  Object.assign(context, { fillStyle: colour }).fill(path);
}

function endOf({ loss, tracks, unit }: UnitReport): Cell | undefined {
  return loss?.at ?? (unit.aboard ? undefined : tracks.at(-1)?.at(-1));
}

function paintTracks(
  context: GraphContext,
  records: readonly UnitReport[],
  liveries: SideLiveries,
  toPixels: FeetToPixels,
): void {
  const size = clamp(50 / Math.sqrt(records.length), 1.5, 6);
  const paths = new Map<string, Path2D>();
  for (const { unit, tracks } of records) {
    const colour = sideGraphColour(liveries, unit.side);
    const path = paths.get(colour) ?? new Path2D();
    paths.set(colour, path);
    for (const points of tracks)
      points.map(toPixels).forEach(({ x, y }, step) => (step === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
  }
  for (const [colour, path] of paths) strokeWithEdge(context, path, colour, size * 0.4);
  for (const { unit, tracks, roundEnds } of records.length > MAX_MARKED_TRACKS ? [] : records) {
    const [colour, start] = [sideGraphColour(liveries, unit.side), tracks[0]?.[0]];
    for (const mark of roundEnds) drawRing(context, toPixels(mark), size * 0.5, GRAPH_COLOURS.text, colour);
    if (start) drawRing(context, toPixels(start), size * 0.8, GRAPH_COLOURS.ground, colour);
  }
  for (const record of records) {
    const { unit, loss } = record;
    const [colour, end] = [sideGraphColour(liveries, unit.side), endOf(record)];
    if (end && loss && loss.fate !== "Fled") drawCross(context, toPixels(end), size, colour);
    else if (end && unit.design.abilities) drawRing(context, toPixels(end), size * 0.9, colour, GRAPH_COLOURS.text);
    else if (end) drawHull(context, toPixels(end), FACING_VECTORS[unit.facing], size, colour);
  }
}

/** Names first, then the numbers of rounds, each only where there is room. */
function paintLabels(
  context: GraphContext,
  records: readonly UnitReport[],
  rounds: number,
  toPixels: FeetToPixels,
  frame: Rect,
): void {
  const ends = records.flatMap((record) => endOf(record) ?? []);
  const taken = ends.map((end) => grown({ ...toPixels(end), width: 0, height: 0 }, 7));
  const label = (text: string, feet: Cell, size: number, gap: number): void => {
    const [{ x, y }, width] = [toPixels(feet), Math.min(140, text.length * size * 0.52)];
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
    const style = {
      size,
      colour: GRAPH_COLOURS.text,
      face: "bold",
      align: "center",
      edged: true,
      room: 140,
    } as const;
    drawText(context, text, spot.x + width / 2, spot.y + size / 2, style);
  };
  for (const record of records) {
    const end = endOf(record);
    if (end) label(record.unit.name, end, 15, 12);
  }
  const every = Math.ceil(rounds / MAX_NUMBERED_ROUNDS);
  for (const mark of records.flatMap(({ roundEnds }) => roundEnds))
    if (mark.round % every === 0) label(`${mark.round}`, mark, 12, 5);
}

function paintLegend(context: GraphContext, frame: Rect, pixelsPerFoot: number, marked: boolean): void {
  const y = frame.height + LEGEND_HEIGHT / 2;
  Object.assign(context, { fillStyle: GRAPH_COLOURS.card }).fillRect(0, frame.height, frame.width, LEGEND_HEIGHT);
  const signs: [string, (at: Cell) => void][] = [
    ["Start", (at) => drawRing(context, at, 4.5, GRAPH_COLOURS.ground, GRAPH_COLOURS.muted)],
    ["End of a round", (at) => drawRing(context, at, 3, GRAPH_COLOURS.text, GRAPH_COLOURS.muted)],
    ["Last position", (at) => drawHull(context, at, FACING_VECTORS.east, 5, GRAPH_COLOURS.muted)],
    ["Lost", (at) => drawCross(context, at, 4, GRAPH_COLOURS.card)],
  ];
  let x = 16;
  for (const [text, sign] of signs.slice(marked ? 0 : 2)) {
    sign({ x, y });
    x += drawText(context, text, x + 13, y) + 36;
  }
  const feet = roundNumberBelow(110 / pixelsPerFoot);
  const left = frame.width - 12 - feet * pixelsPerFoot;
  if (left - 50 < x) return;
  stroke(context, new Path2D(`M${left} ${y - 3}v6H${frame.width - 12}v-6`), GRAPH_COLOURS.muted, 1);
  drawText(context, `${formatNumber(feet)} ft`, left - 7, y, { align: "right" });
}

/** The map with every track on it. */
export function trackChartPainter({ battle, records }: BattleReport, liveries: SideLiveries): GraphPainter {
  const tracked = records.filter(({ tracks }) => tracks.length > 0);
  const points = tracked.flatMap(({ tracks }) => tracks.flat());
  const bounds = boundsOf(points.length > 0 ? points : [{ x: 0, y: 0 }]);
  const extent = grown(bounds, MARGIN_FEET + Math.max(bounds.width, bounds.height) / 20);
  return (context, width, height) => {
    const frame = { x: 0, y: 0, width, height: Math.max(1, height - LEGEND_HEIGHT) };
    const inFeet = viewportFitting(extent, frame, [0, Infinity]);
    const inCells: Viewport = { ...inFeet, k: inFeet.k * battle.chart.scale };
    const toPixels: FeetToPixels = (feet) => toScreen(inFeet, feet);
    const map = chartPicture(battle.chart, areaUnder(inCells, frame), inCells.k, context.getTransform().a);
    context.drawImage(map, 0, 0, frame.width, frame.height);
    Object.assign(context, { fillStyle: `${GRAPH_COLOURS.ground}50` }).fillRect(0, 0, frame.width, frame.height);
    paintTracks(context, tracked, liveries, toPixels);
    if (tracked.length <= MAX_NAMED_TRACKS) paintLabels(context, tracked, battle.round, toPixels, frame);
    paintLegend(context, frame, inFeet.k, tracked.length <= MAX_MARKED_TRACKS);
  };
}
