export interface Quality {
  readonly name: string;
  readonly maxDensity: number;
  readonly ripples: number;
}

const LEVELS = [
  { name: "high", maxDensity: 2, ripples: 300 },
  { name: "medium", maxDensity: 1, ripples: 160 },
  { name: "low", maxDensity: 1, ripples: 0 },
] as const satisfies readonly Quality[];

const FRAMES_SAMPLED = 90;
/** Below about 40 frames a second. */
const SLOW_FRAME_MS = 24;

/** Starts at the best quality, and steps down for as long as measured frames are slow. */
export class QualityGauge {
  private level = 0;
  private frames: number[] = [];

  get quality(): Quality {
    return LEVELS[this.level] ?? LEVELS[2];
  }

  /** Records a frame's length. Returns whether the quality has changed. */
  record(milliseconds: number): boolean {
    if (this.level === LEVELS.length - 1 || this.frames.push(milliseconds) < FRAMES_SAMPLED) return false;
    const slow = this.frames.filter((each) => each > SLOW_FRAME_MS).length > FRAMES_SAMPLED / 2;
    this.frames = [];
    if (slow) this.level++;
    return slow;
  }
}
