import type { Unit } from "../battle/unit.ts";
import { isAlike } from "../rules/kept-vehicles.ts";
import { hpLeft, partsOf } from "../rules/parts.ts";
import { lastingTraits, type Slipway } from "../rules/refit.ts";
import { allOf, capitalised, unhyphenated } from "../rules/words.ts";
import type { Figure } from "../rules/yard.ts";

/** One line of a summary. */
export interface Difference {
  readonly label: string;
  readonly before: string;
  readonly after: string;
}

function inWords({ value, blank = "none" }: Figure): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return String(value);
  return value === null ? blank : typeof value === "string" ? value : allOf(value.map(unhyphenated)) || "none";
}

/** Each figure of a vehicle that lasts between battles, by its label. */
function figuresOf(slipway: Slipway, unit: Unit): Map<string, string> {
  return new Map([
    ...lastingTraits(slipway, unit).map((trait) => [trait.label, inWords(trait)] as const),
    ...partsOf(slipway, unit).map((part) => [capitalised(part.name), String(hpLeft(unit, part) || "wrecked")] as const),
  ]);
}

export function differences(slipway: Slipway, before: Unit, after: Unit): Difference[] {
  const earlier = figuresOf(slipway, before);
  const picture = ({ portrait }: Unit, own: string): string => (portrait ? own : "the usual");
  return [
    ...[...figuresOf(slipway, after)].map(([label, value]) => ({
      label,
      before: earlier.get(label) ?? "none",
      after: value,
    })),
    ...(isAlike(before.portrait ?? null, after.portrait ?? null)
      ? []
      : [{ label: "Picture", before: picture(before, "your own"), after: picture(after, "a new one") }]),
  ].filter((each) => each.before !== each.after);
}
