import type { DisplaySettings } from "../protocol/messages.ts";
import type { RejectionReason } from "../protocol/seat-list.ts";
import type { PlayerStation } from "../protocol/stations.ts";

/** `gm-away` means that the host, if there is one, answers, but the GM's page does not. */
export type ConnectionStatus = "not-joined" | "connecting" | "gm-away" | "connected" | RejectionReason;

/** All that a players' screen shows besides the battle. */
export interface ClientState {
  readonly status: ConnectionStatus;
  /** It is the screen that the whole table watches, and not one player's. */
  readonly display: boolean;
  readonly settings: DisplaySettings;
  /** A battle has been received, and is on the map. */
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
  join(details: JoinDetails): void;
  /** Takes a device that joined as the table's screen back to the join form. `null` on a page that has no such form. */
  readonly stopDisplaying: (() => void) | null;
  setReady(on: boolean): void;
}
