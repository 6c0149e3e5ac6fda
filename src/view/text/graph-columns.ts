/** A figure for each side, or under `null` for none. */
export type BySide = ReadonlyMap<string | null, number>;

/** One column of a chart by rounds. */
export interface ChartColumn {
  /** "7", or "7–8" */
  readonly label: string;
  readonly values: BySide;
  readonly total: number;
}

/** Groups figures by round into at most `maxColumns` columns of equal width, with the gaps filled in. */
export function columnsOf(rounds: readonly (readonly [number, BySide])[], maxColumns: number): ChartColumn[] {
  const [first, last] = [rounds[0]?.[0] ?? 1, rounds.at(-1)?.[0] ?? 0];
  const width = Math.max(1, Math.ceil((last - first + 1) / maxColumns));
  const columns = Array.from({ length: Math.ceil((last - first + 1) / width) }, (_, place) => {
    const [from, to] = [first + place * width, Math.min(last, first + (place + 1) * width - 1)];
    return { label: to > from ? `${from}–${to}` : `${from}`, values: new Map<string | null, number>(), total: 0 };
  });
  for (const [round, values] of rounds) {
    const column = columns[Math.floor((round - first) / width)];
    if (!column) continue;
    for (const [side, value] of values) {
      column.values.set(side, (column.values.get(side) ?? 0) + value);
      column.total += value;
    }
  }
  return columns;
}
