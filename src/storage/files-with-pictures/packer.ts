import { type Bytes, embedImages, extractImagesFromText, pictureType } from "../../formats/embedded-images.ts";
import { FileError } from "../../formats/file-error.ts";
import { decodeUtf8 } from "../../formats/open-battle-file.ts";

/** By id. */
export type PictureBlobs = ReadonlyMap<string, Blob>;

export function pictureBlob(bytes: Bytes): Blob {
  return new Blob([bytes], { type: pictureType(bytes) });
}

/** The work that grows with a file's pictures. It takes and gives blobs, which pass to a worker uncopied. */
export const PACKER = {
  async pack(json: string, pictures: PictureBlobs): Promise<{ file: Blob; embedded: number }> {
    const contents = new Map<string, Bytes>();
    for (const [id, picture] of pictures) contents.set(id, new Uint8Array(await picture.arrayBuffer()));
    const { text, embedded } = embedImages(json, contents);
    return { file: new Blob([text], { type: "application/json" }), embedded };
  },

  /** A `FileError` comes back as its message, since a thrown error loses its class on the way out of a worker. */
  async unpack(file: Blob): Promise<{ text: string; pictures: PictureBlobs } | string> {
    try {
      const { text, pictures } = extractImagesFromText(decodeUtf8(await file.arrayBuffer()));
      return {
        text,
        pictures: new Map([...pictures].map(([id, bytes]) => [id, pictureBlob(bytes)])),
      };
    } catch (error) {
      if (error instanceof FileError) return error.message;
      throw error;
    }
  },
};
