import { invitationText, readInvitation } from "../line/invitation.ts";
import { JOIN_CODE_LENGTH, joinCodeOf, ROOM_ID_PATTERN, tidiedCode } from "../protocol/room-id.ts";

/** Anything longer than this was meant for a link, and not for a short code. */
const LONGEST_MISTYPED_CODE = 12;

export type CodeReading =
  | { readonly code: string; readonly link: URL | null }
  | { readonly problem: "cut-link" | "wrong-code" };

/** A web address, or `null` for any other text. */
export function webAddress(text: string): URL | null {
  try {
    return /^https?:\/\//i.test(text) ? new URL(text) : null;
  } catch {
    return null;
  }
}

/** Reads a short code, a whole link, or what follows a link's `#`. A room's id alone stands for its short code. */
export function readCode(text: string): CodeReading {
  const afterHash = text.slice(text.lastIndexOf("#") + 1);
  const invitation = readInvitation(afterHash);
  if (invitation) {
    const address = /https?:\/\/[^\s#]+(?=#)/i.exec(text)?.[0];
    const code = invitationText(invitation);
    return { code, link: address ? webAddress(`${address}#${code}`) : null };
  }
  const code = tidiedCode(afterHash);
  const isLink = /[#/]/.test(text);
  if (ROOM_ID_PATTERN.test(code) || (code.length === JOIN_CODE_LENGTH && !afterHash.includes("/")))
    return { code: joinCodeOf(code), link: null };
  return { problem: isLink || code.length > LONGEST_MISTYPED_CODE ? "cut-link" : "wrong-code" };
}
