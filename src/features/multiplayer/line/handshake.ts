import { equalBytes } from "@noble/ciphers/utils.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes } from "@noble/hashes/utils.js";
import { Cipher, FRAME } from "./cipher.ts";
import { derived, fingerprintOf, type KeyPair, newKeyPair, PUBLIC_KEY_BYTES, sharedSecret } from "./keys.ts";

// A guest and the GM's page agree keys that are theirs alone, by X25519, in three frames:
//   knock  the digest of the guest's new public key
//   offer  the GM's lasting public key, and a new one
//   join   the guest's public key
// The guest is bound to its key before it sees the offer. So whoever stood between a typed code and the GM could not
// choose keys that give both the same check number. A relay could still start handshakes over until two matched by
// chance, so only a link, which names the GM's key, is proof against the relay itself.

const CHECK_DIGITS = 4;

export interface Agreement {
  readonly cipher: Cipher;
  /** The same at both ends. It tells the GM which device is asking. */
  readonly checkNumber: string;
}

function agreed(end: "gm" | "guest", secrets: Uint8Array[], publicKeys: Uint8Array[]): Agreement {
  const key = (purpose: string): Uint8Array => derived(concatBytes(...secrets), purpose, concatBytes(...publicKeys));
  const [fromGm, fromGuest] = [key("from the GM"), key("from the guest")];
  const number = new DataView(key("check number").buffer).getUint32(0) % 10 ** CHECK_DIGITS;
  return {
    cipher: end === "gm" ? new Cipher(fromGm, fromGuest) : new Cipher(fromGuest, fromGm),
    checkNumber: String(number).padStart(CHECK_DIGITS, "0"),
  };
}

export interface GuestHandshake {
  readonly knock: Uint8Array;
  /** It throws if the offer is malformed. */
  answer(offer: Uint8Array): Agreement & { readonly join: Uint8Array; readonly fingerprint: string };
}

export function guestHandshake(): GuestHandshake {
  const own = newKeyPair();
  return {
    knock: concatBytes(Uint8Array.of(FRAME.knock), sha256(own.publicKey)),
    answer(offer) {
      const [lasting, fresh] = [offer.subarray(1, 1 + PUBLIC_KEY_BYTES), offer.subarray(1 + PUBLIC_KEY_BYTES)];
      return {
        ...agreed("guest", [sharedSecret(own, lasting), sharedSecret(own, fresh)], [lasting, fresh, own.publicKey]),
        join: concatBytes(Uint8Array.of(FRAME.join), own.publicKey),
        fingerprint: fingerprintOf(lasting),
      };
    },
  };
}

export interface GmHandshake {
  readonly offer: Uint8Array;
  /** It throws if this is not the key that the knock promised. */
  finish(join: Uint8Array): Agreement;
}

export function gmHandshake(identity: KeyPair, knock: Uint8Array): GmHandshake {
  const fresh = newKeyPair();
  return {
    offer: concatBytes(Uint8Array.of(FRAME.offer), identity.publicKey, fresh.publicKey),
    finish(join) {
      const guest = join.subarray(1);
      if (!equalBytes(sha256(guest), knock.subarray(1))) throw new Error("This is not the key that was promised.");
      const secrets = [sharedSecret(identity, guest), sharedSecret(fresh, guest)];
      return agreed("gm", secrets, [identity.publicKey, fresh.publicKey, guest]);
    },
  };
}
