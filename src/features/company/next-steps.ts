import { lastingSpent } from "../../company/battles/lasting.ts";
import type { Company } from "../../company/company.ts";
import { dealRefusal, whereaboutsOf } from "../../company/port/deal.ts";
import { fillCrewsDeal } from "../../company/port/hiring.ts";
import { fleetRepairDeal } from "../../company/port/repairs.ts";
import { hpMissing } from "../../company/port/rests.ts";
import { provisionsDeal } from "../../company/port/trade.ts";
import { livingParty } from "../../company/port/upkeep.ts";
import { charactersOf, type CompanyRules, vehiclesOf } from "../../company/scene.ts";
import { hasOpenSighting } from "../../company/voyage/voyage.ts";
import { isRefusal } from "../../rules/refusal.ts";

const FEWEST_DAYS_OF_FOOD = 7;

export interface NextStep {
  readonly page: string;
  readonly label: string;
}

function needsRest(company: Company, rules: CompanyRules): boolean {
  return livingParty(company, rules).some(
    (unit) => hpMissing(rules, unit) > 0 || Object.keys(lastingSpent(unit)).length > 0,
  );
}

function hasWorkForPort(company: Company, rules: CompanyRules): boolean {
  const food = company.voyage ? [provisionsDeal(company, rules, FEWEST_DAYS_OF_FOOD)] : [];
  return [fleetRepairDeal(company, rules), fillCrewsDeal(company, rules), ...food].some(
    (deal) => !isRefusal(deal) && !dealRefusal(deal, whereaboutsOf(company)),
  );
}

/** What a GM is likely to want now, the most pressing first. */
export function nextSteps(company: Company, rules: CompanyRules): NextStep[] {
  const { voyage, units } = company;
  if (voyage?.hazard) return [{ page: "voyage", label: "Meet the hazard" }];
  if (voyage && hasOpenSighting(voyage)) return [{ page: "voyage", label: "See what is in sight" }];
  const travel = !voyage ? "Draw a chart" : voyage.route.length > 0 ? "Go on with the voyage" : "Plot a route";
  return [
    charactersOf(company, rules).length === 0 && { page: "party", label: "Add the party" },
    vehiclesOf(company, rules).length === 0 && { page: "fleet", label: "Give it a vehicle" },
    units.length > 0 && company.purse <= 0 && { page: "purse", label: "Fill the purse" },
    needsRest(company, rules) && { page: "rest", label: "Rest the party" },
    hasWorkForPort(company, rules) && { page: "port", label: "Make ready in port" },
    units.length > 0 && { page: "voyage", label: travel },
    units.length > 0 && { page: "fight", label: "Build a fight" },
  ].filter((step) => step !== false);
}
