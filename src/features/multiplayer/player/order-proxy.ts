import { unitIn } from "../../../battle/battle.ts";
import { isOnPlayersSide } from "../../../battle/secrets.ts";
import type { TimelineEntry } from "../../../battle/timeline.ts";
import { newId } from "../../../browser/random-id.ts";
import type { ViewFilter } from "../../../controls/battle-controller.ts";
import type { BattleMachineEvent } from "../../../machines/battle-context.ts";
import type { Order } from "../../../rules/orders.ts";
import { type Refusal, refuse } from "../../../rules/refusal.ts";
import type { Scene } from "../../../rules/rulebook.ts";
import { turnView } from "../../../view/panels/turn-view.ts";
import type { AllowedOrders, ScreenInput } from "../../../view/screen.ts";
import { type PlayerMessage, playerMessageShape } from "../protocol/messages.ts";
import { activeStation, mayOrder, restrictTurn } from "../protocol/stations.ts";
import type { ClientState } from "./client-state.ts";
import type { DeltaReceiver } from "./delta-receiver.ts";

export const NOT_CONNECTED = refuse("There is no line to the GM just now.");

/** The table's screen marks the players' moves, and shows nothing of what their enemies could do. */
const SPECTATOR: AllowedOrders = (scene) => {
  const [turn, active] = [turnView(scene), unitIn(scene.battle, scene.battle.active)];
  if (!turn || !active || isOnPlayersSide(scene.battle, active)) return turn;
  return { ...restrictTurn(turn, () => false), arcs: [], speeds: null, posts: [] };
};

function remitOf(station: NonNullable<ClientState["seat"]>["station"]): AllowedOrders {
  return (scene: Scene, gun) => {
    const held = activeStation(scene.battle, station);
    const turn = held && turnView(scene, held.arc ? { ...gun, arc: held.arc } : gun);
    return turn && restrictTurn(turn, (order) => mayOrder(scene.battle, station, order), held.arc);
  };
}

/** A players' table decides nothing: it previews what its station may do, and sends each order to the GM's page. */
export class OrderProxy implements ViewFilter {
  private remit = SPECTATOR;
  private audience: ClientState;
  /** The order that has had no answer yet. */
  private pending: Extract<PlayerMessage, { kind: "order" }> | null = null;
  private readonly receiver: DeltaReceiver;
  private readonly ask: (request: PlayerMessage) => void;

  constructor(receiver: DeltaReceiver, audience: ClientState, ask: (request: PlayerMessage) => void) {
    this.receiver = receiver;
    this.audience = audience;
    this.ask = ask;
  }

  /** Says whether the station has changed. */
  update(audience: ClientState): boolean {
    const [was, now] = [this.audience, audience].map(({ display, seat }) => JSON.stringify([display, seat?.station]));
    // The GM's page knows an order that it has had before.
    if (this.pending && audience.status === "in" && this.audience.status !== "in") this.ask(this.pending);
    this.audience = audience;
    if (was === now && (audience.display || this.remit !== SPECTATOR)) return false;
    this.remit = audience.display ? SPECTATOR : remitOf(audience.seat?.station ?? null);
    return true;
  }

  answered(id: string, refusal: Refusal | null): BattleMachineEvent | null {
    if (id !== this.pending?.id) return null;
    this.pending = null;
    return refusal && { type: "refuse", refusal };
  }

  screenInput(moment: ScreenInput): ScreenInput {
    const { timeline, focus } = moment;
    const order = focus && this.own(focus);
    return {
      ...moment,
      known: { timeline, log: this.receiver.shown?.known.log ?? [] },
      allowedOrders: this.remit,
      battleKey: this.receiver.shown?.known.battle.name ?? "",
      focus: order && "unit" in order && (this.audience.display || this.allows(order)) ? focus : null,
    };
  }

  entryToAnimate(entry: TimelineEntry | null): TimelineEntry | null {
    return entry;
  }

  event(event: BattleMachineEvent): BattleMachineEvent {
    if (event.type === "preview" && event.order) return { ...event, order: this.own(event.order) };
    if (event.type !== "order") return event;
    const order = this.own(event.order);
    const { data: request } = playerMessageShape.safeParse({
      kind: "order",
      id: newId(),
      stamp: this.receiver.shown?.version,
      order,
    });
    if (this.audience.status !== "in") return { type: "refuse", refusal: NOT_CONNECTED };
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
