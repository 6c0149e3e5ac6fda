// One gesture does one thing. The first click of a double click often moves something else under the pointer, so the
// second is dropped for the whole page, and so are the repeats of a held Enter or Escape. A control that is meant to
// be pressed in quick succession, such as Undo, has the attribute `data-repeatable`.

let clickCount = 1;
let firstClicked: Element | null = null;

function repeatableAt(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest("[data-repeatable]") : null;
}

function isUnwanted({ detail, target }: MouseEvent): boolean {
  return detail > 1 && (firstClicked === null || repeatableAt(target) !== firstClicked);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Whether the mouse's present press is the second of a double click, which pointer events do not tell. */
export function isRepeatedPress(): boolean {
  return clickCount > 1;
}

export function guardAgainstRepeats(): void {
  addEventListener(
    "mousedown",
    (event) => {
      clickCount = event.detail;
      // It would take the focus or open a list. Text can still be selected by a double click.
      if (isUnwanted(event) && event.target instanceof Element && event.target.closest("button, select, canvas"))
        event.preventDefault();
    },
    true,
  );
  addEventListener(
    "click",
    (event) => {
      if (isUnwanted(event)) drop(event);
      else firstClicked = repeatableAt(event.target);
    },
    true,
  );
  addEventListener(
    "keydown",
    (event) => {
      const { repeat, key, target } = event;
      if (repeat && (key === "Escape" || (key === "Enter" && !(target instanceof HTMLTextAreaElement)))) drop(event);
    },
    true,
  );
}
