import { OFFICES } from "../../src/battle/unit.ts";
import { handsIn } from "../../src/company/battles/hands.ts";
import type { Company, CompanyChange } from "../../src/company/company.ts";
import { editEntry } from "../../src/company/edits.ts";
import { receive } from "../../src/company/journal.ts";
import { closeDeal, waived, whereaboutsOf } from "../../src/company/port/deal.ts";
import { dismissHandsDeal, hireDeal, moveHands } from "../../src/company/port/hiring.ts";
import { fleetCrewRepairDeal, jobDeal, jobsFor, yardRepairDeal } from "../../src/company/port/repairs.ts";
import { beginShortRest, isShortResting, spendHitDiceAsNeeded } from "../../src/company/port/rests.ts";
import { buyDeal, buyVehicleDeal, sellDeal, sellVehicleDeal, WARES } from "../../src/company/port/trade.ts";
import { longRestDeal, makeReadyDeal, waitDeal } from "../../src/company/port/usual-deals.ts";
import { enlist, post } from "../../src/company/roster.ts";
import { charactersOf, companyScene, giveOrder, vehiclesOf } from "../../src/company/scene.ts";
import { addStop, generatedChart, voyageOn } from "../../src/company/voyage/chart-edits.ts";
import { avoidSighting, meetHazard, skipEvent, startEvent } from "../../src/company/voyage/events.ts";
import { hazardsOf } from "../../src/company/voyage/hazards.ts";
import { travel } from "../../src/company/voyage/travel.ts";
import { hasOpenSighting, REGIONS, SIGHTINGS } from "../../src/company/voyage/voyage.ts";
import { rngStateFromSeed } from "../../src/dice/roller.ts";
import { sampleCompany } from "../../src/features/company/port/sample-company.ts";
import { FULL_BOOKS } from "../../src/rulebooks/full-registry.ts";
import { isRefusal } from "../../src/rules/refusal.ts";
import { bookOf } from "../../src/rules/rulebook.ts";
import { withDefaultTraits } from "../../src/rules/shipyard/refit.ts";
import { designsIn } from "../../src/rules/units/create-unit.ts";
import { accepted, RULES } from "../helpers/company.ts";
import { must } from "./assertions.ts";
import type { Random } from "./random.ts";

// Companies, and what their GMs do between battles.

type Change = (random: Random, company: Company) => CompanyChange;

const SAMPLE = sampleCompany("c0ffee-3", { ...RULES, books: FULL_BOOKS });
const DESIGNS = designsIn(RULES.books).filter((design) => bookOf(RULES, { design }).ship);
const EVENTS = [...hazardsOf("sea").map(({ id }) => id), ...SIGHTINGS];

const anyStockVehicle = (random: Random) => withDefaultTraits(companyScene(SAMPLE, RULES), random.pick(DESIGNS));
const anyVehicle = (random: Random, company: Company) => random.pick(vehiclesOf(company, RULES))?.id ?? "none";
const anyCharacter = (random: Random, company: Company) => random.pick(charactersOf(company, RULES)).id;

/** The sample's party, in its own ship or in vehicles of any book and on any chart, rich or poor. */
export function anyCompany(random: Random): Company {
  let company: Company = { ...SAMPLE, rngState: rngStateFromSeed(random.between(0, 2 ** 30)) };
  if (!random.oneIn(3)) {
    const units = charactersOf(company, RULES).map((unit) => ({ ...unit, aboard: null }));
    company = { ...company, units, voyage: voyageOn(generatedChart(random.pick(REGIONS), 1)) };
    for (const vehicle of random.several(0, 3, () => anyStockVehicle(random)))
      company = accepted(enlist(company, vehicle));
    for (const { id } of units) {
      const posted = post(company, RULES, id, anyVehicle(random, company));
      if (!isRefusal(posted)) company = posted;
    }
  }
  return accepted(receive(company, random.pick([0, 5_000_000]), { kind: "purse", text: "A patron pays." }));
}

/** The GM often waives the need for a port, so that most deals are closed. */
function deal(quote: (random: Random, company: Company) => any): Change {
  return (random, company) => {
    const quoted = quote(random, company);
    const waivers = { price: random.oneIn(6), days: random.oneIn(3), port: !random.oneIn(4) };
    return isRefusal(quoted) ? quoted : closeDeal(waived(quoted, waivers), RULES, whereaboutsOf(company));
  };
}

/** Whatever the voyage is waiting for. */
const voyageStep: Change = (random, company) => {
  const { voyage } = company;
  if (voyage.hazard) return meetHazard(company, RULES);
  if (hasOpenSighting(voyage)) return (voyage.contact ? skipEvent : avoidSighting)(company, RULES);
  if (voyage.route.length === 0) return addStop(company, RULES, random.pick(voyage.places));
  return travel(company, RULES, random.pick([1, 10]));
};

export const COMPANY_CHANGES: Record<string, Change> = {
  voyage: voyageStep,
  event: (random, company) => startEvent(company, RULES, random.pick(EVENTS)),
  wait: deal((random, company) => waitDeal(company, random.pick([1, 8, 40]))),
  "long rest": deal((_, company) => longRestDeal(company, RULES)),
  "short rest": (_, company) => (isShortResting(company) ? spendHitDiceAsNeeded : beginShortRest)(company, RULES),
  "make ready": deal((random, company) => makeReadyDeal(company, RULES, random.between(1, 20))),
  "yard repair": deal((random, company) => yardRepairDeal(company, RULES, anyVehicle(random, company))),
  "crew repair": deal((_, company) => fleetCrewRepairDeal(company, RULES)),
  job: deal((random, company) => {
    const id = anyVehicle(random, company);
    return jobDeal(company, RULES, id, { job: random.pick(jobsFor(company, RULES, id))?.id });
  }),
  hire: deal((random, company) => hireDeal(company, RULES, anyVehicle(random, company), random.between(0, 6))),
  "pay off": deal((random, company) =>
    dismissHandsDeal(company, RULES, anyVehicle(random, company), random.between(0, 12)),
  ),
  "move hands"(random, company) {
    const moved = moveHands(company, RULES, anyVehicle(random, company), anyVehicle(random, company), 2);
    must(isRefusal(moved) || handsIn(moved.units) === handsIn(company.units), "Hands were lost on the way");
    return moved;
  },
  buy: deal((random, company) => buyDeal(company, RULES, { ...random.pick(WARES), quantity: random.between(1, 20) })),
  sell: deal((random, company) => sellDeal(company, random.pick(company.hold)?.name ?? "", random.between(1, 8))),
  "buy vehicle": deal((random, company) => buyVehicleDeal(company, RULES, anyStockVehicle(random))),
  "sell vehicle": deal((random, company) => sellVehicleDeal(company, RULES, anyVehicle(random, company))),
  post: (random, company) =>
    post(company, RULES, anyCharacter(random, company), random.oneIn(5) ? null : anyVehicle(random, company)),
  appoint: (random, company) =>
    giveOrder(company, RULES, "roster", {
      do: "appoint",
      unit: anyCharacter(random, company),
      office: random.pick(OFFICES),
    }),
  "strike out"(random, company) {
    const place = random.between(0, company.journal.length - 1);
    return editEntry(company, place, company.journal[place], null);
  },
};
