import { clamp } from "../../grid/rect.ts";
import { sum } from "../simulation/odds.ts";
import { buildEncounter, type BuiltEncounter } from "./build-encounter.ts";
import { type ChanceCurve, fitChances, type Guess, scoreOf } from "./fit.ts";
import { OPENING_ROUNDS, type Roster, type RosterAim, rosterChooser } from "./roster.ts";
import type { EncounterStage } from "./stage.ts";
import { STRENGTH_LIMITS } from "./strength.ts";
import type { Trial, TrialResult } from "./trial.ts";

/** Before any fight, the danger that is thought to make an even fight, and how much less makes a standard deviation. */
const FIRST_GUESS = { even: 0, perScore: 0.45 };
/** How far out the strength may be by the estimates alone, and once another roster has been fought. */
const DOUBT = { first: 0.45, later: 0.38 };
/** A roster is judged when it has had so many fights. */
const REVIEWS = [3, 6, 12, 24];
const MAX_ROSTERS = 5;
/**
 * As logarithms, how far the hit points and the length may be out before they are odd. A change of roster wastes its
 * fights, so only the first is changed for being odd, and only early.
 */
const ODD = { strength: 0.55, length: 0.45, fights: 6 };
/** With fewer results there is no estimate, and with this standard deviation or this many fights, no need for more. */
const FEWEST_RESULTS = 6;
const ENOUGH = { deviation: 0.035, results: 30, fights: 300 };
/** A chance is near enough if it is within this of the one asked for. */
export const TOLERANCE = 0.1;

/** Has the trials of one request fought, and learns from them which enemy to field and how strong to make it. */
export class Tuner {
  encounter: BuiltEncounter;
  /** The results for the present encounter. */
  results: TrialResult[] = [];
  /** The best strength for it so far. */
  strength = 0;
  /** The fights with any roster. */
  fights = 0;
  readonly stage: EncounterStage;
  private roster: Roster;
  private guess: Guess;
  private curve: ChanceCurve | undefined;
  private rosters = 1;
  private runs = 0;
  private readonly chooseRoster: (aim: RosterAim) => Roster;

  constructor(stage: EncounterStage) {
    const { chance, rounds } = stage.request;
    const danger = FIRST_GUESS.even - FIRST_GUESS.perScore * scoreOf(chance);
    this.stage = stage;
    this.chooseRoster = rosterChooser(stage);
    this.roster = this.chooseRoster({ danger, rounds: rounds - OPENING_ROUNDS });
    this.encounter = buildEncounter(stage, this.roster);
    this.guess = { chance, strength: danger - this.roster.danger, doubt: DOUBT.first };
    this.setStrength(this.guess.strength);
  }

  /** The next fight for `encounter`. Several may be under way at once. */
  nextTrial(): Trial {
    const { seed, rounds } = this.stage.request;
    return { strength: this.strength, seed, run: this.runs++, roundLimit: 2 * rounds + 10 };
  }

  /** A result for an encounter that has since been dropped is of no use. */
  add(encounter: BuiltEncounter, result: TrialResult): void {
    this.fights++;
    if (encounter !== this.encounter) return;
    this.results.push(result);
    const curve = (this.curve = fitChances(this.results, this.guess));
    const wanted = curve.strengthFor(this.stage.request.chance);
    this.setStrength(wanted);
    if (REVIEWS.includes(this.results.length)) this.review(curve, wanted);
  }

  hasEstimate(): boolean {
    return this.results.length >= FEWEST_RESULTS;
  }

  /** The company's chance against `encounter` at `strength`. */
  estimate(): ReturnType<ChanceCurve["chanceAt"]> {
    return this.curve?.chanceAt(this.strength) ?? { chance: this.stage.request.chance, deviation: 1 };
  }

  /** Whether more fights would change nothing that matters. */
  isSettled(): boolean {
    const { results, fights } = this;
    return (
      fights >= ENOUGH.fights || (results.length >= ENOUGH.results && this.estimate().deviation <= ENOUGH.deviation)
    );
  }

  private setStrength(strength: number): void {
    this.strength = clamp(strength, STRENGTH_LIMITS.least, STRENGTH_LIMITS.most);
  }

  /** Fields another roster if this one cannot give the fight that was asked for. */
  private review(curve: ChanceCurve, wanted: number): void {
    const { roster, results, stage } = this;
    const { chance, rounds } = stage.request;
    const fought = sum(results.map((result) => Math.max(0.5, result.rounds - OPENING_ROUNDS)));
    const pace = fought / sum(results.map(({ strength }) => roster.rounds * Math.exp(strength)));
    const aim = { danger: roster.danger + wanted, rounds: (rounds - OPENING_ROUNDS) / pace };
    const isOdd =
      Math.abs(wanted) > ODD.strength || Math.abs(Math.log(roster.rounds / aim.rounds) + wanted) > ODD.length;
    const isWrong = Math.abs(curve.chanceAt(this.strength).chance - chance) > TOLERANCE / 3;
    if (this.rosters === MAX_ROSTERS || !(isWrong || (isOdd && this.rosters === 1 && results.length <= ODD.fights)))
      return;
    const next = this.chooseRoster(aim);
    if (next === roster) return;
    this.rosters++;
    [this.roster, this.encounter, this.results, this.curve] = [next, buildEncounter(stage, next), [], undefined];
    this.guess = { chance, strength: aim.danger - next.danger, doubt: DOUBT.later };
    this.setStrength(this.guess.strength);
  }
}
