import { unitIn } from "../battle/battle.ts";
import type { Gesture } from "../board/gestures.ts";
import type { Spot } from "../board/spot.ts";
import { poseOf } from "../grid/hull.ts";
import type { OrderControls } from "../panels/controls.ts";
import type { UnitOrder } from "../rules/orders.ts";
import { attackOn } from "../view/aiming.ts";
import { isSameOrder } from "../view/manoeuvres.ts";
import { type Screen, takesOrders } from "../view/screen.ts";
import { pick } from "./commanding.ts";
import { aimAreaAt, carryTo } from "./ordering.ts";
import type { Table } from "./table.ts";

/** The order that a click on this spot would give. */
function orderAt(screen: Screen, { mark, unit }: Spot): UnitOrder | null {
  const { scene, gun, stage } = screen;
  if (mark) return mark.order;
  const [active, other] = [unitIn(scene.battle, scene.battle.active), unitIn(scene.battle, unit?.id)];
  return active && other && (takesOrders(screen) || (stage === "presenting" && !screen.watching && !screen.editing))
    ? attackOn(scene, active, other, gun)
    : null;
}

/** A second click on a counter goes through it, to the ship that carries it. */
function selectionAt({ selected }: Screen, { unit }: Spot): string | null {
  return unit?.aboard && unit.id === selected ? unit.aboard.ship : (unit?.id ?? null);
}

function toggled({ group, selected }: Screen, id: string): string[] {
  const picked = group.length === 0 && selected && selected !== id ? [selected] : group;
  return picked.includes(id) ? picked.filter((each) => each !== id) : [...picked, id];
}

function tap(table: Table, controls: OrderControls, { spot, touch, shift }: Extract<Gesture, { kind: "tap" }>): void {
  const { screen } = table;
  if (screen.picking) return pick(table, spot.at, spot.unit?.aboard?.ship ?? spot.unit?.id);
  if (screen.placing) {
    carryTo(table, spot.at);
    return controls.putDown(shift);
  }
  if (screen.casting) {
    aimAreaAt(table, spot.at);
    // A finger cannot point without pressing, so by touch a button confirms.
    return touch && !screen.cast?.needsOrigin ? undefined : controls.commit();
  }
  if ((shift || screen.boxing) && spot.unit?.actor) return controls.take({ group: toggled(screen, spot.unit.id) });
  const order = orderAt(screen, spot);
  if (order?.at) controls.take({ selected: order.at });
  if (order && touch && !isSameOrder(order, screen.preview?.order)) controls.preview(order, true);
  else if (order) controls.give(order);
  else if (screen.stage === "presenting") table.send({ type: "presented" });
  else table.send({ type: "preview", order: null }, { held: false, selected: selectionAt(screen, spot), group: [] });
}

/** What each gesture on the board means. */
export function heed(table: Table, controls: OrderControls, gesture: Gesture): void {
  switch (gesture.kind) {
    case "point":
      if (gesture.spot && table.screen.placing) carryTo(table, gesture.spot.at);
      else if (gesture.spot && table.screen.casting) aimAreaAt(table, gesture.spot.at);
      else controls.preview(gesture.spot && orderAt(table.screen, gesture.spot));
      break;
    case "tap":
      tap(table, controls, gesture);
      break;
    case "inspect":
      controls.take({ selected: selectionAt(table.screen, gesture.spot), group: [] });
      break;
    case "drop":
      controls.give({ do: "place", unit: gesture.unit.id, pose: poseOf(gesture.unit) });
      controls.take({ selected: gesture.unit.id });
      break;
    case "box":
      controls.take({
        group: [...new Set([...(gesture.add ? table.screen.group : []), ...gesture.units])],
        boxing: false,
      });
      break;
    case "drag":
      controls.preview(null);
      break;
    case "stroke":
    case "cancel":
      break;
  }
}
