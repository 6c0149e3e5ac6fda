import { countField, type TraitField } from "../../rules/shipyard/shipyard-rules.ts";
import type { TraitValues } from "../../rules/types/trait.ts";
import { counted } from "../../rules/words.ts";
import type { Skimmer } from "./schema.ts";

/** Fifth-edition crafting: each worker makes this much value a day, from materials that cost half of it. */
const GOLD_PER_DAY = 5;

export function bonusField(label: string, value: number): TraitField {
  return countField("bonus", label, value, -10, 30);
}

export function craftingFields({ design }: Skimmer): TraitField[] {
  return [
    countField("workers", "Workers", 1, 1, design.points + 1),
    countField("rate", "Gold crafted a day by each", GOLD_PER_DAY, 1, 10_000),
  ];
}

export function craftingCost(
  value: number,
  { workers, rate }: TraitValues,
): { materials: number; days: number; labour: string } {
  const days = Math.ceil(value / (Number(workers) * Number(rate)));
  return { materials: value / 2, days, labour: `${counted(days, "day")} with ${counted(Number(workers), "worker")}` };
}
