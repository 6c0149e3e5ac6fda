import { sum } from "../simulation/odds.ts";
import type { TrialResult } from "./trial.ts";

// A Bayesian logistic fit of the chance to win against the enemy's strength, worked out on a grid. There are too few
// fights for wins alone, so two more things are used. The margins of victory give the prior, which finds the right
// strength in a few fights and counts for little later. Each fight's luck is a covariate, so that a win on good dice
// counts for less than a win on bad ones.

/** With this factor a logistic curve is close to the normal one, so that scores are in standard deviations. */
const LOGISTIC_SCALE = 1.702;
/** How much the margin falls for each unit of strength. */
const MARGIN_PER_STRENGTH = 1.25;
/** The spread of margins that is assumed, and the number of fights that the assumption is worth. */
const USUAL_SPREAD = { deviation: 0.6, fights: 3 };
/** Margins are not normally distributed, so however many there are, they leave this much doubt about the score. */
const MARGIN_DOUBT = 0.25;
/** The share of a margin's spread that a standard deviation of luck explains. */
const LUCK_IN_MARGIN = 0.45;
/** The prior and the likelihood rest on the same fights, so the posterior is this much too narrow. */
const OVERCONFIDENCE = 1.15;
/** Fights that are this far away in strength count half toward the prior. */
const NEARBY_STRENGTH = 0.3;

const SCORE_STEPS = Array.from({ length: 61 }, (_, step) => (step - 30) / 7.5);
/** Multiples of the slope that the margins suggest, and effects of a standard deviation of luck, each with its prior. */
const SLOPES = [
  [0.5, 1],
  [0.8, 2],
  [1.25, 2],
  [2, 1],
] as const;
const LUCK_EFFECTS = [
  [0.2, 1],
  [0.6, 2],
  [1, 2],
  [1.6, 1],
] as const;

/** What was thought before these fights: the strength that gives a chance, give or take a standard deviation. */
export interface Guess {
  readonly chance: number;
  readonly strength: number;
  readonly doubt: number;
}

export interface ChanceCurve {
  /** The chance to win at a strength, and the standard deviation of that estimate. */
  chanceAt(strength: number): { readonly chance: number; readonly deviation: number };
  strengthFor(chance: number): number;
}

function chanceOf(score: number): number {
  return 1 / (1 + Math.exp(-LOGISTIC_SCALE * score));
}

export function scoreOf(chance: number): number {
  return Math.log(chance / (1 - chance)) / LOGISTIC_SCALE;
}

/** What the margins say of the score at a strength, and of how fast it falls. */
function priorFrom(
  results: readonly TrialResult[],
  at: number,
  usualLuck: number,
): { score: number; doubt: number; slope: number } {
  const margins = results.map(({ margin, strength, luck }) => ({
    luck: luck / usualLuck,
    value: margin + MARGIN_PER_STRENGTH * (strength - at),
    weight: 1 / (1 + ((strength - at) / NEARBY_STRENGTH) ** 2),
  }));
  const count = sum(margins.map(({ weight }) => weight));
  const mean = sum(margins.map(({ value, weight }) => value * weight)) / count;
  const squares = sum(margins.map(({ value, weight }) => weight * (value - mean) ** 2));
  const spread = Math.sqrt(
    (squares + USUAL_SPREAD.fights * USUAL_SPREAD.deviation ** 2) / (count + USUAL_SPREAD.fights - 1),
  );
  const meanLuck = sum(margins.map(({ luck, weight }) => luck * weight)) / count;
  return {
    score: mean / spread - LUCK_IN_MARGIN * meanLuck,
    doubt: Math.sqrt(1 / count + MARGIN_DOUBT ** 2),
    slope: MARGIN_PER_STRENGTH / spread,
  };
}

/** It needs at least one result, and is most exact near the strength of the last. */
export function fitChances(results: readonly TrialResult[], guess: Guess): ChanceCurve {
  const at = results.at(-1)?.strength ?? 0;
  const usualLuck = Math.sqrt(sum(results.map(({ luck }) => luck ** 2)) / results.length) || 1;
  const prior = priorFrom(results, at, usualLuck);
  const logLikelihood = (score: number, slope: number, luckEffect: number): number => {
    // This keeps the chance over all kinds of luck at that of the score.
    const stretch = Math.hypot(1, luckEffect);
    let total = 0;
    for (const { won, strength, luck } of results) {
      const lucky = stretch * (score - slope * (strength - at)) + (luckEffect * luck) / usualLuck;
      total += Math.log(chanceOf(won ? lucky : -lucky));
    }
    return total;
  };
  const curves = SCORE_STEPS.flatMap((step) =>
    SLOPES.map(([multiple, slopePrior]) => {
      const [score, slope] = [prior.score + step * prior.doubt, multiple * prior.slope];
      const likelihood = sum(
        LUCK_EFFECTS.map(([effect, odds]) => odds * Math.exp(logLikelihood(score, slope, effect))),
      );
      const surprise = (at + (score - scoreOf(guess.chance)) / slope - guess.strength) / guess.doubt;
      // A guess can be wildly out, so its tails are heavy.
      const guessPrior = (1 + surprise ** 2 / 4) ** -2.5;
      return { score, slope, weight: likelihood * slopePrior * guessPrior * Math.exp(-(step ** 2) / 2) };
    }),
  );
  const total = sum(curves.map(({ weight }) => weight));
  const meanAt = (strength: number, power: number): number =>
    sum(curves.map(({ score, slope, weight }) => weight * chanceOf(score - slope * (strength - at)) ** power)) / total;
  return {
    chanceAt(strength) {
      const chance = meanAt(strength, 1);
      return { chance, deviation: OVERCONFIDENCE * Math.sqrt(Math.max(0, meanAt(strength, 2) - chance ** 2)) };
    },
    strengthFor(chance) {
      let strength = at;
      for (let step = 2; step > 0.002; step /= 2) strength += meanAt(strength, 1) > chance ? step : -step;
      return strength;
    },
  };
}
