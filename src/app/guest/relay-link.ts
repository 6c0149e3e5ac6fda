import { BehaviorSubject, concatMap, fromEvent, ignoreElements, merge, startWith, Subject, timer } from "rxjs";
import { io, type Socket } from "socket.io-client";
import type { Standing } from "../../panels/players/audience.ts";
import type { Bulletin, Knock, Request } from "../../players/messages.ts";
import { type FromGuest, RELAY_PATHS, type ToGuest } from "../../players/relay.ts";
import type { Link } from "./link.ts";

/** On a fast network, the pieces of a picture could be asked for faster than the relay allows. */
const PIECE_MS = 20;

/** The line through the host. It knocks again by itself after any break, until the GM turns it away. */
export function relayLink(knock: Knock): Link {
  const [bulletins$, standing$] = [new Subject<Bulletin>(), new BehaviorSubject<Standing>("calling")];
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
  const send = (request: Request): unknown => standing$.value === "in" && socket.emit("ask", request);
  const pieces$ = new Subject<Request>();
  pieces$.pipe(concatMap((request) => timer(PIECE_MS).pipe(ignoreElements(), startWith(request)))).subscribe(send);
  return {
    bulletins$,
    standing$,
    ask: (request) => (request.kind === "picture" ? pieces$.next(request) : send(request)),
  };
}
