import type { Backdrop, Battle } from "../../battle/battle.ts";
import { fogOver } from "../../battle/secrets.ts";
import { FOG } from "../../board/colours.ts";
import { backdrops } from "../../board/sea/backdrop.ts";
import { drawPyramid } from "../../board/sea/pyramid.ts";
import type { Bulletin } from "../../players/messages.ts";
import { pictureNamed } from "../pictures.ts";

/** In pixels: what a phone or a TV's browser can hold. */
const LONGEST_SIDE = 4096;

async function paintedOut(backdrop: Backdrop, fog: Battle["fog"]): Promise<Blob | undefined> {
  const pyramid = await backdrops.load(backdrop.picture);
  if (!pyramid) return undefined;
  const share = Math.min(1, LONGEST_SIDE / Math.max(pyramid.width, pyramid.height));
  const canvas = new OffscreenCanvas(Math.ceil(pyramid.width * share), Math.ceil(pyramid.height * share));
  const brush = canvas.getContext("2d");
  if (!brush) return undefined;
  const whole = { x: 0, y: 0, width: canvas.width, height: canvas.height };
  drawPyramid(brush, pyramid, whole, whole);
  const [across, down] = [canvas.width / backdrop.width, canvas.height / backdrop.height];
  brush.fillStyle = FOG;
  for (const { x, y, width, height } of fogOver(fog, backdrop))
    brush.fillRect((x - backdrop.x) * across - 1, (y - backdrop.y) * down - 1, width * across + 2, height * down + 2);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.88 });
}

let lastMap: { readonly key: string; readonly picture: Promise<Blob | undefined> } | undefined;

function pictureIn({ chart: { backdrop }, fog, units }: Battle, id: string): Promise<Blob | undefined> | undefined {
  if (backdrop?.picture !== id)
    return units.some(({ portrait }) => portrait?.picture === id) ? pictureNamed(id) : undefined;
  const key = JSON.stringify([backdrop, fog]);
  if (lastMap?.key !== key) lastMap = { key, picture: paintedOut(backdrop, fog) };
  return lastMap.picture;
}

/** Only a picture that the players' own battle shows, and of the map, nothing that lies under fog. */
export async function publicPicture(known: Battle | undefined, id: string): Promise<Bulletin> {
  const picture = known && (await pictureIn(known, id)?.catch(() => undefined));
  return { kind: "picture", id, type: picture?.type ?? "", bytes: (await picture?.arrayBuffer()) ?? null };
}
