import type { Battle } from "../../battle/battle.ts";
import { hasCondition, isBeaten, type Unit } from "../../battle/unit.ts";
import { type RngState, rngStateFromSeed } from "../../dice/roller.ts";
import { clamp } from "../../grid/rect.ts";
import { decide } from "../../rules/decide.ts";
import type { Books } from "../../rules/rulebook.ts";
import { lastRoundOf } from "../../rules/turns/victory.ts";
import { isLegendary } from "../creatures/legendary-order.ts";
import { computerCaptain, type Decider, isFighting, playTurnWithSeededDice } from "../play-turn.ts";
import { createDeadlockDetector, isStalemate } from "./deadlock.ts";

/** A position to fight out. It is plain data, so that it can be sent to another thread. */
export interface Simulation {
  readonly battle: Battle;
  readonly seed: number;
  /** The most rounds that a run lasts, counting the present one. */
  readonly rounds: number;
}

export interface Losses {
  readonly units: number;
  /** Out of the fight, but not lost. */
  readonly fled: number;
  readonly hp: number;
  readonly crew: number;
}

export const NO_LOSSES: Losses = { units: 0, fled: 0, hp: 0, crew: 0 };

export function addLosses(a: Losses, b: Losses): Losses {
  return { units: a.units + b.units, fled: a.fled + b.fled, hp: a.hp + b.hp, crew: a.crew + b.crew };
}

/** All that is kept of one fight. */
export interface RunResult {
  /** `null` if it is undecided. */
  readonly outcome: { readonly winner: string | null } | null;
  readonly rounds: number;
  readonly losses: ReadonlyMap<string, Losses>;
  /** The ids of the units that were lost. */
  readonly lost: readonly string[];
}

/** The units that can be lost: those that have a side and are not yet beaten. */
export function unitsAtStake({ units }: Battle): (Unit & { readonly side: string })[] {
  return units.filter((unit): unit is Unit & { side: string } => unit.side !== null && !isBeaten(unit));
}

/** A seed derived from the battle's dice, so that the same position gives the same odds. */
export function seedOf({ rngState }: Battle): number {
  return rngState.reduce((seed, word) => seed ^ word, 0) >>> 0;
}

/** The seed is scrambled first, or seed 2 would be seed 1 with its runs moved along by one. */
function rngStateFor(seed: number, run: number): RngState {
  return rngStateFromSeed(((rngStateFromSeed(seed)[0] ?? seed) + run) | 0);
}

/** A tie for initiative goes to whoever was placed first, so the sides take turns to be, from run to run. */
function withSidesRotated(battle: Battle, run: number): Battle {
  const { phase, units } = battle;
  if (phase !== "set-up" || units.every(({ side, initiative }) => side === null || initiative !== null)) return battle;
  const sides = [...new Set(units.flatMap(({ side }) => side ?? []))];
  const rankOf = ({ side }: Unit): number =>
    side === null ? sides.length : (sides.indexOf(side) + run) % sides.length;
  return { ...battle, units: units.toSorted((a, b) => rankOf(a) - rankOf(b)) };
}

/** The computer acts out of turn only for the monsters that it has been handed. */
function withLegendsHandedOver(battle: Battle): Battle {
  if (!battle.units.some(isLegendary)) return battle;
  const handed = (unit: Unit): Unit =>
    isLegendary(unit) ? { ...unit, stance: unit.stance ?? { kind: "auto" } } : unit;
  return { ...battle, units: battle.units.map(handed) };
}

function withFightBegun(start: Battle, books: Books, decideOrder: Decider): Battle {
  return (["roll-initiative", "begin"] as const).reduce((battle, step) => {
    const result = battle.phase === "fighting" ? null : decideOrder({ battle, books }, { do: step });
    return result && "entry" in result ? result.battle : battle;
  }, start);
}

function lossesOf(before: Unit, after: Unit): Losses {
  const fled = hasCondition(after, "fled");
  const lost = isBeaten(after) && !fled;
  return {
    units: Number(lost),
    fled: Number(fled),
    hp: Math.max(0, (before.hp ?? 0) - (after.hp ?? 0)),
    crew: lost ? before.crew : Math.max(0, before.crew - after.crew),
  };
}

function lossesBetween(start: Battle, end: Battle): Pick<RunResult, "losses" | "lost"> {
  const ends = new Map(end.units.map((unit) => [unit.id, unit]));
  const losses = new Map<string, Losses>();
  const lost: string[] = [];
  for (const unit of unitsAtStake(start)) {
    const unitLosses = lossesOf(unit, ends.get(unit.id) ?? unit);
    losses.set(unit.side, addLosses(losses.get(unit.side) ?? NO_LOSSES, unitLosses));
    if (unitLosses.units > 0) lost.push(unit.id);
  }
  return { losses, lost };
}

/** Fights one run, whose dice depend on nothing but the seed and its number. */
export function simulateRun(
  { battle: start, seed, rounds }: Simulation,
  books: Books,
  run: number,
  onRound?: (round: number) => void,
  decideOrder: Decider = decide,
): RunResult {
  const captain = computerCaptain();
  const isDeadlocked = createDeadlockDetector();
  const first = Math.max(1, start.round);
  let battle = withFightBegun(
    { ...withSidesRotated(withLegendsHandedOver(start), run), rngState: rngStateFor(seed, run) },
    books,
    decideOrder,
  );
  let isDrawn = false;
  while (isFighting(battle) && battle.round < first + rounds) {
    const { round } = battle;
    const turn = playTurnWithSeededDice({ battle, books }, captain, decideOrder);
    if (!turn) break;
    ({ battle } = turn);
    if (battle.round === round) continue;
    onRound?.(battle.round);
    if (!isDeadlocked(battle)) continue;
    isDrawn = isStalemate({ battle, books });
    break;
  }
  const outcome = battle.outcome ?? (isDrawn ? { winner: null } : null);
  return {
    outcome: outcome && { winner: outcome.winner },
    rounds: outcome ? clamp(lastRoundOf(battle) - first + 1, 1, rounds) : rounds,
    ...lossesBetween(start, battle),
  };
}
