type Key = "realDice" | "motion" | "offer" | "battle";

/** A browser may forbid storage altogether. Then nothing is remembered, and the autosave says so. */
function storage(key: Key): Storage | null {
  try {
    // Each tab keeps to its own battle.
    return key === "battle" ? sessionStorage : localStorage;
  } catch {
    return null;
  }
}

export function recall(key: Key): string | null {
  return storage(key)?.getItem(`weathergage.${key}`) ?? null;
}

export function remember(key: Key, value: string | boolean): void {
  storage(key)?.setItem(`weathergage.${key}`, String(value));
}
