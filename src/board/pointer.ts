import { filter, type Observable, share, tap } from "rxjs";
import type { Cell } from "../grid/facing.ts";
import type { UnitView } from "../view/battle-view.ts";
import type { Screen } from "../view/screen.ts";
import { boxedIn, startsBox } from "./box.ts";
import { type Gesture, gesturesOn, type Stretch, type Surface } from "./gestures.ts";
import { drawBox } from "./group-marks.ts";
import type { Lens } from "./lens.ts";
import { Pen } from "./pen.ts";
import { type Spot, spotAt } from "./spot.ts";

/** What the pointer needs of the board. */
export interface Ground {
  screen(): Screen | null;
  lens(): Lens;
  labelAt(pixel: Cell): string | undefined;
  /** Asks for a frame, and says whether the ships in it have changed. */
  redraw(ships: boolean): void;
}

/** What the pointer is on, what it carries, and the box that it draws. */
export class Pointer {
  readonly gestures$: Observable<Gesture>;
  readonly lasso = new Pen();
  /** The present press is not the camera's. */
  gripped = false;
  carried: UnitView | null = null;
  pointed: string | undefined;
  private readonly canvas: HTMLCanvasElement;
  private readonly ground: Ground;

  constructor(canvas: HTMLCanvasElement, ground: Ground) {
    this.canvas = canvas;
    this.ground = ground;
    const surface: Surface = {
      spot: (event) => this.spot(event),
      inspected: (event) => this.spot(event, { marks: [] }),
      grip: (event) => {
        const held = this.grip(event);
        this.gripped = held !== null;
        return held;
      },
      boxed: (box) => boxedIn(ground.screen()?.battle ?? { units: [] }, box, ground.screen()?.editing),
    };
    this.gestures$ = gesturesOn(canvas, surface).pipe(
      tap((gesture) => this.follow(gesture)),
      filter((gesture) => gesture.kind !== "stretch"),
      share(),
    );
  }

  private spot(event: MouseEvent, changes?: Partial<Screen>): Spot {
    const screen = this.ground.screen();
    if (!screen) return { at: event, unit: null, mark: null };
    return spotAt({ ...screen, ...changes }, this.ground.lens(), event, this.ground.labelAt(event));
  }

  private grip(event: PointerEvent): ReturnType<Surface["grip"]> {
    const screen = this.ground.screen();
    if (!screen || screen.placing || screen.casting) return null;
    if (screen.tool) return "stroke";
    if (screen.forPlayers) return null;
    if (startsBox(screen, event)) return "box";
    const { unit, onLabel } = this.spot(event);
    // A finger lands on hulls by accident when it means to pan, so it picks up only a unit that was tapped first.
    return !onLabel && (event.pointerType === "mouse" || unit?.id === screen.selected) ? unit : null;
  }

  private follow(gesture: Gesture | Stretch): void {
    const { ground, carried, pointed } = this;
    const released =
      ["drop", "box", "tap", "cancel"].includes(gesture.kind) || (gesture.kind === "stroke" && gesture.done);
    if (released) this.gripped = false;
    this.carried = gesture.kind === "drag" ? gesture.unit : null;
    this.lasso.restart(1 / ground.lens().k);
    if (gesture.kind === "stretch") drawBox(this.lasso, gesture.box);
    if (gesture.kind === "point") {
      const onSomething = gesture.spot?.mark ?? gesture.spot?.unit;
      this.canvas.style.cursor = ground.screen()?.tool ? "crosshair" : onSomething ? "pointer" : "";
      this.pointed = gesture.spot?.unit?.id;
    }
    if (gesture.kind !== "point" || pointed !== this.pointed) ground.redraw(carried !== this.carried);
  }
}
