import { type Battle, unitIn } from "../../../battle/battle.ts";
import { isOnPlayersSide } from "../../../battle/secrets.ts";
import type { TimelineEntry } from "../../../battle/timeline.ts";
import type { ViewFilter } from "../../../controls/battle-controller.ts";
import type { BattleMachineEvent } from "../../../machines/battle/context.ts";
import type { Order, UnitOrder } from "../../../rules/orders.ts";
import { type Refusal, refuse } from "../../../rules/refusal.ts";
import type { Scene } from "../../../rules/rulebook.ts";
import { isSameJson } from "../../../rules/same-json.ts";
import { turnView } from "../../../view/panels/turn-view.ts";
import type { AllowedOrders, ScreenInput } from "../../../view/screen.ts";
import { type AnswerMessage, type OrderMessage, type PlayerRequest, playerMessageShape } from "../protocol/messages.ts";
import { activeStation, mayOrder, restrictTurn, speakerOf } from "../protocol/stations.ts";
import type { ClientState } from "./client-state.ts";
import type { DeltaReceiver } from "./delta-receiver.ts";
import type { Outbox } from "./outbox.ts";

export const STILL_WAITING = refuse("Your last order is still on its way.");

/** Such an order was given on the battle as it stood, unlike a roll or a line for the log. */
function isBattleOrder(request: PlayerRequest): request is OrderMessage {
  return request.kind === "order" && speakerOf(request.order) === undefined;
}

/** The table's screen marks the players' moves, and shows nothing of what their enemies could do. */
const SPECTATOR: AllowedOrders = (scene) => {
  const [turn, active] = [turnView(scene), unitIn(scene.battle, scene.battle.active)];
  if (!turn || !active || isOnPlayersSide(scene.battle, active)) return turn;
  return { ...restrictTurn(turn, () => false), arcs: [], speeds: null, posts: [] };
};

function allowedOrdersFor(station: NonNullable<ClientState["seat"]>["station"]): AllowedOrders {
  return (scene: Scene, weaponChoice) => {
    const active = activeStation(scene.battle, station);
    const turn = active && turnView(scene, active.arc ? { ...weaponChoice, arc: active.arc } : weaponChoice);
    return turn && restrictTurn(turn, (order) => mayOrder(scene.battle, station, order), active.arc);
  };
}

/** A players' screen decides nothing: it previews what its station may do, and sends each order to the GM's page. */
export class OrderProxy implements ViewFilter {
  private allowedOrders = SPECTATOR;
  private client: ClientState;
  /** The battle as this screen showed it when its last order was given. */
  private givenOn: Battle | undefined;
  /** What someone else is about to do. */
  othersPreview: UnitOrder | null = null;
  private readonly receiver: DeltaReceiver;
  private readonly outbox: Outbox;

  constructor(receiver: DeltaReceiver, client: ClientState, outbox: Outbox) {
    this.receiver = receiver;
    this.client = client;
    this.outbox = outbox;
  }

  /** Says whether the orders that are open to this screen have changed. */
  update(client: ClientState): boolean {
    const [was, now] = [this.client, client].map(({ display, seat, question }) =>
      JSON.stringify([display, seat?.station, !question]),
    );
    this.client = client;
    if (was === now && (client.display || this.allowedOrders !== SPECTATOR)) return false;
    this.allowedOrders = client.display
      ? SPECTATOR
      : allowedOrdersFor((!client.question && client.seat?.station) || null);
    return true;
  }

  /**
   * Gives the refusal, if the player is to be told of one. An order that was only overtaken by a line of the log, or by
   * a reload of the GM's page, is sent again.
   */
  answered({ id, refusal, isStale }: AnswerMessage): Refusal | null {
    const request = this.outbox.answered(id);
    const { latest } = this.receiver;
    if (!request) return null;
    const isOvertaken = isStale && latest && isBattleOrder(request) && !isSameJson(latest.version, request.version);
    if (!isOvertaken || !isSameJson(latest.known.battle, this.givenOn)) return refusal;
    this.outbox.post({ ...request, version: latest.version });
    return null;
  }

  screenInput(input: ScreenInput): ScreenInput {
    const { timeline, proposal } = input;
    const { othersPreview: order } = this;
    // One that this station could give may be its own, come back late.
    const others = order && !this.allows(order) ? { order, held: false } : null;
    return {
      ...input,
      known: { timeline, log: this.receiver.shown?.known.log ?? [] },
      allowedOrders: this.allowedOrders,
      battleKey: this.receiver.shown?.known.battle.name ?? "",
      proposal: proposal && (this.client.display || this.allows(proposal.order)) ? proposal : others,
    };
  }

  entryToAnimate(entry: TimelineEntry | null): TimelineEntry | null {
    return entry;
  }

  event(event: BattleMachineEvent): BattleMachineEvent {
    if (event.type === "propose" && event.proposal)
      return { ...event, proposal: { ...event.proposal, order: this.withOwnArc(event.proposal.order) } };
    if (event.type !== "order") return event;
    const order = this.withOwnArc(event.order);
    const { data: request } = playerMessageShape.safeParse({
      kind: "order",
      id: "",
      version: this.receiver.shown?.version,
      order,
    });
    if (request?.kind !== "order" || !this.allows(order))
      return { type: "refuse", refusal: refuse("That is not your station's to order.") };
    // The screen does not show the first order's result yet, so a second is most likely the same one, pressed again.
    const mustWait = isBattleOrder(request) && this.outbox.requests.some(isBattleOrder);
    if (mustWait || !this.outbox.post(request)) return { type: "refuse", refusal: STILL_WAITING };
    if (isBattleOrder(request)) this.givenOn = this.receiver.shown?.known.battle;
    return { type: "back-out" };
  }

  /** A gunner's click on a target means their own battery. */
  private withOwnArc<Given extends Order>(order: Given): Given {
    const arc = this.client.seat?.station?.arc;
    return arc && order.do === "fire" && order.arc !== arc ? { ...order, arc } : order;
  }

  private allows(order: Order): boolean {
    const battle = this.receiver.shown?.known.battle;
    return !!battle && mayOrder(battle, this.client.seat?.station ?? null, order);
  }
}
