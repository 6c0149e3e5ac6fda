import * as z from "zod/mini";
import type { Cell } from "../../grid/facing.ts";
import { FileError, quoted } from "../file-error.ts";
import { isRecord } from "../json/is-record.ts";
import { fields, flag, list, parseOrThrow } from "../json/lenient-schemas.ts";
import { matchWord, normalizeWord } from "../json/match-words.ts";
import { readJson } from "../json/read-json.ts";
import { type MapGrid, MAX_SQUARES } from "./map-grid.ts";
import { type PictureHeader, pictureHeader } from "./picture-header.ts";
import type { Wall } from "./walls.ts";

const MAX_WALLS = 100_000;
const MAX_PATH_LENGTH = 1000;

export interface UniversalVtt {
  readonly grid: MapGrid;
  /** Walls, solid objects and shut doors. Some may lie off the picture. */
  readonly walls: readonly Wall[];
  readonly picture: (PictureHeader & { readonly bytes: Uint8Array<ArrayBuffer> }) | null;
  /** Where the picture is, if the file names it instead of holding it. */
  readonly picturePath: string | null;
}

/** Every exporter adds keys of its own, such as lights, which are passed over. */
function knownFields<Shape extends z.core.$ZodShape>(shape: Shape): ReturnType<typeof fields<Shape>> {
  const keys = Object.keys(shape);
  const known = (value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).filter(([key]) => matchWord(key, keys))) : value;
  return z.pipe(z.transform(known), fields(shape));
}

function numberBetween(least: number, most: number): z.ZodMiniType<number> {
  const wanted = `a number from ${least} to ${most}`;
  const error = ({ input }: { input?: unknown }): string =>
    input === undefined ? `This is missing. It should be ${wanted}.` : `${quoted(input)} should be ${wanted}.`;
  return z.pipe(
    z.transform((value) =>
      typeof value === "string" && /^\s*[+-]?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value,
    ),
    z.number({ error }).check(z.gte(least, { error }), z.lte(most, { error })),
  );
}

const point = knownFields({ x: numberBetween(-1e6, 1e6), y: numberBetween(-1e6, 1e6) });
const polylines = z.optional(list(list(point, MAX_WALLS), MAX_WALLS));

const fileSchema = knownFields({
  resolution: knownFields({
    map_origin: z.optional(point),
    map_size: knownFields({ x: numberBetween(1, MAX_SQUARES), y: numberBetween(1, MAX_SQUARES) }),
  }),
  line_of_sight: polylines,
  objects_line_of_sight: polylines,
  portals: z.optional(list(knownFields({ bounds: list(point, 2), closed: z.optional(flag) }), MAX_WALLS)),
  image: z.optional(z.string("This should be the picture in base64, or the name of its file.")),
});

function decodeBase64(image: string): Uint8Array<ArrayBuffer> {
  try {
    return z.util.base64ToUint8Array(image.replace(/^data:[^,]{0,100},/i, ""));
  } catch (cause) {
    throw new FileError("The picture is not in base64, so the file may be damaged.", ["image"], { cause });
  }
}

function pictureIn(image: string): Pick<UniversalVtt, "picture" | "picturePath"> {
  // Base64 has no full stops.
  if (!image || (image.length <= MAX_PATH_LENGTH && image.includes(".")))
    return { picture: null, picturePath: image || null };
  const bytes = decodeBase64(image);
  return { picture: { ...pictureHeader(bytes), bytes }, picturePath: null };
}

/** Reads a `.dd2vtt`, `.df2vtt` or `.uvtt` file. Throws a `FileError` if it cannot be used. */
export function readUniversalVtt(text: string): UniversalVtt {
  return readJson(text, (value) => {
    if (!isRecord(value) || !Object.keys(value).some((key) => normalizeWord(key) === "resolution"))
      throw new FileError('This is not a Universal VTT map, since it has no "resolution".');
    const { resolution, image = "", ...file } = parseOrThrow(fileSchema, value);
    const { map_origin: origin = { x: 0, y: 0 }, map_size: size } = resolution;
    const doors = (file.portals ?? []).filter(({ closed = true }) => closed).map(({ bounds }) => bounds);
    const lines = [...(file.line_of_sight ?? []), ...(file.objects_line_of_sight ?? []), ...doors];
    const onPicture = ({ x, y }: Cell): Cell => ({ x: (x - origin.x) / size.x, y: (y - origin.y) / size.y });
    // A crop that starts inside a square leaves the grid's lines that far from the picture's edge.
    const toLine = (from: number): number => Math.ceil(from) - from;
    return {
      grid: { columns: size.x, rows: size.y, left: toLine(origin.x), top: toLine(origin.y) },
      walls: lines.map((line) => line.map(onPicture)),
      ...pictureIn(image.trim()),
    };
  });
}
