import { footprint } from "../../grid/hull.ts";
import type { Rect } from "../../grid/rect.ts";
import type { UnitView } from "../../view/battle-view.ts";

/** A unit's footprint where it is drawn, which may be off its cells by the feet that it has banked. */
export function drawnRect(unit: UnitView): Rect {
  const rect = footprint(unit);
  return { ...rect, x: rect.x + unit.offset.x, y: rect.y + unit.offset.y };
}
