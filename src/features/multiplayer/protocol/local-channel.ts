import { type GmTab, mayReplace } from "./gm-tab.ts";
import type { GmMessage, PlayerMessage } from "./messages.ts";

/** Connects the GM's page to displays in the same browser, with no server. */
export function openLocalChannel(): BroadcastChannel {
  return new BroadcastChannel("weathergage");
}

/** The GM's tab that a display follows, if it has one yet. Once that tab is `closed`, another may replace it. */
export interface WantedTab {
  readonly tab?: string;
  readonly closed?: GmTab;
}

export function isWantedTab({ tab, closed }: WantedTab, gmTab: GmTab): boolean {
  return tab === undefined || tab === gmTab.tab || (closed !== undefined && mayReplace(closed, gmTab));
}

export interface FromDisplay {
  readonly to: WantedTab;
  readonly request: PlayerMessage;
}

export interface FromGmTab {
  readonly sender: GmTab;
  /** An id that changes when the GM's page is reloaded. */
  readonly pageLoad: string;
  /** `null` says that the page is closing. */
  readonly message: GmMessage | null;
  /** Every display is to follow this tab from now on. */
  readonly takeOver?: true;
}
