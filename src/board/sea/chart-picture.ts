import { type Battle, type Chart, isLand } from "../../battle/battle.ts";
import { atScale, isEpic } from "../../battle/chart.ts";
import { fogOver } from "../../battle/secrets.ts";
import { currentsOf, terrainOf } from "../../battle/whereabouts.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import { grown, intersection, type Rect, scaled } from "../../grid/rect.ts";
import { type Brush, painted } from "../canvas.ts";
import { FOG, INK, SEA } from "../colours.ts";
import { isWater } from "../land/lie.ts";
import { paintLand } from "../land/shore.ts";
import { placeOfBackdrop, pyramidFor, surroundingsOf } from "./backdrop.ts";
import { drawPyramid, type Pyramid } from "./pyramid.ts";
import { Soundings } from "./soundings.ts";
import { tintChart } from "./tints.ts";
import { paintBreakers, paintCurrents, paintDepths, paintGrid, paintShallows, paintSwell } from "./water.ts";

/** Below this many pixels to a tile, the coast and its tiles cannot be told apart. */
const SMALLEST_SHADED_TILE = 12;

const ON_SEA = { colour: "#ffffff", alpha: 0.05 };
/** A picture may be of any colour, and most are lighter than the sea. */
const ON_PICTURE = { colour: INK, alpha: 0.13 };
const FIRM = 0.3;
/** Reducing or enlarging a picture smears what is under the fog past its edge, by this many pixels of either. */
const SMEAR = 3;

export interface Extras {
  /** Quiet, unless this says otherwise. Paper needs a firm one. */
  readonly grid?: "firm" | "none";
  /** Shows what the GM's picture counts as. */
  readonly tinted?: boolean;
  /** Painted out of the GM's picture, for the players. The soft fog that is laid over a chart is not quite opaque. */
  readonly fog?: Battle["fog"];
}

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

function paintBackdrop(brush: Brush, chart: Chart, pyramid: Pyramid, place: Rect, area: Rect, k: number): void {
  // The sea shows through whatever is transparent.
  brush.fillStyle = SEA;
  brush.fillRect(place.x, place.y, place.width, place.height);
  drawPyramid(brush, pyramid, place, area);
  if (currentsOf(chart).marks(grown(area, 1))) paintCurrents(brush, chart, new Soundings(chart, area, k), 1 / k);
}

function paintOut(brush: Brush, { drawnAt, scale }: Chart, fog: Battle["fog"], area: Rect, margin: number): void {
  brush.fillStyle = FOG;
  for (const bank of fogOver(fog, scaled(grown(area, margin), scale, drawnAt))) {
    const { x, y, width, height } = grown(scaled(bank, drawnAt, scale), margin);
    brush.fillRect(x, y, width, height);
  }
}

function clipTo(brush: Brush, { x, y, width, height }: Rect): void {
  brush.beginPath();
  brush.rect(x, y, width, height);
  brush.clip();
}

/** The sea and its coasts at `k` screen pixels to a cell, with `density` picture pixels to each screen pixel. */
export function chartPicture(
  chart: Chart,
  area: Rect,
  k: number,
  density: number,
  extras: Extras = {},
): HTMLCanvasElement {
  const zoom = k * density;
  // The sea is painted in 5 ft squares at either scale, so that a change of scale leaves it as it was.
  const finer = chart.scale / DECK_SCALE;
  const inSquares = { x: area.x * finer, y: area.y * finer, width: area.width * finer, height: area.height * finer };
  const fine = atScale(chart, DECK_SCALE);
  const overlay = (brush: Brush, ink: typeof ON_SEA): void => {
    lookAt(brush, area, zoom);
    if (extras.grid === "none") return;
    if (isEpic(chart)) shadeSolidTiles(brush, chart, area, k);
    paintGrid(brush, area, chart.scale, k, 1 / zoom, extras.grid ? { ...ink, alpha: FIRM } : ink);
  };
  return painted(
    Math.round(area.width * zoom),
    Math.round(area.height * zoom),
    (brush) => {
      const [pyramid, place] = [pyramidFor(chart), placeOfBackdrop(fine)];
      const pictured = pyramid && place && intersection(place, inSquares);
      brush.lineJoin = "round";
      brush.lineCap = "round";
      lookAt(brush, inSquares, zoom / finer);
      if (!pictured || (inSquares.width - pictured.width + inSquares.height - pictured.height) * zoom > 0.01) {
        paintTerrain(brush, pyramid ? surroundingsOf(fine) : fine, inSquares, k / finer);
        overlay(brush, ON_SEA);
      }
      if (!pictured) return;
      brush.save();
      lookAt(brush, inSquares, zoom / finer);
      clipTo(brush, place);
      paintBackdrop(brush, fine, pyramid, place, inSquares, k / finer);
      const pixel = Math.max(finer / zoom, place.width / pyramid.width);
      if (extras.fog) paintOut(brush, fine, extras.fog, inSquares, SMEAR * pixel);
      if (extras.tinted) tintChart(brush, fine, inSquares, k / finer);
      overlay(brush, ON_PICTURE);
      brush.restore();
    },
    true,
  );
}
