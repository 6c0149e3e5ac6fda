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
  private sheet: TileSet | null = null;
  private extras: ChartPictureOptions = {};
  /** The picture that the tiles were painted with. It may come late, or be replaced. */
  private pictured: unknown;
  /** The blocks that have changed since the last frame. */
  private redrawn: readonly Rect[] = [];
  /** The chart has changed since the stale sheet was painted. */
  private edited = false;
  private urgent = false;
  private zoom = { k: 0, since: 0 };

  /** `afresh` says that it is no later state of the chart that shows. */
  show(chart: Chart, afresh: boolean): void {
    if (chart === this.chart) return;
    const blocks = this.chart && !afresh ? changedBlocks(this.chart, chart) : null;
    this.chart = chart;
    if (!blocks) return this.repaint();
    for (const sheet of [this.underlay, this.sheet]) sheet?.outdate(blocks);
    this.redrawn = [...this.redrawn, ...blocks];
    this.edited ||= blocks.length > 0;
  }

  /** Says whether the terrain is tinted over the GM's picture. */
  setTinted(tinted: boolean): void {
    if (tinted === !!this.extras.tinted) return;
    this.extras = { ...this.extras, tinted };
    this.repaint();
  }

  maskFog(fog: ChartPictureOptions["fog"]): void {
    if (fog === this.extras.fog) return;
    this.extras = { ...this.extras, fog };
    this.repaint();
  }

  private repaint(): void {
    this.pictured = this.chart && pyramidFor(this.chart);
    for (const sheet of [this.underlay, this.stale, this.sheet]) sheet?.discard();
    this.underlay = this.stale = this.sheet = null;
  }

  /** Says whether there is more to paint. */
  advance(now: number, viewport: Viewport, area: Rect, density: number): boolean {
    const { chart } = this;
    if (!chart) return false;
    if ((pyramidFor(chart) ?? this.pictured) !== this.pictured) this.repaint();
    if (viewport.k !== this.zoom.k) this.zoom = { k: viewport.k, since: now };
    const fits = (sheet: TileSet | null): sheet is TileSet => sheet?.k === viewport.k && sheet.density === density;
    const { redrawn } = this;
    this.redrawn = [];
    // At another zoom, no tile is worth keeping.
    if (redrawn.length > 0 && !fits(this.sheet)) this.repaint();
    const [first, shown] = [this.sheet === null, this.sheet?.visible];
    if (!fits(this.sheet) && (first || now - this.zoom.since > SETTLE_MS)) {
      const [kept, spent] = shown ? [this.sheet, this.stale] : [this.stale, this.sheet];
      spent?.discard();
      this.stale = kept;
      this.sheet = this.addChild(new TileSet(viewport.k, density));
    }

    const plastered = !first && this.sheet?.patch(chart, this.extras, redrawn);
    const urgent = (this.urgent ||= first || (redrawn.length > 0 && !plastered));
    const deadline = plastered ? 0 : performance.now() + BUDGET_MS[first ? "first" : urgent ? "urgent" : "usual"];
    const covered = fits(this.sheet) && this.sheet.cover(chart, this.extras, area, deadline);
    if (covered) {
      this.urgent = this.edited = false;
      this.stale?.discard();
      this.stale = null;
    }
    // Two zooms are painted differently, so tile by tile they would show as a patchwork. An edit cannot wait.
    const bridged = this.stale !== null && !this.stale.hasGapsIn(area);
    if (this.sheet) this.sheet.visible = !bridged || this.edited;
    const done = covered && !urgent && this.coverUnderlay(chart, viewport, area, deadline);
    // Enlarging it over the whole screen is dear.
    if (this.underlay) this.underlay.visible = !bridged && (this.sheet?.hasGapsIn(area) ?? true);
    for (const sheet of [this.underlay, this.stale, this.sheet]) sheet?.align(viewport, density);
    return !done;
  }

  private coverUnderlay(chart: Chart, viewport: Viewport, area: Rect, deadline: number): boolean {
    const k = 2 ** Math.round(Math.log2(viewport.k / UNDERLAY));
    if (this.underlay?.k !== k) {
      this.underlay?.discard();
      this.underlay = this.addChildAt(new TileSet(k, 1), 0);
    }
    return this.underlay.cover(chart, this.extras, grown(area, area.width / 2), deadline);
  }
}
