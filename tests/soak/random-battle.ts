import type { Timeline } from "../../src/battle/timeline.ts";
import { nextOrder } from "../../src/captains/captain.ts";
import { isFighting } from "../../src/captains/turns.ts";
import { diceThrown } from "../../src/dice/cup.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import type { Order } from "../../src/rules/orders.ts";
import { bookOf } from "../../src/rules/rulebook.ts";
import { AT_REST } from "../../src/turns/context.ts";
import { CLEAR_DESK, screenMaker } from "../../src/view/screen.ts";
import { checkReport } from "./accounts.ts";
import { must } from "./agreement.ts";
import { Chance } from "./chance.ts";
import { anyOpening } from "./openings.ts";
import { anyOrder } from "./orders.ts";
import { Umpire } from "./umpire.ts";

/** Hears of each thing that happens, such as "order steer", to count it. */
export type Tally = (what: string) => void;
/** Hears of each step before it is taken. */
export type Trace = (step: string) => void;

/** Most battles are short, so that many set-ups are tried, and a few go on for many rounds. */
function lengthOf(chance: Chance): number {
  return chance.oneIn(50) ? 100 : 13;
}

/** Answers every question, and now and then rolls real dice. */
function carryThrough(chance: Chance, umpire: Umpire, order: Order) {
  const dice = { ask: chance.oneIn(30), answers: [], rulings: [] };
  for (;;) {
    const result = umpire.give(order, dice);
    if (!("needs" in result)) return result;
    const { needs } = result;
    if ("dice" in needs) {
      dice.answers.push(Array.from({ length: diceThrown(needs) }, () => chance.between(1, needs.dice.sides)));
      dice.ask = dice.answers.length < 4;
    } else dice.rulings.push(!chance.oneIn(4));
  }
}

/** Works out all that the screen would show, with any unit's sheet open. */
export function compose(timeline: Timeline, chance: Chance): void {
  const selected = chance.pick(timeline.battle.units)?.id ?? null;
  const moment = { ...AT_REST, books: BOOKS, timeline, stage: "plotting", question: null, watching: false };
  screenMaker()({ ...moment, realDice: false, paused: true }, { ...CLEAR_DESK, selected });
}

/** Plays the battle that a seed gives, and throws at its first fault. */
export function randomBattle(seed: number, tally: Tally, trace?: Trace): void {
  const chance = new Chance(seed);
  const umpire = new Umpire(anyOpening(chance));
  const { table } = umpire;
  for (let left = lengthOf(chance); left > 0; left--) {
    const { scene, battle } = table;
    if (chance.oneIn(25)) {
      const decisions = chance.pick([1, 1, 2, 3, -1]);
      trace?.(`Undo ${decisions}`);
      umpire.undo(decisions);
      tally("undo");
      continue;
    }
    const byComputer = isFighting(battle) && chance.oneIn(10);
    const order = byComputer ? nextOrder(scene) : anyOrder(chance, scene);
    trace?.(JSON.stringify(order));
    const result = carryThrough(chance, umpire, order);
    trace?.(`  ${"refused" in result ? result.refused : table.news.replaceAll("\n", "\n  ")}`);
    tally("orders");
    if (umpire.compared) tally(`preview ${umpire.compared}`);
    if ("refused" in result) {
      // A captain does not see a hidden ship, which may yet be in the way.
      const isSurprised = battle.units.some(({ hidden, name }) => hidden && result.refused.includes(name));
      must(!byComputer || isSurprised, `The computer's order was refused: ${result.refused}`);
      tally("refused");
      continue;
    }
    tally(`order ${order.do}`);
    if (umpire.compared) tally(`${bookOf(scene, table.unit(order.unit)).id} at ${battle.chart.scale} ft`);
  }
  umpire.reload();
  checkReport(table.timeline);
  compose(table.timeline, chance);
  tally("battles");
}
