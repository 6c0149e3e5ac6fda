import type { Screen } from "../../../view/screen.ts";
import type { DisplaySettings } from "../protocol/messages.ts";
import type { PlayerStation } from "../protocol/stations.ts";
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

export interface LanState {
  readonly status: RelayStatus;
  readonly addresses: readonly string[];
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
  /** This browser lacks the host's key. */
  readonly locked: boolean;
  /** `null` unless the host lets other devices join. */
  readonly lan: LanState | null;
}

export interface SharingControls {
  openDisplay(): void;
  /** Choosing the locked camera locks it on what the GM sees now. */
  changeSettings(changes: Partial<DisplaySettings>): void;
  useSafeMode(on: boolean): void;
  assignStation(token: string, station: PlayerStation | null): void;
  removeSeat(token: string): void;
  answerWaiting(id: string, letIn: boolean): void;
  /** Makes this tab the one that every players' screen follows. */
  takeOver(): void;
}

export interface SharingProps {
  readonly screen: Screen;
  readonly sharing: SharingState;
  readonly share: SharingControls;
}
