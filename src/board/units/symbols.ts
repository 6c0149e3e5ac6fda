import { type CanvasRenderer, RenderContainer } from "pixi.js";
import { colourOf } from "../../art/liveries.ts";
import { clamp } from "../../grid/rect.ts";
import type { Viewport } from "../camera/viewport.ts";
import type { Context2D } from "../canvas.ts";
import { FOAM, INK } from "../colours.ts";
import type { BoardUnit } from "./board-unit.ts";
import { PixelBuffer, SymbolBitmap } from "./symbol-bitmaps.ts";
import { traceEmblem } from "./unit-textures.ts";

/** The least length of a symbol in pixels: with room to spare, and in the thickest crowd. */
const SMALLEST = { roomy: 16, crowded: 8 };
/** In a crowd a symbol claims no more sea than this, so that neighbours stay apart. */
const BERTH_FEET = 140;
const FEW = 100;
/** More than this many move by whole pixels. */
const MOST_SMOOTH = 600;
const HEADINGS = 32;
const MOST_STAMPS = 1500;
const SMALLEST_EMBLEM = 14;
const BEATEN = "#7d8d96";

/** Bow to the east, in a square from -1 to 1. Each side has a shape of its own, for where an emblem is too small. */
const OUTLINES = [
  "M-1 -1H.2Q.75 -.8 1 0Q.75 .8 .2 1H-1L-.85 0Z",
  "M1 0Q.1 -1.05 -.55 -1.05Q-1 -1.05 -1 0Q-1 1.05 -.55 1.05Q.1 1.05 1 0Z",
  "M1 0Q.2 -1.1 -1 -1.25V1.25Q.2 1.1 1 0Z",
  "M-1 -1H.45L1 0L.45 1H-1Z",
  "M1 0Q.3 -1.2 -1 -1.3L-.5 0L-1 1.3Q.3 1.2 1 0Z",
  "M1 0L.2 -1.1H-.75V-.45H-1V.45H-.75V1.1H.2Z",
].map((outline) => new Path2D(outline));

/** Lengths are in screen pixels. */
function paintSymbol(
  context: Context2D,
  { view, halo }: Pick<BoardUnit, "view" | "halo">,
  length: number,
  beam: number,
): void {
  const { livery, damage } = view.look;
  const hull = new Path2D();
  const outline = OUTLINES[livery ?? 3];
  if (outline) hull.addPath(outline, { a: length / 2 - 0.5, d: beam * 0.4 });
  const stroke = (strokeStyle: string, lineWidth: number): void => {
    Object.assign(context, { strokeStyle, lineWidth, lineJoin: "round" });
    context.stroke(hull);
  };
  if (view.gone) return stroke(`${INK}70`, 1);
  if (halo) stroke(halo === "group" ? FOAM : `${FOAM}60`, Math.min(6, length / 2));
  stroke(INK, length < SMALLEST_EMBLEM ? 1.4 : 2);
  context.fillStyle = view.beaten ? BEATEN : colourOf(livery);
  context.fill(hull);
  if (length >= SMALLEST_EMBLEM) {
    traceEmblem(context, livery, -0.1 * length, 0, Math.min(0.26 * beam, 0.2 * length));
    context.fillStyle = view.beaten ? colourOf(livery) : INK;
    context.fill();
  }
  // Damage chars it from the stern forward.
  context.clip(hull);
  context.fillStyle = `${INK}a0`;
  if (!view.beaten) context.fillRect(-length / 2, -beam, 0.2 * damage * length, 2 * beam);
}

/** Ships seen from far out. Each is a copy of a small picture, made straight onto the canvas. */
export class UnitSymbols extends RenderContainer {
  private ships: readonly BoardUnit[] = [];
  private viewport: Viewport = { x: 0, y: 0, k: 1 };
  private feetPerCell = 5;
  private density = 1;
  private readonly stamps = new Map<number, SymbolBitmap>();
  private crowd: PixelBuffer | null = null;
  private pressed = false;

  show(ships: readonly BoardUnit[], viewport: Viewport, feetPerCell: number, density: number): void {
    if (density !== this.density || this.stamps.size > MOST_STAMPS) this.stamps.clear();
    Object.assign(this, { ships, viewport, feetPerCell, density, pressed: false });
    this.crowd = ships.length > MOST_SMOOTH ? (this.crowd ?? new PixelBuffer()) : null;
  }

  override render({ canvasContext: { activeContext: context }, canvas: screen }: CanvasRenderer): void {
    const { crowd } = this;
    context.save();
    context.resetTransform();
    context.globalAlpha = this.groupAlpha;
    if (crowd && !this.pressed) {
      crowd.clear(screen.width, screen.height);
      this.lay((stamp, x, y, alpha) => crowd.blit(stamp, Math.round(x), Math.round(y), alpha));
      crowd.flush();
      this.pressed = true;
    }
    if (crowd) context.drawImage(crowd.canvas, 0, 0);
    else
      this.lay(({ canvas }, x, y, alpha, moving) => {
        context.globalAlpha = this.groupAlpha * alpha;
        context.drawImage(canvas, moving ? x : Math.round(x), moving ? y : Math.round(y));
      });
    context.restore();
  }

  /** Gives each ship's stamp, and its corner in device pixels. */
  private lay(put: (stamp: SymbolBitmap, x: number, y: number, alpha: number, moving: boolean) => void): void {
    const { ships, viewport, density } = this;
    const foot = viewport.k / this.feetPerCell;
    const least = ships.length <= FEW ? SMALLEST.roomy : clamp(BERTH_FEET * foot, SMALLEST.crowded, SMALLEST.roomy);
    for (const ship of ships) {
      const { placement, view } = ship;
      const floor = view.gone ? least / 2 : least;
      const stamp = this.stampOf(
        ship,
        2 * Math.round(Math.max(view.look.length * foot, floor) / 2),
        Math.round(Math.max(view.look.beam * foot, 0.55 * floor)),
      );
      put(
        stamp,
        (viewport.x + placement.x * viewport.k) * density - stamp.width / 2,
        (viewport.y + placement.y * viewport.k) * density - stamp.height / 2,
        (view.hidden ? 0.5 : 1) * (1 - ship.sinkDepth),
        ship.moving,
      );
    }
  }

  private stampOf(ship: BoardUnit, length: number, beam: number): SymbolBitmap {
    const { view, placement, halo } = ship;
    const heading = Math.round((placement.angle / (2 * Math.PI)) * HEADINGS) & (HEADINGS - 1);
    const state = view.gone ? 5 : view.beaten ? 4 : view.look.damage;
    const dress = (state * 8 + (view.look.livery ?? 7)) * 3 + (halo ? (halo === "group" ? 2 : 1) : 0);
    const key = ((length * 1024 + beam) * 144 + dress) * HEADINGS + heading;
    const known = this.stamps.get(key);
    if (known) return known;
    const angle = (2 * Math.PI * heading) / HEADINGS;
    const [sin, cos] = [Math.abs(Math.sin(angle)), Math.abs(Math.cos(angle))];
    const side = (along: number, across: number): number =>
      (along * length + 1.1 * across * beam + (halo ? 6 : 2)) * this.density;
    const stamp = new SymbolBitmap(side(cos, sin), side(sin, cos), (context) => {
      context.translate(context.canvas.width / 2, context.canvas.height / 2);
      context.scale(this.density, this.density);
      context.rotate(angle);
      paintSymbol(context, { view, halo }, length, beam);
    });
    this.stamps.set(key, stamp);
    return stamp;
  }
}
