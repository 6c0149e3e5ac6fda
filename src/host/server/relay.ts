import type { Server as HttpServer } from "node:http";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { Server, type ServerOptions, type Socket } from "socket.io";
import { CHUNK_BYTES } from "../../features/multiplayer/protocol/messages.ts";
import {
  DISPLAYS,
  EVERYONE,
  type FromGm,
  type FromGuest,
  RELAY_PATHS,
  type ToGm,
  type ToGuest,
} from "../../features/multiplayer/protocol/relay-events.ts";
import { isFromGm } from "./gm-key.ts";
import { isCrossOrigin } from "./network.ts";

const GUEST_LIMITS = { bytes: 4096, messagesASecond: 100, connectionsAMinute: 120, sockets: 200 };
/** The whole of the largest battle fits. */
const MAX_GM_MESSAGE_BYTES = 128 * 2 ** 20;

const COMMON: Partial<ServerOptions> = { transports: ["websocket"], serveClient: false };
/** A phone that leaves the network does not say so, and is therefore pinged often. */
const HEARTBEAT = { pingInterval: 4000, pingTimeout: 8000 };

type Guest = Socket<FromGuest, ToGuest>;

function guestServer(http: HttpServer): Server<FromGuest, ToGuest> {
  const connections = new RateLimiterMemory({ points: GUEST_LIMITS.connectionsAMinute, duration: 60 });
  const guests: Server<FromGuest, ToGuest> = new Server(http, {
    ...COMMON,
    ...HEARTBEAT,
    path: RELAY_PATHS.guests,
    maxHttpBufferSize: GUEST_LIMITS.bytes,
    // Compresses all that is larger than a picture's chunk. Otherwise a large battle would block a slow connection
    // until the heartbeat timed out.
    perMessageDeflate: { threshold: CHUNK_BYTES + 1 },
    allowRequest(request, answer) {
      if (isCrossOrigin(request) || guests.engine.clientsCount >= GUEST_LIMITS.sockets) return answer(null, false);
      connections.consume(request.socket.remoteAddress ?? "").then(
        () => answer(null, true),
        () => answer(null, false),
      );
    },
  });
  return guests;
}

/** Passes messages between one GM's page, which must have the key, and the guests that it lets in. */
export function startRelay(http: HttpServer, key: string): void {
  const guests = guestServer(http);
  const gms = new Server<FromGm, ToGm>(http, {
    ...COMMON,
    path: RELAY_PATHS.gm,
    maxHttpBufferSize: MAX_GM_MESSAGE_BYTES,
    allowRequest: (request, answer) => answer(null, isFromGm(request, key)),
  });
  const messages = new RateLimiterMemory({ points: GUEST_LIMITS.messagesASecond, duration: 1 });
  let gm: Socket<FromGm, ToGm> | undefined;
  const guestAt = (id: string): Guest | undefined => guests.sockets.sockets.get(id);
  const askToJoin = (guest: Guest): boolean => gm?.emit("join", guest.id, guest.handshake.auth) ?? guest.emit("gmAway");

  const setActiveGm = (next: typeof gm): void => {
    gm?.emit("active", false);
    gm = next;
    gm?.emit("active", true);
    guests.socketsLeave([EVERYONE, DISPLAYS]);
    guests.sockets.sockets.forEach(askToJoin);
  };

  gms.on("connection", (page) => {
    // A second tab may hold tomorrow's battle, so it takes over only when the GM says so.
    const { takeOver, standBy } = page.handshake.auth;
    if (takeOver === true || (!gm && standBy !== true)) setActiveGm(page);
    else page.emit("active", false);
    page.use((_, next) => page === gm && next());
    page.on("message", (to, message) => guests.to(to).emit("message", message));
    page.on("accept", (socketId, display) => {
      void guestAt(socketId)?.join(display ? [EVERYONE, DISPLAYS] : EVERYONE);
      guestAt(socketId)?.emit("accepted");
    });
    page.on("reject", (socketId, reason) => {
      guestAt(socketId)?.emit("rejected", reason);
      guestAt(socketId)?.disconnect(true);
    });
    page.on("disconnect", () => page === gm && setActiveGm(undefined));
  });

  guests.on("connection", (guest) => {
    guest.use(
      (_, next) =>
        void messages.consume(guest.id).then(
          () => next(),
          () => guest.conn.close(),
        ),
    );
    guest.on("message", (request) => guest.rooms.has(EVERYONE) && gm?.emit("message", guest.id, request));
    guest.on("disconnect", () => gm?.emit("leave", guest.id));
    askToJoin(guest);
  });
}
