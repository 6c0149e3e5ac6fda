// Duels of twins in which one captain keeps to a single habit of gunnery, and the other to the hull and round shot.
import { nextOrder } from "../../src/ai/next-order.ts";
import { isFighting, playTurnWithSeededDice } from "../../src/ai/play-turn.ts";
import { unitIn } from "../../src/battle/battle.ts";
import { rngStateFromSeed } from "../../src/dice/roller.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { decide } from "../../src/rules/decide.ts";
import { isRefusal } from "../../src/rules/refusal.ts";
import { planOrder } from "../../src/rules/turns/plan-order.ts";
import { duel, OPEN } from "./duels.ts";

const LAST_ROUND = 40;

const activeIn = ({ battle }) => unitIn(battle, battle.active)!;
const ifLegal = (scene, order) => (isRefusal(planOrder(scene, activeIn(scene), order)) ? null : order);

/** The computer, kept from thinking of special shot. */
function plain({ battle, books }) {
  return nextOrder({
    books,
    battle: { ...battle, settings: { ...battle.settings, armament: false, disasters: true } },
  });
}

const aimingAt = (part) => (scene) => {
  const order = plain(scene);
  return (order.do === "fire" && ifLegal(scene, { ...order, part })) || order;
};

/** It loads in the first round, and fights on as usual. */
const openingWith = (ammo) => (scene) =>
  (scene.battle.round === 1 && ifLegal(scene, { do: "load", unit: activeIn(scene).id, ammo })) || plain(scene);

export const HABITS = {
  "the computer's own choice": (scene) => nextOrder(scene),
  "the sails first": aimingAt("sails"),
  "the helm first": aimingAt("helm"),
  "opening with chain": openingWith("chain"),
  "opening with grape": openingWith("grape"),
  "opening with fire pots": openingWith("fire-pots"),
};

/** The share of so many duels that the habit wins, in percent. One that is undecided counts as half. */
export function winsWith(habit, type, runs, hullPoints = "brisk") {
  let wins = 0;
  for (let run = 0; run < runs; run++) {
    const start = duel(type, OPEN[run % 2], hullPoints);
    const side = run % 4 < 2 ? "blue" : "red";
    let battle: any = {
      ...start,
      settings: { ...start.settings, armament: true },
      rngState: rngStateFromSeed(run + 1),
    };
    for (const verb of ["roll-initiative", "begin"] as const)
      battle = (decide({ battle, books: BOOKS }, { do: verb }) as any).battle ?? battle;
    const captain = (scene) => (activeIn(scene).side === side ? HABITS[habit] : plain)(scene);
    while (isFighting(battle) && battle.round <= LAST_ROUND)
      battle = playTurnWithSeededDice({ battle, books: BOOKS }, captain)!.battle;
    wins += battle.outcome?.winner ? Number(battle.outcome.winner === side) : 0.5;
  }
  return (100 * wins) / runs;
}
