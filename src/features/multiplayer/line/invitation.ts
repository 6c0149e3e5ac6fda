import { ROOM_ID_PATTERN } from "../protocol/room-id.ts";

/** What a link holds after its `#`, which a browser sends to no server. */
export interface Invitation {
  readonly room: string;
  /** Of the GM's public key, by which a guest knows that the relay has not put someone else in between. */
  readonly fingerprint: string;
  /** It gets a new device a seat, and changes whenever a player is removed. */
  readonly key: string;
}

export function invitationText({ room, fingerprint, key }: Invitation): string {
  return `${room}-${fingerprint}${key}`;
}

/** A chat may have changed its case, or taken the sentence's full stop for a part of it. */
export function readInvitation(text: string): Invitation | null {
  const [, room = "", fingerprint = "", key = ""] = /^(\w+)-([\da-f]{32})([\da-f]{32})\W*$/i.exec(text.trim()) ?? [];
  const invitation = { room: room.toUpperCase(), fingerprint: fingerprint.toLowerCase(), key: key.toLowerCase() };
  return ROOM_ID_PATTERN.test(invitation.room) ? invitation : null;
}
