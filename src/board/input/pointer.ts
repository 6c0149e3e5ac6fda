import { filter, type Observable, share, tap } from "rxjs";
import type { Cell } from "../../grid/facing.ts";
import type { UnitView } from "../../view/battle-view.ts";
import type { Screen } from "../../view/screen.ts";
import type { Viewport } from "../camera/viewport.ts";
import { drawSelectionBox } from "../overlays/groups.ts";
import { Pen } from "../pen.ts";
import { type BoxDrag, type Gesture, gesturesOn, type HitTester } from "./gestures.ts";
import { hitTest, type PointerTarget } from "./hit-test.ts";
import { startsBox, unitsInBox } from "./selection-box.ts";

/** What the pointer needs of the board. */
export interface PointerHost {
  screen(): Screen | null;
  viewport(): Viewport;
  labelAt(pixel: Cell): string | undefined;
  /** Asks for a frame, and says whether the ships in it have changed. */
  redraw(ships: boolean): void;
}

/** What the pointer is on, what it carries, and the box that it draws. */
export class BoardPointer {
  readonly gestures$: Observable<Gesture>;
  readonly selectionBox = new Pen();
  /** The present press is not the camera's. */
  ownsPress = false;
  dragged: UnitView | null = null;
  hoveredId: string | undefined;
  private readonly canvas: HTMLCanvasElement;
  private readonly host: PointerHost;

  constructor(canvas: HTMLCanvasElement, ground: PointerHost) {
    this.canvas = canvas;
    this.host = ground;
    const surface: HitTester = {
      spot: (event) => this.spot(event),
      inspected: (event) => this.spot(event, { marks: [] }),
      grip: (event) => {
        const held = this.grip(event);
        this.ownsPress = held !== null;
        return held;
      },
      boxed: (box) => unitsInBox(ground.screen()?.battle ?? { units: [] }, box, ground.screen()?.editing),
    };
    this.gestures$ = gesturesOn(canvas, surface).pipe(
      tap((gesture) => this.follow(gesture)),
      filter((gesture) => gesture.kind !== "stretch"),
      share(),
    );
  }

  private spot(event: MouseEvent, changes?: Partial<Screen>): PointerTarget {
    const screen = this.host.screen();
    if (!screen) return { at: event, unit: null, mark: null };
    return hitTest({ ...screen, ...changes }, this.host.viewport(), event, this.host.labelAt(event));
  }

  private grip(event: PointerEvent): ReturnType<HitTester["grip"]> {
    const screen = this.host.screen();
    if (!screen || screen.placing || screen.casting) return null;
    if (screen.tool) return "stroke";
    if (screen.forPlayers) return null;
    if (startsBox(screen, event)) return "box";
    const { unit, onLabel } = this.spot(event);
    // A finger lands on hulls by accident when it means to pan, so it picks up only a unit that was tapped first.
    return !onLabel && (event.pointerType === "mouse" || unit?.id === screen.selected) ? unit : null;
  }

  private follow(gesture: Gesture | BoxDrag): void {
    const { host: ground, dragged: carried, hoveredId: pointed } = this;
    const released =
      ["drop", "box", "tap", "cancel"].includes(gesture.kind) || (gesture.kind === "stroke" && gesture.done);
    if (released) this.ownsPress = false;
    this.dragged = gesture.kind === "drag" ? gesture.unit : null;
    this.selectionBox.reset(1 / ground.viewport().k);
    if (gesture.kind === "stretch") drawSelectionBox(this.selectionBox, gesture.box);
    if (gesture.kind === "point") {
      const onSomething = gesture.spot?.mark ?? gesture.spot?.unit;
      this.canvas.style.cursor = ground.screen()?.tool ? "crosshair" : onSomething ? "pointer" : "";
      this.hoveredId = gesture.spot?.unit?.id;
    }
    if (gesture.kind !== "point" || pointed !== this.hoveredId) ground.redraw(carried !== this.dragged);
  }
}
