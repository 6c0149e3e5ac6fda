import type { Server as HttpServer, IncomingMessage } from "node:http";
import { Server, type ServerOptions, type Socket } from "socket.io";
import * as z from "zod/mini";
import { MAX_MESSAGE_BYTES, RELAY_PATH, type RelayRefusal } from "../../features/multiplayer/protocol/relay-events.ts";
import { joinCodeOf, ROOM_ID_PATTERN, roomIdOf, tidiedCode } from "../../features/multiplayer/protocol/room-id.ts";
import { Admission } from "./admission.ts";
import { allowOneRequest, enforceLimits } from "./connection-limits.ts";
import { DEFAULT_LIMITS, type RelayLimits } from "./limits.ts";

/** A phone that leaves the network does not say so, and is therefore pinged often. */
const HEARTBEAT = { pingInterval: 5000, pingTimeout: 10_000 };
const CONNECT_TIMEOUT_MS = 10_000;
const ROLL_CALL_MS = 5000;

const shortText = z.string().check(z.maxLength(200));
const authShape = z.union([
  z.object({ secret: shortText.check(z.minLength(32)), key: z.optional(shortText) }),
  z.object({ room: z.string().check(z.regex(ROOM_ID_PATTERN)) }),
  z.object({ code: shortText }),
]);

interface Place {
  readonly room: string;
  readonly isGm: boolean;
}

// Each socket.io room is named after the room that it is part of, so no message can be addressed outside its own.
const gmOf = (room: string): string => `gm ${room}`;
const guestsOf = (room: string): string => `guests ${room}`;
const guestOf = (room: string, guest: string): string => `guest ${room} ${guest}`;
const holderOf = (code: string): string => `code ${code}`;

export interface RelayOptions {
  /** Whether a GM's page that gives this key may hold a room. */
  readonly mayHoldRoom: (key: string | undefined) => boolean;
  readonly allowsOrigin: (request: IncomingMessage) => boolean;
  readonly limits?: RelayLimits;
  /** Shares the rooms with other processes. */
  readonly adapter?: ServerOptions["adapter"];
}

/** Passes encrypted messages between each room's GM and its guests. All that it knows comes from who is connected. */
export class Relay {
  private readonly io: Server;
  private readonly options: RelayOptions;
  private readonly limits: RelayLimits;
  private readonly admission: Admission;

  constructor(options: RelayOptions) {
    this.options = options;
    this.limits = options.limits ?? DEFAULT_LIMITS;
    this.admission = new Admission(this.limits);
    this.io = new Server({
      serveClient: false,
      connectTimeout: CONNECT_TIMEOUT_MS,
      ...(options.adapter && { adapter: options.adapter }),
    });
    this.io.use((socket, next) => {
      void this.placeFor(socket).then((place) => {
        socket.data = place;
        // The adapter tells other hubs the whole handshake, which has the GM's secret, address and cookies.
        Object.assign(socket.handshake, { auth: {}, headers: {}, address: "" });
        if (typeof place !== "string") return next();
        setImmediate(() => socket.conn.close());
        return next(new Error(place));
      });
    });
    this.io.on("connection", (socket) => {
      const place: Place = socket.data;
      enforceLimits(socket, place.isGm ? "gm" : "guest", this.limits.idleSeconds);
      if (place.isGm) this.serveGm(socket, place.room);
      else this.serveGuest(socket, place.room);
    });
  }

  /** One relay may answer on several listeners. */
  attach(http: HttpServer): void {
    this.io.attach(http, {
      ...HEARTBEAT,
      path: RELAY_PATH,
      transports: ["websocket"],
      maxHttpBufferSize: MAX_MESSAGE_BYTES.gm,
      allowRequest: (request, answer) =>
        this.options.allowsOrigin(request)
          ? void this.admission.admitsConnection(request).then((isAdmitted) => answer(null, isAdmitted))
          : answer(null, false),
    });
    this.io.engine.on("connection", allowOneRequest);
  }

  private async placeFor({ conn, handshake, request }: Socket): Promise<Place | RelayRefusal> {
    const auth = authShape.safeParse(handshake.auth).data;
    if (!auth || conn.readyState !== "open") return "bad-request";
    if ("secret" in auth) {
      if (!this.options.mayHoldRoom(auth.key)) return "not-allowed";
      const room = roomIdOf(auth.secret);
      return this.admission.admitGm(request, room) ?? { room, isGm: true };
    }
    const room = "room" in auth ? auth.room : await this.roomWithCode(tidiedCode(auth.code));
    if (!room) return "no-such-code";
    return this.admission.admitGuest(request, room) ?? { room, isGm: false };
  }

  /** The other hubs are asked last, and a room that they cannot be asked about is not found. */
  private async roomWithCode(code: string): Promise<string | undefined> {
    const holders = this.io.in(holderOf(code));
    const [here] = await holders.local.fetchSockets();
    const [gm] = here ? [here] : await holders.fetchSockets().catch(() => []);
    const place: Place | undefined = gm?.data;
    return place?.room;
  }

  private serveGm(gm: Socket, room: string): void {
    const { io } = this;
    io.to(gmOf(room)).emit("closed", "replaced");
    void gm.join([gmOf(room), holderOf(joinCodeOf(room))]);
    io.to(guestsOf(room)).emit("gmHere", gm.id);
    gm.on("message", (to: unknown, payload: unknown) => {
      if (typeof to === "string" && Buffer.isBuffer(payload)) this.toOne(guestOf(room, to)).emit("message", payload);
    });
    gm.on("drop", (guest: unknown) => {
      if (typeof guest === "string") io.to(guestOf(room, guest)).emit("closed", "dropped");
    });
    gm.on("disconnect", () => io.to(guestsOf(room)).emit("gmAway", gm.id));
    if (this.options.adapter) this.watchOtherHubs(gm, room);
  }

  /** A hub that stops, or is cut off from Redis, cannot say that its guests have left. So they are asked after. */
  private watchOtherHubs(gm: Socket, room: string): void {
    const { io } = this;
    const elsewhere = new Set<string>();
    gm.onAnyOutgoing((event, guest: string) => {
      if (event === "leave") elsewhere.delete(guest);
      else if (event === "message" && !io.sockets.sockets.has(guest)) elsewhere.add(guest);
    });
    const callRoll = async (expected: string[]): Promise<void> => {
      const present = new Set((await io.in(guestsOf(room)).fetchSockets()).map(({ id }) => id));
      for (const guest of expected.filter((id) => !present.has(id))) gm.emit("leave", guest);
    };
    const timer = setInterval(() => elsewhere.size > 0 && void callRoll([...elsewhere]).catch(() => {}), ROLL_CALL_MS);
    gm.once("disconnect", () => clearInterval(timer));
  }

  private serveGuest(guest: Socket, room: string): void {
    void guest.join([guestsOf(room), guestOf(room, guest.id)]);
    guest.emit("welcome", room);
    guest.on(
      "message",
      (payload: unknown) => Buffer.isBuffer(payload) && this.toOne(gmOf(room)).emit("message", guest.id, payload),
    );
    guest.on("disconnect", () => this.toOne(gmOf(room)).emit("leave", guest.id));
  }

  /** Whoever has this name. If that is someone on this hub, the message need not go through Redis to every other. */
  private toOne(name: string): Pick<Socket, "emit"> {
    const { adapter, sockets } = this.io.sockets;
    // A GM's page that is being replaced is still here, before the new one.
    const latest = [...(adapter.rooms.get(name) ?? [])].at(-1);
    return sockets.get(latest ?? "") ?? this.io.to(name);
  }
}
