import { aiContextFor } from "../../src/ai/context.ts";
import { nextOrder } from "../../src/ai/next-order.ts";
import { nextShipOrder } from "../../src/ai/ships/ship-order.ts";
// Turns a computer captain's order into what a person would point at: a mark of the plain helm, a target, or the end of the turn.
import { unitIn } from "../../src/battle/battle.ts";
import { bowOf } from "../../src/grid/hull.ts";
import { isRefusal } from "../../src/rules/refusal.ts";
import { helmChoicesOf } from "../../src/rules/turns/helm-choices.ts";
import { isSameOrder, marksOf } from "../../src/view/orders/manoeuvres.ts";
import { forecastMove } from "../../src/view/orders/move-forecast.ts";

function markFor(scene, unit, order) {
  const marks = marksOf(scene, unit, helmChoicesOf(scene, unit)[0]);
  const forecast = forecastMove(scene, unit, order);
  if (isRefusal(forecast)) return marks.find((mark) => isSameOrder(mark.order, order));
  const bow = bowOf(forecast.ghost);
  const miss = ({ x, y }) => Math.hypot(x - bow.x, y - bow.y);
  return marks.sort((a, b) => miss(a) - miss(b))[0];
}

export function nextStep(scene): any {
  const unit = unitIn(scene.battle, scene.battle.active)!;
  let order: any = nextOrder(scene);
  // A person fights on where the computer would give up.
  if (order.do === "colours") order = nextShipOrder(aiContextFor(scene, unit, null)) ?? { do: "end" };
  if (order.do === "fire") return { order, target: unitIn(scene.battle, order.at) };
  const mark = order.do !== "end" && markFor(scene, unit, order);
  return mark ? { order: mark.order, mark } : { order: { do: "end" } };
}
