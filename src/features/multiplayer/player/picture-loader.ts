import { defer, filter, first, mergeMap, type Observable, startWith, Subject, switchMap, tap } from "rxjs";
import type { PictureChunk, PictureRequest } from "../protocol/messages.ts";

/** Enough to keep a high-latency connection busy, and too few to hold up orders and heartbeats on a slow one. */
export const CHUNKS_AT_ONCE = 3;

/** Fetches pictures from the GM's page in small chunks, and after a break goes on from where it was. */
export class PictureLoader {
  private readonly queue$ = new Subject<Observable<unknown>>();
  private readonly chunks$ = new Subject<PictureChunk>();
  private readonly reconnected$ = new Subject<null>();
  private readonly send: (request: PictureRequest) => void;

  constructor(send: (request: PictureRequest) => void) {
    this.send = send;
    this.queue$.pipe(mergeMap((exchange$) => exchange$, CHUNKS_AT_ONCE)).subscribe();
  }

  receive(chunk: PictureChunk): void {
    this.chunks$.next(chunk);
  }

  /** Requests again whatever was on its way when the connection broke. */
  resume(): void {
    this.reconnected$.next(null);
  }

  /** `undefined` if the GM's page refuses it. */
  async load(id: string): Promise<Blob | undefined> {
    const parts: ArrayBuffer[] = [];
    for (let from = 0; ;) {
      const { bytes, size, type } = await this.fetchChunk({ kind: "picture", id, from });
      if (!bytes?.byteLength) return undefined;
      parts.push(bytes);
      from += bytes.byteLength;
      if (from >= size) return new Blob(parts, { type });
    }
  }

  private fetchChunk(request: PictureRequest): Promise<PictureChunk> {
    const answer$ = defer(() => {
      this.send(request);
      return this.chunks$.pipe(filter(({ id, from }) => id === request.id && from === request.from));
    });
    const exchange$ = this.reconnected$.pipe(
      startWith(null),
      switchMap(() => answer$),
      first(),
    );
    return new Promise((resolve) => this.queue$.next(exchange$.pipe(tap(resolve))));
  }
}
