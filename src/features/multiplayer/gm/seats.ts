import { type Refusal, refuse } from "../../../rules/refusal.ts";
import { tokenFor } from "../protocol/device.ts";
import {
  DEFAULT_PLAYER_PREFERENCES,
  type GmMessage,
  type HitDieMessage,
  type JoinRequest,
  joinRequestShape,
  type PictureRequest,
  type PingOrRuler,
  type PlayerMessage,
  playerMessageShape,
  type PlayerRequest,
  type ReplyMessage,
} from "../protocol/messages.ts";
import { admit, isSameDevice, type RejectionReason, type Seat, type SeatList } from "../protocol/seat-list.ts";
import {
  activeStation,
  charactersToPlay,
  isPlayable,
  mayOrder,
  type PlayerStation,
  stationUnit,
  turnKey,
} from "../protocol/stations.ts";
import { carryOutOrder, type OrderContext, type RequestOutcome } from "./carry-out-order.ts";

/** What `Seats` needs of the GM's page. A device may have several sockets, one for each of its tabs. */
export interface SeatsContext extends OrderContext {
  send(socketId: string, message: GmMessage): void;
  /** Also tells it the link's key, and so is called again when that changes. */
  accept(socketId: string, key: string): void;
  /** Tells it that the GM must let it in. */
  hold(socketId: string): void;
  reject(socketId: string, reason: RejectionReason): void;
  reply(character: string, reply: ReplyMessage): void;
  spendHitDie(character: string, request: HitDieMessage): void;
  showPingOrRuler(pingOrRuler: PingOrRuler): void;
  picture(request: PictureRequest): Promise<GmMessage>;
  newCode(): string;
  isSlow(socketId: string): boolean;
  /** Called when the seats change, or who is connected, or who is ready. */
  changed(): void;
}

export interface SeatStatus extends Seat {
  readonly here: boolean;
  readonly slow: boolean;
  readonly ready: boolean;
}

const FROM_DISPLAYS: readonly PlayerMessage["kind"][] = ["hello", "picture", "company"];
/** So many typed codes may wait at once. A later one is turned away, so that nobody can push a friend out. */
const MAX_WAITING = 4;
/** For each seat, whose tabs may each have several requests on their way. */
const ANSWERS_KEPT = 32;

/** Lets devices join, and checks each message that they send: a player orders only their own station, on its turn. */
export class Seats {
  list: SeatList;
  private readonly context: SeatsContext;
  /** The devices that have typed the short code, by socket, until the GM answers. */
  readonly waiting = new Map<string, JoinRequest>();
  private readonly tokensBySocket = new Map<string, string>();
  /** By token: the turn for which a player is ready. */
  private readonly readyFor = new Map<string, string>();

  constructor(list: SeatList, context: SeatsContext) {
    this.list = list;
    this.context = context;
  }

  get statuses(): SeatStatus[] {
    return this.list.seats.map((seat) => {
      const sockets = this.socketsOf(seat.token);
      const here = sockets.length > 0;
      const slow = here && sockets.every((socketId) => this.context.isSlow(socketId));
      return { ...seat, here, slow, ready: this.isReady(seat) };
    });
  }

  join(socketId: string, untrusted: unknown): void {
    const { data: joinRequest } = joinRequestShape.safeParse(untrusted);
    const list = joinRequest ? admit(this.list, joinRequest) : "old-link";
    if (list === "old-link" && joinRequest?.code === "") return this.hold(socketId, joinRequest);
    if (typeof list === "string") return this.context.reject(socketId, list);
    const seat = list.seats.find(({ token }) => token === joinRequest?.token);
    if (!seat) return;
    // Whoever joined as the table's screen by mistake leaves no seat behind.
    const isLeftBehind = ({ token }: Seat): boolean =>
      token === tokenFor(seat.token, true) && this.socketsOf(token).length === 0;
    if (list !== this.list) this.list = { ...list, seats: list.seats.filter((each) => !isLeftBehind(each)) };
    this.tokensBySocket.set(socketId, seat.token);
    this.context.accept(socketId, this.list.code);
    this.sendSeat(seat.token);
  }

  answerWaiting(socketId: string, letIn: boolean): void {
    const request = this.waiting.get(socketId);
    if (!request) return;
    this.waiting.delete(socketId);
    if (letIn) this.join(socketId, { ...request, code: this.list.code });
    else this.context.reject(socketId, "declined");
    this.context.changed();
  }

  /** The sockets of the seated devices, or only of those that are the table's screen. */
  sockets(onlyDisplays: boolean = false): string[] {
    return this.list.seats.flatMap(({ token, display }) => (display || !onlyDisplays ? this.socketsOf(token) : []));
  }

  leave(socketId: string): void {
    this.tokensBySocket.delete(socketId);
    this.waiting.delete(socketId);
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

  /** The device loses every seat that it has, and the link's key changes, or the player could simply join again. */
  remove(token: string): void {
    const removed = this.list.seats.filter((seat) => isSameDevice(seat.token, token));
    this.list = { code: this.context.newCode(), seats: this.list.seats.filter((seat) => !removed.includes(seat)) };
    for (const socketId of removed.flatMap((seat) => this.socketsOf(seat.token))) {
      this.tokensBySocket.delete(socketId);
      this.context.reject(socketId, "removed");
    }
    for (const socketId of this.sockets()) this.context.accept(socketId, this.list.code);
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
      case "preview":
        if (
          battle &&
          activeStation(battle, seat.station) &&
          (!request.order || mayOrder(battle, seat.station, request.order))
        )
          context.broadcaster.sharePreview(request.choice, request.order);
        return;
      case "company":
        return context.send(socketId, context.broadcaster.companyMessage);
      case "ping":
        return context.showPingOrRuler({ ...request, by: seat.name });
      case "ruler":
        return context.showPingOrRuler(request);
      default:
        return this.answer(socketId, seat, request);
    }
  }

  private hold(socketId: string, request: JoinRequest): void {
    for (const [other, { token }] of this.waiting) if (token === request.token) this.answerWaiting(other, false);
    if (this.waiting.size >= MAX_WAITING) return this.context.reject(socketId, "declined");
    this.waiting.set(socketId, request);
    this.context.hold(socketId);
    this.context.changed();
  }

  private changeSeat(token: string, changes: Partial<Seat>): void {
    const seats = this.list.seats.map((seat) => (seat.token === token ? { ...seat, ...changes } : seat));
    this.list = { ...this.list, seats };
  }

  /** A player with no station may take a character that nobody holds, and with `null` gives a character up. */
  private takeCharacter({ token, station }: Seat, unit: string | null): Refusal | null {
    const { books, broadcaster } = this.context;
    const battle = broadcaster.known?.battle;
    if (unit === null) {
      if (station?.post === "self") this.assign(token, null);
      return null;
    }
    const members = broadcaster.companyMessage.company?.units.filter(isPlayable) ?? [];
    const offered = [...(battle ? charactersToPlay({ battle, books }) : []), ...members];
    const isTaken = this.list.seats.some((seat) => seat.station?.unit === unit);
    if (battle && stationUnit(battle, station)) return refuse("You have a station already.");
    if (isTaken || !offered.some(({ id }) => id === unit)) return refuse("That character is no longer free.");
    this.assign(token, { unit, post: "self" });
    return null;
  }

  /** A device resends its requests after a break, so a repeat is answered again but not carried out again. */
  private answer(socketId: string, seat: Seat, request: PlayerRequest): void {
    const { id } = request;
    const { token, answers = [] } = seat;
    const earlier = answers.find((answer) => answer.id === id);
    const outcome = earlier ?? this.carryOut(seat, request);
    if (id === undefined) return;
    this.context.send(socketId, { ...outcome, kind: "answer", id });
    if (earlier) return;
    this.changeSeat(token, { answers: [...answers, { ...outcome, id }].slice(-ANSWERS_KEPT) });
    this.context.changed();
  }

  private carryOut(seat: Seat, request: PlayerRequest): RequestOutcome {
    const { context } = this;
    const { question, companyMessage } = context.broadcaster;
    const character = seat.station?.post === "self" ? seat.station.unit : null;
    switch (request.kind) {
      case "order":
        return carryOutOrder(context, seat.station, request);
      case "take-character":
        return { refusal: this.takeCharacter(seat, request.unit) };
      case "ready":
        if (request.turn && request.turn !== this.currentTurn()) return { refusal: refuse("That turn is over.") };
        if (request.on) this.readyFor.set(seat.token, this.currentTurn());
        else this.readyFor.delete(seat.token);
        this.sendSeat(seat.token);
        break;
      case "preferences":
        this.changeSeat(seat.token, { preferences: request.preferences });
        this.sendSeat(seat.token);
        break;
      case "reply":
        if (!character || question?.id !== request.question)
          return { refusal: refuse("That question has been answered, dropped or asked afresh.") };
        context.reply(character, request);
        break;
      case "hit-die":
        if (!character || !companyMessage.company?.isShortResting) return { refusal: refuse("The rest is over.") };
        context.spendHitDie(character, request);
    }
    return { refusal: null };
  }

  private currentTurn(): string {
    const battle = this.context.broadcaster.known?.battle;
    return battle ? turnKey(battle) : "";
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
