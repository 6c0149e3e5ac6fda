import type { Order } from "../../../rules/orders.ts";
import { isRefusal, type Refusal, refuse } from "../../../rules/refusal.ts";
import type { Books } from "../../../rules/rulebook.ts";
import {
  type GmMessage,
  joinRequestShape,
  type PictureRequest,
  type PingOrRuler,
  type PlayerMessage,
  playerMessageShape,
} from "../protocol/messages.ts";
import {
  admit,
  isSameDevice,
  type RejectionReason,
  type Seat,
  type SeatList,
  tokenFor,
} from "../protocol/seat-list.ts";
import { activeStation, mayOrder, type PlayerStation } from "../protocol/stations.ts";
import type { Broadcaster } from "./broadcaster.ts";
import { checkAgainstKnown } from "./check-order.ts";

/** What the steward needs of the GM's page. A `line` is one connection of one device. */
export interface SeatsContext {
  readonly books: Books;
  readonly broadcaster: Broadcaster;
  send(line: string, bulletin: GmMessage): void;
  admit(line: string, display: boolean): void;
  reject(line: string, why: RejectionReason): void;
  give(order: Order): Refusal | null;
  showPingOrRuler(sign: PingOrRuler): void;
  picture(request: PictureRequest): Promise<GmMessage>;
  newCode(): string;
  /** The seating has changed, or who is here, or who is ready. */
  changed(): void;
}

export interface SeatStatus extends Seat {
  readonly here: boolean;
  readonly ready: boolean;
}

type Asked = Extract<PlayerMessage, { kind: "order" }>;

/** Keeps the seats, and lets each player order their own station on their own turn. */
export class Seats {
  list: SeatList;
  private readonly office: SeatsContext;
  /** The token on each line. */
  private readonly lines = new Map<string, string>();
  /** By token: the turn for which a player is ready, and the answer to their last order. */
  private readonly readyFor = new Map<string, string>();
  private readonly answers = new Map<string, Extract<GmMessage, { kind: "answer" }>>();

  constructor(seating: SeatList, office: SeatsContext) {
    this.list = seating;
    this.office = office;
  }

  get statuses(): SeatStatus[] {
    const here = new Set(this.lines.values());
    return this.list.seats.map((seat) => ({ ...seat, here: here.has(seat.token), ready: this.isReady(seat) }));
  }

  join(line: string, given: unknown): void {
    const { data: knock } = joinRequestShape.safeParse(given);
    const seating = knock ? admit(this.list, knock) : "code";
    if (typeof seating === "string") return this.office.reject(line, seating);
    const seat = seating.seats.find(({ token }) => token === knock?.token);
    if (!seat) return;
    // Whoever joined as the table's screen by mistake leaves no seat behind.
    const isLeftBehind = ({ token }: Seat): boolean =>
      token === tokenFor(seat.token, true) && this.linesOf(token).length === 0;
    if (seating !== this.list) this.list = { ...seating, seats: seating.seats.filter((each) => !isLeftBehind(each)) };
    this.lines.set(line, seat.token);
    this.office.admit(line, seat.display);
    this.update(seat.token);
  }

  /** With no line, all have gone. */
  leave(line?: string): void {
    if (line === undefined) this.lines.clear();
    else this.lines.delete(line);
    this.office.changed();
  }

  assign(token: string, station: PlayerStation | null): void {
    const seats = this.list.seats.map((seat) => (seat.token === token ? { ...seat, station } : seat));
    this.list = { ...this.list, seats };
    this.update(token);
  }

  /** The device loses every seat that it has, and the code changes, or the player could simply join again. */
  remove(token: string): void {
    const removed = this.list.seats.filter((seat) => isSameDevice(seat.token, token));
    this.list = { code: this.office.newCode(), seats: this.list.seats.filter((seat) => !removed.includes(seat)) };
    for (const line of removed.flatMap((seat) => this.linesOf(seat.token))) {
      this.lines.delete(line);
      this.office.reject(line, "removed");
    }
    this.office.changed();
  }

  /** Called when the turn may have passed. Nobody is ready for a new one, nor for one that comes back by undo. */
  clearStaleReady(): void {
    for (const seat of this.list.seats)
      if (!this.isReady(seat) && this.readyFor.delete(seat.token)) this.update(seat.token);
  }

  receive(line: string, given: unknown): void {
    const { office } = this;
    const { data: request } = playerMessageShape.safeParse(given);
    const seat = this.list.seats.find(({ token }) => token === this.lines.get(line));
    if (!request || !seat || (seat.display && request.kind !== "hello" && request.kind !== "picture")) return;
    const battle = office.broadcaster.known?.battle;
    switch (request.kind) {
      case "hello":
        return office.broadcaster.catchUpMessages(request.stamp).forEach((bulletin) => office.send(line, bulletin));
      case "picture":
        return void office.picture(request).then((picture) => office.send(line, picture));
      case "order":
        return office.send(line, this.answer(seat, request));
      case "plot":
        if (
          battle &&
          activeStation(battle, seat.station) &&
          (!request.order || mayOrder(battle, seat.station, request.order))
        )
          office.broadcaster.sharePreview(request.choice, request.order);
        return;
      case "ready":
        if (request.on) this.readyFor.set(seat.token, this.turn());
        else this.readyFor.delete(seat.token);
        return this.update(seat.token);
      case "ping":
        return office.showPingOrRuler({ ...request, by: seat.name });
      case "ruler":
        return office.showPingOrRuler(request);
    }
  }

  /** An order that comes twice is answered twice, and carried out once. */
  private answer({ token, station }: Seat, request: Asked): GmMessage {
    const last = this.answers.get(token);
    if (last?.id === request.id) return last;
    const answer = { kind: "answer", id: request.id, refusal: this.obey(station, request) } as const;
    this.answers.set(token, answer);
    return answer;
  }

  private obey(station: PlayerStation | null, { stamp, order }: Asked): Refusal | null {
    const { books, broadcaster } = this.office;
    const battle = broadcaster.known?.battle;
    if (!battle || !broadcaster.isCurrent(stamp)) return refuse("The battle has moved on. Look again.");
    if (!mayOrder(battle, station, order))
      return refuse(activeStation(battle, station) ? "That is not your station's to order." : "It is not your turn.");
    const checked = checkAgainstKnown({ battle, books }, order);
    return isRefusal(checked) ? checked : this.office.give(checked);
  }

  private turn(): string {
    const battle = this.office.broadcaster.known?.battle;
    return `${battle?.round} ${battle?.active}`;
  }

  private isReady({ token }: Seat): boolean {
    return this.readyFor.get(token) === this.turn();
  }

  private linesOf(token: string): string[] {
    return [...this.lines].flatMap(([line, own]) => (own === token ? line : []));
  }

  private update(token: string): void {
    const seat = this.list.seats.find((each) => each.token === token);
    if (seat)
      for (const line of this.linesOf(token))
        this.office.send(line, { kind: "seat", name: seat.name, station: seat.station, ready: this.isReady(seat) });
    this.office.changed();
  }
}
