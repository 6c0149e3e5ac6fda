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

const GUEST_LIMITS = { bytes: 4096, messagesASecond: 100, connectionsAMinute: 120, lines: 200 };
/** The whole of the largest battle fits. */
const GM_BYTES = 128 * 2 ** 20;

const COMMON: Partial<ServerOptions> = { transports: ["websocket"], serveClient: false };
/** A phone that has left the network says nothing, so it is asked often. */
const HEARTBEAT = { pingInterval: 4000, pingTimeout: 8000 };

type Guest = Socket<FromGuest, ToGuest>;

function guestServer(http: HttpServer): Server<FromGuest, ToGuest> {
  const connections = new RateLimiterMemory({ points: GUEST_LIMITS.connectionsAMinute, duration: 60 });
  const guests: Server<FromGuest, ToGuest> = new Server(http, {
    ...COMMON,
    ...HEARTBEAT,
    path: RELAY_PATHS.guests,
    maxHttpBufferSize: GUEST_LIMITS.bytes,
    // Pictures come in pieces, but uncompressed, a large battle would fill a slow line for longer than the heartbeat can wait.
    perMessageDeflate: { threshold: CHUNK_BYTES + 1 },
    allowRequest(request, answer) {
      if (isCrossOrigin(request) || guests.engine.clientsCount >= GUEST_LIMITS.lines) return answer(null, false);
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
    maxHttpBufferSize: GM_BYTES,
    allowRequest: (request, answer) => answer(null, isFromGm(request, key)),
  });
  const messages = new RateLimiterMemory({ points: GUEST_LIMITS.messagesASecond, duration: 1 });
  let gm: Socket<FromGm, ToGm> | undefined;
  const lineAt = (id: string): Guest | undefined => guests.sockets.sockets.get(id);
  const announce = (guest: Guest): boolean =>
    gm?.emit("knock", guest.id, guest.handshake.auth) ?? guest.emit("unattended");

  const handFloor = (next: typeof gm): void => {
    gm?.emit("floor", false);
    gm = next;
    gm?.emit("floor", true);
    guests.socketsLeave([EVERYONE, DISPLAYS]);
    guests.sockets.sockets.forEach(announce);
  };

  gms.on("connection", (page) => {
    // A second tab may hold tomorrow's battle, so it takes over only when the GM says so.
    const { insist, standBy } = page.handshake.auth;
    if (insist === true || (!gm && standBy !== true)) handFloor(page);
    else page.emit("floor", false);
    page.use((_, next) => page === gm && next());
    page.on("tell", (to, bulletin) => guests.to(to).emit("bulletin", bulletin));
    page.on("admit", (line, display) => {
      void lineAt(line)?.join(display ? [EVERYONE, DISPLAYS] : EVERYONE);
      lineAt(line)?.emit("admitted");
    });
    page.on("dismiss", (line, why) => {
      lineAt(line)?.emit("dismissed", why);
      lineAt(line)?.disconnect(true);
    });
    page.on("disconnect", () => page === gm && handFloor(undefined));
  });

  guests.on("connection", (guest) => {
    guest.use(
      (_, next) =>
        void messages.consume(guest.id).then(
          () => next(),
          () => guest.conn.close(),
        ),
    );
    guest.on("ask", (request) => guest.rooms.has(EVERYONE) && gm?.emit("ask", guest.id, request));
    guest.on("disconnect", () => gm?.emit("left", guest.id));
    announce(guest);
  });
}
