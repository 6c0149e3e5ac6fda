import type { IncomingMessage } from "node:http";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { RelayRefusal } from "../../features/multiplayer/protocol/relay-events.ts";
import { PER_ADDRESS, type RelayLimits } from "./limits.ts";
import { senderOf } from "./sender.ts";
import { Tally } from "./tally.ts";

/** Decides whether a relay has room for one more. Each process counts its own connections. */
export class Admission {
  private readonly limits: RelayLimits;
  private readonly attempts = new RateLimiterMemory({ points: PER_ADDRESS.connectionsAMinute, duration: 60 });
  private readonly connections = new Tally();
  private readonly rooms = new Tally();
  private readonly seats = new Tally();
  private readonly bySender = new Tally();
  private open = 0;

  constructor(limits: RelayLimits) {
    this.limits = limits;
  }

  async admitsConnection(request: IncomingMessage): Promise<boolean> {
    const sender = senderOf(request);
    if (sender !== null) {
      const isTooSoon = await this.attempts.consume(sender).then(
        () => false,
        () => true,
      );
      if (isTooSoon || this.connections.count(sender) >= PER_ADDRESS.connections) return false;
    }
    const { socket } = request;
    if (socket.destroyed || this.open >= (this.limits.rooms + 1) * (this.limits.seats + 2)) return false;
    this.open++;
    socket.once("close", () => this.open--);
    if (sender !== null) this.connections.add(sender, socket);
    return true;
  }

  /** Counts a GM's page until it closes, or says why it may not come in. */
  admitGm(request: IncomingMessage, room: string): RelayRefusal | null {
    const isFull = this.rooms.count(room) === 0 && this.rooms.keys >= this.limits.rooms;
    if (isFull || !this.admitsSender(request, "rooms", PER_ADDRESS.rooms)) return "relay-full";
    this.rooms.add(room, request.socket);
    return null;
  }

  admitGuest(request: IncomingMessage, room: string): RelayRefusal | null {
    if (this.seats.count(room) >= this.limits.seats || !this.admitsSender(request, room, PER_ADDRESS.seatsInARoom))
      return "room-full";
    this.seats.add(room, request.socket);
    return null;
  }

  private admitsSender(request: IncomingMessage, to: string, most: number): boolean {
    // A closed socket would never be counted out again.
    if (request.socket.destroyed) return false;
    const sender = senderOf(request);
    if (sender === null) return true;
    const key = `${sender} ${to}`;
    if (this.bySender.count(key) >= most) return false;
    this.bySender.add(key, request.socket);
    return true;
  }
}
