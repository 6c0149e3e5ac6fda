import { type CanvasRenderer, RenderContainer } from "pixi.js";
import { colourOf } from "../../art/liveries.ts";
import { clamp } from "../../grid/rect.ts";
import type { Viewport } from "../camera/viewport.ts";
import type { Context2D } from "../canvas.ts";
import { FOAM, INK } from "../colours.ts";
import type { BoardUnit } from "./board-unit.ts";
import { traceEmblem } from "./emblem.ts";
import { PixelBuffer, SymbolBitmap } from "./symbol-bitmaps.ts";
import { SYMBOL_VARIANTS, symbolOutline, symbolVariant } from "./symbol-shapes.ts";

/** The least length of a symbol in pixels: with room to spare, and in the thickest crowd. */
const MIN_LENGTH = { roomy: 16, crowded: 8 };
/** In a crowd a symbol covers no more sea than this, so that neighbours stay apart. */
const CROWDED_SYMBOL_FEET = 140;
const MAX_ROOMY = 100;
/** More than this many are drawn through a `PixelBuffer`, and so move by whole pixels. */
const MAX_SMOOTH = 600;
const HEADINGS = 32;
const MAX_BITMAPS = 1500;
const SMALLEST_EMBLEM = 14;
const BEATEN_COLOUR = "#7d8d96";

/** Lengths are in screen pixels. */
function paintSymbol(
  context: Context2D,
  { view, halo }: Pick<BoardUnit, "view" | "halo">,
  length: number,
  beam: number,
): void {
  const { livery, damage } = view.look;
  const hull = new Path2D();
  hull.addPath(new Path2D(symbolOutline(livery)), { a: length / 2 - 0.5, d: beam * 0.4 });
  const stroke = (strokeStyle: string, lineWidth: number): void => {
    Object.assign(context, { strokeStyle, lineWidth, lineJoin: "round" });
    context.stroke(hull);
  };
  if (view.gone) return stroke(`${INK}70`, 1);
  if (halo) stroke(halo === "group" ? FOAM : `${FOAM}60`, Math.min(6, length / 2));
  stroke(INK, length < SMALLEST_EMBLEM ? 1.4 : 2);
  context.fillStyle = view.beaten ? BEATEN_COLOUR : colourOf(livery);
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
  private readonly bitmaps = new Map<number, SymbolBitmap>();
  private buffer: PixelBuffer | null = null;
  private bufferIsCurrent = false;

  show(ships: readonly BoardUnit[], viewport: Viewport, feetPerCell: number, density: number): void {
    if (density !== this.density || this.bitmaps.size > MAX_BITMAPS) this.bitmaps.clear();
    Object.assign(this, { ships, viewport, feetPerCell, density, bufferIsCurrent: false });
    this.buffer = ships.length > MAX_SMOOTH ? (this.buffer ?? new PixelBuffer()) : null;
  }

  override render({ canvasContext: { activeContext: context }, canvas: screen }: CanvasRenderer): void {
    const { buffer } = this;
    context.save();
    context.resetTransform();
    context.globalAlpha = this.groupAlpha;
    if (buffer && !this.bufferIsCurrent) {
      buffer.clear(screen.width, screen.height);
      this.forEachSymbol((bitmap, x, y, alpha) => buffer.blit(bitmap, Math.round(x), Math.round(y), alpha));
      buffer.flush();
      this.bufferIsCurrent = true;
    }
    if (buffer) context.drawImage(buffer.canvas, 0, 0);
    else
      this.forEachSymbol(({ canvas }, x, y, alpha, moving) => {
        context.globalAlpha = this.groupAlpha * alpha;
        context.drawImage(canvas, moving ? x : Math.round(x), moving ? y : Math.round(y));
      });
    context.restore();
  }

  /** Visits each ship's bitmap, with its corner in device pixels. */
  private forEachSymbol(
    visit: (bitmap: SymbolBitmap, x: number, y: number, alpha: number, moving: boolean) => void,
  ): void {
    const { ships, viewport, density } = this;
    const pixelsPerFoot = viewport.k / this.feetPerCell;
    const minAfloat =
      ships.length <= MAX_ROOMY
        ? MIN_LENGTH.roomy
        : clamp(CROWDED_SYMBOL_FEET * pixelsPerFoot, MIN_LENGTH.crowded, MIN_LENGTH.roomy);
    for (const ship of ships) {
      const { placement, view } = ship;
      const minLength = view.gone ? minAfloat / 2 : minAfloat;
      const bitmap = this.bitmapOf(
        ship,
        2 * Math.round(Math.max(view.look.length * pixelsPerFoot, minLength) / 2),
        Math.round(Math.max(view.look.beam * pixelsPerFoot, 0.55 * minLength)),
      );
      visit(
        bitmap,
        (viewport.x + placement.x * viewport.k) * density - bitmap.width / 2,
        (viewport.y + placement.y * viewport.k) * density - bitmap.height / 2,
        (view.hidden ? 0.5 : 1) * (1 - ship.sinkDepth),
        ship.moving,
      );
    }
  }

  private bitmapOf(ship: BoardUnit, length: number, beam: number): SymbolBitmap {
    const { view, placement, halo } = ship;
    const heading = Math.round((placement.angle / (2 * Math.PI)) * HEADINGS) & (HEADINGS - 1);
    const key = ((length * 1024 + beam) * SYMBOL_VARIANTS + symbolVariant(view, halo)) * HEADINGS + heading;
    const known = this.bitmaps.get(key);
    if (known) return known;
    const angle = (2 * Math.PI * heading) / HEADINGS;
    const [sin, cos] = [Math.abs(Math.sin(angle)), Math.abs(Math.cos(angle))];
    const side = (along: number, across: number): number =>
      (along * length + 1.1 * across * beam + (halo ? 6 : 2)) * this.density;
    const bitmap = new SymbolBitmap(side(cos, sin), side(sin, cos), (context) => {
      context.translate(context.canvas.width / 2, context.canvas.height / 2);
      context.scale(this.density, this.density);
      context.rotate(angle);
      paintSymbol(context, { view, halo }, length, beam);
    });
    this.bitmaps.set(key, bitmap);
    return bitmap;
  }
}
