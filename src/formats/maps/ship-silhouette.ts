import type { Facing } from "../../grid/facing.ts";
import type { Rect } from "../../grid/rect.ts";

/** Fainter pixels are shadows and glows, and no part of the shape. */
const MIN_ALPHA = 96;
/** A hull is at least this much longer than it is wide, in the spread of its pixels. */
const MIN_ELONGATION = 1.6;
/** In radians. A smaller slant is put down to a flag or a sail, and ignored. */
const MIN_SLANT = 0.15;

/** Rows of RGBA. */
interface Pixels {
  readonly data: Uint8ClampedArray;
  readonly width: number;
}

/** Visits each pixel that is part of the picture's shape. */
function eachSolid({ data, width }: Pixels, visit: (x: number, y: number) => void): void {
  for (let index = 0; index < data.length / 4; index++)
    if ((data[4 * index + 3] ?? 0) >= MIN_ALPHA) visit(index % width, Math.floor(index / width));
}

export interface Silhouette {
  /** Without its clear margins. */
  readonly bounds: Rect;
  /** How far its keel lies clockwise of level or upright, or 0 if it is true or has none. */
  readonly slant: number;
  /** A guess: the end of its longer axis that tapers. */
  readonly bow: Facing;
}

export function findSilhouette(image: Pixels): Silhouette | null {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  let [count, sumX, sumY, xx, yy, xy] = [0, 0, 0, 0, 0, 0];
  eachSolid(image, (x, y) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, y + 1);
    count++;
    sumX += x;
    sumY += y;
    xx += x * x;
    yy += y * y;
    xy += x * y;
  });
  if (count === 0) return null;
  const [x, y] = [sumX / count, sumY / count];
  const [across, down, skew] = [xx / count - x * x, yy / count - y * y, xy / count - x * y];
  const spread = Math.hypot(across - down, 2 * skew);
  const elongated = across + down + spread > MIN_ELONGATION ** 2 * (across + down - spread);
  const keel = Math.atan2(2 * skew, across - down) / 2;
  const slant = keel - (Math.PI / 2) * Math.round(keel / (Math.PI / 2));
  const bounds = { x: left, y: top, width: right - left, height: bottom - top };
  // A hull's weight lies toward its stern. With nothing to choose, art mostly points right or up.
  const level = x + 0.5 - (left + right) / 2 > bounds.width / 100 ? "west" : "east";
  const upright = (top + bottom) / 2 - y - 0.5 > bounds.height / 100 ? "south" : "north";
  return {
    bounds,
    slant: elongated && Math.abs(slant) > MIN_SLANT ? slant : 0,
    bow: bounds.width > bounds.height ? level : upright,
  };
}
