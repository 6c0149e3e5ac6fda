import { CanvasSource, type Container, Texture } from "pixi.js";
import { Subject } from "rxjs";

export type Context2D = CanvasRenderingContext2D;

/** Emits when a canvas has been painted again. */
export const canvasRestored$ = new Subject<void>();

/** Makes a canvas and paints it. A browser that loses its GPU blanks every canvas, so `paint` is then called again. */
export function paintCanvas(
  width: number,
  height: number,
  paint: (context: Context2D) => void,
  opaque: boolean = false,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(width),
    height: Math.ceil(height),
  });
  const context = canvas.getContext("2d", { alpha: !opaque });
  if (!context) return canvas;
  paint(context);
  canvas.addEventListener("contextrestored", () => {
    paint(context);
    canvasRestored$.next();
  });
  return canvas;
}

export function textureOf(canvas: HTMLCanvasElement): Texture {
  return new Texture({ source: new CanvasSource({ resource: canvas }) });
}

export function destroyWithTexture(node: Container): void {
  node.destroy({ children: true, texture: true, textureSource: true });
}
