import * as z from "zod/mini";
import { ARCS } from "../../../battle/unit.ts";
import type { JoinRequest } from "./messages.ts";
import { POSTS } from "./stations.ts";

export const MAX_SEATS = 32;
export const JOIN_CODE_LENGTH = 8;
/** No two are easily mistaken for each other. */
const CODE_SIGNS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
const DISPLAY_MARK = "tv";

export const seatListShape = z.object({
  code: z.string().check(z.length(JOIN_CODE_LENGTH)),
  seats: z.array(
    z.object({
      token: z.string(),
      name: z.string(),
      display: z.boolean(),
      station: z.nullable(z.object({ unit: z.string(), post: z.enum(POSTS), arc: z.optional(z.enum(ARCS)) })),
    }),
  ),
});

/** Who has joined, and the code that lets another in. */
export type SeatList = Readonly<z.infer<typeof seatListShape>>;
export type Seat = SeatList["seats"][number];

export type RejectionReason = "code" | "full" | "removed";

export function joinCodeFrom(randomBytes: Uint8Array): string {
  return Array.from(randomBytes, (byte) => CODE_SIGNS.charAt(byte % CODE_SIGNS.length)).join("");
}

/** One device may be both a player's and the table's screen, with a seat as each. */
export function tokenFor(device: string, display: boolean): string {
  return display ? `${DISPLAY_MARK}${device}` : device;
}

export function isSameDevice(token: string, other: string): boolean {
  return token === other || token === tokenFor(other, true) || other === tokenFor(token, true);
}

/** A device that has a seat gets it back with no code. */
export function admit(seating: SeatList, { token, code, name, display }: JoinRequest): SeatList | RejectionReason {
  if (seating.seats.some((seat) => seat.token === token)) return seating;
  if (code.toUpperCase().replaceAll(/[\s\p{Pd}]/gu, "") !== seating.code) return "code";
  if (seating.seats.length >= MAX_SEATS) return "full";
  const seat = { token, name: name || (display ? "Display" : "Player"), display, station: null };
  return { ...seating, seats: [...seating.seats, seat] };
}
