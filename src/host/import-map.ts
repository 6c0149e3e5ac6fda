import { randomInt } from "node:crypto";
import { basename, dirname, join, win32 } from "node:path";
import type { Battle } from "../battle/battle.ts";
import { timelineFrom } from "../battle/timeline.ts";
import { quoted } from "../files/as-typed.ts";
import { type Bytes, packed, pictureId } from "../files/enclosures.ts";
import { FileFault } from "../files/json-text.ts";
import { cellsUnder, gridInName, gridOfSquares, type MapGrid, mapTitle, MOST_SQUARES } from "../files/maps/map-grid.ts";
import { checkMapSize, LARGEST_MAP_FILE, type PictureHeader, pictureHeader } from "../files/maps/picture-header.ts";
import { readUniversalVtt } from "../files/maps/universal-vtt.ts";
import { type Wall, wallPatches } from "../files/maps/walls.ts";
import { saveText } from "../files/save.ts";
import { openScenario } from "../files/scenario.ts";
import { BOOKS } from "../rulebooks/registry.ts";
import { LONGEST_NAME } from "../rules/traits.ts";
import { counted } from "../rules/words.ts";
import type { Conversion } from "./conversion.ts";
import { bytesIn, faultsNaming } from "./reading.ts";

const USUAL_SQUARE_PIXELS = 70;
const ALL_WATER = "A map does not say what is water, so all of it is until you mark it in the app.";

type Picture = PictureHeader & { readonly bytes: Bytes };

interface Found {
  readonly grid: MapGrid;
  readonly picture: Picture | null;
  readonly walls: readonly Wall[];
  readonly warnings: readonly string[];
}

export function emptyBattle(name: string): Battle {
  const scenario = { wind: { toward: "east" }, units: [] };
  return openScenario(scenario, { books: BOOKS, name, seed: randomInt(2 ** 32) }).timeline.start;
}

function conversionOf(fileName: string, { grid, picture, walls, warnings: own }: Found): Conversion {
  const name = mapTitle(fileName).slice(0, LONGEST_NAME);
  const place = cellsUnder(grid, 1);
  const terrain = wallPatches(walls, place);
  const rounded = (squares: number): number => Math.round(squares * 100) / 100;
  const [columns, rows] = [rounded(grid.columns), rounded(grid.rows)];
  const wallSquares = terrain.reduce((squares, { width, height }) => squares + width * height, 0);
  const header = picture && { type: picture.type, width: picture.width, height: picture.height };
  const warnings = [...own, ALL_WATER];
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
      const { text, enclosed } = packed(saveText(timelineFrom({ ...sea, chart })), pictures);
      if (enclosed < pictures.size)
        throw new FileFault("The picture is too large to go inside a battle's file. Drop it on the app instead.");
      return text;
    },
    opening: "Open it in the app, or give it to weathergage.",
  };
}

export function fromPicture(fileName: string, bytes: Bytes, square?: number): Conversion {
  const picture = { ...pictureHeader(bytes), bytes };
  const given = square === undefined ? gridInName(fileName, picture) : gridOfSquares(picture, square);
  const grid = given ?? gridOfSquares(picture, Math.min(USUAL_SQUARE_PIXELS, picture.width, picture.height));
  if (Math.max(grid.columns, grid.rows) > MOST_SQUARES || Math.min(grid.columns, grid.rows) < 1)
    throw new FileFault(`A map has from 1 to ${MOST_SQUARES} squares on a side. Choose another --square.`);
  const assumed = `Its name gives no grid that suits it; assumed ${Math.round(picture.width / grid.columns)} pixels a square. Give --square, or align it in the app.`;
  return conversionOf(fileName, { grid, picture, walls: [], warnings: given ? [] : [assumed] });
}

/** Only beside the map: a file from elsewhere must not be able to pull in any picture on this computer. */
async function pictureBeside(path: string, named: string): Promise<Picture> {
  const beside = join(dirname(path), win32.basename(named));
  return faultsNaming(beside, async () => {
    const bytes = await bytesIn(beside, LARGEST_MAP_FILE);
    checkMapSize(bytes.length);
    return { ...pictureHeader(bytes), bytes };
  });
}

export async function fromUniversalVtt(path: string, text: string): Promise<Conversion> {
  const { picturePath, ...map } = readUniversalVtt(text);
  const found = (more: Partial<Found>): Conversion => conversionOf(basename(path), { ...map, warnings: [], ...more });
  if (picturePath === null) return found(map.picture ? {} : { warnings: ["It has no picture."] });
  const picture = await pictureBeside(path, picturePath).catch((error: unknown) => {
    if (error instanceof FileFault) return error.message;
    throw error;
  });
  return typeof picture === "string"
    ? found({ warnings: [`Its picture, ${quoted(picturePath)}, is left out. ${picture}`] })
    : found({ picture });
}
