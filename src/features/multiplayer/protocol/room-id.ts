import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";

export const JOIN_CODE_LENGTH = 8;
/** At five bits each, too many for anyone to find a second secret with the same id. */
const ROOM_ID_LENGTH = 26;
/** No two are easily mistaken for each other. */
const CHARACTERS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

export const ROOM_ID_PATTERN = new RegExp(`^[${CHARACTERS}]{${ROOM_ID_LENGTH}}$`);

/** A room's id follows from its secret, so a relay can tell its GM without having stored anything. */
export function roomIdOf(secret: string): string {
  const digest = sha256(utf8ToBytes(secret)).subarray(0, ROOM_ID_LENGTH);
  return Array.from(digest, (byte) => CHARACTERS.charAt(byte % CHARACTERS.length)).join("");
}

/** What a TV types. It finds the room, and lets nobody in. */
export function joinCodeOf(room: string): string {
  return room.slice(0, JOIN_CODE_LENGTH);
}

/** A code as it was typed, without its case, spaces and dashes. */
export function tidiedCode(typed: string): string {
  return typed.toUpperCase().replaceAll(/[\s\p{Pd}]/gu, "");
}
