import { unitIn } from "../battle/battle.ts";
import type { Board } from "../board/board.ts";
import type { Cell } from "../grid/facing.ts";
import { centreOf } from "../grid/rect.ts";
import { copyUnits } from "../rules/gm/copy-paste.ts";
import type { CopiedUnits } from "../rules/orders.ts";
import { refuse } from "../rules/refusal.ts";
import { withoutTheirRiders, withRiders } from "../rules/units/unit-lists.ts";
import type { Screen } from "../view/screen.ts";
import type { BattleController } from "./battle-controller.ts";
import type { ClipboardControls, OrderControls } from "./controls.ts";

/** The group, or else the selected unit. */
function pickedIn({ group, selected, scene }: Screen): readonly string[] {
  return (group.length > 0 || !selected ? group : [selected]).filter((id) => unitIn(scene.battle, id));
}

/** Copying, pasting and removing. What is copied outlasts its battle, so it can be pasted into another. */
export function createClipboardControls(
  controller: BattleController,
  board: Board,
  { give }: Pick<OrderControls, "give">,
): ClipboardControls {
  let copiedUnits: CopiedUnits | null = null;
  let pointed: Cell | undefined;
  board.gestures$.subscribe((gesture) => {
    if (gesture.kind === "point") pointed = gesture.spot?.at;
  });
  const decline = (reason: string): void => controller.send({ type: "refuse", refusal: refuse(reason) });
  return {
    copy() {
      const { scene, forPlayers } = controller.screen;
      const picked = pickedIn(controller.screen);
      // That screen has only the players' idea of each unit.
      if (forPlayers) decline("Leave player-safe mode to copy units.");
      else if (picked.length === 0) decline("Select a unit, or Shift+drag round several.");
      else copiedUnits = copyUnits(scene, picked);
    },
    paste() {
      if (!copiedUnits) return decline("Copy some units first.");
      const before = controller.screen.scene.battle;
      give({ do: "paste", clipping: copiedUnits, at: pointed ?? centreOf(board.camera.visibleArea()) });
      const arrivals = withoutTheirRiders(controller.screen.scene.battle.units.filter(({ id }) => !unitIn(before, id)));
      const ids = arrivals.map(({ id }) => id);
      if (ids.length > 0)
        controller.take(ids.length > 1 ? { group: ids, selected: null } : { group: [], selected: ids[0] });
    },
    removeSelected(ridersToo) {
      const picked = pickedIn(controller.screen);
      const units = ridersToo ? withRiders(controller.screen.scene, picked).map(({ id }) => id) : picked;
      const [unit] = units;
      if (!unit) return;
      give(units.length > 1 ? { do: "remove-all", units } : { do: "remove", unit });
      controller.take({ group: [] });
    },
  };
}
