import { expose } from "comlink";
import { type Bytes, pictureId } from "../../formats/embedded-images.ts";
import { FileError } from "../../formats/file-error.ts";
import { isUniversalVttName } from "../../formats/maps/file-extensions.ts";
import { gridInName, type MapGrid } from "../../formats/maps/map-grid.ts";
import { pictureHeader } from "../../formats/maps/picture-header.ts";
import { readUniversalVtt } from "../../formats/maps/universal-vtt.ts";
import type { Wall } from "../../formats/maps/walls.ts";
import { decodeUtf8 } from "../../formats/open-battle-file.ts";

export interface MapFile {
  readonly picture: { readonly id: string; readonly blob: Blob } | null;
  readonly picturePath: string | null;
  readonly grid: MapGrid | null;
  readonly walls: readonly Wall[];
}

/** An error in the file comes back as its message, since a thrown error would lose its class on the way. */
export type MapFileReader = (file: File) => Promise<MapFile | string>;

function pictureWithId({ bytes, type }: { readonly bytes: Bytes; readonly type: string }): MapFile["picture"] {
  return { id: pictureId(bytes), blob: new Blob([bytes], { type }) };
}

function mapIn(name: string, bytes: Bytes): MapFile {
  if (isUniversalVttName(name)) {
    const { picture, ...rest } = readUniversalVtt(decodeUtf8(bytes));
    return { ...rest, picture: picture && pictureWithId(picture) };
  }
  const header = pictureHeader(bytes);
  return { picture: pictureWithId({ ...header, bytes }), picturePath: null, grid: gridInName(name, header), walls: [] };
}

const read: MapFileReader = async (file) => {
  try {
    return mapIn(file.name, new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    if (error instanceof FileError) return error.message;
    throw error;
  }
};

expose(read);
