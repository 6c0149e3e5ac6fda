import { unitIn } from "../battle/battle.ts";
import { threatsAlong } from "../rules/opportunity.ts";
import { isUnitOrder, type Order, type UnitOrder } from "../rules/orders.ts";
import type { RulingRequest } from "../rules/play.ts";
import type { Scene } from "../rules/rulebook.ts";
import { type MovePreview, previewOf, type WalkPreview } from "./preview.ts";

/** An order that waits on a question, with the rulings that it has had so far. */
export interface Waiting {
  readonly order: Order;
  readonly rulings: readonly boolean[];
}

/** The move that offers an opportunity attack, and who may make it. */
export interface Provocation {
  readonly move: MovePreview | WalkPreview;
  readonly by: string;
}

/** `forced` is the move that ending the turn makes. */
export function provocationOf(
  scene: Scene,
  { order, rulings }: Waiting,
  { question }: RulingRequest,
  forced: UnitOrder | null,
): Provocation | null {
  const given = order.do === "end" ? forced : isUnitOrder(order) ? order : null;
  const [mover, move] = [unitIn(scene.battle, given?.unit), given && previewOf(scene, given)];
  if (!mover || (move?.kind !== "walk" && move?.kind !== "move")) return null;
  const path = move.kind === "walk" ? move.path.slice(1) : move.steps.map(({ hull }) => hull);
  // One that was run down on the way is never asked about, so the count of rulings alone may fall short.
  const threat = threatsAlong(scene, mover, path)
    .slice(rulings.length)
    .find(({ by }) => question.includes(by.name));
  return threat ? { move, by: threat.by.id } : null;
}
