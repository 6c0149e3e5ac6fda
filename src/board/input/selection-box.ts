import type { Cell } from "../../grid/facing.ts";
import { footprint } from "../../grid/hull.ts";
import { overlaps, type Rect } from "../../grid/rect.ts";
import type { BattleView } from "../../view/battle-view.ts";
import type { Screen } from "../../view/screen.ts";

/** Whether a drag from this press would draw a box. */
export function startsBox(
  { tool }: Screen,
  { shiftKey, pointerType }: Pick<PointerEvent, "shiftKey" | "pointerType">,
): boolean {
  return tool.kind === "boxing" || (tool.kind === "none" && shiftKey && pointerType === "mouse");
}

/** Never quite flat, so that a level drag along a line of ships still catches them. */
export function boxBetween(from: Cell, to: Cell): Rect {
  const [width, height] = [Math.abs(to.x - from.x) || 0.01, Math.abs(to.y - from.y) || 0.01];
  return { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y), width, height };
}

/** The ids of the units that a box touches, of those that are not aboard anything. Unless `all`, they must take turns. */
export function unitsInBox({ units }: Pick<BattleView, "units">, box: Rect, all: boolean = false): string[] {
  return units
    .filter((unit) => (all || unit.inPlay) && !unit.aboard && overlaps(footprint(unit), box))
    .map(({ id }) => id);
}
