import type { EventEmitter } from "node:events";

/** Counts open connections by a key, and forgets a key that has none. */
export class Tally {
  private readonly counts = new Map<string, number>();

  get keys(): number {
    return this.counts.size;
  }

  count(key: string): number {
    return this.counts.get(key) ?? 0;
  }

  /** Counts one more until the connection closes. */
  add(key: string, connection: Pick<EventEmitter, "once">): void {
    this.counts.set(key, this.count(key) + 1);
    connection.once("close", () => {
      if (this.count(key) > 1) this.counts.set(key, this.count(key) - 1);
      else this.counts.delete(key);
    });
  }
}
