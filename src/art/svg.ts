export type SvgPoint = readonly [x: number, y: number];

/** SVG markup, and the outermost points it touches, from which the picture is cropped. */
export interface SvgLayer {
  readonly markup: string;
  readonly extent: readonly SvgPoint[];
}

export const INK = "#1c120c";

/** Bare wood, where a side would have its colour. */
export const UNPAINTED = "#b98f55";

export function svgNumber(value: number): string {
  return String(Math.round(value * 100) / 100);
}

export function polyline(points: readonly SvgPoint[]): string {
  return `M${points.map(([x, y]) => `${svgNumber(x)} ${svgNumber(y)}`).join(" ")}`;
}

export function polygon(points: readonly SvgPoint[]): string {
  return `${polyline(points)}Z`;
}

export function stroke(path: string, colour: string, width: number, opacity = 1): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${svgNumber(width)}" stroke-opacity="${opacity}" stroke-linecap="round"/>`;
}

/** A stroke with a dark edge, so that it reads on deck, canvas and sea alike. */
export function spar(path: string, width: number, colour = "#8a5a2e"): string {
  return stroke(path, INK, width * 1.2 + 0.3) + stroke(path, colour, width);
}

/** Places a part from fittings.svg. */
export function fitting(name: string, [x, y]: SvgPoint, degrees: number, scale: number): string {
  return `<use href="#${name}" transform="translate(${svgNumber(x)} ${svgNumber(y)}) rotate(${svgNumber(degrees)}) scale(${svgNumber(scale)})"/>`;
}

export function stackLayers(layers: readonly SvgLayer[]): SvgLayer {
  return {
    markup: layers.map((layer) => layer.markup).join(""),
    extent: layers.flatMap((layer) => layer.extent),
  };
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** An evenly scattered share from 0 to 1. A longer run extends the same series, so earlier places stay. */
export function evenScatter(index: number, stride: number): number {
  return ((index + 1) * stride) % 1;
}

/** Calls `visit` at even steps from 0 to 1, both ends included. */
export function sampleSteps<T>(steps: number, visit: (share: number) => T): T[] {
  return Array.from({ length: steps + 1 }, (_, step) => visit(step / steps));
}

/** Turns a point clockwise about the origin, then carries it to `pivot`. */
export function rotateAbout([x, y]: SvgPoint, degrees: number, pivot: SvgPoint): SvgPoint {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  return [pivot[0] + x * cos - y * sin, pivot[1] + x * sin + y * cos];
}
