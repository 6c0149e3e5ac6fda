import type { Battle, Settings } from "../../battle/battle.ts";
import { isAshore } from "../../battle/spatial-queries.ts";
import { crewOf } from "../../battle/unit.ts";
import { type Facing, opposite } from "../../grid/facing.ts";
import { enclosing, type Rect } from "../../grid/rect.ts";
import { mapPortions } from "../../rules/combat/damage-rolls.ts";
import { damageToObject, half } from "../../rules/combat/damage.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import type { Damage } from "../../rules/types/damage.ts";
import type { ShipPart } from "../../rules/types/ship-part.ts";
import { type BriskPace, hullPointsOf } from "../../rules/units/hull-points.ts";
import { deckCell, hpLeft, wheelOf } from "../../rules/units/parts.ts";
import type { ComponentDefence, ShipDrive, ShipStatBlock, TravelElement } from "../../rules/units/ship-stat-block.ts";
import type { CrewedShip } from "./schema.ts";

const BRISK_HULL_POINTS: BriskPace = { perSquare: 4, least: 100, most: 260, ofTheRest: 1 / 20 };

interface ReducedDamage {
  readonly amount: number;
  readonly working: readonly string[];
}

function pastThreshold({ threshold }: ComponentDefence, amount: number, working: readonly string[]): ReducedDamage {
  return amount >= threshold
    ? { amount, working }
    : { amount: 0, working: [...working, `does not reach threshold ${threshold}`] };
}

export function designMaxHp({ length, beam, hull }: ShipStatBlock, settings: Settings): number {
  return hullPointsOf(settings, BRISK_HULL_POINTS, { length, beam, hp: hull.hp });
}

export function reduceHullDamage(hull: ShipStatBlock["hull"], blow: Damage): ReducedDamage {
  const working: string[] = [];
  const { amount } = mapPortions(blow, ({ amount: given, type }) => {
    const resisted = hull.resistant.includes(type) ? half(given) : given;
    const left = hull.immune.includes(type) ? 0 : hull.vulnerable.includes(type) ? 2 * resisted : resisted;
    if (hull.immune.includes(type)) working.push(`but it is immune to ${type} damage`);
    else if (left !== given)
      working.push(`${blow.extra ? `${type} ` : ""}${left > resisted ? "doubled" : "resisted"} to ${left}`);
    return left;
  });
  return amount === 0 && working.length > 0 ? { amount, working } : pastThreshold(hull, amount, working);
}

function part(name: string, defence: ComponentDefence, at: readonly Rect[]): ShipPart {
  const reduceDamage = (given: Damage): ReducedDamage => {
    const { blow, working } = damageToObject(given);
    return blow.amount > 0 ? pastThreshold(defence, blow.amount, working) : { amount: 0, working };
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

export function travelsBy({ drives }: ShipStatBlock, element: TravelElement): boolean {
  return drives.some((drive) => drive.element === element);
}

/** The actions that its crew gives it each turn. */
export function actionsPerTurn(ship: CrewedShip): number {
  return ship.design.actions.filter((needed) => crewOf(ship) >= needed).length;
}

export function actionsLeft(ship: CrewedShip): number {
  return Math.max(0, actionsPerTurn(ship) - ship.state.spent);
}

export function halfSpeed(feet: number): number {
  return Math.floor(feet / 2 / FEET_STEP) * FEET_STEP;
}

function afterDamage(ship: CrewedShip, { name, defence, wear }: ShipDrive, feet: number): number {
  if (!defence) return feet;
  const hp = hpLeft(ship, { id: name, hp: defence.hp });
  if (hp === 0) return 0;
  if (wear) return Math.max(0, feet - wear.feet * Math.floor((defence.hp - hp) / wear.per));
  return hp * 2 <= defence.hp ? halfSpeed(feet) : feet;
}

/** What flies can skim the surface too. Only an amphibian need ask what is under it. */
function worksHere(battle: Battle, ship: CrewedShip, { element }: ShipDrive): boolean {
  if (element === "air") return true;
  if (ship.altitude > 0) return false;
  const amphibious = travelsBy(ship.design, "land") && travelsBy(ship.design, "water");
  return !amphibious || isAshore(battle, ship) === (element === "land");
}

function speedUnder(battle: Battle, ship: CrewedShip, drive: ShipDrive, heading: Facing): number {
  const { wind } = battle;
  const { kind, speed, hands } = drive;
  if (kind === "sails" && (!wind || ship.state.propulsion !== "sails")) return 0;
  if (crewOf(ship) < hands || !worksHere(battle, ship, drive)) return 0;
  const feet = wind === heading ? speed.with : wind === opposite(heading) ? speed.into : speed.across;
  return afterDamage(ship, drive, feet);
}

/** How far one Move takes it, and `by` which drive: the fastest, or of equals the first. */
export function speedOf(
  battle: Battle,
  ship: CrewedShip,
  heading: Facing = ship.facing,
): { feet: number; by?: ShipDrive } {
  let best: { feet: number; by?: ShipDrive } = { feet: 0 };
  for (const drive of ship.design.drives) {
    const feet = speedUnder(battle, ship, drive, heading);
    if (feet > best.feet) best = { feet, by: drive };
  }
  return best;
}
