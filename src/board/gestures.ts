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
import type { Cell } from "../grid/facing.ts";
import { footprint } from "../grid/hull.ts";
import { contains, grown } from "../grid/rect.ts";
import type { UnitView } from "../view/battle-view.ts";
import type { Mark } from "../view/manoeuvres.ts";
import type { Screen } from "../view/screen.ts";
import { type Lens, toMap } from "./lens.ts";

/** In screen pixels. */
const SLIP = 7;
const MARK_REACH = 26;
const SMALLEST_TARGET = 20;

/** What lies under the pointer. */
export interface Spot {
  readonly at: Cell;
  readonly unit: UnitView | null;
  readonly mark: Mark | null;
}

export type Gesture =
  | { readonly kind: "point"; readonly spot: Spot | null }
  | { readonly kind: "tap"; readonly spot: Spot; readonly touch: boolean; readonly shift: boolean }
  | { readonly kind: "inspect"; readonly spot: Spot }
  | { readonly kind: "drag" | "drop"; readonly unit: UnitView }
  | { readonly kind: "cancel" };

export function spotAt({ battle, marks }: Screen, lens: Lens, pixel: Cell): Spot {
  const at = toMap(lens, pixel);
  const off = ({ x, y }: Cell): number => Math.hypot(x - at.x, y - at.y) * lens.k;
  const nearest = marks.reduce<Mark | null>((best, mark) => (best && off(best) <= off(mark) ? best : mark), null);
  const isUnder = (unit: UnitView, slack: number): boolean => contains(grown(footprint(unit), slack), at);
  const generously = (unit: UnitView): boolean =>
    isUnder(unit, Math.max(0, (SMALLEST_TARGET / lens.k - Math.min(unit.beam, unit.length)) / 2));
  const [unit = null] = battle.units
    .filter(generously)
    .sort(
      (a, b) =>
        Number(a.gone) - Number(b.gone) ||
        Number(isUnder(b, 0)) - Number(isUnder(a, 0)) ||
        a.length * a.beam - b.length * b.beam,
    );
  // A hull is the larger target, so a mark wins over it only when the pointer is right on the mark.
  const reach = unit && !unit.gone && unit.id !== battle.active ? SLIP : unit ? 2 * SLIP : MARK_REACH;
  return nearest && off(nearest) <= reach ? { at, unit: null, mark: nearest } : { at, unit, mark: null };
}

export interface Surface {
  spot(event: MouseEvent): Spot;
  /** The unit that a press here would pick up. */
  grip(event: PointerEvent): UnitView | null;
}

/** Turns pointer events into pointing, taps and the dragging of units. Panning and zooming are the camera's. */
export function gesturesOn(canvas: HTMLCanvasElement, surface: Surface): Observable<Gesture> {
  const on = (type: string, target: EventTarget = canvas): Observable<PointerEvent> =>
    fromEvent<PointerEvent>(target, type);

  const pressing = (down: PointerEvent): Observable<Gesture> => {
    const own = filter(({ pointerId }: PointerEvent) => pointerId === down.pointerId);
    const pressed = surface.spot(down);
    const unit = surface.grip(down);
    let strayed = false;
    const isStill = (event: PointerEvent): boolean =>
      !(strayed ||= Math.hypot(event.x - down.x, event.y - down.y) > SLIP);
    const carried = (kind: "drag" | "drop", event: PointerEvent): Observable<Gesture> => {
      if (!unit) return EMPTY;
      const { at } = surface.spot(event);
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
    const tap: Gesture = { kind: "tap", spot: pressed, touch: down.pointerType !== "mouse", shift: down.shiftKey };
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
        return { kind: "inspect", spot: surface.spot(event) };
      }),
    ),
    on("pointerdown").pipe(
      filter(({ isPrimary, button }) => isPrimary && button === 0),
      switchMap(pressing),
    ),
  );
}
