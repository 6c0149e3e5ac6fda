import type { Battle, Settings } from "../../battle/battle.ts";
import { ridersOf } from "../../battle/spatial-queries.ts";
import { conditionsWith, crewOf, hasCondition, type PHYSICAL_ABILITIES } from "../../battle/unit.ts";
import { damageToObject, half } from "../../rules/combat/damage.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import type { Rulebook } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";
import type { Damage } from "../../rules/types/damage.ts";
import type { ShipPart } from "../../rules/types/ship-part.ts";
import { type BriskPace, hullPointsOf } from "../../rules/units/hull-points.ts";
import { deckCell } from "../../rules/units/parts.ts";
import { counted, onlyStrings } from "../../rules/words.ts";
import type { SeatCapacity } from "../shared/seats.ts";
import { AMMO_KINDS, isSkimmer, type Skimmer } from "./schema.ts";
import { capacityOf, materialBonus, upgradeCount } from "./upgrades.ts";
import { AMMUNITION, stockOf } from "./weapons.ts";

const BRISK_HULL_POINTS: BriskPace = { perSquare: 0, least: 0, most: 0, ofTheRest: 3 / 4 };

// A skimmer's figures, after its upgrades, wear and load.

/** The level of wear at which each effect begins. They add up. */
export const WEAR = { armour: 1, speed: 2, piloting: 3, hitPoints: 4, threshold: 5, destroyed: 6 } as const;
export const IRON_RAM = { id: "iron-ram", kind: "ram", name: "iron ram", ac: 20, hp: 100 } as const;
export const RAM_THRESHOLD = 10;
const WEAR_AC_PENALTY = 5;
export const PASSENGER_POUNDS = 300;

export function hasSpecial({ design }: Skimmer, special: "agile" | "modular"): boolean {
  return design.special?.trim().toLowerCase() === special;
}

export function scoresOf(skimmer: Skimmer): Record<(typeof PHYSICAL_ABILITIES)[number], number> {
  const { strength, dexterity, constitution } = skimmer.design;
  return { strength, dexterity, constitution: constitution + materialBonus(skimmer).constitution };
}

export function armour({ design, state }: Skimmer): number {
  return design.ac - (state.wear >= WEAR.armour ? WEAR_AC_PENALTY : 0);
}

export function thresholdOf({ design, state }: Skimmer): number {
  return state.wear >= WEAR.threshold ? 0 : design.threshold;
}

export function maxHp(skimmer: Skimmer, settings: Settings): number {
  const built = Math.floor((skimmer.design.hp * (100 + materialBonus(skimmer).percent)) / 100);
  return hullPointsOf(settings, BRISK_HULL_POINTS, skimmer.design, skimmer.state.maxHpHalved ? half(built) : built);
}

export function actionsPerTurn(skimmer: Skimmer): number {
  return Math.min(crewOf(skimmer), skimmer.design.actions + upgradeCount(skimmer, "extra-seats"));
}

export function actionsLeft(skimmer: Skimmer): number {
  return Math.max(0, actionsPerTurn(skimmer) - skimmer.state.spent);
}

/** A speed after wear. */
export function speedAfterWear({ state }: Skimmer, speed: number): number {
  return state.wear >= WEAR.speed ? speed / 2 : speed;
}

export function dockedIn(battle: Battle, carrier: Skimmer): Skimmer[] {
  return ridersOf(battle, carrier).filter(isSkimmer);
}

export function seatingOf(skimmer: Skimmer): SeatCapacity {
  const { crew, passengers } = capacityOf(skimmer);
  return { seats: passengers - skimmer.state.passengers, complement: crew, seatsTakenBy: () => 1 };
}

/** What it weighs with all that it carries. */
export function ladenWeight(battle: Battle, skimmer: Skimmer): number {
  return skimmer.design.weight + loadOf(battle, skimmer);
}

/** The pounds of cargo, ammunition, passengers and docked skimmers. */
export function loadOf(battle: Battle, skimmer: Skimmer): number {
  const docked = dockedIn(battle, skimmer);
  const { cargo, passengers } = skimmer.state;
  const riders = Math.max(0, ridersOf(battle, skimmer).length - docked.length - skimmer.serving);
  const weights = [
    ...AMMO_KINDS.map((ammo) => stockOf(skimmer, ammo) * AMMUNITION[ammo].weight),
    ...docked.map((each) => ladenWeight(battle, each)),
  ];
  return Math.round(weights.reduce((sum, each) => sum + each, cargo + (passengers + riders) * PASSENGER_POUNDS));
}

export function poundsInWords(weight: number): string {
  return `${weight.toLocaleString("en")} lb`;
}

/** Why its engine cannot move it. */
export function stallReason(battle: Battle, skimmer: Skimmer): string | null {
  const { name, design, state } = skimmer;
  const [load, { cargo }] = [loadOf(battle, skimmer), capacityOf(skimmer)];
  if (state.cores < design.cores) return `${name} needs ${counted(design.cores, "core")}, and has ${state.cores}.`;
  if (!state.pilot) return `Nobody aboard ${name} can pilot a skimmer.`;
  return load > cargo ? `${name} carries ${poundsInWords(load)}, and can move ${poundsInWords(cargo)}.` : null;
}

export function speedOf(battle: Battle, skimmer: Skimmer): number {
  const upgraded =
    skimmer.design.speed + 10 * upgradeCount(skimmer, "spoiler") + 20 * upgradeCount(skimmer, "racing-stripes");
  return stallReason(battle, skimmer) ? 0 : Math.floor(speedAfterWear(skimmer, upgraded) / FEET_STEP) * FEET_STEP;
}

export function reduceDamage(skimmer: Skimmer, blow: Damage, threshold: number): ReturnType<Rulebook["reduceDamage"]> {
  const resists = blow.crash === true && upgradeCount(skimmer, "plated-hull") > 0;
  const amount = resists ? half(blow.amount) : blow.amount;
  const working = onlyStrings([
    resists && `halved to ${amount} by its plating`,
    amount < threshold && `does not reach threshold ${threshold}`,
  ]);
  return { amount: amount < threshold ? 0 : amount, working };
}

export function ramOf(skimmer: Skimmer): ShipPart | undefined {
  const reduceRamDamage = (given: Damage): ReturnType<Rulebook["reduceDamage"]> => {
    const { blow, working } = damageToObject(given);
    const left = reduceDamage(skimmer, blow, blow.amount > 0 ? RAM_THRESHOLD : 0);
    return { amount: left.amount, working: [...working, ...left.working] };
  };
  return upgradeCount(skimmer, "iron-ram")
    ? { ...IRON_RAM, at: [deckCell(skimmer, 1, 0.5)], soak: reduceRamDamage }
    : undefined;
}

/** Brings its hit points and its fate into line with its damage and wear. */
export function updateHullConditions(tx: Transaction, skimmer: Skimmer): void {
  const { id, name, state } = skimmer;
  const maxHpHalved = state.wear >= WEAR.hitPoints;
  if (maxHpHalved !== state.maxHpHalved) tx.changeUnit(skimmer, { state: { maxHpHalved } });
  const most = maxHp(tx.latest(skimmer), tx.battle.settings);
  if (skimmer.hp !== null && skimmer.hp > most) tx.changeUnit(skimmer, { hp: most });
  const destroyed = skimmer.hp === 0 || state.wear >= WEAR.destroyed;
  if (destroyed === hasCondition(skimmer, "destroyed")) return;
  tx.changeUnit(skimmer, { conditions: conditionsWith(skimmer, { destroyed }) });
  tx.log({ tone: "fate", id, text: `${name} is ${destroyed ? "destroyed" : "restored"}.` });
}
