import type { Order } from "../../../rules/orders.ts";
import { isRefusal, type Refusal, refuse } from "../../../rules/refusal.ts";
import type { Books } from "../../../rules/rulebook.ts";
import type { AnswerMessage, OrderMessage } from "../protocol/messages.ts";
import { activeStation, mayOrder, type PlayerStation, speakerOf } from "../protocol/stations.ts";
import type { Broadcaster } from "./broadcaster.ts";
import { checkAgainstKnown } from "./check-order.ts";

export interface OrderContext {
  readonly books: Books;
  readonly broadcaster: Broadcaster;
  give(order: Order): Refusal | null;
}

export type RequestOutcome = Omit<AnswerMessage, "kind" | "id">;

const MOVED_ON = refuse("The battle has moved on. Look again.");

/** A player orders only their own station, and only in the battle as their screen showed it. */
export function carryOutOrder(
  context: OrderContext,
  station: PlayerStation | null,
  { version, order }: OrderMessage,
): RequestOutcome {
  const { books, broadcaster } = context;
  const battle = broadcaster.known?.battle;
  // A roll does not depend on how the battle stands.
  if (!battle || !(speakerOf(order) ?? broadcaster.isCurrent(version))) return { refusal: MOVED_ON, isStale: true };
  if (!mayOrder(battle, station, order)) {
    const reason = activeStation(battle, station) ? "That is not your station's to order." : "It is not your turn.";
    return { refusal: refuse(reason) };
  }
  const checked = checkAgainstKnown({ battle, books }, order);
  const refusal: Refusal | null = isRefusal(checked) ? checked : context.give(checked);
  return { refusal, ...(!refusal && "secret" in order && order.secret && { secret: broadcaster.lastLine() }) };
}
