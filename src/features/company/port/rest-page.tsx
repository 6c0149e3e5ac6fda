import { Check, Coffee, Dices, Hourglass, Moon } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { isGone } from "../../../battle/unit.ts";
import { note } from "../../../company/journal.ts";
import {
  beginShortRest,
  hitDieRefusal,
  isShortResting,
  spendHitDiceAsNeeded,
  spendHitDie,
  withoutShortRest,
} from "../../../company/port/rests.ts";
import { longRestDeal, waitDeal } from "../../../company/port/usual-deals.ts";
import { companyScene, isVehicle } from "../../../company/scene.ts";
import { leftOf } from "../../../rules/actions/resources.ts";
import { hitDiceOf } from "../../../rules/creatures/hit-dice.ts";
import { namedResources } from "../../../rules/gm/resource-edits.ts";
import { refusalReason } from "../../../rules/refusal.ts";
import { bookOf } from "../../../rules/rulebook.ts";
import { Pips } from "../../../ui/actions/pips.tsx";
import { Button } from "../../../ui/widgets/button.tsx";
import { NumberField } from "../../../ui/widgets/number-field.tsx";
import { HullBar } from "../../../ui/widgets/unit-graphics.tsx";
import type { CompanyPageProps } from "../company-page.ts";
import { COMPANY_RULES } from "../company-rules.ts";
import { MemberPicture, type MemberProps } from "../members/member-parts.tsx";
import { DealBill, type PortProps } from "./deal-button.tsx";

const MOST_DAYS = 365;

function RestRow({ scene, unit, company, change }: PortProps & MemberProps): ReactElement {
  const maxHp = bookOf(scene, unit).maxHp(unit, scene.battle.settings);
  const hitDice = hitDiceOf(unit);
  return (
    <tr>
      <th scope="row">
        <span className="rester">
          <MemberPicture scene={scene} unit={unit} /> {unit.name}
        </span>
      </th>
      <td className="rest-hp">
        {unit.hp} / {maxHp} <HullBar unit={{ hp: unit.hp, maxHp }} />
      </td>
      <td className="rest-uses">
        {namedResources(unit).map((resource) => (
          <small key={resource.key}>
            {resource.label} <Pips left={leftOf(unit, resource)} most={resource.most} />
          </small>
        ))}
      </td>
      <td>{hitDice.most > 0 ? <Pips left={leftOf(unit, hitDice)} most={hitDice.most} /> : "None"}</td>
      <td>
        {hitDice.most > 0 && (
          <Button
            icon={Dices}
            aria-label={`Spend one of ${unit.name}'s hit dice`}
            disabledReason={hitDieRefusal(scene, unit, isShortResting(company))?.refused}
            onClick={() => void change((now, dice) => spendHitDie(now, COMPANY_RULES, unit.id, dice))}
          >
            Spend a d{hitDice.sides}
          </Button>
        )}
      </td>
    </tr>
  );
}

function ShortRestCard({ company, change }: PortProps): ReactElement {
  const isResting = isShortResting(company);
  const end = (): unknown =>
    change((now) => note(withoutShortRest(now), { kind: "rest", text: "The short rest is over." }));
  return (
    <section className={`company-card ${isResting ? "everything" : ""}`} aria-label="Short rest">
      <h4>
        <Coffee aria-hidden /> Short rest
      </h4>
      <small>
        {isResting
          ? "The party is resting. Spend hit dice below, or let the players do it on their phones."
          : "An hour. Some uses come back, and each character may spend hit dice."}
      </small>
      <div className="buttons">
        {isResting ? (
          <>
            <Button
              icon={Dices}
              tip="Everyone rolls until healed, or out of hit dice"
              disabledReason={refusalReason(spendHitDiceAsNeeded(company, COMPANY_RULES))}
              onClick={() => void change((now, dice) => spendHitDiceAsNeeded(now, COMPANY_RULES, dice))}
            >
              Spend as needed
            </Button>
            <Button icon={Check} onClick={() => void end()}>
              End the rest
            </Button>
          </>
        ) : (
          <Button onClick={() => void change((now) => beginShortRest(now, COMPANY_RULES))}>Take a short rest</Button>
        )}
      </div>
    </section>
  );
}

export default function RestPage({ company, change }: CompanyPageProps): ReactElement {
  const props = { company, change };
  const [days, setDays] = useState(7);
  const scene = useMemo(() => companyScene(company, COMPANY_RULES), [company]);
  const party = scene.battle.units.filter((unit) => !isVehicle(scene, unit) && !isGone(unit));
  return (
    <>
      <div className="company-heading">
        <h3>Rest</h3>
      </div>
      <div className="port-rests">
        <ShortRestCard {...props} />
        <section className="company-card" aria-label="Long rest">
          <h4>
            <Moon aria-hidden /> Long rest
          </h4>
          <DealBill {...props} isPrimary quote={(now) => longRestDeal(now, COMPANY_RULES)}>
            Take a long rest
          </DealBill>
        </section>
        <section className="company-card" aria-label="Waiting">
          <h4>
            <Hourglass aria-hidden /> Let days pass
          </h4>
          <NumberField label="Days" labelPlace="beside" value={days} min={1} max={MOST_DAYS} onChange={setDays} />
          <DealBill {...props} quote={(now) => waitDeal(now, days)}>
            Wait
          </DealBill>
        </section>
      </div>
      {party.length > 0 && (
        <section className="company-card" aria-label="The party">
          <table className="port-table tips-left">
            <thead>
              <tr>
                <th>Character</th>
                <th>HP</th>
                <th>Slots and uses</th>
                <th>Hit dice</th>
                <td />
              </tr>
            </thead>
            <tbody>
              {party.map((unit) => (
                <RestRow key={unit.id} {...props} scene={scene} unit={unit} />
              ))}
            </tbody>
          </table>
        </section>
      )}
    </>
  );
}
