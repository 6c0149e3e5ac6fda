import { refuse } from "../../rules/refusal.ts";
import type { TravelRules } from "../../rules/shipyard/travel-rules.ts";
import type { Boat } from "./schema.ts";
import { hasCrewToMove, isShortHanded, statsOf } from "./stats.ts";

/** The book gives miles a day outright, whatever the wind. */
export const travel: TravelRules<Boat> = {
  elements: () => ["water"],
  pace(_, boat) {
    const { total } = statsOf(boat).sea;
    if (!hasCrewToMove(boat)) return refuse(`${boat.name} has too few hirelings to move.`);
    if (total <= 0 || boat.hp === 0) return refuse(`${boat.name} cannot travel by sea.`);
    return isShortHanded(boat) ? { miles: total / 2, by: "with a short crew" } : { miles: total, by: "at sea" };
  },
};
