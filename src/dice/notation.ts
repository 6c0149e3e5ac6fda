export interface Dice {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
}

/** Why a text cannot be read as dice. */
export interface DiceProblem {
  /** A sentence for the person who typed it. */
  readonly problem: string;
}

/** Above anything that a rulebook rolls at once. */
export const MAX_DICE = 200;
export const MAX_SIDES = 100;
const MAX_BONUS = 999_999;

export const NOT_DICE: DiceProblem = { problem: "This should be a whole number, or dice such as 3d10+2." };

/** One part of a sum: `+2d6`, `d6` or `-1`. */
const TERM = /^([+-]?) ?(?:(\d*) ?d ?(\d+)|(\d+)) ?$/;

export function dice(count: number, sides: number, bonus: number = 0): Dice {
  return { count, sides, bonus };
}

/** Reads `3d10+2`, `d6`, a plain `15` or a sum such as `2d6 + 1d6 + 3`, or says why it cannot. */
export function readDice(text: string): Dice | DiceProblem {
  // The log prints a true minus sign, and word processors put in dashes. Either may be pasted back.
  const sum = text.trim().toLowerCase().replaceAll(/\s+/g, " ").replaceAll(/[−–]/g, "-");
  const kinds = new Set<number>();
  let [count, bonus] = [0, 0];
  for (const term of sum.split(/(?=[+-])/)) {
    const match = TERM.exec(term);
    if (!match) return NOT_DICE;
    const [, sign, times, sides, number] = match;
    if (number !== undefined) bonus += Number(`${sign}${number}`);
    else if (sign === "-") return { problem: "Dice cannot be subtracted. Subtract a number, as in 2d6−1." };
    else if (Number(times || 1) === 0) return { problem: "A roll takes at least 1 die." };
    else {
      count += Number(times || 1);
      kinds.add(Number(sides));
    }
  }
  const [sides = 1] = kinds;
  if (kinds.size > 1) return { problem: "One roll takes one kind of die, such as 2d6+3." };
  if (count > MAX_DICE || sides < 1 || sides > MAX_SIDES)
    return { problem: `A roll takes at most ${MAX_DICE} dice, each with 1 to ${MAX_SIDES} sides.` };
  if (!(Math.abs(bonus) <= MAX_BONUS)) return { problem: `A number can be at most ${MAX_BONUS.toLocaleString("en")}.` };
  return count === 0 && bonus < 0 ? { problem: "This cannot be less than 0." } : dice(count, sides, bonus);
}

/** For text that no person is waiting to correct. Use `readDice` where the cause can be shown. */
export function parseDice(text: string): Dice | null {
  const read = readDice(text);
  return "problem" in read ? null : read;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function formatDice({ count, sides, bonus }: Dice): string {
  return count === 0 ? String(bonus) : `${count}d${sides}${bonus === 0 ? "" : signed(bonus)}`;
}
