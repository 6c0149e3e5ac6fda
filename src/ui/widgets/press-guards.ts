import { filter, fromEvent, merge, type Observable, take, takeUntil } from "rxjs";

// A press on a button also finishes the field that was being typed in. These decide what becomes of the click.

/** How many pixels a press may slip and still be a click. */
export const DRAG_THRESHOLD_PX = 8;

/** The click reaches the button even if the field's new value has moved it from under the pointer. */
export function keepClickOn(button: HTMLElement, { pointerId, x, y }: PointerEvent): void {
  button.setPointerCapture(pointerId);
  fromEvent<PointerEvent>(button, "pointermove")
    .pipe(
      filter((move) => Math.hypot(move.x - x, move.y - y) > DRAG_THRESHOLD_PX),
      takeUntil(fromEvent(button, "lostpointercapture")),
    )
    .subscribe(() => button.releasePointerCapture(pointerId));
}

/** Drops the click of the present press, which might close the form before its complaint has been read. */
export function cancelNextClick(instead: () => void): void {
  const next$ = (type: string): Observable<Event> => fromEvent(document, type, { capture: true });
  next$("click")
    .pipe(take(1), takeUntil(merge(next$("pointerdown"), next$("keydown"))))
    .subscribe((click) => {
      click.preventDefault();
      click.stopPropagation();
      instead();
    });
}
