import { type Chart, isLand } from "../../battle/battle.ts";
import { atScale, isEpic } from "../../battle/chart.ts";
import { terrainOf } from "../../battle/whereabouts.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import { grown, type Rect } from "../../grid/rect.ts";
import { type Brush, painted } from "../canvas.ts";
import { isWater } from "../land/lie.ts";
import { paintLand } from "../land/shore.ts";
import { Soundings } from "./soundings.ts";
import { paintBreakers, paintCurrents, paintDepths, paintGrid, paintShallows, paintSwell } from "./water.ts";

/** Below this many pixels to a tile, the coast and its tiles cannot be told apart. */
const SMALLEST_SHADED_TILE = 12;

function lookAt(brush: Brush, area: Rect, zoom: number): void {
  brush.setTransform(zoom, 0, 0, zoom, -area.x * zoom, -area.y * zoom);
}

function paintTerrain(brush: Brush, chart: Chart, area: Rect, k: number): void {
  const soundings = new Soundings(chart, area, k);
  if (soundings.hasWater) {
    paintDepths(brush, soundings, chart.scale);
    paintSwell(brush, soundings);
    paintShallows(brush, soundings, 1 / k);
    paintCurrents(brush, chart, soundings, 1 / k);
    paintBreakers(brush, soundings);
  }
  paintLand(brush, soundings);
}

/** A coast cuts across tiles, so those that count as solid are shaded. */
function shadeSolidTiles(brush: Brush, chart: Chart, area: Rect, k: number): void {
  if (k < SMALLEST_SHADED_TILE) return;
  brush.beginPath();
  for (const { x, y, width, height, value } of terrainOf(chart).within(
    grown({ ...area, x: Math.floor(area.x), y: Math.floor(area.y) }, 1),
  ))
    if (!isWater(value) && !(isLand(value) && isLand(chart.ground))) brush.rect(x, y, width, height);
  brush.fillStyle = "#0b1c2722";
  brush.fill();
}

/** The sea and its coasts at `k` screen pixels to a cell, with `density` picture pixels to each screen pixel. */
export function chartPicture(chart: Chart, area: Rect, k: number, density: number): HTMLCanvasElement {
  const zoom = k * density;
  // The sea is painted in 5 ft squares at either scale, so that a change of scale leaves it as it was.
  const finer = chart.scale / DECK_SCALE;
  const inSquares = { x: area.x * finer, y: area.y * finer, width: area.width * finer, height: area.height * finer };
  return painted(
    Math.round(area.width * zoom),
    Math.round(area.height * zoom),
    (brush) => {
      brush.lineJoin = "round";
      brush.lineCap = "round";
      lookAt(brush, inSquares, zoom / finer);
      paintTerrain(brush, atScale(chart, DECK_SCALE), inSquares, k / finer);
      lookAt(brush, area, zoom);
      if (isEpic(chart)) shadeSolidTiles(brush, chart, area, k);
      paintGrid(brush, area, chart.scale, k, 1 / zoom);
    },
    true,
  );
}
