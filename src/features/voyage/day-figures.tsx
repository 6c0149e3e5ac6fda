import { CloudFog, CloudLightning, CloudRain, Sun } from "lucide-react";
import type { ReactElement } from "react";
import type { DayReport, Region } from "../../company/voyage/voyage.ts";
import { skyInWords, windInWords } from "../../company/voyage/weather.ts";
import { capitalised, counted } from "../../rules/words.ts";
import "./day-figures.css";

const SKY_ICONS = { clear: Sun, mist: CloudFog, rain: CloudRain, storm: CloudLightning };
const LOW_FOOD_DAYS = 3;

interface DayFiguresProps {
  readonly day: Pick<DayReport, "day" | "weather" | "stores" | "morale">;
  readonly region: Region;
  readonly where: string;
}

/** The date, weather, stores and morale, for the GM and for the table. */
export function DayFigures({ day: { day, weather, stores, morale }, region, where }: DayFiguresProps): ReactElement {
  const Icon = SKY_ICONS[weather.sky];
  return (
    <div className="day-figures">
      <h2>
        Day {day.toLocaleString("en")} <small dir="auto">{where}</small>
      </h2>
      <p className="day-weather">
        <Icon aria-hidden />
        <b>{capitalised(skyInWords(region, weather.sky))}</b>
        <span>
          {capitalised(windInWords(weather.wind))}
          {region === "sea" && weather.seas !== "calm" && `, ${weather.seas} seas`}
        </span>
      </p>
      <dl className="vitals">
        {stores !== null && (
          <div>
            <dt>Food and water</dt>
            <dd className={stores < LOW_FOOD_DAYS ? "danger" : ""}>{stores > 0 ? counted(stores, "day") : "None"}</dd>
          </div>
        )}
        {morale && (
          <div>
            <dt>Morale</dt>
            <dd className={morale === "steady" ? "" : "danger"}>{capitalised(morale)}</dd>
          </div>
        )}
      </dl>
    </div>
  );
}
