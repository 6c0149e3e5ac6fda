import type { Company } from "../../company/company.ts";
import { balanced } from "../../company/journal.ts";
import type { Books } from "../../rules/rulebook.ts";
import { type EmbeddedImages, extractImages } from "../embedded-images.ts";
import { FileError } from "../file-error.ts";
import { isJournal, splitLines, validLines } from "../journal/journal.ts";
import { isRecord } from "../json/is-record.ts";
import { readJson } from "../json/read-json.ts";
import { COMPANY_FORMAT } from "../open-battle-file.ts";
import { checkVersion, SAVE_VERSION } from "../save/save-file.ts";
import { readCompany } from "./check-company.ts";
import { historyInLines } from "./company-journal.ts";

/** The company as it stands, with its whole journal and without its steps of undo. */
export function writeCompanyFile(company: Company): string {
  return `${JSON.stringify({ format: COMPANY_FORMAT, version: SAVE_VERSION, ...company }, null, 2)}\n`;
}

function companyInJournal(text: string, books: Books): Company {
  const texts = splitLines(text);
  const lines = validLines(texts);
  if (lines.length < texts.length)
    throw new FileError(`Line ${lines.length + 1} is damaged or has been edited, and does not match its stamp.`);
  return historyInLines(lines, books).company;
}

/** Reads an exported company, or its file from the data folder. Throws a `FileError` if the text is neither. */
export function readCompanyFile(text: string, books: Books): { company: Company; pictures: EmbeddedImages } {
  if (isJournal(text)) return { company: companyInJournal(text, books), pictures: new Map() };
  return readJson(text, (value) => {
    if (!isRecord(value) || value.format !== COMPANY_FORMAT) throw new FileError("This is not a company's file.");
    checkVersion(value.version);
    const { contents, pictures } = extractImages(value);
    return { company: balanced(readCompany(contents, books)), pictures };
  });
}
