import type { Unit } from "../../../battle/unit.ts";
import type { Company, CompanyChange } from "../../../company/company.ts";
import { inSteps } from "../../../company/journal.ts";
import { enlist, memberOf, nextMemberId, NO_SUCH_MEMBER, post } from "../../../company/roster.ts";
import { companyScene, giveOrder, vehiclesOf } from "../../../company/scene.ts";
import type { LibraryCreature } from "../../../formats/journal/creature-journal.ts";
import { isRefusal } from "../../../rules/refusal.ts";
import { isSameJson } from "../../../rules/same-json.ts";
import { bareUnit } from "../../../rules/units/create-unit.ts";
import { newcomerOf, designOf } from "../../creature-library/creature-listings.ts";
import { isCreature, rewritten } from "../../creature-library/creatures-on-the-map.ts";
import type { SavedCreature } from "../../creature-library/saved-creature.ts";
import { COMPANY_RULES } from "../company-rules.ts";

/** One of the library's or, with no id, of the bestiary's or a new one. */
export function characterUnit(
  company: Company,
  source: Partial<SavedCreature> & Pick<SavedCreature, "creature">,
): Unit {
  const { block } = source.creature;
  const scene = companyScene({ ...company, units: [] }, COMPANY_RULES);
  const bare = bareUnit(scene, designOf(block), { id: "new", x: 0, y: 0, facing: "east" });
  return { ...bare, ...newcomerOf(source).own, name: block.name };
}

/** It is posted aboard the first vehicle, if that has room. */
export function addCharacter(company: Company, unit: Unit): CompanyChange {
  return inSteps(enlist(company, unit), (joined) => {
    const [flagship] = vehiclesOf(joined, COMPANY_RULES);
    const posted = flagship && post(joined, COMPANY_RULES, nextMemberId(company, unit), flagship.id);
    return posted && !isRefusal(posted) ? posted : joined;
  });
}

/** It keeps its post, its office, its player, its wounds and what it has spent. */
export function withSheet(company: Company, id: string, sheet: LibraryCreature, libraryId?: string): CompanyChange {
  const unit = memberOf(company, id);
  if (!unit || !isCreature(unit)) return NO_SUCH_MEMBER;
  const { changes } = rewritten(unit, sheet);
  const updates = [{ id, changes: { ...changes, ...(libraryId && { libraryId }) } }];
  return giveOrder(company, COMPANY_RULES, "roster", { do: "rewrite", updates });
}

export function differsFromLibrary(unit: Unit, { creature }: SavedCreature): boolean {
  return !isSameJson(unit.design, designOf(creature.block));
}

/** Brings the library's creature up to date in the company, or adds it if it is not there. */
export function takeFromLibrary(company: Company, saved: SavedCreature): CompanyChange {
  const known = company.units.find(({ libraryId }) => libraryId === saved.id);
  if (!known) return addCharacter(company, characterUnit(company, saved));
  const sheet = { ...saved.creature, portrait: saved.creature.portrait ?? known.portrait };
  return differsFromLibrary(known, saved) ? withSheet(company, known.id, sheet) : company;
}
