import { expect, test } from "vitest";
import type { Company } from "../../../src/company/company.ts";
import { addPlace, editPlace } from "../../../src/company/voyage/chart-edits.ts";
import { travel } from "../../../src/company/voyage/travel.ts";
import { publicCompany } from "../../../src/view/players/public-company.ts";
import { accepted, RULES, smallCompany } from "../../helpers/company.ts";
import { boundEast, changed, provisioned } from "../../helpers/voyage.ts";

const plain = boundEast(provisioned(smallCompany()));
const sent = (company: Company) => JSON.stringify(publicCompany(company, RULES));
const dayOn = (company: Company) => accepted(travel(company, RULES, 1));
const noted = (company: Company, text: string) => accepted(addPlace(company, "note", text, { x: 5, y: 5 }));

test("a note, tomorrow's weather and the coming event change nothing that the players are sent", () => {
  const twin = changed(noted(plain, "The kraken's lair"), {
    tomorrow: { sky: "storm", seas: "heavy", wind: "west" },
    coming: "monster",
  });
  expect(sent(twin)).toBe(sent(plain));
  expect(sent(accepted(editPlace(twin, "place-2", { shown: true })))).toContain("The kraken's lair");
});

test("nor does a hidden note show in the places that are added after it", () => {
  const withPort = (company) => accepted(addPlace(company, "port", "Newquay", { x: 9, y: 9 }));
  expect(sent(withPort(noted(plain, "Treasure")))).toBe(sent(withPort(plain)));
});

test("the players hear of a sighting, but not what it is", () => {
  const [pirates, convoy] = ["pirates", "convoy"].map((coming) => sent(dayOn(changed(plain, { coming }))));
  expect(pirates).toBe(convoy);
  expect(pirates).toContain("Something is sighted");
});

test("a hidden port is not named until the company reaches it", () => {
  const hidden = accepted(editPlace(plain, "place-1", { shown: false }));
  expect(sent(dayOn(hidden))).not.toContain("Farhaven");
  expect(sent(dayOn(changed(hidden, { milesADay: 2000 })))).toContain("drops anchor at Farhaven");
});
