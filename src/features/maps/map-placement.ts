import type { Backdrop, Chart, TerrainPatch } from "../../battle/battle.ts";
import type { ImagePyramid } from "../../board/terrain/backdrop/image-pyramid.ts";
import { cellsUnder, type MapGrid } from "../../formats/maps/map-grid.ts";
import type { Wall } from "../../formats/maps/walls.ts";
import type { Cell } from "../../grid/facing.ts";
import type { Rect } from "../../grid/rect.ts";

/** A map that has been read from its file, and is not yet in a battle. */
export interface ImportedMap {
  readonly title: string;
  readonly picture: string;
  readonly pyramid: ImagePyramid;
  /** `null` if neither the file nor its name gives one. */
  readonly grid: MapGrid | null;
  readonly walls: readonly Wall[];
}

/** Where a map is to go. */
export interface MapTarget {
  readonly chart: Chart;
  /** What has been painted on the picture, if it is on the table already. The chart is without it. */
  readonly touchUps: readonly TerrainPatch[];
  /** The cell of the picture's first whole square, given how many cells the picture covers. */
  corner(size: Pick<Rect, "width" | "height">): Cell;
}

export function backdropAt(target: MapTarget, { picture }: ImportedMap, grid: MapGrid, feet: number): Backdrop {
  const cells = feet / target.chart.drawnAt;
  const place = cellsUnder(grid, cells, target.corner(cellsUnder(grid, cells)));
  return { picture, ...place, ...(cells !== 1 && { squares: { feet, left: grid.left, top: grid.top } }) };
}

/** The grid by which a picture was laid, and the cell of its first whole square. */
export function alignmentOf(backdrop: Backdrop, drawnAt: number): { grid: MapGrid; feet: number; corner: Cell } {
  const { x, y, width, height, squares } = backdrop;
  const { feet, left, top } = squares ?? { feet: drawnAt, left: Math.ceil(x) - x, top: Math.ceil(y) - y };
  const cells = feet / drawnAt;
  const corner = { x: Math.round(x + left * cells), y: Math.round(y + top * cells) };
  return { grid: { columns: width / cells, rows: height / cells, left, top }, feet, corner };
}
