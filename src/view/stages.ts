// The names of the battle machine's states, from which the panels and the board choose what to show.

/** The stages in which the active unit may be given orders. */
export const TURN_STAGES = ["topOfRound", "helm", "guns", "captainTurn", "creatureTurn"] as const;

/** Where the battle stands. */
export const STAGES = ["setUp", "initiative", ...TURN_STAGES, "nobodysTurn", "boarding", "over"] as const;
export type Stage = (typeof STAGES)[number];

/** What the program is doing, or waiting for, meanwhile. */
export const ACTIVITIES = [
  "ready",
  "awaitingRoll",
  "awaitingRuling",
  "animating",
  "thinking",
  "replayPaused",
  "replayPlaying",
] as const;
export type Activity = (typeof ACTIVITIES)[number];

export function isTurnStage(stage: Stage): boolean {
  return TURN_STAGES.some((each) => each === stage);
}

export function isReplay(activity: Activity): boolean {
  return activity === "replayPaused" || activity === "replayPlaying";
}
