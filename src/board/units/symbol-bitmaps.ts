import { type Context2D, paintCanvas } from "../canvas.ts";

let scratch: Context2D | null = null;

/** A small picture that is copied many times, and is kept in whichever form is asked for. */
export class SymbolBitmap {
  readonly width: number;
  readonly height: number;
  private readonly paint: (context: Context2D) => void;
  private asCanvas: HTMLCanvasElement | undefined;
  private asPixels: Uint32Array | undefined;

  constructor(width: number, height: number, paint: (context: Context2D) => void) {
    this.width = Math.ceil(width);
    this.height = Math.ceil(height);
    this.paint = paint;
  }

  get canvas(): HTMLCanvasElement {
    return (this.asCanvas ??= paintCanvas(this.width, this.height, this.paint));
  }

  get pixels(): Uint32Array {
    if (this.asPixels) return this.asPixels;
    const { width, height } = this;
    scratch ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    if (!scratch) return new Uint32Array();
    Object.assign(scratch.canvas, { width, height });
    this.paint(scratch);
    return (this.asPixels = new Uint32Array(scratch.getImageData(0, 0, width, height).data.buffer));
  }
}

/** Collects thousands of symbols as plain pixels, which is about four times as fast as asking a canvas to copy each. */
export class PixelBuffer {
  readonly canvas = document.createElement("canvas");
  private image = new ImageData(1, 1);
  private pixels = new Uint32Array(1);

  clear(width: number, height: number): void {
    if (width === this.image.width && height === this.image.height) return void this.pixels.fill(0);
    Object.assign(this.canvas, { width, height });
    this.image = new ImageData(width, height);
    this.pixels = new Uint32Array(this.image.data.buffer);
  }

  /** Where two overlap, the more opaque pixel stays. */
  blit({ width, height, pixels: source }: SymbolBitmap, x: number, y: number, alpha: number): void {
    const { pixels } = this;
    const stride = this.image.width;
    const [left, right] = [Math.max(0, -x), Math.min(width, stride - x)];
    const bottom = Math.min(height, this.image.height - y);
    for (let row = Math.max(0, -y); row < bottom; row++)
      for (let column = left, at = (y + row) * stride + x + left; column < right; column++, at++) {
        const pixel = source[row * width + column] ?? 0;
        const opacity = ((pixel >>> 24) * alpha) | 0;
        if (opacity > 0 && opacity >= (pixels[at] ?? 0) >>> 24) pixels[at] = (opacity << 24) | (pixel & 0xffffff);
      }
  }

  flush(): void {
    this.canvas.getContext("2d")?.putImageData(this.image, 0, 0);
  }
}
