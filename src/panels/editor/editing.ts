import type { Landscape } from "../../battle/landscapes.ts";
import type { Kit } from "../../view/editor-kit.ts";
import type { Screen } from "../../view/screen.ts";

/** What the editor's pages can ask for, beyond the GM's usual controls. */
export interface Editing {
  set(changes: Partial<Kit>): void;
  /** Lays a new map in place of the present one. With no seed, it takes a new one. */
  generate(landscape: Landscape, seed?: number): void;
  /** Takes up the tool that draws the area of a goal. Past the last goal, it makes a new one. */
  drawReach(goal: number): void;
  /** Follows a press on the palette, in case it is a drag to the map. */
  drag(press: Pick<PointerEvent, "clientX" | "clientY" | "pointerId">, pickUp: () => void): void;
  exportScenario(): void;
  /** A small picture of a kind of map. */
  sample(landscape: Landscape): HTMLCanvasElement;
  /** Aligns the GM's picture of the map again, or marks its water again. */
  revisePicture(step: "Grid" | "Water"): void;
  exportPicture(): void;
}

export interface PageProps {
  readonly screen: Screen;
  readonly kit: Kit;
  readonly editing: Editing;
}
