import { cellsOf, enclosing, type Rect } from "../../grid/rect.ts";
import type { BattleView } from "../../view/battle-view.ts";
import type { Screen } from "../../view/screen.ts";
import { battleExtent } from "../camera/extents.ts";
import { paintCanvas } from "../canvas.ts";
import { paintFog } from "../overlays/fog.ts";
import { fogToMask, placeOfBackdrop } from "../terrain/backdrop/backdrop.ts";
import { chartPicture } from "../terrain/chart-picture.ts";
import { loadUnitPainter } from "./thumbnail.ts";

/** In pixels. */
export const MAX_PRINT_SIZE = { side: 16_000, pixels: 64_000_000 };
const TILE = 512;

export interface PrintOptions {
  /** In whole cells. */
  readonly area: Rect;
  /** Pixels to a cell. */
  readonly pixels: number;
  readonly grid: boolean;
  readonly units: boolean;
}

function unitsToPrint({ units }: BattleView): BattleView["units"] {
  return units.filter(({ aboard, gone }) => !gone && !aboard?.below);
}

export function cellsAround({ x, y, width, height }: Rect): Rect {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  return { x: left, y: top, width: Math.ceil(x + width) - left, height: Math.ceil(y + height) - top };
}

/** The whole battle and all of its picture. */
export function printedArea(battle: BattleView): Rect {
  const [place, units] = [placeOfBackdrop(battle.chart), unitsToPrint(battle)];
  // A picture has its own margin of sea, so none is added.
  const battleArea = battleExtent({ ...battle, units }, place ? 0 : undefined);
  return cellsAround(enclosing(battleArea, place ?? battleArea));
}

/** The map for paper, or for another program. It is painted a tile at a time, so that the page stays responsive. */
export async function printOf(
  screen: Pick<Screen, "battle" | "scene" | "forPlayers">,
  { area, pixels, grid, units }: PrintOptions,
  onProgress?: (share: number) => void,
): Promise<HTMLCanvasElement> {
  const { battle, scene } = screen;
  const { chart } = battle;
  const options = { grid: grid ? "firm" : "none", fog: fogToMask(screen) } as const;
  const drawUnits = await loadUnitPainter({ chart, units: units ? unitsToPrint(battle) : [] });
  const canvas = paintCanvas(
    Math.round(area.width * pixels) || 1,
    Math.round(area.height * pixels) || 1,
    () => undefined,
  );
  const context = canvas.getContext("2d");
  const tiles = cellsOf({ x: 0, y: 0, width: Math.ceil(canvas.width / TILE), height: Math.ceil(canvas.height / TILE) });
  const side = TILE / pixels;
  for (const [index, { x, y }] of tiles.entries()) {
    const tile = { x: area.x + x * side, y: area.y + y * side, width: side, height: side };
    context?.drawImage(chartPicture(chart, tile, pixels, 1, options), x * TILE, y * TILE);
    onProgress?.(index / tiles.length);
    await new Promise((resume) => setTimeout(resume));
  }
  context?.setTransform(pixels, 0, 0, pixels, -area.x * pixels, -area.y * pixels);
  if (!context) return canvas;
  paintFog(context, scene.battle, area, pixels);
  drawUnits(context);
  return canvas;
}
