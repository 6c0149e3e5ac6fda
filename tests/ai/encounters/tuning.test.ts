import { expect, test } from "vitest";
import { fitChances } from "../../../src/ai/encounters/fit.ts";
import { randomFor } from "../../../src/ai/encounters/random.ts";
import { setStage } from "../../../src/ai/encounters/set-stage.ts";
import { fightTrial, type TrialResult } from "../../../src/ai/encounters/trial.ts";
import { tunedEncounter } from "../../../src/ai/encounters/tuned-encounter.ts";
import { Tuner } from "../../../src/ai/encounters/tuner.ts";
import { FULL_BOOKS } from "../../../src/rulebooks/full-registry.ts";
import { BOOKS } from "../../../src/rulebooks/registry.ts";
import { companyOf } from "../../helpers/company.ts";
import { hero } from "../../helpers/party.ts";

function tunerFor(ada, chance) {
  const request = { kind: "monster", ground: "land", chance, rounds: 4, seed: 3 } as const;
  return new Tuner(setStage(companyOf([hero("Ada", "red", 0, ada)]), request, FULL_BOOKS) as any);
}

const FIGHTER = { hp: 30, ac: 14, attackBonus: 5, melee: "1d8+3" };

/** A made-up fight whose true chance is known. Half of its spread is luck that the fit is told of. */
function madeUpFights(seed, even) {
  const random = randomFor(seed, "fights");
  const noise = () => Math.log(1 / Math.max(1e-6, random()) - 1) / 1.7;
  return (strength): TrialResult => {
    const [luck, rest] = [noise(), noise()];
    const lead = 2 * (even - strength) + 0.5 * luck + 0.87 * rest;
    // As in real fights, wins are wider than losses.
    return {
      strength,
      won: lead > 0,
      margin: lead * (lead > 0 ? 0.7 : 0.5),
      luck,
      rounds: 4,
      fallen: [],
      handsLost: 0,
    };
  };
}

test("48 fights find a chance of 75% within 10 points nine times in ten, from a poor guess", () => {
  const errors = Array.from({ length: 20 }, (_, seed) => {
    const even = 0.35 + (seed - 10) / 15;
    const fight = madeUpFights(seed, even);
    const results: TrialResult[] = [];
    let strength = 0;
    for (let batch = 0; batch < 12; batch++) {
      results.push(...Array.from({ length: 4 }, () => fight(strength)));
      strength = fitChances(results, { chance: 0.75, strength: 0, doubt: 0.45 }).strengthFor(0.75);
    }
    return 1 / (1 + Math.exp(-1.7 * 2 * (even - strength))) - 0.75;
  });
  expect(errors.filter((error) => Math.abs(error) <= 0.1).length).toBeGreaterThanOrEqual(18);
});

test("wins on good dice count for less than wins on bad ones", () => {
  const chanceWith = (luck) => {
    const results = Array.from({ length: 12 }, (_, n) => ({ ...madeUpFights(n, 0)(0), luck: luck + (n % 3) - 1 }));
    return fitChances(results, { chance: 0.5, strength: 0, doubt: 1 }).chanceAt(0).chance;
  };
  expect(chanceWith(1)).toBeLessThan(chanceWith(-1) - 0.1);
});

test("a tuned fight is won about as often as was asked on fresh dice, and says who falls", () => {
  const tuner = tunerFor(FIGHTER, 0.5);
  while (tuner.fights < 40) tuner.add(tuner.encounter, fightTrial(tuner.encounter, BOOKS, tuner.nextTrial()));
  const tuned = tunedEncounter(tuner);
  const fresh = Array.from({ length: 60 }, (_, run) =>
    fightTrial(tuned, BOOKS, { strength: 0, seed: 7, run, roundLimit: 30 }),
  );
  const [wins, losses] = [fresh.filter(({ won }) => won), fresh.filter(({ won }) => !won)];
  // Sixty fights measure the chance only to about 13 points.
  expect(Math.abs(wins.length / 60 - 0.5)).toBeLessThan(0.2);
  expect(tuned).toMatchObject({ shortfall: null, falls: [{ unit: { name: "Ada" } }] });
  expect(tuned.battle.loot?.goods).toHaveLength(1);
  expect(wins.every(({ margin, fallen }) => margin >= 0 && fallen.length === 0)).toBe(true);
  const meanLuck = (results) => results.reduce((sum, { luck }) => sum + luck, 0) / results.length;
  expect([meanLuck(wins), meanLuck(losses)].map(Math.sign)).toEqual([1, -1]);
});

test("it says so when no enemy is weak enough", () => {
  const tuner = tunerFor({ hp: 1, ac: 1, attackBonus: -10, melee: "1" }, 0.9);
  while (tuner.results.length < 10) tuner.add(tuner.encounter, fightTrial(tuner.encounter, BOOKS, tuner.nextTrial()));
  expect(tunedEncounter(tuner).shortfall).toMatch(/weak enough for a chance of 90%/);
});
