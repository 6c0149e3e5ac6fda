import type { Battle, Chart } from "../../../battle/battle.ts";
import { BATTLE_AREA, generateTerrain, type Landscape } from "../../../battle/map-generator.ts";
import { toDrawnScale } from "../../../battle/secrets.ts";
import { currentsOf } from "../../../battle/spatial-queries.ts";
import { currentAlong } from "../../../battle/terrain-builder.ts";
import type { Cell } from "../../../grid/facing.ts";
import type { Patch } from "../../../grid/patch-layers.ts";
import { clamp, type Rect } from "../../../grid/rect.ts";
import { patchesAlong, rectBetweenEnds } from "../../../grid/stroke.ts";
import { middleOf } from "../../../rules/gm/copy-paste.ts";
import { newGoal, sidesIn, withGoalChanged } from "../../../rules/gm/goal-edits.ts";
import { MAX_COORDINATE } from "../../../rules/limits.ts";
import type { Order } from "../../../rules/orders.ts";
import { type Refusal, refuse } from "../../../rules/refusal.ts";
import type { Scene } from "../../../rules/rulebook.ts";
import { objectsIn, placeObjectsOrder } from "./object-placement.ts";
import type { EDITOR_TOOLS, EditorSettings } from "./tool-settings.ts";

/** Far out, a brush is never thinner than this on screen, which also bounds what one stroke can cost. */
const MIN_BRUSH_PIXELS = 3;
/** No brush reaches from here past the edge of the world. */
const MAX_STROKE_COORDINATE = 0.99 * MAX_COORDINATE;

/** A drag with one of the editor's tools. Its points and its width are in cells of the present scale. */
export interface EditorStroke {
  readonly tool: keyof typeof EDITOR_TOOLS;
  readonly brushShape: EditorSettings["brushShape"];
  readonly width: number;
  readonly points: readonly Cell[];
}

export function strokeOf(
  tool: EditorStroke["tool"],
  settings: EditorSettings,
  points: readonly Cell[],
  pixelsPerCell: number,
): EditorStroke {
  const width = Math.max(
    tool === "terrain" ? settings.brushWidth : tool === "objects" ? 1 : settings.currentWidth,
    MIN_BRUSH_PIXELS / pixelsPerCell,
  );
  return {
    tool,
    brushShape: tool === "terrain" ? settings.brushShape : tool === "reach" ? "rectangle" : "brush",
    width,
    points,
  };
}

function withReach(battle: Battle, index: number, reach: Rect): Order | Refusal {
  if (index < battle.goals.length)
    return { do: "write", changes: { goals: withGoalChanged(battle, index, { reach }) } };
  const [side] = sidesIn(battle);
  if (!side) return refuse("Place a ship first.");
  return { do: "write", changes: { goals: [...battle.goals, newGoal(battle, { side, reach })] } };
}

/** The order that a finished stroke gives. */
export function orderForStroke(scene: Scene, settings: EditorSettings, stroke: EditorStroke): Order | Refusal {
  const { chart } = scene.battle;
  const drawnCellsPerCell = chart.scale / chart.drawnAt;
  const drawn = (cells: number): number =>
    clamp(cells * drawnCellsPerCell, -MAX_STROKE_COORDINATE, MAX_STROKE_COORDINATE);
  const line = stroke.points.map(({ x, y }) => ({ x: drawn(x), y: drawn(y) }));
  const width = Math.max(1, Math.round(stroke.width * drawnCellsPerCell));
  const patches = (): Patch[] =>
    stroke.brushShape === "brush"
      ? patchesAlong(line, width)
      : [{ ...rectBetweenEnds(line), ...(stroke.brushShape === "oval" && { shape: "oval" }) }];
  switch (stroke.tool) {
    case "terrain":
      return { do: "chart", changes: {}, terrain: patches().map((patch) => ({ kind: settings.terrain, ...patch })) };
    case "current": {
      const currents = currentAlong(line, width, settings.currentSpeed);
      return currents.length > 0 ? { do: "chart", changes: {}, currents } : refuse("Drag the way that the water runs.");
    }
    case "slack": {
      const flowing = currentsOf({ ...chart, scale: chart.drawnAt });
      const currents = patches()
        .filter((patch) => flowing.hasPatchIn(patch))
        .map((patch) => ({ toward: "north", speed: 0, ...patch }) as const);
      return currents.length > 0 ? { do: "chart", changes: {}, currents } : refuse("There is no current there.");
    }
    case "objects": {
      const design = objectsIn(scene.books).find(({ type }) => type === settings.object);
      return design ? placeObjectsOrder(scene, design, stroke.points) : refuse("Choose an object.");
    }
    case "reach":
      return withReach(scene.battle, settings.goal, rectBetweenEnds(line));
  }
}

/** A block of the present scale, in whole cells of the chart as it was drawn. */
function inWholeCells<Block extends Rect>(chart: Chart, block: Block): Block {
  const { x, y, width, height } = toDrawnScale(chart, block);
  return { ...block, x: Math.round(x) + 0, y: Math.round(y) + 0, width: Math.ceil(width), height: Math.ceil(height) };
}

/** The order that lays a new map round whatever units there are, and the part of it to show. */
export function newMapOrder(
  { chart, units }: Battle,
  landscape: Landscape,
  seed: number,
): { order: Order; field: Rect } {
  const middle = middleOf(units);
  const moved = <Block extends Rect>(block: Block): Block => ({
    ...block,
    x: block.x + Math.round(middle.x),
    y: block.y + Math.round(middle.y),
  });
  const laid = <Block extends Rect>(block: Block): Block => inWholeCells(chart, moved(block));
  const { ground, terrain, currents } = generateTerrain(landscape, seed);
  const layout = { ground, terrain: terrain.map(laid), currents: currents.map(laid) };
  return {
    order: { do: "chart", changes: { ...layout, ...(chart.backdrop && { backdrop: null }) }, unbury: true },
    field: moved(BATTLE_AREA),
  };
}
