import { setTimeout } from "node:timers/promises";

/** Waits until another press on the same spot would no longer be the second half of a double click or tap. */
export function afterDoubleClickTime() {
  return setTimeout(700);
}
