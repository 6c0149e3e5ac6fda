import type { Battle } from "../../battle/battle.ts";
import { isAshore } from "../../battle/spatial-queries.ts";
import { crewOf } from "../../battle/unit.ts";
import { type Facing, opposite } from "../../grid/facing.ts";
import { withTrim } from "../../rules/crew/offices.ts";
import { windOn } from "../../rules/movement/conjured-flows.ts";
import { floodedSpeed } from "../../rules/units/flooded-speed.ts";
import { hpLeft } from "../../rules/units/parts.ts";
import type { ShipDrive, ShipStatBlock, TravelElement } from "../../rules/units/ship-stat-block.ts";
import { halfSpeed } from "../common/half-speed.ts";
import { afterSailDamage } from "../common/sail-damage.ts";
import type { CrewedShip } from "./schema.ts";

export function travelsBy({ drives }: ShipStatBlock, element: TravelElement): boolean {
  return drives.some((drive) => drive.element === element);
}

function afterDamage(ship: CrewedShip, { name, defence, wear }: ShipDrive, feet: number): number {
  if (!defence) return feet;
  const hp = hpLeft(ship, { id: name, hp: defence.hp });
  if (hp === 0) return 0;
  if (wear) return Math.max(0, feet - wear.feet * Math.floor((defence.hp - hp) / wear.per));
  return hp * 2 <= defence.hp ? halfSpeed(feet) : feet;
}

/** A flying drive also works at height 0. Only an amphibious vehicle needs to check what is under it. */
function worksHere(battle: Battle, ship: CrewedShip, { element }: ShipDrive): boolean {
  if (element === "air") return true;
  if (ship.altitude > 0) return false;
  const amphibious = travelsBy(ship.design, "land") && travelsBy(ship.design, "water");
  return !amphibious || isAshore(battle, ship) === (element === "land");
}

function speedUnder(battle: Battle, ship: CrewedShip, drive: ShipDrive, heading: Facing): number {
  const wind = windOn(battle, ship);
  const { kind, speed, hands } = drive;
  if (kind === "sails" && (!wind || ship.state.propulsion !== "sails")) return 0;
  if (crewOf(ship) < hands || !worksHere(battle, ship, drive)) return 0;
  const feet = wind === heading ? speed.with : wind === opposite(heading) ? speed.into : speed.across;
  return kind === "sails" && !drive.defence ? afterSailDamage(battle, ship, feet) : afterDamage(ship, drive, feet);
}

/** How far one Move takes it, and `by` which drive: the fastest, or of equals the first. */
export function speedOf(
  battle: Battle,
  ship: CrewedShip,
  heading: Facing = ship.facing,
): { feet: number; by?: ShipDrive } {
  let best: { feet: number; by?: ShipDrive } = { feet: 0 };
  for (const drive of ship.design.drives) {
    const feet = withTrim(ship, floodedSpeed(ship, speedUnder(battle, ship, drive, heading)));
    if (feet > best.feet) best = { feet, by: drive };
  }
  return best;
}
