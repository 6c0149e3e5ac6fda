import type { Terrain } from "../../../battle/battle.ts";
import type { Landscape } from "../../../battle/map-generator.ts";

export const EDITOR_TOOLS = {
  terrain: { kind: "painting", name: "terrain", hint: "Drag to paint" },
  current: { kind: "painting", name: "current", hint: "Drag the way that the water runs" },
  slack: { kind: "painting", name: "slack", hint: "Drag over a current to still it" },
  objects: { kind: "painting", name: "objects", hint: "Place one, or drag for a line" },
  reach: { kind: "painting", name: "reach", hint: "Drag a box round the area to reach" },
} as const;

export const BRUSH_SHAPES = ["brush", "rectangle", "oval"] as const;
/** In cells. */
export const BRUSH_WIDTHS = [1, 3, 5, 8, 12, 20, 32, 48, 80] as const;

/** How the editor's tools are set. None of it is part of the battle. */
export interface EditorSettings {
  /** The name of the open page. */
  readonly page: string;
  readonly landscape: Landscape | null;
  readonly seed: number;
  readonly terrain: Terrain;
  /** The type of the object to lay. */
  readonly object: string;
  readonly brushShape: (typeof BRUSH_SHAPES)[number];
  readonly brushWidth: number;
  readonly currentWidth: number;
  readonly currentSpeed: number;
  /** The index of the goal whose area is being drawn. */
  readonly goal: number;
}

export const DEFAULT_EDITOR_SETTINGS: EditorSettings = {
  page: "Map",
  landscape: null,
  seed: 1,
  terrain: "land",
  object: "",
  brushShape: "brush",
  brushWidth: 12,
  currentWidth: 20,
  currentSpeed: 10,
  goal: 0,
};
