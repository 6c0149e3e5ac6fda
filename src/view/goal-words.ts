import { type Battle, type Goal, unitIn } from "../battle/battle.ts";
import { capitalised, counted, oneOf, texts } from "../rules/words.ts";

function inWords(battle: Battle, { side, reach, unit, defeat, survive }: Omit<Goal, "text">): string {
  const ways = texts([
    reach && `${unitIn(battle, unit)?.name ?? `a ${side} unit`} reaches the marked area`,
    defeat && `${unitIn(battle, defeat)?.name ?? defeat} is put out of the fight`,
    survive !== undefined && `${capitalised(side)} holds out for ${counted(survive, "round")}`,
  ]);
  return `${capitalised(oneOf(ways))}.`;
}

export function worded(battle: Battle, goal: Omit<Goal, "text">): Goal {
  return { ...goal, text: inWords(battle, goal) };
}

/** The goals with one changed. Its words follow it, unless they are the GM's own. */
export function withGoalChanged(battle: Battle, place: number, changes: Partial<Goal>): Goal[] {
  return battle.goals.map((goal, each) => {
    if (each !== place) return goal;
    const changed = { ...goal, ...changes };
    const isStock = changes.text === undefined ? goal.text === inWords(battle, goal) : changes.text === "";
    return isStock ? worded(battle, changed) : changed;
  });
}

export function sidesIn({ units }: Battle): string[] {
  return [...new Set(units.flatMap(({ side }) => side ?? []))].sort();
}
