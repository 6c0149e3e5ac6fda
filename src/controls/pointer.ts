import { unitIn } from "../battle/battle.ts";
import type { Gesture } from "../board/input/gestures.ts";
import type { PointerTarget } from "../board/input/hit-test.ts";
import type { Cell } from "../grid/facing.ts";
import { poseOf } from "../grid/hull.ts";
import { shifted } from "../rules/gm/group-edits.ts";
import { fieldsOf, type UnitOrder } from "../rules/orders.ts";
import { unitsAmong } from "../rules/units/unit-lists.ts";
import type { UnitView } from "../view/battle-view.ts";
import { attackOn } from "../view/orders/aiming.ts";
import { isSameOrder } from "../view/orders/manoeuvres.ts";
import { MOST_GHOSTS, type Screen, takesOrders } from "../view/screen.ts";
import { pick } from "./ai-controls.ts";
import type { BattleController } from "./battle-controller.ts";
import type { OrderControls } from "./controls.ts";
import { aimAreaAt, carryTo } from "./order-controls.ts";

/** The order that a click on this spot would give. */
function orderAt(screen: Screen, { mark, unit }: PointerTarget): UnitOrder | null {
  const { scene, gun, stage } = screen;
  if (mark) return mark.order;
  const [active, other] = [unitIn(scene.battle, scene.battle.active), unitIn(scene.battle, unit?.id)];
  return active && other && (takesOrders(screen) || (stage === "presenting" && !screen.watching && !screen.editing))
    ? attackOn(scene, active, other, gun)
    : null;
}

/** A second click on a counter goes through it, to the ship that carries it. */
function selectionAt({ selected }: Screen, { unit }: PointerTarget): string | null {
  return unit?.aboard && unit.id === selected ? unit.aboard.ship : (unit?.id ?? null);
}

function toggled({ group, selected }: Screen, id: string): string[] {
  const picked = group.length === 0 && selected && selected !== id ? [selected] : group;
  return picked.includes(id) ? picked.filter((each) => each !== id) : [...picked, id];
}

function tap(
  controller: BattleController,
  controls: OrderControls,
  { spot, touch, shift }: Extract<Gesture, { kind: "tap" }>,
): void {
  const { screen } = controller;
  if (screen.picking) return pick(controller, spot.at, spot.unit?.aboard?.ship ?? spot.unit?.id);
  if (screen.placing) {
    carryTo(controller, spot.at);
    return controls.putDown(shift);
  }
  if (screen.casting) {
    aimAreaAt(controller, spot.at);
    // A finger cannot point without pressing, so by touch a button confirms.
    return touch && !screen.cast?.needsOrigin ? undefined : controls.commit();
  }
  if ((shift || screen.boxing) && spot.unit && (spot.unit.actor || screen.editing))
    return controls.take({ group: toggled(screen, spot.unit.id) });
  const order = orderAt(screen, spot);
  const { at } = fieldsOf(order);
  if (at) controls.take({ selected: at });
  if (order && touch && !isSameOrder(order, screen.preview?.order)) controls.preview(order, true);
  else if (order) controls.give(order);
  else if (screen.stage === "presenting") controller.send({ type: "presented" });
  else
    controller.send({ type: "preview", order: null }, { held: false, selected: selectionAt(screen, spot), group: [] });
}

/** How far the group is being carried, if the unit in hand is one of it. */
function groupShift({ group, scene }: Screen, carried: UnitView): Cell | null {
  const unit = group.includes(carried.id) ? unitIn(scene.battle, carried.id) : undefined;
  return unit ? { x: carried.x - unit.x, y: carried.y - unit.y } : null;
}

function drag({ screen }: BattleController, controls: OrderControls, carried: UnitView): void {
  controls.preview(null);
  const by = groupShift(screen, carried);
  if (!by) return;
  const others = screen.group.slice(0, MOST_GHOSTS).filter((id) => id !== carried.id);
  controls.take({ previewedUnits: unitsAmong(screen.scene, others).map((unit) => shifted(unit, by)) });
}

function drop({ screen }: BattleController, controls: OrderControls, carried: UnitView): void {
  const by = groupShift(screen, carried);
  controls.give(
    by ? { do: "move-all", units: screen.group, by } : { do: "place", unit: carried.id, pose: poseOf(carried) },
  );
  controls.take(by ? { previewedUnits: [] } : { selected: carried.id, group: [] });
}

/** What each gesture on the board means. */
export function handleGesture(controller: BattleController, controls: OrderControls, gesture: Gesture): void {
  switch (gesture.kind) {
    case "point":
      if (gesture.spot && controller.screen.placing) carryTo(controller, gesture.spot.at);
      else if (gesture.spot && controller.screen.casting) aimAreaAt(controller, gesture.spot.at);
      else controls.preview(gesture.spot && orderAt(controller.screen, gesture.spot));
      break;
    case "tap":
      tap(controller, controls, gesture);
      break;
    case "inspect":
      controls.take({ selected: selectionAt(controller.screen, gesture.spot), group: [] });
      break;
    case "drop":
      drop(controller, controls, gesture.unit);
      break;
    case "box":
      controls.take({
        group: [...new Set([...(gesture.add ? controller.screen.group : []), ...gesture.units])],
        boxing: false,
      });
      break;
    case "drag":
      drag(controller, controls, gesture.unit);
      break;
    case "cancel":
      if (controller.screen.previewedUnits.length > 0) controls.take({ previewedUnits: [] });
      break;
    case "stroke":
      break;
  }
}
