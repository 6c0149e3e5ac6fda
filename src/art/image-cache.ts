import { Subject } from "rxjs";

/** Gives one of the GM's pictures by its id. It may be slow, and gives nothing for a picture that it lacks. */
export type PictureSource = (id: string) => Promise<Blob | undefined>;

let source: PictureSource = () => Promise.resolve(undefined);
const missingEntryRemovers = new Set<() => void>();

/** Emits when something that was drawn without its picture should be drawn again. */
export const imageLoaded$ = new Subject<void>();

/** Emits when a picture or a drawing cannot be read. Something plainer is drawn in its place. */
export const imageFailed$ = new Subject<Error>();

export function reportImageFailure(message: string, cause: unknown): undefined {
  imageFailed$.next(new Error(message, { cause }));
}

/** Sets where this page gets the GM's pictures. */
export function setPictureSource(from: PictureSource): void {
  source = from;
  retryMissingImages();
}

/** Forgets which pictures were missing, so that they are asked for again. */
export function retryMissingImages(): void {
  for (const removeEntry of missingEntryRemovers) removeEntry();
  missingEntryRemovers.clear();
  imageLoaded$.next();
}

interface CacheEntry<Ready> {
  readonly loading: Promise<Ready | undefined>;
  ready?: Ready;
}

/** The most recently used of the GM's pictures, decoded and ready to draw. */
export class ImageCache<Ready> {
  private readonly entries = new Map<string, CacheEntry<Ready>>();
  private readonly decode: (picture: Blob) => Promise<Ready>;
  private readonly capacity: number;

  constructor(capacity: number, decode: (picture: Blob) => Promise<Ready>) {
    this.capacity = capacity;
    this.decode = decode;
  }

  /** Starts loading the picture, and returns nothing until `imageLoaded$` has announced it. */
  peek(id: string): Ready | undefined {
    return this.entryFor(id).ready;
  }

  /** Resolves to nothing if the picture is missing or cannot be read. */
  load(id: string): Promise<Ready | undefined> {
    return this.entryFor(id).loading;
  }

  put(id: string, ready: Ready): void {
    this.store(id, { loading: Promise.resolve(ready), ready });
  }

  private entryFor(id: string): CacheEntry<Ready> {
    return this.store(id, this.entries.get(id) ?? { loading: this.fetch(id) });
  }

  private store(id: string, entry: CacheEntry<Ready>): CacheEntry<Ready> {
    this.entries.delete(id);
    this.entries.set(id, entry);
    for (const oldest of this.entries.keys()) {
      if (this.entries.size <= this.capacity) break;
      this.entries.delete(oldest);
    }
    return entry;
  }

  private async fetch(id: string): Promise<Ready | undefined> {
    const sourceAsked = source;
    const ready = await sourceAsked(id)
      .then((picture) => picture && this.decode(picture))
      .catch((cause: unknown) => reportImageFailure(`The picture ${id} could not be read`, cause));
    const entry = this.entries.get(id);
    if (ready === undefined && sourceAsked !== source) return this.fetch(id);
    if (ready === undefined) missingEntryRemovers.add(() => this.entries.delete(id));
    else if (entry) {
      entry.ready = ready;
      imageLoaded$.next();
    }
    return ready;
  }
}
