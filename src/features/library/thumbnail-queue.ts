import type { Battle } from "../../battle/battle.ts";
import { thumbnailOf } from "../../board/stills/thumbnail.ts";
import { LOADED_BOOKS } from "../../rulebooks/loaded-books.ts";

/** The GM's own battles stand at the top of the gallery, so they go first. */
const waiting: Record<"own" | "ready", (() => void)[]> = { own: [], ready: [] };
let busy = false;

export function afterNextFrame(): Promise<void> {
  return new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}

/**
 * Paints the gallery's pictures one at a time with a frame between, so that a click never waits for more than one.
 * It rejects, with no work done, if the picture is no longer wanted when its turn comes.
 */
export async function queueThumbnail(
  loadBattle: () => Battle | Promise<Battle>,
  signal: AbortSignal,
  queue: keyof typeof waiting = "ready",
): Promise<HTMLCanvasElement> {
  if (busy) await new Promise<void>((begin) => waiting[queue].push(begin));
  busy = true;
  try {
    if (!signal.aborted) await afterNextFrame();
    signal.throwIfAborted();
    return await thumbnailOf({ battle: await loadBattle(), books: LOADED_BOOKS }, signal);
  } finally {
    const next = waiting.own.shift() ?? waiting.ready.shift();
    busy = next !== undefined;
    next?.();
  }
}
