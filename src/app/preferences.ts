type Key = "realDice" | "motion" | "offer" | "battle";

/** Storage may be forbidden or full. Then a preference is not remembered, and the autosave raises the alarm. */
function withStorage<Result>(key: Key, act: (storage: Storage, name: string) => Result): Result | null {
  try {
    // Each tab keeps to its own battle.
    return act(key === "battle" ? sessionStorage : localStorage, `weathergage.${key}`);
  } catch {
    return null;
  }
}

export function recall(key: Key): string | null {
  return withStorage(key, (storage, name) => storage.getItem(name));
}

export function remember(key: Key, value: string | boolean): void {
  withStorage(key, (storage, name) => storage.setItem(name, String(value)));
}
