import { Readable } from "node:stream";
import type { Timeline } from "../../src/battle/timeline.ts";
import type { Unit } from "../../src/battle/unit.ts";
import { formatDice, parseDice } from "../../src/dice/notation.ts";
import { backedUpJournal, backedUpPicture, BACKUP_CLOSE, BACKUP_OPENING, readBackup } from "../../src/files/backup.ts";
import { latestSound } from "../../src/files/battle-journal.ts";
import { designsText } from "../../src/files/designs.ts";
import { lifted, packed, pictureId } from "../../src/files/enclosures.ts";
import { contentsOf, lineAfter, textOfLines } from "../../src/files/journal.ts";
import { FileFault, readJson } from "../../src/files/json-text.ts";
import { gridInName, mapTitle, MOST_SQUARES } from "../../src/files/maps/map-grid.ts";
import { readUniversalVtt } from "../../src/files/maps/universal-vtt.ts";
import { saveText } from "../../src/files/save.ts";
import { scenarioText } from "../../src/files/scenario-text.ts";
import { logReport } from "../../src/host/report.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { bookOf } from "../../src/rules/rulebook.ts";
import { yardView } from "../../src/view/yard-view.ts";
import { battleOf, ship } from "../battle.ts";
import { duel, open, readDesigns } from "../files.ts";
import { FLEET } from "../homebrew-ships.ts";
import { imported, SLIPWAY } from "../homebrew.ts";
import { ID, journalOf } from "../journals.ts";
import { must, mustAgree, mustBeSentence } from "./agreement.ts";
import { Chance } from "./chance.ts";
import { mangledJson, mangledText, mangledValue } from "./mangling.ts";
import { anyOpening, SMALL_READY_BATTLES } from "./openings.ts";
import { compose, type Tally, type Trace } from "./random-battle.ts";
import { anyRequests, hearRequests } from "./requests.ts";
import { MAP_NAMES, PICTURE, playedOn, SCRIPTED, VTT_MAP } from "./samples.ts";

interface Reader {
  /** Sound input, with damage done to it. */
  input(chance: Chance): string;
  /** Throws a `FileFault`, or gives something fit for use. `null` says that it is turned down with no words. */
  read(text: string, chance: Chance): unknown;
  /** Uses what was read. Nothing may go wrong here. */
  use?(read: any, chance: Chance): void;
}

const LONGEST_FAULT = 2000;

/** Some damage leaves a sound battle, which must then be fit to show and to play. */
function play({ timeline }: { timeline: Timeline }, chance: Chance): void {
  compose(timeline, chance);
  logReport({ timeline: playedOn(chance, timeline, 4).at(-1), refused: [] });
}

function playAndSave(opened: { timeline: Timeline }, chance: Chance): void {
  play(opened, chance);
  mustAgree("The battle and its save", opened.timeline.battle, open(saveText(opened.timeline)).timeline.battle);
}

function launch(units: readonly Unit[], chance: Chance): void {
  const kept = chance.pick(units);
  if (!kept) return;
  yardView(SLIPWAY, kept);
  const table = battleOf({ units: [ship("Skua", "sloop", { y: 30, side: "blue", initiative: -9 })] });
  const order = { do: "add", type: kept.design.type, kept, x: 0, y: 0, facing: "east", traits: { side: "red" } };
  if (!table.refusal(order)) play(table.give(order).end(), chance);
}

const anyHistory = (chance: Chance) => playedOn(chance, anyOpening(chance).timeline, 6);

/** Its last line is damaged before it is stamped, so that the damage gets past the stamps. */
function anyJournal(chance: Chance) {
  const lines = journalOf(anyHistory(chance));
  const last = lines.pop();
  return [...lines, lineAfter(last.after, last.at, { ...last, body: { ...mangledValue(chance, bodyOf(last)) } })];
}

function bodyOf(line) {
  const { cursor, from, entries, start } = contentsOf(line);
  return { cursor, from, entries, start };
}

export const READERS: Record<string, Reader> = {
  dice: {
    input: (chance) => mangledText(chance, chance.pick(["3d10+2", " d6", "15", "2 D 8 − 1"])),
    read: parseDice,
    use: (dice) => mustAgree("The dice as read and as written", dice, parseDice(formatDice(dice))),
  },
  json: {
    input: (chance) => mangledJson(chance, chance.pick(SCRIPTED)),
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
    input(chance) {
      const exported = () => scenarioText(anyOpening(chance).scene).text;
      return mangledJson(chance, JSON.parse(chance.oneIn(3) ? chance.pick(SMALL_READY_BATTLES) : exported()));
    },
    read: (text) => open(text),
    use: playAndSave,
  },
  script: {
    input(chance) {
      const scenario = chance.pick(SCRIPTED.filter(({ script }) => script));
      return JSON.stringify({ ...scenario, script: mangledValue(chance, scenario.script) });
    },
    read: (text) => open(text),
    use: playAndSave,
  },
  save: {
    input: (chance) => mangledJson(chance, JSON.parse(saveText(anyHistory(chance).at(-1)))),
    read: (text) => open(text),
    use: play,
  },
  journal: {
    input(chance) {
      const text = textOfLines(anyJournal(chance));
      return chance.oneIn(3) ? mangledText(chance, text) : text;
    },
    read: (text) => open(text),
    use: play,
  },
  designs: {
    input(chance) {
      const { scene } = anyOpening(chance);
      const vehicle = scene.battle.units.find((unit) => bookOf(scene, unit).ship);
      return mangledJson(chance, JSON.parse(designsText([vehicle])));
    },
    read: (text) => readDesigns(text),
    use: launch,
  },
  pictures: {
    input(chance) {
      const { pictures } = JSON.parse(packed('{"units":[]}', new Map([[pictureId(PICTURE), PICTURE]])).text);
      return `${mangledJson(chance, { pictures }).slice(0, -1)},${JSON.stringify(duel()).slice(1)}`;
    },
    read(whole) {
      const { text, pictures } = lifted(whole);
      return new Map([...pictures, ...open(text).pictures]);
    },
    use: (pictures) => pictures.forEach((bytes, id) => must(pictureId(bytes) === id, "A damaged picture was let in")),
  },
  homebrew: {
    input: (chance) =>
      mangledJson(chance, { ...FLEET, vehicle: chance.several(1, 2, () => chance.pick(FLEET.vehicle)) }),
    read: (text) => imported(text).ships.map(({ unit }) => unit),
    use: (units, chance) => launch(readDesigns(designsText(units)), chance),
  },
  vtt: {
    input: (chance) => mangledJson(chance, VTT_MAP),
    read: readUniversalVtt,
    use: ({ grid, walls }) => must(!JSON.stringify([grid, walls]).includes("null"), "A figure is no number"),
  },
  "map-name": {
    // No system allows a longer name.
    input: (chance) => mangledText(chance, chance.pick(MAP_NAMES)).slice(0, 255),
    read: (name) => mapTitle(name) && gridInName(name, { width: 2800, height: 4200 }),
    use: ({ columns, rows }) => must(Math.min(columns, rows) >= 1 && rows <= MOST_SQUARES, "The grid is unusable"),
  },
  request: { input: anyRequests, read: hearRequests },
  backup: {
    input(chance) {
      const journal = backedUpJournal("battles", ID, anyJournal(chance));
      const parts = [BACKUP_OPENING, backedUpPicture(pictureId(PICTURE), PICTURE), journal, BACKUP_CLOSE];
      const lines = parts.join("").trimEnd().split("\n");
      const place = chance.between(0, lines.length);
      return lines.map((line, at) => `${at === place ? mangledJson(chance, JSON.parse(line)) : line}\n`).join("");
    },
    async read(text, chance) {
      const cut = chance.between(0, text.length);
      const battles = [];
      for await (const item of readBackup(Readable.from([text.slice(0, cut), text.slice(cut)])))
        if (item.holds === "damage") mustBeSentence(item.fault);
        else if (item.holds === "battles") battles.push(latestSound(item.lines, BOOKS));
      return battles;
    },
    use: (battles, chance) => battles.forEach((battle) => play(battle, chance)),
  },
};

/** Gives a reader the input that a seed makes, and throws unless it is read or clearly refused. */
export async function fuzz(name: string, seed: number, tally: Tally, trace?: Trace): Promise<void> {
  const [reader, chance] = [READERS[name], new Chance(seed)];
  const text = reader.input(chance);
  trace?.(text);
  let read = null;
  try {
    read = await reader.read(text, chance);
  } catch (error) {
    if (!(error instanceof FileFault)) throw error;
    must(error.message.length <= LONGEST_FAULT, `The fault runs to ${error.message.length} characters`);
    mustBeSentence(error.message);
  }
  if (read !== null) reader.use?.(read, chance);
  tally(`${name} ${read === null ? "refused" : "read"}`);
}
