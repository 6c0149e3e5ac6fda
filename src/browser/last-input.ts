import { BehaviorSubject } from "rxjs";

/** A pen counts as touch, since it cannot be relied on to hover. */
export type InputKind = "mouse" | "touch" | "keyboard";

/** How the user last worked the page. A laptop with a touch screen goes from one to another. */
export const lastInput$ = new BehaviorSubject<InputKind>(matchMedia("(pointer: coarse)").matches ? "touch" : "mouse");

function note(kind: InputKind): void {
  if (kind !== lastInput$.value) lastInput$.next(kind);
}

addEventListener("pointerdown", ({ pointerType }) => note(pointerType === "mouse" ? "mouse" : "touch"), true);
// Typing in a field does not count, since a tablet's own keyboard does that.
addEventListener("keydown", ({ target }) => isTextField(target) || note("keyboard"), true);

export function isTextField(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])")
  );
}

export function isTouch(): boolean {
  return lastInput$.value === "touch";
}
