import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { concatBytes } from "@noble/hashes/utils.js";
import { MAX_MESSAGE_BYTES } from "../protocol/relay-events.ts";

/** The first byte of all that goes through the relay. */
export const FRAME = { knock: 0, offer: 1, join: 2, part: 3, last: 4 } as const;

/** It leaves room for the first byte and the tag. */
const PART_BYTES = MAX_MESSAGE_BYTES.gm - 32;

function nonceOf(count: number): Uint8Array {
  const nonce = new Uint8Array(12);
  new DataView(nonce.buffer).setFloat64(0, count);
  return nonce;
}

/**
 * One end of an encrypted line, with a key for each way. Frames are numbered in their nonces, so one that the relay has
 * changed, lost, repeated or put out of order cannot be opened.
 */
export class Cipher {
  private readonly keys: { readonly sending: Uint8Array; readonly receiving: Uint8Array };
  private sent = 0;
  private received = 0;
  private parts: Uint8Array[] = [];

  constructor(sending: Uint8Array, receiving: Uint8Array) {
    this.keys = { sending, receiving };
  }

  /** The frames of one message. */
  seal(message: Uint8Array): Uint8Array[] {
    const count = Math.max(1, Math.ceil(message.length / PART_BYTES));
    return Array.from({ length: count }, (_, index) => {
      const kind = Uint8Array.of(index === count - 1 ? FRAME.last : FRAME.part);
      const part = message.subarray(index * PART_BYTES, (index + 1) * PART_BYTES);
      return concatBytes(kind, chacha20poly1305(this.keys.sending, nonceOf(this.sent++), kind).encrypt(part));
    });
  }

  /** Gives the message once its last frame has come. It throws if this is not the other end's next frame. */
  open(frame: Uint8Array): Uint8Array | null {
    const [kind, sealed] = [frame.subarray(0, 1), frame.subarray(1)];
    this.parts.push(chacha20poly1305(this.keys.receiving, nonceOf(this.received++), kind).decrypt(sealed));
    return kind[0] === FRAME.last ? concatBytes(...this.parts.splice(0)) : null;
  }
}
