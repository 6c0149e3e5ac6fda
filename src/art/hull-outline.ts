import { lerp, sampleSteps, type SvgPoint } from "./svg.ts";

/** A point on a Bézier curve of any degree, along one axis. */
function bezierAt(controls: readonly number[], share: number): number {
  if (controls.length < 2) return controls[0] ?? 0;
  return bezierAt(
    controls.slice(1).map((next, index) => lerp(controls[index] ?? 0, next, share)),
    share,
  );
}

function outlinePoints(outline: string): SvgPoint[] {
  const points: SvgPoint[] = [];
  for (const [segment] of outline.matchAll(/[MLQC][^A-Z]*/g)) {
    const numbers = (segment.match(/-?\d*\.?\d+/g) ?? []).map(Number);
    const controls = [...(points.at(-1) ?? []), ...numbers];
    const xs = controls.filter((_, index) => index % 2 === 0);
    const ys = controls.filter((_, index) => index % 2 === 1);
    points.push(...sampleSteps(16, (share): SvgPoint => [bezierAt(xs, share), bezierAt(ys, share)]));
  }
  return points;
}

/** Where an outline begins and ends along the keel. */
export function endsOf(outline: string): readonly [stern: number, bow: number] {
  const xs = outlinePoints(outline).map(([x]) => x);
  return [Math.min(...xs), Math.max(...xs)];
}

/**
 * How far the side lies from the centreline at each station, so that oars, ports and shrouds
 * follow any hull. The outline uses absolute M, L, Q and C commands, one segment to a letter.
 */
export function halfBreadths(outline: string): (x: number) => number {
  const points = outlinePoints(outline);
  return (x) =>
    points.reduce((widest, [x1, y1], index) => {
      const [x0, y0] = points[index - 1] ?? [x1, y1];
      const share = (x - x0) / (x1 - x0);
      return share >= 0 && share <= 1 ? Math.max(widest, Math.abs(lerp(y0, y1, share))) : widest;
    }, 0);
}
