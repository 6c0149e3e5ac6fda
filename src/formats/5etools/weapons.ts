import type { Weapon } from "../../battle/unit.ts";
import { MAX_SLOTS, type ShipStatBlock } from "../../rules/units/ship-stat-block.ts";
import { capitalised, counted, joinWithAnd, onlyStrings } from "../../rules/words.ts";
import { FileError, truncated } from "../file-error.ts";
import { parseAttack } from "./attack-text.ts";
import { entriesOf, type HomebrewEntry, itemsOf, scalarText } from "./entry.ts";
import {
  AC_BOUNDS,
  checkComponentCount,
  CREW_BOUNDS,
  HP_BOUNDS,
  ImportLog,
  MAX_COMPONENTS,
  uniqueName,
} from "./import-log.ts";
import { bodyOf, numberWordsToDigits, plainTextOf, searchable, singleLineOf } from "./plain-text.ts";
import { priceOf } from "./unplayed-notes.ts";

const RAM = "ram";
/** The book has figures for these, so a name is enough. */
const BOOK_WEAPONS = ["ballista", "mangonel"];
const DEFAULT_DEFENCE = { ac: 15, hp: 50 } as const;
/** It must not match "can fire one of its ballistas". */
const FIRES_ALL = /can (?:also )?fire (?:(?:all|each) (?:of )?)?its /;
const SLOTS =
  /(?:have|carry|mount|hold)s? (?:up to )?(an?|\d{1,3}) (?:[a-z]{1,12} ){0,2}?(?:siege|seige|ship) weapons?/;

export interface ImportedWeapons extends Pick<ShipStatBlock, "slots" | "mounted" | "armoury" | "firesByKind"> {
  /** The crew that each action of firing needs. */
  readonly gunners: readonly number[];
}

/** The file's objects, by the kind of weapon that each name makes. */
export type WeaponObjects = ReadonlyMap<string, HomebrewEntry>;

/** "2 Harpoon Guns (Each Requires 1 Crew)" is two of the kind `harpoon-gun`. */
function parseTitle(entry: HomebrewEntry): { name: string; kind: string; count?: string; crew?: string } {
  const title = singleLineOf(entry.name).slice(0, 200);
  const count = /^(\d{1,4})x? (?!-?(?:pound|lb|inch))|\(x?(\d{1,4})x?\)|\bx(\d{1,4})$/i.exec(title);
  const bare = title.replace(count?.[0] ?? "", "").replaceAll(/\(.*\)|^weapons?:|\.$/gi, "");
  const name = truncated(bare.trim()) || "Weapon";
  const singular = name.toLowerCase().replace(/(?<=ballista)e$|(?<=torpedo)es$|(?<![siuo])s$/, "");
  const kind = singular.match(/[\p{L}\p{N}']+/gu)?.join("-") ?? "weapon";
  return { name, kind, count: count?.slice(1).join(""), crew: /(\d{1,3}) crew/.exec(numberWordsToDigits(title))?.[1] };
}

/** The file's objects that attack. The others are not imported. */
export function weaponObjects(objects: readonly HomebrewEntry[]): WeaponObjects {
  const weapons = objects.filter(
    (object) => isRam(parseTitle(object).kind, bodyOf(object)) || parseAttack(actionsOf(object), "", new ImportLog()),
  );
  if (weapons.length > MAX_COMPONENTS)
    throw new FileError(`A file has at most ${MAX_COMPONENTS} weapons under "object".`);
  return new Map(weapons.map((object) => [parseTitle(object).kind, object]));
}

/** The text with its actions first, since what comes before them may tell of other damage. */
function actionsOf(entry: HomebrewEntry): string {
  return plainTextOf([entry.action, entry.actionentries, { ...entry, name: undefined }].filter(Boolean));
}

function isRam(kind: string, text: string): boolean {
  return /(?:^|-)ram$/.test(kind) && !/ranged|reach [1-9]/.test(searchable(text));
}

/** The figures of an entry that its rules leave unplayed: all of them, unless it is a weapon that fires. */
function unplayedFigures(entry: HomebrewEntry, fires: boolean): string {
  const labelled = (label: string, value: unknown): string | false =>
    singleLineOf(value) !== "" && `${label} ${singleLineOf(value)}`;
  const costs = entriesOf(entry.costs).map(({ cost, note }) =>
    `${priceOf(cost)} ${note ? `(${singleLineOf(note)})` : ""}`.trim(),
  );
  const defence = fires
    ? []
    : [labelled("count", entry.count), labelled("AC", entry.ac), labelled("hit points", entry.hp)];
  return capitalised(
    onlyStrings([
      ...defence,
      labelled("threshold", entry.dt),
      labelled("crew", entry.crew),
      labelled("cost", costs.join(", ")),
    ]).join("; "),
  );
}

/** Gathers one vehicle's weapons. */
class WeaponCollector {
  readonly armoury: Weapon[] = [];
  readonly mounted: string[] = [];
  readonly gunners: number[] = [];
  private readonly kinds = new Set([RAM]);
  private readonly log: ImportLog;

  constructor(log: ImportLog) {
    this.log = log;
  }

  /** Returns its kind, or nothing if it is no weapon. What had to be assumed is logged in `assumptions`. */
  addKind(
    entry: HomebrewEntry,
    assumptions: ImportLog = this.log,
    defence?: typeof DEFAULT_DEFENCE,
  ): string | undefined {
    const { name, kind: usual } = parseTitle(entry);
    const text = bodyOf(entry);
    if (isRam(usual, text)) {
      assumptions.warn(`${name}: played as the book's ram, which needs no roll to hit and spares the hull.`);
      this.log.note(RAM, text, RAM);
      this.log.note(RAM, unplayedFigures(entry, false), RAM);
      return RAM;
    }
    const attack = parseAttack(actionsOf(entry), name, assumptions);
    if (!attack) return undefined;
    const kind = uniqueName(usual, this.kinds, "-");
    const label = kind.replaceAll("-", " ");
    const ac = defence?.ac ?? assumptions.requiredNumber(name, "AC", entry.ac, AC_BOUNDS, DEFAULT_DEFENCE.ac);
    const hp = defence?.hp ?? assumptions.requiredNumber(name, "hit points", entry.hp, HP_BOUNDS, DEFAULT_DEFENCE.hp);
    const lobs = /mangonel|trebuchet|catapult|onager|mortar/.test(kind) || text.includes("behind cover");
    this.armoury.push({ kind, ...attack, lobs, actions: 1, ac, hp });
    this.log.note(label, text, kind);
    this.log.note(label, unplayedFigures(entry, true), kind);
    return kind;
  }

  mount(kind: string, count: number, crew: number = 1): void {
    if (this.mounted.length + count > MAX_SLOTS) throw new FileError(`A vehicle mounts at most ${MAX_SLOTS} weapons.`);
    this.mounted.push(...new Array<string>(count).fill(kind));
    if (kind !== RAM) this.gunners.push(...new Array<number>(count).fill(crew));
  }

  /** A weapon of the vehicle's own list, whose figures may stand in an object or in the book. */
  fit(entry: HomebrewEntry, objects: WeaponObjects, defence?: typeof DEFAULT_DEFENCE): boolean {
    const { log } = this;
    const title = parseTitle(entry);
    const kinds = [title.kind, ...objectsNamedIn(entry)];
    const object = kinds.map((each) => objects.get(each)).find(Boolean);
    const own = this.addKind(entry, log, defence) ?? (object && this.addKind({ ...object, ...nameAndDefence(entry) }));
    const kind = own ?? BOOK_WEAPONS.find((each) => kinds.includes(each));
    if (!kind) return false;
    if (object) log.objects.add(object);
    if (!own) log.warn(`${title.name}: no attack is given; assumed the book's ${kind}.`);
    if (!own || (object && !parseAttack(actionsOf(entry), "", new ImportLog()))) log.note(title.name, bodyOf(entry));
    const count = log.optionalNumber(title.name, "count", entry.count ?? title.count, [0, Infinity]);
    this.mount(kind, count ?? 1, log.optionalNumber(title.name, "crew", entry.crew ?? title.crew, CREW_BOUNDS));
    return true;
  }
}

function nameAndDefence(entry: HomebrewEntry): HomebrewEntry {
  return Object.fromEntries(Object.entries(entry).filter(([key]) => ["name", "ac", "hp"].includes(key)));
}

/** The kinds that `{@object …}` links point to. */
function objectsNamedIn(value: unknown): string[] {
  const links = (JSON.stringify(value) ?? "").matchAll(/\{@object ([^|{}]{1,100})/gi);
  return [...new Set([...links].map(([, name]) => parseTitle({ name }).kind))];
}

/** A ship with no list of weapons may say in its text how many it has room for, and link to some. */
function fitFromText(collector: WeaponCollector, vehicle: HomebrewEntry, objects: WeaponObjects, log: ImportLog): void {
  const text = [vehicle.action, vehicle.other, vehicle.trait, vehicle.entries];
  const room = SLOTS.exec(numberWordsToDigits(plainTextOf(text)))?.[1];
  const slots = room === undefined ? 0 : Number(room) || 1;
  const named = objectsNamedIn(text).filter(
    (kind) => objects.has(kind) || BOOK_WEAPONS.includes(kind) || isRam(kind, ""),
  );
  if (slots > 0) {
    collector.mount("ballista", slots);
    log.warn(
      `Its text gives room for ${counted(slots, "siege weapon")}; assumed ${slots > 1 ? "ballistas" : "a ballista"}.`,
    );
  }
  for (const kind of named) {
    const name = scalarText(objects.get(kind)?.name) || kind;
    if (collector.fit(objects.get(kind) ?? { name }, objects))
      log.warn(`${name}: its text names one, so one is fitted.`);
  }
  const spare = slots > 0 ? [...objects].filter(([kind]) => !named.includes(kind)) : [];
  const offered = spare.map(([, object]) => {
    const assumptions = new ImportLog();
    log.objects.add(object);
    const kind = collector.addKind(object, assumptions);
    if (kind) log.note(kind.replaceAll("-", " "), [...assumptions.warnings].join("\n"), kind);
    return parseTitle(object).name;
  });
  if (offered.length > 0) log.warn(`The file's ${joinWithAnd(offered)} can be fitted instead, under Weapons.`);
}

export function readWeapons(vehicle: HomebrewEntry, objects: WeaponObjects, log: ImportLog): ImportedWeapons {
  const collector = new WeaponCollector(log);
  const listed = itemsOf(vehicle.weapon).map((each) => (typeof each === "string" ? { name: each } : each));
  for (const entry of checkComponentCount(entriesOf(listed), "weapons")) {
    if (collector.fit(entry, objects)) continue;
    const { name } = parseTitle(entry);
    log.warn(`${name} is listed as a weapon, but no attack with damage can be read in it. It is a note.`);
    log.note(name, bodyOf(entry) || "Listed as a weapon.");
    log.note(name, unplayedFigures(entry, false));
  }
  // A ship's actions tell only of firing its weapons. Any other vehicle's are the attacks themselves.
  const actions = listed.length > 0 ? [] : entriesOf(vehicle.action).filter(({ name }) => name !== undefined);
  const stations = [...[vehicle.station, vehicle.actionstation, vehicle.actionentries].flatMap(entriesOf), ...actions];
  let guessed = false;
  for (const entry of checkComponentCount(stations, "stations and actions")) {
    const bare = entry.ac === undefined && entry.hp === undefined;
    const { name } = parseTitle(entry);
    const steers = /^helm\b/i.test(name);
    if (!steers && collector.fit(entry, objects, bare ? DEFAULT_DEFENCE : undefined)) guessed ||= bare;
    else
      log.note(
        name,
        plainTextOf([
          /\(.*\)/.exec(singleLineOf(entry.name).slice(0, 200))?.[0],
          bodyOf(entry),
          steers ? "" : unplayedFigures(entry, false),
        ]),
      );
  }
  if (guessed) log.warn(`Weapons: assumed AC ${DEFAULT_DEFENCE.ac} and ${DEFAULT_DEFENCE.hp} hit points each.`);
  const rest = itemsOf(vehicle.action).filter((each) => !actions.some((action) => action === each));
  log.note(
    "On its turn",
    plainTextOf([rest, itemsOf(vehicle.actionentries).filter((each) => typeof each === "string")]),
  );
  if (collector.mounted.length === 0) fitFromText(collector, vehicle, objects, log);
  const { armoury, mounted, gunners } = collector;
  if (gunners.length === 0 && /to hit/.test(plainTextOf([vehicle.entries, vehicle.other])))
    log.warn("An attack in its description is not played. It is a note.");
  const turn = searchable(plainTextOf([vehicle.action, vehicle.other]));
  const kinds = mounted.filter((kind) => kind !== RAM);
  const firesByKind = new Set(kinds).size < kinds.length && FIRES_ALL.test(turn);
  const firers = firesByKind ? gunners.filter((_, index) => kinds.indexOf(kinds[index] ?? "") === index) : gunners;
  return { slots: mounted.length, mounted, armoury, firesByKind, gunners: firers };
}
