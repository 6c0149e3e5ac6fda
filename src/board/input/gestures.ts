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
} from "rxjs";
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
  readonly kind: "stretch";
  readonly box: Rect;
}

export interface HitTester {
  spot(event: MouseEvent): PointerTarget;
  /** What a right click is about: a unit, even under a mark. */
  inspected(event: MouseEvent): PointerTarget;
  /** The unit that a press here would pick up, or what it would draw. */
  grip(event: PointerEvent): UnitView | "box" | "stroke" | null;
  boxed(box: Rect): string[];
}

/** Turns pointer events into pointing, taps, boxes and the dragging of units. Panning and zooming are the camera's. */
export function gesturesOn(canvas: HTMLCanvasElement, surface: HitTester): Observable<Gesture | BoxDrag> {
  const on = (type: string, target: EventTarget = canvas): Observable<PointerEvent> =>
    fromEvent<PointerEvent>(target, type);

  const pressing = (down: PointerEvent): Observable<Gesture | BoxDrag> => {
    const own = filter(({ pointerId }: PointerEvent) => pointerId === down.pointerId);
    const pressed = surface.spot(down);
    const unit = surface.grip(down);
    let points = [pressed.at];
    let strayed = false;
    const isStill = (event: PointerEvent): boolean =>
      !(strayed ||= Math.hypot(event.x - down.x, event.y - down.y) > CLICK_TOLERANCE);
    const carried = (kind: "drag" | "drop", event: PointerEvent): Observable<Gesture | BoxDrag> => {
      if (!unit) return EMPTY;
      const { at } = surface.spot(event);
      if (unit === "stroke") return of({ kind: "stroke", points: (points = [...points, at]), done: kind === "drop" });
      if (unit === "box") {
        const box = boxBetween(pressed.at, at);
        const add = event.ctrlKey || event.metaKey;
        return of<Gesture | BoxDrag>(
          kind === "drag" ? { kind: "stretch", box } : { kind: "box", units: surface.boxed(box), add },
        );
      }
      return of({
        kind,
        unit: { ...unit, x: unit.x + Math.round(at.x - pressed.at.x), y: unit.y + Math.round(at.y - pressed.at.y) },
      });
    };
    const up = on("pointerup", window).pipe(own, take(1));
    const escape = fromEvent<KeyboardEvent>(window, "keydown").pipe(filter(({ key }) => key === "Escape"));
    const broken = merge(
      on("pointercancel", window),
      on("pointerdown", window).pipe(filter((event) => event !== down)),
      escape,
    ).pipe(take(1));
    const tap: Gesture =
      unit === "stroke"
        ? { kind: "stroke", points, done: true }
        : { kind: "tap", spot: pressed, touch: down.pointerType !== "mouse", shift: down.shiftKey };
    return merge(
      merge(
        on("pointermove", window).pipe(
          own,
          skipWhile(isStill),
          mergeMap((event) => carried("drag", event)),
          takeUntil(up),
        ),
        up.pipe(mergeMap((event) => (isStill(event) ? of(tap) : carried("drop", event)))),
      ).pipe(takeUntil(broken)),
      broken.pipe(
        map((): Gesture => ({ kind: "cancel" })),
        takeUntil(up),
      ),
    );
  };

  const hovering = filter(({ pointerType, buttons }: PointerEvent) => pointerType === "mouse" && buttons === 0);
  return merge(
    on("pointermove").pipe(
      hovering,
      map((event): Gesture => ({ kind: "point", spot: surface.spot(event) })),
    ),
    on("pointerleave").pipe(
      hovering,
      map((): Gesture => ({ kind: "point", spot: null })),
    ),
    on("contextmenu").pipe(
      map((event): Gesture => {
        event.preventDefault();
        return { kind: "inspect", spot: surface.inspected(event) };
      }),
    ),
    on("pointerdown").pipe(
      filter(({ isPrimary, button }) => isPrimary && button === 0),
      switchMap(pressing),
    ),
  );
}
