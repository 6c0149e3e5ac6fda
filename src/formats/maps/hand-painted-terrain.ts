import type { Chart, TerrainPatch } from "../../battle/battle.ts";
import type { Timeline } from "../../battle/timeline.ts";
import { containsRect, overlaps, type Rect } from "../../grid/rect.ts";
import { wholeCells } from "./map-grid.ts";

// An imported picture's terrain is marked from its colours. What the GM then paints by hand comes later in the list.

/**
 * A file does not say where the marked patches end. They follow a base layer of water, and none is water or has a
 * shape.
 */
function countMarkedPatches({ terrain, backdrop }: Chart): number {
  const area = backdrop && wholeCells(backdrop);
  const bed = terrain.findLastIndex(
    (patch) => patch.kind === "water" && area && containsRect(patch, area) && containsRect(area, patch),
  );
  if (bed < 0) return 0;
  const first = terrain.findIndex(({ kind, shape }, index) => index > bed && (kind === "water" || shape));
  return first < 0 ? terrain.length : first;
}

/** The chart as its picture was last marked, and the patches that have been painted on the picture since. */
export function handPaintedTerrain({ start, entries, cursor, battle: { chart } }: Timeline): {
  marked: Chart;
  touchUps: TerrainPatch[];
} {
  const laid = entries
    .slice(0, cursor)
    .flatMap((entry) =>
      entry.flatMap((event) => (event.was === "chart-changed" && event.changes.terrain ? [event.changes.terrain] : [])),
    )
    .at(-1);
  const marks = laid?.length ?? countMarkedPatches(start.chart);
  const isHandPainted = (patch: TerrainPatch, index: number): boolean =>
    index >= marks && !!chart.backdrop && overlaps(patch, wholeCells(chart.backdrop));
  return {
    marked: { ...chart, terrain: chart.terrain.filter((patch, index) => !isHandPainted(patch, index)) },
    touchUps: chart.terrain.filter(isHandPainted),
  };
}

/**
 * Patches on a picture, carried along to its new place. Each edge is rounded by itself, so that neighbours still meet.
 */
export function movePatches(patches: readonly TerrainPatch[], from: Rect, to: Rect): TerrainPatch[] {
  const edge = (at: number, axis: "x" | "y", side: "width" | "height"): number =>
    Math.round(to[axis] + ((at - from[axis]) * to[side]) / from[side]) + 0;
  return patches.map((patch) => {
    const [x, y] = [edge(patch.x, "x", "width"), edge(patch.y, "y", "height")];
    const [east, south] = [edge(patch.x + patch.width, "x", "width"), edge(patch.y + patch.height, "y", "height")];
    return { ...patch, x, y, width: Math.max(1, east - x), height: Math.max(1, south - y) };
  });
}
