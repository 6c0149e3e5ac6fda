// The socket.io events of the relay, which passes messages between a GM's page and its guests: the phones, laptops and
// TVs that join it over a network. The messages are encrypted, and the relay stores nothing.

export const RELAY_PATH = "/relay";

/** The largest message of each end, in bytes. The GM's page cuts up whatever is longer. */
export const MAX_MESSAGE_BYTES = { gm: 64 * 1024, guest: 8 * 1024 };

/** The latest page to give a room's secret has the room. The GM's own host also wants its `key`. */
export interface GmAuth {
  readonly secret: string;
  readonly key?: string;
}

/** A guest names its room by the id from a link, or by the short code. */
export type GuestAuth = { readonly room: string } | { readonly code: string };

/** The message of a `connect_error`. */
export type RelayRefusal = "bad-request" | "not-allowed" | "no-such-code" | "room-full" | "relay-full";

/** Why the relay is about to close a connection. */
export type CloseReason = "replaced" | "dropped" | "idle" | "too-fast" | "too-large";

/** A browser receives an `ArrayBuffer`, and Node a `Buffer`. */
type Payload = Uint8Array | ArrayBuffer;

export interface FromGm {
  message(guest: string, payload: Payload): void;
  drop(guest: string): void;
}

export interface ToGm {
  message(guest: string, payload: Payload): void;
  leave(guest: string): void;
  closed(reason: CloseReason): void;
}

export interface FromGuest {
  message(payload: Payload): void;
}

export interface ToGuest {
  welcome(room: string): void;
  message(payload: Payload): void;
  /** A GM's page has connected, and knows no guest yet. */
  gmHere(connection: string): void;
  /** It may be about a connection that another has since replaced. */
  gmAway(connection: string): void;
  closed(reason: CloseReason): void;
}
