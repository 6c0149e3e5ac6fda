import type { Container } from "pixi.js";
import type { Rect } from "../grid/rect.ts";
import type { Screen } from "../view/screen.ts";
import type { Viewport } from "./camera/viewport.ts";
import type { TextScale } from "./labels/label-art.ts";
import type { BoardUnit } from "./units/board-unit.ts";

/** Which part of the map is on screen, and at what size. */
export interface BoardView {
  /** In cells. */
  readonly area: Rect;
  readonly viewport: Viewport;
  readonly textScale: TextScale;
}

export interface BoardFrame extends BoardView {
  readonly now: number;
  readonly screen: Screen;
  /** The units where they are drawn just now, by id. */
  readonly units: ReadonlyMap<string, BoardUnit>;
  /** How far the map is turned on the screen, in radians. */
  readonly angle: number;
  /** The water is moving, so frames keep coming. It is not with reduced motion, or on a slow machine. */
  readonly stirring: boolean;
}

/** Something drawn on the map, in cells, by a part of the program that is loaded on demand. */
export interface BoardLayer extends Container {
  /** Called at every frame. Returns whether it needs another. */
  advance(frame: BoardFrame): boolean;
}
