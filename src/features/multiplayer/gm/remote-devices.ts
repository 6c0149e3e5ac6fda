import { BehaviorSubject } from "rxjs";
import { io, type Socket } from "socket.io-client";
import { readJsonPreference, writePreference } from "../../../browser/preferences.ts";
import { isTabOpen } from "../../../browser/tab-identity.ts";
import { KEY_PARAMETER } from "../../../formats/host-protocol.ts";
import { fetchHostState, hostKey } from "../../../storage/host-connection.ts";
import { type GmTab, gmTabShape, mayReplace } from "../protocol/gm-tab.ts";
import type { GmMessage } from "../protocol/messages.ts";
import { DISPLAYS, EVERYONE, type FromGm, RELAY_PATHS, type ToGm } from "../protocol/relay-events.ts";
import { JOIN_CODE_LENGTH, joinCodeFrom, seatListShape } from "../protocol/seat-list.ts";
import { Seats, type SeatsContext } from "./seats.ts";
import type { RelayStatus } from "./sharing-state.ts";

function newCode(): string {
  return joinCodeFrom(crypto.getRandomValues(new Uint8Array(JOIN_CODE_LENGTH)));
}

/** The GM's end of the relay to phones and TVs. The seats are kept in the browser, so they outlast the host. */
export class RemoteDevices {
  readonly status$ = new BehaviorSubject<RelayStatus>("no-host");
  readonly seats: Seats;
  addresses: readonly string[] = [];
  /** What this tab asks of the relay when it next connects. */
  private intent: "if-free" | "take-over" | "stand-by" = "if-free";
  private readonly gmTab: () => GmTab;
  private readonly socket: Socket<ToGm, FromGm> = io({
    path: RELAY_PATHS.gm,
    transports: ["websocket"],
    query: { [KEY_PARAMETER]: hostKey() },
    auth: (send) => void this.handshake().then(send),
    reconnectionDelay: 300,
    reconnectionDelayMax: 2000,
  });

  constructor(
    gmTab: () => GmTab,
    context: Pick<
      SeatsContext,
      "books" | "broadcaster" | "give" | "reply" | "spendHitDie" | "showPingOrRuler" | "picture" | "changed"
    >,
  ) {
    const { socket } = this;
    this.gmTab = gmTab;
    const seats = new Seats(readJsonPreference("seatList", seatListShape) ?? { code: newCode(), seats: [] }, {
      ...context,
      newCode,
      send: (socketId, message) => socket.emit("message", socketId, message),
      accept: (socketId, display) => socket.emit("accept", socketId, display),
      reject: (socketId, reason) => socket.emit("reject", socketId, reason),
      changed: () => {
        if (this.status$.value === "active") writePreference("seatList", JSON.stringify(seats.list));
        context.changed();
      },
    });
    this.seats = seats;
    const setStatus = (status: RelayStatus): void => {
      // Another tab may have seated people in the meantime.
      if (status === "active") seats.list = readJsonPreference("seatList", seatListShape) ?? seats.list;
      this.status$.next(status);
      seats.leave();
    };
    socket.io.on("reconnect_attempt", () => (socket.io.opts.query = { [KEY_PARAMETER]: hostKey() }));
    socket.on("connect", () => void this.findAddresses().then(context.changed));
    socket.on("disconnect", () => setStatus("no-host"));
    socket.on("active", (isActive) => {
      // After a restart of the host, a tab that did not have the guests must not get them by reconnecting first.
      this.intent = isActive ? "if-free" : "stand-by";
      setStatus(isActive ? "active" : "other-tab");
    });
    socket.on("join", (socketId, joinRequest) => seats.join(socketId, joinRequest));
    socket.on("message", (socketId, request) => seats.receive(socketId, request));
    socket.on("leave", (socketId) => seats.leave(socketId));
  }

  broadcast(message: GmMessage): void {
    const forDisplays = message.kind === "camera" || message.kind === "preview";
    if (this.status$.value === "active") this.socket.emit("message", forDisplays ? DISPLAYS : EVERYONE, message);
  }

  /** Takes the guests over from another tab. */
  takeOver(): void {
    if (this.status$.value === "active") return;
    this.intent = "take-over";
    this.socket.disconnect().connect();
  }

  /** Records which tab the guests follow, for this browser's other tabs and for later ones. */
  storeFollowedTab(): void {
    if (this.status$.value === "active") writePreference("tabServingPhones", JSON.stringify(this.gmTab()));
  }

  private async handshake(): Promise<{ takeOver: boolean; standBy: boolean }> {
    return {
      takeOver: this.intent === "take-over",
      standBy: this.intent === "stand-by" || !(await this.mayHaveGuests()),
    };
  }

  private async mayHaveGuests(): Promise<boolean> {
    const [last, own] = [readJsonPreference("tabServingPhones", gmTabShape), this.gmTab()];
    if (!last || last.tab === own.tab) return true;
    return !(await isTabOpen(last.tab)) && (this.seats.list.seats.length === 0 || mayReplace(last, own));
  }

  private async findAddresses(): Promise<void> {
    const info = await fetchHostState();
    if (typeof info === "object") this.addresses = info.addresses ?? [];
  }
}
