import { enclosing, type Rect } from "../../grid/rect.ts";
import { damageToObject } from "../../rules/combat/damage.ts";
import type { Damage } from "../../rules/types/damage.ts";
import type { ShipPart } from "../../rules/types/ship-part.ts";
import { deckCell, hpLeft, wheelOf } from "../../rules/units/parts.ts";
import type { ComponentDefence, ShipDrive } from "../../rules/units/ship-stat-block.ts";
import { pastThreshold, type ReducedDamage } from "./damage.ts";
import type { CrewedShip } from "./schema.ts";

function part(name: string, defence: ComponentDefence, at: readonly Rect[]): ShipPart {
  const reduceDamage = (given: Damage): ReducedDamage => {
    const { damage, working } = damageToObject(given);
    return damage.amount > 0 ? pastThreshold(defence, damage.amount, working) : { amount: 0, working };
  };
  return { id: name, kind: name, name, ac: defence.ac, hp: defence.hp, soak: reduceDamage, at };
}

export function parts(ship: CrewedShip): ShipPart[] {
  const { helm, drives, fittings } = ship.design;
  const strip = (from: number, to: number, across: number): Rect =>
    enclosing(deckCell(ship, from, across), deckCell(ship, to, across));
  const placeOf = ({ kind }: ShipDrive): Rect[] => {
    if (kind === "oars") return [strip(0.2, 0.8, 0), strip(0.2, 0.8, 1)];
    return [kind === "sails" ? strip(0.35, 0.65, 0.5) : strip(0.15, 0.3, 0.5)];
  };
  return [
    ...(helm ? [part("helm", helm, [wheelOf(ship)])] : []),
    ...drives
      .filter(({ name }, place) => drives.findIndex((other) => other.name === name) === place)
      .flatMap((drive) => (drive.defence ? part(drive.name, drive.defence, placeOf(drive)) : [])),
    ...fittings.map((fitting) => part(fitting.name, fitting, [deckCell(ship, 0.5, 0.5)])),
  ];
}

export function canSteer(ship: CrewedShip): boolean {
  const { helm } = ship.design;
  return !helm || hpLeft(ship, { id: "helm", hp: helm.hp }) > 0;
}
