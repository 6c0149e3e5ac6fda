import type { TraitOf } from "../../rules/types/trait.ts";
import { isBoat, isMount, MAX_SCORE, maxCrew, PULLERS, type Ride } from "./schema.ts";

const MAX_TEAM_SIZE = 8;
const HIRELING_SCORE = { kind: "count", least: 1, most: MAX_SCORE, section: "Hirelings" } as const;

const CART_TRAITS: readonly TraitOf<Ride>[] = [
  { key: "team", label: "Team", kind: "list", choices: PULLERS, most: MAX_TEAM_SIZE, section: "Team" },
];
const SAIL_TRAITS: readonly TraitOf<Ride>[] = [
  { key: "driverWit", label: "Driver's WIT", ...HIRELING_SCORE },
  { key: "boatmanship", label: "Hirelings can sail", kind: "flag", section: "Hirelings" },
];

export function traits(ride: Ride): TraitOf<Ride>[] {
  const { health, sails } = ride.design;
  const hp: TraitOf<Ride> = { key: "hp", label: "Health", kind: "count", least: 0, most: health };
  if (isMount(ride))
    return [
      hp,
      { key: "saddled", label: "Saddled", kind: "flag", section: "Tack" },
      { key: "alwaysDodges", label: "Always dodges", kind: "flag" },
    ];
  const propulsions = isBoat(ride) ? [...(sails ? ["sails"] : []), "oars"] : ["team"];
  return [
    hp,
    { key: "crew", label: "Hirelings", kind: "count", least: 0, most: maxCrew(ride) },
    { key: "propulsion", label: "Propulsion", kind: "choice", choices: propulsions },
    ...(isBoat(ride) ? [{ key: "anchored", label: "At anchor", kind: "flag" } as const] : CART_TRAITS),
    { key: "driverStrength", label: "Driver's STR", ...HIRELING_SCORE },
    ...(sails ? SAIL_TRAITS : []),
    { key: "toppled", label: "Toppled", kind: "flag" },
  ];
}
