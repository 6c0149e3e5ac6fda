import { intersection, type Rect } from "../../../grid/rect.ts";

/** A picture at one size, in pieces that are placed in its pixels. */
export interface PyramidLevel {
  readonly width: number;
  readonly height: number;
  readonly pieces: readonly (Rect & { readonly bitmap: ImageBitmap })[];
}

/** A picture of any size, as pieces that any screen can draw. Each level is half as wide as the one before. */
export interface ImagePyramid {
  /** Of the picture as it came, in pixels. */
  readonly width: number;
  readonly height: number;
  readonly levels: readonly PyramidLevel[];
}

type AnyContext2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Draws the `visible` part of a picture that covers `place`, from the smallest level that is sharp enough. */
export function drawPyramid(
  context: AnyContext2D,
  { levels }: Pick<ImagePyramid, "levels">,
  place: Rect,
  visible: Rect,
): void {
  const pixels = place.width * context.getTransform().a;
  const level = levels.findLast(({ width }) => width >= pixels - 1) ?? levels[0];
  if (!level) return;
  const [across, down] = [place.width / level.width, place.height / level.height];
  for (const { bitmap, x, y, width, height } of level.pieces) {
    const to = { x: place.x + x * across, y: place.y + y * down, width: width * across, height: height * down };
    if (intersection(to, visible)) context.drawImage(bitmap, to.x, to.y, to.width, to.height);
  }
}
