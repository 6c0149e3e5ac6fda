import type { Battle, Chart } from "../battle/battle.ts";
import { FIELD, type Landscape, lieOf } from "../battle/landscapes.ts";
import { asDrawn } from "../battle/secrets.ts";
import { currentAlong } from "../battle/sketch.ts";
import { currentsOf } from "../battle/whereabouts.ts";
import type { Cell } from "../grid/facing.ts";
import type { Patch } from "../grid/layers.ts";
import { clamp, type Rect } from "../grid/rect.ts";
import { spanned, swath } from "../grid/stroke.ts";
import { middleOf } from "../rules/copying.ts";
import { newGoal, sidesIn, withGoalChanged } from "../rules/goals.ts";
import type { Order } from "../rules/orders.ts";
import { FARTHEST } from "../rules/overrides.ts";
import { type Refusal, refuse } from "../rules/refusal.ts";
import type { Scene } from "../rules/rulebook.ts";
import type { EDITOR_TOOLS, Kit } from "./editor-kit.ts";
import { objectsIn, strewn } from "./strewing.ts";

/** Far out, a brush is never thinner than this on screen, which also bounds what one stroke can cost. */
const THINNEST_PIXELS = 3;
/** No brush reaches from here past the edge of the world. */
const FARTHEST_STROKE = 0.99 * FARTHEST;

/** A drag with one of the editor's tools. Its points and its width are in cells of the present scale. */
export interface Stroke {
  readonly tool: keyof typeof EDITOR_TOOLS;
  readonly nib: Kit["nib"];
  readonly width: number;
  readonly points: readonly Cell[];
}

export function strokeOf(tool: Stroke["tool"], kit: Kit, points: readonly Cell[], pixelsPerCell: number): Stroke {
  const width = Math.max(
    tool === "terrain" ? kit.brushWidth : tool === "objects" ? 1 : kit.currentWidth,
    THINNEST_PIXELS / pixelsPerCell,
  );
  return { tool, nib: tool === "terrain" ? kit.nib : tool === "reach" ? "rectangle" : "brush", width, points };
}

function withReach(battle: Battle, place: number, reach: Rect): Order | Refusal {
  if (place < battle.goals.length)
    return { do: "write", changes: { goals: withGoalChanged(battle, place, { reach }) } };
  const [side] = sidesIn(battle);
  if (!side) return refuse("Place a ship first.");
  return { do: "write", changes: { goals: [...battle.goals, newGoal(battle, { side, reach })] } };
}

/** The order that a finished stroke gives. */
export function orderFor(scene: Scene, kit: Kit, stroke: Stroke): Order | Refusal {
  const { chart } = scene.battle;
  const finer = chart.scale / chart.drawnAt;
  const drawn = (cells: number): number => clamp(cells * finer, -FARTHEST_STROKE, FARTHEST_STROKE);
  const line = stroke.points.map(({ x, y }) => ({ x: drawn(x), y: drawn(y) }));
  const width = Math.max(1, Math.round(stroke.width * finer));
  const patches = (): Patch[] =>
    stroke.nib === "brush"
      ? swath(line, width)
      : [{ ...spanned(line), ...(stroke.nib === "oval" && { shape: "oval" }) }];
  switch (stroke.tool) {
    case "terrain":
      return { do: "chart", changes: {}, terrain: patches().map((patch) => ({ kind: kit.terrain, ...patch })) };
    case "current": {
      const currents = currentAlong(line, width, kit.currentSpeed);
      return currents.length > 0 ? { do: "chart", changes: {}, currents } : refuse("Drag the way that the water runs.");
    }
    case "slack": {
      const flowing = currentsOf({ ...chart, scale: chart.drawnAt });
      const currents = patches()
        .filter((patch) => flowing.marks(patch))
        .map((patch) => ({ toward: "north", speed: 0, ...patch }) as const);
      return currents.length > 0 ? { do: "chart", changes: {}, currents } : refuse("There is no current there.");
    }
    case "objects": {
      const design = objectsIn(scene.books).find(({ type }) => type === kit.object);
      return design ? strewn(scene, design, stroke.points) : refuse("Choose an object.");
    }
    case "reach":
      return withReach(scene.battle, kit.goal, spanned(line));
  }
}

/** A block of the present scale, in whole cells of the chart as it was drawn. */
function inWholeCells<Block extends Rect>(chart: Chart, block: Block): Block {
  const { x, y, width, height } = asDrawn(chart, block);
  return { ...block, x: Math.round(x) + 0, y: Math.round(y) + 0, width: Math.ceil(width), height: Math.ceil(height) };
}

/** The order that lays a new map round whatever units there are, and the part of it to show. */
export function remade({ chart, units }: Battle, landscape: Landscape, seed: number): { order: Order; field: Rect } {
  const middle = middleOf(units);
  const moved = <Block extends Rect>(block: Block): Block => ({
    ...block,
    x: block.x + Math.round(middle.x),
    y: block.y + Math.round(middle.y),
  });
  const laid = <Block extends Rect>(block: Block): Block => inWholeCells(chart, moved(block));
  const { ground, terrain, currents } = lieOf(landscape, seed);
  const lie = { ground, terrain: terrain.map(laid), currents: currents.map(laid) };
  return {
    order: { do: "chart", changes: { ...lie, ...(chart.backdrop && { backdrop: null }) }, unbury: true },
    field: moved(FIELD),
  };
}
