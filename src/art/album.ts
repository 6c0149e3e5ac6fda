import { Subject } from "rxjs";

/** Gives one of the GM's pictures by its id. It may take as long as it likes, or give nothing. */
export type PictureSource = (id: string) => Promise<Blob | undefined>;

let source: PictureSource = () => Promise.resolve(undefined);
const missing = new Set<() => void>();

/** Emits when something that was drawn without its picture should be drawn again. */
export const arrivals$ = new Subject<void>();

/** Says where this page gets the GM's pictures. */
export function takePicturesFrom(from: PictureSource): void {
  source = from;
  lookForMissing();
}

/** Has the pictures that were missing asked for again. */
export function lookForMissing(): void {
  for (const forget of missing) forget();
  missing.clear();
  arrivals$.next();
}

interface Leaf<Ready> {
  readonly loading: Promise<Ready | undefined>;
  ready?: Ready;
}

/** The pictures that were last asked for, made ready to draw. */
export class Album<Ready> {
  private readonly leaves = new Map<string, Leaf<Ready>>();
  private readonly prepare: (picture: Blob) => Promise<Ready>;
  private readonly most: number;

  constructor(most: number, prepare: (picture: Blob) => Promise<Ready>) {
    this.most = most;
    this.prepare = prepare;
  }

  /** Nothing until it is ready, which `arrivals$` then announces. */
  peek(id: string): Ready | undefined {
    return this.leaf(id).ready;
  }

  /** Nothing if it is missing or cannot be read. */
  load(id: string): Promise<Ready | undefined> {
    return this.leaf(id).loading;
  }

  put(id: string, ready: Ready): void {
    this.keep(id, { loading: Promise.resolve(ready), ready });
  }

  private leaf(id: string): Leaf<Ready> {
    return this.keep(id, this.leaves.get(id) ?? { loading: this.fetch(id) });
  }

  private keep(id: string, leaf: Leaf<Ready>): Leaf<Ready> {
    this.leaves.delete(id);
    this.leaves.set(id, leaf);
    for (const oldest of this.leaves.keys()) {
      if (this.leaves.size <= this.most) break;
      this.leaves.delete(oldest);
    }
    return leaf;
  }

  private async fetch(id: string): Promise<Ready | undefined> {
    const asked = source;
    const ready = await asked(id)
      .then((picture) => picture && this.prepare(picture))
      .catch(() => undefined);
    const leaf = this.leaves.get(id);
    if (ready === undefined && asked !== source) return this.fetch(id);
    if (ready === undefined) missing.add(() => this.leaves.delete(id));
    else if (leaf) {
      leaf.ready = ready;
      arrivals$.next();
    }
    return ready;
  }
}
