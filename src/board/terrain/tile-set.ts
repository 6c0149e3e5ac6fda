import { Container, Sprite } from "pixi.js";
import type { Chart } from "../../battle/battle.ts";
import type { Cell } from "../../grid/facing.ts";
import { cellsOf, centreOf, contains, enclosing, grown, type Rect, scaled } from "../../grid/rect.ts";
import type { Viewport } from "../camera/viewport.ts";
import { destroyWithTexture, textureOf } from "../canvas.ts";
import { chartPicture, type ChartPictureOptions } from "./chart-picture.ts";
import { effectRadius } from "./terrain-sampler.ts";

/** In device pixels. */
const TILE = 384;
/** A patch with more pixels than this would be no quicker to paint than the tiles under it. */
const MAX_PATCH_PIXELS = 3 * TILE ** 2;

/** The chart painted at one zoom. At that zoom a tile is a plain copy, which is cheap even with no GPU. */
export class TileSet extends Container {
  readonly pixelsPerCell: number;
  readonly density: number;
  private readonly tiles = new Map<string, Cell & { sprite: Sprite; outdated: boolean }>();
  private readonly patches: Sprite[] = [];

  constructor(pixelsPerCell: number, density: number) {
    super();
    this.pixelsPerCell = pixelsPerCell;
    this.density = density;
  }

  align(viewport: Viewport, density: number): void {
    this.scale.set(viewport.k / this.pixelsPerCell / this.density);
    this.position.set(Math.round(viewport.x * density) / density, Math.round(viewport.y * density) / density);
  }

  /** Marks the tiles near these blocks for repainting. Each shows as it is until then. */
  outdate(blocks: readonly Rect[]): void {
    const touched = blocks.map((block) => this.squaresOver(grown(block, effectRadius(this.pixelsPerCell)), TILE));
    for (const tile of this.tiles.values()) tile.outdated ||= touched.some((tiles) => contains(tiles, tile));
  }

  /** Shows a small change at once, in one picture over the tiles that it has outdated. Returns whether it did. */
  patch(chart: Chart, options: ChartPictureOptions, [first, ...others]: readonly Rect[]): boolean {
    const pixels =
      first && this.squaresOver(grown(others.reduce(enclosing, first), effectRadius(this.pixelsPerCell) / 2), 1);
    if (!pixels || pixels.width * pixels.height > MAX_PATCH_PIXELS) return false;
    this.patches.push(this.paint(chart, options, pixels));
    return true;
  }

  /** Paints missing tiles, from the middle outward, until the deadline. Returns whether the area is covered. */
  cover(chart: Chart, options: ChartPictureOptions, area: Rect, deadline: number): boolean {
    const needed = this.squaresOver(area, TILE);
    const middle = centreOf(needed);
    const distanceFromMiddle = ({ x, y }: Cell): number => Math.hypot(x + 0.5 - middle.x, y + 0.5 - middle.y);
    const missing = cellsOf(needed).filter(({ x, y }) => this.tiles.get(`${x} ${y}`)?.outdated !== false);
    for (const { x, y } of missing.sort((a, b) => distanceFromMiddle(a) - distanceFromMiddle(b))) {
      if (performance.now() > deadline) return false;
      const outdated = this.tiles.get(`${x} ${y}`);
      if (outdated) destroyWithTexture(outdated.sprite);
      const sprite = this.paint(chart, options, { x: x * TILE, y: y * TILE, width: TILE, height: TILE });
      this.tiles.set(`${x} ${y}`, { x, y, sprite, outdated: false });
    }
    for (const patch of this.patches.splice(0)) destroyWithTexture(patch);
    for (const [key, tile] of this.tiles) {
      if (contains(grown(needed, 2), tile)) continue;
      destroyWithTexture(tile.sprite);
      this.tiles.delete(key);
    }
    return true;
  }

  hasGapsIn(area: Rect): boolean {
    const needed = this.squaresOver(area, TILE);
    // From a much farther zoom they may be millions.
    if (needed.width * needed.height > this.tiles.size) return true;
    return cellsOf(needed).some(({ x, y }) => !this.tiles.has(`${x} ${y}`));
  }

  discard(): void {
    destroyWithTexture(this);
  }

  /** The squares, of so many device pixels a side, that an area of cells touches. */
  private squaresOver(area: Rect, side: number): Rect {
    const index = (cells: number): number => Math.floor((cells * this.pixelsPerCell * this.density) / side);
    const [x, y] = [index(area.x), index(area.y)];
    return { x, y, width: index(area.x + area.width) - x + 1, height: index(area.y + area.height) - y + 1 };
  }

  private paint(chart: Chart, options: ChartPictureOptions, pixels: Rect): Sprite {
    const picture = chartPicture(
      chart,
      scaled(pixels, 1, this.pixelsPerCell * this.density),
      this.pixelsPerCell,
      this.density,
      options,
    );
    return this.addChild(new Sprite({ texture: textureOf(picture), x: pixels.x, y: pixels.y }));
  }
}
