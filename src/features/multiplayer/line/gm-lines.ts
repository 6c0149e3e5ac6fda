import { equalBytes } from "@noble/ciphers/utils.js";
import type { GmMessage } from "../protocol/messages.ts";
import { FRAME } from "./cipher.ts";
import { type Agreement, type GmHandshake, gmHandshake } from "./handshake.ts";
import type { KeyPair } from "./keys.ts";
import { heartbeatShape, type LineMessage, SLOW_MS } from "./line-messages.ts";
import { packed, unpacked } from "./packing.ts";

export interface GmLinesContext {
  /** To the relay. */
  transmit(guest: string, frame: Uint8Array): void;
  drop(guest: string): void;
  /** A guest's first message, and then each of its others. Neither has been checked. */
  join(guest: string, request: unknown): void;
  receive(guest: string, message: unknown): void;
  leave(guest: string): void;
  speedChanged(): void;
}

interface GuestLine {
  readonly knock: Uint8Array;
  readonly handshake: GmHandshake;
  agreement?: Agreement;
  hasAsked?: boolean;
  isSlow?: boolean;
}

/** The GM's end of an encrypted line to each guest. A guest has one handshake for each connection. */
export class GmLines {
  private readonly identity: KeyPair;
  private readonly context: GmLinesContext;
  private readonly lines = new Map<string, GuestLine>();

  constructor(identity: KeyPair, context: GmLinesContext) {
    this.identity = identity;
    this.context = context;
  }

  checkNumberOf(guest: string): string {
    return this.lines.get(guest)?.agreement?.checkNumber ?? "";
  }

  isSlow(guest: string): boolean {
    return !!this.lines.get(guest)?.isSlow;
  }

  send(guests: readonly string[], message: GmMessage | LineMessage): void {
    if (guests.length === 0) return;
    const bytes = packed(message, true);
    for (const guest of guests)
      for (const frame of this.lines.get(guest)?.agreement?.cipher.seal(bytes) ?? [])
        this.context.transmit(guest, frame);
  }

  /** A guest whose frame makes no sense is dropped, and then connects afresh. */
  receive(guest: string, frame: Uint8Array): void {
    let opened;
    try {
      opened = this.open(guest, frame);
    } catch {
      return this.drop(guest);
    }
    if (opened) this.deliver(guest, opened.line, opened.message);
  }

  drop(guest: string): void {
    this.context.drop(guest);
    this.forget(guest);
  }

  forget(guest: string): void {
    if (this.lines.delete(guest)) this.context.leave(guest);
  }

  forgetAll(): void {
    for (const guest of this.lines.keys()) this.forget(guest);
  }

  private open(guest: string, frame: Uint8Array): { line: GuestLine; message: unknown } | null {
    const line = this.lines.get(guest);
    if (frame[0] === FRAME.knock) {
      // A guest knocks again until it has had an answer.
      if (line && !equalBytes(line.knock, frame)) throw new Error("A second handshake");
      const known = line ?? { knock: frame, handshake: gmHandshake(this.identity, frame) };
      this.lines.set(guest, known);
      if (!known.agreement) this.context.transmit(guest, known.handshake.offer);
      return null;
    }
    // What was on its way to the GM's last connection is lost with it. Its sender is about to knock again.
    if (!line) return null;
    if (frame[0] === FRAME.join && !line.agreement) {
      line.agreement = line.handshake.finish(frame);
      return null;
    }
    // A guest's message is one frame, so that none can pile up here.
    const bytes = frame[0] === FRAME.last && line.agreement?.cipher.open(frame);
    if (!bytes) throw new Error("A frame out of place");
    return { line, message: unpacked(bytes, false) };
  }

  private deliver(guest: string, line: GuestLine, message: unknown): void {
    if (!line.hasAsked) {
      line.hasAsked = true;
      return this.context.join(guest, message);
    }
    const heartbeat = heartbeatShape.safeParse(message).data;
    if (!heartbeat) return this.context.receive(guest, message);
    this.send([guest], { kind: "heartbeat" });
    const wasSlow = !!line.isSlow;
    line.isSlow = heartbeat.lastMs > SLOW_MS;
    if (line.isSlow !== wasSlow) this.context.speedChanged();
  }
}
