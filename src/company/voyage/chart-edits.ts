import type { Cell } from "../../grid/facing.ts";
import { clamp } from "../../grid/rect.ts";
import { isRefusal, refuse } from "../../rules/refusal.ts";
import type { Company, CompanyChange } from "../company.ts";
import type { CompanyRules } from "../scene.ts";
import { fleetPace } from "./fleet-pace.ts";
import { generatePlaces } from "./generate-places.ts";
import { routeThrough, stopsOf } from "./route.ts";
import {
  CHART_WIDTH,
  type ChartPlace,
  distanceBetween,
  GENERATED_HEIGHT,
  MAX_PLACES,
  pointAt,
  portOf,
  type Region,
  type RoutePoint,
  type Voyage,
  type VoyageChart,
} from "./voyage.ts";
import { FAIR_WEATHER } from "./weather.ts";

// None of these moves a hit point, a hand or a coin, so none is written in the journal.

export const NO_CHART = refuse("The company has no chart.");

/** So that the usual vehicles of each take a week or two to cross it. */
const USUAL_MILES: Readonly<Record<Region, number>> = { sea: 1200, country: 320, desert: 640 };

export function generatedChart(region: Region, seed: number): VoyageChart {
  return { region, seed, height: GENERATED_HEIGHT, miles: USUAL_MILES[region] };
}

/** The company starts in the first port, or in the middle of a chart that has none. */
export function voyageOn(chart: VoyageChart): Voyage {
  const places = generatePlaces(chart);
  const at = pointAt(places[0] ?? { x: CHART_WIDTH / 2, y: chart.height / 2 });
  return { chart, places, at, route: [], track: [], weather: FAIR_WEATHER, tomorrow: FAIR_WEATHER, days: [] };
}

export function withVoyage(company: Company, changes: Partial<Voyage>): CompanyChange {
  return company.voyage ? { ...company, voyage: { ...company.voyage, ...changes } } : NO_CHART;
}

function onChart({ height }: VoyageChart, { x, y }: Cell): Cell {
  return pointAt({ x: clamp(x, 0, CHART_WIDTH), y: clamp(y, 0, height) });
}

export function plotRoute(company: Company, rules: CompanyRules, stops: readonly RoutePoint[]): CompanyChange {
  const { voyage } = company;
  if (!voyage) return NO_CHART;
  const plotted = routeThrough(voyage, fleetPace(company, rules, voyage), stops);
  return isRefusal(plotted) ? plotted : withVoyage(company, plotted);
}

/** Carries the route on to a point or a port. */
export function addStop(company: Company, rules: CompanyRules, to: Cell | ChartPlace): CompanyChange {
  const { voyage } = company;
  if (!voyage) return NO_CHART;
  const stop = { ...onChart(voyage.chart, to), ...("kind" in to && to.kind === "port" && { port: to.id }) };
  if (distanceBetween(voyage.route.at(-1) ?? voyage.at, stop) < 1)
    return refuse(voyage.route.length > 0 ? "The route already ends there." : "The company is already there.");
  return plotRoute(company, rules, [...stopsOf(voyage), stop]);
}

/** A route that can no longer be followed is dropped. */
function replotted(company: Company, rules: CompanyRules, voyage: Voyage): Company {
  const plotted = routeThrough(voyage, fleetPace(company, rules, voyage), stopsOf(voyage));
  return { ...company, voyage: { ...voyage, route: isRefusal(plotted) ? [] : plotted.route } };
}

/** A fleet that has changed may have to keep to the water or the roads, or may now be free to go straight. */
export function withRouteForFleet(before: Company, after: Company, rules: CompanyRules): Company {
  const { voyage } = after;
  if (!voyage || voyage.route.length === 0 || after.units === before.units) return after;
  const isAlike = fleetPace(before, rules, voyage).surface === fleetPace(after, rules, voyage).surface;
  return isAlike ? after : replotted(after, rules, voyage);
}

/** Puts the company somewhere else, with no time passing. */
export function placeCompany(company: Company, rules: CompanyRules, at: Cell): CompanyChange {
  const { voyage } = company;
  if (!voyage) return NO_CHART;
  return replotted(company, rules, { ...voyage, at: onChart(voyage.chart, at), track: [], days: [] });
}

export function nextPlaceId({ places }: Voyage): string {
  return `place-${1 + Math.max(0, ...places.map(({ id }) => Number(id.replace("place-", "")) || 0))}`;
}

/** The players see a new port, but not a new note. */
export function addPlace(company: Company, kind: ChartPlace["kind"], name: string, at: Cell): CompanyChange {
  const { voyage } = company;
  if (!voyage) return NO_CHART;
  if (voyage.places.length >= MAX_PLACES) return refuse(`A chart holds at most ${MAX_PLACES} places and notes.`);
  const place = { id: nextPlaceId(voyage), kind, name, shown: kind === "port", ...onChart(voyage.chart, at) };
  return withVoyage(company, { places: [...voyage.places, place] });
}

export function editPlace(
  company: Company,
  id: string,
  changes: Partial<Pick<ChartPlace, "name" | "shown">>,
): CompanyChange {
  const places = company.voyage?.places.map((place) => (place.id === id ? { ...place, ...changes } : place));
  return withVoyage(company, { places });
}

/** A port takes with it the route that leads there, and the company that lies in it. */
export function movePlace(company: Company, rules: CompanyRules, id: string, to: Cell): CompanyChange {
  const { voyage } = company;
  if (!voyage) return NO_CHART;
  const at = onChart(voyage.chart, to);
  const isHere = portOf(voyage)?.id === id;
  const moved = {
    ...voyage,
    ...(isHere && { at, days: [] }),
    places: voyage.places.map((place) => (place.id === id ? { ...place, ...at } : place)),
    route: voyage.route.map((point) => (point.port === id ? { ...point, ...at } : point)),
  };
  const isOnRoute = isHere || voyage.route.some(({ port }) => port === id);
  return isOnRoute ? replotted(company, rules, moved) : { ...company, voyage: moved };
}

/** A route still goes to where the port was. */
export function removePlace(company: Company, id: string): CompanyChange {
  return withVoyage(company, {
    places: company.voyage?.places.filter((place) => place.id !== id),
    route: company.voyage?.route.map(({ port, ...point }) => (port && port !== id ? { ...point, port } : point)),
  });
}
