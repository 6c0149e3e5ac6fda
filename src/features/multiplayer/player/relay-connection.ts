import { BehaviorSubject, concatMap, fromEvent, ignoreElements, merge, startWith, Subject, timer } from "rxjs";
import { io, type Socket } from "socket.io-client";
import type { GmMessage, JoinRequest, PlayerMessage } from "../protocol/messages.ts";
import { type FromGuest, RELAY_PATHS, type ToGuest } from "../protocol/relay-events.ts";
import type { ConnectionStatus } from "./client-state.ts";
import type { GmConnection } from "./connection.ts";

/** On a fast network, a picture's chunks could otherwise be requested faster than the relay allows. */
const CHUNK_GAP_MS = 20;

/** Connects through the host. It joins again by itself after any break, unless the GM has rejected it. */
export function relayConnection(joinRequest: JoinRequest): GmConnection {
  const [messages$, status$] = [new Subject<GmMessage>(), new BehaviorSubject<ConnectionStatus>("connecting")];
  const socket: Socket<ToGuest, FromGuest> = io({
    path: RELAY_PATHS.guests,
    transports: ["websocket"],
    auth: joinRequest,
    forceNew: true,
    reconnectionDelay: 500,
    reconnectionDelayMax: 2000,
    timeout: 5000,
  });
  socket.on("message", (message) => messages$.next(message));
  socket.on("accepted", () => status$.next("connected"));
  socket.on("gmAway", () => status$.next("gm-away"));
  socket.on("rejected", (reason) => status$.next(reason));
  socket.on("disconnect", () => socket.active && status$.next("connecting"));
  // A phone that wakes may take some seconds to notice that its connection is dead.
  merge(fromEvent(document, "visibilitychange"), fromEvent(window, "online")).subscribe(() => {
    if (document.hidden || !socket.active) return;
    socket.disconnect().connect();
    status$.next("connecting");
  });
  const send = (request: PlayerMessage): unknown => status$.value === "connected" && socket.emit("message", request);
  const chunkRequests$ = new Subject<PlayerMessage>();
  chunkRequests$
    .pipe(concatMap((request) => timer(CHUNK_GAP_MS).pipe(ignoreElements(), startWith(request))))
    .subscribe(send);
  return {
    messages$,
    status$,
    send: (request) => (request.kind === "picture" ? chunkRequests$.next(request) : send(request)),
  };
}
