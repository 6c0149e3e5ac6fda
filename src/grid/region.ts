import { intersection, type Rect } from "./rect.ts";

/** What is left of a block around a hole: the bands above and below it, and the pieces to either side. */
function subtractRect(block: Rect, hole: Rect): Rect[] {
  const cut = intersection(block, hole);
  if (!cut) return [block];
  const { x, y, width, height } = block;
  const [right, bottom] = [cut.x + cut.width, cut.y + cut.height];
  return [
    { x, y, width, height: cut.y - y },
    { x, y: cut.y, width: cut.x - x, height: cut.height },
    { x: right, y: cut.y, width: x + width - right, height: cut.height },
    { x, y: bottom, width, height: y + height - bottom },
  ].filter((piece) => piece.width > 0 && piece.height > 0);
}

export function subtractRects(blocks: readonly Rect[], holes: readonly Rect[]): readonly Rect[] {
  return holes.reduce((left, hole) => left.flatMap((block) => subtractRect(block, hole)), blocks);
}

/** The blocks with others added. No two of them overlap. */
export function unionRects(blocks: readonly Rect[], more: readonly Rect[]): readonly Rect[] {
  return more.reduce((all, block) => [...subtractRects(all, [block]), block], blocks);
}
