import type { Unit } from "../battle/unit.ts";
import { byPortion, portionsOf } from "./damage-rolls.ts";
import type { Play } from "./play.ts";
import { type Blow, bookOf, isAnimal, type Portion, type Scene, type Trial } from "./rulebook.ts";
import { texts } from "./words.ts";

export function half(amount: number): number {
  return Math.floor(amount / 2);
}

/** What is left of damage that a save halves. */
export function afterSave(total: number, { evasion = false }: Pick<Trial, "evasion">, passed: boolean): number {
  if (evasion) return passed ? 0 : half(total);
  return passed ? half(total) : total;
}

/** What is left of a blow against something that is not alive. */
export function onObject(given: Blow): { blow: Blow; working: string[] } {
  if (!given.extra && !given.doubleToObjects && !isLostOnObjects(given)) return { blow: given, working: [] };
  const felt = byPortion(given, (portion) => (isLostOnObjects(portion) ? 0 : portion.amount));
  const blow = given.doubleToObjects ? byPortion(felt, ({ amount }) => 2 * amount) : felt;
  const lost = portionsOf(given).find(isLostOnObjects);
  const working = texts([
    lost && `but ${lost.type} damage does nothing to it`,
    blow.amount > felt.amount && `doubled to ${blow.amount}`,
  ]);
  return { blow, working };
}

function isLostOnObjects({ type }: Portion): boolean {
  return type === "poison" || type === "psychic";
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
  const unshown = amount - Math.min(lost, unit.hp);
  if (unshown > 0) play.emit({ was: "harmed", id: unit.id, amount: unshown });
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
