import { Album } from "../../art/album.ts";
import type { Chart } from "../../battle/battle.ts";
import type { Rect } from "../../grid/rect.ts";
import type { Pyramid } from "./pyramid.ts";

/** The board's, and one more for an undo or a thumbnail. Each may take hundreds of megabytes. */
export const backdrops = new Album(2, async (picture) => (await import("./cutting.ts")).cutPyramid(picture));

/** The chart's picture, if it has one and that is at hand. */
export function pyramidFor({ backdrop }: Chart): Pyramid | undefined {
  return backdrop ? backdrops.peek(backdrop.picture) : undefined;
}

/** Where the chart's picture lies, in cells of the present scale. */
export function placeOfBackdrop({ backdrop, drawnAt, scale }: Chart): Rect | null {
  if (!backdrop) return null;
  const by = drawnAt / scale;
  return { x: backdrop.x * by, y: backdrop.y * by, width: backdrop.width * by, height: backdrop.height * by };
}
