import { isFoundryVehicle, isHomebrew } from "./5etools/is-homebrew.ts";
import { holdsCreatures } from "./creatures/holds-creatures.ts";
import { type EmbeddedImages, extractImages } from "./embedded-images.ts";
import { FileError } from "./file-error.ts";
import { timelineFromJournal } from "./journal/battle-journal.ts";
import { isJournal, splitLines, validLines } from "./journal/journal.ts";
import { isRecord } from "./json/is-record.ts";
import { readJson } from "./json/read-json.ts";
import { DESIGNS_FORMAT, isSave, restoreTimeline } from "./save/save-file.ts";
import { type OpenedBattle, type OpenOptions, openScenario } from "./scenario/open-scenario.ts";

/** Homebrewery's `{{monster` starts with a brace too. */
const STARTS_AS_JSON = /^\s*(?:\{(?!\{)|\[|\/[/*])/;
const ARMOUR_CLASS = /Armou?r\s+Class|ARMOU?R\s+CLASS|\bAC[\s*:|]+\d/;

export class NotABattleError extends FileError {}

export class CreaturesFileError extends NotABattleError {
  constructor() {
    super("This holds characters or monsters, and no battle. Open it in the app, or use weathergage import.");
  }
}

export const COMPANY_FORMAT = "weathergage-company";

export class CompanyFileError extends NotABattleError {
  constructor() {
    super("This holds a company, and no battle. Open it in the app.");
  }
}

export interface BattleFile extends OpenedBattle {
  readonly pictures: EmbeddedImages;
}

function openJournal(text: string, { books }: OpenOptions): BattleFile {
  const texts = splitLines(text);
  const lines = validLines(texts);
  if (lines[0]?.fields.company) throw new CompanyFileError();
  const advice = lines.length > 0 ? " Remove it and all below it to open the save before." : "";
  if (lines.length < texts.length)
    throw new FileError(
      `Line ${lines.length + 1} is damaged or has been edited, and does not match its stamp.${advice}`,
    );
  return { timeline: timelineFromJournal(lines, books), refused: [], pictures: new Map() };
}

/** Opens a saved battle or a scenario, whichever the text is. Throws a `FileError` if it is neither. */
export function openBattleFile(text: string, opening: OpenOptions): BattleFile {
  if (isJournal(text)) return openJournal(text, opening);
  if (!STARTS_AS_JSON.test(text) && ARMOUR_CLASS.test(text)) throw new CreaturesFileError();
  return readJson(text, (value) => {
    if (isRecord(value) && value.format === COMPANY_FORMAT) throw new CompanyFileError();
    if (holdsCreatures(value)) throw new CreaturesFileError();
    if (isRecord(value) && value.format === DESIGNS_FORMAT)
      throw new NotABattleError("This holds designs for the shipyard, and no battle. Open it in the app.");
    if (isHomebrew(value))
      throw new NotABattleError(
        `This is ${isFoundryVehicle(value) ? "a Foundry vehicle" : "5etools homebrew"}, and no battle. Open it in the app, or use weathergage import.`,
      );
    const { contents, pictures } = extractImages(value);
    if (isSave(contents)) return { timeline: restoreTimeline(contents, opening.books), refused: [], pictures };
    return { ...openScenario(contents, opening), pictures };
  });
}

export function decodeUtf8(bytes: ArrayBuffer | Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new FileError("This is not text in UTF-8. Save it again with that encoding.", [], { cause });
  }
}

export function titleFromFileName(fileName: string): string {
  return fileName.replace(/(\.weathergage)?\.json[cl]?$/i, "");
}
