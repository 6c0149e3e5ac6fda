import { select, type Selection } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { BehaviorSubject } from "rxjs";
import type { Cell } from "../../grid/facing.ts";
import { centreOf, clamp, type Rect } from "../../grid/rect.ts";
import { smoothstep } from "../easing.ts";
import { areaUnder, type Viewport, viewportFitting } from "./viewport.ts";

/** In pixels to a foot. */
const MIN_ZOOM = 0.04;
const MAX_ZOOM = 14;
const MIN_FRAMED_FEET = 380;
const GLIDE_MS = 450;
/** How long a new battle is shown whole before the camera closes in. */
const OVERVIEW_MS = 900;

/** Pans and zooms by mouse, wheel and touch, and glides to where it is sent. */
export class Camera {
  readonly viewport$ = new BehaviorSubject<Viewport>({ x: 0, y: 0, k: 8 });
  private readonly zoomBehaviour = zoom<HTMLCanvasElement, unknown>();
  private readonly surface: Selection<HTMLCanvasElement, unknown, null, undefined>;
  readonly clearArea: () => Rect;
  private glide: { from: Viewport; to: Viewport; began: number } | null = null;
  private feetPerCell = 5;
  /** Pixels to a cell on a screen that is calibrated for miniatures. The camera's own moves then keep this zoom. */
  fixedZoom: number | null = null;

  /** `clearArea` is the part of the screen that no panel covers. While `isPressTaken`, a drag does not pan. */
  constructor(canvas: HTMLCanvasElement, clearArea: () => Rect, isPressTaken: () => boolean) {
    this.clearArea = clearArea;
    this.surface = select(canvas);
    this.zoomBehaviour
      .filter((event: MouseEvent) => event.type === "wheel" || (event.button !== 2 && !isPressTaken()))
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
        if (sourceEvent) this.glide = null;
        this.viewport$.next({ x: transform.x, y: transform.y, k: transform.k });
      });
    this.surface.call(this.zoomBehaviour).on("dblclick.zoom", null);
  }

  get viewport(): Viewport {
    return this.viewport$.value;
  }

  /** Where it is, or is on its way to. */
  get destination(): Viewport {
    return this.glide?.to ?? this.viewport;
  }

  useScale(feetPerCell: number): void {
    this.feetPerCell = feetPerCell;
    this.zoomBehaviour.scaleExtent([MIN_ZOOM * feetPerCell, MAX_ZOOM * feetPerCell]);
  }

  /** The part of the map that no panel covers. */
  visibleArea(viewport: Viewport = this.viewport): Rect {
    return areaUnder(viewport, this.clearArea());
  }

  frame(area: Rect, smoothly: boolean): void {
    const clearArea = this.clearArea();
    const maxZoom = Math.min(MAX_ZOOM, Math.max(clearArea.width, clearArea.height) / MIN_FRAMED_FEET);
    this.moveTo(viewportFitting(area, clearArea, [MIN_ZOOM * this.feetPerCell, maxZoom * this.feetPerCell]), smoothly);
  }

  /** Fills a part of the screen with an area, however near or far that is. */
  fill(area: Rect, frame: Rect): void {
    this.moveTo(viewportFitting(area, frame, this.fixedZoom ? [this.fixedZoom, this.fixedZoom] : [0, Infinity]), false);
  }

  /** Puts a point of the map under a pixel. */
  pin(at: Cell, pixel: Cell): void {
    const { k: pixelsPerCell, x, y } = this.viewport;
    const to = { k: pixelsPerCell, x: pixel.x - at.x * pixelsPerCell, y: pixel.y - at.y * pixelsPerCell };
    if (to.x !== x || to.y !== y) this.moveTo(to, false);
  }

  /** Puts an area in the middle, at a zoom of at least `minZoom` if it fits. */
  centre(area: Rect, smoothly: boolean, minZoom: number): void {
    const maxZoom = Math.max(this.destination.k, minZoom);
    this.moveTo(viewportFitting(area, this.clearArea(), [MIN_ZOOM * this.feetPerCell, maxZoom]), smoothly);
  }

  /** Zooms in on `area` to at least `pixelsPerCell`, and pans only as far as keeps `kept` in sight. */
  closeIn(area: Rect, kept: Rect, pixelsPerCell: number, smoothly: boolean): void {
    if (this.viewport.k < pixelsPerCell)
      this.moveTo(
        this.shiftedToShow(kept, viewportFitting(area, this.clearArea(), [pixelsPerCell, pixelsPerCell])),
        smoothly,
        OVERVIEW_MS,
      );
  }

  /**
   * Moves no more than it takes to bring the area into sight, at a zoom of at least `least` if it fits.
   * If it must zoom, it also shows what it can of `context`.
   */
  reveal(area: Rect, smoothly: boolean, minZoom: number = 0, context: Rect = area): void {
    const from = this.destination;
    const pixelsPerCell =
      this.fixedZoom ??
      viewportFitting(area, this.clearArea(), [MIN_ZOOM * this.feetPerCell, Math.max(from.k, minZoom)]).k;
    const to = this.shiftedToShow(
      area,
      pixelsPerCell === from.k ? from : viewportFitting(context, this.clearArea(), [pixelsPerCell, pixelsPerCell]),
    );
    if (to.k !== from.k || Math.hypot(to.x - from.x, to.y - from.y) > 1) this.moveTo(to, smoothly);
  }

  private shiftedToShow(area: Rect, viewport: Viewport): Viewport {
    const visible = this.visibleArea(viewport);
    const shift = (from: number, size: number, start: number, extent: number): number =>
      extent > size ? start + (extent - size) / 2 - from : clamp(from, start + extent - size, start) - from;
    const x = shift(visible.x, visible.width, area.x, area.width) * viewport.k;
    const y = shift(visible.y, visible.height, area.y, area.height) * viewport.k;
    return { ...viewport, x: viewport.x - x, y: viewport.y - y };
  }

  lookAt(at: Cell): void {
    this.pin(at, centreOf(this.clearArea()));
  }

  panBy(x: number, y: number): void {
    this.moveTo({ ...this.viewport, x: this.viewport.x - x, y: this.viewport.y - y }, false);
  }

  zoomBy(factor: number): void {
    const { x, y } = centreOf(this.clearArea());
    this.glide = null;
    this.zoomBehaviour.scaleBy(this.surface, factor, [x, y]);
  }

  /** Returns whether it has moved in this frame. */
  advance(now: number): boolean {
    if (!this.glide) return false;
    const { from, to, began } = this.glide;
    const share = smoothstep(clamp((now - began) / GLIDE_MS, 0, 1));
    const between = (key: "x" | "y" | "k"): number => from[key] + (to[key] - from[key]) * share;
    if (share === 1) this.glide = null;
    this.set(share === 1 ? to : { x: between("x"), y: between("y"), k: between("k") });
    return true;
  }

  moveTo(wanted: Viewport, smoothly: boolean, delay: number = 0): void {
    const { fixedZoom: pixelsPerCell } = this;
    const to =
      pixelsPerCell && pixelsPerCell !== wanted.k
        ? viewportFitting(this.visibleArea(wanted), this.clearArea(), [pixelsPerCell, pixelsPerCell])
        : wanted;
    this.glide = smoothly ? { from: this.viewport, to, began: performance.now() + delay } : null;
    this.set(smoothly ? this.viewport : to);
  }

  private set({ x, y, k: pixelsPerCell }: Viewport): void {
    this.zoomBehaviour.transform(this.surface, zoomIdentity.translate(x, y).scale(pixelsPerCell));
  }
}
