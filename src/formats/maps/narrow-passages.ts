// A wall on a line of the grid must take the sample on one side of it, and should not fill a passage one sample wide.

/** The two samples that a piece of wall lies between: the west or north one, and then the other. */
export type WallEdge = readonly [number, number];

/**
 * The samples of each passage one sample wide that leads anywhere, with those at its mouths. A closed one is a pillar
 * or a thick wall.
 */
export function passagesIn(columns: number, edges: readonly WallEdge[]): Set<number> {
  const walled = new Map<number, Set<number>>();
  for (const [a, b] of edges) {
    walled.set(a, (walled.get(a) ?? new Set<number>()).add(b));
    walled.set(b, (walled.get(b) ?? new Set<number>()).add(a));
  }
  const [passages, seen] = [new Set<number>(), new Set<number>()];
  for (const [seed, beyond] of walled) {
    if (seen.has(seed) || ![1, columns].some((step) => beyond.has(seed - step) && beyond.has(seed + step))) continue;
    const [run, mouths] = [new Set([seed]), new Set<number>()];
    for (const sample of run) {
      seen.add(sample);
      for (const next of [sample - 1, sample + 1, sample - columns, sample + columns])
        if (!walled.get(sample)?.has(next)) ((walled.get(next)?.size ?? 0) > 1 ? run : mouths).add(next);
    }
    if (mouths.size > 0) for (const sample of [...run, ...mouths]) passages.add(sample);
  }
  return passages;
}
