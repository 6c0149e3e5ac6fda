import { ChevronRight, ChevronsRight } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { addPlace, addStop, movePlace, nextPlaceId, placeCompany } from "../../company/voyage/chart-edits.ts";
import { fleetPace, foodLeft, fleetMorale } from "../../company/voyage/fleet-pace.ts";
import { JOURNEY_WORDS } from "../../company/voyage/journey-words.ts";
import { vesselKindOf } from "../../company/voyage/public-voyage.ts";
import { stopsOf } from "../../company/voyage/route.ts";
import { travel, travelRefusal } from "../../company/voyage/travel.ts";
import { type ChartPlace, lengthOf, portOf, type Voyage } from "../../company/voyage/voyage.ts";
import type { Cell } from "../../grid/facing.ts";
import { Button } from "../../ui/widgets/button.tsx";
import type { CompanyPageProps } from "../company/company-page.ts";
import { COMPANY_RULES } from "../company/company-rules.ts";
import { ChartEditor } from "./chart-editor.tsx";
import { ChartSource } from "./chart-source.tsx";
import { RouteLines, Vessel } from "./chart/chart-marks.tsx";
import { ChartView } from "./chart/chart-view.tsx";
import { withCrowding } from "./chart/crowded-labels.ts";
import { usePlayback } from "./chart/use-playback.ts";
import { DayFigures } from "./day-figures.tsx";
import { EventCard } from "./event-card.tsx";
import { PlaceButton } from "./place-button.tsx";
import { PacePanel, RoutePanel } from "./route-panel.tsx";
import { TomorrowPanel } from "./tomorrow-panel.tsx";
import type { ChartTool, VoyageProps } from "./voyage-props.ts";
import "./voyage-page.css";

const MS_PER_DAY = 220;
const LONG_RUN_DAYS = 10;

const HINTS: Readonly<Record<ChartTool, string>> = {
  route: "",
  port: "Click where it stands.",
  note: "Click where the note goes.",
  company: "Click where the company is. No time passes.",
  scale: "Click two points, and type the miles between them.",
};

function TravelButtons({ voyage, pace, change }: VoyageProps): ReactElement {
  const { go, port } = JOURNEY_WORDS[pace.journey];
  const reason = travelRefusal(voyage, pace)?.refused;
  const order = (days: number): void => void change((now, dice) => travel(now, COMPANY_RULES, days, dice));
  return (
    <div className="voyage-tools voyage-go tips-left">
      <Button icon={ChevronRight} disabledReason={reason} onClick={() => order(1)}>
        {go} a day
      </Button>
      <Button
        icon={ChevronsRight}
        className={reason ? "" : "primary"}
        tip={`It stops early at a ${port}, or when something happens`}
        disabledReason={reason}
        onClick={() => order(LONG_RUN_DAYS)}
      >
        {go} ten days
      </Button>
    </div>
  );
}

function ChartedVoyage({
  company,
  voyage,
  change,
  turnTo,
}: CompanyPageProps & { readonly voyage: Voyage }): ReactElement {
  const pace = useMemo(() => fleetPace(company, COMPANY_RULES, voyage), [company, voyage]);
  // A picture with nothing on it yet needs its scale and its ports first.
  const [tool, setTool] = useState<ChartTool | null>(
    voyage.places.length > 0 || voyage.route.length > 0 ? "route" : null,
  );
  const [chosen, setChosen] = useState<{ id: string; isNew: boolean } | null>(null);
  const [ruler, setRuler] = useState<readonly Cell[]>([]);
  const moment = usePlayback(voyage, MS_PER_DAY);
  const props = { company, voyage, pace, change, turnTo };
  const words = JOURNEY_WORDS[pace.journey];
  const isEditing = tool !== "route";
  const takeTool = (next: ChartTool | null): void => {
    setTool(next);
    setChosen(null);
    setRuler([]);
  };

  const pick = (at: Cell | ChartPlace): void => {
    if (tool === "route") return void change((now) => addStop(now, COMPANY_RULES, at), "The route is plotted.");
    if (tool === "scale") return setRuler(ruler.length === 1 ? [...ruler, at] : [at]);
    takeTool(null);
    if (tool === "company") return void change((now) => placeCompany(now, COMPANY_RULES, at), "The company is placed.");
    if ("id" in at) return setChosen({ id: at.id, isNew: false });
    if (!tool) return;
    const noun = tool === "port" ? words.port : "note";
    setChosen({ id: nextPlaceId(voyage), isNew: true });
    void change((now) => addPlace(now, tool, `New ${noun}`, at), `A ${noun} is added to the chart.`);
  };
  const move = ({ id, name }: ChartPlace, to: Cell): Promise<unknown> =>
    change((now) => movePlace(now, COMPANY_RULES, id, to), `"${name}" is moved.`);

  const today = {
    day: company.day,
    weather: voyage.weather,
    stores: foodLeft(company, COMPANY_RULES),
    morale: fleetMorale(company),
  };
  const day = moment.playing ?? today;
  const [rulerStart] = ruler;
  return (
    <div className="voyage-page">
      <ChartView
        chart={voyage.chart}
        weather={day.weather}
        hint={tool ? HINTS[tool] : `Drag a ${words.port} or a note to move it, or click it to change it.`}
        onPick={pick}
      >
        {(viewport) => (
          <>
            <RouteLines viewport={viewport} moment={moment} stops={stopsOf(voyage)} />
            {rulerStart && (
              <RouteLines viewport={viewport} moment={{ at: rulerStart, behind: ruler, ahead: [] }} stops={ruler} />
            )}
            {withCrowding(voyage.places, viewport).map(({ place, isCrowded }) => (
              <PlaceButton
                key={place.id}
                place={place}
                viewport={viewport}
                isChosen={place.id === chosen?.id}
                isCrowded={isCrowded}
                onClick={() => pick(place)}
                onMove={tool ? undefined : (to) => move(place, to)}
              />
            ))}
            <Vessel viewport={viewport} moment={moment} kind={vesselKindOf(pace)} />
          </>
        )}
      </ChartView>
      <aside className="voyage-side" aria-label="The journey">
        <div className="voyage-tools quiet">
          <Button aria-pressed={!isEditing} onClick={() => takeTool("route")}>
            Journey
          </Button>
          <Button aria-pressed={isEditing} onClick={() => takeTool(null)}>
            Edit the chart
          </Button>
        </div>
        {isEditing ? (
          <ChartEditor {...props} tool={tool} chosen={chosen} measured={lengthOf(ruler)} onTool={takeTool} />
        ) : (
          <>
            <div className="voyage-sections">
              <DayFigures
                day={day}
                region={voyage.chart.region}
                where={(!moment.playing && portOf(voyage)?.name) || words.underWay}
              />
              <div className="voyage-today" aria-live="polite">
                {!moment.playing && <EventCard {...props} />}
              </div>
              <RoutePanel {...props} />
              <TomorrowPanel {...props} />
              <PacePanel {...props} />
            </div>
            <TravelButtons {...props} />
          </>
        )}
      </aside>
    </div>
  );
}

export default function VoyagePage(props: CompanyPageProps): ReactElement {
  const { voyage } = props.company;
  if (voyage) return <ChartedVoyage {...props} voyage={voyage} />;
  return (
    <div className="voyage-start voyage-sections">
      <h2>Where will the company go?</h2>
      <p>
        A chart lets you plot a route and travel it a day at a time, with weather, hazards and stores, while the TV
        shows the way.
      </p>
      <ChartSource {...props} />
    </div>
  );
}
