import type { Battle, Settings } from "../../battle/battle.ts";
import { conditionsWith, crewOf, has, type PHYSICAL } from "../../battle/unit.ts";
import { ridersOf } from "../../battle/whereabouts.ts";
import { PACE } from "../../rules/course.ts";
import { half, onObject } from "../../rules/damage.ts";
import { type BriskPace, hullPointsOf } from "../../rules/pace.ts";
import { deckCell, type Part } from "../../rules/parts.ts";
import type { Play } from "../../rules/play.ts";
import type { Blow, Rulebook } from "../../rules/rulebook.ts";
import { counted, texts } from "../../rules/words.ts";
import type { Seating } from "../seats.ts";
import { AMMUNITION, stockOf } from "./armoury.ts";
import { AMMO_KINDS, isSkimmer, type Skimmer } from "./skimmer.ts";
import { capacityOf, fitted, materialOf } from "./upgrades.ts";

const BRISK: BriskPace = { perSquare: 0, least: 0, most: 0, ofTheRest: 3 / 4 };

// A skimmer's figures, after its upgrades, wear and load.

/** The level of wear at which each effect begins. They add up. */
export const WEAR = { armour: 1, speed: 2, piloting: 3, hitPoints: 4, threshold: 5, destroyed: 6 } as const;
export const IRON_RAM = { id: "iron-ram", kind: "ram", name: "iron ram", ac: 20, hp: 100 } as const;
export const RAM_THRESHOLD = 10;
const WORN_AC = 5;
export const PASSENGER_POUNDS = 300;

export function hasSpecial({ design }: Skimmer, special: "agile" | "modular"): boolean {
  return design.special?.trim().toLowerCase() === special;
}

export function scoresOf(skimmer: Skimmer): Record<(typeof PHYSICAL)[number], number> {
  const { strength, dexterity, constitution } = skimmer.design;
  return { strength, dexterity, constitution: constitution + materialOf(skimmer).constitution };
}

export function armour({ design, state }: Skimmer): number {
  return design.ac - (state.wear >= WEAR.armour ? WORN_AC : 0);
}

export function thresholdOf({ design, state }: Skimmer): number {
  return state.wear >= WEAR.threshold ? 0 : design.threshold;
}

export function maxHp(skimmer: Skimmer, settings: Settings): number {
  const built = Math.floor((skimmer.design.hp * (100 + materialOf(skimmer).percent)) / 100);
  return hullPointsOf(settings, BRISK, skimmer.design, skimmer.state.frail ? half(built) : built);
}

export function actionsOf(skimmer: Skimmer): number {
  return Math.min(crewOf(skimmer), skimmer.design.actions + fitted(skimmer, "extra-seats"));
}

export function actionsLeft(skimmer: Skimmer): number {
  return Math.max(0, actionsOf(skimmer) - skimmer.state.spent);
}

/** A speed after wear. */
export function worn({ state }: Skimmer, speed: number): number {
  return state.wear >= WEAR.speed ? speed / 2 : speed;
}

export function dockedIn(battle: Battle, carrier: Skimmer): Skimmer[] {
  return ridersOf(battle, carrier).filter(isSkimmer);
}

export function seatingOf(skimmer: Skimmer): Seating {
  const { crew, passengers } = capacityOf(skimmer);
  return { seats: passengers - skimmer.state.passengers, complement: crew, roomOf: () => 1 };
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

export function pounds(weight: number): string {
  return `${weight.toLocaleString("en")} lb`;
}

/** Why its engine cannot move it. */
export function stalled(battle: Battle, skimmer: Skimmer): string | null {
  const { name, design, state } = skimmer;
  const [load, { cargo }] = [loadOf(battle, skimmer), capacityOf(skimmer)];
  if (state.cores < design.cores) return `${name} needs ${counted(design.cores, "core")}, and has ${state.cores}.`;
  if (!state.pilot) return `Nobody aboard ${name} can pilot a skimmer.`;
  return load > cargo ? `${name} carries ${pounds(load)}, and can move ${pounds(cargo)}.` : null;
}

export function speedOf(battle: Battle, skimmer: Skimmer): number {
  const tuned = skimmer.design.speed + 10 * fitted(skimmer, "spoiler") + 20 * fitted(skimmer, "racing-stripes");
  return stalled(battle, skimmer) ? 0 : Math.floor(worn(skimmer, tuned) / PACE) * PACE;
}

export function soak(skimmer: Skimmer, blow: Blow, threshold: number): ReturnType<Rulebook["soak"]> {
  const resists = blow.crash === true && fitted(skimmer, "plated-hull") > 0;
  const amount = resists ? half(blow.amount) : blow.amount;
  const working = texts([
    resists && `halved to ${amount} by its plating`,
    amount < threshold && `does not reach threshold ${threshold}`,
  ]);
  return { amount: amount < threshold ? 0 : amount, working };
}

export function ramOf(skimmer: Skimmer): Part | undefined {
  const soakOfRam = (given: Blow): ReturnType<Rulebook["soak"]> => {
    const { blow, working } = onObject(given);
    const left = soak(skimmer, blow, blow.amount > 0 ? RAM_THRESHOLD : 0);
    return { amount: left.amount, working: [...working, ...left.working] };
  };
  return fitted(skimmer, "iron-ram") ? { ...IRON_RAM, at: [deckCell(skimmer, 1, 0.5)], soak: soakOfRam } : undefined;
}

/** Brings its hit points and its fate into line with its damage and wear. */
export function settleHull(play: Play, skimmer: Skimmer): void {
  const { id, name, state } = skimmer;
  const frail = state.wear >= WEAR.hitPoints;
  if (frail !== state.frail) play.change(skimmer, { state: { frail } });
  const most = maxHp(play.latest(skimmer), play.battle.settings);
  if (skimmer.hp !== null && skimmer.hp > most) play.change(skimmer, { hp: most });
  const destroyed = skimmer.hp === 0 || state.wear >= WEAR.destroyed;
  if (destroyed === has(skimmer, "destroyed")) return;
  play.change(skimmer, { conditions: conditionsWith(skimmer, { destroyed }) });
  play.note({ tone: "fate", id, text: `${name} is ${destroyed ? "destroyed" : "restored"}.` });
}
