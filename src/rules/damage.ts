import type { Unit } from "../battle/unit.ts";
import { type Dice, formatDice } from "../dice/notation.ts";
import type { Play } from "./play.ts";
import { type Blow, bookOf, type Scene } from "./rulebook.ts";

export function half(amount: number): number {
  return Math.floor(amount / 2);
}

export function rollDamage(play: Play, dice: Dice, purpose: string): { total: number; working: string } {
  const total = Math.max(0, play.roll({ purpose, dice }).total);
  return { total, working: dice.count ? `${formatDice(dice)} = ${total}` : String(total) };
}

/** The hit points that a blow would cost, were there no end to them. */
export function toll(scene: Scene, unit: Unit, blow: Blow): number {
  return unit.hp === null ? 0 : bookOf(scene, unit).soak(unit, blow).amount;
}

/** Deals a blow. The working continues a sentence that has given the amount. */
export function harm(play: Play, target: Unit, blow: Blow): { amount: number; working: string } {
  const unit = play.latest(target);
  if (unit.hp === null) return { amount: 0, working: ", but it cannot be damaged." };
  const book = bookOf(play, unit);
  const { amount, working } = book.soak(unit, blow);
  const steps = working.map((step) => `, ${step}`).join("");
  if (amount === 0) return { amount, working: `${steps}.` };
  const to = Math.max(0, unit.hp - amount);
  play.emit({ was: "damaged", id: unit.id, from: unit.hp, to });
  book.settle(play, play.latest(unit), true);
  return { amount, working: `${steps}: ${unit.hp} to ${to} hit points.` };
}
