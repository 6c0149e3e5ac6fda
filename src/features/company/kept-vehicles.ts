import type { Unit } from "../../battle/unit.ts";
import { readPreference } from "../../browser/preferences.ts";
import { newId } from "../../browser/random-id.ts";
import { type Company, emptyCompany, MAX_MEMBERS } from "../../company/company.ts";
import { inSteps } from "../../company/journal.ts";
import { enlist } from "../../company/roster.ts";
import { withStep } from "../../formats/company/company-history.ts";
import { firstCompanySave } from "../../formats/company/company-journal.ts";
import { FileError } from "../../formats/file-error.ts";
import {
  vehicleAcceptedFrom,
  vehicleAtRevision,
  vehicleSave,
  vehicleWithRevision,
} from "../../formats/journal/design-journal.ts";
import type { JournalHead, JournalLine } from "../../formats/journal/journal.ts";
import { createTaskQueue } from "../../formats/journal/task-queue.ts";
import { isRefusal } from "../../rules/refusal.ts";
import type { Books } from "../../rules/rulebook.ts";
import { unitsInWords } from "../../rules/units/unit-lists.ts";
import { JOURNALS } from "../../storage/journals.ts";
import { randomSeed } from "../../storage/read-battle.ts";
import { readKept } from "../../storage/read-kept.ts";
import { StoredCompany } from "../../storage/stored-company.ts";

// Up to format 4 the shipyard kept vehicles from battle to battle, each under a `shipyardId`. Such a vehicle moves into
// a company when it is found, and leaves a plain design behind, whose journal still has its past.

/** Begins the id of a company that was founded for them. */
const FOUNDED_FOR_KEPT = "5b1fa2d-";

interface KeptVehicle {
  readonly head: JournalHead;
  readonly unit: Unit;
}

const enqueue = createTaskQueue();

/** Those that no company has ever had, and of two copies that have diverged, the first. */
async function neverMoved(kept: readonly KeptVehicle[]): Promise<KeptVehicle[]> {
  const { companies } = JOURNALS;
  const lines = (await Promise.all((await companies.heads()).map(({ id }) => companies.read(id)))).flat();
  return kept.filter(({ unit: { shipyardId } }, place) => {
    const mention = `"shipyardId":${JSON.stringify(shipyardId)}`;
    const isFirst = kept.findIndex(({ unit }) => unit.shipyardId === shipyardId) === place;
    return isFirst && !lines.some(({ text }) => text.includes(mention));
  });
}

function withVehicles(company: Company, kept: readonly KeptVehicle[]): Company {
  const joined = inSteps(
    company,
    ...kept.map(
      ({ unit: { revision: _revision, ...unit } }) =>
        (before: Company) =>
          enlist(before, unit, `${unit.name} comes from the shipyard into the company.`),
    ),
  );
  if (isRefusal(joined)) throw new FileError(joined.refused);
  return joined;
}

/** Adds as many as fit to one company, unless another tab writes first. Gives that company, if it has. */
async function enlistKept(kept: readonly KeptVehicle[], books: Books): Promise<Company | null> {
  const { companies } = JOURNALS;
  const heads = await companies.heads();
  // They arrive one by one from a backup or the data folder, and belong together.
  const earlier = heads.find(({ id, place }) => id.startsWith(FOUNDED_FOR_KEPT) && place === "kept");
  const stored = earlier && (await StoredCompany.load(companies, earlier.id, books));
  const newcomers = await neverMoved(kept);
  if (newcomers.length === 0) return null;
  if (stored && stored.history.company.units.length + newcomers.length <= MAX_MEMBERS) {
    const joined = withVehicles(stored.history.company, newcomers);
    stored.advanceTo(withStep(stored.history, joined, "Vehicles come from the shipyard."));
    return (await stored.save()) ? joined : enlistKept(kept, books);
  }
  const id = `${FOUNDED_FOR_KEPT}${newId()}`;
  const company = withVehicles(emptyCompany({ id, name: "Your company" }, randomSeed()), newcomers);
  // Another tab may have founded one meanwhile, perhaps for other vehicles than these.
  const isRival = (head: JournalHead): boolean =>
    head.id.startsWith(FOUNDED_FOR_KEPT) && heads.every((seen) => seen.id !== head.id);
  return (await companies.createUnless(id, firstCompanySave(company), isRival)) ? company : enlistKept(kept, books);
}

async function moveSome(books: Books): Promise<string | null> {
  const { designs } = JOURNALS;
  if (!(await designs.heads()).some(({ place, shipyardId }) => place === "kept" && shipyardId)) return null;
  const { records } = await readKept(designs, (head, line) => ({ head, unit: vehicleWithRevision(line, books) }));
  const isOriginal = ({ head, unit }: KeptVehicle): number => Number(head.id === unit.shipyardId);
  const kept = records
    .filter(({ unit }) => unit.shipyardId)
    .sort((a, b) => isOriginal(b) - isOriginal(a) || a.head.id.localeCompare(b.head.id))
    .slice(0, MAX_MEMBERS);
  // The company is written first, so that a page that closes in between loses nothing.
  const company = await enlistKept(kept, books);
  for (const { head, unit } of kept)
    await designs.appendAfter(head, vehicleSave({ ...unit, shipyardId: null, revision: newId() }));
  const who = unitsInWords(kept.map(({ unit }) => unit));
  return (
    company &&
    `Vehicles now keep their damage in a company, so “${company.name}” has taken in ${who}. The shipyard keeps each as a design.`
  );
}

/** Gives the news, if any has moved. Throws if the storage fails, and may then be tried again. */
export function moveKeptVehicles(books: Books): Promise<string | null> {
  return enqueue(() => moveSome(books));
}

/** A vehicle's `shipyardId` could change in the earliest formats, so every line is looked at. */
async function designLinesOf(shipyardId: string | null): Promise<JournalLine[]> {
  const heads = await JOURNALS.designs.heads();
  for (const { id } of heads.toSorted((a, b) => Number(b.id === shipyardId) - Number(a.id === shipyardId))) {
    const lines = await JOURNALS.designs.read(id);
    if (lines.some((line) => line.shipyardId === shipyardId)) return lines;
  }
  return [];
}

interface FormerlyKept {
  readonly companyId: string;
  readonly unitId: string;
  /** The vehicle as the battle took it. */
  readonly original: Unit;
  /** As an earlier ending of that battle left it. */
  readonly earlier: Unit | undefined;
}

/** Finds the company's vehicle of which an old battle has this copy. The current company is asked first. */
export async function formerlyKept(copy: Unit, battle: string, books: Books): Promise<FormerlyKept | undefined> {
  await moveKeptVehicles(books);
  const lines = await designLinesOf(copy.shipyardId);
  const aliases = new Set([copy, ...lines].flatMap(({ shipyardId }) => shipyardId ?? []));
  const isCurrent = ({ id }: JournalHead): number => Number(id === readPreference("companyId"));
  for (const { id } of (await JOURNALS.companies.heads()).sort((a, b) => isCurrent(b) - isCurrent(a))) {
    const { units = [] } = (await StoredCompany.load(JOURNALS.companies, id, books))?.history.company ?? {};
    const member = units.find(({ shipyardId }) => shipyardId && aliases.has(shipyardId));
    if (!member) continue;
    const original = vehicleAtRevision(lines, copy, books) ?? member;
    return { companyId: id, unitId: member.id, original, earlier: vehicleAcceptedFrom(lines, battle, books) };
  }
  return undefined;
}
