import type { Staging } from "../../players/messages.ts";
import type { Dismissal } from "../../players/seating.ts";
import type { Station } from "../../players/stations.ts";

/** `outside` is before joining, and `unattended` is with the host but without the GM's page. */
export type Standing = "outside" | "calling" | "unattended" | "in" | Dismissal;

/** What surrounds the battle on a player's screen. */
export interface Audience {
  readonly standing: Standing;
  /** It is the table's screen, and no one player's. */
  readonly display: boolean;
  readonly staging: Staging;
  /** A battle has been heard of, and is on the map. */
  readonly inBattle: boolean;
  readonly seat: { readonly name: string; readonly station: Station | null; readonly ready: boolean } | null;
  readonly pixelsPerFoot: number;
}

export interface Joining {
  readonly name: string;
  readonly code: string;
  readonly display: boolean;
}

export interface AudienceControls {
  join(joining: Joining): void;
  /** Takes a device that joined as the table's screen back to the door. Null where there is no door. */
  readonly stopDisplaying: (() => void) | null;
  sayReady(on: boolean): void;
}
