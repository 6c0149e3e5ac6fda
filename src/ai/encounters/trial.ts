import { type Battle, unitIn } from "../../battle/battle.ts";
import { hasCondition, isBeaten, isDying, type Unit } from "../../battle/unit.ts";
import { meanRoll } from "../../dice/notation.ts";
import { isD20, type Roll, type RollRequest } from "../../dice/roller.ts";
import { decide } from "../../rules/decide.ts";
import { refuse } from "../../rules/refusal.ts";
import { bookOf, type Books, type Scene } from "../../rules/rulebook.ts";
import { lastRoundOf } from "../../rules/turns/victory.ts";
import { mainGun, workingGuns } from "../assessment/weapon-estimates.ts";
import type { Decider } from "../play-turn.ts";
import { sum } from "../simulation/odds.ts";
import { simulateRun } from "../simulation/simulate.ts";
import type { BuiltEncounter } from "./build-encounter.ts";
import { mainstayOf, staminaOf, standingOn } from "./estimates.ts";
import { withStrength } from "./strength.ts";

/** Keeps the margin finite when a side loses nothing. */
const LEAST_LOSS = 0.18;
/** A ship that has lost every hand is often still fought by its characters. */
const WEIGHT_OF_HANDS = 0.7;
const MEAN_D20 = { normal: 10.5, advantage: 13.825, disadvantage: 7.175 };
/** What one pip of a d20 is worth, as a share of a hit. */
const HITS_PER_PIP = 0.075;

/** One fight to play out. It is plain data, so that it can be sent to another thread. */
export interface Trial {
  readonly strength: number;
  readonly seed: number;
  readonly run: number;
  /** After so many rounds, it counts as not won. */
  readonly roundLimit: number;
}

export interface TrialResult {
  readonly strength: number;
  readonly won: boolean;
  readonly rounds: number;
  /** The logarithm of how much nearer the enemy came to losing than the company did. */
  readonly margin: number;
  /** How far the dice favoured the company. Over many fights it averages 0, whatever the strength. */
  readonly luck: number;
  /** The ids of the company's characters who dropped to 0 hit points, and of its vehicles that were lost. */
  readonly fallen: readonly string[];
  /** The hirelings who were out of the fight at its end. */
  readonly handsLost: number;
}

/** The units whose loss would lose a side the fight. */
function vitalUnits(scene: Scene, side: string): Unit[] {
  const named = scene.battle.goals.flatMap(({ defeat }) => unitIn(scene.battle, defeat) ?? []);
  const own = named.filter((unit) => unit.side === side);
  return own.length > 0 ? own : mainstayOf(scene, side);
}

/** How near a side has come to losing, from 0 to 1: by hit points, by hands or by the clock. */
function nearnessToDefeat(start: Scene, end: Battle, side: string, rounds: number): number {
  const units = vitalUnits(start, side);
  const lostShare = (measure: (unit: Unit) => number): number => {
    const left = units
      .flatMap(({ id }) => unitIn(end, id) ?? [])
      .filter((unit) => unit.side === side && !isBeaten(unit));
    const whole = sum(units.map(measure));
    return whole > 0 ? 1 - sum(left.map(measure)) / whole : 0;
  };
  const deadline = end.goals.find((goal) => goal.side !== side && goal.survive)?.survive ?? Infinity;
  const byClock = (rounds / (deadline + 0.5)) ** 2;
  return Math.max(
    lostShare((unit) => staminaOf(start, unit)),
    WEIGHT_OF_HANDS * lostShare(({ crew }) => crew),
    byClock,
  );
}

/** Gives a function that says what a roll was worth to a side beyond its average, as a share of the loser's hit points. */
function luckMeter(scene: Scene, side: string, enemySide: string): (request: RollRequest, roll: Roll) => number {
  const staminaOfSide = (each: string): number => sum(vitalUnits(scene, each).map((unit) => staminaOf(scene, unit)));
  const stakes = new Map<string | undefined, { perPoint: number; hit: number }>();
  for (const [own, other, sign] of [
    [side, enemySide, 1],
    [enemySide, side, -1],
  ] as const)
    for (const unit of standingOn(scene, own)) {
      const weapon = mainGun(workingGuns(scene, unit))?.weapon;
      stakes.set(unit.id, { perPoint: sign / staminaOfSide(other), hit: weapon ? meanRoll(weapon.damage) : 0 });
    }
  return (request, { natural, edge }) => {
    const stake = stakes.get(request.by);
    if (!stake) return 0;
    if (isD20(request)) return stake.perPoint * stake.hit * HITS_PER_PIP * (natural - MEAN_D20[edge ?? "normal"]);
    return request.isAmount ? stake.perPoint * (natural + request.dice.bonus - meanRoll(request.dice)) : 0;
  };
}

function isPastHelp(unit: Unit | undefined): boolean {
  return !unit || (unit.hp === 0 && !isDying(unit));
}

/** Has the computer play both sides of an encounter once. */
export function fightTrial(
  { battle: usual, side, enemySide }: BuiltEncounter,
  books: Books,
  { strength, seed, run, roundLimit }: Trial,
): TrialResult {
  const start = { battle: withStrength({ battle: usual, books }, enemySide, strength), books };
  const members = standingOn(start, side);
  const characters = members.filter((unit) => bookOf(start, unit).creature);
  const mainstay = mainstayOf(start, side);
  const isOnFoot = mainstay.every((unit) => characters.includes(unit));
  const luckOf = luckMeter(start, side, enemySide);
  const fallen = new Set<string>();
  let [end, luck] = [start.battle, 0];
  const dice = { onRoll: (request: RollRequest, roll: Roll): void => void (luck += luckOf(request, roll)) };
  const watch: Decider = (scene, order) => {
    // An empty wagon keeps its side in the fight, though no GM would play on.
    if (isOnFoot && mainstay.every(({ id }) => isPastHelp(unitIn(end, id)))) return refuse("The company has fallen.");
    const result = decide(scene, order, dice);
    if ("entry" in result) end = result.battle;
    // One who is healed afterwards has still fallen.
    for (const { id } of characters) if (unitIn(end, id)?.hp === 0) fallen.add(id);
    return result;
  };
  const simulation = { battle: start.battle, seed, rounds: roundLimit };
  const { outcome, losses } = simulateRun(simulation, books, run, undefined, watch);
  const rounds = Math.min(roundLimit, lastRoundOf(end));
  for (const { id } of members) {
    const unit = unitIn(end, id);
    if (unit && bookOf(start, unit).ship && (unit.side !== side || (isBeaten(unit) && !hasCondition(unit, "fled"))))
      fallen.add(id);
  }
  const won = outcome?.winner === side;
  const ours = won ? nearnessToDefeat(start, end, side, rounds) : 1;
  const theirs = won ? 1 : nearnessToDefeat(start, end, enemySide, rounds);
  const margin = Math.log((theirs + LEAST_LOSS) / (ours + LEAST_LOSS));
  return { strength, won, rounds, margin, luck, fallen: [...fallen], handsLost: losses.get(side)?.crew ?? 0 };
}
