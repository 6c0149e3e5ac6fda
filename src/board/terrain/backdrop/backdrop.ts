import { ImageCache } from "../../../art/image-cache.ts";
import type { Battle, Chart } from "../../../battle/battle.ts";
import { containsRect, grown, type Rect, scaled } from "../../../grid/rect.ts";
import type { Screen } from "../../../view/screen.ts";
import type { ImagePyramid } from "./image-pyramid.ts";

/** Holds the board's picture, and one more for an undo or a thumbnail. Each may take hundreds of megabytes. */
export const backdrops = new ImageCache(2, async (picture) =>
  (await import("./build-pyramid.ts")).buildPyramid(picture),
);

/** The chart's picture, if it has one and that has been loaded. */
export function pyramidFor({ backdrop }: Chart): ImagePyramid | undefined {
  return backdrop ? backdrops.peek(backdrop.picture) : undefined;
}

/** Where the chart's picture lies, in cells of the present scale. */
export function placeOfBackdrop({ backdrop, drawnAt, scale }: Chart): Rect | null {
  return backdrop ? scaled(backdrop, drawnAt, scale) : null;
}

/** The fog to paint solidly over the chart's picture, if the players can see this screen. */
export function fogToMask({ forPlayers, scene }: Pick<Screen, "forPlayers" | "scene">): Battle["fog"] | undefined {
  const { chart, fog } = scene.battle;
  return forPlayers && chart.backdrop && fog.length > 0 ? fog : undefined;
}

const surroundings = new WeakMap<Chart, Chart>();

/** The chart less the terrain under its picture, whose surf and shadows would show round the edges. */
export function surroundingsOf(chart: Chart): Chart {
  const { backdrop, terrain } = chart;
  if (!backdrop) return chart;
  const around = surroundings.get(chart) ?? {
    ...chart,
    terrain: terrain.filter((patch) => !containsRect(grown(backdrop, 0.5), patch)),
  };
  surroundings.set(chart, around);
  return around;
}
