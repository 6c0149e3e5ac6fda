import type { GmMessage, JoinRequest, PlayerMessage } from "../protocol/messages.ts";
import { FRAME } from "./cipher.ts";
import { type Agreement, guestHandshake } from "./handshake.ts";
import type { LineMessage } from "./line-messages.ts";
import { packed, unpacked } from "./packing.ts";

type Heartbeat = { readonly kind: "heartbeat"; readonly lastMs: number };

/** A guest's end of the encrypted line to one connection of the GM's page. */
export class GuestLine {
  agreement: (Agreement & { readonly fingerprint: string }) | null = null;
  private readonly handshake = guestHandshake();
  private readonly transmit: (frame: Uint8Array) => void;
  private readonly requestFor: (fingerprint: string) => JoinRequest | null;

  /** `requestFor` gives `null` if that is not the GM whom the link names, who is then told nothing. */
  constructor(transmit: (frame: Uint8Array) => void, requestFor: (fingerprint: string) => JoinRequest | null) {
    this.transmit = transmit;
    this.requestFor = requestFor;
  }

  knock(): void {
    this.transmit(this.handshake.knock);
  }

  send(message: PlayerMessage | JoinRequest | Heartbeat): void {
    this.agreement?.cipher.seal(packed(message, false)).forEach((frame) => this.transmit(frame));
  }

  /** Gives a message once it is whole. It throws if the line is broken, and a new one must be made. */
  receive(frame: Uint8Array): GmMessage | LineMessage | null {
    if (frame[0] === FRAME.offer) return this.agreement ? null : this.join(frame);
    const bytes = this.agreement?.cipher.open(frame);
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only the GM's page could have sealed it
    return bytes ? (unpacked(bytes, true) as GmMessage | LineMessage) : null;
  }

  private join(offer: Uint8Array): null {
    const answer = this.handshake.answer(offer);
    const request = this.requestFor(answer.fingerprint);
    if (!request) throw new Error("This is not the GM whom the link names.");
    this.agreement = answer;
    this.transmit(answer.join);
    this.send(request);
    return null;
  }
}
