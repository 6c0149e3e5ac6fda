import type { RulingRequest } from "../../rules/event-recorder.ts";
import { isUnitOrder, type Order, type UnitOrder } from "../../rules/orders.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { type MovePreview, previewOf, type WalkPreview } from "./preview.ts";

/** The move that offers an opportunity attack, and who may make it. */
export interface OpportunityPreview {
  readonly move: MovePreview | WalkPreview;
  readonly by: string;
}

/** `forced` is the move that ending the turn makes. */
export function opportunityPreviewOf(
  scene: Scene,
  order: Order,
  { by }: RulingRequest,
  forced: UnitOrder | null,
): OpportunityPreview | null {
  const moveOrder = order.do === "end" ? forced : isUnitOrder(order) ? order : null;
  const move = moveOrder && previewOf(scene, moveOrder);
  return by && (move?.kind === "walk" || move?.kind === "move") ? { move, by } : null;
}
