import { filter, fromEvent, merge, type Observable, skipWhile, takeWhile } from "rxjs";
import { carryTo } from "../ordering.ts";
import type { Workplace } from "../workplace.ts";

/** How many pixels a press on a card may slip and still be a click. */
const SLIP = 8;

/** Follows a press on the palette. Once it strays, the unit is in hand, and it is put down where the press ends. */
export function dragFrom(
  { table, board, controls }: Workplace,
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
        ({ type, x, y }) => type === "pointercancel" || Math.hypot(x - press.clientX, y - press.clientY) <= SLIP,
      ),
    )
    .subscribe(({ type, x, y }) => {
      if (!held) pickUp();
      held = true;
      const { lens } = board.camera;
      carryTo(table, { x: (x - lens.x) / lens.k, y: (y - lens.y) / lens.k });
      if (type === "pointermove") return;
      if (type === "pointerup" && document.elementFromPoint(x, y)?.id === "board") controls.putDown();
      else controls.take({ placing: null });
    });
}
