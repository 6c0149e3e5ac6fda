import { type Battle, type Tether, unitIn } from "../../battle/battle.ts";
import { isGone, sizesAbove, type Unit } from "../../battle/unit.ts";
import { footprint, type Hull } from "../../grid/hull.ts";
import { distance } from "../../grid/rect.ts";
import type { OrderOf } from "../orders.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { bookOf, type CheckRoll, type OrderPlan, type Scene, turnRulesOf } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { percent } from "../words.ts";
import { d20Check } from "./d20.ts";

export const HARPOON_DC = 14;
export const HARPOON_RULING = "A harpoon holds both craft to the distance at impact.";

/** The chains on a unit, each with what is at its other end. */
export function chainsOf(battle: Battle, { id }: Unit): { tether: Tether; other: Unit }[] {
  return battle.tethers.flatMap((tether) => {
    const other =
      tether.by === id || tether.on === id ? unitIn(battle, tether.by === id ? tether.on : tether.by) : undefined;
    return other ? [{ tether, other }] : [];
  });
}

function feetBetween({ chart, settings }: Battle, a: Hull, b: Hull): number {
  return distance(footprint(a), footprint(b), settings.diagonals) * chart.scale;
}

/**
 * Gives a test for a unit's steps, which names the unit at the other end of any chain that is too short for the step.
 */
export function chainLimitOf(scene: Scene, unit: Unit): (to: Hull, from?: Hull) => Unit | undefined {
  const { battle } = scene;
  // A harpooner is not held back by a smaller creature on its harpoon.
  const holding = chainsOf(battle, unit).filter(
    ({ tether, other }) =>
      tether.on === unit.id || !bookOf(scene, other).creature || sizesAbove(other.size, unit.size) >= 0,
  );
  // If the GM has moved them apart, the unit may stay where it is, but go no farther.
  return (to, from = unit) =>
    holding.find(
      ({ tether, other }) => feetBetween(battle, to, other) > Math.max(tether.feet, feetBetween(battle, from, other)),
    )?.other;
}

/** Chains a unit that a harpoon has struck, unless it has a save and makes it. */
export function harpoon(tx: Transaction, by: Unit, on: Unit, save: CheckRoll | null): void {
  const { passed = false, working = [] } = save?.roll(tx) ?? {};
  const note = { tone: "gunnery", id: on.id, working } as const;
  if (passed) return tx.log({ ...note, text: `${on.name} shakes off the harpoon.` });
  const feet = feetBetween(tx.battle, by, on);
  const others = tx.battle.tethers.filter((each) => each.by !== by.id || each.on !== on.id);
  tx.changeBattle({ tethers: [...others, { by: by.id, on: on.id, feet }] });
  const text = `${on.name} is harpooned, on ${feet} ft of chain from ${by.name}.`;
  tx.log({ ...note, others: [by.id], text, ruling: HARPOON_RULING });
}

function dropChain(tx: Transaction, tether: Tether): void {
  tx.changeBattle({ tethers: tx.battle.tethers.filter((each) => each !== tether) });
}

/** Either end takes an action to be rid of the chain, and the harpooned one needs a Strength check too. */
export function planCutChain(scene: Scene, unit: Unit, { at }: OrderOf<"cut-chain">): OrderPlan | Refusal {
  const chain = chainsOf(scene.battle, unit).find(({ other }) => (at ?? other.id) === other.id);
  if (!chain) return refuse(`No harpoon holds ${unit.name}${at ? " to that" : ""}.`);
  const changes = turnRulesOf(scene, unit).spendAction(scene, unit);
  if (isRefusal(changes)) return changes;
  const { tether, other } = chain;
  if (tether.by === unit.id)
    return {
      title: `Loose the chain on ${other.name}`,
      report: `looses the chain on ${other.name}`,
      others: [other.id],
      changes,
      effect: { perform: (tx) => dropChain(tx, tether) },
    };
  const bonus = bookOf(scene, unit).modifier(unit, "strength");
  const check = d20Check({
    name: `${unit.name}'s Strength check`,
    bonus,
    dc: HARPOON_DC,
    advantages: [],
    disadvantages: [],
  });
  const perform = (tx: Transaction): void => {
    const { passed, working } = check.roll(tx);
    if (passed) dropChain(tx, tether);
    tx.log({
      tone: "collision",
      id: unit.id,
      text: `${unit.name} ${passed ? "tears" : "fails to tear"} the harpoon out.`,
      working,
    });
  };
  return {
    title: "Tear the harpoon out",
    changes,
    effect: { forecast: `${percent(check.chance)} to succeed`, perform },
  };
}

/** A chain falls away when either end is lost. */
export function dropBrokenChains(tx: Transaction): void {
  for (const tether of tx.battle.tethers) {
    const ends = [unitIn(tx.battle, tether.by), unitIn(tx.battle, tether.on)];
    if (ends.some((end) => !end || isGone(end))) dropChain(tx, tether);
  }
}
