import type { Settings } from "../../battle/battle.ts";
import { LIGHT_FEET, WEATHER_FEET } from "../../battle/weather.ts";
import { onlyStrings } from "../words.ts";
import { HEAVY_SEAS_DC, MANOEUVRE_DC } from "./seas.ts";
import { STORM_SHOT_FEET } from "./sighting.ts";

type Words<Key extends keyof Settings> = Readonly<Record<NonNullable<Settings[Key]> & string, string>>;

const unlit = (feet: number): string =>
  `A ship with no light is seen within ${feet} ft, or when it fires or casts a spell.`;

/** The rule, in a line, of each kind of light, weather and seas that has one. */
export const WEATHER_RULES = {
  light: {
    dusk: unlit(LIGHT_FEET.dusk),
    moonlight: unlit(LIGHT_FEET.moonlight),
    dark: unlit(LIGHT_FEET.dark),
  },
  weather: {
    mist: `Nothing is seen beyond ${WEATHER_FEET.mist} ft, unless it fires.`,
    rain: `Sight ends at ${WEATHER_FEET.rain} ft. Fires die sooner, and do not spread.`,
    storm: `Sight ends at ${WEATHER_FEET.storm} ft, and shots beyond ${STORM_SHOT_FEET} ft have disadvantage. Fires soon die.`,
  },
  seas: {
    rough: `To Dash, Dodge or Disengage takes a DC ${MANOEUVRE_DC.rough} check, or a wave sweeps the deck. Swimmers tire.`,
    heavy: `A wave sweeps the deck unless a DC ${HEAVY_SEAS_DC} check is made each round, and DC ${MANOEUVRE_DC.heavy} to Dash, Dodge or Disengage.`,
  },
};

const LIGHT_NEWS: Words<"light"> = {
  day: "Day breaks.",
  dusk: "The light is dim.",
  moonlight: "It is night, with a moon.",
  dark: "It is a dark night.",
};
const WEATHER_NEWS: Words<"weather"> = {
  clear: "The sky clears.",
  mist: "Mist comes down.",
  rain: "Rain sets in.",
  storm: "A storm breaks.",
};
const SEAS_NEWS: Words<"seas"> = {
  calm: "The sea goes down.",
  rough: "The sea is rough.",
  heavy: "Heavy seas are running.",
};

export function weatherNews({ light, weather, seas }: Partial<Settings>): string[] {
  return onlyStrings([light && LIGHT_NEWS[light], weather && WEATHER_NEWS[weather], seas && SEAS_NEWS[seas]]);
}
