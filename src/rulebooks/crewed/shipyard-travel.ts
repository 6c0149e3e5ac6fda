import { refuse } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { fastest, paceAt, type RelativeWind, type TravelRules } from "../../rules/shipyard/travel-rules.ts";
import { type ShipDrive, TRAVEL_ELEMENTS } from "../../rules/units/ship-stat-block.ts";
import { actionsPerTurn } from "./actions.ts";
import type { CrewedShip } from "./schema.ts";
import { speedOf, travelsBy } from "./speed.ts";

/** With its sails set, and only these of its drives. */
export function cruisingSpeed(
  { battle }: Scene,
  ship: CrewedShip,
  drives: ShipDrive[],
  wind: RelativeWind,
): ReturnType<typeof speedOf> {
  if (ship.hp === 0) return { feet: 0 };
  const state = { ...ship.state, propulsion: "sails" } as const;
  return speedOf({ ...battle, wind }, { ...ship, altitude: 0, design: { ...ship.design, drives }, state }, "north");
}

export const travel: TravelRules<CrewedShip> = {
  elements: ({ design }) => TRAVEL_ELEMENTS.filter((element) => travelsBy(design, element)),
  pace(scene, ship, element, wind) {
    if (actionsPerTurn(ship) === 0) return refuse(`${ship.name} has too few hirelings to move.`);
    const paces = ship.design.drives
      .filter((drive) => drive.element === element)
      .map((drive) =>
        paceAt(cruisingSpeed(scene, ship, [drive], wind).feet, drive.kind === "sails", `under ${drive.name}`),
      );
    const best = fastest(paces);
    return best?.miles ? best : refuse(`${ship.name} cannot get under way.`);
  },
};
