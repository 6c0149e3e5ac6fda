import { Readable } from "node:stream";
import type { Timeline } from "../../src/battle/timeline.ts";
import type { Unit } from "../../src/battle/unit.ts";
import type { Company } from "../../src/company/company.ts";
import { formatDice, parseDice } from "../../src/dice/notation.ts";
import { vehicleView } from "../../src/features/shipyard/vehicle-view.ts";
import { readCompany } from "../../src/formats/company/check-company.ts";
import { readCompanyFile, writeCompanyFile } from "../../src/formats/company/company-file.ts";
import type { CreatureImport } from "../../src/formats/creatures/imported-creature.ts";
import { embedImages, extractImagesFromText, pictureId } from "../../src/formats/embedded-images.ts";
import { FileError } from "../../src/formats/file-error.ts";
import {
  BACKUP_FOOTER,
  BACKUP_HEADER,
  journalBackupText,
  pictureBackupText,
  readBackup,
} from "../../src/formats/journal/backup-file.ts";
import { latestValidTimeline } from "../../src/formats/journal/battle-journal.ts";
import { createLine, joinLines, lineContents } from "../../src/formats/journal/journal.ts";
import { readJson } from "../../src/formats/json/read-json.ts";
import { gridInName, mapTitle, MAX_SQUARES } from "../../src/formats/maps/map-grid.ts";
import { readUniversalVtt } from "../../src/formats/maps/universal-vtt.ts";
import { writeDesignsFile } from "../../src/formats/save/designs-file.ts";
import { saveText } from "../../src/formats/save/save-file.ts";
import { writeScenario } from "../../src/formats/scenario/write-scenario.ts";
import { logReport } from "../../src/host/commands/play-report.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { bookOf } from "../../src/rules/rulebook.ts";
import { publicCompany } from "../../src/view/players/public-company.ts";
import { battleOf, ship } from "../helpers/battle.ts";
import { BEYOND_PALADIN } from "../helpers/beyond-files.ts";
import { companyStory } from "../helpers/company-story.ts";
import { RULES } from "../helpers/company.ts";
import { duel, open, readDesigns } from "../helpers/files.ts";
import { FOUNDRY_HAG, FOUNDRY_ROGUE, FOUNDRY_SHIP } from "../helpers/foundry-files.ts";
import { FLEET } from "../helpers/homebrew-ships.ts";
import { imported, YARD_SCENE } from "../helpers/homebrew.ts";
import { ID, journalOf } from "../helpers/journals.ts";
import { fightWith, importedFrom, REEF_WITCH, REEF_WITCH_2024, SHOALS } from "../helpers/stat-blocks.ts";
import { must, mustAgree, mustBeSentence } from "./assertions.ts";
import { corruptJson, corruptText, corruptValue } from "./corrupt-input.ts";
import {
  anyCharacterMessage,
  anyPlayerMessages,
  receiveCharacterMessage,
  receivePlayerMessages,
} from "./fuzz-player-messages.ts";
import { composeScreen, type Count, type Trace } from "./random-battle.ts";
import { COMPANY_CHANGES } from "./random-company-changes.ts";
import { anySetUp, SMALL_READY_BATTLES } from "./random-set-ups.ts";
import { Random } from "./random.ts";
import { MAP_NAMES, PICTURE, playedOn, SCRIPTED, VTT_MAP } from "./sample-files.ts";

interface Reader {
  /** Valid input, with damage done to it. */
  input(random: Random): string;
  /** Throws a `FileError`, or returns something fit for use. `null` means that it was ignored with no message. */
  read(text: string, random: Random): unknown;
  /** Uses what was read. Nothing may go wrong here. */
  use?(read: any, random: Random): void;
}

const MAX_MESSAGE_LENGTH = 2000;

/** Some damage leaves a valid battle, which must then be fit to show and to play. */
function play({ timeline }: { timeline: Timeline }, random: Random): void {
  composeScreen(timeline, random);
  logReport({ timeline: playedOn(random, timeline, 4).at(-1), refused: [] });
}

function playAndSave(opened: { timeline: Timeline }, random: Random): void {
  play(opened, random);
  mustAgree("The battle and its save", opened.timeline.battle, open(saveText(opened.timeline)).timeline.battle);
}

function addToBattle(units: readonly Unit[], random: Random): void {
  const kept = random.pick(units);
  if (!kept) return;
  vehicleView(YARD_SCENE, kept);
  const table = battleOf({ units: [ship("Skua", "sloop", { y: 30, side: "blue", initiative: -9 })] });
  const order = { do: "add", type: kept.design.type, kept, x: 0, y: 0, facing: "east", traits: { side: "red" } };
  if (!table.refusal(order)) play(table.give(order).end(), random);
}

function fightWithImported({ creatures }: CreatureImport, random: Random): void {
  const blocksOf = (list: CreatureImport["creatures"]) => list.map(({ block }) => block);
  mustAgree(
    "The creatures and their file",
    blocksOf(creatures),
    blocksOf(importedFrom(writeDesignsFile([], creatures)).creatures),
  );
  composeScreen(fightWith(random.pick(creatures).block, 1).timeline, random);
}

const importedShips = (text: string) => imported(text).ships.map(({ unit }) => unit);
const addImportedShips = (units: Unit[], random: Random) => addToBattle(readDesigns(writeDesignsFile(units)), random);

const anyHistory = (random: Random) => playedOn(random, anySetUp(random).timeline, 6);

/** Its last line is damaged before it is stamped, so that the damage gets past the stamps. */
function anyJournal(random: Random) {
  const lines = journalOf(anyHistory(random));
  const last = lines.pop();
  return [...lines, createLine(last.after, last.at, { ...last, body: { ...corruptValue(random, bodyOf(last)) } })];
}

function bodyOf(line) {
  const { cursor, from, entries, start } = lineContents(line);
  return { cursor, from, entries, start };
}

const STORY = companyStory(pictureId(PICTURE));

/** Its exported file, or its journal with one line damaged before it is stamped. */
function anyCompanyFile(random: Random): string {
  if (!random.oneIn(3)) return corruptJson(random, JSON.parse(writeCompanyFile(STORY.history.company)));
  const lines = STORY.lines.slice(0, random.between(1, STORY.lines.length));
  const last = lines.pop();
  const { company, label, change, step } = lineContents(last);
  const body = { ...corruptValue(random, JSON.parse(JSON.stringify({ company, label, change, step }))) };
  return joinLines([...lines, createLine(last.after, last.at, { ...last, body })]);
}

function showAndChange({ company }: { company: Company }, random: Random): void {
  readCompany(company, BOOKS);
  publicCompany(company, RULES);
  COMPANY_CHANGES.wait(random, company);
  if (company.voyage?.route.length) COMPANY_CHANGES.voyage(random, company);
}

export const READERS: Record<string, Reader> = {
  dice: {
    input: (random) => corruptText(random, random.pick(["3d10+2", " d6", "15", "2 D 8 − 1"])),
    read: parseDice,
    use: (dice) => mustAgree("The dice as read and as written", dice, parseDice(formatDice(dice))),
  },
  json: {
    input: (random) => corruptJson(random, random.pick(SCRIPTED)),
    read: (text) => readJson(text, (value) => ({ text, value })),
    use({ text, value }) {
      const strictly = () => {
        try {
          return JSON.parse(text);
        } catch {
          return value;
        }
      };
      mustAgree("Its reading and the standard one", value, strictly());
    },
  },
  scenario: {
    input(random) {
      const exported = () => writeScenario(anySetUp(random).scene).text;
      return corruptJson(random, JSON.parse(random.oneIn(3) ? random.pick(SMALL_READY_BATTLES) : exported()));
    },
    read: (text) => open(text),
    use: playAndSave,
  },
  script: {
    input(random) {
      const scenario = random.pick(SCRIPTED.filter(({ script }) => script));
      return JSON.stringify({ ...scenario, script: corruptValue(random, scenario.script) });
    },
    read: (text) => open(text),
    use: playAndSave,
  },
  save: {
    input: (random) => corruptJson(random, JSON.parse(saveText(anyHistory(random).at(-1)))),
    read: (text) => open(text),
    use: play,
  },
  journal: {
    input(random) {
      const text = joinLines(anyJournal(random));
      return random.oneIn(3) ? corruptText(random, text) : text;
    },
    read: (text) => open(text),
    use: play,
  },
  designs: {
    input(random) {
      const { scene } = anySetUp(random);
      const vehicle = scene.battle.units.find((unit) => bookOf(scene, unit).ship);
      return corruptJson(random, JSON.parse(writeDesignsFile([vehicle])));
    },
    read: (text) => readDesigns(text),
    use: addToBattle,
  },
  "company-file": { input: anyCompanyFile, read: (text) => readCompanyFile(text, BOOKS), use: showAndChange },
  pictures: {
    input(random) {
      const { pictures } = JSON.parse(embedImages('{"units":[]}', new Map([[pictureId(PICTURE), PICTURE]])).text);
      return `${corruptJson(random, { pictures }).slice(0, -1)},${JSON.stringify(duel()).slice(1)}`;
    },
    read(whole) {
      const { text, pictures } = extractImagesFromText(whole);
      return new Map([...pictures, ...open(text).pictures]);
    },
    use: (pictures) => pictures.forEach((bytes, id) => must(pictureId(bytes) === id, "A damaged picture was let in")),
  },
  homebrew: {
    input: (random) =>
      corruptJson(random, { ...FLEET, vehicle: random.several(1, 2, () => random.pick(FLEET.vehicle)) }),
    read: importedShips,
    use: addImportedShips,
  },
  "stat-block": {
    input(random) {
      const text = random.pick([REEF_WITCH, REEF_WITCH_2024]);
      // Most damage spares the head of the block, so that it reaches the prose.
      return random.oneIn(8) ? corruptText(random, text.slice(0, 60)) : corruptText(random, corruptText(random, text));
    },
    read: importedFrom,
    use: fightWithImported,
  },
  bestiary: { input: (random) => corruptJson(random, SHOALS), read: importedFrom, use: fightWithImported },
  "dnd-beyond": { input: (random) => corruptJson(random, BEYOND_PALADIN), read: importedFrom, use: fightWithImported },
  foundry: {
    input: (random) => corruptJson(random, random.pick([FOUNDRY_ROGUE, FOUNDRY_HAG])),
    read: importedFrom,
    use: fightWithImported,
  },
  "foundry-vehicle": {
    input: (random) => corruptJson(random, FOUNDRY_SHIP),
    read: importedShips,
    use: addImportedShips,
  },
  vtt: {
    input: (random) => corruptJson(random, VTT_MAP),
    read: readUniversalVtt,
    use: ({ grid, walls }) => must(!JSON.stringify([grid, walls]).includes("null"), "A figure is no number"),
  },
  "map-name": {
    // No system allows a longer name.
    input: (random) => corruptText(random, random.pick(MAP_NAMES)).slice(0, 255),
    read: (name) => mapTitle(name) && gridInName(name, { width: 2800, height: 4200 }),
    use: ({ columns, rows }) => must(Math.min(columns, rows) >= 1 && rows <= MAX_SQUARES, "The grid is unusable"),
  },
  request: { input: anyPlayerMessages, read: receivePlayerMessages },
  reply: { input: anyCharacterMessage, read: receiveCharacterMessage },
  backup: {
    input(random) {
      const journal = journalBackupText("battles", ID, anyJournal(random));
      const parts = [BACKUP_HEADER, pictureBackupText(pictureId(PICTURE), PICTURE), journal, BACKUP_FOOTER];
      const lines = parts.join("").trimEnd().split("\n");
      const place = random.between(0, lines.length);
      return lines.map((line, at) => `${at === place ? corruptJson(random, JSON.parse(line)) : line}\n`).join("");
    },
    async read(text, random) {
      const cut = random.between(0, text.length);
      const battles = [];
      for await (const item of readBackup(Readable.from([text.slice(0, cut), text.slice(cut)])))
        if (item.holds === "damage") mustBeSentence(item.fault);
        else if (item.holds === "battles") battles.push(latestValidTimeline(item.lines, BOOKS));
      return battles;
    },
    use: (battles, random) => battles.forEach((battle) => play(battle, random)),
  },
};

/** Gives a reader the input that a seed makes, and throws unless it is read or clearly refused. */
export async function fuzz(name: string, seed: number, tally: Count, trace?: Trace): Promise<void> {
  const [reader, random] = [READERS[name], new Random(seed)];
  const text = reader.input(random);
  trace?.(text);
  let read = null;
  try {
    read = await reader.read(text, random);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    must(error.message.length <= MAX_MESSAGE_LENGTH, `The fault runs to ${error.message.length} characters`);
    mustBeSentence(error.message);
  }
  if (read !== null) reader.use?.(read, random);
  tally(`${name} ${read === null ? "refused" : "read"}`);
}
