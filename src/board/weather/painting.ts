import { type Context2D, paintCanvas } from "../canvas.ts";

type Stops = readonly (readonly [number, string])[];

export function fill(context: Context2D, path: string, style: string | CanvasGradient): void {
  context.fillStyle = style;
  context.fill(new Path2D(path));
}

export function stroke(context: Context2D, path: string, colour: string, width: number): void {
  Object.assign(context, { strokeStyle: colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
  context.stroke(new Path2D(path));
}

export function withStops(gradient: CanvasGradient, stops: Stops): CanvasGradient {
  for (const [at, colour] of stops) gradient.addColorStop(at, colour);
  return gradient;
}

/** A soft round patch, coloured from its middle outward. */
export function disc(...stops: Stops): HTMLCanvasElement {
  return paintCanvas(128, 128, (context) => {
    fill(context, "M0 0H128V128H0Z", withStops(context.createRadialGradient(64, 64, 0, 64, 64, 64), stops));
  });
}
