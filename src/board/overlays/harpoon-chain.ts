import type { Cell } from "../../grid/facing.ts";
import { clamp } from "../../grid/rect.ts";
import { INK } from "../colours.ts";
import type { Pen } from "../pen.ts";
import { offsetFrom } from "../placement.ts";
import type { BoardUnit } from "../units/board-unit.ts";

const MAX_LINKS = 120;
const IRON = "#c9d1d6";

/** The point of a hull, a little inside its side, that is nearest to another hull. */
function anchorPoint({ placement, view }: BoardUnit, other: Cell): Cell {
  const { x, y } = offsetFrom({ x: 0, y: 0, angle: -placement.angle }, other.x - placement.x, other.y - placement.y);
  const [ahead, abeam] = [0.3 * view.length, 0.25 * view.beam];
  return offsetFrom(placement, clamp(x, -ahead, ahead), clamp(y, -abeam, abeam));
}

/** A harpoon's chain, `cells` long, which sags for as long as it is slack. */
export function drawChain(pen: Pen, by: BoardUnit, on: BoardUnit, cells: number): void {
  const [from, to] = [anchorPoint(by, on.placement), anchorPoint(on, by.placement)];
  const span = Math.hypot(to.x - from.x, to.y - from.y);
  const line = { ...from, angle: Math.atan2(to.y - from.y, to.x - from.x) };
  const sag = clamp((cells - span) / 4, 0, span / 8) * Math.sign(to.x - from.x || 1);
  const links = clamp(Math.round(span / Math.max(8 * pen.pixel, 0.2)), 2, MAX_LINKS);
  const at = (link: number, abeam: number = 0): Cell =>
    offsetFrom(line, (span * link) / links, sag * Math.sin((Math.PI * link) / links) + abeam);
  const half = Math.min(0.3 * (span / links), 5 * pen.pixel);
  const trace = (): void => {
    // Links lie alternately flat and on edge.
    for (let link = 0; link < links; link++)
      if (link % 2) pen.line([at(link - 0.15), at(link + 1.15)]);
      else
        pen.poly([
          at(link - 0.1),
          at(link + 0.15, half),
          at(link + 0.85, half),
          at(link + 1.1),
          at(link + 0.85, -half),
          at(link + 0.15, -half),
        ]);
  };
  pen.strokeOutlined(trace, IRON, 1.6);
  const head = { ...to, angle: line.angle };
  pen
    .poly([
      offsetFrom(head, 3 * half),
      offsetFrom(head, -2 * half, 2 * half),
      to,
      offsetFrom(head, -2 * half, -2 * half),
    ])
    .fill(IRON)
    .stroke(pen.strokeStyleOf(INK, 1.25));
}
