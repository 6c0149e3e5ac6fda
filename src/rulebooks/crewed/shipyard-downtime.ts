import { hasCondition } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { healUnit } from "../../rules/gm/damage-and-saves.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import {
  countField,
  type DowntimeJob,
  type DowntimeQuote,
  type TraitField,
} from "../../rules/shipyard/shipyard-rules.ts";
import { hoursADay } from "../../rules/shipyard/travel-rules.ts";
import type { TraitValues } from "../../rules/types/trait.ts";
import { journeyLines, LABOUR, partRepairJobs, shipwrightsWork, WINDS } from "../common/shipyard-jobs.ts";
import { maxHp } from "./damage.ts";
import type { CrewedShip } from "./schema.ts";
import { cruisingSpeed, travel } from "./shipyard-travel.ts";

// The book has no downtime, so all of this is house rules.

function quoteHullRepair({ battle }: Scene, ship: CrewedShip, values: TraitValues): DowntimeQuote | Refusal {
  const [hp, most] = [ship.hp ?? 0, maxHp(ship, battle.settings)];
  if (hasCondition(ship, "destroyed")) return refuse(`${ship.name} is destroyed and cannot be repaired.`);
  if (hp >= most) return refuse(`${ship.name}'s hull is undamaged.`);
  const { points, lines, terms } = shipwrightsWork(most - hp, values);
  return {
    lines: [...lines, `${hp} to ${hp + points} of ${most} hit points.`],
    terms,
    perform: (tx) => void healUnit(tx, tx.latest(ship), dice(0, 1, points)),
  };
}

function quoteTravel(scene: Scene, ship: CrewedShip, values: TraitValues): DowntimeQuote | Refusal {
  const wind = Object.entries(WINDS).find(([name]) => name === values.wind)?.[1] ?? null;
  const drives = ship.design.drives.filter(({ element }) => element === (values.element ?? element));
  const { feet, by } = cruisingSpeed(scene, ship, drives, wind);
  if (!by) return refuse(`${ship.name} cannot get under way.`);
  return { lines: [`${feet} ft a round under ${by.name}.`, ...journeyLines(feet, values)] };
}

export function downtimeJobs(scene: Scene, ship: CrewedShip): DowntimeJob[] {
  const { design } = ship;
  const choice = (key: string, label: string, choices: readonly string[]): TraitField[] =>
    choices.length > 1 ? [{ key, label, kind: "choice", choices, value: choices[0] ?? null }] : [];
  const sails = design.drives.some(({ kind }) => kind === "sails");
  const journey = [
    countField("miles", "Miles", 100, 1, 100_000),
    countField("hours", "Hours a day", hoursADay(sails), 1, 24),
    ...choice("wind", "Wind", sails ? [...Object.keys(WINDS), "calm"] : []),
    ...choice("element", "By", travel.elements(ship)),
  ];
  return [
    {
      id: "hull",
      title: "Repair the hull",
      place: "port",
      fields: LABOUR,
      quote: (values) => quoteHullRepair(scene, ship, values),
    },
    ...partRepairJobs(scene, ship),
    { id: "travel", title: "Travel", fields: journey, quote: (values) => quoteTravel(scene, ship, values) },
  ];
}
