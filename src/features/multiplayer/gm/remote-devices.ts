import { BehaviorSubject } from "rxjs";
import { io, type Socket } from "socket.io-client";
import { readJsonPreference, writePreference } from "../../../browser/preferences.ts";
import { isTabOpen } from "../../../browser/tab-identity.ts";
import { KEY_PARAMETER } from "../../../formats/host-info.ts";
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

/** The GM's end of the relay to other devices. The seats are kept here, so the host can come and go. */
export class RemoteDevices {
  readonly status$ = new BehaviorSubject<RelayStatus>("hostless");
  readonly seats: Seats;
  addresses: readonly string[] = [];
  /** What this tab asks of the relay when it next connects. */
  private wish: "if-free" | "insist" | "stand-by" = "if-free";
  private readonly source: () => GmTab;
  private readonly socket: Socket<ToGm, FromGm> = io({
    path: RELAY_PATHS.gm,
    transports: ["websocket"],
    query: { [KEY_PARAMETER]: hostKey() },
    auth: (send) => void this.claim().then(send),
    reconnectionDelay: 300,
    reconnectionDelayMax: 2000,
  });

  constructor(
    source: () => GmTab,
    office: Pick<SeatsContext, "books" | "broadcaster" | "give" | "showPingOrRuler" | "picture" | "changed">,
  ) {
    const { socket } = this;
    this.source = source;
    const steward = new Seats(readJsonPreference("seating", seatListShape) ?? { code: newCode(), seats: [] }, {
      ...office,
      newCode,
      send: (line, bulletin) => socket.emit("tell", line, bulletin),
      admit: (line, display) => socket.emit("admit", line, display),
      reject: (line, why) => socket.emit("dismiss", line, why),
      changed: () => {
        if (this.status$.value === "open") writePreference("seating", JSON.stringify(steward.list));
        office.changed();
      },
    });
    this.seats = steward;
    const reached = (reach: RelayStatus): void => {
      // Another tab may have seated people in the meantime.
      if (reach === "open") steward.list = readJsonPreference("seating", seatListShape) ?? steward.list;
      this.status$.next(reach);
      steward.leave();
    };
    socket.io.on("reconnect_attempt", () => (socket.io.opts.query = { [KEY_PARAMETER]: hostKey() }));
    socket.on("connect", () => void this.findAddresses().then(office.changed));
    socket.on("disconnect", () => reached("hostless"));
    socket.on("floor", (held) => {
      // After a restart of the host, a tab that the guests did not hear must not get them by being first.
      this.wish = held ? "if-free" : "stand-by";
      reached(held ? "open" : "elsewhere");
    });
    socket.on("knock", (line, knock) => steward.join(line, knock));
    socket.on("ask", (line, request) => steward.receive(line, request));
    socket.on("left", (line) => steward.leave(line));
  }

  broadcast(bulletin: GmMessage): void {
    const forDisplays = bulletin.kind === "look" || bulletin.kind === "plot";
    if (this.status$.value === "open") this.socket.emit("tell", forDisplays ? DISPLAYS : EVERYONE, bulletin);
  }

  /** Takes the guests over from another tab. */
  takeOver(): void {
    if (this.status$.value === "open") return;
    this.wish = "insist";
    this.socket.disconnect().connect();
  }

  /** Tells this browser's other tabs, and later ones, what the guests are following. */
  storeFollowedTab(): void {
    if (this.status$.value === "open") writePreference("guestsSource", JSON.stringify(this.source()));
  }

  private async claim(): Promise<{ insist: boolean; standBy: boolean }> {
    return { insist: this.wish === "insist", standBy: this.wish === "stand-by" || !(await this.mayHaveGuests()) };
  }

  private async mayHaveGuests(): Promise<boolean> {
    const [last, own] = [readJsonPreference("guestsSource", gmTabShape), this.source()];
    if (!last || last.tab === own.tab) return true;
    return !(await isTabOpen(last.tab)) && (this.seats.list.seats.length === 0 || mayReplace(last, own));
  }

  private async findAddresses(): Promise<void> {
    const info = await fetchHostState();
    if (typeof info === "object") this.addresses = info.addresses ?? [];
  }
}
