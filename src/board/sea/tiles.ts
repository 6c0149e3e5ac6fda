import { Container, Sprite } from "pixi.js";
import type { Chart } from "../../battle/battle.ts";
import type { Cell } from "../../grid/facing.ts";
import { cellsOf, centreOf, contains, grown, type Rect } from "../../grid/rect.ts";
import { textureOf } from "../canvas.ts";
import type { Lens } from "../lens.ts";
import { pyramidFor } from "./backdrop.ts";
import { chartPicture, type Extras } from "./chart-picture.ts";
import { redrawnBetween } from "./redrawn.ts";
import { reachOfEffects } from "./soundings.ts";

/** In device pixels. */
const TILE = 384;
const SETTLE_MS = 140;
const BUDGET_MS = 6;
/** The frame after a stroke may take this long, so that a short one appears whole. */
const RETOUCH_MS = 40;
/** The first frame of a new chart may take this long, which most need to appear whole. */
const FIRST_MS = 250;
/** The underlay is this much coarser and covers this much more, to fill in during a zoom or a fast pan. */
const UNDERLAY = 5;

/** The chart painted at one zoom. At that zoom a tile is a plain copy, which is cheap even with no GPU. */
class Sheet extends Container {
  readonly k: number;
  readonly density: number;
  private readonly tiles = new Map<string, Cell & { sprite: Sprite; outdated: boolean }>();

  constructor(k: number, density: number) {
    super();
    this.k = k;
    this.density = density;
  }

  align(lens: Lens, density: number): void {
    this.scale.set(lens.k / this.k / this.density);
    this.position.set(Math.round(lens.x * density) / density, Math.round(lens.y * density) / density);
  }

  private tilesOver(area: Rect): Rect {
    const index = (cells: number): number => Math.floor((cells * this.k * this.density) / TILE);
    const [x, y] = [index(area.x), index(area.y)];
    return { x, y, width: index(area.x + area.width) - x + 1, height: index(area.y + area.height) - y + 1 };
  }

  /** Has the tiles near these blocks painted again. Each shows as it is until then. */
  outdate(blocks: readonly Rect[]): void {
    const margin = reachOfEffects(this.k);
    const touched = blocks.map((block) => this.tilesOver(grown(block, margin)));
    for (const tile of this.tiles.values()) tile.outdated ||= touched.some((tiles) => contains(tiles, tile));
  }

  /** Paints missing tiles, from the middle outward, until the deadline. Says whether the area is covered. */
  cover(chart: Chart, extras: Extras, area: Rect, deadline: number): boolean {
    const needed = this.tilesOver(area);
    const middle = centreOf(needed);
    const remoteness = ({ x, y }: Cell): number => Math.hypot(x + 0.5 - middle.x, y + 0.5 - middle.y);
    const missing = cellsOf(needed).filter(({ x, y }) => this.tiles.get(`${x} ${y}`)?.outdated !== false);
    const side = TILE / (this.k * this.density);
    for (const { x, y } of missing.sort((a, b) => remoteness(a) - remoteness(b))) {
      if (performance.now() > deadline) return false;
      const picture = chartPicture(
        chart,
        { x: x * side, y: y * side, width: side, height: side },
        this.k,
        this.density,
        extras,
      );
      this.tiles.get(`${x} ${y}`)?.sprite.destroy({ texture: true, textureSource: true });
      const sprite = this.addChild(new Sprite({ texture: textureOf(picture), x: x * TILE, y: y * TILE }));
      this.tiles.set(`${x} ${y}`, { x, y, sprite, outdated: false });
    }
    for (const [key, tile] of this.tiles) {
      if (contains(grown(needed, 2), tile)) continue;
      tile.sprite.destroy({ texture: true, textureSource: true });
      this.tiles.delete(key);
    }
    return true;
  }

  discard(): void {
    this.destroy({ children: true, texture: true, textureSource: true });
  }
}

/** Keeps the screen covered with the chart, painting a little in each frame. */
export class Tiles extends Container {
  private chart: Chart | null = null;
  private underlay: Sheet | null = null;
  private stale: Sheet | null = null;
  private sheet: Sheet | null = null;
  private extras: Extras = {};
  /** The picture that the tiles were painted with. It may come late, or be replaced. */
  private pictured: unknown;
  private retouched = false;
  /** A new chart has not yet covered the screen, and nothing stands in for the rest. */
  private bare = false;
  private zoom = { k: 0, since: 0 };

  /** `afresh` says that it is no later state of the chart that shows. */
  show(chart: Chart, afresh: boolean): void {
    if (chart === this.chart) return;
    const blocks = this.chart && !afresh ? redrawnBetween(this.chart, chart) : null;
    this.chart = chart;
    if (!blocks) return this.repaint();
    for (const sheet of [this.underlay, this.sheet]) sheet?.outdate(blocks);
    this.retouched = true;
  }

  /** Says whether the terrain is tinted over the GM's picture. */
  useTints(tinted: boolean): void {
    if (tinted === !!this.extras.tinted) return;
    this.extras = { tinted };
    this.repaint();
  }

  private repaint(): void {
    this.pictured = this.chart && pyramidFor(this.chart);
    for (const sheet of [this.underlay, this.stale, this.sheet]) sheet?.discard();
    this.underlay = this.stale = this.sheet = null;
  }

  /** Says whether there is more to paint. */
  advance(now: number, lens: Lens, area: Rect, density: number): boolean {
    const { chart } = this;
    if (!chart) return false;
    if ((pyramidFor(chart) ?? this.pictured) !== this.pictured) this.repaint();
    if (lens.k !== this.zoom.k) this.zoom = { k: lens.k, since: now };
    const fits = (sheet: Sheet | null): sheet is Sheet => sheet?.k === lens.k && sheet.density === density;
    // At another zoom, no tile is worth keeping.
    if (this.retouched && !fits(this.sheet)) this.repaint();
    const first = this.sheet === null;
    if (!fits(this.sheet) && (first || now - this.zoom.since > SETTLE_MS)) {
      this.stale?.discard();
      this.stale = this.sheet;
      this.sheet = this.addChild(new Sheet(lens.k, density));
    }

    const urgent = this.retouched || this.bare;
    const deadline = performance.now() + (first ? FIRST_MS : urgent ? RETOUCH_MS : BUDGET_MS);
    this.retouched = false;
    const covered = fits(this.sheet) && this.sheet.cover(chart, this.extras, area, deadline);
    this.bare = (first || this.bare) && !covered;
    if (covered) {
      this.stale?.discard();
      this.stale = null;
    }
    const done = covered && !first && !urgent && this.coverUnderlay(chart, lens, area, deadline);
    if (this.underlay) this.underlay.visible = !covered;
    for (const sheet of [this.underlay, this.stale, this.sheet]) sheet?.align(lens, density);
    return !done;
  }

  private coverUnderlay(chart: Chart, lens: Lens, area: Rect, deadline: number): boolean {
    const k = 2 ** Math.round(Math.log2(lens.k / UNDERLAY));
    if (this.underlay?.k !== k) {
      this.underlay?.discard();
      this.underlay = this.addChildAt(new Sheet(k, 1), 0);
    }
    return this.underlay.cover(chart, this.extras, grown(area, area.width / 2), deadline);
  }
}
