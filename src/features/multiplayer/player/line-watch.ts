import { BehaviorSubject } from "rxjs";
import { SLOW_MS } from "../line/line-messages.ts";

const HEARTBEAT_MS = 10_000;
/** A line is taken for broken when a heartbeat is unanswered and nothing at all has come for this long. */
const SILENT_MS = 12_000;
/** After a sleep it is more likely broken than slow. */
const SILENT_AFTER_SLEEP_MS = 2500;

type Timer = ReturnType<typeof setTimeout> | undefined;

/** Tells from heartbeats whether the whole line to the GM's page is quick, slow or broken. */
export class LineWatch {
  readonly isSlow$ = new BehaviorSubject(false);
  private readonly sendHeartbeat: (lastMs: number) => void;
  private readonly onBroken: () => void;
  private timers: Partial<Record<"next" | "slow" | "broken", Timer>> = {};
  private isRunning = false;
  /** When the heartbeat that has had no answer was sent. */
  private sentAt: number | null = null;
  private lastMs = 0;

  constructor(sendHeartbeat: (lastMs: number) => void, onBroken: () => void) {
    this.sendHeartbeat = sendHeartbeat;
    this.onBroken = onBroken;
  }

  start(): void {
    this.isRunning = true;
    this.set("next", HEARTBEAT_MS, () => this.measure());
  }

  stop(): void {
    Object.values(this.timers).forEach(clearTimeout);
    [this.timers, this.isRunning, this.sentAt, this.lastMs] = [{}, false, null, 0];
    this.setSlow(false);
  }

  /** Sends a heartbeat, unless one is on its way. */
  measure(): void {
    if (!this.isRunning || this.sentAt !== null) return;
    this.sentAt = performance.now();
    this.sendHeartbeat(this.lastMs);
    this.set("slow", SLOW_MS, () => this.setSlow(true));
    this.set("broken", SILENT_MS, this.onBroken);
  }

  probe(): void {
    this.measure();
    if (this.isRunning) this.set("broken", SILENT_AFTER_SLEEP_MS, this.onBroken);
  }

  /** Anything that comes shows that the line is whole, though the heartbeat's answer may be far behind it. */
  heard(): void {
    if (this.sentAt !== null) this.set("broken", SILENT_MS, this.onBroken);
  }

  answered(): void {
    if (this.sentAt === null) return;
    const wasSlow = this.lastMs > SLOW_MS;
    [this.lastMs, this.sentAt] = [performance.now() - this.sentAt, null];
    clearTimeout(this.timers.slow);
    clearTimeout(this.timers.broken);
    const isSlow = this.lastMs > SLOW_MS;
    this.setSlow(isSlow);
    // The GM's page learns of a change from the next heartbeat. A hidden page lets its room fall idle.
    this.set("next", isSlow || wasSlow ? 0 : HEARTBEAT_MS, () => document.hidden || this.measure());
  }

  private set(name: keyof LineWatch["timers"], ms: number, act: () => void): void {
    clearTimeout(this.timers[name]);
    this.timers[name] = setTimeout(act, ms);
  }

  private setSlow(isSlow: boolean): void {
    if (isSlow !== this.isSlow$.value) this.isSlow$.next(isSlow);
  }
}
