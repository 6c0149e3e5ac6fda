import type { Cell } from "./facing.ts";
import type { Rect } from "./rect.ts";

/** The dots that a round brush passes over, as the set of columns in each row. */
function dotsUnder(points: readonly Cell[], radius: number): Map<number, Set<number>> {
  const rows = new Map<number, Set<number>>();
  points.forEach((to, index) => {
    const from = points[index - 1] ?? to;
    const dabs = Math.max(1, Math.ceil(2 * Math.hypot(to.x - from.x, to.y - from.y)));
    for (let dab = 1; dab <= dabs; dab++) {
      const x = Math.floor(from.x + ((to.x - from.x) * dab) / dabs);
      const y = Math.floor(from.y + ((to.y - from.y) * dab) / dabs);
      for (let down = -Math.floor(radius); down <= radius; down++) {
        const reach = Math.floor(Math.sqrt(radius ** 2 - down ** 2));
        const row = rows.get(y + down) ?? new Set();
        for (let column = x - reach; column <= x + reach; column++) row.add(column);
        rows.set(y + down, row);
      }
    }
  });
  return rows;
}

/**
 * The blocks that a round brush covers along a stroke. They are made of dots `grain` cells wide,
 * so that a broad brush costs no more than a fine one.
 */
export function blocksUnderBrush(points: readonly Cell[], radius: number, grain: number): Rect[] {
  const dots = points.map(({ x, y }) => ({ x: x / grain, y: y / grain }));
  const blocks: { x: number; y: number; width: number; height: number }[] = [];
  const open = new Map<string, (typeof blocks)[number]>();
  for (const [y, row] of [...dotsUnder(dots, radius / grain)].sort(([a], [b]) => a - b))
    for (const x of row) {
      if (row.has(x - 1)) continue;
      let width = 1;
      while (row.has(x + width)) width++;
      let block = open.get(`${x} ${width} ${y}`);
      if (!block) blocks.push((block = { x: x * grain, y: y * grain, width: width * grain, height: 0 }));
      block.height += grain;
      open.set(`${x} ${width} ${y + 1}`, block);
    }
  return blocks;
}
