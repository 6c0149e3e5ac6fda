import { CanvasSource, Texture } from "pixi.js";

export type Brush = CanvasRenderingContext2D;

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
  if (brush) paint(brush);
  return canvas;
}

export function textureOf(canvas: HTMLCanvasElement): Texture {
  return new Texture({ source: new CanvasSource({ resource: canvas }) });
}
