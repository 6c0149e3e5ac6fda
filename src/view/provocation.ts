import { isUnitOrder, type Order, type UnitOrder } from "../rules/orders.ts";
import type { RulingRequest } from "../rules/play.ts";
import type { Scene } from "../rules/rulebook.ts";
import { type MovePreview, previewOf, type WalkPreview } from "./preview.ts";

/** The move that offers an opportunity attack, and who may make it. */
export interface Provocation {
  readonly move: MovePreview | WalkPreview;
  readonly by: string;
}

/** `forced` is the move that ending the turn makes. */
export function provocationOf(
  scene: Scene,
  order: Order,
  { by }: RulingRequest,
  forced: UnitOrder | null,
): Provocation | null {
  const given = order.do === "end" ? forced : isUnitOrder(order) ? order : null;
  const move = given && previewOf(scene, given);
  return by && (move?.kind === "walk" || move?.kind === "move") ? { move, by } : null;
}
