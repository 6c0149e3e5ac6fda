import type { DisplaySettings } from "../protocol/messages.ts";
import type { RejectionReason } from "../protocol/seat-list.ts";
import type { PlayerStation } from "../protocol/stations.ts";

/** `outside` is before joining, and `unattended` is with the host but without the GM's page. */
export type ConnectionStatus = "outside" | "calling" | "unattended" | "in" | RejectionReason;

/** What surrounds the battle on a player's screen. */
export interface ClientState {
  readonly status: ConnectionStatus;
  /** It is the table's screen, and no one player's. */
  readonly display: boolean;
  readonly settings: DisplaySettings;
  /** A battle has been heard of, and is on the map. */
  readonly inBattle: boolean;
  readonly seat: { readonly name: string; readonly station: PlayerStation | null; readonly ready: boolean } | null;
  readonly pixelsPerFoot: number;
}

export interface JoinDetails {
  readonly name: string;
  readonly code: string;
  readonly display: boolean;
}

export interface ClientControls {
  join(joining: JoinDetails): void;
  /** Takes a device that joined as the table's screen back to the door. Null where there is no door. */
  readonly stopDisplaying: (() => void) | null;
  setReady(on: boolean): void;
}
