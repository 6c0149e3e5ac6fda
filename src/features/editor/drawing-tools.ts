import { type BehaviorSubject, distinctUntilChanged, map } from "rxjs";
import { FOAM } from "../../board/colours.ts";
import type { AppContext } from "../../controls/app-context.ts";
import type { Cell } from "../../grid/facing.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { CurrentArrows } from "./painting/current-arrows.ts";
import { StrokeLayer } from "./painting/stroke-layer.ts";
import { type EditorStroke, orderForStroke, strokeOf } from "./painting/stroke-orders.ts";
import { TERRAIN_COLOURS } from "./painting/terrain-colours.ts";
import { EDITOR_TOOLS, type EditorSettings } from "./painting/tool-settings.ts";

/** Shows each stroke of the editor's tools as it is drawn, and gives its order when the pointer lifts. */
export function connectDrawingTools(
  { controller, board, controls }: AppContext,
  kit$: BehaviorSubject<EditorSettings>,
): void {
  const drafting = new StrokeLayer();
  board.addLayer(drafting, "over");
  board.addLayer(new CurrentArrows(() => kit$.value.page === "Weather"), "under");
  const draft = (stroke: EditorStroke | null): void => {
    if (stroke === drafting.stroke) return;
    drafting.stroke = stroke;
    drafting.colour = stroke?.tool === "terrain" ? TERRAIN_COLOURS[kit$.value.terrain] : FOAM;
    board.redraw();
  };
  const strokeAlong = (points: readonly Cell[]): EditorStroke | null => {
    const tool = Object.values(EDITOR_TOOLS).find((each) => each === controller.screen.tool);
    return tool ? strokeOf(tool.name, kit$.value, points, board.camera.viewport.k) : null;
  };
  const finish = (stroke: EditorStroke): void => {
    const order = orderForStroke(controller.screen.scene, kit$.value, stroke);
    if (isRefusal(order)) return controller.send({ type: "refuse", refusal: order });
    controls.give(order);
    if (stroke.tool === "reach") controls.putDownTool();
  };

  board.gestures$.subscribe((gesture) => {
    if (gesture.kind !== "stroke")
      return draft(gesture.kind === "point" && gesture.spot ? strokeAlong([gesture.spot.at]) : null);
    const stroke = strokeAlong(gesture.points);
    draft(gesture.done ? null : stroke);
    if (stroke && gesture.done) finish(stroke);
  });
  controller.screen$
    .pipe(
      map(({ tool }) => tool),
      distinctUntilChanged(),
    )
    .subscribe(() => draft(null));
}
