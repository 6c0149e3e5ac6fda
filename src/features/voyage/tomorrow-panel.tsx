import type { ReactElement } from "react";
import { WEATHERS } from "../../battle/battle.ts";
import { withVoyage } from "../../company/voyage/chart-edits.ts";
import { startEvent } from "../../company/voyage/events.ts";
import { hazardsOf } from "../../company/voyage/hazards.ts";
import { JOURNEY_WORDS, type JourneyKind } from "../../company/voyage/journey-words.ts";
import { NOTHING } from "../../company/voyage/travel.ts";
import { type DayWeather, SIGHTINGS } from "../../company/voyage/voyage.ts";
import { skyInWords, weatherAfter } from "../../company/voyage/weather.ts";
import { FACINGS, opposite } from "../../grid/facing.ts";
import { OFFICE_RULES } from "../../rules/officers/office-orders.ts";
import { capitalised } from "../../rules/words.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { COMPANY_RULES } from "../company/company-rules.ts";
import type { VoyageProps } from "./voyage-props.ts";

function EventOptions({ journey }: { readonly journey: JourneyKind }): ReactElement {
  return (
    <>
      <option value="">As the dice fall</option>
      <option value={NOTHING}>Nothing, until I change this</option>
      <optgroup label="A hazard">
        {hazardsOf(journey).map(({ id, name, office }) => (
          <option key={id} value={id}>
            {name} ({OFFICE_RULES[office].title.toLowerCase()})
          </option>
        ))}
      </optgroup>
      <optgroup label="In sight">
        {SIGHTINGS.map((kind) => (
          <option key={kind} value={kind}>
            {JOURNEY_WORDS[journey].sightings[kind]}
          </option>
        ))}
      </optgroup>
    </>
  );
}

/** What is coming, which the GM may change and the players never see. */
export function TomorrowPanel({ voyage, pace, change }: VoyageProps): ReactElement {
  const { chart, weather, tomorrow, coming = "" } = voyage;
  const setWeather = (sky: DayWeather["sky"], wind: DayWeather["wind"]): void =>
    void change((now) => withVoyage(now, { tomorrow: weatherAfter(weather, sky, wind) }), "Tomorrow's weather is set.");
  const setEvent = (event: string): void =>
    void change((now) => withVoyage(now, { coming: event || undefined }), "Tomorrow's event is set.");
  return (
    <section className="voyage-tomorrow" aria-label="Tomorrow">
      <h3>
        Tomorrow <small>Only you see this</small>
      </h3>
      <label className="field">
        Weather
        <select
          value={tomorrow.sky}
          onChange={({ target }) => setWeather(WEATHERS[target.selectedIndex] ?? "clear", tomorrow.wind)}
        >
          {WEATHERS.map((sky) => (
            <option key={sky} value={sky}>
              {capitalised(skyInWords(chart.region, sky))}
            </option>
          ))}
        </select>
      </label>
      <label className="field">
        Wind
        <select
          value={tomorrow.wind ?? ""}
          onChange={({ target }) => setWeather(tomorrow.sky, FACINGS.find((each) => each === target.value) ?? null)}
        >
          {FACINGS.map((from) => (
            <option key={from} value={opposite(from)}>
              From the {from}
            </option>
          ))}
          <option value="" disabled={tomorrow.sky === "storm"}>
            None
          </option>
        </select>
      </label>
      <label className="field">
        Event
        <select value={coming} onChange={({ target }) => setEvent(target.value)}>
          <EventOptions journey={pace.journey} />
        </select>
      </label>
      {coming && coming !== NOTHING && (
        <Button onClick={() => void change((now) => startEvent(now, COMPANY_RULES, coming))}>
          Make it happen today
        </Button>
      )}
    </section>
  );
}
