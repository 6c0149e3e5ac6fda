import { BehaviorSubject, concatMap, fromEvent, ignoreElements, merge, startWith, Subject, timer } from "rxjs";
import { io, type Socket } from "socket.io-client";
import type { GmMessage, JoinRequest, PlayerMessage } from "../protocol/messages.ts";
import { type FromGuest, RELAY_PATHS, type ToGuest } from "../protocol/relay-events.ts";
import type { ConnectionStatus } from "./client-state.ts";
import type { GmConnection } from "./connection.ts";

/** On a fast network, the pieces of a picture could be asked for faster than the relay allows. */
const PIECE_MS = 20;

/** The line through the host. It knocks again by itself after any break, until the GM turns it away. */
export function relayConnection(knock: JoinRequest): GmConnection {
  const [bulletins$, standing$] = [new Subject<GmMessage>(), new BehaviorSubject<ConnectionStatus>("calling")];
  const socket: Socket<ToGuest, FromGuest> = io({
    path: RELAY_PATHS.guests,
    transports: ["websocket"],
    auth: knock,
    forceNew: true,
    reconnectionDelay: 500,
    reconnectionDelayMax: 2000,
    timeout: 5000,
  });
  socket.on("bulletin", (bulletin) => bulletins$.next(bulletin));
  socket.on("admitted", () => standing$.next("in"));
  socket.on("unattended", () => standing$.next("unattended"));
  socket.on("dismissed", (why) => standing$.next(why));
  socket.on("disconnect", () => socket.active && standing$.next("calling"));
  // A phone that wakes may not know for some seconds that its line has died.
  merge(fromEvent(document, "visibilitychange"), fromEvent(window, "online")).subscribe(() => {
    if (document.hidden || !socket.active) return;
    socket.disconnect().connect();
    standing$.next("calling");
  });
  const send = (request: PlayerMessage): unknown => standing$.value === "in" && socket.emit("ask", request);
  const pieces$ = new Subject<PlayerMessage>();
  pieces$.pipe(concatMap((request) => timer(PIECE_MS).pipe(ignoreElements(), startWith(request)))).subscribe(send);
  return {
    messages$: bulletins$,
    status$: standing$,
    send: (request) => (request.kind === "picture" ? pieces$.next(request) : send(request)),
  };
}
