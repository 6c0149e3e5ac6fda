import { colourOf } from "../art/liveries.ts";
import { type Cell, STEP } from "../grid/facing.ts";
import { bowOf, footprint } from "../grid/hull.ts";
import { cellRect, centreOf, clamp, distance, grown, type Rect } from "../grid/rect.ts";
import type { Swing } from "../grid/swing.ts";
import { PACE } from "../rules/course.ts";
import type { Aim, PaintedArc } from "../view/aiming.ts";
import { outlinesOf } from "../view/arc-outline.ts";
import type { BattleView, UnitView } from "../view/battle-view.ts";
import type { Mark } from "../view/manoeuvres.ts";
import type { MovePreview } from "../view/preview.ts";
import { bearingOf, between, offsetFrom } from "./bearing.ts";
import { BRASS, DANGER, FASTER, FOAM, INK, LOBBED, SLOWER } from "./colours.ts";
import type { Pen } from "./pen.ts";

const MARK_COLOURS = { steady: FOAM, faster: FASTER, slower: SLOWER, impact: DANGER } as const;
/** In screen pixels. */
const CLOSEST_MARKS = 7;
const CURVE = Array.from({ length: 17 }, (_, index) => index / 16);

export function drawGoals(pen: Pen, { goals, liveries }: BattleView): void {
  for (const { reach, side } of goals) {
    if (!reach) continue;
    const color = colourOf(liveries.get(side) ?? null);
    pen.block(reach).fill({ color, alpha: 0.13 });
    pen.edged(() => pen.dashedBlock(reach), color, 2.5);
  }
}

export function drawArcs(pen: Pen, arcs: readonly PaintedArc[], strength: number, ashore: boolean): void {
  for (const { wedge, rows, lobs, seams } of arcs)
    for (const [band, fill, edge] of [
      ["long", 0.035, 0.3],
      ["normal", 0.11, 0.85],
    ] as const)
      for (const { points, edges } of outlinesOf(
        wedge,
        rows.map((row) => row[band]),
        seams,
      )) {
        // Gold would be lost on sand.
        const color = lobs ? LOBBED : ashore ? FOAM : BRASS;
        // A pale tint, since gold over blue turns to mud.
        pen.poly([...points]).fill({ color: lobs ? "#ffd9c2" : "#fffbe0", alpha: fill * strength });
        for (const line of edges) {
          if (ashore) pen.line(line).stroke(pen.ink(INK, 3.5, 0.25 * edge * strength));
          pen.line(line).stroke(pen.ink(color, ashore ? 1.75 : 1.25, edge * strength));
        }
      }
}

/** Full moves, and of the rest every `nth` pace. Those left out can still be pointed at. */
export function thinned(marks: readonly Mark[], nth: number): readonly Mark[] {
  const full = Math.max(...marks.map(({ feet }) => feet));
  const isNth = (feet: number): boolean => Math.round(feet / PACE) % nth === 0;
  return marks.filter(
    ({ kind, feet, order }) =>
      kind === "steady" || feet === full || ((kind === "impact" || isNth(full - feet)) && isNth(order.after ?? 0)),
  );
}

/** `pace` is how many cells apart the marks are. */
export function drawMarks(pen: Pen, marks: readonly Mark[], pace: number): void {
  const nth = Math.ceil((CLOSEST_MARKS * pen.pixel) / pace);
  const radius = clamp(0.25 * nth * pace, 2 * pen.pixel, 4.5 * pen.pixel);
  const shown = thinned(marks, nth);
  for (const [kind, color] of Object.entries(MARK_COLOURS)) {
    const own = shown.filter((mark) => mark.kind === kind);
    if (own.length === 0) continue;
    for (const { x, y } of own) pen.circle(x, y, kind === "steady" || kind === "impact" ? 1.3 * radius : radius);
    pen.fill(color).stroke(pen.ink(INK, 1, 0.7));
  }
}

export function drawChoice(pen: Pen, { x, y }: Cell): void {
  pen.edged(() => pen.circle(x, y, 7 * pen.pixel), FOAM, 2);
}

function drawSweep(pen: Pen, { pivot, sweeps, turn }: Swing): void {
  for (const { from, radiusSquared } of sweeps) {
    const start = Math.atan2(STEP[from].y, STEP[from].x);
    const quarter = ((turn === "starboard" ? 1 : -1) * Math.PI) / 2;
    const rim = CURVE.map((share) =>
      offsetFrom({ ...pivot, angle: start + quarter * share }, Math.sqrt(radiusSquared) + 0.5),
    );
    pen.poly([pivot, ...rim]).fill({ color: FOAM, alpha: 0.13 });
  }
}

export function drawBurst(pen: Pen, { x, y }: Cell): void {
  pen
    .star(x, y, 8, 12 * pen.pixel, 6 * pen.pixel)
    .fill(DANGER)
    .stroke(pen.ink(FOAM, 1.5));
}

export function drawWay(pen: Pen, way: readonly Cell[]): void {
  if (way.length < 2) return;
  pen.edged(() => pen.line(way), FOAM, 2.5);
}

/** The water that the hull passes over, and the line that its bow draws. */
export function drawPassage(pen: Pen, { start, steps, ghost }: MovePreview): void {
  let last = start;
  const way: Cell[] = [bowOf(start)];
  let drift: [Cell, Cell] | undefined;
  for (const { hull, motion, swing } of steps) {
    const [from, to] = [bearingOf(last), bearingOf(hull)];
    if (swing) {
      drawSweep(pen, swing);
      way.push(...CURVE.map((share) => offsetFrom(between(from, to, swing.pivot, share), hull.length / 2)));
    } else if (motion === "drift") drift = [drift?.[0] ?? bowOf(last), bowOf(hull)];
    else way.push(bowOf(hull));
    last = hull;
  }
  pen
    .block(footprint(ghost))
    .fill({ color: FOAM, alpha: 0.12 })
    .stroke(pen.ink(FOAM, 1, 0.6));
  drawWay(pen, way);
  if (drift) pen.dashed(...drift).stroke(pen.ink(SLOWER, 3));
}

/** What the move hits, now or next round. */
export function drawHazards(pen: Pen, { impacts, pushed, peril, ghost }: MovePreview): void {
  for (const hull of pushed) pen.dashedBlock(footprint(hull)).stroke(pen.ink(FOAM, 1.5, 0.8));
  if (peril) {
    pen.dashedBlock(footprint(peril.end)).dashed(bowOf(ghost), bowOf(peril.end)).stroke(pen.ink(DANGER, 2));
    pen.circle(peril.at.x, peril.at.y, 8 * pen.pixel).stroke(pen.ink(DANGER, 3));
  }
  for (const impact of impacts) drawBurst(pen, impact);
}

export function drawBlocked(pen: Pen, cells: readonly Cell[]): void {
  for (const cell of cells) pen.block(cellRect(cell)).fill({ color: DANGER, alpha: 0.7 });
}

/** A line between neighbours would only hide their counters. */
export function drawLinesOfFire(pen: Pen, { lines }: Aim): void {
  const centre = ({ x, y }: Cell): Cell => ({ x: x + 0.5, y: y + 0.5 });
  for (const { from, at } of lines)
    if (distance(cellRect(from), cellRect(at)) > 1) pen.edged(() => pen.dashed(centre(from), centre(at)), BRASS, 2.5);
}

/** Its footprint, where what it has banked puts it. */
export function drawnRect(unit: UnitView): Rect {
  const rect = footprint(unit);
  return { ...rect, x: rect.x + unit.offset.x, y: rect.y + unit.offset.y };
}

export function drawRing(pen: Pen, unit: UnitView, colour: string): void {
  const { x, y } = centreOf(drawnRect(unit));
  const radius = unit.length * (unit.look.token ? 0.5 * unit.girth : 0.72) + 2 * pen.pixel;
  pen.edged(() => pen.circle(x, y, radius), colour, 2.5);
}

export function drawBrackets(pen: Pen, unit: UnitView, colour: string, width: number): void {
  pen.edged(() => pen.brackets(grown(drawnRect(unit), (unit.creature ? 2 : 5) * pen.pixel)), colour, width);
}

/** The cells that the active ship holds. */
export function drawBerth(pen: Pen, unit: UnitView): void {
  const { x, y, width, height } = grown(footprint(unit), 2 * pen.pixel);
  pen
    .roundRect(x, y, width, height, 5 * pen.pixel)
    .fill({ color: FOAM, alpha: 0.14 })
    .stroke(pen.ink(FOAM, 1.5, 0.7));
}
