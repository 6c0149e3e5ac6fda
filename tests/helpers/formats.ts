import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { nextOrder } from "../../src/ai/next-order.ts";
import { pictureIdsIn } from "../../src/battle/picture-ids.ts";
import { readCompanyFile, writeCompanyFile } from "../../src/formats/company/company-file.ts";
import { historyInLines } from "../../src/formats/company/company-journal.ts";
import { importCreatures } from "../../src/formats/creatures/import-creatures.ts";
import { embedImages, extractImages, pictureId } from "../../src/formats/embedded-images.ts";
import {
  BACKUP_FOOTER,
  BACKUP_HEADER,
  journalBackupText,
  pictureBackupText,
  readBackup,
} from "../../src/formats/journal/backup-file.ts";
import { timelineFromJournal } from "../../src/formats/journal/battle-journal.ts";
import { creatureInLines, creatureSave } from "../../src/formats/journal/creature-journal.ts";
import { vehicleInLine, vehicleSave } from "../../src/formats/journal/design-journal.ts";
import { createLine, JOURNAL_KINDS } from "../../src/formats/journal/journal.ts";
import { writeDesignsFile } from "../../src/formats/save/designs-file.ts";
import { saveText } from "../../src/formats/save/save-file.ts";
import { DataFolder } from "../../src/host/server/data-folder.ts";
import { CATALOGUES } from "../../src/rulebooks/full-registry.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { bookOf } from "../../src/rules/rulebook.ts";
import { Table } from "./battle.ts";
import { BEYOND_PALADIN } from "./beyond-files.ts";
import { companyStory } from "./company-story.ts";
import { open, readDesigns } from "./files.ts";
import {
  summariseBattle,
  summariseCompany,
  summariseCreature,
  summariseHistory,
  summariseUnit,
} from "./fixture-summaries.ts";
import { FOUNDRY_HAG } from "./foundry-files.ts";
import { importedSheet } from "./imported-creatures.ts";
import { ID, journalOf } from "./journals.ts";
import { timelinesOf } from "./saves.ts";

// A fixture is a folder with one of each file that a version of the save format has, and what they must read as.

/** Between them, these use every rulebook. */
const READY = ["05-over-the-rail", "04-bronze-and-oak", "09-the-glass-run", "10-alder-reach", "11-stand-and-deliver"];
const LIBRARY_FILE = "library.designs.json";
const COMPANY_FILE = "heron.company.json";
const PICTURE = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

function playedThrough(name, picture) {
  const { timeline } = open(readFileSync(`assets/battles/${name}.json`, "utf8"));
  const { units } = timeline.battle;
  const turn = [
    { do: "steer", unit: null },
    ...units.map(({ id }) => ({ do: "fire", unit: null, at: id })),
    { do: "end" },
  ];
  return timelinesOf(timeline, [
    { do: "chart", changes: { backdrop: { picture, x: 0, y: 0, width: 40, height: 40 } } },
    ...[turn, turn, [{ do: "undo" }], turn, turn, [{ do: "undo" }]].flat(),
  ]);
}

/** Two rounds of spells and blows, and then a character who is dying. */
function partyFight(picture) {
  const table = new Table(open(readFileSync("assets/battles/14-shrike-rock.json", "utf8")).timeline);
  table.give({ do: "chart", changes: { backdrop: { picture, x: 0, y: 0, width: 40, height: 40 } } });
  while (table.battle.round < 3 && !table.battle.outcome) table.give(nextOrder(table.scene));
  return table.give({ do: "edit", unit: "brannoc", traits: { hp: 0 } }).timeline;
}

/** Writes a fixture in today's format. */
export async function writeFixture(folder) {
  const picture = pictureId(PICTURE);
  const histories = READY.map((name) => playedThrough(name, picture));
  const story = companyStory(picture);
  const battles = [...histories.map((timelines) => timelines.at(-1)), partyFight(picture), story.battle];
  const ships = battles.flatMap(({ start }) => start.units.filter((unit) => bookOf({ books: BOOKS }, unit).ship));
  const vehicles = [...new Map(ships.map((unit) => [unit.design.type.split("/")[0], unit])).values()];
  const creatures = [BEYOND_PALADIN, FOUNDRY_HAG].map((file) => ({
    ...importedSheet(file),
    portrait: { picture, bow: "north" } as const,
  }));
  const edited = {
    ...creatures[0],
    source: "a file",
    imported: creatures[0].block,
    block: { ...creatures[0].block, ac: 21 },
  };
  const imported = createLine(ID, 0, creatureSave(creatures[0]));
  const journals = {
    battles: journalOf(histories[0]),
    designs: [createLine(ID, 0, vehicleSave(vehicles[0]))],
    creatures: [imported, createLine(imported.stamp, 1, creatureSave(edited))],
    companies: story.lines,
  };

  mkdirSync(folder, { recursive: true });
  const write = (name, text) => writeFileSync(join(folder, name), text);
  for (const [index, timeline] of battles.entries())
    write(`${index}.weathergage.json`, embedImages(saveText(timeline), new Map([[picture, PICTURE]])).text);
  write("designs.json", writeDesignsFile(vehicles));
  write(LIBRARY_FILE, embedImages(writeDesignsFile([], creatures), new Map([[picture, PICTURE]])).text);
  write(COMPANY_FILE, embedImages(writeCompanyFile(story.history.company), new Map([[picture, PICTURE]])).text);
  const backedUp = Object.entries(journals).map(([kind, lines]) => journalBackupText(kind, ID, lines));
  write("backup.jsonl", [BACKUP_HEADER, ...backedUp, pictureBackupText(picture, PICTURE), BACKUP_FOOTER].join(""));
  const data = new DataFolder(join(folder, "data"));
  for (const [kind, lines] of Object.entries(journals)) await data.append(kind, ID, 0, lines);
  await data.savePicture(picture, PICTURE);

  const kept = [
    summariseBattle(battles[0]),
    summariseUnit(vehicles[0]),
    summariseCreature(edited),
    summariseHistory(story.history),
    picture,
  ];
  const summary = {
    battles: battles.map(summariseBattle),
    designs: vehicles.map(summariseUnit),
    library: [...creatures.map(summariseCreature), picture],
    company: [summariseCompany(story.history.company), picture],
    backup: kept,
    data: kept,
  };
  write("expected.json", `${JSON.stringify(summary, null, 2)}\n`);
}

function summariseJournal(kind, lines) {
  if (kind === "creatures") return summariseCreature(creatureInLines(lines));
  if (kind === "companies") return summariseHistory(historyInLines(lines, BOOKS));
  return kind === "battles"
    ? summariseBattle(timelineFromJournal(lines, BOOKS))
    : summariseUnit(vehicleInLine(lines.at(-1), BOOKS, 0));
}

function summariseLibrary(text) {
  const { creatures } = importCreatures(text, CATALOGUES);
  return [...creatures.map(summariseCreature), ...extractImages(JSON.parse(text)).pictures.keys()];
}

function summariseCompanyFile(text) {
  const { company, pictures } = readCompanyFile(text, BOOKS);
  return [summariseCompany(company), ...pictures.keys()];
}

/** What a fixture's files read as today, and what they read as when they were written. */
export async function readFixture(folder) {
  const text = (name) => readFileSync(join(folder, name), "utf8");
  const saves = readdirSync(folder).filter((name) => name.endsWith(".weathergage.json"));
  const battles = saves.toSorted().map((name) => {
    const { timeline, pictures } = open(text(name));
    return { ...summariseBattle(timeline), pictures: [...pictureIdsIn(timeline)].filter((id) => pictures.has(id)) };
  });
  const backup = [];
  for await (const { holds, lines, pictures, fault } of readBackup([text("backup.jsonl")]))
    backup.push(...(lines ? [summariseJournal(holds, lines)] : (pictures?.keys() ?? [fault])));
  const [files, data] = [new DataFolder(join(folder, "data")), []];
  for (const kind of JOURNAL_KINDS)
    for (const { id } of await files.heads(kind)) data.push(summariseJournal(kind, await files.lines(kind, id)));
  data.push(...(await files.pictures()));
  const designs = readDesigns(text("designs.json")).map(summariseUnit);
  // There was no library before format 4, and no company before format 5.
  const library = existsSync(join(folder, LIBRARY_FILE)) ? summariseLibrary(text(LIBRARY_FILE)) : undefined;
  const company = existsSync(join(folder, COMPANY_FILE)) ? summariseCompanyFile(text(COMPANY_FILE)) : undefined;
  return { found: { battles, designs, library, company, backup, data }, expected: JSON.parse(text("expected.json")) };
}
