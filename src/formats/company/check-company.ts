import { type Company, companyFields, MAX_JOURNAL_ENTRIES, MAX_MEMBERS } from "../../company/company.ts";
import { bookOf, type Books } from "../../rules/rulebook.ts";
import { FileError, quoted } from "../file-error.ts";
import { isRecord } from "../json/is-record.ts";
import { damagedAt, restoreUnit } from "../save/save-file.ts";

function checkPosts({ units }: Company, books: Books): void {
  const byId = new Map(units.map((unit) => [unit.id, unit]));
  for (const [index, unit] of units.entries()) {
    const path = ["units", index];
    const book = bookOf({ books }, unit);
    if (byId.get(unit.id) !== unit) throw new FileError(`Two of its members have the id ${quoted(unit.id)}.`, path);
    if (!book.ship && !book.creature) throw new FileError(`${unit.name} is neither a creature nor a vehicle.`, path);
    const conflict = book.traitConflict?.(unit);
    if (conflict) throw new FileError(conflict, path);
    let carrier = unit;
    for (let depth = 0; carrier.aboard; depth++) {
      const next = byId.get(carrier.aboard.ship);
      if (!next || !bookOf({ books }, next).ship || depth > units.length)
        throw new FileError(`${unit.name} is posted aboard no vehicle of the company.`, [...path, "aboard"]);
      carrier = next;
    }
  }
}

/** The company that a value holds, without any key that is not known. Throws a `FileError` that says what is wrong. */
export function readCompany(value: unknown, books: Books): Company {
  const { data, error } = companyFields.safeParse(value);
  const [issue] = error?.issues ?? [];
  if (issue?.code === "too_big" && issue.origin === "array")
    throw new FileError(`This list holds at most ${issue.maximum.toLocaleString("en")}.`, issue.path);
  if (!data) throw damagedAt(issue?.path.length ? issue.path : ["company"]);
  const given = isRecord(value) && value.units;
  if (!Array.isArray(given)) throw damagedAt(["units"]);
  if (given.length > MAX_MEMBERS)
    throw new FileError(`A company holds at most ${MAX_MEMBERS} characters and vehicles.`, ["units"]);
  const company = { ...data, units: given.map((unit, index) => restoreUnit(unit, books, ["units", index])) };
  checkPosts(company, books);
  return company;
}

/** Leaves the value as it is, since a journal's later changes are differences from just that. */
export function checkCompany(value: unknown, books: Books): asserts value is Company {
  readCompany(value, books);
}

/** As `checkCompany`, but it skips the old entries and endings, so that a long campaign takes no longer. */
export function checkChange({ journal, endings = [] }: Company, after: Company, books: Books): void {
  if (after.journal.length > MAX_JOURNAL_ENTRIES)
    throw new FileError(`A journal holds at most ${MAX_JOURNAL_ENTRIES.toLocaleString("en")} entries.`);
  const added = {
    journal: after.journal.filter((entry, place) => entry !== journal[place]),
    endings: after.endings?.filter((ending, place) => ending !== endings[place]),
  };
  checkCompany({ ...after, ...added }, books);
}

/** Every picture that it names: under any key `picture`, outside its journal and its stat blocks. */
export function pictureIdsOf(company: Company): Set<string> {
  const ids = new Set<string>();
  JSON.stringify(company, (key, value: unknown) => {
    if (key === "picture" && typeof value === "string") ids.add(value);
    return key === "journal" || key === "design" ? undefined : value;
  });
  return ids;
}
