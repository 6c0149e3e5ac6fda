import { unitIn } from "../../battle/battle.ts";
import { isPlayers } from "../../battle/secrets.ts";
import type { Entry } from "../../battle/timeline.ts";
import type { Audience } from "../../panels/players/audience.ts";
import { type Request, requestShape } from "../../players/messages.ts";
import { mayOrder, postNow, turnWithin } from "../../players/stations.ts";
import type { Order } from "../../rules/orders.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import type { TurnEvent } from "../../turns/context.ts";
import type { Moment, Remit } from "../../view/screen.ts";
import { turnView } from "../../view/turn-view.ts";
import { newId } from "../storage.ts";
import type { Vantage } from "../table.ts";
import type { Receiver } from "./receiver.ts";

export const NO_LINE = refuse("There is no line to the GM just now.");

/** The table's screen marks the players' moves, and shows nothing of what their enemies could do. */
const SPECTATOR: Remit = (scene) => {
  const [turn, active] = [turnView(scene), unitIn(scene.battle, scene.battle.active)];
  if (!turn || !active || isPlayers(scene.battle, active)) return turn;
  return { ...turnWithin(turn, () => false), arcs: [], speeds: null, posts: [] };
};

function remitOf(station: NonNullable<Audience["seat"]>["station"]): Remit {
  return (scene: Scene, gun) => {
    const held = postNow(scene.battle, station);
    const turn = held && turnView(scene, held.arc ? { ...gun, arc: held.arc } : gun);
    return turn && turnWithin(turn, (order) => mayOrder(scene.battle, station, order), held.arc);
  };
}

/** A players' table decides nothing: it previews what its station may do, and sends each order to the GM's page. */
export class Outpost implements Vantage {
  private remit = SPECTATOR;
  private audience: Audience;
  /** The order that has had no answer yet. */
  private pending: Extract<Request, { kind: "order" }> | null = null;
  private readonly receiver: Receiver;
  private readonly ask: (request: Request) => void;

  constructor(receiver: Receiver, audience: Audience, ask: (request: Request) => void) {
    this.receiver = receiver;
    this.audience = audience;
    this.ask = ask;
  }

  /** Says whether the station has changed. */
  attend(audience: Audience): boolean {
    const [was, now] = [this.audience, audience].map(({ display, seat }) => JSON.stringify([display, seat?.station]));
    // The GM's page knows an order that it has had before.
    if (this.pending && audience.standing === "in" && this.audience.standing !== "in") this.ask(this.pending);
    this.audience = audience;
    if (was === now && (audience.display || this.remit !== SPECTATOR)) return false;
    this.remit = audience.display ? SPECTATOR : remitOf(audience.seat?.station ?? null);
    return true;
  }

  answered(id: string, refusal: Refusal | null): TurnEvent | null {
    if (id !== this.pending?.id) return null;
    this.pending = null;
    return refusal && { type: "refuse", refusal };
  }

  moment(moment: Moment): Moment {
    const { timeline, focus } = moment;
    const order = focus && this.own(focus);
    return {
      ...moment,
      known: { timeline, log: this.receiver.shown?.known.log ?? [] },
      remit: this.remit,
      opening: this.receiver.shown?.known.battle.name ?? "",
      focus: order && "unit" in order && (this.audience.display || this.allows(order)) ? focus : null,
    };
  }

  fresh(entry: Entry | null): Entry | null {
    return entry;
  }

  event(event: TurnEvent): TurnEvent {
    if (event.type === "preview" && event.order) return { ...event, order: this.own(event.order) };
    if (event.type !== "order") return event;
    const order = this.own(event.order);
    const { data: request } = requestShape.safeParse({
      kind: "order",
      id: newId(),
      stamp: this.receiver.shown?.stamp,
      order,
    });
    if (this.audience.standing !== "in") return { type: "refuse", refusal: NO_LINE };
    if (request?.kind !== "order" || !this.allows(order))
      return { type: "refuse", refusal: refuse("That is not your station's to order.") };
    this.pending = request;
    this.ask(request);
    return { type: "back-out" };
  }

  /** A gunner's click on a target means their own battery. */
  private own<Given extends Order>(order: Given): Given {
    const arc = this.audience.seat?.station?.arc;
    return arc && order.do === "fire" && order.arc !== arc ? { ...order, arc } : order;
  }

  private allows(order: Order): boolean {
    const battle = this.receiver.shown?.known.battle;
    return !!battle && mayOrder(battle, this.audience.seat?.station ?? null, order);
  }
}
