import { unitIn } from "../battle/battle.ts";
import type { Stance } from "../battle/unit.ts";
import type { Order } from "../rules/orders.ts";
import type { Scene } from "../rules/rulebook.ts";
import { aimsOf } from "../view/aiming.ts";

/**
 * The next order for whoever has the turn, as a person would give it. It is never refused, and the last of a turn is `end`.
 * `stance` stands in for the unit's own; with neither, it does what best serves its side.
 */
export function nextOrder(scene: Scene, _stance?: Stance): Order {
  const unit = unitIn(scene.battle, scene.battle.active);
  return (unit && aimsOf(scene, unit)[0]?.order) ?? { do: "end" };
}
