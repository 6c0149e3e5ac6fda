import { unitIn } from "../battle/battle.ts";
import type { Gesture, Spot } from "../board/gestures.ts";
import { poseOf } from "../grid/hull.ts";
import type { Controls } from "../panels/controls.ts";
import type { UnitOrder } from "../rules/orders.ts";
import { isFairGame } from "../view/aiming.ts";
import { isSameOrder } from "../view/manoeuvres.ts";
import type { Screen } from "../view/screen.ts";
import { carryTo } from "./ordering.ts";
import type { Table } from "./table.ts";

/** The order that a click on this spot would give. */
function orderAt({ scene, gun, stage }: Screen, { mark, unit }: Spot): UnitOrder | null {
  if (mark) return mark.order;
  const [active, other] = [unitIn(scene.battle, scene.battle.active), unitIn(scene.battle, unit?.id)];
  const armed = stage !== "over" && active && active.design.batteries.length > 0;
  return armed && other && isFairGame(scene, active, other)
    ? { do: "fire", unit: active.id, at: other.id, ...gun }
    : null;
}

function tap(table: Table, controls: Controls, { spot, touch, shift }: Extract<Gesture, { kind: "tap" }>): void {
  const { screen } = table;
  if (screen.placing) {
    carryTo(table, spot.at);
    return controls.putDown(shift);
  }
  const order = orderAt(screen, spot);
  if (spot.unit) controls.take({ selected: spot.unit.id });
  if (order && touch && !isSameOrder(order, screen.preview?.order)) controls.preview(order, true);
  else if (order) controls.give(order);
  else if (screen.stage === "presenting") table.send({ type: "presented" });
  else table.send({ type: "preview", order: null }, { held: false, selected: spot.unit?.id ?? null });
}

/** What each gesture on the board means. */
export function heed(table: Table, controls: Controls, gesture: Gesture): void {
  switch (gesture.kind) {
    case "point":
      if (gesture.spot && table.screen.placing) carryTo(table, gesture.spot.at);
      else controls.preview(gesture.spot && orderAt(table.screen, gesture.spot));
      break;
    case "tap":
      tap(table, controls, gesture);
      break;
    case "inspect":
      controls.take({ selected: gesture.spot.unit?.id ?? null });
      break;
    case "drop":
      controls.give({ do: "place", unit: gesture.unit.id, pose: poseOf(gesture.unit) });
      controls.take({ selected: gesture.unit.id });
      break;
    case "drag":
      controls.preview(null);
      break;
    case "cancel":
      break;
  }
}
