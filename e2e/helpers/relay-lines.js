import { randomUUID } from "node:crypto";
import { io } from "socket.io-client";

/**
 * A bare connection to a relay. `outcome` gives "connected" or why not, `received` lists what has come with its bytes
 * as text, and `next` waits for an event.
 */
export function relayLine(site, auth, extraHeaders = {}) {
  const options = { path: "/relay", transports: ["websocket"], forceNew: true, reconnection: false };
  const socket = io(site, { ...options, auth, extraHeaders });
  const readable = (values) => values.map((value) => (Buffer.isBuffer(value) ? String(value) : value));
  const next = (name) => new Promise((done) => socket.once(name, (...values) => done(readable(values))));
  const received = [];
  socket.onAny((...event) => received.push(readable(event)));
  return {
    socket,
    received,
    next,
    outcome: Promise.race([
      next("connect").then(() => "connected"),
      next("connect_error").then(([{ message }]) => message),
    ]),
    /** A guest gives the text alone, and a GM whom it is for and then the text. */
    say: (...words) => socket.emit("message", ...words.slice(0, -1), Buffer.from(words.at(-1))),
  };
}

export function newSecret() {
  return randomUUID();
}
