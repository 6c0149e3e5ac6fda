import type { ReactElement } from "react";
import { LIGHTS, SEAS, type Settings, WEATHERS } from "../../battle/battle.ts";
import { limitsSight } from "../../battle/weather.ts";
import { useControls } from "../../controls/controls.ts";
import { WEATHER_RULES } from "../../rules/weather/weather-words.ts";
import { TraitField } from "./trait-field.tsx";

/** The light, the weather and the seas, each with its rule. */
export function WeatherFields({ settings }: { readonly settings: Settings }): ReactElement {
  const controls = useControls();
  const { light = "day", weather = "clear", seas = "calm" } = settings;
  const field = (
    key: keyof typeof WEATHER_RULES,
    label: string,
    choices: readonly string[],
    value: string,
  ): ReactElement => (
    <TraitField
      trait={{ key, label, kind: "choice", choices }}
      value={value}
      onChange={(chosen) => controls.give({ do: "settings", settings: { [key]: chosen } })}
    />
  );
  const rules = [
    light !== "day" && WEATHER_RULES.light[light],
    weather !== "clear" && WEATHER_RULES.weather[weather],
    limitsSight(settings) && "The players are sent only what their side sees.",
    seas !== "calm" && WEATHER_RULES.seas[seas],
  ].filter(Boolean);
  return (
    <>
      {field("light", "Light", LIGHTS, light)}
      {field("weather", "Weather", WEATHERS, weather)}
      {field("seas", "Seas", SEAS, seas)}
      {rules.length > 0 && <p className="muted">{rules.join(" ")}</p>}
    </>
  );
}
