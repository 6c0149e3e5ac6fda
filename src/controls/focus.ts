// Which keys go to the focused control, and which to the battle.
import { isTextField, lastInput$ } from "../browser/last-input.ts";

const SLIDER_KEYS = /^(Arrow|Page|Home|End)/;

/** A list that was opened by pointer keeps the focus when it closes unchanged, though its user has moved on. */
let listOpenedByPointer: Element | null = null;

/** Whether the focused element has its own use for the key. */
export function belongsToFocus({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  if (isTextField(target)) return true;
  if (target.matches("select")) return target !== listOpenedByPointer;
  if (target.matches("[type=range], [type=radio]") && SLIDER_KEYS.test(key)) return true;
  if ((ctrlKey || metaKey) && key === "c" && getSelection()?.toString()) return true;
  if (key === " ") return target.matches("button, summary, [type=checkbox], [type=radio]");
  return key === "Enter" && target.matches("button, summary, a");
}

/** Gives the keys back to the battle. A dialog keeps them. */
export function releaseFocus(): void {
  const { activeElement } = document;
  if (
    activeElement instanceof HTMLElement &&
    activeElement.closest(".hud, .station") &&
    !activeElement.closest("dialog")
  )
    activeElement.blur();
}

/** A control that was worked by pointer does not keep the keys, and nor does a form that has been sent. */
export function releaseFocusAfterUse(): void {
  const releaseIfIn = (selector: string, { target }: Event): void => {
    const control = target instanceof Element && target.closest(selector);
    // The control may have passed the focus on, to a field that needs it.
    if (lastInput$.value !== "keyboard" && control === document.activeElement) releaseFocus();
  };
  addEventListener("click", (event) => releaseIfIn("button, summary", event));
  addEventListener("change", (event) => releaseIfIn("select, [type=checkbox]", event));
  addEventListener("pointerdown", ({ target }) => {
    listOpenedByPointer = target instanceof Element ? target.closest("select") : null;
  });
  addEventListener("focusout", ({ target }) => {
    if (target === listOpenedByPointer) listOpenedByPointer = null;
  });
  addEventListener("submit", () => document.activeElement?.matches("[aria-invalid=true]") || releaseFocus());
}
