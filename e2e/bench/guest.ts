// The app's own client of the relay, for benchmarks whose players are bare connections.
import { GuestLine } from "../../src/features/multiplayer/line/guest-line.ts";
import { readInvitation } from "../../src/features/multiplayer/line/invitation.ts";
import { newSecret } from "../../src/features/multiplayer/line/keys.ts";
import { relaySocket } from "../../src/features/multiplayer/line/relay-socket.ts";

export { roomIdOf } from "../../src/features/multiplayer/protocol/room-id.ts";
export { relaySocket };

/** Joins by a link. `received` has the time and the size on the wire of each change to the battle. */
export async function bareGuest(link: string, name: string, options = {}) {
  const { room, key } = readInvitation(new URL(link).hash.slice(1))!;
  const socket = relaySocket(link, { auth: { room }, ...options });
  const line = new GuestLine(
    (frame) => socket.emit("message", frame),
    () => ({ token: newSecret(), code: key, name, display: false }),
  );
  const received: { at: number; bytes: number }[] = [];
  let version;
  await new Promise<void>((joined, failed) => {
    socket.on("welcome", () => line.knock()).on("connect_error", failed);
    socket.on("message", (frame) => {
      const at = performance.timeOrigin + performance.now();
      const message = line.receive(new Uint8Array(frame));
      if (message?.kind === "accepted") line.send({ kind: "hello", version: null });
      if (message?.kind === "answer" && message.refusal) throw new Error(message.refusal.refused);
      if (message?.kind !== "delta") return;
      received.push({ at, bytes: frame.length });
      version = message.version;
      joined();
    });
    socket.connect();
  });
  return {
    received,
    give: (order) => line.send({ kind: "order", id: newSecret(), version, order }),
    leave: () => socket.close(),
  };
}
