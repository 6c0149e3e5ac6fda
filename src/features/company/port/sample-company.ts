import * as z from "zod/mini";
import party from "../../../../assets/companies/sample-party.json" with { type: "json" };
import { statBlockSchema } from "../../../battle/stat-block.ts";
import type { Office, Unit } from "../../../battle/unit.ts";
import { type Company, type CompanyChange, emptyCompany } from "../../../company/company.ts";
import { stow } from "../../../company/hold.ts";
import { copperOf, inSteps, note, receive } from "../../../company/journal.ts";
import { closeDeal, type DealQuote } from "../../../company/port/deal.ts";
import { REPAIR_STORES } from "../../../company/port/repairs.ts";
import { buyDeal, provisionsDeal } from "../../../company/port/trade.ts";
import { enlist, post } from "../../../company/roster.ts";
import { type CompanyRules, companyScene, giveOrder } from "../../../company/scene.ts";
import { withSampleVoyage } from "../../../company/voyage/sample-voyage.ts";
import { designOfMonster } from "../../../rulebooks/creatures/bestiary-design.ts";
import { withWrittenWeapons } from "../../../rules/armament/weapon-spec.ts";
import { isRefusal, type Refusal } from "../../../rules/refusal.ts";
import { type ShipyardScene, stockVehicle, withDefaultTraits } from "../../../rules/shipyard/refit.ts";
import type { WrittenWeapon } from "../../../rules/types/extra-weapon.ts";
import { designsIn } from "../../../rules/units/create-unit.ts";

export const SAMPLE_NAME = "The Heron's Company";

/** In the order of the party's file. */
const OFFICES: readonly Office[] = ["captain", "master", "surgeon", "gunner"];
const DAYS_OF_STORES = 16;
const HARPOON: WrittenWeapon = { name: "Harpoon", arc: "fore" };

type Step = (company: Company) => CompanyChange;

function accepted<Result extends object>(result: Result | Refusal): Result {
  if (isRefusal(result)) throw new Error(`The sample company cannot be made: ${result.refused}`);
  return result;
}

function heron(scene: ShipyardScene): Unit {
  const design = designsIn(scene.books).find(({ type }) => type === "crewed/sailing-ship");
  if (!design) throw new Error("The sample company's ship is in no catalogue");
  const armed = accepted(withWrittenWeapons(scene, withDefaultTraits(scene, design), [HARPOON]));
  return { ...withDefaultTraits(scene, armed), name: "Heron" };
}

function signOn(rules: CompanyRules, character: Unit, office: Office | undefined): Step {
  return (company) => {
    const joined = accepted(enlist(company, character));
    const [ship = "", unit = ""] = [joined.units[0]?.id, joined.units.at(-1)?.id];
    return inSteps(post(joined, rules, unit, ship), (posted) =>
      giveOrder(posted, rules, "roster", { do: "appoint", unit, office }),
    );
  };
}

/** It is made by the same changes as any other company. The books must have their catalogues, for the spells. */
export function sampleCompany(id: string, rules: CompanyRules): Company {
  const empty = emptyCompany({ id, name: SAMPLE_NAME }, 1);
  const scene = companyScene(empty, rules);
  const spells = rules.books.flatMap((book) => book.spells ?? []);
  const characters = z
    .array(statBlockSchema)
    .parse(party)
    .map((block) => stockVehicle(scene, designOfMonster(block, spells)));
  const crewed = inSteps(
    enlist(empty, heron(scene)),
    ...characters.map((character, place) => signOn(rules, character, OFFICES[place])),
  );
  const tell =
    (text: string, isPrivate?: true): Step =>
    (company) =>
      note(company, { kind: "note", text, ...(isPrivate && { private: true }) });
  const deal =
    (quote: DealQuote): Step =>
    (company) =>
      closeDeal(quote(company), rules, "port");
  return accepted(
    inSteps(
      { ...accepted(crewed), journal: [] },
      tell(
        "Brannoc, Sable, Maren and Ysolde take over the Heron and her twenty hands, with a licence to hunt pirates.",
      ),
      (company) => receive(company, copperOf(4000), { kind: "purse", text: "The four pool their savings." }),
      deal((company) => provisionsDeal(company, rules, DAYS_OF_STORES)),
      deal((company) => buyDeal(company, rules, { ...REPAIR_STORES, quantity: 6 })),
      (company) =>
        stow(company, { name: "Pepper, by the sack", kind: "goods", quantity: 8, pounds: 50, worth: 10_000 }),
      tell("The last owner has left 8 sacks of pepper in the hold, and has not been seen since."),
      tell("The pepper was stolen from the pirates of Shrike Rock, who know the Heron by sight.", true),
      (company) => withSampleVoyage(company, rules),
    ),
  );
}
