import type { Order } from "../rules/orders.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import type { Books } from "../rules/rulebook.ts";
import type { Crier } from "./crier.ts";
import { type Bulletin, knockShape, type PictureRequest, type Request, requestShape, type Sign } from "./messages.ts";
import { admit, type Dismissal, isSameDevice, type Seat, type Seating, tokenFor } from "./seating.ts";
import { mayOrder, postNow, type Station } from "./stations.ts";
import { vetted } from "./vetting.ts";

/** What the steward needs of the GM's page. A `line` is one connection of one device. */
export interface Office {
  readonly books: Books;
  readonly crier: Crier;
  tell(line: string, bulletin: Bulletin): void;
  admit(line: string, display: boolean): void;
  dismiss(line: string, why: Dismissal): void;
  give(order: Order): Refusal | null;
  sign(sign: Sign): void;
  picture(request: PictureRequest): Promise<Bulletin>;
  newCode(): string;
  /** The seating has changed, or who is here, or who is ready. */
  changed(): void;
}

export interface Guest extends Seat {
  readonly here: boolean;
  readonly ready: boolean;
}

type Asked = Extract<Request, { kind: "order" }>;

/** Keeps the seats, and lets each player order their own station on their own turn. */
export class Steward {
  seating: Seating;
  private readonly office: Office;
  /** The token on each line. */
  private readonly lines = new Map<string, string>();
  /** By token: the turn for which a player is ready, and the answer to their last order. */
  private readonly readyFor = new Map<string, string>();
  private readonly answers = new Map<string, Extract<Bulletin, { kind: "answer" }>>();

  constructor(seating: Seating, office: Office) {
    this.seating = seating;
    this.office = office;
  }

  get guests(): Guest[] {
    const here = new Set(this.lines.values());
    return this.seating.seats.map((seat) => ({ ...seat, here: here.has(seat.token), ready: this.isReady(seat) }));
  }

  knock(line: string, given: unknown): void {
    const { data: knock } = knockShape.safeParse(given);
    const seating = knock ? admit(this.seating, knock) : "code";
    if (typeof seating === "string") return this.office.dismiss(line, seating);
    const seat = seating.seats.find(({ token }) => token === knock?.token);
    if (!seat) return;
    // Whoever joined as the table's screen by mistake leaves no seat behind.
    const isLeftBehind = ({ token }: Seat): boolean =>
      token === tokenFor(seat.token, true) && this.linesOf(token).length === 0;
    if (seating !== this.seating)
      this.seating = { ...seating, seats: seating.seats.filter((each) => !isLeftBehind(each)) };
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

  post(token: string, station: Station | null): void {
    const seats = this.seating.seats.map((seat) => (seat.token === token ? { ...seat, station } : seat));
    this.seating = { ...this.seating, seats };
    this.update(token);
  }

  /** The device loses every seat that it has, and the code changes, or the player could simply join again. */
  remove(token: string): void {
    const removed = this.seating.seats.filter((seat) => isSameDevice(seat.token, token));
    this.seating = { code: this.office.newCode(), seats: this.seating.seats.filter((seat) => !removed.includes(seat)) };
    for (const line of removed.flatMap((seat) => this.linesOf(seat.token))) {
      this.lines.delete(line);
      this.office.dismiss(line, "removed");
    }
    this.office.changed();
  }

  /** Called when the turn may have passed. Nobody is ready for a new one, nor for one that comes back by undo. */
  review(): void {
    for (const seat of this.seating.seats)
      if (!this.isReady(seat) && this.readyFor.delete(seat.token)) this.update(seat.token);
  }

  ask(line: string, given: unknown): void {
    const { office } = this;
    const { data: request } = requestShape.safeParse(given);
    const seat = this.seating.seats.find(({ token }) => token === this.lines.get(line));
    if (!request || !seat || (seat.display && request.kind !== "hello" && request.kind !== "picture")) return;
    const battle = office.crier.known?.battle;
    switch (request.kind) {
      case "hello":
        return office.crier.greeting(request.stamp).forEach((bulletin) => office.tell(line, bulletin));
      case "picture":
        return void office.picture(request).then((picture) => office.tell(line, picture));
      case "order":
        return office.tell(line, this.answer(seat, request));
      case "plot":
        if (
          battle &&
          postNow(battle, seat.station) &&
          (!request.order || mayOrder(battle, seat.station, request.order))
        )
          office.crier.plot(request.choice, request.order);
        return;
      case "ready":
        if (request.on) this.readyFor.set(seat.token, this.turn());
        else this.readyFor.delete(seat.token);
        return this.update(seat.token);
      case "ping":
        return office.sign({ ...request, by: seat.name });
      case "ruler":
        return office.sign(request);
    }
  }

  /** An order that comes twice is answered twice, and carried out once. */
  private answer({ token, station }: Seat, request: Asked): Bulletin {
    const last = this.answers.get(token);
    if (last?.id === request.id) return last;
    const answer = { kind: "answer", id: request.id, refusal: this.obey(station, request) } as const;
    this.answers.set(token, answer);
    return answer;
  }

  private obey(station: Station | null, { stamp, order }: Asked): Refusal | null {
    const { books, crier } = this.office;
    const battle = crier.known?.battle;
    if (!battle || !crier.isCurrent(stamp)) return refuse("The battle has moved on. Look again.");
    if (!mayOrder(battle, station, order))
      return refuse(postNow(battle, station) ? "That is not your station's to order." : "It is not your turn.");
    const checked = vetted({ battle, books }, order);
    return isRefusal(checked) ? checked : this.office.give(checked);
  }

  private turn(): string {
    const battle = this.office.crier.known?.battle;
    return `${battle?.round} ${battle?.active}`;
  }

  private isReady({ token }: Seat): boolean {
    return this.readyFor.get(token) === this.turn();
  }

  private linesOf(token: string): string[] {
    return [...this.lines].flatMap(([line, own]) => (own === token ? line : []));
  }

  private update(token: string): void {
    const seat = this.seating.seats.find((each) => each.token === token);
    if (seat)
      for (const line of this.linesOf(token))
        this.office.tell(line, { kind: "seat", name: seat.name, station: seat.station, ready: this.isReady(seat) });
    this.office.changed();
  }
}
