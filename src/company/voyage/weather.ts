import { WEATHERS } from "../../battle/battle.ts";
import { DiceRoller, rngStateFromSeed } from "../../dice/roller.ts";
import { FACINGS, opposite, turned } from "../../grid/facing.ts";
import type { DayWeather, Region } from "./voyage.ts";

type Sky = DayWeather["sky"];
type Chances = readonly [clear: number, mist: number, rain: number, storm: number];

/** Throws one die that nobody is asked for. */
export type D100 = () => number;

export const FAIR_WEATHER: DayWeather = { sky: "clear", seas: "calm", wind: "east" };

const TEMPERATE: Readonly<Record<Sky, Chances>> = {
  clear: [78, 8, 13, 1],
  mist: [55, 30, 15, 0],
  rain: [42, 7, 36, 15],
  storm: [15, 0, 55, 30],
};

/** After each kind of day, the chances in a hundred of each kind tomorrow. */
const NEXT_SKY: Readonly<Record<Region, Readonly<Record<Sky, Chances>>>> = {
  sea: TEMPERATE,
  country: TEMPERATE,
  desert: { clear: [88, 9, 1, 2], mist: [55, 25, 0, 20], rain: [95, 0, 5, 0], storm: [35, 45, 0, 20] },
};

/** The share of a day's miles that is made in each weather. */
export const WEATHER_PACE: Readonly<Record<Sky, number>> = { clear: 1, mist: 0.75, rain: 0.9, storm: 0.5 };

/** Apart from the company's own dice, which it neither uses up nor gives away. */
export function seededD100(seed: number): D100 {
  const roller = new DiceRoller(rngStateFromSeed(seed), {});
  return () => roller.faces(1, 100)[0] ?? 1;
}

/** Of a list of chances in a hundred, the one on which a d100 falls. */
export function rollOn(d100: D100, chances: readonly number[]): number {
  let left = d100();
  return chances.findIndex((chance) => (left -= chance) <= 0);
}

/** The seas follow from the sky, and take a day to go down after a storm. */
export function weatherAfter(before: DayWeather, sky: Sky, wind: DayWeather["wind"]): DayWeather {
  if (sky === "storm") return { sky, seas: "heavy", wind: wind ?? before.wind ?? "east" };
  return { sky, seas: before.sky === "storm" || (sky === "rain" && wind) ? "rough" : "calm", wind };
}

function nextWind(d100: D100, { wind }: DayWeather): DayWeather["wind"] {
  if (!wind) return FACINGS[rollOn(d100, [15, 35, 15, 10])] ?? null;
  // The wind leans toward the east, so that no heading is foul for ever.
  const winds = [wind, turned(wind, "port"), turned(wind, "starboard"), wind === "west" ? "south" : "east"] as const;
  return winds[rollOn(d100, [62, 13, 13, 8])] ?? null;
}

export function nextWeather(d100: D100, region: Region, today: DayWeather): DayWeather {
  const sky = WEATHERS[rollOn(d100, NEXT_SKY[region][today.sky])] ?? "clear";
  return weatherAfter(today, sky, nextWind(d100, today));
}

export function skyInWords(region: Region, sky: Sky): string {
  const inDesert = { clear: "clear", mist: "dust haze", rain: "rain", storm: "sandstorm" };
  return region === "desert" ? inDesert[sky] : sky;
}

export function windInWords(wind: DayWeather["wind"]): string {
  return wind ? `wind from the ${opposite(wind)}` : "no wind";
}
