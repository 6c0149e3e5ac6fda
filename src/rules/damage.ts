import type { Settings } from "../battle/battle.ts";
import type { Unit } from "../battle/unit.ts";
import { type Dice, formatDice } from "../dice/notation.ts";
import type { Play } from "./play.ts";
import { type Blow, bookOf, isAnimal, type Scene, type Trial } from "./rulebook.ts";

export function half(amount: number): number {
  return Math.floor(amount / 2);
}

/** What is left of damage that a save halves. */
export function afterSave(total: number, { evasion = false }: Pick<Trial, "evasion">, passed: boolean): number {
  if (evasion) return passed ? 0 : half(total);
  return passed ? half(total) : total;
}

export function rollDamage(play: Play, dice: Dice, purpose: string): { total: number; working: string } {
  const total = Math.max(0, play.roll({ purpose, dice }).total);
  return { total, working: dice.count ? `${formatDice(dice)} = ${total}` : String(total) };
}

/** What is left of a blow against something that is not alive. */
export function onObject(blow: Blow): { blow: Blow; working: string[] } {
  if (blow.type === "poison" || blow.type === "psychic")
    return { blow: { ...blow, amount: 0 }, working: [`but ${blow.type} damage does nothing to it`] };
  if (!blow.doubleToObjects) return { blow, working: [] };
  const amount = 2 * blow.amount;
  return { blow: { ...blow, amount }, working: amount > blow.amount ? [`doubled to ${amount}`] : [] };
}

function soaked(scene: Scene, unit: Unit, given: Blow): { amount: number; working: readonly string[] } {
  const book = bookOf(scene, unit);
  const { blow, working } = book.creature || isAnimal(scene, unit) ? { blow: given, working: [] } : onObject(given);
  if (blow.amount === 0 && working.length > 0) return { amount: 0, working };
  const soak = book.soak(unit, blow);
  return { amount: soak.amount, working: [...working, ...soak.working] };
}

/** The hit points that a blow would cost, were there no end to them. */
export function toll(scene: Scene, unit: Unit, blow: Blow): number {
  return unit.hp === null ? 0 : soaked(scene, unit, blow).amount;
}

/** What a blow did. The working continues a sentence that has given the amount. */
export interface Harm {
  readonly amount: number;
  readonly working: string;
}

export function harmOf(amount: number, steps: readonly string[], from: number): Harm {
  const change = amount > 0 ? `: ${from} to ${Math.max(0, from - amount)} hit points` : "";
  return { amount, working: `${steps.map((step) => `, ${step}`).join("")}${change}.` };
}

export function harm(play: Play, target: Unit, blow: Blow): Harm {
  const unit = play.latest(target);
  if (unit.hp === null) return { amount: 0, working: ", but it cannot be damaged." };
  const { amount, working } = soaked(play, unit, blow);
  const absorbed = Math.min(unit.tempHp, amount);
  const lost = amount - absorbed;
  if (absorbed > 0) play.change(unit, { tempHp: unit.tempHp - absorbed });
  if (lost > 0) {
    play.emit({ was: "damaged", id: unit.id, from: unit.hp, to: Math.max(0, unit.hp - lost) });
    bookOf(play, unit).settle(play, play.latest(unit), {
      amount: lost,
      from: unit.hp,
      spare: Math.max(0, lost - unit.hp),
    });
  }
  const steps = absorbed > 0 ? [...working, `${absorbed} off temporary hit points`] : working;
  return { amount, working: harmOf(lost, steps, unit.hp).working };
}

const HULL_POINT_DIVISORS = { printed: 1, half: 2, quarter: 4 } as const;

/** A hull's hit points under the battle's setting. */
export function hullPointsOf(printed: number, { hullPoints }: Settings): number {
  return Math.max(1, Math.floor(printed / HULL_POINT_DIVISORS[hullPoints]));
}
