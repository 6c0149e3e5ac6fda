import type { Battle } from "../../battle/battle.ts";
import type { Unit } from "../../battle/unit.ts";
import { dice, type Dice } from "../../dice/notation.ts";
import { type AreaTemplate, isAimed } from "../../grid/area-template.ts";
import type { CaughtUnit } from "./area-coverage.ts";

/** How many hirelings an area catches in all. */
function hirelingsCaughtDice({ settings }: Battle, template: AreaTemplate): Dice {
  const { shape, feet } = template;
  const tens = Math.floor(feet / { sphere: 10, cube: 20, cone: 40, line: 40 }[shape]);
  if (settings.crewRules === "standard") return dice(1, 4, tens);
  return isAimed(template) ? dice(0, 1, Math.floor(feet / 5)) : dice(Math.max(1, tens), 4);
}

export interface HirelingsCaught {
  /** One roll for the whole area. */
  readonly dice: Dice;
  /** How many of that total are this ship's. */
  of(this: void, ship: Unit, total: number): number;
}

/**
 * Shares the hirelings caught among the ships, by how many each has in the area. `given` is the GM's own total, if
 * any.
 */
export function hirelingsCaught(
  battle: Battle,
  template: AreaTemplate,
  caughtUnits: readonly CaughtUnit[],
  given: number | undefined,
): HirelingsCaught {
  const weightOf = ({ unit, share }: CaughtUnit): number => share * unit.crew;
  const isByDeck = given === undefined && battle.settings.crewRules === "standard";
  // Those that may run out of hirelings go first, so that the others take what is over.
  const crewed = caughtUnits.filter(weightOf).sort((a, b) => b.share - a.share);
  const of = (ship: Unit, total: number): number => {
    // A hidden ship takes no share from those in view, whose losses would otherwise give it away.
    const sharers = given === undefined && !ship.hidden ? crewed.filter(({ unit }) => !unit.hidden) : crewed;
    let [left, weight] = [total, sharers.reduce((sum, each) => sum + weightOf(each), 0)];
    for (const each of sharers) {
      const most = isByDeck ? Math.round(weightOf(each)) : each.unit.crew;
      const count = Math.min(most, Math.round((left * weightOf(each)) / weight));
      if (each.unit.id === ship.id) return count;
      [left, weight] = [left - count, weight - weightOf(each)];
    }
    return 0;
  };
  return { dice: given === undefined ? hirelingsCaughtDice(battle, template) : dice(0, 1, given), of };
}
