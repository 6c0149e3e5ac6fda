import { isGone } from "../../battle/unit.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import {
  countField,
  type DowntimeJob,
  type ShipyardRules,
  type TraitField,
} from "../../rules/shipyard/shipyard-rules.ts";
import type { TraitValue } from "../../rules/types/trait.ts";
import { traitRefusal } from "../../rules/units/traits.ts";
import { loadOf } from "./cargo.ts";
import { MAX_COUNT, MAX_SPEED, type Skimmer, type SkimmerDesign } from "./schema.ts";
import { port } from "./shipyard-port.ts";
import { bill } from "./shipyard-price.ts";
import { refitJobs } from "./shipyard-refits.ts";
import { repairJobs } from "./shipyard-repairs.ts";
import { travel, travelJobs } from "./shipyard-travel.ts";
import { capacityOf } from "./upgrades.ts";

type NumericKey = {
  [Key in keyof SkimmerDesign]-?: SkimmerDesign[Key] extends number ? Key : never;
}[keyof SkimmerDesign];

const NUMBER_FIELDS: readonly (readonly [
  key: NumericKey,
  label: string,
  least: number,
  most: number,
  step?: number,
])[] = [
  ["tier", "Tier", 1, 20],
  ["price", "Price (gp)", 0, MAX_COUNT],
  ["length", "Length (ft)", FEET_STEP, 300, FEET_STEP],
  ["beam", "Beam (ft)", FEET_STEP, 100, FEET_STEP],
  ["weight", "Weight (lb)", 0, MAX_COUNT],
  ["cores", "Cores needed", 0, 20],
  ["crew", "Crew", 1, 200],
  ["passengers", "Passengers", 0, 500],
  ["speed", "Speed (ft)", 0, MAX_SPEED, FEET_STEP],
  ["actions", "Actions a turn", 1, 20],
  ["pace", "Miles an hour", 0, 100],
  ["miles", "Miles a day", 0, 1000],
  ["ac", "AC", 5, 40],
  ["hp", "Hit points", 1, 10_000],
  ["threshold", "Damage threshold", 0, 100],
  ["cargo", "Cargo capacity (lb)", 0, MAX_COUNT],
  ["mediumMounts", "Medium mounts", 0, 10],
  ["largeMounts", "Large mounts", 0, 10],
  ["points", "Upgrade points", 0, 20],
  ["strength", "Strength", 1, 30],
  ["dexterity", "Dexterity", 1, 30],
  ["constitution", "Constitution", 1, 30],
];

function figures(design: SkimmerDesign): TraitField[] {
  return [
    { key: "size", label: "Size", kind: "choice", choices: ["large", "huge", "gargantuan"], value: design.size },
    ...NUMBER_FIELDS.map(([key, label, least, most, step]) => ({
      ...countField(key, label, design[key], least, most),
      ...(step && { step }),
    })),
    {
      key: "special",
      label: "Special (Agile, Modular or any other)",
      kind: "text",
      blank: "none",
      value: design.special,
    },
  ];
}

/** The book has no formulas, so each figure stands alone. */
function withFigure(design: SkimmerDesign, key: string, value: TraitValue): SkimmerDesign | Refusal {
  const field = figures(design).find((each) => each.key === key);
  if (!field) return refuse(`A skimmer has no "${key}".`);
  return traitRefusal(field, value) ?? { ...design, [key]: value };
}

function downtimeJobs(scene: Scene, skimmer: Skimmer): DowntimeJob[] {
  const all = [...travelJobs(scene, skimmer), ...repairJobs(scene, skimmer), ...refitJobs(scene, skimmer)];
  const destroyedRefusal = (): Refusal => refuse(`${skimmer.name} is destroyed, and must be built anew.`);
  return all.map((job) => (isGone(skimmer) && job.id !== "build" ? { ...job, quote: destroyedRefusal } : job));
}

export const shipyard: ShipyardRules<Skimmer> = {
  book: "skimmers",
  travel,
  port,
  figures,
  withFigure,
  bill,
  cargoRoom: ({ battle }, skimmer) => capacityOf(skimmer).cargo - loadOf(battle, skimmer),
  downtimeJobs,
};
