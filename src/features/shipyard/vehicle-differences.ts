import type { Unit } from "../../battle/unit.ts";
import { isSameJson } from "../../rules/shipyard/merge-changes.ts";
import { lastingTraits, type ShipyardScene } from "../../rules/shipyard/refit.ts";
import type { TraitField } from "../../rules/shipyard/shipyard-rules.ts";
import { hpLeft, partsOf } from "../../rules/units/parts.ts";
import { capitalised, joinWithAnd, unhyphenated } from "../../rules/words.ts";

/** One line of a summary. */
export interface VehicleDifference {
  readonly label: string;
  readonly before: string;
  readonly after: string;
}

function inWords({ value, blank = "none" }: TraitField): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return String(value);
  return value === null ? blank : typeof value === "string" ? value : joinWithAnd(value.map(unhyphenated)) || "none";
}

/** Each figure of a vehicle that lasts between battles, by its label. */
function figuresOf(shipyardScene: ShipyardScene, unit: Unit): Map<string, string> {
  return new Map([
    ...lastingTraits(shipyardScene, unit).map((trait) => [trait.label, inWords(trait)] as const),
    ...partsOf(shipyardScene, unit).map(
      (part) => [capitalised(part.name), String(hpLeft(unit, part) || "wrecked")] as const,
    ),
  ]);
}

export function vehicleDifferences(shipyardScene: ShipyardScene, before: Unit, after: Unit): VehicleDifference[] {
  const earlier = figuresOf(shipyardScene, before);
  const later = figuresOf(shipyardScene, after);
  const picture = ({ portrait }: Unit, own: string): string => (portrait ? own : "the usual");
  return [
    ...[...new Set([...later.keys(), ...earlier.keys()])].map((label) => ({
      label,
      before: earlier.get(label) ?? "none",
      after: later.get(label) ?? "none",
    })),
    ...(isSameJson(before.portrait ?? null, after.portrait ?? null)
      ? []
      : [{ label: "Picture", before: picture(before, "your own"), after: picture(after, "a new one") }]),
  ].filter((each) => each.before !== each.after);
}
