import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Socket } from "socket.io";
import { type CloseReason, MAX_MESSAGE_BYTES } from "../../features/multiplayer/protocol/relay-events.ts";
import { MAX_UNSENT_BYTES, RATES } from "./limits.ts";

type Role = keyof typeof RATES;

function limitersFor(role: Role): Record<"messages" | "bytes", RateLimiterMemory> {
  return {
    messages: new RateLimiterMemory({ points: RATES[role].messagesASecond, duration: 1 }),
    bytes: new RateLimiterMemory({ points: RATES[role].bytesAMinute, duration: 60 }),
  };
}

const LIMITERS = { gm: limitersFor("gm"), guest: limitersFor("guest") };

/** Closes a connection that sends too much, reads too little, is idle, or is told from any hub that it is closed. */
export function enforceLimits(socket: Socket, role: Role, idleSeconds: number): void {
  const close = (reason: CloseReason): unknown => socket.emit("closed", reason);
  const idle = setTimeout(() => close("idle"), 1000 * idleSeconds);
  socket.once("disconnect", () => clearTimeout(idle));
  socket.onAnyOutgoing((event) => {
    // The event must go out first.
    if (event === "closed") setImmediate(() => socket.disconnect(true));
    else idle.refresh();
  });

  let unsent = 0;
  socket.conn.on("flush", () => (unsent = 0));
  socket.conn.on("packetCreate", ({ data }: { data?: string | Buffer }) => {
    unsent += data?.length ?? 0;
    if (unsent > MAX_UNSENT_BYTES) socket.request.socket.destroy();
  });

  const { messages, bytes } = LIMITERS[role];
  socket.use((packet, next) => {
    const payload: unknown = packet.at(-1);
    const size = Buffer.isBuffer(payload) ? payload.length : 0;
    if (size > MAX_MESSAGE_BYTES[role]) return void close("too-large");
    Promise.all([messages.consume(socket.id), bytes.consume(socket.id, size)]).then(
      () => next(),
      () => close("too-fast"),
    );
  });
}
