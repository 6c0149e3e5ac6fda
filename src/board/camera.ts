import { select, type Selection } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { BehaviorSubject } from "rxjs";
import type { Cell } from "../grid/facing.ts";
import { centreOf, clamp, type Rect } from "../grid/rect.ts";
import { areaUnder, framing, type Lens } from "./lens.ts";

/** In pixels to a foot. */
const FARTHEST = 0.04;
const NEAREST = 14;
const LEAST_FRAMED_FEET = 380;
const GLIDE_MS = 450;
/** How long a new battle is shown whole before the camera closes in. */
const OVERVIEW_MS = 900;

export function eased(share: number): number {
  return share * share * (3 - 2 * share);
}

/** Pan and zoom by mouse, wheel and touch, and gentle moves of its own. */
export class Camera {
  readonly lens$ = new BehaviorSubject<Lens>({ x: 0, y: 0, k: 8 });
  private readonly behaviour = zoom<HTMLCanvasElement, unknown>();
  private readonly surface: Selection<HTMLCanvasElement, unknown, null, undefined>;
  readonly clearing: () => Rect;
  private glide: { from: Lens; to: Lens; began: number } | null = null;
  private feetPerCell = 5;
  /** Pixels to a cell, where the screen has been measured and no move of the camera's own may change them. */
  fixedZoom: number | null = null;

  /** `clearing` is the part of the screen that no panel covers. `grabs` says that a press is on a unit, not the sea. */
  constructor(canvas: HTMLCanvasElement, clearing: () => Rect, grabs: () => boolean) {
    this.clearing = clearing;
    this.surface = select(canvas);
    this.behaviour
      .filter((event: MouseEvent) => event.type === "wheel" || (event.button !== 2 && !grabs()))
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
        if (sourceEvent) this.glide = null;
        this.lens$.next({ x: transform.x, y: transform.y, k: transform.k });
      });
    this.surface.call(this.behaviour).on("dblclick.zoom", null);
  }

  get lens(): Lens {
    return this.lens$.value;
  }

  /** Where it is, or is on its way to. */
  get destination(): Lens {
    return this.glide?.to ?? this.lens;
  }

  useScale(feetPerCell: number): void {
    this.feetPerCell = feetPerCell;
    this.behaviour.scaleExtent([FARTHEST * feetPerCell, NEAREST * feetPerCell]);
  }

  /** The part of the map that no panel covers. */
  inSight(lens: Lens = this.lens): Rect {
    return areaUnder(lens, this.clearing());
  }

  frame(area: Rect, smoothly: boolean): void {
    const clearing = this.clearing();
    const nearest = Math.min(NEAREST, Math.max(clearing.width, clearing.height) / LEAST_FRAMED_FEET);
    this.go(framing(area, clearing, [FARTHEST * this.feetPerCell, nearest * this.feetPerCell]), smoothly);
  }

  /** Fills a part of the screen with an area, however near or far that is. */
  fill(area: Rect, frame: Rect): void {
    this.go(framing(area, frame, this.fixedZoom ? [this.fixedZoom, this.fixedZoom] : [0, Infinity]), false);
  }

  /** Puts a point of the map under a pixel. */
  pin(at: Cell, pixel: Cell): void {
    const { k, x, y } = this.lens;
    const to = { k, x: pixel.x - at.x * k, y: pixel.y - at.y * k };
    if (to.x !== x || to.y !== y) this.go(to, false);
  }

  /** Puts an area in the middle, at a zoom of at least `least` if it fits. */
  centre(area: Rect, smoothly: boolean, least: number): void {
    const most = Math.max(this.destination.k, least);
    this.go(framing(area, this.clearing(), [FARTHEST * this.feetPerCell, most]), smoothly);
  }

  /** Zooms in to at least `k` on one area, as far as keeps another in sight. */
  closeIn(area: Rect, kept: Rect, k: number, smoothly: boolean): void {
    if (this.lens.k < k) this.go(this.holding(kept, framing(area, this.clearing(), [k, k])), smoothly, OVERVIEW_MS);
  }

  /**
   * Moves no more than it takes to bring the area into sight, at a zoom of at least `least` if it fits.
   * If it must zoom, it also shows what it can of `context`.
   */
  reveal(area: Rect, smoothly: boolean, least: number = 0, context: Rect = area): void {
    const from = this.destination;
    const k =
      this.fixedZoom ?? framing(area, this.clearing(), [FARTHEST * this.feetPerCell, Math.max(from.k, least)]).k;
    const to = this.holding(area, k === from.k ? from : framing(context, this.clearing(), [k, k]));
    if (to.k !== from.k || Math.hypot(to.x - from.x, to.y - from.y) > 1) this.go(to, smoothly);
  }

  private holding(area: Rect, lens: Lens): Lens {
    const seen = this.inSight(lens);
    const shift = (from: number, size: number, start: number, extent: number): number =>
      extent > size ? start + (extent - size) / 2 - from : clamp(from, start + extent - size, start) - from;
    const x = shift(seen.x, seen.width, area.x, area.width) * lens.k;
    const y = shift(seen.y, seen.height, area.y, area.height) * lens.k;
    return { ...lens, x: lens.x - x, y: lens.y - y };
  }

  lookAt(at: Cell): void {
    this.pin(at, centreOf(this.clearing()));
  }

  panBy(x: number, y: number): void {
    this.go({ ...this.lens, x: this.lens.x - x, y: this.lens.y - y }, false);
  }

  zoomBy(factor: number): void {
    const { x, y } = centreOf(this.clearing());
    this.glide = null;
    this.behaviour.scaleBy(this.surface, factor, [x, y]);
  }

  /** Says whether it is still moving. */
  advance(now: number): boolean {
    if (!this.glide) return false;
    const { from, to, began } = this.glide;
    const share = eased(clamp((now - began) / GLIDE_MS, 0, 1));
    const between = (key: "x" | "y" | "k"): number => from[key] + (to[key] - from[key]) * share;
    if (share === 1) this.glide = null;
    this.set(share === 1 ? to : { x: between("x"), y: between("y"), k: between("k") });
    return true;
  }

  go(wanted: Lens, smoothly: boolean, delay: number = 0): void {
    const { fixedZoom: k } = this;
    const to = k && k !== wanted.k ? framing(this.inSight(wanted), this.clearing(), [k, k]) : wanted;
    this.glide = smoothly ? { from: this.lens, to, began: performance.now() + delay } : null;
    this.set(smoothly ? this.lens : to);
  }

  private set({ x, y, k }: Lens): void {
    this.behaviour.transform(this.surface, zoomIdentity.translate(x, y).scale(k));
  }
}
