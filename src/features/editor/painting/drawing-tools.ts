import { type BehaviorSubject, distinctUntilChanged, map } from "rxjs";
import { FOAM } from "../../../board/colours.ts";
import type { AppContext } from "../../../controls/app-context.ts";
import type { Cell } from "../../../grid/facing.ts";
import { isRefusal } from "../../../rules/refusal.ts";
import { CurrentArrows } from "./current-arrows.ts";
import { StrokeLayer } from "./stroke-layer.ts";
import { type EditorStroke, orderForStroke, strokeOf } from "./stroke-orders.ts";
import { TERRAIN_COLOURS } from "./terrain-colours.ts";
import { EDITOR_TOOLS, type EditorSettings } from "./tool-settings.ts";

/** Shows each stroke of the editor's tools as it is drawn, and gives its order when the pointer lifts. */
export function connectDrawingTools(
  { controller, board, controls }: AppContext,
  settings$: BehaviorSubject<EditorSettings>,
): void {
  const layer = new StrokeLayer();
  board.addLayer(layer, "over");
  board.addLayer(new CurrentArrows(() => settings$.value.page === "Weather"), "under");
  const showStroke = (stroke: EditorStroke | null): void => {
    if (stroke === layer.stroke) return;
    layer.stroke = stroke;
    layer.colour = stroke?.tool === "terrain" ? TERRAIN_COLOURS[settings$.value.terrain] : FOAM;
    board.redraw();
  };
  const strokeAlong = (points: readonly Cell[]): EditorStroke | null => {
    const tool = Object.values(EDITOR_TOOLS).find((each) => each === controller.screen.tool);
    return tool ? strokeOf(tool.name, settings$.value, points, board.camera.viewport.k) : null;
  };
  const finish = (stroke: EditorStroke): void => {
    const order = orderForStroke(controller.screen.scene, settings$.value, stroke);
    if (isRefusal(order)) return controller.send({ type: "refuse", refusal: order });
    controls.give(order);
    if (stroke.tool === "reach") controls.putDownTool();
  };

  board.gestures$.subscribe((gesture) => {
    if (gesture.kind !== "stroke")
      return showStroke(gesture.kind === "point" && gesture.spot ? strokeAlong([gesture.spot.at]) : null);
    const stroke = strokeAlong(gesture.points);
    showStroke(gesture.done ? null : stroke);
    if (stroke && gesture.done) finish(stroke);
  });
  controller.screen$
    .pipe(
      map(({ tool }) => tool),
      distinctUntilChanged(),
    )
    .subscribe(() => showStroke(null));
}
