// Fights in which the blue captain keeps to a single habit of gunnery, and the red one to the hull and the usual shot.
import { nextOrder } from "../../src/ai/next-order.ts";
import { isFighting, playTurnWithSeededDice } from "../../src/ai/play-turn.ts";
import { unitIn } from "../../src/battle/battle.ts";
import { openScenario } from "../../src/formats/scenario/open-scenario.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { decide } from "../../src/rules/decide.ts";
import { isRefusal } from "../../src/rules/refusal.ts";
import { planOrder } from "../../src/rules/turns/plan-order.ts";

const LAST_ROUND = 30;
/** Those of a battle made on screen. */
const SETTINGS = { hullPoints: "brisk", armament: true, officers: true, morale: true, disasters: true };

const activeIn = ({ battle }) => unitIn(battle, battle.active)!;
const ifLegal = (scene, order) => (isRefusal(planOrder(scene, activeIn(scene), order)) ? null : order);

/** The computer, kept from thinking of special shot, sails and helms. */
function plain({ battle, books }) {
  return nextOrder({ books, battle: { ...battle, settings: { ...battle.settings, armament: false } } });
}

const aimingAt = (part) => (scene) => {
  const order = plain(scene);
  return (order.do === "fire" && ifLegal(scene, { ...order, part })) || order;
};

/** It loads in every fourth round, from the first. */
const loading = (ammo) => (scene) =>
  (scene.battle.round % 4 === 1 && ifLegal(scene, { do: "load", unit: activeIn(scene).id, ammo })) || plain(scene);

export const HABITS = {
  hull: plain,
  sails: aimingAt("sails"),
  helm: aimingAt("helm"),
  chain: loading("chain"),
  grape: loading("grape"),
  "fire pots": loading("fire-pots"),
  computer: (scene) => nextOrder(scene),
};

const pair = (blue, red, more = {}) => ({
  wind: { toward: "east" },
  units: [
    { id: "blue", side: "blue", x: 0, y: 0, facing: "east", ...blue },
    { id: "red", side: "red", x: 0, y: 34, facing: "east", ...red },
  ],
  ...more,
});
export const twins = (type) => pair({ type }, { type });
const redMustReach = (reach, rounds) => ({
  victory: [
    { side: "red", text: "Get away.", unit: "red", reach },
    { side: "blue", text: "Hold her.", survive: rounds },
  ],
});

export const FIGHTS = {
  "a duel of brigantines": twins("vehicles/brigantine"),
  "a duel of warships": twins("crewed/warship"),
  "a chase": pair(
    { type: "vehicles/brigantine", x: 10 },
    { type: "crewed/sailing-ship", y: 20 },
    redMustReach({ x: 110, y: -100, width: 20, height: 200 }, 6),
  ),
  "a headland": pair(
    { type: "vehicles/brigantine" },
    { type: "vehicles/galley", y: 20 },
    {
      ...redMustReach({ x: 80, y: 60, width: 20, height: 20 }, 10),
      terrain: [{ kind: "land", x: -100, y: 35, width: 170, height: 80 }],
    },
  ),
  "a boarding": pair({ type: "vehicles/caravel", stance: "board" }, { type: "crewed/sailing-ship", y: 20 }),
  "a hulk": pair(
    { type: "crewed/sailing-ship", weapons: ["ballista", "ballista"], stance: "range" },
    { type: "crewed/warship", weapons: [], crew: 9, y: 20 },
    { victory: [{ side: "red", text: "Stay afloat.", survive: 16 }] },
  ),
};

/** So many runs of a fight, each as its winner and its rounds. */
export function results(scenario, habit, runs, redHabit = "hull") {
  return Array.from({ length: runs }, (_, run) => {
    const options = { books: BOOKS, name: "Gunnery", seed: run + 1 };
    let battle: any = openScenario({ ...scenario, settings: SETTINGS }, options).timeline.start;
    for (const verb of ["roll-initiative", "begin"] as const)
      battle = (decide({ battle, books: BOOKS }, { do: verb }) as any).battle ?? battle;
    const captain = (scene) => HABITS[activeIn(scene).side === "blue" ? habit : redHabit](scene);
    while (isFighting(battle) && battle.round <= LAST_ROUND)
      battle = playTurnWithSeededDice({ battle, books: BOOKS }, captain)!.battle;
    return { winner: battle.outcome?.winner, rounds: battle.round };
  });
}

/** Blue's share of the wins, in percent. A fight that is undecided counts as half. */
export function winsIn(runs): number {
  return (100 * runs.reduce((sum, { winner }) => sum + (winner ? Number(winner === "blue") : 0.5), 0)) / runs.length;
}
