import { readJsonPreference, readPreference, writePreference } from "../../../browser/preferences.ts";
import { fingerprintOf, type GmIdentity, gmIdentityOf, newSecret, tokenAt } from "../line/keys.ts";
import { tokenFor } from "../protocol/device.ts";
import { deviceOf, type SeatList, seatListShape } from "../protocol/seat-list.ts";

// The room is kept in the GM's browser, so its link and its seats outlast every relay.

const SECRET_BYTES = 32;

export function storeSeats(list: SeatList): void {
  writePreference("seatList", JSON.stringify(list));
}

export function storedSeats(): SeatList | null {
  return readJsonPreference("seatList", seatListShape);
}

/** This browser's room, which is made the first time. */
export function ownRoom(): { identity: GmIdentity; list: SeatList } {
  const [stored, seated] = [readPreference("roomSecret"), storedSeats()];
  const secret = stored ?? newSecret(SECRET_BYTES);
  const identity = gmIdentityOf(secret);
  if (stored && seated) return { identity, list: seated };
  // Seats from before there were rooms hold each device's own token.
  const seats = (seated?.seats ?? []).map((seat) => ({
    ...seat,
    token: tokenFor(tokenAt(fingerprintOf(identity.publicKey), deviceOf(seat)), seat.display),
  }));
  const list = { code: newSecret(), seats };
  writePreference("roomSecret", secret);
  storeSeats(list);
  return { identity, list };
}
