import type { Company, CompanyChange } from "../company.ts";
import { inSteps } from "../journal.ts";
import type { CompanyRules } from "../scene.ts";
import { addPlace, addStop, generatedChart, placeCompany, voyageOn } from "./chart-edits.ts";

const SEED = 1;

/** Lying in the westernmost port of a sea, with a route plotted to the easternmost. */
export function withSampleVoyage(company: Company, rules: CompanyRules): CompanyChange {
  const voyage = voyageOn(generatedChart("sea", SEED));
  const ports = voyage.places.toSorted((a, b) => a.x - b.x);
  return inSteps(
    placeCompany({ ...company, voyage }, rules, ports[0] ?? voyage.at),
    (placed) => addStop(placed, rules, ports.at(-1) ?? voyage.at),
    (bound) => addPlace(bound, "note", "Shrike Rock: the pirates careen here", { x: 1085, y: 700 }),
  );
}
