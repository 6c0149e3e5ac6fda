export interface Dice {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
}

/** Above anything that a rulebook rolls at once. */
const MOST_DICE = 200;
const MOST_SIDES = 100;

export function dice(count: number, sides: number, bonus: number = 0): Dice {
  return { count, sides, bonus };
}

/** Reads `3d10+2`, `d6` or a plain `15`. */
export function parseDice(text: string): Dice | null {
  // The log prints a true minus sign, which may be pasted back.
  const tidy = text.trim().replace("−", "-");
  if (/^\d{1,6}$/.test(tidy)) return dice(0, 1, Number(tidy));
  const match = /^(\d*)\s*d\s*(\d+)(?:\s*([+-])\s*(\d{1,6}))?$/i.exec(tidy);
  if (!match) return null;
  const [, count, sides, sign = "+", bonus = "0"] = match;
  const parsed = dice(count ? Number(count) : 1, Number(sides), Number(sign + bonus) || 0);
  return parsed.count >= 1 && parsed.count <= MOST_DICE && parsed.sides >= 1 && parsed.sides <= MOST_SIDES
    ? parsed
    : null;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function formatDice({ count, sides, bonus }: Dice): string {
  return count === 0 ? String(bonus) : `${count}d${sides}${bonus === 0 ? "" : signed(bonus)}`;
}
