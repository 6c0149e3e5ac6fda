import { type Battle, type Chart, isLand } from "../../battle/battle.ts";
import { atScale, isEpicScale } from "../../battle/chart-scale.ts";
import { fogOver } from "../../battle/secrets.ts";
import { currentsOf, terrainOf } from "../../battle/spatial-queries.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import { grown, intersection, type Rect, scaled } from "../../grid/rect.ts";
import { type Context2D, paintCanvas } from "../canvas.ts";
import { FOG_COLOUR, INK, SEA } from "../colours.ts";
import { placeOfBackdrop, pyramidFor, surroundingsOf } from "./backdrop/backdrop.ts";
import { drawPyramid, type ImagePyramid } from "./backdrop/image-pyramid.ts";
import { tintChart } from "./backdrop/terrain-tints.ts";
import { isWater } from "./ground.ts";
import { paintGrid } from "./painters/grid.ts";
import { paintLand } from "./painters/land.ts";
import { paintBreakers, paintCurrents, paintDepths, paintShallows, paintSwell } from "./painters/water.ts";
import { TerrainSampler } from "./terrain-sampler.ts";

/** Below this many pixels to a tile, the coast and its tiles cannot be told apart. */
const SMALLEST_SHADED_TILE = 12;

const ON_SEA = { colour: "#ffffff", alpha: 0.05 };
/** A picture may be of any colour, and most are lighter than the sea. */
const ON_PICTURE = { colour: INK, alpha: 0.13 };
const FIRM_GRID_ALPHA = 0.3;
/** Reducing or enlarging a picture smears what is under the fog past its edge, by this many pixels of either. */
const SMEAR_PIXELS = 3;

export interface ChartPictureOptions {
  /** The grid is faint unless this says otherwise. Paper needs a firm one. */
  readonly grid?: "firm" | "none";
  /** Tints the GM's picture by the terrain that it counts as. */
  readonly tinted?: boolean;
  /** Fog to paint solidly over the GM's picture, for the players. The soft fog layer is not quite opaque. */
  readonly fog?: Battle["fog"];
}

function lookAt(context: Context2D, area: Rect, zoom: number): void {
  context.setTransform(zoom, 0, 0, zoom, -area.x * zoom, -area.y * zoom);
}

function paintTerrain(context: Context2D, chart: Chart, area: Rect, pixelsPerCell: number): void {
  const sampler = new TerrainSampler(chart, area, pixelsPerCell);
  if (sampler.hasWater) {
    paintDepths(context, sampler, chart.scale);
    paintSwell(context, sampler);
    paintShallows(context, sampler, 1 / pixelsPerCell);
    paintCurrents(context, chart, sampler, 1 / pixelsPerCell);
    paintBreakers(context, sampler);
  }
  paintLand(context, sampler);
}

/** A coast cuts across tiles, so those that count as solid are shaded. */
function shadeSolidTiles(context: Context2D, chart: Chart, area: Rect, pixelsPerCell: number): void {
  if (pixelsPerCell < SMALLEST_SHADED_TILE) return;
  context.beginPath();
  for (const { x, y, width, height, value } of terrainOf(chart).within(
    grown({ ...area, x: Math.floor(area.x), y: Math.floor(area.y) }, 1),
  ))
    if (!isWater(value) && !(isLand(value) && isLand(chart.ground))) context.rect(x, y, width, height);
  context.fillStyle = "#0b1c2722";
  context.fill();
}

function paintBackdrop(
  context: Context2D,
  chart: Chart,
  pyramid: ImagePyramid,
  place: Rect,
  area: Rect,
  pixelsPerCell: number,
): void {
  // The sea shows through whatever is transparent.
  context.fillStyle = SEA;
  context.fillRect(place.x, place.y, place.width, place.height);
  drawPyramid(context, pyramid, place, area);
  if (currentsOf(chart).hasPatchIn(grown(area, 1)))
    paintCurrents(context, chart, new TerrainSampler(chart, area, pixelsPerCell), 1 / pixelsPerCell);
}

function paintFogMask(
  context: Context2D,
  { drawnAt, scale }: Chart,
  fog: Battle["fog"],
  area: Rect,
  margin: number,
): void {
  context.fillStyle = FOG_COLOUR;
  for (const bank of fogOver(fog, scaled(grown(area, margin), scale, drawnAt))) {
    const { x, y, width, height } = grown(scaled(bank, drawnAt, scale), margin);
    context.fillRect(x, y, width, height);
  }
}

function clipTo(context: Context2D, { x, y, width, height }: Rect): void {
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
}

/** Paints an area of the chart, with `density` picture pixels to each screen pixel. */
export function chartPicture(
  chart: Chart,
  area: Rect,
  pixelsPerCell: number,
  density: number,
  options: ChartPictureOptions = {},
): HTMLCanvasElement {
  const zoom = pixelsPerCell * density;
  // The sea is painted in 5 ft squares at either scale, so that a change of scale leaves it as it was.
  const squaresPerCell = chart.scale / DECK_SCALE;
  const inSquares = {
    x: area.x * squaresPerCell,
    y: area.y * squaresPerCell,
    width: area.width * squaresPerCell,
    height: area.height * squaresPerCell,
  };
  const inDeckScale = atScale(chart, DECK_SCALE);
  const overlay = (context: Context2D, gridStyle: typeof ON_SEA): void => {
    lookAt(context, area, zoom);
    if (options.grid === "none") return;
    if (isEpicScale(chart)) shadeSolidTiles(context, chart, area, pixelsPerCell);
    paintGrid(
      context,
      area,
      chart.scale,
      pixelsPerCell,
      1 / zoom,
      options.grid ? { ...gridStyle, alpha: FIRM_GRID_ALPHA } : gridStyle,
    );
  };
  return paintCanvas(
    Math.round(area.width * zoom),
    Math.round(area.height * zoom),
    (context) => {
      const [pyramid, place] = [pyramidFor(chart), placeOfBackdrop(inDeckScale)];
      const backdropPart = pyramid && place && intersection(place, inSquares);
      context.lineJoin = "round";
      context.lineCap = "round";
      lookAt(context, inSquares, zoom / squaresPerCell);
      if (
        !backdropPart ||
        (inSquares.width - backdropPart.width + inSquares.height - backdropPart.height) * zoom > 0.01
      ) {
        paintTerrain(
          context,
          pyramid ? surroundingsOf(inDeckScale) : inDeckScale,
          inSquares,
          pixelsPerCell / squaresPerCell,
        );
        overlay(context, ON_SEA);
      }
      if (!backdropPart) return;
      context.save();
      lookAt(context, inSquares, zoom / squaresPerCell);
      clipTo(context, place);
      paintBackdrop(context, inDeckScale, pyramid, place, inSquares, pixelsPerCell / squaresPerCell);
      const pixel = Math.max(squaresPerCell / zoom, place.width / pyramid.width);
      if (options.fog) paintFogMask(context, inDeckScale, options.fog, inSquares, SMEAR_PIXELS * pixel);
      if (options.tinted) tintChart(context, inDeckScale, inSquares, pixelsPerCell / squaresPerCell);
      overlay(context, ON_PICTURE);
      context.restore();
    },
    true,
  );
}
