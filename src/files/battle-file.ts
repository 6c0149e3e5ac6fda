import { isRecord } from "./as-typed.ts";
import { replayed } from "./battle-journal.ts";
import { type Enclosures, unpacked } from "./enclosures.ts";
import { isHomebrew } from "./homebrew/recognise.ts";
import { isJournal, linesOf, soundLines } from "./journal.ts";
import { FileFault, readJson } from "./json-text.ts";
import { DESIGNS_FORMAT, isSave, restore } from "./save.ts";
import { type Opened, type Opening, openScenario } from "./scenario.ts";

export class NotABattle extends FileFault {}

export interface BattleFile extends Opened {
  readonly pictures: Enclosures;
}

function openJournal(text: string, { books }: Opening): BattleFile {
  const texts = linesOf(text);
  const lines = soundLines(texts);
  const advice = lines.length > 0 ? " Remove it and all below it to open the save before." : "";
  if (lines.length < texts.length)
    throw new FileFault(
      `Line ${lines.length + 1} is damaged or has been edited, and does not match its stamp.${advice}`,
    );
  return { timeline: replayed(lines, books), refused: [], pictures: new Map() };
}

/** Opens a saved battle or a scenario, whichever the text is. Throws a `FileFault` if it is neither. */
export function openBattleFile(text: string, opening: Opening): BattleFile {
  if (isJournal(text)) return openJournal(text, opening);
  return readJson(text, (value) => {
    if (isRecord(value) && value.format === DESIGNS_FORMAT)
      throw new NotABattle("This holds designs for the shipyard, and no battle. Open it in the app.");
    if (isHomebrew(value))
      throw new NotABattle("This is 5etools homebrew, and no battle. Open it in the app, or use weathergage import.");
    const { contents, pictures } = unpacked(value);
    if (isSave(contents)) return { timeline: restore(contents, opening.books), refused: [], pictures };
    return { ...openScenario(contents, opening), pictures };
  });
}

export function textOf(bytes: ArrayBuffer | Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new FileFault("This is not text in UTF-8. Save it again with that encoding.");
  }
}

export function titleFrom(fileName: string): string {
  return fileName.replace(/(\.weathergage)?\.json[cl]?$/i, "");
}
