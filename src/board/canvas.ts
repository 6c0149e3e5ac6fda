import { CanvasSource, Texture } from "pixi.js";
import { Subject } from "rxjs";

export type Brush = CanvasRenderingContext2D;

/** Emits when a canvas has been painted again. */
export const restored$ = new Subject<void>();

/** A browser that loses its GPU blanks every canvas, so each keeps `paint` to paint itself again. */
export function painted(
  width: number,
  height: number,
  paint: (brush: Brush) => void,
  opaque: boolean = false,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(width),
    height: Math.ceil(height),
  });
  const brush = canvas.getContext("2d", { alpha: !opaque });
  if (!brush) return canvas;
  paint(brush);
  canvas.addEventListener("contextrestored", () => {
    paint(brush);
    restored$.next();
  });
  return canvas;
}

export function textureOf(canvas: HTMLCanvasElement): Texture {
  return new Texture({ source: new CanvasSource({ resource: canvas }) });
}
