import { type ReactElement, useMemo } from "react";
import { coinsInWords } from "../../company/journal.ts";
import { daysOfFood, wagesADay } from "../../company/port/upkeep.ts";
import { companyScene } from "../../company/scene.ts";
import { plotRoute, withVoyage } from "../../company/voyage/chart-edits.ts";
import { travelRulesOf } from "../../company/voyage/fleet-pace.ts";
import { JOURNEY_WORDS } from "../../company/voyage/journey-words.ts";
import { destinationOf, forecastRoute, stopsOf } from "../../company/voyage/route.ts";
import { MAX_EXTRA_HOURS, MAX_MILES_A_DAY } from "../../company/voyage/voyage.ts";
import { counted, joinWithAnd } from "../../rules/words.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { NumberField } from "../../ui/widgets/number-field.tsx";
import { COMPANY_RULES } from "../company/company-rules.ts";
import type { VoyageProps } from "./voyage-props.ts";

/** The miles, days and stores of the route. */
export function RoutePanel({ company, voyage, pace, change }: VoyageProps): ReactElement {
  const { miles, days, mostDays } = useMemo(() => forecastRoute(voyage, pace), [voyage, pace]);
  if (voyage.route.length === 0)
    return <p className="muted">Click a {JOURNEY_WORDS[pace.journey].port} on the chart to plot a route there.</p>;
  const food = daysOfFood(company, COMPANY_RULES);
  const wages = (days ?? 0) * wagesADay(company, COMPANY_RULES);
  const endsAtPort = voyage.route.at(-1)?.port;
  const dropLast = (): void =>
    void change(
      (now) => plotRoute(now, COMPANY_RULES, now.voyage ? stopsOf(now.voyage).slice(0, -1) : []),
      "The route is shortened.",
    );
  return (
    <section aria-label="Route">
      <h3 className="name">{endsAtPort ? `To ${destinationOf(voyage)?.name}` : "The route"}</h3>
      <p>
        <b>{counted(Math.round(miles), "mile")}</b>
        {days !== null && `, about ${counted(days, "day")}`}
        {wages > 0 && ` and ${coinsInWords(wages)} in wages`}.
      </p>
      {mostDays === null ? (
        <p className="danger">{pace.whyStuck ?? "At this pace it would take years."}</p>
      ) : (
        Number.isFinite(food) && (
          <p className={food < mostDays ? "danger" : "muted"}>
            Take food for {counted(mostDays, "day")}, in case of bad weather.
            {food < mostDays &&
              ` There is ${food > 0 ? `only enough for ${food}` : "none, so the days go one at a time"}.`}
          </p>
        )
      )}
      <div className="buttons">
        <Button onClick={() => void change((now) => withVoyage(now, { route: [] }), "The route is cleared.")}>
          Clear route
        </Button>
        {stopsOf(voyage).length > 1 && <Button onClick={dropLast}>Drop last stop</Button>}
      </div>
    </section>
  );
}

/** What each vehicle makes in a day, and the GM's ways to change that. */
export function PacePanel({ company, voyage, pace, change }: VoyageProps): ReactElement {
  const { travellers, miles, slowedBy } = pace;
  const { milesADay = null, extraHours = 0 } = voyage;
  const wearing = travellers.flatMap(({ unit }) => {
    const wear = unit && travelRulesOf(COMPANY_RULES, unit)?.wear;
    return unit && wear ? { unit, wear } : [];
  });
  const setMiles = (to?: number): void => void change((now) => withVoyage(now, { milesADay: to }), "The pace is set.");
  return (
    <details>
      <summary>
        Pace: {counted(Math.round(miles.across), "mile")} a day
        {slowedBy.length > 0 && <small className="danger"> slowed by {joinWithAnd(slowedBy)}</small>}
      </summary>
      <ul>
        {travellers.map(({ name, how, miles: own, isTowed }, index) => (
          <li key={index}>
            {isTowed ? how : `${name}: ${own ? `${counted(Math.round(own.across), "mile")} ` : ""}${how}.`}
            {own && own.with !== own.into && (
              <small>
                {" "}
                {Math.round(own.with)} with the wind, {Math.round(own.into)} into it, {Math.round(own.calm)} in a calm.
              </small>
            )}
          </li>
        ))}
      </ul>
      <NumberField
        label="Your own miles a day"
        placeholder="the slowest sets the pace"
        min={1}
        max={MAX_MILES_A_DAY}
        value={milesADay}
        onChange={setMiles}
        onClear={() => setMiles()}
      />
      {wearing.length > 0 && (
        <NumberField
          label="Extra hours a day (redlining)"
          min={0}
          max={MAX_EXTRA_HOURS}
          value={extraHours}
          onChange={(hours) => void change((now) => withVoyage(now, { extraHours: hours }), "The day's hours are set.")}
        />
      )}
      {wearing.map(({ unit, wear }) => (
        <small key={unit.id}>
          {unit.name} is at wear {wear.level(unit)}.{" "}
          {extraHours > 0 && wear.forecast(companyScene(company, COMPANY_RULES), unit, extraHours).join(" ")}
        </small>
      ))}
    </details>
  );
}
