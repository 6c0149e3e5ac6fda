import type { Staging } from "../../players/messages.ts";
import type { Station } from "../../players/stations.ts";
import type { Guest } from "../../players/steward.ts";
import type { Screen } from "../../view/screen.ts";

/** Whether other devices hear this tab, or another one, or nothing for want of the host. */
export type Reach = "open" | "elsewhere" | "hostless";

export interface Lan {
  readonly reach: Reach;
  readonly addresses: readonly string[];
  readonly code: string;
  readonly guests: readonly Guest[];
}

export interface Sharing {
  readonly staging: Staging;
  /** Some players' screen is following this tab now. */
  readonly watched: boolean;
  /** A display in this browser follows another tab, or waits for one. */
  readonly displaysElsewhere: boolean;
  /** This browser lacks the host's key. */
  readonly locked: boolean;
  /** `null` unless the host lets other devices join. */
  readonly lan: Lan | null;
}

export interface SharingControls {
  openDisplay(): void;
  /** Choosing the locked camera locks it on what the GM sees now. */
  stage(changes: Partial<Staging>): void;
  useSafeMode(on: boolean): void;
  post(token: string, station: Station | null): void;
  remove(token: string): void;
  /** Makes this tab the one that every players' screen follows. */
  insist(): void;
}

export interface SharingProps {
  readonly screen: Screen;
  readonly sharing: Sharing;
  readonly share: SharingControls;
}
