import type { Socket } from "socket.io";
import { type CloseReason, MAX_MESSAGE_BYTES } from "../../features/multiplayer/protocol/relay-events.ts";
import { TokenBucket } from "../../features/multiplayer/protocol/token-bucket.ts";
import { RATES, UNSENT_BYTES } from "./limits.ts";

// Packets are counted as they come off the wire, since socket.io's own middleware is not shown all of them.

type Connection = Socket["conn"];
type Packet = { readonly data?: string | Uint8Array };

/** An event's name is one packet, and its bytes are another. */
const PACKETS_A_MESSAGE = 2;
/** About what a packet takes in memory, besides its data. */
const PACKET_BYTES = 200;

const admitted = new WeakSet<Connection>();
let unsentInAll = 0;

function cutOff(connection: Connection): void {
  connection.close(true);
  connection.request.socket.destroy();
}

/** A new connection may ask for one place, once. Otherwise it could guess at codes, or take many seats. */
export function allowOneRequest(connection: Connection): void {
  connection.once("data", () => connection.once("data", () => admitted.has(connection) || cutOff(connection)));
}

function limitUnsent(connection: Connection): void {
  let [queued, writing] = [0, 0];
  connection.on("packetCreate", ({ data }: Packet) => {
    const size = PACKET_BYTES + (data?.length ?? 0);
    queued += size;
    unsentInAll += size;
    const most = unsentInAll > UNSENT_BYTES.inAll ? UNSENT_BYTES.eachWhenShort : UNSENT_BYTES.each;
    if (queued + writing > most) cutOff(connection);
  });
  connection.on("flush", () => ([queued, writing] = [0, writing + queued]));
  connection.transport.on("drain", () => {
    unsentInAll -= writing;
    writing = 0;
  });
  connection.once("close", () => {
    unsentInAll -= queued + writing;
    [queued, writing] = [0, 0];
  });
}

/** Closes a connection that sends too much, reads too little, is idle, or is told from any hub that it is closed. */
export function enforceLimits(socket: Socket, role: keyof typeof RATES, idleSeconds: number): void {
  let isClosing = false;
  const close = (reason: CloseReason): unknown => isClosing || socket.emit("closed", reason);
  const idle = setTimeout(() => close("idle"), 1000 * idleSeconds);
  admitted.add(socket.conn);
  socket.once("disconnect", () => {
    clearTimeout(idle);
    // It may not ask for another place. What has been said to it still goes out.
    socket.conn.close();
  });
  socket.onAnyOutgoing((event) => {
    if (event !== "closed") return void idle.refresh();
    isClosing = true;
    setImmediate(() => socket.disconnect());
  });
  limitUnsent(socket.conn);

  const { messagesASecond, bytesAMinute } = RATES[role];
  const packetsASecond = PACKETS_A_MESSAGE * messagesASecond;
  // A line that has stalled delivers several seconds' worth at once.
  const packets = new TokenBucket(5 * packetsASecond, packetsASecond);
  const bytes = new TokenBucket(bytesAMinute, bytesAMinute / 60);
  socket.conn.on("packet", ({ data }: Packet) => {
    const size = data?.length ?? 0;
    if (size > MAX_MESSAGE_BYTES[role]) close("too-large");
    else if (!packets.take(1) || !bytes.take(size)) close("too-fast");
  });
  socket.use((_, next) => isClosing || next());
}
