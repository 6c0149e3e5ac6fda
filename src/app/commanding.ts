import { unitIn } from "../battle/battle.ts";
import type { Stance } from "../battle/unit.ts";
import type { Cell } from "../grid/facing.ts";
import type { FleetControls, Controls } from "../panels/controls.ts";
import { isUnitOrder } from "../rules/orders.ts";
import { targetRefusal } from "../rules/squadrons.ts";
import { takesOrders } from "../view/screen.ts";
import type { Table } from "./table.ts";

/** Completes the stance in hand with the place that was clicked, or the unit there. A click that names nothing is let pass. */
export function pick(table: Table, { x, y }: Cell, at: string | null | undefined): void {
  const { picking, scene } = table.screen;
  if (!picking || (picking.kind !== "go" && !at)) return;
  const { kind, units } = picking;
  const { scale } = scene.battle.chart;
  const stance: Stance = at && kind !== "go" ? { kind, at } : { kind, to: { x: x * scale, y: y * scale } };
  const unit = unitIn(scene.battle, units?.find((id) => id !== at) ?? scene.battle.active);
  const refusal = unit && targetRefusal(scene.battle, unit, stance);
  // The stance stays in hand, for a better click.
  if (refusal) return table.send({ type: "refuse", refusal });
  table.send(
    units
      ? { type: "order", order: { do: "hand-over", units, stance } }
      : { type: "delegate", errand: { kind: "squadron", stance } },
    { picking: null },
  );
}

/** The controls for computer captains, squadrons and replays. The captains are loaded at first need. */
export function fleetControls(table: Table, ordering: Pick<Controls, "preview">): FleetControls {
  let wanted: Stance | null = null;
  return {
    async suggest() {
      const { nextOrder } = await import("./computer.ts");
      if (table.screen.stage === "presenting") table.send({ type: "presented" });
      const { scene } = table.screen;
      if (!takesOrders(table.screen) || !unitIn(scene.battle, scene.battle.active)) return;
      const order = nextOrder(scene);
      if (isUnitOrder(order)) ordering.preview(order, true);
      else table.send({ type: "preview", order: null }, { advice: order, held: false });
    },
    async foresee(stance) {
      wanted = stance;
      const { foresee } = await import("./computer.ts");
      if (wanted === stance) table.take({ foreseen: stance ? foresee(table.screen.scene, stance) : [] });
    },
    delegate: (errand) => table.send({ type: "delegate", errand }, { foreseen: [], held: false }),
    runOrPause() {
      const { watching, stage } = table.screen;
      table.send({ type: watching || stage === "replaying" ? "pause" : "resume" });
    },
    review: (cursor) =>
      table.send({ type: "review", cursor }, { placing: null, casting: null, picking: null, group: [] }),
  };
}
