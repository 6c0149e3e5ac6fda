import { unitIn } from "../battle/battle.ts";
import type { Gesture } from "../board/gestures.ts";
import type { Spot } from "../board/spot.ts";
import type { Cell } from "../grid/facing.ts";
import { poseOf } from "../grid/hull.ts";
import type { OrderControls } from "../panels/controls.ts";
import type { UnitOrder } from "../rules/orders.ts";
import { shifted, unitsAmong } from "../rules/together.ts";
import { attackOn } from "../view/aiming.ts";
import type { UnitView } from "../view/battle-view.ts";
import { isSameOrder } from "../view/manoeuvres.ts";
import { MOST_GHOSTS, type Screen, takesOrders } from "../view/screen.ts";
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
  if ((shift || screen.boxing) && spot.unit && (spot.unit.actor || screen.editing))
    return controls.take({ group: toggled(screen, spot.unit.id) });
  const order = orderAt(screen, spot);
  if (order?.at) controls.take({ selected: order.at });
  if (order && touch && !isSameOrder(order, screen.preview?.order)) controls.preview(order, true);
  else if (order) controls.give(order);
  else if (screen.stage === "presenting") table.send({ type: "presented" });
  else table.send({ type: "preview", order: null }, { held: false, selected: selectionAt(screen, spot), group: [] });
}

/** How far the group is being carried, if the unit in hand is one of it. */
function groupShift({ group, scene }: Screen, carried: UnitView): Cell | null {
  const unit = group.includes(carried.id) ? unitIn(scene.battle, carried.id) : undefined;
  return unit ? { x: carried.x - unit.x, y: carried.y - unit.y } : null;
}

function drag({ screen }: Table, controls: OrderControls, carried: UnitView): void {
  controls.preview(null);
  const by = groupShift(screen, carried);
  if (!by) return;
  const others = screen.group.slice(0, MOST_GHOSTS).filter((id) => id !== carried.id);
  controls.take({ foreseen: unitsAmong(screen.scene, others).map((unit) => shifted(unit, by)) });
}

function drop({ screen }: Table, controls: OrderControls, carried: UnitView): void {
  const by = groupShift(screen, carried);
  controls.give(
    by ? { do: "move-all", units: screen.group, by } : { do: "place", unit: carried.id, pose: poseOf(carried) },
  );
  controls.take(by ? { foreseen: [] } : { selected: carried.id, group: [] });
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
      drop(table, controls, gesture.unit);
      break;
    case "box":
      controls.take({
        group: [...new Set([...(gesture.add ? table.screen.group : []), ...gesture.units])],
        boxing: false,
      });
      break;
    case "drag":
      drag(table, controls, gesture.unit);
      break;
    case "cancel":
      if (table.screen.foreseen.length > 0) controls.take({ foreseen: [] });
      break;
    case "stroke":
      break;
  }
}
