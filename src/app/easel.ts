import type { Battle } from "../battle/battle.ts";
import { portraitOf } from "../board/portrait.ts";
import { BOOKS } from "../rulebooks/registry.ts";
import { battleView } from "../view/battle-view.ts";

let queue: Promise<unknown> = Promise.resolve();

function afterNextFrame(): Promise<void> {
  return new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}

/**
 * Paints the gallery's pictures one at a time with a frame between, so that a click never waits for more than one.
 * It rejects, with no work done, if the picture is no longer wanted when its turn comes.
 */
export function paintInTurn(sitter: () => Battle | Promise<Battle>, signal: AbortSignal): Promise<HTMLCanvasElement> {
  const painting = queue.then(async () => {
    if (!signal.aborted) await afterNextFrame();
    signal.throwIfAborted();
    return portraitOf(battleView({ battle: await sitter(), books: BOOKS }), signal);
  });
  queue = painting.catch(() => undefined);
  return painting;
}
