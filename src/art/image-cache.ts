import { Subject } from "rxjs";

/** Gives one of the GM's pictures by its id. It may take as long as it likes, or give nothing. */
export type PictureSource = (id: string) => Promise<Blob | undefined>;

let source: PictureSource = () => Promise.resolve(undefined);
const missing = new Set<() => void>();

/** Emits when something that was drawn without its picture should be drawn again. */
export const imageLoaded$ = new Subject<void>();

/** Says where this page gets the GM's pictures. */
export function setPictureSource(from: PictureSource): void {
  source = from;
  retryMissingImages();
}

/** Has the pictures that were missing asked for again. */
export function retryMissingImages(): void {
  for (const forget of missing) forget();
  missing.clear();
  imageLoaded$.next();
}

interface CacheEntry<Ready> {
  readonly loading: Promise<Ready | undefined>;
  ready?: Ready;
}

/** The pictures that were last asked for, made ready to draw. */
export class ImageCache<Ready> {
  private readonly entries = new Map<string, CacheEntry<Ready>>();
  private readonly decode: (picture: Blob) => Promise<Ready>;
  private readonly capacity: number;

  constructor(most: number, prepare: (picture: Blob) => Promise<Ready>) {
    this.capacity = most;
    this.decode = prepare;
  }

  /** Nothing until it is ready, which `arrivals$` then announces. */
  peek(id: string): Ready | undefined {
    return this.entryFor(id).ready;
  }

  /** Nothing if it is missing or cannot be read. */
  load(id: string): Promise<Ready | undefined> {
    return this.entryFor(id).loading;
  }

  put(id: string, ready: Ready): void {
    this.store(id, { loading: Promise.resolve(ready), ready });
  }

  private entryFor(id: string): CacheEntry<Ready> {
    return this.store(id, this.entries.get(id) ?? { loading: this.fetch(id) });
  }

  private store(id: string, leaf: CacheEntry<Ready>): CacheEntry<Ready> {
    this.entries.delete(id);
    this.entries.set(id, leaf);
    for (const oldest of this.entries.keys()) {
      if (this.entries.size <= this.capacity) break;
      this.entries.delete(oldest);
    }
    return leaf;
  }

  private async fetch(id: string): Promise<Ready | undefined> {
    const asked = source;
    const ready = await asked(id)
      .then((picture) => picture && this.decode(picture))
      .catch(() => undefined);
    const leaf = this.entries.get(id);
    if (ready === undefined && asked !== source) return this.fetch(id);
    if (ready === undefined) missing.add(() => this.entries.delete(id));
    else if (leaf) {
      leaf.ready = ready;
      imageLoaded$.next();
    }
    return ready;
  }
}
