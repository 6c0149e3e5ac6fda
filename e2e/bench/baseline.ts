// The captain to beat: it fires what bears, at the nearest enemy first, and heads for that enemy without hitting anything.
import { unitIn } from "../../src/battle/battle.ts";
import { areEnemies, isBeaten } from "../../src/battle/unit.ts";
import { FACING_VECTORS } from "../../src/grid/facing.ts";
import { footprint } from "../../src/grid/hull.ts";
import { centreOf, separation } from "../../src/grid/rect.ts";
import { isRefusal } from "../../src/rules/refusal.ts";
import { turnRulesOf } from "../../src/rules/rulebook.ts";
import { planOrder } from "../../src/rules/turns/plan-order.ts";
import { manoeuvresOf } from "../../src/view/orders/manoeuvres.ts";
import { forecastMove } from "../../src/view/orders/move-forecast.ts";

function gap(a, b) {
  const { x, y } = separation(footprint(a), footprint(b));
  return Math.hypot(x, y);
}

function approach(scene, unit, enemy) {
  const [choice] = turnRulesOf(scene, unit).helmChoices(scene, unit);
  const there = centreOf(footprint(enemy));
  const { scale } = scene.battle.chart;
  // Its bow counts too, so that it turns toward an enemy that it cannot get much nearer to in one move.
  const cost = (hull) => {
    const [here, { x, y }] = [centreOf(footprint(hull)), FACING_VECTORS[hull.facing]];
    const [east, south] = [there.x - here.x, there.y - here.y];
    return (
      gap(hull, enemy) * scale - (10 + hull.banked.way) * ((x * east + y * south) / (Math.hypot(east, south) || 1))
    );
  };
  const paces = choice.orders.map((each) => each.feet).sort((a, b) => a - b);
  const speeds = [paces[0], paces[Math.floor(paces.length / 2)], paces.at(-1)];
  const [best] = manoeuvresOf(choice)
    .filter(({ order, feet }) => !order.turn || (speeds.includes(feet) && (order.after === 0 || order.after === feet)))
    .flatMap(({ order }) => {
      const result = forecastMove(scene, unit, order);
      if (isRefusal(result)) return [];
      const { plotted, ghost } = result;
      return { order, cost: cost(ghost) + (plotted.impact || plotted.overruns.length > 0 ? 1e6 : 0) };
    })
    .sort((a, b) => a.cost - b.cost);
  return best && (choice.id === "steer" || best.cost < cost(unit)) ? best.order : undefined;
}

export function baseline(scene) {
  const { battle } = scene;
  const unit = unitIn(battle, battle.active)!;
  const enemies = battle.units
    .filter((other) => areEnemies(unit, other) && !isBeaten(other))
    .sort((a, b) => gap(unit, a) - gap(unit, b));
  if (isBeaten(unit) || enemies.length === 0) return { do: "end" };
  const legal = (order) =>
    isRefusal(planOrder(scene, unit, { unit: unit.id, ...order })) ? undefined : { unit: unit.id, ...order };
  const shot = enemies.map(({ id }) => legal({ do: "fire", at: id })).find(Boolean);
  return shot ?? approach(scene, unit, enemies[0]) ?? legal({ do: "work" }) ?? { do: "end" };
}
