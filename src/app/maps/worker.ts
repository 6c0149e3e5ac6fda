import { expose } from "comlink";
import { textOf } from "../../files/battle-file.ts";
import { type Bytes, pictureId } from "../../files/enclosures.ts";
import { FileFault } from "../../files/json-text.ts";
import { gridInName, type MapGrid } from "../../files/maps/map-grid.ts";
import { isUniversalVttName } from "../../files/maps/map-names.ts";
import { pictureHeader } from "../../files/maps/picture-header.ts";
import { readUniversalVtt } from "../../files/maps/universal-vtt.ts";
import type { Wall } from "../../files/maps/walls.ts";

export interface MapFile {
  readonly picture: { readonly id: string; readonly blob: Blob } | null;
  readonly picturePath: string | null;
  readonly grid: MapGrid | null;
  readonly walls: readonly Wall[];
}

/** A fault comes back as its message, since a thrown error would lose its class on the way. */
export type Reader = (file: File) => Promise<MapFile | string>;

function named({ bytes, type }: { readonly bytes: Bytes; readonly type: string }): MapFile["picture"] {
  return { id: pictureId(bytes), blob: new Blob([bytes], { type }) };
}

function mapIn(name: string, bytes: Bytes): MapFile {
  if (isUniversalVttName(name)) {
    const { picture, ...rest } = readUniversalVtt(textOf(bytes));
    return { ...rest, picture: picture && named(picture) };
  }
  const header = pictureHeader(bytes);
  return { picture: named({ ...header, bytes }), picturePath: null, grid: gridInName(name, header), walls: [] };
}

const read: Reader = async (file) => {
  try {
    return mapIn(file.name, new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    if (error instanceof FileFault) return error.message;
    throw error;
  }
};

expose(read);
