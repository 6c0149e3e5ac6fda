import type { Company } from "../../company/company.ts";
import { balanced, coinsInWords } from "../../company/journal.ts";
import type { Books } from "../../rules/rulebook.ts";
import { FileError } from "../file-error.ts";
import { type JournalLine, lineContents, type UnwrittenLine } from "../journal/journal.ts";
import { checkVersion } from "../save/save-file.ts";
import { checkChange, checkCompany, pictureIdsOf } from "./check-company.ts";
import { type CompanyHistory, companyWith, historyFrom, stepped, withStep } from "./company-history.ts";

// The first line of a company's journal holds it whole. Each later one holds a `change`, or a `step` of undo or redo.

function labelOf({ name, day, purse }: Company): UnwrittenLine {
  return { name, place: "kept", standing: `Day ${day}, ${coinsInWords(purse)}` };
}

export function firstCompanySave(company: Company): UnwrittenLine {
  return { ...labelOf(company), pictures: pictureIdsOf(company), body: { company } };
}

/** The line for one change, undo or redo. */
export function companySave(before: CompanyHistory, { company, steps, cursor }: CompanyHistory): UnwrittenLine {
  if (steps === before.steps) return { ...labelOf(company), body: { step: cursor - before.cursor } };
  const known = pictureIdsOf(before.company);
  const pictures = [...pictureIdsOf(company)].filter((id) => !known.has(id));
  return { ...labelOf(company), pictures, body: { label: steps.at(-1)?.label, change: steps.at(-1)?.forward } };
}

function afterLine(history: CompanyHistory, line: JournalLine): CompanyHistory {
  const { version, change, label, step } = lineContents(line);
  checkVersion(version);
  if (change) return withStep(history, companyWith(history.company, change), String(label));
  return step === 1 || step === -1 ? stepped(history, step) : history;
}

function opening(line: JournalLine | undefined, books: Books): CompanyHistory {
  if (!line) throw new FileError("No part of its save can be read.");
  const { version, company } = lineContents(line);
  checkVersion(version);
  checkCompany(company, books);
  return historyFrom(company);
}

/** Throws a `FileError` if the lines make no company. */
export function historyInLines([first, ...rest]: readonly JournalLine[], books: Books): CompanyHistory {
  const history = rest.reduce(afterLine, opening(first, books));
  checkCompany(history.company, books);
  return history;
}

/** For a damaged journal: the company with every change that can still be made to it. */
function salvagedCompany([first, ...rest]: readonly JournalLine[], books: Books): Company {
  return rest.reduce(
    (history, line) => {
      try {
        const next = afterLine(history, line);
        checkChange(history.company, next.company, books);
        return next;
      } catch (error) {
        if (error instanceof FileError) return history;
        throw error;
      }
    },
    opening(first, books),
  ).company;
}

/** The first line of a new journal, for all that can be read of a damaged one. */
export function recoveredCompanySave(
  lines: readonly JournalLine[],
  books: Books,
  renamed: (company: Company) => Pick<Company, "id" | "name">,
): UnwrittenLine {
  const company = balanced(salvagedCompany(lines, books));
  return firstCompanySave({ ...company, ...renamed(company) });
}
