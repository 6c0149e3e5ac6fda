import { imageMeta } from "image-meta";
import { FileError } from "../file-error.ts";

export const MAX_MAP_BYTES = 128 * 1024 * 1024;
/** The most that a browser will decode. */
const MAX_PIXELS = 16_384 ** 2;
const MAX_SIDE = 32_000;

const MEDIA_TYPES: Readonly<Record<string, string>> = { png: "image/png", jpg: "image/jpeg", webp: "image/webp" };
const NOT_A_PICTURE = "The picture is not a PNG, a JPEG or a WebP.";

/** In pixels. */
export interface PictureSize {
  readonly width: number;
  readonly height: number;
}

export interface PictureHeader extends PictureSize {
  /** Such as "image/png". */
  readonly type: string;
}

export function checkMapSize(bytes: number): void {
  if (bytes > MAX_MAP_BYTES)
    throw new FileError(`The file is larger than the limit of ${MAX_MAP_BYTES / 1024 ** 2} MB.`);
}

function metaOf(bytes: Uint8Array): ReturnType<typeof imageMeta> {
  try {
    return imageMeta(bytes);
  } catch (cause) {
    throw new FileError(NOT_A_PICTURE, [], { cause });
  }
}

/** What a picture is, by its contents and whatever it is called. Throws a `FileError` if it cannot be used. */
export function pictureHeader(bytes: Uint8Array): PictureHeader {
  if (bytes.length === 0) throw new FileError("The file is empty.");
  const { type: kind = "", width, height, orientation = 1 } = metaOf(bytes);
  const type = MEDIA_TYPES[kind];
  if (!type || !(width > 0 && height > 0)) throw new FileError(NOT_A_PICTURE);
  if (width * height > MAX_PIXELS || Math.max(width, height) > MAX_SIDE)
    throw new FileError(
      `The picture is ${width}×${height} pixels. The limit is ${MAX_SIDE} on a side and ${Math.floor(MAX_PIXELS / 1e6)} million in all.`,
    );
  // A camera held on its side says so in the file, and browsers turn the picture.
  return orientation > 4 ? { type, width: height, height: width } : { type, width, height };
}
