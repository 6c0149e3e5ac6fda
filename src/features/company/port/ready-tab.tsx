import { Anchor, Hammer, Package, Users } from "lucide-react";
import { type ReactElement, useState } from "react";
import { whereaboutsOf } from "../../../company/port/deal.ts";
import { dearRepairWarnings } from "../../../company/port/dear-repairs.ts";
import { backPayDeal, fillCrewsDeal } from "../../../company/port/hiring.ts";
import { fleetCrewRepairDeal, fleetRepairDeal } from "../../../company/port/repairs.ts";
import { restockDeal } from "../../../company/port/trade.ts";
import { makeReadyDeal } from "../../../company/port/usual-deals.ts";
import { NumberField } from "../../../ui/widgets/number-field.tsx";
import { COMPANY_RULES } from "../company-rules.ts";
import { DealBill, type PortProps } from "./deal-button.tsx";

const USUAL_DAYS_OF_STORES = 16;
const MOST_DAYS_OF_STORES = 365;

/** The usual business, for the whole company at once. */
export function ReadyTab(props: PortProps): ReactElement {
  const { company } = props;
  const [days, setDays] = useState(USUAL_DAYS_OF_STORES);
  const inPort = whereaboutsOf(company) === "port";
  const warnings = dearRepairWarnings(company, COMPANY_RULES);
  return (
    <div className="port-ready">
      <section className="company-card everything" aria-label="Everything">
        <h4>
          <Anchor aria-hidden /> Everything at once
        </h4>
        <small>Back pay, the yard's repairs, full crews, stores and shot.</small>
        <DealBill {...props} isPrimary warnings={warnings} quote={(now) => makeReadyDeal(now, COMPANY_RULES, days)}>
          Make ready
        </DealBill>
      </section>
      <section className="company-card" aria-label="The yard">
        <h4>
          <Hammer aria-hidden /> Repairs by the yard
        </h4>
        <DealBill {...props} warnings={warnings} quote={(now) => fleetRepairDeal(now, COMPANY_RULES)}>
          Repair everything
        </DealBill>
      </section>
      <section className="company-card" aria-label="Own repairs">
        <h4>
          <Hammer aria-hidden /> Repairs by the crew
        </h4>
        <DealBill {...props} isPrimary={!inPort} quote={(now) => fleetCrewRepairDeal(now, COMPANY_RULES)}>
          Repair from stores
        </DealBill>
      </section>
      <section className="company-card" aria-label="Stores">
        <h4>
          <Package aria-hidden /> Stores and shot
        </h4>
        <NumberField
          label="Days of stores"
          labelPlace="beside"
          value={days}
          min={1}
          max={MOST_DAYS_OF_STORES}
          onChange={setDays}
        />
        <DealBill {...props} quote={(now) => restockDeal(now, COMPANY_RULES, days)}>
          Restock
        </DealBill>
      </section>
      <section className="company-card" aria-label="Crews">
        <h4>
          <Users aria-hidden /> Crews
        </h4>
        {!!company.hardship?.owed && (
          <DealBill {...props} quote={backPayDeal}>
            Pay what is owed
          </DealBill>
        )}
        <DealBill {...props} quote={(now) => fillCrewsDeal(now, COMPANY_RULES)}>
          Fill the crews
        </DealBill>
      </section>
    </div>
  );
}
