import type { Battle } from "../../battle/battle.ts";
import type { Unit } from "../../battle/unit.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";
import { counted, percent } from "../../rules/words.ts";
import { type BattleLengths, sum, Z_95 } from "../simulation/odds.ts";
import { standingOn } from "./estimates.ts";
import { pick, randomFor } from "./random.ts";
import { type EncounterStage, storyOf } from "./stage.ts";
import { withStrength } from "./strength.ts";
import type { TrialResult } from "./trial.ts";
import { TOLERANCE, type Tuner } from "./tuner.ts";

/** The share of the fights, nearest in strength, that tell of the length and of who falls. */
const NEAREST_SHARE = 0.8;
const GOLD_PER_HIT_POINT = 1.5;
const COPPER_PER_GOLD = 100;

export interface TunedEncounter {
  /** It is in set-up. */
  readonly battle: Battle;
  readonly side: string;
  readonly enemySide: string;
  readonly opening: string;
  readonly task: string;
  /** The company's chance to win, and its margin of error at 95% confidence. */
  readonly chance: number;
  readonly margin: number;
  readonly fights: number;
  readonly rounds: Pick<BattleLengths, "median" | "short" | "long">;
  /** The members that fell in any fight, likeliest first. */
  readonly falls: readonly { readonly unit: Unit; readonly chance: number }[];
  /** The number of fights that those chances are from. */
  readonly fallsOutOf: number;
  /** The mean number of hirelings that it lost, and the number that it has. */
  readonly hands: { readonly lost: number; readonly outOf: number };
  /** Says so, if no enemy was found that gives the chance that was asked for. */
  readonly shortfall: string | null;
}

/** It goes by what the enemy can take, and is richer for a harder fight. */
function lootOf({ request }: EncounterStage, enemy: readonly Unit[]): NonNullable<Battle["loot"]> {
  const { richness, inCoin, goods } = storyOf(request).loot;
  const gold = GOLD_PER_HIT_POINT * richness * (1.75 - request.chance) * sum(enemy.map(({ hp }) => hp ?? 0));
  const [name, pounds, goldEach] = pick(randomFor(request.seed, "loot"), goods);
  const quantity = Math.max(1, Math.round((gold * (1 - inCoin)) / goldEach));
  return {
    coins: Math.round(gold * inCoin) * COPPER_PER_GOLD,
    goods: [{ name, quantity, pounds, worth: goldEach * COPPER_PER_GOLD }],
  };
}

function roundsOf(results: readonly TrialResult[]): TunedEncounter["rounds"] {
  const sorted = results.map(({ rounds }) => rounds).sort((a, b) => a - b);
  const quantile = (share: number): number => sorted[Math.floor(share * sorted.length)] ?? 0;
  return { median: quantile(0.5), short: quantile(0.1), long: quantile(0.9) };
}

function shortfallOf({ request }: EncounterStage, chance: number): string | null {
  if (Math.abs(chance - request.chance) <= TOLERANCE) return null;
  const kind = chance > request.chance ? "strong" : "weak";
  return `No enemy of this kind was found that is ${kind} enough for a chance of ${percent(request.chance)}. This is the nearest. Try another kind, or another length.`;
}

function notesOn(scene: Scene, enemy: readonly Unit[], chance: number, fights: number): string {
  const isBraced = enemy.some((unit) => unit.tempHp > 0 && bookOf(scene, unit).ship);
  const odds = `When this fight was built, the company's chance was about ${percent(chance)}, from ${counted(fights, "trial")} in which the computer played both sides.`;
  return isBraced ? `${odds} The enemy's temporary hit points are extra planking.` : odds;
}

/** The best fight that the tuner has found so far. It needs at least one result. */
export function tunedEncounter(tuner: Tuner): TunedEncounter {
  const { stage, strength, results, encounter } = tuner;
  const { chance, deviation } = tuner.estimate();
  const scene = {
    ...stage,
    battle: withStrength({ ...stage, battle: encounter.battle }, encounter.enemySide, strength),
  };
  const enemy = standingOn(scene, encounter.enemySide);
  const nearest = results
    .toSorted((a, b) => Math.abs(a.strength - strength) - Math.abs(b.strength - strength))
    .slice(0, Math.ceil(NEAREST_SHARE * results.length));
  const falls = standingOn(scene, stage.side)
    .map((unit) => ({ unit, chance: nearest.filter(({ fallen }) => fallen.includes(unit.id)).length / nearest.length }))
    .filter((fall) => fall.chance > 0)
    .sort((a, b) => b.chance - a.chance);
  return {
    ...encounter,
    battle: { ...scene.battle, loot: lootOf(stage, enemy), notes: notesOn(scene, enemy, chance, results.length) },
    chance,
    margin: Z_95 * deviation,
    fights: results.length,
    rounds: roundsOf(nearest),
    falls,
    fallsOutOf: nearest.length,
    hands: {
      lost: Math.round(sum(nearest.map(({ handsLost }) => handsLost)) / nearest.length),
      outOf: sum(standingOn(scene, stage.side).map(({ crew }) => crew)),
    },
    shortfall: shortfallOf(stage, chance),
  };
}
