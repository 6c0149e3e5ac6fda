import { equalBytes } from "@noble/ciphers/utils.js";
import type { GmMessage, PictureChunk } from "../protocol/messages.ts";
import { TokenBucket } from "../protocol/token-bucket.ts";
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
  /** The frames that it may send until it has a seat. Each may be answered, which counts against the GM's own rate. */
  allowance: TokenBucket | null;
  waitingChunks: number;
  agreement?: Agreement;
  hasAsked?: boolean;
  isSlow?: boolean;
}

const UNSEATED_FRAMES = { atOnce: 20, aSecond: 2 };
/** For all the guests together. It is well inside what a relay lets a GM send, and leaves room for the battle. */
const PICTURE_CHUNKS = { atOnce: 2000, aSecond: 100 };
/** A players' screen asks for only a few at a time. */
const MAX_WAITING_CHUNKS = 32;

/** The GM's end of an encrypted line to each guest. A guest has one handshake for each connection. */
export class GmLines {
  private readonly identity: KeyPair;
  private readonly context: GmLinesContext;
  private readonly lines = new Map<string, GuestLine>();
  private readonly pictureChunks = new TokenBucket(PICTURE_CHUNKS.atOnce, PICTURE_CHUNKS.aSecond);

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
    if (message.kind === "picture") for (const guest of guests) this.sendChunk(guest, message);
    else if (guests.length > 0) this.sendNow(guests, message);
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

  private sendNow(guests: readonly string[], message: GmMessage | LineMessage): void {
    const bytes = packed(message, true);
    for (const guest of guests) {
      const line = this.lines.get(guest);
      if (line && message.kind === "accepted") line.allowance = null;
      for (const frame of line?.agreement?.cipher.seal(bytes) ?? []) this.context.transmit(guest, frame);
    }
  }

  private sendChunk(guest: string, chunk: PictureChunk): void {
    const line = this.lines.get(guest);
    if (!line) return;
    if (line.waitingChunks >= MAX_WAITING_CHUNKS) return this.drop(guest);
    const wait = this.pictureChunks.reserve(1);
    if (wait === 0) return this.sendNow([guest], chunk);
    line.waitingChunks++;
    setTimeout(() => {
      line.waitingChunks--;
      if (this.lines.get(guest) === line) this.sendNow([guest], chunk);
    }, wait);
  }

  private open(guest: string, frame: Uint8Array): { line: GuestLine; message: unknown } | null {
    const line = this.lines.get(guest);
    if (line?.allowance?.take(1) === false) return null;
    if (frame[0] === FRAME.knock) {
      // A guest knocks again until it has had an answer.
      if (line && !equalBytes(line.knock, frame)) throw new Error("A second handshake");
      const known = line ?? {
        knock: frame,
        handshake: gmHandshake(this.identity, frame),
        waitingChunks: 0,
        allowance: new TokenBucket(UNSEATED_FRAMES.atOnce, UNSEATED_FRAMES.aSecond),
      };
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
