import type { Battle } from "../battle/battle.ts";
import type { Unit } from "../battle/unit.ts";
import { type Dice, dice } from "../dice/notation.ts";
import { isAimed, type Template } from "../grid/template.ts";
import type { Catch } from "./area-reach.ts";
import type { Harm } from "./damage.ts";
import type { Play } from "./play.ts";

export const HIRELING_AC = 12;
export const HIRELING_HP = 5;

export function toughnessOf({ hirelingHp }: Unit): number {
  return hirelingHp ?? HIRELING_HP;
}

/** Those that the GM has set, for a ship that goes between a battle and the shipyard. */
export function hirelingFiguresOf({ hirelingAc, hirelingHp }: Unit): Pick<Unit, "hirelingAc" | "hirelingHp"> {
  return { ...(hirelingAc !== undefined && { hirelingAc }), ...(hirelingHp !== undefined && { hirelingHp }) };
}

export function killsHirelings({ settings }: Battle, ship: Unit, amount: number): boolean {
  return settings.crewRules === "standard" ? amount > toughnessOf(ship) : amount >= toughnessOf(ship);
}

export function loseHirelings(play: Play, ship: Unit, count: number): Harm {
  const { crew } = play.latest(ship);
  const amount = Math.min(crew, count);
  if (amount > 0) play.change(ship, { crew: crew - amount });
  return { amount, working: amount > 0 ? `: ${crew} to ${crew - amount} hirelings.` : ", too little to kill." };
}

/** How many of one ship's hirelings an area catches. */
export interface Headcount {
  readonly dice: Dice;
  readonly most: number;
}

function byTheRules({ settings }: Battle, template: Template, { unit, share }: Catch): Headcount {
  const { shape, feet } = template;
  const tens = Math.floor(feet / { sphere: 10, cube: 20, cone: 40, line: 40 }[shape]);
  if (settings.crewRules === "standard") return { dice: dice(1, 4, tens), most: Math.round(share * unit.crew) };
  return { dice: isAimed(template) ? dice(0, 1, Math.floor(feet / 5)) : dice(Math.max(1, tens), 4), most: unit.crew };
}

/** The GM's number is for the whole area. It is shared among the ships by the hirelings that each has there. */
function sharedOut(total: number, catches: readonly Catch[]): Headcount[] {
  const weightOf = ({ unit, share }: Catch): number => share * unit.crew;
  const counts = new Map<Catch, number>();
  let [left, weight] = [total, catches.reduce((sum, each) => sum + weightOf(each), 0)];
  // Those that may run out of hirelings go first, so that the others take what is over.
  for (const each of catches.filter(weightOf).sort((a, b) => b.share - a.share)) {
    const count = Math.min(each.unit.crew, Math.round((left * weightOf(each)) / weight));
    counts.set(each, count);
    [left, weight] = [left - count, weight - weightOf(each)];
  }
  return catches.map((each) => counts.get(each) ?? 0).map((count) => ({ dice: dice(0, 1, count), most: count }));
}

/** One for each of the catches. `total` is the GM's own number, if there is one. */
export function hirelingsCaught(
  battle: Battle,
  template: Template,
  catches: readonly Catch[],
  total: number | undefined,
): Headcount[] {
  return total === undefined ? catches.map((each) => byTheRules(battle, template, each)) : sharedOut(total, catches);
}
