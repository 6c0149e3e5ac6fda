import type { Battle } from "../../battle/battle.ts";
import type { Unit } from "../../battle/unit.ts";
import type { Transaction } from "../transaction.ts";
import type { DamageResult } from "../types/damage.ts";

export const HIRELING_AC = 12;
export const HIRELING_HP = 5;

export function toughnessOf({ hirelingHp }: Unit): number {
  return hirelingHp ?? HIRELING_HP;
}

/** The hirelings' AC and toughness where the GM has set them, to copy between a battle and the shipyard. */
export function hirelingFiguresOf({ hirelingAc, hirelingHp }: Unit): Pick<Unit, "hirelingAc" | "hirelingHp"> {
  return { ...(hirelingAc !== undefined && { hirelingAc }), ...(hirelingHp !== undefined && { hirelingHp }) };
}

export function killsHirelings({ settings }: Battle, ship: Unit, amount: number): boolean {
  return settings.crewRules === "standard" ? amount > toughnessOf(ship) : amount >= toughnessOf(ship);
}

export function loseHirelings(tx: Transaction, ship: Unit, count: number): DamageResult {
  const { crew, wounded = 0 } = tx.latest(ship);
  const { officers, morale } = tx.battle.settings;
  const amount = Math.min(crew, count);
  if (amount > 0)
    tx.changeUnit(ship, { crew: crew - amount, ...((officers || morale) && { wounded: wounded + amount }) });
  return { amount, working: amount > 0 ? `: ${crew} to ${crew - amount} hirelings.` : ", too little to kill." };
}
