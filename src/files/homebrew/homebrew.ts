import type { Unit } from "../../battle/unit.ts";
import { fromStock, type Slipway } from "../../rules/refit.ts";
import { isRefusal } from "../../rules/refusal.ts";
import type { ShipBlock } from "../../rules/ship-block.ts";
import { withTraits } from "../../rules/traits.ts";
import { allOf, counted, unhyphenated } from "../../rules/words.ts";
import { isRecord } from "../as-typed.ts";
import { clipped, FileFault, type Path, plain } from "../json-text.ts";
import { weaponObjects } from "./armament.ts";
import { Originals } from "./copies.ts";
import { entriesOf, type Entry, itemsOf, withPlainKeys, wordOf } from "./entry.ts";
import { lineOf } from "./prose.ts";
import { Reading } from "./reading.ts";
import { shipBlockOf } from "./vehicle.ts";

/** Of vehicles, and of objects. */
export const MOST_ENTRIES = 1000;
const MOST_NAMED = 8;
const LISTS = ["vehicle", "vehicles", "ship"];

export interface ImportedShip {
  readonly design: ShipBlock;
  readonly unit: Unit;
  /** Its main figures in one line. */
  readonly figures: string;
  /** What was missing, assumed or left to the GM. */
  readonly warnings: readonly string[];
}

export interface Homebrew {
  readonly ships: readonly ImportedShip[];
  /** About the file as a whole. */
  readonly warnings: readonly string[];
}

interface Placed {
  readonly entry: Entry;
  readonly path: Path;
}

function at<Result>(path: Path, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof FileFault ? new FileFault(error.message, path) : error;
  }
}

function listed(file: Entry, keys: readonly string[], noun: string): Placed[] {
  const lists = Object.entries(file).filter(([key]) => keys.includes(plain(key)));
  if (lists.reduce((count, [, list]) => count + itemsOf(list).length, 0) > MOST_ENTRIES)
    throw new FileFault(`A file holds at most ${MOST_ENTRIES} ${noun}.`);
  return lists.flatMap(([key, list]) =>
    itemsOf(list).map((item, place) => {
      const [entry, path] = [withPlainKeys(item), [key, place]];
      if (!isRecord(entry)) throw new FileFault("This should be an object in { }.", path);
      return { entry, path };
    }),
  );
}

/** The site's "copy JSON" gives one vehicle with no file around it. */
function asFile(value: unknown): Entry {
  const isFile = isRecord(value) && !Object.keys(value).some((key) => plain(key) === "vehicletype");
  return isFile ? value : { vehicle: value };
}

function titlesIn(file: Entry): Map<string, string> {
  const [, meta] = Object.entries(file).find(([key]) => plain(key) === "meta") ?? [];
  const sources = entriesOf(entriesOf(withPlainKeys(meta))[0]?.sources);
  return new Map(sources.map(({ json, full }) => [plain(wordOf(json)), lineOf(wordOf(full))]));
}

function launch(slipway: Slipway, design: ShipBlock): Unit {
  const unit = withTraits(slipway, fromStock(slipway, design), {});
  if (isRefusal(unit)) throw new FileFault(unit.refused);
  return unit;
}

function figuresOf({ length, beam, hull, crew, actions, drives, mounted }: ShipBlock): string {
  const speeds = new Set(drives.map(({ name, speed }) => `${name} ${speed.across} ft`));
  const weapons = [...new Set(mounted)].map((kind) => {
    const count = mounted.filter((each) => each === kind).length;
    return `${unhyphenated(kind)}${count > 1 ? ` ×${count}` : ""}`;
  });
  const company = `${crew} crew, ${counted(actions.length, "action")}`;
  const groups = [[`${length} by ${beam} ft`], [`AC ${hull.ac}, ${hull.hp} HP`], [company], [...speeds], weapons];
  return groups.flatMap((group) => group.join(", ") || []).join(" · ");
}

function leftOut(file: Entry, objects: readonly Entry[], carried: ReadonlySet<Entry>): string[] {
  const some = (names: readonly string[]): string =>
    allOf(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names);
  const others = Object.entries(file)
    .filter(([key, list]) => Array.isArray(list) && list.length > 0 && ![...LISTS, "object"].includes(plain(key)))
    .map(([key, list]) => `${itemsOf(list).length} under "${clipped(key)}"`);
  const idle = objects.filter((object) => !carried.has(object));
  const names = idle.map(({ name }) => clipped(lineOf(name)) || "one with no name");
  return [
    ...(idle.length > 0 ? [`No vehicle carries ${counted(idle.length, "object")} of the file: ${some(names)}.`] : []),
    ...(others.length > 0 ? [`Only vehicles and their weapons are imported. Left out: ${some(others)}.`] : []),
  ];
}

/** A file whose vehicles are yet to be read, so that a page can draw between them. */
export interface Unread {
  readonly ships: readonly (() => ImportedShip)[];
  /** For when all have been. */
  warnings(this: void): string[];
}

export function openHomebrew(value: unknown, slipway: Slipway): Unread {
  const file = asFile(value);
  const things = listed(file, ["object"], "objects");
  const isVehicle = ({ entry }: Placed): boolean => entry.vehicletype !== undefined || entry.capcrew !== undefined;
  const vehicles = [...listed(file, LISTS, "vehicles"), ...things.filter(isVehicle)];
  if (vehicles.length === 0) throw new FileFault('This homebrew has no vehicles: nothing is listed under "vehicle".');

  const stores = new Originals(things.map(({ entry }) => entry));
  const objects = things
    .filter((thing) => !isVehicle(thing))
    .map(({ entry, path }) => at(path, () => stores.resolve(entry).entry));
  const arms = weaponObjects(objects);
  const originals = new Originals(vehicles.map(({ entry }) => entry));
  const titles = titlesIn(file);
  const carried = new Set<Entry>();
  const ships = vehicles.map(
    ({ entry: given, path }) =>
      () =>
        at(path, (): ImportedShip => {
          const { entry, warnings } = originals.resolve(given);
          const reading = new Reading();
          for (const warning of warnings) reading.warn(warning);
          const origin = clipped(titles.get(plain(wordOf(entry.source))) || lineOf(entry.source));
          const design = shipBlockOf(entry, origin, arms, reading);
          // Each ship has its own copy of the file's weapons.
          originals.spend(JSON.stringify(design).length);
          for (const object of reading.objects) carried.add(object);
          return { design, unit: launch(slipway, design), figures: figuresOf(design), warnings: [...reading.warnings] };
        }),
  );
  return { ships, warnings: () => leftOut(file, objects, carried) };
}

/** The vehicles of a 5etools homebrew file, as ships of the crewed book. */
export function importHomebrew(value: unknown, slipway: Slipway): Homebrew {
  const { ships, warnings } = openHomebrew(value, slipway);
  return { ships: ships.map((read) => read()), warnings: warnings() };
}
