import type { ReactElement } from "react";
import type { PublicVoyage } from "../../company/voyage/public-voyage.ts";
import { CHART_WIDTH } from "../../company/voyage/voyage.ts";
import { enclosing, grown, type Rect } from "../../grid/rect.ts";
import { counted, percent } from "../../rules/words.ts";
import { PlaceLabel, RouteLines, screenPlace, Vessel } from "./chart/chart-marks.tsx";
import { ChartView } from "./chart/chart-view.tsx";
import { withCrowding } from "./chart/crowded-labels.ts";
import { usePlayback } from "./chart/use-playback.ts";
import { DayFigures } from "./day-figures.tsx";
import "./voyage-display.css";

const MS_PER_DAY = 1100;
const FOCUS_STEP = CHART_WIDTH / 16;

/** The whole passage, to the nearest step, so that the view holds still from one day to the next. */
function passageArea({ at, track, route }: PublicVoyage): Rect {
  const squares = [at, ...track, ...route].map(({ x, y }) => ({
    x: FOCUS_STEP * Math.floor(x / FOCUS_STEP),
    y: FOCUS_STEP * Math.floor(y / FOCUS_STEP),
    width: FOCUS_STEP,
    height: FOCUS_STEP,
  }));
  return grown(squares.reduce(enclosing), (route.length + track.length > 0 ? 2 : 8) * FOCUS_STEP);
}

/** The voyage on the table's screen. */
export default function VoyageDisplay({ voyage }: { readonly voyage: PublicVoyage }): ReactElement {
  const { chart, places, vessel, days, underWay, port, destination, milesAhead, check } = voyage;
  const moment = usePlayback(voyage, MS_PER_DAY);
  const { playing } = moment;
  const day = playing ?? voyage;
  const today = days.find((each) => each.day === day.day);
  return (
    <section className="voyage-display" aria-label="The voyage">
      <ChartView chart={chart} weather={day.weather} focus={passageArea(voyage)}>
        {(viewport) => (
          <>
            <RouteLines viewport={viewport} moment={moment} />
            {withCrowding(places, viewport).map(({ place, isCrowded }, index) => (
              <p key={index} className={`chart-place ${place.kind}`} style={screenPlace(viewport, place)}>
                <PlaceLabel name={place.name} isCrowded={isCrowded} />
              </p>
            ))}
            <Vessel viewport={viewport} moment={moment} kind={vessel} />
          </>
        )}
      </ChartView>
      <aside>
        <DayFigures day={day} region={chart.region} where={(!playing && port) || underWay} />
        <div className="voyage-news" role="status">
          <p className="muted">
            {today && `${counted(Math.round(today.miles), "mile")} today. `}
            {!playing && milesAhead > 0 && `${counted(milesAhead, "mile")} to ${destination ?? "go"}.`}
          </p>
          {!playing && today?.news.map((line, index) => <p key={index}>{line}</p>)}
        </div>
        {!playing && check && (
          <p className="voyage-check">
            <b>{percent(check.chance)}</b> {check.who} <small>{check.terms}</small>
          </p>
        )}
      </aside>
    </section>
  );
}
