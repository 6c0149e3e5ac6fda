import { FEET_STEP } from "../../rules/movement/course.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import {
  countField,
  type DowntimeJob,
  type DowntimeQuote,
  type TraitField,
} from "../../rules/shipyard/shipyard-rules.ts";
import {
  fastest,
  FEET_TO_MPH,
  paceAt,
  type RelativeWind,
  type TravelRules,
} from "../../rules/shipyard/travel-rules.ts";
import type { TraitValues } from "../../rules/types/trait.ts";
import { counted } from "../../rules/words.ts";
import { formatTenths, journeyLines, WINDS } from "../common/shipyard-jobs.ts";
import { GLIDE_FEET } from "./flight.ts";
import { ROUNDS_TO_TIRE } from "./helm.ts";
import { MAX_ALTITUDE, type Propulsion, type Vehicle } from "./schema.ts";
import { fullSpeed, MAX_EXHAUSTION, propulsionsOf } from "./speed.ts";

const ROUNDS_A_MINUTE = 10;

function cruisingSpeed(
  { battle }: Scene,
  vehicle: Vehicle,
  propulsion: Propulsion,
  wind: RelativeWind,
): ReturnType<typeof fullSpeed> {
  const state = { ...vehicle.state, propulsion, anchored: false };
  return fullSpeed({ ...battle, wind }, { ...vehicle, state }, "north");
}

export const travel: TravelRules<Vehicle> = {
  elements: ({ design }) => [design.element ?? "water"],
  pace(scene, vehicle, _, wind) {
    const best = fastest(
      propulsionsOf(vehicle.design).map((propulsion) => {
        const { feet, why } = cruisingSpeed(scene, vehicle, propulsion, wind);
        return paceAt(feet, propulsion === "sails", why);
      }),
    );
    return best?.miles ? best : refuse(`${vehicle.name} makes no way ${best?.by ?? "by itself"}.`);
  },
};

function quoteTravel(scene: Scene, vehicle: Vehicle, values: TraitValues): DowntimeQuote | Refusal {
  const { design, state } = vehicle;
  const propulsion = propulsionsOf(design).find((each) => each === values.propulsion) ?? state.propulsion;
  const wind = Object.entries(WINDS).find(([name]) => name === values.wind)?.[1] ?? null;
  const { feet: own, why } = cruisingSpeed(scene, vehicle, propulsion, wind);
  const current = Math.min(Number(values.current ?? 0), design.current ?? 0);
  const speedText = `${own} ft a round ${why}${current ? `, with ${Math.abs(current)} ft of current ${current > 0 ? "behind" : "against"} it` : ""}`;
  if (own + current <= 0) return refuse(`${vehicle.name} gets nowhere at ${speedText}.`);
  return { lines: [`${speedText}.`, ...journeyLines(own + current, values)] };
}

function quoteSprint(scene: Scene, vehicle: Vehicle, values: TraitValues): DowntimeQuote | Refusal {
  const { feet, why } = cruisingSpeed(scene, vehicle, "oars", null);
  if (feet === 0) return refuse(`${vehicle.name} makes no way ${why}.`);
  const toTire = ROUNDS_TO_TIRE / ROUNDS_A_MINUTE;
  const minutes = Math.min(Number(values.minutes), toTire * (MAX_EXHAUSTION - vehicle.state.exhaustion));
  const exhaustion = vehicle.state.exhaustion + Math.floor(minutes / toTire);
  return {
    lines: [
      `${formatTenths((2 * feet * minutes) / FEET_TO_MPH / 60)} miles in ${counted(minutes, "minute")}.`,
      `The rowers end with ${counted(exhaustion, "level")} of exhaustion${exhaustion === MAX_EXHAUSTION ? ", and cannot row" : ""}.`,
    ],
  };
}

function quoteGlide(speed: number, { height }: TraitValues): DowntimeQuote {
  const rounds = Math.ceil(Number(height) / FEET_STEP / Math.ceil(speed / GLIDE_FEET));
  return { lines: [`${(rounds * speed).toLocaleString("en")} ft in ${counted(rounds, "round")}, with no updraft.`] };
}

export function travelJobs(scene: Scene, vehicle: Vehicle): DowntimeJob[] {
  const { design, state } = vehicle;
  const { glide } = design;
  if (glide) {
    const fields = [{ ...countField("height", "Height (ft)", 500, FEET_STEP, MAX_ALTITUDE), step: FEET_STEP }];
    return [{ id: "glide", title: "Glide", fields, quote: (values) => quoteGlide(glide, values) }];
  }
  const choice = (key: string, label: string, choices: readonly string[], value: string): TraitField[] =>
    choices.length > 1 ? [{ key, label, kind: "choice", choices, value }] : [];
  const fields = [
    countField("miles", "Miles", 100, 1, 100_000),
    countField("hours", "Hours a day", 8, 1, 24),
    ...choice("propulsion", "Propulsion", propulsionsOf(design), state.propulsion),
    ...choice("wind", "Wind", design.sails ? Object.keys(WINDS) : [], "across"),
    ...(design.element ? [] : [countField("current", "Current (ft; below 0 if against)", 0, -200, 200)]),
  ];
  const minutes = [countField("minutes", "Minutes", 15, 1, 600)];
  const sprints: DowntimeJob[] = [
    {
      id: "sprint",
      title: "Sprint under oars",
      fields: minutes,
      quote: (values) => quoteSprint(scene, vehicle, values),
    },
  ];
  return [
    { id: "travel", title: "Travel", fields, quote: (values) => quoteTravel(scene, vehicle, values) },
    ...(design.oars ? sprints : []),
  ];
}
