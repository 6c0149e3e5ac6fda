import type { Unit } from "../../../battle/unit.ts";
import { differenceInWords, differences } from "../../../company/battles/figures.ts";
import type { Company, CompanyChange } from "../../../company/company.ts";
import { inSteps, note } from "../../../company/journal.ts";
import { enlist, freeName, memberOf, nextMemberId, NO_SUCH_MEMBER, post, withMember } from "../../../company/roster.ts";
import { charactersOf, companyScene, vehiclesOf } from "../../../company/scene.ts";
import { isRefusal } from "../../../rules/refusal.ts";
import { fullyRepaired } from "../../../rules/shipyard/refit.ts";
import { COMPANY_RULES } from "../company-rules.ts";

/** The party goes aboard its first vehicle, as far as there is room. */
export function addVehicle(company: Company, design: Unit): CompanyChange {
  const { revision: _revision, ...unit } = { ...design, name: freeName(company, design.name), shipyardId: null };
  const boarding = vehiclesOf(company, COMPANY_RULES).length === 0 ? charactersOf(company, COMPANY_RULES) : [];
  return inSteps(
    enlist(company, unit, `${unit.name} joins the fleet.`),
    ...boarding.map(({ id }) => (now: Company) => {
      const posted = post(now, COMPANY_RULES, id, nextMemberId(company, unit));
      return isRefusal(posted) ? now : posted;
    }),
  );
}

/** Changes a vehicle, and writes each figure that moves under one entry. */
export function reworkVehicle(
  company: Company,
  id: string,
  rework: (vehicle: Unit) => Unit,
  verb: string,
): CompanyChange {
  const before = memberOf(company, id);
  if (!before) return NO_SUCH_MEMBER;
  const after = rework(before);
  const changes = differences(companyScene(company, COMPANY_RULES), before, after);
  const details = changes.map(differenceInWords);
  const text = after.name === before.name ? `${before.name} ${verb}.` : `${before.name} is renamed ${after.name}.`;
  return inSteps(withMember(company, COMPANY_RULES, after), (changed) =>
    note(changed, { kind: "roster", text, details }),
  );
}

export function repairFully(company: Company, id: string): CompanyChange {
  const scene = companyScene(company, COMPANY_RULES);
  return reworkVehicle(company, id, (vehicle) => fullyRepaired(scene, vehicle), "is fully repaired, at no cost");
}
