import type { Container } from "pixi.js";
import type { Screen } from "../view/screen.ts";
import type { BoardView } from "./units/units-layer.ts";

export interface BoardFrame extends BoardView {
  readonly now: number;
  readonly screen: Screen;
  /** How far the map is turned on the screen, in radians. */
  readonly angle: number;
}

/** Something drawn on the map, in cells, by a part of the program that is loaded on demand. */
export interface BoardLayer extends Container {
  /** Called at every frame. Says whether it needs another. */
  advance(frame: BoardFrame): boolean;
}
