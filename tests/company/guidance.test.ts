import { expect, test } from "vitest";
import { pay } from "../../src/company/journal.ts";
import { dearRepairWarnings } from "../../src/company/port/dear-repairs.ts";
import { nextSteps } from "../../src/features/company/next-steps.ts";
import { accepted, companyOf, RULES, smallCompany } from "../helpers/company.ts";
import { boundEast, changed } from "../helpers/voyage.ts";

const gulls = smallCompany();
const hurt = (company, by) => ({ ...company, units: company.units.map((unit) => ({ ...unit, hp: unit.hp - by })) });
const pages = (company) => nextSteps(company, RULES).map(({ page }) => page);

test("the next steps are those that the company needs and can take", () => {
  expect(pages(companyOf([]))).toEqual(["party", "fleet"]);
  expect(pages(gulls)).toEqual(["voyage", "fight"]);
  expect(pages(hurt(gulls, 1))).toEqual(["rest", "port", "voyage", "fight"]);
  const broke = accepted(pay(gulls, gulls.purse, { kind: "purse", text: "Robbed." }));
  expect(pages(hurt(broke, 1))).toEqual(["purse", "rest", "voyage", "fight"]);
  expect(pages(hurt(boundEast(gulls), 1))).not.toContain("port");
  expect(pages(changed(hurt(boundEast(gulls), 1), { hazard: "storm" }))).toEqual(["voyage"]);
});

test("a repair that costs more than a new vehicle is pointed out", () => {
  const boat = companyOf([{ name: "Dab", type: "crewed/rowboat" }]);
  expect(dearRepairWarnings(hurt(boat, 1), RULES)).toEqual([]);
  expect(dearRepairWarnings(hurt(boat, 40), RULES)).toEqual([
    "Dab costs more to repair than to replace: a new one is 50 gp.",
  ]);
});
