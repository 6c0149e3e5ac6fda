export type Point = readonly [x: number, y: number];

/** SVG markup, and the outermost points it touches, from which the picture is cropped. */
export interface Layer {
  readonly markup: string;
  readonly reach: readonly Point[];
}

export const INK = "#1c120c";

/** Bare wood, where a side would have its colour. */
export const UNPAINTED = "#b98f55";

export function figure(value: number): string {
  return String(Math.round(value * 100) / 100);
}

export function line(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${figure(x)} ${figure(y)}`).join(" ")}`;
}

export function loop(points: readonly Point[]): string {
  return `${line(points)}Z`;
}

export function stroke(path: string, colour: string, width: number, opacity = 1): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${figure(width)}" stroke-opacity="${opacity}" stroke-linecap="round"/>`;
}

/** A stroke with a dark edge, so that it reads on deck, canvas and sea alike. */
export function spar(path: string, width: number, colour = "#8a5a2e"): string {
  return stroke(path, INK, width * 1.2 + 0.3) + stroke(path, colour, width);
}

/** Puts down a part from fittings.svg. */
export function fitting(name: string, [x, y]: Point, degrees: number, scale: number): string {
  return `<use href="#${name}" transform="translate(${figure(x)} ${figure(y)}) rotate(${figure(degrees)}) scale(${figure(scale)})"/>`;
}

export function stack(layers: readonly Layer[]): Layer {
  return {
    markup: layers.map((layer) => layer.markup).join(""),
    reach: layers.flatMap((layer) => layer.reach),
  };
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** An evenly scattered share from 0 to 1. A longer run extends the same series, so earlier places stay. */
export function scatter(index: number, stride: number): number {
  return ((index + 1) * stride) % 1;
}

/** Visits even steps from 0 to 1, both ends included. */
export function sweep<T>(steps: number, visit: (share: number) => T): T[] {
  return Array.from({ length: steps + 1 }, (_, step) => visit(step / steps));
}

/** Turns a point clockwise about the origin, then carries it to `pivot`. */
export function swing([x, y]: Point, degrees: number, pivot: Point): Point {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  return [pivot[0] + x * cos - y * sin, pivot[1] + x * sin + y * cos];
}
