import type { GmMessage } from "./messages.ts";
import type { RejectionReason } from "./seat-list.ts";

// What passes through the host. It reads none of the messages, and keeps nothing.

export const RELAY_PATHS = { gm: "/relay/gm", guests: "/relay/guests" } as const;

/** Rooms, to which the GM's page can speak as it does to one line. */
export const EVERYONE = "everyone";
export const DISPLAYS = "displays";

export interface FromGm {
  tell(to: string, bulletin: GmMessage): void;
  admit(line: string, display: boolean): void;
  dismiss(line: string, why: RejectionReason): void;
}

export interface ToGm {
  knock(line: string, knock: unknown): void;
  ask(line: string, request: unknown): void;
  left(line: string): void;
  /** Whether this page is the one that the guests hear. */
  floor(held: boolean): void;
}

export interface FromGuest {
  ask(request: unknown): void;
}

export interface ToGuest {
  bulletin(bulletin: GmMessage): void;
  admitted(): void;
  /** The GM's page has gone. The guest is let in again when it is back. */
  unattended(): void;
  dismissed(why: RejectionReason): void;
}
