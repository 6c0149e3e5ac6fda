import { concatBytes } from "@noble/hashes/utils.js";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

// A message as bytes: its JSON and, after a zero byte, the `bytes` of a picture. JSON itself never has that byte.

const [PLAIN, DEFLATED] = [0, 1];
const DEFLATE_FROM_BYTES = 300;

export function packed(message: object, mayDeflate: boolean): Uint8Array {
  if ("bytes" in message && message.bytes instanceof ArrayBuffer) {
    const json = strToU8(JSON.stringify({ ...message, bytes: null }));
    return concatBytes(Uint8Array.of(PLAIN), json, Uint8Array.of(0), new Uint8Array(message.bytes));
  }
  const json = strToU8(JSON.stringify(message));
  return mayDeflate && json.length >= DEFLATE_FROM_BYTES
    ? concatBytes(Uint8Array.of(DEFLATED), deflateSync(json, { level: 3 }))
    : concatBytes(Uint8Array.of(PLAIN), json);
}

/** Only the GM's messages may be deflated, since a small one could swell without limit. It throws if it is damaged. */
export function unpacked(bytes: Uint8Array, mayInflate: boolean): unknown {
  const body = bytes.subarray(1);
  if (bytes[0] === DEFLATED && mayInflate) return JSON.parse(strFromU8(inflateSync(body)));
  const end = body.indexOf(0);
  const message: object = JSON.parse(strFromU8(end < 0 ? body : body.subarray(0, end)));
  return end < 0 ? message : { ...message, bytes: body.slice(end + 1).buffer };
}
