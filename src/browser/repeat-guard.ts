// One gesture does one thing. The first click of a double click often moves something else under the pointer, so the
// second is dropped for the whole page. A control that is meant to be pressed in quick succession, such as Undo, has
// the attribute `data-repeatable`.

/** The system counts steady clicks as one long run. A third or later one counts if it comes this long after the last. */
const STEADY_CLICK_MS = 600;
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

let lastClick: MouseEvent | null = null;
let isPressRepeated = false;
let keyPressedOn: EventTarget | null = null;

function closest(target: EventTarget | null | undefined, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function isRepeatedClick({ detail, target, timeStamp }: MouseEvent): boolean {
  if (detail < 2 || (detail > 2 && timeStamp - (lastClick?.timeStamp ?? 0) > STEADY_CLICK_MS)) return false;
  const repeatable = closest(target, "[data-repeatable]");
  return !repeatable || repeatable !== closest(lastClick?.target, "[data-repeatable]");
}

/** Taps are not counted until they end. Two on the map are a preview and its confirmation, and both stand. */
function followsTapOnButton({ x, y, timeStamp }: PointerEvent): boolean {
  if (!lastClick || !closest(lastClick.target, "button")) return false;
  return (
    timeStamp - lastClick.timeStamp < DOUBLE_TAP_MS && Math.hypot(x - lastClick.x, y - lastClick.y) < DOUBLE_TAP_PIXELS
  );
}

/** A held key does not press a button again, or type into a field that its first press has opened. */
function isUnwantedRepeat({ repeat, key, target }: KeyboardEvent): boolean {
  if (!repeat || key === "Tab") return false;
  if (key === "Escape" || (key === "Enter" && !(target instanceof HTMLTextAreaElement))) return true;
  return target !== keyPressedOn && !!closest(target, "input, textarea");
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Whether the present press is the second of a double click or a double tap, which pointer events do not tell. */
export function isRepeatedPress(): boolean {
  return isPressRepeated;
}

export function guardAgainstRepeats(): void {
  const capture = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, listener, true);
  capture("pointerdown", (event) => {
    isPressRepeated = event.pointerType !== "mouse" && followsTapOnButton(event);
  });
  capture("mousedown", (event) => {
    isPressRepeated = isRepeatedClick(event);
    // It would take the focus, open a list or select what a button has uncovered. Text can still be double-clicked.
    if (isPressRepeated && (closest(event.target, "button, select, canvas") ?? closest(lastClick?.target, "button")))
      event.preventDefault();
  });
  capture("click", (event) => {
    if (isRepeatedClick(event)) drop(event);
    else lastClick = event;
  });
  capture("keydown", (event) => {
    if (isUnwantedRepeat(event)) drop(event);
    if (!event.repeat) keyPressedOn = event.target;
  });
}
