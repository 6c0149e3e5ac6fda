import { colourOf } from "../../art/liveries.ts";
import { type Cell, FACING_VECTORS } from "../../grid/facing.ts";
import { bowOf, footprint } from "../../grid/hull.ts";
import { cellRect, centreOf, clamp, distance, grown } from "../../grid/rect.ts";
import type { Swing } from "../../grid/swing.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import { fieldsOf } from "../../rules/orders.ts";
import type { BattleView, UnitView } from "../../view/battle-view.ts";
import type { Aim, PaintedArc } from "../../view/orders/aiming.ts";
import { outlinesOf } from "../../view/orders/arc-outline.ts";
import type { MoveMark } from "../../view/orders/manoeuvres.ts";
import type { MovePreview } from "../../view/orders/preview.ts";
import { BRASS, DANGER, FASTER, FOAM, INK, LOBBED, SLOWER } from "../colours.ts";
import type { Pen } from "../pen.ts";
import { offsetFrom, placementBetween, placementOf } from "../placement.ts";
import { drawnRect } from "../units/drawn-rect.ts";

const MARK_COLOURS = { steady: FOAM, faster: FASTER, slower: SLOWER, impact: DANGER } as const;
/** In screen pixels. */
const CLOSEST_MARKS = 7;
const CURVE = Array.from({ length: 17 }, (_, index) => index / 16);

export function drawGoals(pen: Pen, { goals, liveries }: BattleView): void {
  for (const { reach, side } of goals) {
    if (!reach) continue;
    const color = colourOf(liveries.get(side) ?? null);
    pen.box(reach).fill({ color, alpha: 0.13 });
    pen.strokeOutlined(() => pen.dashedBox(reach), color, 2.5);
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
          if (ashore) pen.line(line).stroke(pen.strokeStyleOf(INK, 3.5, 0.25 * edge * strength));
          pen.line(line).stroke(pen.strokeStyleOf(color, ashore ? 1.75 : 1.25, edge * strength));
        }
      }
}

/** Keeps the full moves, and every `nth` step of the rest. Those left out can still be pointed at. */
export function thinMarks(marks: readonly MoveMark[], nth: number): readonly MoveMark[] {
  const full = Math.max(...marks.map(({ feet }) => feet));
  const isNth = (feet: number): boolean => Math.round(feet / FEET_STEP) % nth === 0;
  return marks.filter(
    ({ kind, feet, order }) =>
      kind === "steady" ||
      feet === full ||
      ((kind === "impact" || isNth(full - feet)) && isNth(fieldsOf(order).after ?? 0)),
  );
}

/** `spacing` is how many cells apart the marks are. */
export function drawMarks(pen: Pen, marks: readonly MoveMark[], spacing: number): void {
  const nth = Math.ceil((CLOSEST_MARKS * pen.pixel) / spacing);
  const radius = clamp(0.25 * nth * spacing, 2 * pen.pixel, 4.5 * pen.pixel);
  const shown = thinMarks(marks, nth);
  for (const [kind, color] of Object.entries(MARK_COLOURS)) {
    const own = shown.filter((mark) => mark.kind === kind);
    if (own.length === 0) continue;
    for (const { x, y } of own) pen.circle(x, y, kind === "steady" || kind === "impact" ? 1.3 * radius : radius);
    pen.fill(color).stroke(pen.strokeStyleOf(INK, 1, 0.7));
  }
}

export function drawChosenMark(pen: Pen, { x, y }: Cell): void {
  pen.strokeOutlined(() => pen.circle(x, y, 7 * pen.pixel), FOAM, 2);
}

function drawSweep(pen: Pen, { pivot, sweeps, turn }: Swing): void {
  for (const { from, radiusSquared } of sweeps) {
    const start = Math.atan2(FACING_VECTORS[from].y, FACING_VECTORS[from].x);
    const quarter = ((turn === "starboard" ? 1 : -1) * Math.PI) / 2;
    const rim = CURVE.map((share) =>
      offsetFrom({ ...pivot, angle: start + quarter * share }, Math.sqrt(radiusSquared) + 0.5),
    );
    pen.poly([pivot, ...rim]).fill({ color: FOAM, alpha: 0.13 });
  }
}

export function drawImpactStar(pen: Pen, { x, y }: Cell): void {
  pen
    .star(x, y, 8, 12 * pen.pixel, 6 * pen.pixel)
    .fill(DANGER)
    .stroke(pen.strokeStyleOf(FOAM, 1.5));
}

export function drawPath(pen: Pen, path: readonly Cell[]): void {
  if (path.length < 2) return;
  pen.strokeOutlined(() => pen.line(path), FOAM, 2.5);
}

/** The water that the hull passes over, and the line that its bow draws. */
export function drawPassage(pen: Pen, { start, steps, ghost }: MovePreview): void {
  let last = start;
  const path: Cell[] = [bowOf(start)];
  let drift: [Cell, Cell] | undefined;
  for (const { hull, motion, swing } of steps) {
    const [from, to] = [placementOf(last), placementOf(hull)];
    if (swing) {
      drawSweep(pen, swing);
      path.push(...CURVE.map((share) => offsetFrom(placementBetween(from, to, swing.pivot, share), hull.length / 2)));
    } else if (motion === "drift") drift = [drift?.[0] ?? bowOf(last), bowOf(hull)];
    else path.push(bowOf(hull));
    last = hull;
  }
  pen
    .box(footprint(ghost))
    .fill({ color: FOAM, alpha: 0.12 })
    .stroke(pen.strokeStyleOf(FOAM, 1, 0.6));
  drawPath(pen, path);
  if (drift) pen.dashed(...drift).stroke(pen.strokeStyleOf(SLOWER, 3));
}

/** What the move hits, now or next round. */
export function drawHazards(pen: Pen, { impacts, pushed, peril, ghost }: MovePreview): void {
  for (const hull of pushed) pen.dashedBox(footprint(hull)).stroke(pen.strokeStyleOf(FOAM, 1.5, 0.8));
  if (peril) {
    pen.dashedBox(footprint(peril.end)).dashed(bowOf(ghost), bowOf(peril.end)).stroke(pen.strokeStyleOf(DANGER, 2));
    pen.circle(peril.at.x, peril.at.y, 8 * pen.pixel).stroke(pen.strokeStyleOf(DANGER, 3));
  }
  for (const impact of impacts) drawImpactStar(pen, impact);
}

export function drawBlocked(pen: Pen, cells: readonly Cell[]): void {
  for (const cell of cells) pen.box(cellRect(cell)).fill({ color: DANGER, alpha: 0.7 });
}

/** A line between neighbours would only hide their counters. */
export function drawLinesOfFire(pen: Pen, { lines }: Aim): void {
  const centre = ({ x, y }: Cell): Cell => ({ x: x + 0.5, y: y + 0.5 });
  for (const { from, at } of lines)
    if (distance(cellRect(from), cellRect(at)) > 1)
      pen.strokeOutlined(() => pen.dashed(centre(from), centre(at)), BRASS, 2.5);
}

export function drawRing(pen: Pen, unit: UnitView, colour: string): void {
  const { x, y } = centreOf(drawnRect(unit));
  const radius = unit.length * (unit.look.token ? 0.5 * unit.drawnScale : 0.72) + 2 * pen.pixel;
  pen.strokeOutlined(() => pen.circle(x, y, radius), colour, 2.5);
}

export function drawBrackets(pen: Pen, unit: UnitView, colour: string, width: number): void {
  pen.strokeOutlined(() => pen.brackets(grown(drawnRect(unit), (unit.creature ? 2 : 5) * pen.pixel)), colour, width);
}

/** The cells that the active ship holds. */
export function drawFootprint(pen: Pen, unit: UnitView): void {
  const { x, y, width, height } = grown(footprint(unit), 2 * pen.pixel);
  pen
    .roundRect(x, y, width, height, 5 * pen.pixel)
    .fill({ color: FOAM, alpha: 0.14 })
    .stroke(pen.strokeStyleOf(FOAM, 1.5, 0.7));
}
