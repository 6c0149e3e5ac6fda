import { stat, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { isRecord } from "../files/as-typed.ts";
import { textOf } from "../files/battle-file.ts";
import { designsText } from "../files/designs.ts";
import { pictureType } from "../files/enclosures.ts";
import { importHomebrew } from "../files/homebrew/homebrew.ts";
import { isHomebrew } from "../files/homebrew/recognise.ts";
import { checkSize, FileFault, LARGEST_FILE, plain, readJson } from "../files/json-text.ts";
import { isUniversalVttName } from "../files/maps/map-names.ts";
import { checkMapSize, LARGEST_MAP_FILE } from "../files/maps/picture-header.ts";
import { BOOKS } from "../rulebooks/registry.ts";
import { counted } from "../rules/words.ts";
import type { Conversion } from "./conversion.ts";
import { emptyBattle, fromPicture, fromUniversalVtt } from "./import-map.ts";
import { printable, printableJson } from "./printable.ts";
import { bytesIn, codeOf, faultsNaming } from "./reading.ts";

interface Options {
  readonly out?: string;
  readonly force?: boolean;
  readonly square?: number;
  readonly json?: boolean;
}

const CAUSES: Readonly<Record<string, string>> = {
  EEXIST: "This already exists. Choose another name, or add --force to replace it.",
  ENOENT: "There is no such folder.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You do not have permission to write here.",
};

function fromHomebrew(value: unknown): Conversion {
  const { ships, warnings } = importHomebrew(value, { battle: emptyBattle("Shipyard"), books: BOOKS, yards: [] });
  const vehicles = ships.map(({ design, unit, warnings: own }) => {
    const { name, length, beam, size, hull, crew, passengers, actions, drives, mounted } = design;
    const speeds = drives.map((drive) => ({ by: drive.name, element: drive.element, ...drive.speed }));
    const weapons = unit.design.batteries.map(({ weapon, count }) => ({ count, ...weapon }));
    const figures = { hp: hull.hp, ac: hull.ac, threshold: hull.threshold, size, crew, passengers, actions };
    return { name, length, beam, ...figures, speeds, weapons, ram: mounted.includes("ram"), warnings: own };
  });
  const named = vehicles.flatMap(({ name, warnings: own }) => own.map((warning) => `${name}: ${warning}`));
  return {
    found: { vehicles, warnings: [...named, ...warnings] },
    lines: [
      `${counted(ships.length, "vehicle")}, for the crewed rules`,
      ...ships.flatMap(({ design, figures, warnings: own }) => [
        "",
        design.name,
        `  ${figures}`,
        ...own.map((warning) => `  - ${warning}`),
      ]),
      ...(warnings.length > 0 ? ["", ...warnings] : []),
    ],
    text: () => designsText(ships.map(({ unit }) => unit)),
    opening: "Drop it on the app to add them to the shipyard.",
  };
}

/** A file is known by its contents, and failing that by its name. */
async function converted(path: string, square?: number): Promise<Conversion> {
  const bytes = await bytesIn(path, LARGEST_MAP_FILE);
  checkMapSize(bytes.length);
  const name = basename(path);
  if (pictureType(bytes) ?? /\.(png|jpe?g|webp|gif|bmp|avif|tiff?)$/i.test(name))
    return fromPicture(name, bytes, square);
  if (isUniversalVttName(name)) return fromUniversalVtt(path, textOf(bytes));
  checkSize(bytes.length);
  const text = textOf(bytes);
  const ships = readJson(text, (value) => {
    if (isHomebrew(value)) return fromHomebrew(value);
    if (isRecord(value) && Object.keys(value).some((key) => plain(key) === "resolution")) return null;
    throw new FileFault(
      "This is not 5etools homebrew, a Universal VTT map or a picture. Weathergage's own files need no import.",
    );
  });
  return ships ?? fromUniversalVtt(path, text);
}

async function isSameFile(a: string, b: string): Promise<boolean> {
  const [one, other] = await Promise.all([a, b].map((path) => stat(path, { bigint: true }).catch(() => null)));
  return !!one && one.dev === other?.dev && one.ino === other.ino;
}

async function write(out: string, text: string, force: boolean): Promise<void> {
  if (Buffer.byteLength(text) > LARGEST_FILE)
    throw new FileFault(`${out}: It would be too large for the app to open. Drop the original on the app instead.`);
  try {
    await writeFile(out, text, { flag: force ? "w" : "wx" });
  } catch (error) {
    const code = codeOf(error);
    throw code ? new FileFault(`${out}: ${CAUSES[code] ?? `The file cannot be written (${code}).`}`) : error;
  }
}

export async function importFile(path: string, { out, force = false, square, json }: Options): Promise<void> {
  const { found, lines, text, opening } = await faultsNaming(path, () => converted(path, square));
  if (out !== undefined) {
    if (await isSameFile(path, out))
      throw new FileFault(`${out}: This is the file being imported. Choose another name.`);
    await write(out, await faultsNaming(path, async () => text()), force);
  }
  const ending =
    out === undefined
      ? "Nothing is written. Add --out FILE for a file that the app opens."
      : `Written to ${out}. ${opening}`;
  console.log(json ? printableJson({ ...found, out: out ?? null }) : [...lines, "", ending].map(printable).join("\n"));
}
