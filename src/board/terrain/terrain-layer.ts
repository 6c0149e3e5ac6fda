import { Container } from "pixi.js";
import type { Chart } from "../../battle/battle.ts";
import { grown, type Rect } from "../../grid/rect.ts";
import type { Viewport } from "../camera/viewport.ts";
import { pyramidFor } from "./backdrop/backdrop.ts";
import { changedBlocks } from "./chart-diff.ts";
import type { ChartPictureOptions } from "./chart-picture.ts";
import { TileSet } from "./tile-set.ts";

const SETTLE_MS = 140;
/** How long a frame may paint: as a rule, while the screen shows a gap or an old chart, and when a chart is new. */
const BUDGET_MS = { usual: 6, urgent: 40, first: 250 };
/** The underlay is this much coarser and covers this much more, to fill in during a zoom or a fast pan. */
const UNDERLAY = 5;

/** Keeps the screen covered with the chart, painting a little in each frame. */
export class TerrainLayer extends Container {
  private chart: Chart | null = null;
  private underlay: TileSet | null = null;
  private stale: TileSet | null = null;
  private current: TileSet | null = null;
  private options: ChartPictureOptions = {};
  /** The picture that the tiles were painted with. It may come late, or be replaced. */
  private paintedBackdrop: unknown;
  /** The blocks that have changed since the last frame. */
  private changedAreas: readonly Rect[] = [];
  /** The chart has changed since the stale tiles were painted. */
  private edited = false;
  private urgent = false;
  private zoom = { k: 0, since: 0 };

  /** `isNewMap` means that the chart is not an edit of the one that shows. */
  show(chart: Chart, isNewMap: boolean): void {
    if (chart === this.chart) return;
    const blocks = this.chart && !isNewMap ? changedBlocks(this.chart, chart) : null;
    this.chart = chart;
    if (!blocks) return this.repaint();
    for (const tiles of [this.underlay, this.current]) tiles?.outdate(blocks);
    this.changedAreas = [...this.changedAreas, ...blocks];
    this.edited ||= blocks.length > 0;
  }

  /** Sets whether the terrain is tinted over the GM's picture. */
  setTinted(tinted: boolean): void {
    if (tinted === !!this.options.tinted) return;
    this.options = { ...this.options, tinted };
    this.repaint();
  }

  maskFog(fog: ChartPictureOptions["fog"]): void {
    if (fog === this.options.fog) return;
    this.options = { ...this.options, fog };
    this.repaint();
  }

  private repaint(): void {
    this.paintedBackdrop = this.chart && pyramidFor(this.chart);
    for (const tiles of [this.underlay, this.stale, this.current]) tiles?.discard();
    this.underlay = this.stale = this.current = null;
  }

  /** Returns whether there is more to paint. */
  advance(now: number, viewport: Viewport, area: Rect, density: number): boolean {
    const { chart } = this;
    if (!chart) return false;
    if ((pyramidFor(chart) ?? this.paintedBackdrop) !== this.paintedBackdrop) this.repaint();
    if (viewport.k !== this.zoom.k) this.zoom = { k: viewport.k, since: now };
    const fits = (tiles: TileSet | null): tiles is TileSet =>
      tiles?.pixelsPerCell === viewport.k && tiles.density === density;
    const { changedAreas } = this;
    this.changedAreas = [];
    // At another zoom, no tile is worth keeping.
    if (changedAreas.length > 0 && !fits(this.current)) this.repaint();
    const [first, shown] = [this.current === null, this.current?.visible];
    if (!fits(this.current) && (first || now - this.zoom.since > SETTLE_MS)) {
      const [kept, dropped] = shown ? [this.current, this.stale] : [this.stale, this.current];
      dropped?.discard();
      this.stale = kept;
      this.current = this.addChild(new TileSet(viewport.k, density));
    }

    const patched = !first && this.current?.patch(chart, this.options, changedAreas);
    const urgent = (this.urgent ||= first || (changedAreas.length > 0 && !patched));
    const deadline = patched ? 0 : performance.now() + BUDGET_MS[first ? "first" : urgent ? "urgent" : "usual"];
    const covered = fits(this.current) && this.current.cover(chart, this.options, area, deadline);
    if (covered) {
      this.urgent = this.edited = false;
      this.stale?.discard();
      this.stale = null;
    }
    // Two zooms are painted differently, so tile by tile they would show as a patchwork. An edit cannot wait.
    const staleCovers = this.stale !== null && !this.stale.hasGapsIn(area);
    if (this.current) this.current.visible = !staleCovers || this.edited;
    const done = covered && !urgent && this.coverUnderlay(chart, viewport, area, deadline);
    // Enlarging the underlay over the whole screen is slow, so it shows only when there is a gap to fill.
    if (this.underlay) this.underlay.visible = !staleCovers && (this.current?.hasGapsIn(area) ?? true);
    for (const tiles of [this.underlay, this.stale, this.current]) tiles?.align(viewport, density);
    return !done;
  }

  private coverUnderlay(chart: Chart, viewport: Viewport, area: Rect, deadline: number): boolean {
    const k = 2 ** Math.round(Math.log2(viewport.k / UNDERLAY));
    if (this.underlay?.pixelsPerCell !== k) {
      this.underlay?.discard();
      this.underlay = this.addChildAt(new TileSet(k, 1), 0);
    }
    return this.underlay.cover(chart, this.options, grown(area, area.width / 2), deadline);
  }
}
