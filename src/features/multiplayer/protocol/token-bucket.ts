/** A rate limit that allows a burst. It has no timer, so it costs nothing while it is not used. */
export class TokenBucket {
  private readonly capacity: number;
  private readonly perMs: number;
  private tokens: number;
  private countedAt = performance.now();

  constructor(capacity: number, perSecond: number) {
    this.capacity = capacity;
    this.perMs = perSecond / 1000;
    this.tokens = capacity;
  }

  /** Takes them only if there are so many. */
  take(count: number): boolean {
    this.refill();
    if (this.tokens < count) return false;
    this.tokens -= count;
    return true;
  }

  /** Takes them in advance, and gives the milliseconds until they are due. */
  reserve(count: number): number {
    this.refill();
    this.tokens -= count;
    return Math.max(0, -this.tokens / this.perMs);
  }

  private refill(): void {
    const now = performance.now();
    this.tokens = Math.min(this.capacity, this.tokens + (now - this.countedAt) * this.perMs);
    this.countedAt = now;
  }
}
