import type { Company } from "../../src/company/company.ts";
import { stow } from "../../src/company/hold.ts";
import { addPlace, addStop, generatedChart, placeCompany, voyageOn } from "../../src/company/voyage/chart-edits.ts";
import { fleetPace } from "../../src/company/voyage/fleet-pace.ts";
import type { Region, Voyage } from "../../src/company/voyage/voyage.ts";
import { accepted, RULES } from "./company.ts";

export function changed(company: Company, changes: Partial<Voyage>): Company {
  return { ...company, voyage: { ...company.voyage!, ...changes } };
}

export function provisioned(company: Company, quantity = 2000): Company {
  return (["food", "water"] as const).reduce(
    (stocked, kind) => accepted(stow(stocked, { name: `Spare ${kind}`, kind, quantity, pounds: 0, worth: 0 })),
    company,
  );
}

/** On a picture with a mile to the unit and nothing in the way, bound due east for Farhaven, with no events. */
export function boundEast(company: Company, miles = 1500, region: Region = "sea"): Company {
  const chart = { ...generatedChart(region, 1), picture: "a".repeat(64), miles: 1600 };
  let bound = accepted(placeCompany({ ...company, voyage: voyageOn(chart) }, RULES, { x: 0, y: 500 }));
  bound = accepted(addPlace(bound, "port", "Farhaven", { x: miles, y: 500 }));
  return changed(accepted(addStop(bound, RULES, bound.voyage!.places[0])), { coming: "nothing" });
}

export const paceOf = (company: Company) => fleetPace(company, RULES, company.voyage!);
