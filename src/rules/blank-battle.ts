import { type Battle, type Settings, STEADY_WIND } from "../battle/battle.ts";
import { DEFAULT_SECRETS } from "../battle/secrets.ts";

/** The books' own rules, with no house rule on. */
export const PRINTED_SETTINGS: Settings = {
  crewRules: "standard",
  hullPoints: "printed",
  diagonals: "equal",
  steadyDrift: false,
  driverCheck: 0,
};

/** A battle in set-up with nothing in it. */
export const BLANK_BATTLE: Omit<Battle, "name" | "chart" | "settings" | "rngState"> = {
  brief: "",
  notes: "",
  wind: null,
  windShifts: STEADY_WIND,
  secrets: DEFAULT_SECRETS,
  fog: [],
  goals: [],
  lessons: [],
  units: [],
  phase: "set-up",
  round: 0,
  active: null,
  acted: false,
  grapples: [],
  tethers: [],
  boarding: null,
  zones: [],
  outcome: null,
  waived: [],
};
