import { unitIn } from "../battle/battle.ts";
import type { Board } from "../board/board.ts";
import type { Cell } from "../grid/facing.ts";
import { centreOf } from "../grid/rect.ts";
import type { HandlingControls, OrderControls } from "../panels/controls.ts";
import { clippingOf } from "../rules/copying.ts";
import type { Clipping } from "../rules/orders.ts";
import { refuse } from "../rules/refusal.ts";
import { unborne, withRiders } from "../rules/together.ts";
import type { Screen } from "../view/screen.ts";
import type { Table } from "./table.ts";

/** The group, or else the selected unit. */
function pickedIn({ group, selected, scene }: Screen): readonly string[] {
  return (group.length > 0 || !selected ? group : [selected]).filter((id) => unitIn(scene.battle, id));
}

/** Copying, pasting and removing. What is copied outlasts its battle, so it can be pasted into another. */
export function handlingControls(table: Table, board: Board, { give }: Pick<OrderControls, "give">): HandlingControls {
  let clipping: Clipping | null = null;
  let pointed: Cell | undefined;
  board.gestures$.subscribe((gesture) => {
    if (gesture.kind === "point") pointed = gesture.spot?.at;
  });
  const decline = (reason: string): void => table.send({ type: "refuse", refusal: refuse(reason) });
  return {
    copy() {
      const { scene, forPlayers } = table.screen;
      const picked = pickedIn(table.screen);
      // That screen has only the players' idea of each unit.
      if (forPlayers) decline("Leave player-safe mode to copy units.");
      else if (picked.length === 0) decline("Select a unit, or Shift+drag round several.");
      else clipping = clippingOf(scene, picked);
    },
    paste() {
      if (!clipping) return decline("Copy some units first.");
      const before = table.screen.scene.battle;
      give({ do: "paste", clipping, at: pointed ?? centreOf(board.camera.inSight()) });
      const arrivals = unborne(table.screen.scene.battle.units.filter(({ id }) => !unitIn(before, id)));
      const ids = arrivals.map(({ id }) => id);
      if (ids.length > 0) table.take(ids.length > 1 ? { group: ids, selected: null } : { group: [], selected: ids[0] });
    },
    removePicked(ridersToo) {
      const picked = pickedIn(table.screen);
      const units = ridersToo ? withRiders(table.screen.scene, picked).map(({ id }) => id) : picked;
      const [unit] = units;
      if (!unit) return;
      give(units.length > 1 ? { do: "remove-all", units } : { do: "remove", unit });
      table.take({ group: [] });
    },
  };
}
