import type { Landscape } from "../../battle/map-generator.ts";
import type { Screen } from "../../view/screen.ts";
import type { EditorSettings } from "./painting/tool-settings.ts";

/** What the editor's pages can ask for, beyond the GM's usual controls. */
export interface EditorActions {
  changeSettings(changes: Partial<EditorSettings>): void;
  /** Lays a new map in place of the present one. With no seed, it takes a new one. */
  generateMap(landscape: Landscape, seed?: number): void;
  /** Picks the tool that draws a goal's area. An index past the last goal makes a new goal. */
  drawGoalArea(goal: number): void;
  /** Follows a press on the palette, in case it is a drag to the map. */
  dragFromPalette(press: Pick<PointerEvent, "clientX" | "clientY" | "pointerId">, pickUp: () => void): void;
  exportScenario(): void;
  /** A small picture of a kind of map. */
  landscapePreview(landscape: Landscape): HTMLCanvasElement;
  /** Aligns the GM's picture of the map again, or marks its water again. */
  editMapPicture(step: "Grid" | "Water"): void;
  exportPicture(): void;
}

export interface EditorPageProps {
  readonly screen: Screen;
  readonly settings: EditorSettings;
  readonly actions: EditorActions;
}
