import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { parse } from "node:querystring";
import { KEY_HEADER, KEY_PARAMETER } from "../../formats/host-protocol.ts";
import { isCrossOrigin } from "./network.ts";

export const KEY_PATTERN = /^[\da-f]{48}$/;

export function newKey(): string {
  return randomBytes(24).toString("hex");
}

/** Digests are all of one length, which a comparison in constant time needs. */
function digestOf(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

export function isSameKey(given: unknown, key: string): boolean {
  return typeof given === "string" && timingSafeEqual(digestOf(given), digestOf(key));
}

/** Only the key tells the GM from anyone else: behind a tunnel or a proxy, every request comes from this computer. */
export function isFromGm(request: IncomingMessage, key: string): boolean {
  const [, query = ""] = (request.url ?? "").split("?");
  const given = request.headers[KEY_HEADER] ?? parse(query)[KEY_PARAMETER];
  return isSameKey(given, key) && !isCrossOrigin(request);
}
