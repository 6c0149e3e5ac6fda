import { overlaps, type Rect } from "./rect.ts";

/** The width of a bucket, in cells. It is about the length of a large hull. */
const BUCKET = 32;
/** A block that would lie in more buckets than this is kept aside, and tried in every search. */
const MAX_BUCKETS = 100;
const OVERSIZED_BUCKET = -1;

/** The buckets that a block lies in, unless there are too many. Far-flung buckets may share a number, at no harm. */
function bucketsOf({ x, y, width, height }: Rect, most: number): number[] | null {
  const left = Math.floor(x / BUCKET);
  const top = Math.floor(y / BUCKET);
  const right = Math.floor((x + width) / BUCKET);
  const bottom = Math.floor((y + height) / BUCKET);
  if (!((right - left + 1) * (bottom - top + 1) <= most)) return null;
  const buckets: number[] = [];
  for (let row = top; row <= bottom; row++)
    for (let column = left; column <= right; column++) buckets.push(((row & 0x7fff) << 15) | (column & 0x7fff));
  return buckets;
}

function isSame(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

/** Most searches find a few, in order already, and `sort` would cost more than finding them did. */
function sortedUnique(keys: number[]): number[] {
  if (keys.every((key, index) => index === 0 || key > (keys[index - 1] ?? key))) return keys;
  return keys.sort((a, b) => a - b).filter((key, index) => key !== keys[index + 1]);
}

/**
 * A spatial index. It finds which of a list of rectangles overlap an area, as indexes into the list. A `null` overlaps
 * nothing.
 */
export class RectIndex {
  private readonly rects: (Rect | null)[] = [];
  private readonly buckets = new Map<number, number[]>();

  constructor(rects: readonly (Rect | null)[]) {
    rects.forEach((rect, key) => this.move(key, rect));
  }

  move(key: number, rect: Rect | null): void {
    const old = this.rects[key];
    if (old && rect && isSame(old, rect)) return;
    this.rects[key] = rect;
    if (old) for (const keys of this.bucketListsOf(old)) keys.splice(keys.indexOf(key), 1);
    if (rect) for (const keys of this.bucketListsOf(rect)) keys.push(key);
  }

  /** In list order, so that no result depends on the order of the moves. */
  search(area: Rect): number[] {
    const buckets = bucketsOf(area, this.rects.length);
    if (!buckets) return [...this.rects.keys()].filter((key) => this.overlapsArea(key, area));
    buckets.push(OVERSIZED_BUCKET);
    const found: number[] = [];
    for (const bucket of buckets) {
      const keys = this.buckets.get(bucket);
      if (keys) for (const key of keys) if (this.overlapsArea(key, area) && key !== found.at(-1)) found.push(key);
    }
    return sortedUnique(found);
  }

  /**
   * Any one of the blocks that overlap an area. It stops at the first, where `search` would collect and sort them all.
   */
  findAny(area: Rect): Rect | null {
    const buckets = bucketsOf(area, this.rects.length);
    if (!buckets) return this.rects.find((rect) => rect && overlaps(rect, area)) ?? null;
    buckets.push(OVERSIZED_BUCKET);
    for (const bucket of buckets) {
      const key = this.buckets.get(bucket)?.find((each) => this.overlapsArea(each, area));
      if (key !== undefined) return this.rects[key] ?? null;
    }
    return null;
  }

  private overlapsArea(key: number, area: Rect): boolean {
    const rect = this.rects[key];
    return !!rect && overlaps(rect, area);
  }

  private bucketListsOf(rect: Rect): number[][] {
    return (bucketsOf(rect, MAX_BUCKETS) ?? [OVERSIZED_BUCKET]).map((bucket) => {
      let keys = this.buckets.get(bucket);
      if (!keys) this.buckets.set(bucket, (keys = []));
      return keys;
    });
  }
}
