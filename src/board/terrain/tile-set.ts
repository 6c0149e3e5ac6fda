import { Container, Sprite } from "pixi.js";
import type { Chart } from "../../battle/battle.ts";
import type { Cell } from "../../grid/facing.ts";
import { cellsOf, centreOf, contains, enclosing, grown, type Rect, scaled } from "../../grid/rect.ts";
import type { Viewport } from "../camera/viewport.ts";
import { textureOf } from "../canvas.ts";
import { chartPicture, type ChartPictureOptions } from "./chart-picture.ts";
import { reachOfEffects } from "./terrain-sampler.ts";

/** In device pixels. */
const TILE = 384;
/** A plaster with more pixels than this would be no quicker than the tiles under it. */
const MAX_PATCH_PIXELS = 3 * TILE ** 2;
const WITH_TEXTURES = { children: true, texture: true, textureSource: true };

/** The chart painted at one zoom. At that zoom a tile is a plain copy, which is cheap even with no GPU. */
export class TileSet extends Container {
  readonly k: number;
  readonly density: number;
  private readonly tiles = new Map<string, Cell & { sprite: Sprite; outdated: boolean }>();
  private readonly patches: Sprite[] = [];

  constructor(k: number, density: number) {
    super();
    this.k = k;
    this.density = density;
  }

  align(viewport: Viewport, density: number): void {
    this.scale.set(viewport.k / this.k / this.density);
    this.position.set(Math.round(viewport.x * density) / density, Math.round(viewport.y * density) / density);
  }

  /** Has the tiles near these blocks painted again. Each shows as it is until then. */
  outdate(blocks: readonly Rect[]): void {
    const touched = blocks.map((block) => this.squaresOver(grown(block, reachOfEffects(this.k)), TILE));
    for (const tile of this.tiles.values()) tile.outdated ||= touched.some((tiles) => contains(tiles, tile));
  }

  /** Shows a small change at once, in one picture over the tiles that it has outdated. Says whether it did. */
  patch(chart: Chart, options: ChartPictureOptions, [first, ...others]: readonly Rect[]): boolean {
    const pixels = first && this.squaresOver(grown(others.reduce(enclosing, first), reachOfEffects(this.k) / 2), 1);
    if (!pixels || pixels.width * pixels.height > MAX_PATCH_PIXELS) return false;
    this.patches.push(this.paint(chart, options, pixels));
    return true;
  }

  /** Paints missing tiles, from the middle outward, until the deadline. Says whether the area is covered. */
  cover(chart: Chart, options: ChartPictureOptions, area: Rect, deadline: number): boolean {
    const needed = this.squaresOver(area, TILE);
    const middle = centreOf(needed);
    const remoteness = ({ x, y }: Cell): number => Math.hypot(x + 0.5 - middle.x, y + 0.5 - middle.y);
    const missing = cellsOf(needed).filter(({ x, y }) => this.tiles.get(`${x} ${y}`)?.outdated !== false);
    for (const { x, y } of missing.sort((a, b) => remoteness(a) - remoteness(b))) {
      if (performance.now() > deadline) return false;
      this.tiles.get(`${x} ${y}`)?.sprite.destroy(WITH_TEXTURES);
      const sprite = this.paint(chart, options, { x: x * TILE, y: y * TILE, width: TILE, height: TILE });
      this.tiles.set(`${x} ${y}`, { x, y, sprite, outdated: false });
    }
    for (const plaster of this.patches.splice(0)) plaster.destroy(WITH_TEXTURES);
    for (const [key, tile] of this.tiles) {
      if (contains(grown(needed, 2), tile)) continue;
      tile.sprite.destroy(WITH_TEXTURES);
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
    this.destroy(WITH_TEXTURES);
  }

  /** The squares, of so many device pixels a side, that an area of cells touches. */
  private squaresOver(area: Rect, side: number): Rect {
    const index = (cells: number): number => Math.floor((cells * this.k * this.density) / side);
    const [x, y] = [index(area.x), index(area.y)];
    return { x, y, width: index(area.x + area.width) - x + 1, height: index(area.y + area.height) - y + 1 };
  }

  private paint(chart: Chart, options: ChartPictureOptions, pixels: Rect): Sprite {
    const picture = chartPicture(chart, scaled(pixels, 1, this.k * this.density), this.k, this.density, options);
    return this.addChild(new Sprite({ texture: textureOf(picture), x: pixels.x, y: pixels.y }));
  }
}
