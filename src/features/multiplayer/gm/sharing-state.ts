import type { Screen } from "../../../view/screen.ts";
import type { DisplaySettings } from "../protocol/messages.ts";
import type { PlayerStation } from "../protocol/stations.ts";
import type { Inviter, InviteState } from "./invite/inviter.ts";
import type { SeatStatus } from "./seats.ts";

/** Whether the players' devices follow this tab, and if not, why. An `idle` room has expired. */
export type RelayStatus = "active" | "connecting" | "other-tab" | "unreachable" | "relay-full" | "idle";

/** A device that has typed the short code. Its screen shows the same number. */
export interface WaitingDevice {
  readonly id: string;
  readonly name: string;
  readonly display: boolean;
  readonly checkNumber: string;
}

export interface RoomState {
  readonly status: RelayStatus;
  /** What follows the `#` of the link. */
  readonly invitation: string;
  /** The short code, for typing. */
  readonly code: string;
  readonly waiting: readonly WaitingDevice[];
  readonly seats: readonly SeatStatus[];
}

export interface SharingState {
  readonly settings: DisplaySettings;
  /** Some players' screen is following this tab now. */
  readonly watched: boolean;
  /** A display in this browser follows another tab, or waits for one. */
  readonly displaysElsewhere: boolean;
  /** `null` until the GM invites anyone. */
  readonly room: RoomState | null;
}

export interface SharingControls {
  openDisplay(): void;
  /** Choosing the locked camera locks it on what the GM sees now. */
  changeSettings(changes: Partial<DisplaySettings>): void;
  useSafeMode(on: boolean): void;
  assignStation(token: string, station: PlayerStation | null): void;
  removeSeat(token: string): void;
  answerWaiting(id: string, letIn: boolean): void;
  /** A player on a new device gets the seat that they had under the same name. */
  giveSeatBack(token: string): void;
  /** Makes this tab the one that every players' screen follows. */
  takeOver(): void;
}

export interface SharingProps {
  readonly screen: Screen;
  readonly sharing: SharingState;
  readonly share: SharingControls;
  readonly invite: InviteState;
  readonly inviter: Inviter;
}
