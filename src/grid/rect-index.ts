import RBush, { type BBox } from "rbush";
import type { Rect } from "./rect.ts";

interface Leaf extends BBox {
  readonly key: number;
}

function leafOf({ x, y, width, height }: Rect, key: number): Leaf {
  return { minX: x, minY: y, maxX: x + width - 1, maxY: y + height - 1, key };
}

/** Finds which of a list of blocks overlap an area, by their places in the list. A `null` is nowhere. */
export class RectIndex {
  private readonly tree = new RBush<Leaf>();
  private readonly leaves: (Leaf | null)[];

  constructor(rects: readonly (Rect | null)[]) {
    this.leaves = rects.map((rect, key) => rect && leafOf(rect, key));
    this.tree.load(this.leaves.filter((leaf) => leaf !== null));
  }

  move(key: number, rect: Rect | null): void {
    const old = this.leaves[key];
    if (old) this.tree.remove(old);
    const leaf = rect && leafOf(rect, key);
    this.leaves[key] = leaf;
    if (leaf) this.tree.insert(leaf);
  }

  /** In list order, so that no result depends on the shape of the tree. */
  search(area: Rect): number[] {
    return this.tree
      .search(leafOf(area, -1))
      .map(({ key }) => key)
      .sort((a, b) => a - b);
  }
}
