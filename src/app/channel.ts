import type { Bulletin, Request } from "../players/messages.ts";
import { mayReplace, type Source } from "../players/source.ts";

/** Joins the GM's page to displays in the same browser, with no server. */
export function openChannel(): BroadcastChannel {
  return new BroadcastChannel("weathergage");
}

/** The tab that a display wants, if it has one. Once that has `closed`, another may replace it. */
export interface Wanted {
  readonly tab?: string;
  readonly closed?: Source;
}

export function isWanted({ tab, closed }: Wanted, source: Source): boolean {
  return tab === undefined || tab === source.tab || (closed !== undefined && mayReplace(closed, source));
}

export interface Hail {
  readonly to: Wanted;
  readonly request: Request;
}

export interface Call {
  readonly from: Source;
  /** Changes when the page is reloaded. */
  readonly run: string;
  /** A page that is closing sends none. */
  readonly bulletin: Bulletin | null;
  /** Every display is to follow this tab from now on. */
  readonly takeOver?: true;
}
