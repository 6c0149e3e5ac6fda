import type { ZodMiniType } from "zod/mini";

// Each preference has the name that it is stored under, which must not change.

/** Each tab keeps these to itself. */
const TAB_PREFERENCES = {
  openBattleId: "battle",
  tabId: "tab",
  "tab.playerSafeMode": "tab.safe",
  "tab.displaySettings": "tab.staging",
  followedGmTab: "source",
  justUpdated: "updated",
};

const PREFERENCES = {
  ...TAB_PREFERENCES,
  realDice: "realDice",
  /** Whether real dice, when they are on, are only for the characters. */
  realDiceForCharacters: "realDiceForCharacters",
  /** Whether the last real roll was typed as a total. */
  typesTotals: "totals",
  /** Whether a player typed their last roll, and did not have it rolled. */
  typesRolls: "typesRolls",
  motion: "motion",
  playerSafeMode: "safe",
  gmKey: "key",
  /** The last battle that the command was started with. */
  hostBattleId: "offer",
  displaySettings: "staging",
  seatList: "seating",
  roomSecret: "room",
  inviteChoices: "invite",
  tabServingPhones: "guestsSource",
  joinDetails: "joining",
  deviceToken: "token",
  companyId: "company",
};

type Key = keyof typeof PREFERENCES;

/** Storage may be forbidden or full. Then a preference is not remembered, and the autosave raises the alarm. */
function withStorage<Result>(key: Key, act: (storage: Storage, name: string) => Result): Result | null {
  try {
    return act(key in TAB_PREFERENCES ? sessionStorage : localStorage, `weathergage.${PREFERENCES[key]}`);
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
