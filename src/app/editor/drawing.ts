import { type BehaviorSubject, distinctUntilChanged, map } from "rxjs";
import { FOAM } from "../../board/colours.ts";
import { Drafting } from "../../board/drafting.ts";
import { FlowMarks } from "../../board/flow-marks.ts";
import type { Cell } from "../../grid/facing.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { orderFor, type Stroke, strokeOf } from "../../view/drawing.ts";
import { EDITOR_TOOLS, type Kit } from "../../view/editor-kit.ts";
import { TERRAIN_COLOURS } from "../../view/terrain-colours.ts";
import type { Workplace } from "../workplace.ts";

/** Shows each stroke of the editor's tools as it is drawn, and gives its order when the pointer lifts. */
export function heedStrokes({ table, board, controls }: Workplace, kit$: BehaviorSubject<Kit>): void {
  const drafting = new Drafting();
  board.mount(drafting, "over");
  board.mount(new FlowMarks(() => kit$.value.page === "Weather"), "under");
  const draft = (stroke: Stroke | null): void => {
    if (stroke === drafting.stroke) return;
    drafting.stroke = stroke;
    drafting.colour = stroke?.tool === "terrain" ? TERRAIN_COLOURS[kit$.value.terrain] : FOAM;
    board.redraw();
  };
  const strokeAlong = (points: readonly Cell[]): Stroke | null => {
    const tool = Object.values(EDITOR_TOOLS).find((each) => each === table.screen.tool);
    return tool ? strokeOf(tool.name, kit$.value, points, board.camera.lens.k) : null;
  };
  const finish = (stroke: Stroke): void => {
    const order = orderFor(table.screen.scene, kit$.value, stroke);
    if (isRefusal(order)) return table.send({ type: "refuse", refusal: order });
    controls.give(order);
    if (stroke.tool === "reach") controls.take({ tool: null });
  };

  board.gestures$.subscribe((gesture) => {
    if (gesture.kind !== "stroke")
      return draft(gesture.kind === "point" && gesture.spot ? strokeAlong([gesture.spot.at]) : null);
    const stroke = strokeAlong(gesture.points);
    draft(gesture.done ? null : stroke);
    if (stroke && gesture.done) finish(stroke);
  });
  table.screen$
    .pipe(
      map(({ tool }) => tool),
      distinctUntilChanged(),
    )
    .subscribe(() => draft(null));
}
