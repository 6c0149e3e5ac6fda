import * as z from "zod/mini";
import { SEAS, WEATHERS } from "../../battle/battle.ts";
import { count, facing, id, intUpTo, pictureId, point, type Stored } from "../../battle/schema-parts.ts";
import { MORALE_STATES } from "../../battle/unit.ts";
import type { Cell } from "../../grid/facing.ts";

/** Every chart is this wide in its own units, whatever its scale, so a change of scale moves nothing. */
export const CHART_WIDTH = 1600;
export const GENERATED_HEIGHT = 1000;
export const MAX_CHART_MILES = 100_000;
export const MAX_SEED = 999_999;
export const MAX_PLACES = 200;
export const MAX_PLACE_NAME = 200;
export const MAX_MILES_A_DAY = 5000;
export const MAX_DELAY = 10;
export const MAX_EXTRA_HOURS = 8;

export const REGIONS = ["sea", "country", "desert"] as const;
export type Region = (typeof REGIONS)[number];

export const SIGHTINGS = ["pirates", "navy", "monster", "convoy", "ambush"] as const;
export type Sighting = (typeof SIGHTINGS)[number];

const amount = z.number().check(z.gte(0), z.lte(1e9));

const chartSchema = z.object({
  region: z.enum(REGIONS),
  seed: intUpTo(MAX_SEED),
  /** The GM's own, in place of the land that the seed gives. */
  picture: z.optional(pictureId),
  height: amount,
  /** From its west edge to its east. */
  miles: z.number().check(z.gte(1), z.lte(MAX_CHART_MILES)),
});
export type VoyageChart = Stored<typeof chartSchema>;

const placeSchema = z.extend(point, { id, kind: z.enum(["port", "note"]), name: z.string(), shown: z.boolean() });
/** A port or a town, or a note, whose `name` is its text. */
export type ChartPlace = Stored<typeof placeSchema>;

const routePointSchema = z.extend(point, {
  /** The GM chose it. The other points only lead round what is in the way. */
  chosen: z.optional(z.boolean()),
  port: z.optional(id),
});
export type RoutePoint = Stored<typeof routePointSchema>;

const weatherSchema = z.object({
  sky: z.enum(WEATHERS),
  seas: z.enum(SEAS),
  /** Where it blows toward, as in a battle. */
  wind: z.nullable(facing),
});
export type DayWeather = Stored<typeof weatherSchema>;

const dayReportSchema = z.object({
  day: count,
  weather: weatherSchema,
  /** From where the day began to where it ended. */
  path: z.array(point),
  miles: amount,
  /** The days of food that are left, if anyone eats. */
  stores: z.nullable(count),
  morale: z.nullable(z.enum(MORALE_STATES)),
  news: z.array(z.string()),
});
/** One day as the players lived it. It holds nothing secret. */
export type DayReport = Stored<typeof dayReportSchema>;

export const voyageSchema = z.object({
  chart: chartSchema,
  places: z.array(placeSchema).check(z.maxLength(MAX_PLACES)),
  at: point,
  /** What is still ahead. */
  route: z.array(routePointSchema),
  /** Where it has been, up to `at`. */
  track: z.array(point),
  weather: weatherSchema,
  /** Rolled a day ahead, so that the GM can see it and change it. */
  tomorrow: weatherSchema,
  /** The GM's choice for tomorrow, in place of the dice: a hazard's id or a sighting. "nothing" holds until changed. */
  coming: z.optional(z.string()),
  /** The id of the hazard that waits for its check. */
  hazard: z.optional(z.string()),
  sighted: z.optional(z.enum(SIGHTINGS)),
  /** What has come of the sighting: a failed try at slipping away, or a fight. */
  contact: z.optional(z.enum(["closing", "fought"])),
  /** The days of travel that a hazard has cost, or below 0 saved, and that the next days make up. */
  delay: z.optional(z.number().check(z.gte(-MAX_DELAY), z.lte(MAX_DELAY))),
  /** The GM's own figure, in place of the slowest vehicle's. */
  milesADay: z.optional(intUpTo(MAX_MILES_A_DAY, 1)),
  /** The hours that each day is pushed past the usual, at the risk of wear. */
  extraHours: z.optional(intUpTo(MAX_EXTRA_HOURS)),
  /** The days of the latest order to travel, which the screens play through. */
  days: z.array(dayReportSchema),
});
export type Voyage = Stored<typeof voyageSchema>;

export function distanceBetween(a: Cell, b: Cell): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function milesPerUnit({ miles }: VoyageChart): number {
  return miles / CHART_WIDTH;
}

export function lengthOf(path: readonly Cell[]): number {
  return path.reduce((sum, each, index) => sum + distanceBetween(path[index - 1] ?? each, each), 0);
}

/** Rounded, so that saves stay short. */
export function pointAt({ x, y }: Cell): Cell {
  return { x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 };
}

export function partWay(from: Cell, to: Cell, share: number): Cell {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The port or town in which the company lies. */
export function portOf(voyage: Voyage | undefined): ChartPlace | undefined {
  return voyage?.places.find((place) => place.kind === "port" && distanceBetween(place, voyage.at) < 0.5);
}

export function hasOpenSighting({ sighted, contact }: Voyage): boolean {
  return !!sighted && contact !== "fought";
}
