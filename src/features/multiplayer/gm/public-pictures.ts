import type { Backdrop, Battle } from "../../../battle/battle.ts";
import { FOG_COLOUR, SEA } from "../../../board/colours.ts";
import { backdrops } from "../../../board/terrain/backdrop/backdrop.ts";
import { drawPyramid, type ImagePyramid } from "../../../board/terrain/backdrop/image-pyramid.ts";
import type { Rect } from "../../../grid/rect.ts";
import { loadPicture } from "../../../storage/picture-store.ts";
import { chartPictureToSend } from "../../voyage/chart/chart-picture.ts";
import { foggedPixels, type MapTile, tileList, type TileList, tileListId } from "../protocol/map-tiles.ts";
import { CHUNK_BYTES, type PictureChunk, type PictureRequest } from "../protocol/messages.ts";

/** The list of a map's tiles, and the tiles, by id. */
type MapFiles = ReadonlyMap<string, Promise<Blob>>;

function paintTile(pyramid: ImagePyramid, map: TileList, tile: MapTile, fogged: readonly Rect[]): Promise<Blob> {
  const canvas = new OffscreenCanvas(tile.width, tile.height);
  const context = canvas.getContext("2d");
  if (context) {
    // A JPEG has no transparency, and the sea shows through whatever is transparent.
    context.fillStyle = SEA;
    context.fillRect(0, 0, tile.width, tile.height);
    context.translate(-tile.x, -tile.y);
    drawPyramid(context, pyramid, { x: 0, y: 0, width: map.width, height: map.height }, tile);
    context.fillStyle = FOG_COLOUR;
    for (const { x, y, width, height } of fogged) context.fillRect(x, y, width, height);
  }
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.88 });
}

async function mapFiles(backdrop: Backdrop, fog: Battle["fog"], before?: Promise<MapFiles>): Promise<MapFiles> {
  const [pyramid, painted] = await Promise.all([backdrops.load(backdrop.picture), before]);
  if (!pyramid) return new Map();
  const list = tileList(backdrop, fog, pyramid);
  const tiles = list.tiles.map((tile) => {
    const file = painted?.get(tile.id) ?? paintTile(pyramid, list, tile, foggedPixels(backdrop, fog, list, tile));
    return [tile.id, file] as const;
  });
  return new Map([...tiles, [tileListId(backdrop, fog), Promise.resolve(new Blob([JSON.stringify(list)]))]]);
}

let lastMap:
  | { readonly backdrop: Backdrop; readonly fog: Battle["fog"]; readonly files: Promise<MapFiles> }
  | undefined;

async function pictureIn({ chart: { backdrop }, fog, units }: Battle, id: string): Promise<Blob | undefined> {
  if (id !== backdrop?.picture && units.some(({ portrait }) => portrait?.picture === id)) return loadPicture(id);
  if (!backdrop) return undefined;
  if (lastMap?.backdrop !== backdrop || lastMap.fog !== fog)
    lastMap = { backdrop, fog, files: mapFiles(backdrop, fog, lastMap?.files) };
  return (await lastMap.files).get(id);
}

/**
 * A chunk of a picture, if it is the voyage's chart or the battle as the players know it shows it.
 * Map tiles have the fog painted out.
 */
export async function publicChunk(
  known: Battle | undefined,
  { id, from }: PictureRequest,
  chartPicture?: string,
): Promise<PictureChunk> {
  const finding = id === chartPicture ? chartPictureToSend(id) : known && pictureIn(known, id);
  const picture = await finding?.catch(() => undefined);
  const bytes = await picture?.slice(from, from + CHUNK_BYTES).arrayBuffer();
  return { kind: "picture", id, from, size: picture?.size ?? 0, type: picture?.type ?? "", bytes: bytes ?? null };
}
