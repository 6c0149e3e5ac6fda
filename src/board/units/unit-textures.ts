import type { Texture } from "pixi.js";
import { customPictureOf, fetchPicture } from "../../art/art-loader.ts";
import type { Look } from "../../art/look.ts";
import { dataUrlOf } from "../../art/unit-picture.ts";
import { paintCanvas, textureOf } from "../canvas.ts";

const LARGEST_SIDE = 2048;
const KEPT_UNUSED = 120;

export interface UnitTexture {
  readonly texture: Texture;
  /** In feet. */
  readonly width: number;
  readonly height: number;
}

export async function unitImage(look: Look): Promise<{ image: HTMLImageElement; width: number; height: number }> {
  const picture = await fetchPicture(look, fetch);
  const image = new Image();
  image.src = dataUrlOf(picture);
  await image.decode();
  return { image, width: picture.width, height: picture.height };
}

/** A canvas keeps its source in case it must be repainted. An SVG image takes a megabyte, so a bitmap is kept in its place. */
async function unitBitmap(
  look: Look,
  resolution: number,
): Promise<{ bitmap: ImageBitmap; width: number; height: number }> {
  const { image, width, height } = await unitImage(look);
  const canvas = new OffscreenCanvas(Math.ceil(width * resolution), Math.ceil(height * resolution));
  // Kept off the GPU, which can lose what it holds.
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return { bitmap: canvas.transferToImageBitmap(), width, height };
}

/** The units' textures, each baked from vector art at about the size at which it is seen. */
export class UnitTextures {
  private readonly baked = new Map<string, UnitTexture | null>();
  private readonly lookKeys = new WeakMap<Look, string>();
  private readonly onReady: () => void;

  constructor(onReady: () => void) {
    this.onReady = onReady;
  }

  /** Starts baking the texture if need be, and returns `null` until it is ready. */
  get(look: Look, pixelsPerFoot: number): UnitTexture | null {
    const resolution = Math.min(
      2 ** Math.ceil(Math.log2(pixelsPerFoot)),
      LARGEST_SIDE / Math.max(look.length, look.beam),
    );
    if (!this.lookKeys.has(look)) this.lookKeys.set(look, JSON.stringify(look));
    const key = `${resolution} ${!customPictureOf(look)} ${this.lookKeys.get(look)}`;
    if (!this.baked.has(key)) {
      this.baked.set(key, null);
      void this.bake(key, look, resolution);
    }
    return this.baked.get(key) ?? null;
  }

  /** Drops the oldest pictures that no sprite is showing. */
  prune(shown: ReadonlySet<Texture>): void {
    for (const [key, picture] of this.baked) {
      if (this.baked.size <= shown.size + KEPT_UNUSED) return;
      if (!picture || shown.has(picture.texture)) continue;
      picture.texture.destroy(true);
      this.baked.delete(key);
    }
  }

  private async bake(key: string, look: Look, resolution: number): Promise<void> {
    const { bitmap, width, height } = await unitBitmap(look, resolution);
    const canvas = paintCanvas(bitmap.width, bitmap.height, (context) => context.drawImage(bitmap, 0, 0));
    this.baked.set(key, { texture: textureOf(canvas), width, height });
    this.onReady();
  }
}
