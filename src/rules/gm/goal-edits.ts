import { type Battle, type Goal, unitIn } from "../../battle/battle.ts";
import type { Transaction } from "../transaction.ts";
import { capitalised, counted, joinWithOr, onlyStrings } from "../words.ts";

type GoalTerms = Omit<Goal, "id" | "text">;

function goalInWords(battle: Battle, { side, reach, unit, defeat, survive }: GoalTerms): string {
  const named = unitIn(battle, unit)?.name;
  const ways = onlyStrings([
    reach && `${named ?? `a ${side} unit`} reaches the marked area`,
    defeat && `${unitIn(battle, defeat)?.name ?? defeat} is put out of the fight`,
    survive !== undefined &&
      `${named ?? "the side"} holds out for ${counted(survive, "round")}${named ? ", and is not grappled" : ""}`,
  ]);
  return `${capitalised(joinWithOr(ways))}.`;
}

export function goalId(number: number): string {
  return `goal-${number}`;
}

/** A goal with the standard wording. The id of a goal that the GM has played past is not given out again. */
export function newGoal(battle: Battle, terms: GoalTerms): Goal {
  const taken = new Set([...battle.goals.map(({ id }) => id), ...battle.waived]);
  let number = 1;
  while (taken.has(goalId(number))) number++;
  return { id: goalId(number), ...terms, text: goalInWords(battle, terms) };
}

/** A goal's text is rewritten to match its terms, unless the GM wrote it. */
function reworded(before: Battle, old: Goal, battle: Battle, goal: Goal): Goal {
  // Standard wording may begin with the side's name in place of "The side".
  const words = old.text.replace(`${capitalised(old.side)} holds out`, "The side holds out");
  const isStandard =
    goal.text === "" || (goal.text === old.text && [old.text, words].includes(goalInWords(before, old)));
  return isStandard ? { ...goal, text: goalInWords(battle, goal) } : goal;
}

export function withGoalChanged(battle: Battle, place: number, changes: Partial<Goal>): Goal[] {
  return battle.goals.map((goal, each) =>
    each === place ? reworded(battle, goal, battle, { ...goal, ...changes }) : goal,
  );
}

export function sidesIn({ units }: Battle): string[] {
  return [...new Set(units.flatMap(({ side }) => side ?? []))].sort();
}

/** Replaces whole names only: renaming "Gull" leaves "Gull 2" and "Gullet" alone. */
function withNameChanged(text: string, { units }: Battle, from: string, to: string): string {
  const names = units
    .filter(({ name }) => name.includes(from))
    .map(({ name }) => name.replaceAll(/[\\^$.*+?()[\]{}|/]/g, "\\$&"))
    .sort((a, b) => b.length - a.length);
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${names.join("|")})(?![\\p{L}\\p{N}])`, "gu");
  return text.replaceAll(pattern, (name) => (name === from ? to : name));
}

/** Keeps the goals true once the GM has renamed units, or moved all of a side to a new one. */
export function followRenaming(tx: Transaction, before: Battle, ids: readonly string[]): void {
  const { battle } = tx;
  const edits = ids.flatMap((id) => {
    const [was, is] = [unitIn(before, id), unitIn(battle, id)];
    return was && is && (was.name !== is.name || was.side !== is.side) ? { was, is } : [];
  });
  if (edits.length === 0) return;
  const [oldSides, sides] = [sidesIn(before), sidesIn(battle)];
  // A side that joins an existing one has not been renamed, so its goals and its players do not pass to that side.
  const newNameOf = (side: string): string | undefined =>
    edits.find(({ was, is }) => was.side === side && is.side !== null && !oldSides.includes(is.side))?.is.side ??
    undefined;
  const goals = battle.goals.map((old) => {
    const { renamedTo: begun, ...terms } = old;
    const renamedTo = newNameOf(old.side) ?? begun;
    const isDone =
      !sides.includes(old.side) && edits.some(({ was, is }) => was.side === old.side && is.side === renamedTo);
    const goal = reworded(before, old, battle, {
      ...terms,
      ...(renamedTo && (isDone ? { side: renamedTo } : { renamedTo })),
    });
    if (goal.text !== old.text) return goal;
    const renamed = edits.filter(({ was, is }) => was.name !== is.name);
    return {
      ...goal,
      text: renamed.reduce((text, { was, is }) => withNameChanged(text, before, was.name, is.name), goal.text),
    };
  });
  if (JSON.stringify(goals) !== JSON.stringify(battle.goals)) tx.changeBattle({ goals });
  const players = battle.secrets.players.map((side) => (sides.includes(side) ? side : (newNameOf(side) ?? side)));
  if (players.some((side, place) => side !== battle.secrets.players[place]))
    tx.changeBattle({ secrets: { ...battle.secrets, players } });
}
