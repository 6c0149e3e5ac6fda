import type { MouseEvent } from "react";

/** For `onClickCapture`, where the first click of two moves something else under the pointer. */
export function dropSecondClick(event: MouseEvent): void {
  if (event.detail > 1 && event.target instanceof Element && event.target.closest("button")) event.stopPropagation();
}
