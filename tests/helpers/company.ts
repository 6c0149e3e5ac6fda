import { type Company, type CompanyChange, emptyCompany } from "../../src/company/company.ts";
import { stow } from "../../src/company/hold.ts";
import { receive } from "../../src/company/journal.ts";
import { enlist, post } from "../../src/company/roster.ts";
import { type CompanyRules, giveOrder } from "../../src/company/scene.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { SHIPYARDS } from "../../src/rulebooks/shipyard-registry.ts";
import { ship } from "./battle.ts";
import { hero, knowing, openWithCatalogues } from "./party.ts";

export const RULES: CompanyRules = { books: BOOKS, yards: SHIPYARDS };

/** The company after a change. A refusal throws. */
export function accepted(change: CompanyChange): Company {
  if ("refused" in change) throw new Error(change.refused);
  return change;
}

export function member({ units }: Company, name: string) {
  const unit = units.find((each) => each.name === name);
  if (!unit) throw new Error(`${name} is not in the company`);
  return unit;
}

/** A company of units that are written as in a scenario, none of them posted. */
export function companyOf(units: Record<string, unknown>[]): Company {
  const apart = units.map((unit, row) => ({ ...unit, x: 0, y: row * 100 }));
  return openWithCatalogues({ units: apart }).timeline.start.units.reduce(
    (company, unit) => accepted(enlist(company, unit)),
    emptyCompany({ id: "c0ffee-1", name: "The Gulls" }, 1),
  );
}

/** The sloop Gull, with Ada as captain and the caster Bram as bosun, 1,000 gp, and 200 days each of food and water. */
export function smallCompany(): Company {
  let company = companyOf([
    ship("Gull", "sloop"),
    hero("Ada", "red", 0),
    hero("Bram", "red", 0, knowing("Magic Missile")),
  ]);
  for (const [name, office] of [
    ["Ada", "captain"],
    ["Bram", "bosun"],
  ] as const) {
    const unit = member(company, name).id;
    company = accepted(post(company, RULES, unit, member(company, "Gull").id));
    company = accepted(giveOrder(company, RULES, "roster", { do: "appoint", unit, office }));
  }
  company = accepted(stow(company, { name: "Rations", kind: "food", quantity: 200, pounds: 2, worth: 50 }));
  company = accepted(stow(company, { name: "Water", kind: "water", quantity: 200, pounds: 8, worth: 0 }));
  return accepted(receive(company, 100_000, { kind: "purse", text: "The company pools its savings." }));
}
