import { BehaviorSubject } from "rxjs";
import type { Socket } from "socket.io-client";
import { readJsonPreference, writePreference } from "../../../browser/preferences.ts";
import { isTabOpen } from "../../../browser/tab-identity.ts";
import { GmLines } from "../line/gm-lines.ts";
import { type Invitation } from "../line/invitation.ts";
import { fingerprintOf, newSecret } from "../line/keys.ts";
import { relaySocket } from "../line/relay-socket.ts";
import { type GmTab, gmTabShape, mayReplace } from "../protocol/gm-tab.ts";
import type { GmMessage } from "../protocol/messages.ts";
import type { FromGm, GmAuth, ToGm } from "../protocol/relay-events.ts";
import { roomIdOf } from "../protocol/room-id.ts";
import type { SeatList } from "../protocol/seat-list.ts";
import type { RelayPlace } from "./invite/inviter.ts";
import { earlierSeatOf, withoutStaleSeats, withSeatGivenBack } from "./invite/returning-players.ts";
import { rosterOf } from "./roster.ts";
import { Seats, type SeatsContext } from "./seats.ts";
import type { RelayStatus, WaitingDevice } from "./sharing-state.ts";
import { ownRoom, storedSeats, storeSeats } from "./stored-room.ts";

const RETRY_MS = 2000;

type PageContext = Pick<
  SeatsContext,
  "books" | "broadcaster" | "give" | "reply" | "spendHitDie" | "showPingOrRuler" | "picture" | "changed"
>;

/** The GM's end of the relay to phones, laptops and TVs. Only the tab that they follow is connected. */
export class RemoteDevices {
  readonly status$ = new BehaviorSubject<RelayStatus>("connecting");
  readonly seats: Seats;
  private readonly room: Omit<Invitation, "key">;
  private readonly gmTab: () => GmTab;
  private readonly changed: () => void;
  private readonly socket: Socket<ToGm, FromGm>;
  private readonly lines: GmLines;
  private readonly broadcaster: PageContext["broadcaster"];
  private lastRoster = "";
  private storedList: SeatList;
  private isClosed = false;

  constructor({ site, key }: RelayPlace, gmTab: () => GmTab, context: PageContext) {
    const { identity, list } = ownRoom();
    this.room = { room: roomIdOf(identity.relaySecret), fingerprint: fingerprintOf(identity.publicKey) };
    this.storedList = list;
    this.gmTab = gmTab;
    this.broadcaster = context.broadcaster;
    this.changed = () => {
      this.shareRoster();
      context.changed();
    };
    const auth = (): GmAuth => ({ secret: identity.relaySecret, ...(key && { key: key() }) });
    this.socket = relaySocket(site, { reconnection: false, auth: (give) => give(auth()) });
    this.lines = new GmLines(identity, {
      transmit: (guest, frame) => this.socket.emit("message", guest, frame),
      drop: (guest) => this.socket.emit("drop", guest),
      join: (guest, request) => this.seating(() => this.seats.join(guest, request)),
      receive: (guest, message) => this.seats.receive(guest, message),
      leave: (guest) => this.seats.leave(guest),
      speedChanged: this.changed,
    });
    this.seats = new Seats(list, {
      ...context,
      newCode: newSecret,
      isSlow: (guest) => this.lines.isSlow(guest),
      send: (guest, message) => this.lines.send([guest], message),
      accept: (guest, linkKey) => this.lines.send([guest], { kind: "accepted", key: linkKey }),
      hold: (guest) => this.lines.send([guest], { kind: "confirming" }),
      reject: (guest, reason) => {
        this.lines.send([guest], { kind: "rejected", reason });
        this.lines.drop(guest);
      },
      changed: () => {
        // A player may be removed while the line is down. A tab that the guests do not follow has an old list.
        if (this.status$.value !== "other-tab" && this.seats.list !== this.storedList)
          storeSeats((this.storedList = this.seats.list));
        this.changed();
      },
    });
    this.listen();
    void this.connectIfFree();
  }

  get invitation(): Invitation {
    return { ...this.room, key: this.seats.list.code };
  }

  get waiting(): WaitingDevice[] {
    return [...this.seats.waiting].map(([id, { name, display }]) => ({
      id,
      name,
      display,
      checkNumber: this.lines.checkNumberOf(id),
    }));
  }

  broadcast(message: GmMessage): void {
    this.lines.send(this.seats.sockets(message.kind === "camera"), message);
    // A player's unit may have been renamed, or come into sight. The broadcaster knows it once this has been sent.
    if (message.kind === "delta" || message.kind === "company") queueMicrotask(() => this.shareRoster());
  }

  answerWaiting(guest: string, letIn: boolean): void {
    this.seating(() => this.seats.answerWaiting(guest, letIn));
  }

  giveSeatBack(token: string): void {
    const { seats } = this;
    const seat = seats.statuses.find((each) => each.token === token);
    const earlier = seat && earlierSeatOf(seat, seats.statuses);
    if (!earlier) return;
    seats.list = withSeatGivenBack(seats.list, token, earlier.token);
    seats.assign(token, earlier.station);
  }

  /** Leaves the relay for good. */
  close(): void {
    this.isClosed = true;
    this.socket.off().disconnect();
  }

  /** Takes the guests over from another tab, or opens a room again that has expired. */
  takeOver(): void {
    if (this.status$.value === "active") return;
    writePreference("tabServingPhones", JSON.stringify(this.gmTab()));
    this.setStatus("connecting");
    this.socket.connect();
  }

  /** Records which tab the guests follow, for this browser's other tabs and for later ones. */
  storeFollowedTab(): void {
    if (this.status$.value === "active") writePreference("tabServingPhones", JSON.stringify(this.gmTab()));
  }

  /** Runs a step that may seat a new device. */
  private seating(step: () => void): void {
    const { seats } = this;
    const before = new Set(seats.list.seats.map(({ token }) => token));
    step();
    const newcomer = seats.list.seats.find(({ token }) => !before.has(token));
    if (!newcomer) return;
    seats.list = withoutStaleSeats(seats.list, newcomer, seats.statuses);
    seats.assign(newcomer.token, newcomer.station);
  }

  private shareRoster(): void {
    const [guests, players] = [this.seats.sockets(), rosterOf(this.seats.statuses, this.broadcaster)];
    const json = JSON.stringify([guests, players]);
    if (json !== this.lastRoster) this.lines.send(guests, { kind: "roster", players });
    this.lastRoster = json;
  }

  private listen(): void {
    const { socket, lines } = this;
    socket.on("connect", () => {
      // Another tab may have seated people in the meantime.
      this.seats.list = this.storedList = storedSeats() ?? this.seats.list;
      this.setStatus("active");
    });
    socket.on("message", (guest, payload) => lines.receive(guest, new Uint8Array(payload)));
    socket.on("leave", (guest) => lines.forget(guest));
    socket.on("closed", (reason) => {
      if (reason === "replaced" || reason === "idle") this.setStatus(reason === "idle" ? "idle" : "other-tab");
    });
    socket.on("connect_error", ({ message }) => this.retry(message === "relay-full" ? "relay-full" : "unreachable"));
    // It also comes when a line dies before the relay has answered.
    socket.on("disconnect", () => ["other-tab", "idle"].includes(this.status$.value) || this.retry("unreachable"));
  }

  private retry(status: RelayStatus): void {
    this.setStatus(status);
    const wait = status === "unreachable" ? Math.random() * RETRY_MS : RETRY_MS;
    setTimeout(() => this.status$.value === status && void this.connectIfFree(), wait);
  }

  /** A second tab may hold tomorrow's battle, so it takes over only when the GM says so. */
  private async connectIfFree(): Promise<void> {
    const isFree = await this.mayHaveGuests();
    if (this.isClosed) return;
    if (isFree) this.socket.connect();
    else this.setStatus("other-tab");
  }

  private async mayHaveGuests(): Promise<boolean> {
    const [last, own] = [readJsonPreference("tabServingPhones", gmTabShape), this.gmTab()];
    if (!last || last.tab === own.tab) return true;
    return !(await isTabOpen(last.tab)) && (this.seats.list.seats.length === 0 || mayReplace(last, own));
  }

  private setStatus(status: RelayStatus): void {
    this.status$.next(status);
    if (status !== "active") this.lines.forgetAll();
    this.changed();
  }
}
