import { packed } from "../files/enclosures.ts";
import { saveToFit } from "../files/save-to-fit.ts";
import { texts } from "../rules/words.ts";
import { openFile } from "./open-file.ts";
import { refusalLines } from "./report.ts";

/** A file as a saved battle for the page to open, and what the terminal should say of it. */
export async function offerOf(file: string): Promise<{ readonly battle: string; readonly remarks: string[] }> {
  const opened = await openFile(file);
  const { text, warning } = saveToFit(opened.timeline);
  return { battle: packed(text, opened.pictures).text, remarks: [...texts([warning]), ...refusalLines(opened)] };
}
