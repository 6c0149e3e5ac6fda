import { randomInt } from "node:crypto";
import { basename, dirname, join, win32 } from "node:path";
import type { Battle } from "../../battle/battle.ts";
import { timelineFrom } from "../../battle/timeline.ts";
import { type Bytes, embedImages, pictureId } from "../../formats/embedded-images.ts";
import { FileError, quoted } from "../../formats/file-error.ts";
import {
  cellsUnder,
  gridInName,
  gridOfSquares,
  type MapGrid,
  mapTitle,
  MAX_SQUARES,
} from "../../formats/maps/map-grid.ts";
import { checkMapSize, MAX_MAP_BYTES, pictureHeader, type PictureHeader } from "../../formats/maps/picture-header.ts";
import { readUniversalVtt } from "../../formats/maps/universal-vtt.ts";
import { type Wall, wallPatches } from "../../formats/maps/walls.ts";
import { saveText } from "../../formats/save/save-file.ts";
import { openScenario } from "../../formats/scenario/open-scenario.ts";
import { BOOKS } from "../../rulebooks/registry.ts";
import { MAX_NAME_LENGTH } from "../../rules/limits.ts";
import { counted } from "../../rules/words.ts";
import { readUpTo, withPathInErrors } from "../file-errors.ts";
import type { ImportResult } from "./import-result.ts";

const DEFAULT_SQUARE_PIXELS = 70;
const ALL_WATER = "A map does not say what is water, so all of it is until you mark it in the app.";

type Picture = PictureHeader & { readonly bytes: Bytes };

interface ParsedMap {
  readonly grid: MapGrid;
  readonly picture: Picture | null;
  readonly walls: readonly Wall[];
  readonly warnings: readonly string[];
}

export function emptyBattle(name: string): Battle {
  const scenario = { wind: { toward: "east" }, units: [] };
  return openScenario(scenario, { books: BOOKS, name, seed: randomInt(2 ** 32) }).timeline.start;
}

function importResult(fileName: string, { grid, picture, walls, warnings: mapWarnings }: ParsedMap): ImportResult {
  const name = mapTitle(fileName).slice(0, MAX_NAME_LENGTH);
  const place = cellsUnder(grid, 1);
  const terrain = wallPatches(walls, place);
  const rounded = (squares: number): number => Math.round(squares * 100) / 100;
  const [columns, rows] = [rounded(grid.columns), rounded(grid.rows)];
  const wallSquares = terrain.reduce((squares, { width, height }) => squares + width * height, 0);
  const header = picture && { type: picture.type, width: picture.width, height: picture.height };
  const warnings = [...mapWarnings, ALL_WATER];
  return {
    found: { map: { name, columns, rows, picture: header, wallSquares }, warnings },
    lines: [
      `${name}: a map of ${columns} by ${rows} squares`,
      ...(header ? [`  A picture of ${header.width} by ${header.height} pixels`] : []),
      ...(wallSquares > 0 ? [`  Walls on ${counted(wallSquares, "square")}`] : []),
      ...warnings.map((warning) => `  - ${warning}`),
    ],
    text() {
      const sea = emptyBattle(name);
      const pictures = new Map(picture ? [[pictureId(picture.bytes), picture.bytes]] : []);
      const [id] = pictures.keys();
      const chart = { ...sea.chart, terrain, backdrop: id ? { ...place, picture: id } : null };
      const { text, embedded } = embedImages(saveText(timelineFrom({ ...sea, chart })), pictures);
      if (embedded < pictures.size)
        throw new FileError("The picture is too large to go inside a battle's file. Drop it on the app instead.");
      return text;
    },
    nextStep: "Open it in the app, or give it to weathergage.",
  };
}

export function fromPicture(fileName: string, bytes: Bytes, square?: number): ImportResult {
  const picture = { ...pictureHeader(bytes), bytes };
  const given = square === undefined ? gridInName(fileName, picture) : gridOfSquares(picture, square);
  const grid = given ?? gridOfSquares(picture, Math.min(DEFAULT_SQUARE_PIXELS, picture.width, picture.height));
  if (Math.max(grid.columns, grid.rows) > MAX_SQUARES || Math.min(grid.columns, grid.rows) < 1)
    throw new FileError(`A map has from 1 to ${MAX_SQUARES} squares on a side. Choose another --square.`);
  const assumed = `Its name gives no grid that suits it; assumed ${Math.round(picture.width / grid.columns)} pixels a square. Give --square, or align it in the app.`;
  return importResult(fileName, { grid, picture, walls: [], warnings: given ? [] : [assumed] });
}

/** Only beside the map: a file from elsewhere must not be able to pull in any picture on this computer. */
async function pictureBeside(path: string, named: string): Promise<Picture> {
  const beside = join(dirname(path), win32.basename(named));
  return withPathInErrors(beside, async () => {
    const bytes = await readUpTo(beside, MAX_MAP_BYTES);
    checkMapSize(bytes.length);
    return { ...pictureHeader(bytes), bytes };
  });
}

export async function fromUniversalVtt(path: string, text: string): Promise<ImportResult> {
  const { picturePath, ...map } = readUniversalVtt(text);
  const found = (more: Partial<ParsedMap>): ImportResult =>
    importResult(basename(path), { ...map, warnings: [], ...more });
  if (picturePath === null) return found(map.picture ? {} : { warnings: ["It has no picture."] });
  const picture = await pictureBeside(path, picturePath).catch((error: unknown) => {
    if (error instanceof FileError) return error.message;
    throw error;
  });
  return typeof picture === "string"
    ? found({ warnings: [`Its picture, ${quoted(picturePath)}, is left out. ${picture}`] })
    : found({ picture });
}
