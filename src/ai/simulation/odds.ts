import { addLosses, type Losses, NO_LOSSES, type RunResult, type Simulation, unitsAtStake } from "./simulate.ts";

/** Standard deviations that hold 95% of a normal distribution. */
export const Z_95 = 1.959964;
const MAX_AT_RISK = 8;

export interface ChanceEstimate {
  readonly count: number;
  readonly chance: number;
  /** The ends of its 95% interval, and the distance to the farther of them. */
  readonly low: number;
  readonly high: number;
  readonly margin: number;
}

export interface SideOdds extends ChanceEstimate {
  readonly side: string;
  /** What it has at the start. */
  readonly strength: Omit<Losses, "fled">;
  /** The mean over all runs. */
  readonly losses: Losses;
}

export interface BattleLengths {
  readonly mean: number;
  readonly median: number;
  /** Four in five decided runs last from `short` to `long` rounds. */
  readonly short: number;
  readonly long: number;
  /** For each length that came up, shortest first, how many runs each side won, and under `null` the draws. */
  readonly counts: readonly (readonly [rounds: number, wins: ReadonlyMap<string | null, number>])[];
}

export interface BattleOdds {
  readonly runs: number;
  readonly sides: readonly SideOdds[];
  readonly draws: ChanceEstimate;
  readonly undecided: ChanceEstimate;
  /** `null` if no run was decided. */
  readonly lengths: BattleLengths | null;
  /** The units most often lost, worst first. */
  readonly atRisk: readonly { id: string; name: string; side: string; chance: number }[];
}

/** Wilson's score interval, which stays honest with few runs and near 0% and 100%. */
export function estimateChance(count: number, runs: number): ChanceEstimate {
  if (runs === 0) return { count, chance: 0, low: 0, high: 1, margin: 1 };
  const chance = count / runs;
  const middle = (count + Z_95 ** 2 / 2) / (runs + Z_95 ** 2);
  const halfWidth = (Z_95 * Math.sqrt(count * (1 - chance) + Z_95 ** 2 / 4)) / (runs + Z_95 ** 2);
  const [low, high] = [count === 0 ? 0 : middle - halfWidth, count === runs ? 1 : middle + halfWidth];
  return { count, chance, low, high, margin: Math.max(chance - low, high - chance) };
}

export function sum(values: Iterable<number>): number {
  return [...values].reduce((total, value) => total + value, 0);
}

function increment<Key>(counts: Map<Key, number>, key: Key): Map<Key, number> {
  return counts.set(key, (counts.get(key) ?? 0) + 1);
}

function lengthsOf(counts: BattleLengths["counts"]): BattleLengths | null {
  const totals = counts.map(([rounds, wins]) => ({ rounds, runs: sum(wins.values()) }));
  const decided = sum(totals.map(({ runs }) => runs));
  if (decided === 0) return null;
  const quantile = (share: number): number => {
    let passed = 0;
    return totals.find(({ runs }) => (passed += runs) >= share * decided)?.rounds ?? 0;
  };
  const mean = sum(totals.map(({ rounds, runs }) => rounds * runs)) / decided;
  return { mean, median: quantile(0.5), short: quantile(0.1), long: quantile(0.9), counts };
}

/** Adds up runs into odds. It adds only whole numbers, so the order of the runs makes no difference. */
export class OddsAccumulator {
  runs = 0;
  private readonly units: ReturnType<typeof unitsAtStake>;
  private readonly strengths = new Map<string, Losses>();
  private readonly wins = new Map<string | null, number>();
  private readonly lengths = new Map<number, Map<string | null, number>>();
  private readonly losses = new Map<string, Losses>();
  private readonly lost = new Map<string, number>();

  constructor({ battle }: Pick<Simulation, "battle">) {
    this.units = unitsAtStake(battle);
    const sides = new Set([...battle.units, ...battle.goals].flatMap(({ side }) => side ?? []));
    for (const side of [...sides].sort()) this.strengths.set(side, NO_LOSSES);
    for (const { side, hp, crew } of this.units)
      this.strengths.set(
        side,
        addLosses(this.strengths.get(side) ?? NO_LOSSES, { units: 1, fled: 0, hp: hp ?? 0, crew }),
      );
  }

  add({ outcome, rounds, losses, lost }: RunResult): void {
    this.runs++;
    if (outcome) {
      increment(this.wins, outcome.winner);
      this.lengths.set(rounds, increment(this.lengths.get(rounds) ?? new Map<string | null, number>(), outcome.winner));
    }
    for (const [side, each] of losses) this.losses.set(side, addLosses(this.losses.get(side) ?? NO_LOSSES, each));
    for (const id of lost) increment(this.lost, id);
  }

  odds(): BattleOdds {
    const { runs, wins } = this;
    const mean = (total: number): number => total / Math.max(1, runs);
    const sides = [...this.strengths].map(([side, strength]): SideOdds => {
      const { units, fled, hp, crew } = this.losses.get(side) ?? NO_LOSSES;
      return {
        side,
        ...estimateChance(wins.get(side) ?? 0, runs),
        strength: { units: strength.units, hp: strength.hp, crew: strength.crew },
        losses: { units: mean(units), fled: mean(fled), hp: mean(hp), crew: mean(crew) },
      };
    });
    const counts = [...this.lengths].map(([rounds, each]) => [rounds, new Map(each)] as const);
    return {
      runs,
      sides,
      draws: estimateChance(wins.get(null) ?? 0, runs),
      undecided: estimateChance(runs - sum(wins.values()), runs),
      lengths: lengthsOf(counts.sort(([a], [b]) => a - b)),
      atRisk: this.units
        .filter(({ id }) => this.lost.has(id))
        .map(({ id, name, side }) => ({ id, name, side, chance: mean(this.lost.get(id) ?? 0) }))
        .sort((a, b) => b.chance - a.chance)
        .slice(0, MAX_AT_RISK),
    };
  }
}
