import { type Quality, QualityGauge } from "./quality.ts";

/** The pause between frames while only the water moves. It saves battery, and leaves the page free for input. */
const REST_MS = 40;

/** What a frame has left unfinished. */
export interface FrameResult {
  /** Something is in motion, and needs the very next frame. */
  readonly animating: boolean;
  /** Terrain is still being painted. Such frames are slow on any machine, so they do not count against the quality. */
  readonly painting: boolean;
  readonly rippling: boolean;
}

/** Draws a frame only when one is asked for or something moves, and lowers the quality if frames are slow. */
export class FrameLoop {
  private readonly gauge = new QualityGauge();
  private readonly draw: (now: number) => FrameResult;
  private readonly onQualityChange: () => void;
  private restTimer: ReturnType<typeof setTimeout> | undefined;
  private requested = false;
  /** When the last frame began, if the next follows it without a pause. */
  private lastFrame: number | null = null;

  constructor(draw: (now: number) => FrameResult, onQualityChange: () => void) {
    this.draw = draw;
    this.onQualityChange = onQualityChange;
  }

  get quality(): Quality {
    return this.gauge.quality;
  }

  request(): void {
    if (!this.requested) requestAnimationFrame((now) => this.run(now));
    this.requested = true;
  }

  private run(now: number): void {
    this.requested = false;
    const { animating, painting, rippling } = this.draw(now);
    if (this.lastFrame !== null && !painting && this.gauge.record(now - this.lastFrame)) this.onQualityChange();
    this.lastFrame = animating || painting ? now : null;
    clearTimeout(this.restTimer);
    if (animating || painting) this.request();
    else if (rippling) this.restTimer = setTimeout(() => this.request(), REST_MS);
  }
}
