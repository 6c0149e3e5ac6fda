import type { Observable } from "rxjs";
import type { GmMessage, PlayerMessage } from "../protocol/messages.ts";
import type { ConnectionStatus } from "./client-state.ts";

/** A players' screen's line to the GM's page. */
export interface GmConnection {
  readonly messages$: Observable<GmMessage>;
  readonly status$: Observable<ConnectionStatus>;
  send(request: PlayerMessage): void;
}
