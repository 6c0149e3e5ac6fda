import { type GmTab, mayReplace } from "./gm-tab.ts";
import type { GmMessage, PlayerMessage } from "./messages.ts";

/** Joins the GM's page to displays in the same browser, with no server. */
export function openLocalChannel(): BroadcastChannel {
  return new BroadcastChannel("weathergage");
}

/** The tab that a display wants, if it has one. Once that has `closed`, another may replace it. */
export interface WantedTab {
  readonly tab?: string;
  readonly closed?: GmTab;
}

export function isWantedTab({ tab, closed }: WantedTab, source: GmTab): boolean {
  return tab === undefined || tab === source.tab || (closed !== undefined && mayReplace(closed, source));
}

export interface FromDisplay {
  readonly to: WantedTab;
  readonly request: PlayerMessage;
}

export interface FromGmTab {
  readonly from: GmTab;
  /** Changes when the page is reloaded. */
  readonly run: string;
  /** A page that is closing sends none. */
  readonly bulletin: GmMessage | null;
  /** Every display is to follow this tab from now on. */
  readonly takeOver?: true;
}
