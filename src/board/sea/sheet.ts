import { Container, Sprite } from "pixi.js";
import type { Chart } from "../../battle/battle.ts";
import type { Cell } from "../../grid/facing.ts";
import { cellsOf, centreOf, contains, enclosing, grown, type Rect, scaled } from "../../grid/rect.ts";
import { textureOf } from "../canvas.ts";
import type { Lens } from "../lens.ts";
import { chartPicture, type Extras } from "./chart-picture.ts";
import { reachOfEffects } from "./soundings.ts";

/** In device pixels. */
const TILE = 384;
/** A plaster with more pixels than this would be no quicker than the tiles under it. */
const LARGEST_PLASTER = 3 * TILE ** 2;
const WHOLLY = { children: true, texture: true, textureSource: true };

/** The chart painted at one zoom. At that zoom a tile is a plain copy, which is cheap even with no GPU. */
export class Sheet extends Container {
  readonly k: number;
  readonly density: number;
  private readonly tiles = new Map<string, Cell & { sprite: Sprite; outdated: boolean }>();
  private readonly plasters: Sprite[] = [];

  constructor(k: number, density: number) {
    super();
    this.k = k;
    this.density = density;
  }

  align(lens: Lens, density: number): void {
    this.scale.set(lens.k / this.k / this.density);
    this.position.set(Math.round(lens.x * density) / density, Math.round(lens.y * density) / density);
  }

  /** Has the tiles near these blocks painted again. Each shows as it is until then. */
  outdate(blocks: readonly Rect[]): void {
    const touched = blocks.map((block) => this.squaresOver(grown(block, reachOfEffects(this.k)), TILE));
    for (const tile of this.tiles.values()) tile.outdated ||= touched.some((tiles) => contains(tiles, tile));
  }

  /** Shows a small change at once, in one picture over the tiles that it has outdated. Says whether it did. */
  plaster(chart: Chart, extras: Extras, [first, ...others]: readonly Rect[]): boolean {
    const pixels = first && this.squaresOver(grown(others.reduce(enclosing, first), reachOfEffects(this.k) / 2), 1);
    if (!pixels || pixels.width * pixels.height > LARGEST_PLASTER) return false;
    this.plasters.push(this.paint(chart, extras, pixels));
    return true;
  }

  /** Paints missing tiles, from the middle outward, until the deadline. Says whether the area is covered. */
  cover(chart: Chart, extras: Extras, area: Rect, deadline: number): boolean {
    const needed = this.squaresOver(area, TILE);
    const middle = centreOf(needed);
    const remoteness = ({ x, y }: Cell): number => Math.hypot(x + 0.5 - middle.x, y + 0.5 - middle.y);
    const missing = cellsOf(needed).filter(({ x, y }) => this.tiles.get(`${x} ${y}`)?.outdated !== false);
    for (const { x, y } of missing.sort((a, b) => remoteness(a) - remoteness(b))) {
      if (performance.now() > deadline) return false;
      this.tiles.get(`${x} ${y}`)?.sprite.destroy(WHOLLY);
      const sprite = this.paint(chart, extras, { x: x * TILE, y: y * TILE, width: TILE, height: TILE });
      this.tiles.set(`${x} ${y}`, { x, y, sprite, outdated: false });
    }
    for (const plaster of this.plasters.splice(0)) plaster.destroy(WHOLLY);
    for (const [key, tile] of this.tiles) {
      if (contains(grown(needed, 2), tile)) continue;
      tile.sprite.destroy(WHOLLY);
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
    this.destroy(WHOLLY);
  }

  /** The squares, of so many device pixels a side, that an area of cells touches. */
  private squaresOver(area: Rect, side: number): Rect {
    const index = (cells: number): number => Math.floor((cells * this.k * this.density) / side);
    const [x, y] = [index(area.x), index(area.y)];
    return { x, y, width: index(area.x + area.width) - x + 1, height: index(area.y + area.height) - y + 1 };
  }

  private paint(chart: Chart, extras: Extras, pixels: Rect): Sprite {
    const picture = chartPicture(chart, scaled(pixels, 1, this.k * this.density), this.k, this.density, extras);
    return this.addChild(new Sprite({ texture: textureOf(picture), x: pixels.x, y: pixels.y }));
  }
}
