import { x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

// The libraries are audited, and need no `crypto.subtle`, which a page on plain http lacks.

export const PUBLIC_KEY_BYTES = 32;
/** As text, each of a link's two keys is twice as long. */
export const LINK_KEY_BYTES = 16;

export interface KeyPair {
  readonly secretKey: Uint8Array;
  readonly publicKey: Uint8Array;
}

/** All that follows from the one secret that a GM's browser keeps. */
export interface GmIdentity extends KeyPair {
  /** The relay is told this, and can work out nothing else from it. */
  readonly relaySecret: string;
}

export function derived(secret: Uint8Array, purpose: string, salt?: Uint8Array): Uint8Array {
  return hkdf(sha256, secret, salt, utf8ToBytes(`weathergage ${purpose}`), 32);
}

export function newKeyPair(): KeyPair {
  return x25519.keygen();
}

export function sharedSecret({ secretKey }: KeyPair, publicKey: Uint8Array): Uint8Array {
  return x25519.getSharedSecret(secretKey, publicKey);
}

export function newSecret(bytes: number = LINK_KEY_BYTES): string {
  return bytesToHex(randomBytes(bytes));
}

export function gmIdentityOf(secret: string): GmIdentity {
  const bytes = utf8ToBytes(secret);
  return { ...x25519.keygen(derived(bytes, "identity")), relaySecret: bytesToHex(derived(bytes, "relay")) };
}

export function fingerprintOf(publicKey: Uint8Array): string {
  return bytesToHex(sha256(publicKey).subarray(0, LINK_KEY_BYTES));
}

/** A device shows each GM a different token, so that no GM can pass for it at another's table. */
export function tokenAt(fingerprint: string, deviceToken: string): string {
  return bytesToHex(sha256(concatBytes(utf8ToBytes(fingerprint), utf8ToBytes(deviceToken))).subarray(0, 24));
}
