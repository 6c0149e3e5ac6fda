import type { Battle } from "../../battle/battle.ts";
import type { BattleEvent, LogNote } from "../../battle/events.ts";
import type { PlayerSight } from "../../battle/player-sight.ts";
import type { Design, Unit } from "../../battle/unit.ts";
import type { Scene } from "../../rules/rulebook.ts";

/** One moment of a battle, with what the players see of it. */
export interface SightedScene extends Scene, PlayerSight {}

// All that ever reaches the players is of the types below. `what-players-see.ts` fills them in, a field at a time.

export type PublicUnit = Omit<
  Unit,
  | "hidden"
  | "stance"
  | "formerStance"
  | "shipyardId"
  | "revision"
  | "memberId"
  | "loot"
  | "prizeCrew"
  | "libraryId"
  | "poseBeforeRescale"
  | "joinedIn"
  | "fireShip"
  | "revealedUntil"
  | "sightings"
  | "shocks"
  | "hurtBy"
>;

export type PublicFacts = Omit<
  Battle,
  "units" | "rngState" | "lessons" | "notes" | "windShifts" | "waived" | "seenBy" | "isInSight" | "company" | "loot"
>;

export interface PublicBattle {
  readonly facts: PublicFacts;
  readonly units: readonly PublicUnit[];
}

export interface PublicLogLine extends Pick<LogNote, "tone" | "text"> {
  /** The players' own rolls. */
  readonly working?: readonly string[];
  /** The players' own units that it names. */
  readonly about?: readonly string[];
}

/** How much of the log the players' screens keep. */
export const MAX_LOG_LINES = 40;

/** What has changed since the last delta. */
export interface StateDelta {
  /** It holds the whole state, and replaces all that was known before. */
  readonly isSnapshot?: true;
  readonly facts?: Partial<PublicFacts>;
  /** The stat blocks of the added units, which refer to them by index, since a fleet shares a few. */
  readonly designs?: readonly Design[];
  readonly added?: readonly (Omit<PublicUnit, "design"> & { readonly design: number; readonly index: number })[];
  readonly removed?: readonly string[];
  readonly updates?: readonly (Partial<PublicUnit> & Pick<Unit, "id">)[];
  /** Every id, if the order of play has changed. */
  readonly order?: readonly string[];
  /** Only to be animated: their results are in the rest. */
  readonly events?: readonly BattleEvent[];
  readonly lines?: readonly PublicLogLine[];
  /** `lines` is the whole log, as after an undo. */
  readonly replacesLog?: true;
}
