import { type Cell, headingFrom } from "../../grid/facing.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import { findWay } from "./find-way.ts";
import { type FleetPace, milesOn } from "./fleet-pace.ts";
import { geographyOf } from "./geography.ts";
import {
  type ChartPlace,
  type DayWeather,
  distanceBetween,
  lengthOf,
  milesPerUnit,
  partWay,
  pointAt,
  type RoutePoint,
  type Voyage,
} from "./voyage.ts";
import { nextWeather, seededD100 } from "./weather.ts";

const MAX_STOPS = 50;
const FORECAST_TRIALS = 21;
const MAX_FORECAST_DAYS = 1000;

export function stopsOf({ route }: Voyage): RoutePoint[] {
  return route.filter(({ chosen }) => chosen);
}

/** The route from where the company is, through each stop in turn. */
export function routeThrough(
  { chart, at }: Voyage,
  { surface }: FleetPace,
  stops: readonly RoutePoint[],
): { route: RoutePoint[] } | Refusal {
  if (stops.length > MAX_STOPS) return refuse(`A route has at most ${MAX_STOPS} stops.`);
  const geography = geographyOf(chart);
  const route: RoutePoint[] = [];
  for (const stop of stops) {
    const from = route.at(-1) ?? at;
    const corners = geography && surface ? findWay(geography, surface, from, stop) : [stop];
    if (!corners) return refuse(`There is no way there ${surface === "water" ? "by water" : "over open ground"}.`);
    route.push(...corners.slice(0, -1), { ...pointAt(stop), chosen: true, ...(stop.port && { port: stop.port }) });
  }
  return { route };
}

export function milesAhead({ chart, at, route }: Voyage): number {
  return lengthOf([at, ...route]) * milesPerUnit(chart);
}

/** The last port on the route. */
export function destinationOf({ route, places }: Voyage): ChartPlace | undefined {
  const port = route.findLast((point) => point.port)?.port;
  return places.find(({ id }) => id === port);
}

export interface DaysRun extends Pick<Voyage, "at" | "route"> {
  readonly path: readonly Cell[];
  readonly miles: number;
  /** The id of the port at which it stopped. */
  readonly port?: string | undefined;
}

/** Follows the route for a share of a day, and stops at any port on it. */
export function runAlong(
  { chart, at, route }: Pick<Voyage, "chart" | "at" | "route">,
  pace: FleetPace,
  weather: DayWeather,
  days: number,
): DaysRun {
  const scale = milesPerUnit(chart);
  const path = [at];
  let [here, left, passed] = [at, days, 0];
  let port: string | undefined;
  for (const next of route) {
    const miles = distanceBetween(here, next) * scale;
    const needed = miles && miles / milesOn(pace, weather, headingFrom(here, next));
    here = pointAt(needed <= left ? next : partWay(here, next, left / needed));
    path.push(here);
    if (needed > left) break;
    [left, passed, port] = [left - needed, passed + 1, next.port];
    if (port) break;
  }
  return { at: here, route: route.slice(passed), path, miles: lengthOf(path) * scale, port };
}

export interface RouteForecast {
  readonly miles: number;
  /** The middle one of many trial passages, and the longest. Both are `null` if it would take years. */
  readonly days: number | null;
  readonly mostDays: number | null;
}

/** It tries the route in weather of its own, and so tells nothing of what is coming. */
export function forecastRoute(voyage: Voyage, pace: FleetPace): RouteForecast {
  const d100 = seededD100(voyage.chart.seed);
  const passages = Array.from({ length: pace.whyStuck ? 0 : FORECAST_TRIALS }, () => {
    let { at, route, weather } = voyage;
    let days = 0;
    for (; route.length > 0 && days < MAX_FORECAST_DAYS; days++) {
      weather = nextWeather(d100, voyage.chart.region, weather);
      ({ at, route } = runAlong({ chart: voyage.chart, at, route }, pace, weather, 1));
    }
    return days + Math.max(0, Math.round(voyage.delay ?? 0));
  }).sort((a, b) => a - b);
  const mostDays = passages.at(-1) ?? Infinity;
  const miles = milesAhead(voyage);
  return mostDays < MAX_FORECAST_DAYS
    ? { miles, days: passages[Math.floor(FORECAST_TRIALS / 2)] ?? mostDays, mostDays }
    : { miles, days: null, mostDays: null };
}
