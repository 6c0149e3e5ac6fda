import * as z from "zod/mini";
import { ARCS } from "../../../battle/unit.ts";
import { DISPLAY_PREFIX, tokenFor } from "./device.ts";
import { type JoinRequest, playerPreferencesShape } from "./messages.ts";
import { POSTS } from "./stations.ts";

export const MAX_SEATS = 32;

const stationShape = z.object({ unit: z.string(), post: z.enum(POSTS), arc: z.optional(z.enum(ARCS)) });

const answerShape = z.object({
  id: z.string(),
  refusal: z.nullable(z.object({ refused: z.string() })),
  isStale: z.optional(z.boolean()),
  secret: z.optional(z.string()),
});

export const seatListShape = z.object({
  code: z.string(),
  seats: z.array(
    z.object({
      token: z.string(),
      name: z.string(),
      display: z.boolean(),
      station: z.nullable(stationShape),
      preferences: z.optional(playerPreferencesShape),
      /** Its latest station on one of a company's units, by that unit's id in the company. */
      inCompany: z.optional(stationShape),
      /** To its latest requests. They are stored, so that a repeat is known even after the GM's page has reloaded. */
      answers: z.optional(z.array(answerShape)),
    }),
  ),
});

/** Who has joined, and in `code` the key of the link by which a new device joins. */
export type SeatList = Readonly<z.infer<typeof seatListShape>>;
export type Seat = SeatList["seats"][number];

export type RejectionReason = "old-link" | "declined" | "full" | "removed";

export function deviceOf({ token, display }: Seat): string {
  return display ? token.slice(DISPLAY_PREFIX.length) : token;
}

export function isSameDevice(token: string, other: string): boolean {
  return token === other || token === tokenFor(other, true) || other === tokenFor(token, true);
}

/** The list with a seat for this device, or why it gets none. A device that already has a seat needs no key. */
export function admit(list: SeatList, { token, code, name, display }: JoinRequest): SeatList | RejectionReason {
  if (list.seats.some((seat) => seat.token === token)) return list;
  if (code !== list.code) return "old-link";
  if (list.seats.length >= MAX_SEATS) return "full";
  const seat = { token, name: name || (display ? "TV" : "Player"), display, station: null };
  return { ...list, seats: [...list.seats, seat] };
}
