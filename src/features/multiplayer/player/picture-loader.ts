import { defer, filter, first, mergeMap, type Observable, startWith, Subject, switchMap, tap } from "rxjs";
import type { PictureChunk, PictureRequest } from "../protocol/messages.ts";

/** Enough to fill a line with a long delay, and too few to hold up the orders and the heartbeat on a slow one. */
export const CHUNKS_AT_ONCE = 3;

/** Fetches pictures from the GM's page in small pieces, and after a break goes on from where it was. */
export class PictureLoader {
  private readonly queue$ = new Subject<Observable<unknown>>();
  private readonly pieces$ = new Subject<PictureChunk>();
  private readonly reconnected$ = new Subject<null>();
  private readonly ask: (request: PictureRequest) => void;

  constructor(ask: (request: PictureRequest) => void) {
    this.ask = ask;
    this.queue$.pipe(mergeMap((exchange$) => exchange$, CHUNKS_AT_ONCE)).subscribe();
  }

  receive(piece: PictureChunk): void {
    this.pieces$.next(piece);
  }

  /** Asks again for whatever was on its way when the line broke. */
  resume(): void {
    this.reconnected$.next(null);
  }

  /** Nothing, if the GM's page does not give it. */
  async load(id: string): Promise<Blob | undefined> {
    const parts: ArrayBuffer[] = [];
    for (let from = 0; ;) {
      const { bytes, size, type } = await this.piece({ kind: "picture", id, from });
      if (!bytes?.byteLength) return undefined;
      parts.push(bytes);
      from += bytes.byteLength;
      if (from >= size) return new Blob(parts, { type });
    }
  }

  private piece(request: PictureRequest): Promise<PictureChunk> {
    const answer$ = defer(() => {
      this.ask(request);
      return this.pieces$.pipe(filter(({ id, from }) => id === request.id && from === request.from));
    });
    const exchange$ = this.reconnected$.pipe(
      startWith(null),
      switchMap(() => answer$),
      first(),
    );
    return new Promise((resolve) => this.queue$.next(exchange$.pipe(tap(resolve))));
  }
}
