import { isRefusal } from "../../rules/refusal.ts";
import type { Company } from "../company.ts";
import { coinsInWords } from "../journal.ts";
import type { CompanyRules } from "../scene.ts";
import { priceOfDeal } from "./deal.ts";
import { yardRepairDeal } from "./repairs.ts";
import { newPriceOf } from "./trade.ts";
import { fleetOf } from "./upkeep.ts";

/** The books price a repair by the hit point, which for a small craft can come to more than a new one. */
export function dearRepairWarnings(company: Company, rules: CompanyRules, only?: string): string[] {
  return fleetOf(company, rules)
    .filter(({ id }) => only === undefined || id === only)
    .flatMap((vehicle) => {
      const [repair, price] = [yardRepairDeal(company, rules, vehicle.id), newPriceOf(rules, vehicle)];
      return !isRefusal(repair) && price > 0 && priceOfDeal(repair) > price
        ? `${vehicle.name} costs more to repair than to replace: a new one is ${coinsInWords(price)}.`
        : [];
    });
}
