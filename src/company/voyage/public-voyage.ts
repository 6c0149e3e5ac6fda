import type { Morale } from "../../battle/unit.ts";
import type { Cell } from "../../grid/facing.ts";
import type { Company } from "../company.ts";
import { type CompanyRules, companyScene } from "../scene.ts";
import { pendingHazard } from "./events.ts";
import { type FleetPace, fleetMorale, fleetPace, foodLeft } from "./fleet-pace.ts";
import { JOURNEY_WORDS } from "./journey-words.ts";
import { dutyCheck } from "./officer-checks.ts";
import { destinationOf, milesAhead } from "./route.ts";
import { type ChartPlace, type DayReport, type DayWeather, portOf, type Voyage, type VoyageChart } from "./voyage.ts";

export type VesselKind = "ship" | "wagon" | "balloon" | "banner";

/** All that the players' screens are told of a voyage. */
export interface PublicVoyage {
  readonly chart: VoyageChart;
  /** They have no ids, which would count the places that are not shown. */
  readonly places: readonly Pick<ChartPlace, "kind" | "name" | "x" | "y">[];
  readonly vessel: VesselKind;
  readonly at: Cell;
  readonly route: readonly Cell[];
  readonly track: readonly Cell[];
  readonly days: readonly DayReport[];
  readonly day: number;
  readonly weather: DayWeather;
  readonly stores: number | null;
  readonly morale: Morale | null;
  /** "At sea" */
  readonly underWay: string;
  readonly port: string | null;
  readonly destination: string | null;
  readonly milesAhead: number;
  /** The check that the table is waiting for. */
  readonly check: { readonly who: string; readonly terms: string; readonly chance: number } | null;
}

export function vesselKindOf({ journey, surface, travellers }: FleetPace): VesselKind {
  if (journey === "air") return "balloon";
  if (surface !== "land") return "ship";
  return travellers.some(({ unit }) => unit) ? "wagon" : "banner";
}

function bare({ x, y }: Cell): Cell {
  return { x, y };
}

function nameIfShown(place: ChartPlace | undefined): string | null {
  return place?.shown ? place.name : null;
}

/** Built key by key. Notes that are not shown, tomorrow's weather, the coming event and what a sighting is stay behind. */
export function publicVoyage(company: Company, rules: CompanyRules, voyage: Voyage): PublicVoyage {
  const { region, seed, picture, height, miles } = voyage.chart;
  const pace = fleetPace(company, rules, voyage);
  const hazard = pendingHazard(voyage, pace.journey);
  const check = hazard && dutyCheck(companyScene(company, rules), hazard);
  return {
    chart: { region, seed, height, miles, ...(picture && { picture }) },
    places: voyage.places.filter(({ shown }) => shown).map(({ kind, name, x, y }) => ({ kind, name, x, y })),
    vessel: vesselKindOf(pace),
    at: bare(voyage.at),
    route: voyage.route.map(bare),
    track: voyage.track.map(bare),
    days: voyage.days,
    day: company.day,
    weather: voyage.weather,
    stores: foodLeft(company, rules),
    morale: fleetMorale(company),
    underWay: JOURNEY_WORDS[pace.journey].underWay,
    port: nameIfShown(portOf(voyage)),
    destination: nameIfShown(destinationOf(voyage)),
    milesAhead: Math.round(milesAhead(voyage)),
    check: check ? { who: check.who, terms: check.terms, chance: check.chance } : null,
  };
}
