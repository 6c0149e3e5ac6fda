import { BehaviorSubject, concatMap, fromEvent, ignoreElements, merge, startWith, Subject, timer } from "rxjs";
import type { Socket } from "socket.io-client";
import { GuestLine } from "../line/guest-line.ts";
import { type Invitation, invitationText, readInvitation } from "../line/invitation.ts";
import { tokenAt } from "../line/keys.ts";
import type { LineMessage } from "../line/line-messages.ts";
import { relaySocket } from "../line/relay-socket.ts";
import { tokenFor } from "../protocol/device.ts";
import type { GmMessage, JoinRequest, PlayerMessage } from "../protocol/messages.ts";
import type { FromGuest, GuestAuth, ToGuest } from "../protocol/relay-events.ts";
import type { ConnectionStatus, JoinDetails } from "./client-state.ts";
import type { GmConnection } from "./connection.ts";
import { LineWatch } from "./line-watch.ts";

/** On a fast network, a picture's chunks could otherwise be requested faster than the relay allows. */
const CHUNK_GAP_MS = 20;
/** A knock is lost if the GM's page is away. So is the news that it is back, if two hubs are cut off from each other. */
const KNOCK_AGAIN_MS = 3000;
const RETRY_MS = 1000;

/** The relay's refusals that trying again would not mend. */
const FINAL_REFUSALS: Readonly<Record<string, ConnectionStatus>> = {
  "no-such-code": "wrong-code",
  "bad-request": "wrong-code",
};

/** Connects through a relay. It joins again by itself after any break, unless the GM has rejected it. */
export class RelayConnection implements GmConnection {
  readonly messages$ = new Subject<GmMessage>();
  readonly status$ = new BehaviorSubject<ConnectionStatus>("connecting");
  /** The link's text as it now is, with which this device can come back. */
  readonly invitation$ = new Subject<string>();
  /** For the GM to compare, while a typed code waits. */
  readonly checkNumber$ = new Subject<string>();
  readonly isSlow$: LineWatch["isSlow$"];
  private readonly details: JoinDetails;
  private readonly deviceToken: string;
  private readonly greeting: () => PlayerMessage[];
  private readonly socket: Socket<ToGuest, FromGuest>;
  private readonly watch: LineWatch;
  private readonly chunkRequests$ = new Subject<PlayerMessage>();
  private invitation: Invitation | null;
  private room = "";
  private line: GuestLine | null = null;
  private greetedLine: GuestLine | null = null;
  private knocking: ReturnType<typeof setInterval> | undefined;
  /** The connection of the GM's page that was last announced. */
  private gm: string | undefined;
  private isRejected = false;

  /** `details.code` is a link's text, or a code that was typed. `greeting` gives what to ask for first on each line. */
  constructor(site: string, details: JoinDetails, deviceToken: string, greeting: () => PlayerMessage[]) {
    this.greeting = greeting;
    this.details = details;
    this.deviceToken = deviceToken;
    this.invitation = readInvitation(details.code);
    this.watch = new LineWatch(
      (lastMs) => this.line?.send({ kind: "heartbeat", lastMs }),
      () => this.reconnect(),
    );
    this.isSlow$ = this.watch.isSlow$;
    this.socket = relaySocket(site, { auth: (give) => give(this.auth()) });
    this.listen();
    this.chunkRequests$
      .pipe(concatMap((request) => timer(CHUNK_GAP_MS).pipe(ignoreElements(), startWith(request))))
      .subscribe((request) => this.sendNow(request));
    // A phone that wakes may take some seconds to notice that its connection is dead.
    merge(fromEvent(document, "visibilitychange"), fromEvent(window, "online")).subscribe(() => {
      if (document.hidden) return;
      if (this.status$.value === "connected") this.watch.probe();
      else if (!this.socket.connected) this.reconnect();
    });
    this.socket.connect();
  }

  send(request: PlayerMessage): void {
    if (request.kind === "picture") return this.chunkRequests$.next(request);
    this.sendNow(request);
    if ("id" in request) this.watch.measure();
  }

  close(): void {
    this.stop("not-joined");
  }

  private sendNow(request: PlayerMessage): void {
    if (this.status$.value === "connected") this.line?.send(request);
  }

  private auth(): GuestAuth {
    return this.invitation ? { room: this.invitation.room } : { code: this.details.code };
  }

  private listen(): void {
    const { socket } = this;
    socket.on("welcome", (room) => {
      this.room = room;
      this.gm = undefined;
      this.openLine();
    });
    socket.on("gmHere", (gm) => {
      this.gm = gm;
      this.openLine();
    });
    socket.on("gmAway", (gm) => {
      if (this.gm === gm) this.closeLine("gm-away");
      // It may be the connection that this line is to, or an earlier one.
      else if (this.gm === undefined) this.reconnect("gm-away");
    });
    socket.on("message", (payload) => this.receive(new Uint8Array(payload)));
    socket.on("closed", (reason) => reason === "idle" && this.stop("idle"));
    socket.on("connect_error", ({ message }) => {
      const final = FINAL_REFUSALS[message];
      if (final) this.stop(final);
      else this.retryUnlessActive(message.endsWith("-full") ? "room-full" : "connecting");
    });
    socket.on("disconnect", (reason) => reason !== "io client disconnect" && this.retryUnlessActive("connecting"));
  }

  /** socket.io tries again by itself, except when the relay has closed or refused the connection. */
  private retryUnlessActive(status: ConnectionStatus): void {
    if (this.isRejected) return;
    this.closeLine(status);
    if (!this.socket.active) setTimeout(() => this.isRejected || this.socket.connect(), RETRY_MS);
  }

  private reconnect(status: ConnectionStatus = "connecting"): void {
    if (this.isRejected) return;
    this.closeLine(status);
    this.socket.disconnect().connect();
  }

  private stop(status: ConnectionStatus): void {
    this.isRejected = true;
    this.closeLine(status);
    this.socket.disconnect();
  }

  private openLine(): void {
    this.closeLine(this.status$.value === "gm-away" ? "gm-away" : "connecting");
    const line = new GuestLine(
      (frame) => this.socket.emit("message", frame),
      (fingerprint) => this.requestFor(fingerprint),
    );
    this.line = line;
    line.knock();
    this.knocking = setInterval(() => {
      if (line.agreement) return clearInterval(this.knocking);
      this.setStatus("gm-away");
      line.knock();
    }, KNOCK_AGAIN_MS);
  }

  private closeLine(status: ConnectionStatus): void {
    clearInterval(this.knocking);
    this.watch.stop();
    this.line = null;
    this.setStatus(status);
  }

  private setStatus(status: ConnectionStatus): void {
    if (status !== this.status$.value) this.status$.next(status);
  }

  private requestFor(fingerprint: string): JoinRequest | null {
    const { invitation, details } = this;
    if (invitation && invitation.fingerprint !== fingerprint) {
      this.stop("wrong-gm");
      return null;
    }
    const { name, display } = details;
    this.watch.start();
    const token = tokenFor(tokenAt(fingerprint, this.deviceToken), display);
    return { token, code: invitation?.key ?? "", name: display ? "" : name, display };
  }

  private receive(frame: Uint8Array): void {
    let message;
    try {
      message = this.line?.receive(frame);
    } catch {
      this.socket.disconnect();
      return this.retryUnlessActive("connecting");
    }
    this.watch.heard();
    // A link is let in at once, so asking right behind its request saves a round trip.
    if (this.invitation || message?.kind === "accepted") this.greet();
    if (message) this.handle(message);
  }

  private greet(): void {
    const { line } = this;
    if (!line?.agreement || line === this.greetedLine) return;
    this.greetedLine = line;
    for (const message of this.greeting()) line.send(message);
  }

  private handle(message: GmMessage | LineMessage): void {
    const { fingerprint = "", checkNumber = "" } = this.line?.agreement ?? {};
    switch (message.kind) {
      case "heartbeat":
        return this.watch.answered();
      case "confirming":
        this.checkNumber$.next(checkNumber);
        return this.setStatus("confirming");
      case "accepted":
        this.invitation = { room: this.room, fingerprint, key: message.key };
        this.invitation$.next(invitationText(this.invitation));
        return this.setStatus("connected");
      case "rejected":
        return this.stop(message.reason);
      default:
        return this.messages$.next(message);
    }
  }
}
