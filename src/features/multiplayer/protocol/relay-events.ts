import type { GmMessage } from "./messages.ts";
import type { RejectionReason } from "./seat-list.ts";

// The socket.io events of the host's relay, which passes messages between the GM's page and its guests: the phones and
// TVs that join over the network. The relay reads no message and stores nothing.

export const RELAY_PATHS = { gm: "/relay/gm", guests: "/relay/guests" } as const;

/** Rooms of guests. The GM's page sends to a room just as it does to one socket. */
export const EVERYONE = "everyone";
export const DISPLAYS = "displays";

export interface FromGm {
  message(to: string, message: GmMessage): void;
  accept(socketId: string, display: boolean): void;
  reject(socketId: string, reason: RejectionReason): void;
}

export interface ToGm {
  join(socketId: string, joinRequest: unknown): void;
  message(socketId: string, message: unknown): void;
  leave(socketId: string): void;
  /** Whether the guests are connected to this page. Only one of the GM's tabs has them at a time. */
  active(isActive: boolean): void;
}

export interface FromGuest {
  message(message: unknown): void;
}

export interface ToGuest {
  message(message: GmMessage): void;
  accepted(): void;
  rejected(reason: RejectionReason): void;
  /** The GM's page has gone. The guest is accepted again when it is back. */
  gmAway(): void;
}
