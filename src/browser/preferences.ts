import type { ZodMiniType } from "zod/mini";

/** Each tab keeps these to itself. */
const OF_THE_TAB = ["battle", "tab", "tab.safe", "tab.staging", "source", "updated"] as const;

type Key =
  | (typeof OF_THE_TAB)[number]
  | "realDice"
  | "motion"
  | "safe"
  | "key"
  | "offer"
  | "staging"
  | "seating"
  | "guestsSource"
  | "joining"
  | "token";

/** Storage may be forbidden or full. Then a preference is not remembered, and the autosave raises the alarm. */
function withStorage<Result>(key: Key, act: (storage: Storage, name: string) => Result): Result | null {
  try {
    return act(OF_THE_TAB.some((each) => each === key) ? sessionStorage : localStorage, `weathergage.${key}`);
  } catch {
    return null;
  }
}

export function readPreference(key: Key): string | null {
  return withStorage(key, (storage, name) => storage.getItem(name));
}

export function readJsonPreference<Value>(key: Key, shape: ZodMiniType<Value>): Value | null {
  return withStorage(key, (storage, name) => shape.parse(JSON.parse(storage.getItem(name) ?? "")));
}

export function removePreference(key: Key): void {
  withStorage(key, (storage, name) => storage.removeItem(name));
}

export function writePreference(key: Key, value: string | boolean): void {
  withStorage(key, (storage, name) => storage.setItem(name, String(value)));
}

export function prefersMotion(): boolean {
  return (readPreference("motion") ?? String(!matchMedia("(prefers-reduced-motion: reduce)").matches)) === "true";
}
