import {
  EMPTY,
  filter,
  fromEvent,
  map,
  merge,
  mergeMap,
  type Observable,
  of,
  skipWhile,
  switchMap,
  take,
  takeUntil,
  tap,
} from "rxjs";
import { isRepeatedPress } from "../../browser/repeat-guard.ts";
import type { Cell } from "../../grid/facing.ts";
import type { Rect } from "../../grid/rect.ts";
import type { UnitView } from "../../view/battle-view.ts";
import type { PointerTarget } from "./hit-test.ts";
import { boxBetween } from "./selection-box.ts";

/** How many screen pixels a press may slip and still be a click. */
const CLICK_TOLERANCE = 12;

export type Gesture =
  | { readonly kind: "point"; readonly spot: PointerTarget | null }
  | { readonly kind: "tap"; readonly spot: PointerTarget; readonly touch: boolean; readonly shift: boolean }
  | { readonly kind: "inspect"; readonly spot: PointerTarget }
  | { readonly kind: "drag" | "drop"; readonly unit: UnitView }
  | { readonly kind: "box"; readonly units: string[]; readonly add: boolean }
  /** Every point that the tool in hand has passed over so far. A click is a stroke of one. */
  | { readonly kind: "stroke"; readonly points: readonly Cell[]; readonly done: boolean }
  | { readonly kind: "cancel" };

/** A box that is still being drawn. */
export interface BoxDrag {
  readonly kind: "boxDrag";
  readonly box: Rect;
}

export interface HitTester {
  targetOf(event: MouseEvent): PointerTarget;
  /** The target of a right click, which is a unit even where a mark lies over it. */
  contextTargetOf(event: MouseEvent): PointerTarget;
  /** What a drag from this press would move or draw. With `null`, it pans the camera. */
  dragSubjectOf(event: PointerEvent): UnitView | "box" | "stroke" | null;
  /** The ids of the units that a selection box takes. */
  unitsInBox(box: Rect): string[];
}

/** Turns pointer events into pointing, taps, boxes and the dragging of units. Panning and zooming are the camera's. */
export function gesturesOn(canvas: HTMLCanvasElement, hitTester: HitTester): Observable<Gesture | BoxDrag> {
  const on = (type: string, target: EventTarget = canvas): Observable<PointerEvent> =>
    fromEvent<PointerEvent>(target, type);

  const gesturesOfPress = (down: PointerEvent): Observable<Gesture | BoxDrag> => {
    const samePointer = filter(({ pointerId }: PointerEvent) => pointerId === down.pointerId);
    const pressed = hitTester.targetOf(down);
    const dragged = hitTester.dragSubjectOf(down);
    let points = [pressed.at];
    let hasMoved = false;
    const isStillClick = (event: PointerEvent): boolean =>
      !(hasMoved ||= Math.hypot(event.x - down.x, event.y - down.y) > CLICK_TOLERANCE);
    const dragGesture = (kind: "drag" | "drop", event: PointerEvent): Observable<Gesture | BoxDrag> => {
      if (!dragged) return EMPTY;
      const { at } = hitTester.targetOf(event);
      if (dragged === "stroke")
        return of({ kind: "stroke", points: (points = [...points, at]), done: kind === "drop" });
      if (dragged === "box") {
        const box = boxBetween(pressed.at, at);
        const add = event.ctrlKey || event.metaKey;
        return of<Gesture | BoxDrag>(
          kind === "drag" ? { kind: "boxDrag", box } : { kind: "box", units: hitTester.unitsInBox(box), add },
        );
      }
      return of({
        kind,
        unit: {
          ...dragged,
          x: dragged.x + Math.round(at.x - pressed.at.x),
          y: dragged.y + Math.round(at.y - pressed.at.y),
        },
      });
    };
    const up = on("pointerup", window).pipe(samePointer, take(1));
    const escape = fromEvent<KeyboardEvent>(window, "keydown").pipe(filter(({ key }) => key === "Escape"));
    const interrupted = merge(
      on("pointercancel", window),
      on("pointerdown", window).pipe(filter((event) => event !== down)),
      escape,
    ).pipe(take(1));
    const click: Gesture =
      dragged === "stroke"
        ? { kind: "stroke", points, done: true }
        : { kind: "tap", spot: pressed, touch: down.pointerType !== "mouse", shift: down.shiftKey };
    return merge(
      merge(
        on("pointermove", window).pipe(
          samePointer,
          skipWhile(isStillClick),
          mergeMap((event) => dragGesture("drag", event)),
          takeUntil(up),
        ),
        up.pipe(
          mergeMap((event) => {
            if (!isStillClick(event)) return dragGesture("drop", event);
            // The second click of a double click would act on whatever the first has left here.
            return of<Gesture>(isRepeatedPress() ? { kind: "cancel" } : click);
          }),
        ),
      ).pipe(takeUntil(interrupted)),
      interrupted.pipe(
        map((): Gesture => ({ kind: "cancel" })),
        takeUntil(up),
      ),
    );
  };

  const hovering = filter(({ pointerType, buttons }: PointerEvent) => pointerType === "mouse" && buttons === 0);
  return merge(
    on("pointermove").pipe(
      hovering,
      map((event): Gesture => ({ kind: "point", spot: hitTester.targetOf(event) })),
    ),
    on("pointerleave").pipe(
      hovering,
      map((): Gesture => ({ kind: "point", spot: null })),
    ),
    on("contextmenu").pipe(
      tap((event) => event.preventDefault()),
      map((event): Gesture => ({ kind: "inspect", spot: hitTester.contextTargetOf(event) })),
    ),
    on("pointerdown").pipe(
      filter(({ isPrimary, button }) => isPrimary && button === 0),
      switchMap(gesturesOfPress),
    ),
  );
}
