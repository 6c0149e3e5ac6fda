import { unitIn } from "../battle/battle.ts";
import type { Stance } from "../battle/unit.ts";
import type { Order } from "../rules/orders.ts";
import { bookOf, type Scene } from "../rules/rulebook.ts";
import { settleBoarding } from "./boarders.ts";
import { creaturesOrder } from "./creatures.ts";
import { colours } from "./morale.ts";
import { takeOver } from "./seamanship.ts";
import { shipsOrder } from "./ships.ts";
import { watchOf } from "./watch.ts";

/**
 * The next order for whoever has the turn, as a person would give it. It is never refused, and the last of a turn is `end`.
 * `stance` stands in for the unit's own; with neither, it does what best serves its side.
 */
export function nextOrder(scene: Scene, stance?: Stance): Order {
  const { battle } = scene;
  if (battle.boarding) return settleBoarding(scene, battle.boarding);
  const unit = unitIn(battle, battle.active);
  if (!unit) return { do: "end" };
  const watch = watchOf(scene, unit, stance ?? unit.stance);
  const own = bookOf(scene, unit).creature ? creaturesOrder : shipsOrder;
  return takeOver(watch) ?? colours(watch) ?? own(watch) ?? { do: "end" };
}
