import type { Bulletin, Request } from "../players/messages.ts";

/** Joins the GM's page to displays in the same browser, with no server. */
export function openChannel(): BroadcastChannel {
  return new BroadcastChannel("weathergage");
}

/** One of the GM's tabs, and one run of the page in it. */
export interface Speaker {
  readonly tab: string;
  readonly run: string;
}

/** A display names as much as it knows of the speaker that it wants. */
export interface Hail {
  readonly to: Partial<Speaker>;
  readonly request: Request;
}

/** A page that is closing sends no bulletin. */
export interface Call extends Speaker {
  readonly bulletin: Bulletin | null;
}
