import { unitIn } from "../battle/battle.ts";
import type { Board } from "../board/board.ts";
import { type Cell, FACING_VECTORS, stepped } from "../grid/facing.ts";
import { type Hull, poseOf } from "../grid/hull.ts";
import { centreOf } from "../grid/rect.ts";
import { swing } from "../grid/swing.ts";
import { copyUnits } from "../rules/gm/copy-paste.ts";
import type { CopiedUnits, Order } from "../rules/orders.ts";
import { refuse } from "../rules/refusal.ts";
import { withoutTheirRiders, withRiders } from "../rules/units/unit-lists.ts";
import type { Screen } from "../view/screen.ts";
import type { BattleController } from "./battle-controller.ts";
import type { SelectionControls, OrderControls } from "./controls.ts";

const SELECT_FIRST = "Select a unit first.";

/** The group, or else the selected unit. */
function selectedIn({ group, selected, scene }: Screen): readonly string[] {
  return (group.length > 0 || !selected ? group : [selected]).filter((id) => unitIn(scene.battle, id));
}

export function rotationOrder(unit: Hull & { readonly id: string }, turn: "port" | "starboard"): Order {
  return { do: "place", unit: unit.id, pose: poseOf(swing(unit, turn).hull) };
}

/** The GM's edits to what is selected. What is copied outlasts its battle, so it can be pasted into another. */
export function createSelectionControls(
  controller: BattleController,
  board: Board,
  { give }: Pick<OrderControls, "give">,
): SelectionControls {
  let copiedUnits: CopiedUnits | null = null;
  let pointed: Cell | undefined;
  board.gestures$.subscribe((gesture) => {
    if (gesture.kind === "point") pointed = gesture.spot?.at;
  });
  const decline = (reason: string): void => controller.send({ type: "refuse", refusal: refuse(reason) });
  return {
    copy() {
      const { scene, forPlayers } = controller.screen;
      const selected = selectedIn(controller.screen);
      // That screen has only the players' idea of each unit.
      if (forPlayers) decline("Leave player-safe mode to copy units.");
      else if (selected.length === 0) decline(SELECT_FIRST);
      else copiedUnits = copyUnits(scene, selected);
    },
    paste() {
      if (!copiedUnits) return decline("Copy some units first.");
      const before = controller.screen.scene.battle;
      give({ do: "paste", clipping: copiedUnits, at: pointed ?? centreOf(board.camera.visibleArea()) });
      const arrivals = withoutTheirRiders(controller.screen.scene.battle.units.filter(({ id }) => !unitIn(before, id)));
      const ids = arrivals.map(({ id }) => id);
      if (ids.length > 0)
        controller.select(ids.length > 1 ? { group: ids, selected: null } : { group: [], selected: ids[0] });
    },
    removeSelected(ridersToo) {
      const selected = selectedIn(controller.screen);
      const units = ridersToo ? withRiders(controller.screen.scene, selected).map(({ id }) => id) : selected;
      const [unit] = units;
      if (!unit) return decline(SELECT_FIRST);
      give(units.length > 1 ? { do: "remove-all", units } : { do: "remove", unit });
      controller.select({ group: [] });
    },
    stepSelected(toward) {
      const { group, selected, scene } = controller.screen;
      const unit = unitIn(scene.battle, selected);
      if (group.length > 0) give({ do: "move-all", units: group, by: FACING_VECTORS[toward] });
      else if (unit) give({ do: "place", unit: unit.id, pose: stepped(poseOf(unit), toward, 1) });
      else decline(SELECT_FIRST);
    },
    rotateSelected(turn) {
      const unit = unitIn(controller.screen.scene.battle, controller.screen.selected);
      if (unit) give(rotationOrder(unit, turn));
      else decline(SELECT_FIRST);
    },
  };
}
