import { type ReactElement, useState } from "react";
import { holdCapacity, holdWeight } from "../../../company/hold.ts";
import { coinsInWords } from "../../../company/journal.ts";
import { type Waivers, whereaboutsOf } from "../../../company/port/deal.ts";
import { daysOfFood, wagesADay } from "../../../company/port/upkeep.ts";
import { portOf } from "../../../company/voyage/voyage.ts";
import type { LabelledValue } from "../../../rules/types/unit-display.ts";
import { counted } from "../../../rules/words.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { FactList } from "../../../ui/widgets/fact-list.tsx";
import { TraitField } from "../../../ui/widgets/trait-field.tsx";
import type { CompanyPageProps } from "../company-page.ts";
import { COMPANY_RULES } from "../company-rules.ts";
import { CrewTab } from "./crew-tab.tsx";
import { type PortProps, WaiversContext } from "./deal-button.tsx";
import { MarketTab } from "./market-tab.tsx";
import { ReadyTab } from "./ready-tab.tsx";
import { YardTab } from "./yard-tab.tsx";

const TABS = [
  ["Make ready", ReadyTab],
  ["Repairs and refits", YardTab],
  ["Hirelings", CrewTab],
  ["Market", MarketTab],
] as const;

function upkeepFacts(company: PortProps["company"]): LabelledValue[] {
  const [food, owed] = [daysOfFood(company, COMPANY_RULES), company.hardship?.owed];
  const room = Math.max(0, holdCapacity(company, COMPANY_RULES) - holdWeight(company));
  return [
    ["Wages", `${coinsInWords(wagesADay(company, COMPANY_RULES))} a day`],
    ...(owed ? [["Owed", coinsInWords(owed)] as const] : []),
    ...(Number.isFinite(food) ? [["Food and water", counted(food, "day")] as const] : []),
    ["Room in the hold", `${room.toLocaleString("en")} lb`],
  ];
}

/** All that costs the company coin or days: repairs, refits, hands, stores and trade. */
export default function PortPage({ company, change }: CompanyPageProps): ReactElement {
  const [shown, setShown] = useState<(typeof TABS)[number]>(TABS[0]);
  const [waivers, setWaivers] = useState<Waivers>({});
  const isUnderWay = whereaboutsOf(company) === "under way";
  const [name, Tab] = [portOf(company.voyage)?.name, shown[1]];
  const waiver = (key: keyof Waivers, label: string): ReactElement => (
    <TraitField
      trait={{ key, label, kind: "flag" }}
      value={!!waivers[key]}
      onChange={(on) => setWaivers({ ...waivers, [key]: on === true })}
    />
  );
  return (
    <WaiversContext value={waivers}>
      <div className="company-heading port-heading">
        <h3 className="name">{isUnderWay ? "Under way" : name ? `At ${name}` : "In port"}</h3>
        <FactList className="vitals" facts={upkeepFacts(company)} />
      </div>
      <div className="port-tabs">
        <div className="segments quiet" role="group" aria-label="Business">
          {TABS.map((tab) => (
            <Button key={tab[0]} aria-pressed={tab === shown} onClick={() => setShown(tab)}>
              {tab[0]}
            </Button>
          ))}
        </div>
        <div className="port-waivers" role="group" aria-label="The GM waives">
          <small>Waive</small>
          {waiver("price", "the price")}
          {waiver("days", "the days")}
          {isUnderWay && waiver("port", "the need for a port")}
        </div>
      </div>
      <Tab company={company} change={change} />
    </WaiversContext>
  );
}
