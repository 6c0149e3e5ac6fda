import type { Terrain, TerrainPatch } from "../../battle/battle.ts";
import type { Rect } from "../../grid/rect.ts";

/**
 * A block of cells, divided into square samples `grain` cells wide, so that a vast map costs no more than a large one.
 */
export interface SampleGrid {
  readonly area: Rect;
  readonly grain: number;
  readonly columns: number;
  readonly rows: number;
}

export function sampleGridOver(area: Rect, maxSamples: number): SampleGrid {
  const grain = Math.ceil(Math.sqrt((area.width * area.height) / maxSamples));
  return { area, grain, columns: Math.ceil(area.width / grain), rows: Math.ceil(area.height / grain) };
}

/** Merges samples, given row by row, into few patches. A sample that is `null` gets none. */
export function patchesFromSamples(
  { area, grain, columns, rows }: SampleGrid,
  kinds: readonly (Terrain | null)[],
): TerrainPatch[] {
  const patches: { kind: Terrain; x: number; y: number; width: number; height: number }[] = [];
  let above = new Map<number, (typeof patches)[number]>();
  for (let row = 0; row < rows; row++) {
    const open: typeof above = new Map();
    const height = Math.min(grain, area.height - row * grain);
    for (let from = 0, to = 1; from < columns; from = to++) {
      const kind = kinds[row * columns + from];
      while (to < columns && kinds[row * columns + to] === kind) to++;
      if (!kind) continue;
      const width = Math.min(to * grain, area.width) - from * grain;
      let patch = above.get(from);
      if (patch?.kind !== kind || patch.width !== width)
        patches.push((patch = { kind, x: area.x + from * grain, y: area.y + row * grain, width, height: 0 }));
      patch.height += height;
      open.set(from, patch);
    }
    above = open;
  }
  return patches;
}
