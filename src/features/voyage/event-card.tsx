import { Anchor, Dices, Swords } from "lucide-react";
import type { ReactElement } from "react";
import { companyScene } from "../../company/scene.ts";
import {
  avoidingDuty,
  avoidSighting,
  meetHazard,
  pendingHazard,
  skipEvent,
  stakesInWords,
  standAndFight,
} from "../../company/voyage/events.ts";
import { travelRulesOf } from "../../company/voyage/fleet-pace.ts";
import type { VoyageHazard } from "../../company/voyage/hazards.ts";
import { JOURNEY_WORDS } from "../../company/voyage/journey-words.ts";
import { dutyCheck } from "../../company/voyage/officer-checks.ts";
import { hasOpenSighting, portOf, type Sighting } from "../../company/voyage/voyage.ts";
import { percent } from "../../rules/words.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { COMPANY_RULES } from "../company/company-rules.ts";
import type { VoyageProps } from "./voyage-props.ts";

function HazardCard({ company, pace, change, hazard }: VoyageProps & { readonly hazard: VoyageHazard }): ReactElement {
  const { who, terms, chance } = dutyCheck(companyScene(company, COMPANY_RULES), hazard);
  const wears = pace.travellers.some(({ unit }) => unit && travelRulesOf(COMPANY_RULES, unit)?.wear);
  return (
    <section className="voyage-event" aria-label={hazard.name}>
      <h3>{hazard.name}</h3>
      <p>{hazard.text}</p>
      <p>
        <b>{who}</b> <small>{terms}</small>
      </p>
      <small>
        Success: {stakesInWords(hazard.passed, wears)}. Failure: {stakesInWords(hazard.failed, wears)}.
      </small>
      <div className="buttons">
        <Button
          className="primary"
          icon={Dices}
          onClick={() => void change((now, dice) => meetHazard(now, COMPANY_RULES, dice))}
        >
          Roll ({percent(chance)})
        </Button>
        <Button onClick={() => void change((now) => skipEvent(now, COMPANY_RULES))}>Skip it</Button>
      </div>
    </section>
  );
}

function SightingCard(props: VoyageProps & { readonly sighted: Sighting }): ReactElement {
  const { company, voyage, pace, change, turnTo, sighted } = props;
  const { who, terms, chance } = dutyCheck(companyScene(company, COMPANY_RULES), avoidingDuty(voyage));
  const words = JOURNEY_WORDS[pace.journey];
  const fight = async (): Promise<void> => {
    if (!(await change((now) => standAndFight(now, COMPANY_RULES)))) turnTo("fight");
  };
  return (
    <section className="voyage-event" aria-label="In sight">
      <h3>
        {words.sightings[sighted]} <small>Only you know what it is</small>
      </h3>
      <p>{voyage.contact ? "It has not been shaken off, and is closing." : `${words.sighting}.`}</p>
      <div className="buttons">
        <Button
          className="primary"
          icon={Swords}
          tip="Build the fight, in today's weather"
          onClick={() => void fight()}
        >
          Fight
        </Button>
        <Button
          tip={`${who}. ${terms}`}
          disabledReason={voyage.contact ? "It is too close now" : null}
          onClick={() => void change((now, dice) => avoidSighting(now, COMPANY_RULES, dice))}
        >
          Avoid ({percent(chance)})
        </Button>
        <Button onClick={() => void change((now) => skipEvent(now, COMPANY_RULES))}>Ignore</Button>
      </div>
    </section>
  );
}

/** Whatever today asks of the GM, or else its news. */
export function EventCard(props: VoyageProps): ReactElement {
  const { company, voyage, pace, turnTo } = props;
  const hazard = pendingHazard(voyage, pace.journey);
  if (hazard) return <HazardCard {...props} hazard={hazard} />;
  if (voyage.sighted && hasOpenSighting(voyage)) return <SightingCard {...props} sighted={voyage.sighted} />;
  const news = voyage.days.find(({ day }) => day === company.day)?.news ?? [];
  const port = portOf(voyage);
  return (
    <>
      {news.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      {port && (
        <Button icon={Anchor} className={voyage.route.length > 0 ? "" : "primary"} onClick={() => turnTo("port")}>
          Repair, hire and trade
        </Button>
      )}
    </>
  );
}
