import { embedImages } from "../../formats/embedded-images.ts";
import { saveTrimmedToFit } from "../../formats/save/trim-to-fit.ts";
import { onlyStrings } from "../../rules/words.ts";
import { openFile } from "./open-file.ts";
import { refusalLines } from "./play-report.ts";

/** A file as a saved battle for the page to open, and what the terminal should say of it. */
export async function battleToServe(file: string): Promise<{ readonly battle: string; readonly remarks: string[] }> {
  const opened = await openFile(file);
  const { text, warning } = saveTrimmedToFit(opened.timeline);
  return {
    battle: embedImages(text, opened.pictures).text,
    remarks: [...onlyStrings([warning]), ...refusalLines(opened)],
  };
}
