import { util } from "zod/mini";
import { ImageCache, reportImageFailure } from "./image-cache.ts";
import type { CustomPicture } from "./layers/custom-picture.ts";
import type { Look } from "./look.ts";
import { composePicture, drawingsNeededFor, type UnitPicture } from "./unit-picture.ts";

const DRAWING_URLS = import.meta.glob<string>("./*/*.svg", {
  base: "../../assets/art",
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

/** The browser's `fetch`. The caller passes it in, because this folder uses no browser globals. */
type Fetch = (url: string) => Promise<{ readonly ok: boolean; text(): Promise<string> }>;

export const customPictures = new ImageCache(1000, async (picture): Promise<CustomPicture> => {
  const bytes = new Uint8Array(await picture.arrayBuffer());
  const { width, height } = (await import("image-meta")).imageMeta(bytes);
  // An SVG image cannot load other files, so the picture is embedded. Browsers ignore the stated type and sniff it.
  return { width, height, dataUrl: `data:image/png;base64,${util.uint8ArrayToBase64(bytes)}` };
});

/** The GM's picture for a look, if it has been loaded. */
export function customPictureOf({ portrait }: Look): CustomPicture | undefined {
  return portrait && customPictures.peek(portrait.picture);
}

const drawingCache = new Map<string, Promise<string | undefined>>();

async function download(name: string, fetch: Fetch): Promise<string | undefined> {
  const url = DRAWING_URLS[`./${name}.svg`];
  if (!url) return undefined;
  const drawing = await fetch(url)
    .then((response) => (response.ok ? response.text() : undefined))
    .catch((cause: unknown) => reportImageFailure(`The drawing ${name} could not be fetched`, cause));
  // A plain hull stands in, and the next picture that needs this drawing asks again.
  if (drawing === undefined) drawingCache.delete(name);
  return drawing;
}

function cachedDrawing(name: string, fetch: Fetch): Promise<string | undefined> {
  const drawing = drawingCache.get(name) ?? download(name, fetch);
  drawingCache.set(name, drawing);
  return drawing;
}

/** Fetches only the drawings that this look needs, each once. */
export async function fetchPicture(look: Look, fetch: Fetch): Promise<UnitPicture> {
  const custom = customPictureOf(look);
  const drawings = await Promise.all(
    drawingsNeededFor(look).map(async (name) => [name, await cachedDrawing(name, fetch)] as const),
  );
  return composePicture(look, new Map(drawings), custom);
}
