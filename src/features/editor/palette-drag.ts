import { filter, fromEvent, merge, type Observable, skipWhile, takeWhile } from "rxjs";
import type { AppContext } from "../../controls/app-context.ts";
import { DRAG_THRESHOLD_PX } from "../../ui/widgets/press-guards.ts";

/** Follows a press on the palette. Once it becomes a drag, the unit is picked up, and it is placed where the drag ends. */
export function dragFromPalette(
  { controller, board, controls }: AppContext,
  press: Pick<PointerEvent, "clientX" | "clientY" | "pointerId">,
  pickUp: () => void,
): void {
  const on = (type: string): Observable<PointerEvent> => fromEvent<PointerEvent>(window, type);
  let held = false;
  merge(on("pointermove"), on("pointerup"), on("pointercancel"))
    .pipe(
      filter(({ pointerId }) => pointerId === press.pointerId),
      takeWhile(({ type }) => type === "pointermove", true),
      skipWhile(
        ({ type, x, y }) =>
          type === "pointercancel" || Math.hypot(x - press.clientX, y - press.clientY) <= DRAG_THRESHOLD_PX,
      ),
    )
    .subscribe(({ type, x, y }) => {
      if (!held) pickUp();
      held = true;
      const { viewport } = board.camera;
      controller.sendToTool({
        type: "point",
        at: { x: (x - viewport.x) / viewport.k, y: (y - viewport.y) / viewport.k },
      });
      if (type === "pointermove") return;
      if (type === "pointerup" && document.elementFromPoint(x, y)?.id === "board") controls.confirm();
      else controls.putDownTool();
    });
}
