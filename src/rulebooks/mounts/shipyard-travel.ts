import { refuse } from "../../rules/refusal.ts";
import { fastest, paceAt, type TravelRules } from "../../rules/shipyard/travel-rules.ts";
import type { Ride } from "./schema.ts";
import { speedOf } from "./speed.ts";

/** The book has no journeys, so these go by their speed. An open boat does not sail through the night. */
export const travel: TravelRules<Ride> = {
  elements: ({ design }) => [design.kind === "boat" ? "water" : "land"],
  pace({ battle }, ride, _, wind) {
    const best = fastest(
      (["sails", "oars"] as const).map((propulsion) => {
        const { feet, why } = speedOf({ ...battle, wind }, { ...ride, state: { ...ride.state, propulsion } }, "north");
        return paceAt(feet, false, why.replace(" on this heading", ""));
      }),
    );
    return best?.miles && ride.hp !== 0 ? best : refuse(`${ride.name} cannot get under way.`);
  },
};
