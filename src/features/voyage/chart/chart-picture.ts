import { ImageCache } from "../../../art/image-cache.ts";
import { buildPyramid } from "../../../board/terrain/backdrop/build-pyramid.ts";
import { drawPyramid } from "../../../board/terrain/backdrop/image-pyramid.ts";

/** As sharp as a 4K screen, and quick to send. */
const SENT_SIDE = 3840;

/** The GM's own picture of the chart. It may take hundreds of megabytes, so only one is held. */
export const chartPictures = new ImageCache(1, (picture) => buildPyramid(picture));

async function reduce(id: string): Promise<Blob | undefined> {
  const pyramid = await chartPictures.load(id);
  if (!pyramid) return undefined;
  const share = Math.min(1, SENT_SIDE / Math.max(pyramid.width, pyramid.height));
  const box = { x: 0, y: 0, width: Math.ceil(pyramid.width * share), height: Math.ceil(pyramid.height * share) };
  const canvas = new OffscreenCanvas(box.width, box.height);
  const context = canvas.getContext("2d");
  if (context) drawPyramid(context, pyramid, box, box);
  return canvas.convertToBlob({ type: "image/webp", quality: 0.85 });
}

let sent: { readonly id: string; readonly copy: Promise<Blob | undefined> } | undefined;

/** The copy that goes to the players' screens. */
export async function chartPictureToSend(id: string): Promise<Blob | undefined> {
  if (sent?.id !== id) sent = { id, copy: reduce(id) };
  const copy = await sent.copy;
  if (!copy) sent = undefined;
  return copy;
}
