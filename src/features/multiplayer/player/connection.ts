import type { Observable } from "rxjs";
import type { GmMessage, PlayerMessage } from "../protocol/messages.ts";
import type { ConnectionStatus } from "./client-state.ts";

/** How a players' screen reaches the GM's page: within the browser, or through the host's relay. */
export interface GmConnection {
  readonly messages$: Observable<GmMessage>;
  readonly status$: Observable<ConnectionStatus>;
  send(message: PlayerMessage): void;
}
