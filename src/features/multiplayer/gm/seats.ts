import type { Order } from "../../../rules/orders.ts";
import { isRefusal, type Refusal, refuse } from "../../../rules/refusal.ts";
import type { Books } from "../../../rules/rulebook.ts";
import {
  DEFAULT_PLAYER_PREFERENCES,
  type GmMessage,
  type HitDieMessage,
  joinRequestShape,
  type PictureRequest,
  type PingOrRuler,
  type PlayerMessage,
  playerMessageShape,
  type ReplyMessage,
} from "../protocol/messages.ts";
import {
  admit,
  isSameDevice,
  type RejectionReason,
  type Seat,
  type SeatList,
  tokenFor,
} from "../protocol/seat-list.ts";
import {
  activeStation,
  charactersToPlay,
  isPlayable,
  mayOrder,
  type PlayerStation,
  speakerOf,
  stationUnit,
} from "../protocol/stations.ts";
import type { Broadcaster } from "./broadcaster.ts";
import { checkAgainstKnown } from "./check-order.ts";

/** What `Seats` needs of the GM's page. A device may have several sockets, one for each of its tabs. */
export interface SeatsContext {
  readonly books: Books;
  readonly broadcaster: Broadcaster;
  send(socketId: string, message: GmMessage): void;
  accept(socketId: string, display: boolean): void;
  reject(socketId: string, reason: RejectionReason): void;
  give(order: Order): Refusal | null;
  reply(character: string, reply: ReplyMessage): void;
  spendHitDie(character: string, request: HitDieMessage): void;
  showPingOrRuler(pingOrRuler: PingOrRuler): void;
  picture(request: PictureRequest): Promise<GmMessage>;
  newCode(): string;
  /** Called when the seats change, or who is connected, or who is ready. */
  changed(): void;
}

export interface SeatStatus extends Seat {
  readonly here: boolean;
  readonly ready: boolean;
}

const FROM_DISPLAYS: readonly PlayerMessage["kind"][] = ["hello", "picture", "company"];

type OrderMessage = Extract<PlayerMessage, { kind: "order" }>;

/** Lets devices join, and checks each message that they send: a player orders only their own station, on its turn. */
export class Seats {
  list: SeatList;
  private readonly context: SeatsContext;
  private readonly tokensBySocket = new Map<string, string>();
  /** By token: the turn for which a player is ready, and the answer to their last order. */
  private readonly readyFor = new Map<string, string>();
  private readonly lastAnswers = new Map<string, Extract<GmMessage, { kind: "answer" }>>();

  constructor(list: SeatList, context: SeatsContext) {
    this.list = list;
    this.context = context;
  }

  get statuses(): SeatStatus[] {
    const here = new Set(this.tokensBySocket.values());
    return this.list.seats.map((seat) => ({ ...seat, here: here.has(seat.token), ready: this.isReady(seat) }));
  }

  join(socketId: string, untrusted: unknown): void {
    const { data: joinRequest } = joinRequestShape.safeParse(untrusted);
    const list = joinRequest ? admit(this.list, joinRequest) : "wrong-code";
    if (typeof list === "string") return this.context.reject(socketId, list);
    const seat = list.seats.find(({ token }) => token === joinRequest?.token);
    if (!seat) return;
    // Whoever joined as the table's screen by mistake leaves no seat behind.
    const isLeftBehind = ({ token }: Seat): boolean =>
      token === tokenFor(seat.token, true) && this.socketsOf(token).length === 0;
    if (list !== this.list) this.list = { ...list, seats: list.seats.filter((each) => !isLeftBehind(each)) };
    this.tokensBySocket.set(socketId, seat.token);
    this.context.accept(socketId, seat.display);
    this.sendSeat(seat.token);
  }

  /** With no socket, everyone has gone. */
  leave(socketId?: string): void {
    if (socketId === undefined) this.tokensBySocket.clear();
    else this.tokensBySocket.delete(socketId);
    this.context.changed();
  }

  assign(token: string, station: PlayerStation | null): void {
    this.changeSeat(token, { station });
    this.sendAllSeats();
  }

  reseat(seats: Seat[]): void {
    this.list = { ...this.list, seats };
    this.sendAllSeats();
  }

  /** The device loses every seat that it has, and the code changes, or the player could simply join again. */
  remove(token: string): void {
    const removed = this.list.seats.filter((seat) => isSameDevice(seat.token, token));
    this.list = { code: this.context.newCode(), seats: this.list.seats.filter((seat) => !removed.includes(seat)) };
    for (const socketId of removed.flatMap((seat) => this.socketsOf(seat.token))) {
      this.tokensBySocket.delete(socketId);
      this.context.reject(socketId, "removed");
    }
    this.sendAllSeats();
  }

  /** Called when the turn may have passed. Nobody is ready for a new one, nor for one that comes back by undo. */
  clearStaleReady(): void {
    for (const seat of this.list.seats)
      if (!this.isReady(seat) && this.readyFor.delete(seat.token)) this.sendSeat(seat.token);
  }

  receive(socketId: string, untrusted: unknown): void {
    const { context } = this;
    const { data: request } = playerMessageShape.safeParse(untrusted);
    const seat = this.list.seats.find(({ token }) => token === this.tokensBySocket.get(socketId));
    if (!request || !seat || (seat.display && !FROM_DISPLAYS.includes(request.kind))) return;
    const battle = context.broadcaster.known?.battle;
    switch (request.kind) {
      case "hello":
        return context.broadcaster
          .catchUpMessages(request.version)
          .forEach((message) => context.send(socketId, message));
      case "picture":
        return void context.picture(request).then((picture) => context.send(socketId, picture));
      case "order":
        return context.send(socketId, this.answer(seat, request));
      case "preview":
        if (
          battle &&
          activeStation(battle, seat.station) &&
          (!request.order || mayOrder(battle, seat.station, request.order))
        )
          context.broadcaster.sharePreview(request.choice, request.order);
        return;
      case "ready":
        if (request.on) this.readyFor.set(seat.token, this.currentTurn());
        else this.readyFor.delete(seat.token);
        return this.sendSeat(seat.token);
      case "take-character":
        return this.takeCharacter(seat, request.unit);
      case "preferences":
        this.changeSeat(seat.token, { preferences: request.preferences });
        return this.sendSeat(seat.token);
      case "reply":
        return seat.station?.post === "self" ? context.reply(seat.station.unit, request) : undefined;
      case "company":
        return context.send(socketId, context.broadcaster.companyMessage);
      case "hit-die":
        return seat.station?.post === "self" ? context.spendHitDie(seat.station.unit, request) : undefined;
      case "ping":
        return context.showPingOrRuler({ ...request, by: seat.name });
      case "ruler":
        return context.showPingOrRuler(request);
    }
  }

  private changeSeat(token: string, changes: Partial<Seat>): void {
    const seats = this.list.seats.map((seat) => (seat.token === token ? { ...seat, ...changes } : seat));
    this.list = { ...this.list, seats };
  }

  /** A player with no station may take a character that nobody holds, and with `null` gives a character up. */
  private takeCharacter({ token, station }: Seat, unit: string | null): void {
    const { books, broadcaster } = this.context;
    const battle = broadcaster.known?.battle;
    if (unit === null) return station?.post === "self" ? this.assign(token, null) : undefined;
    const members = broadcaster.companyMessage.company?.units.filter(isPlayable) ?? [];
    const isTaken = this.list.seats.some((seat) => seat.station?.unit === unit);
    if (isTaken || (battle && stationUnit(battle, station))) return;
    const offered = [...(battle ? charactersToPlay({ battle, books }) : []), ...members];
    if (offered.some(({ id }) => id === unit)) this.assign(token, { unit, post: "self" });
  }

  /** A phone resends its order after a break, so a repeat is answered again but not carried out again. */
  private answer({ token, station }: Seat, request: OrderMessage): GmMessage {
    const last = this.lastAnswers.get(token);
    if (last?.id === request.id) return last;
    const refusal = this.carryOut(station, request);
    const isSecret = !refusal && "secret" in request.order && request.order.secret;
    const answer = {
      kind: "answer",
      id: request.id,
      refusal,
      ...(isSecret && { secret: this.context.broadcaster.lastLine() }),
    } as const;
    this.lastAnswers.set(token, answer);
    return answer;
  }

  private carryOut(station: PlayerStation | null, { version, order }: OrderMessage): Refusal | null {
    const { books, broadcaster } = this.context;
    const battle = broadcaster.known?.battle;
    // A roll does not depend on how the battle stands.
    if (!battle || !(speakerOf(order) ?? broadcaster.isCurrent(version)))
      return refuse("The battle has moved on. Look again.");
    if (!mayOrder(battle, station, order))
      return refuse(activeStation(battle, station) ? "That is not your station's to order." : "It is not your turn.");
    const checked = checkAgainstKnown({ battle, books }, order);
    return isRefusal(checked) ? checked : this.context.give(checked);
  }

  private currentTurn(): string {
    const battle = this.context.broadcaster.known?.battle;
    return `${battle?.round} ${battle?.active}`;
  }

  private isReady({ token }: Seat): boolean {
    return this.readyFor.get(token) === this.currentTurn();
  }

  private socketsOf(token: string): string[] {
    return [...this.tokensBySocket].flatMap(([socketId, own]) => (own === token ? socketId : []));
  }

  private sendAllSeats(): void {
    this.sendSeat(...this.list.seats.map(({ token }) => token));
  }

  private sendSeat(...tokens: string[]): void {
    const { seats } = this.list;
    for (const seat of seats.filter(({ token }) => tokens.includes(token))) {
      const { name, station, preferences = DEFAULT_PLAYER_PREFERENCES } = seat;
      const taken = seats.flatMap((other) =>
        other !== seat && other.station?.post === "self" ? { unit: other.station.unit, player: other.name } : [],
      );
      for (const socketId of this.socketsOf(seat.token))
        this.context.send(socketId, { kind: "seat", name, station, ready: this.isReady(seat), preferences, taken });
    }
    this.context.changed();
  }
}
