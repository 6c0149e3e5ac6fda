import { unitIn } from "../battle/battle.ts";
import type { Stance } from "../battle/unit.ts";
import type { Cell } from "../grid/facing.ts";
import { stanceTargetRefusal } from "../rules/gm/hand-over.ts";
import { isUnitOrder } from "../rules/orders.ts";
import { takesOrders } from "../view/screen.ts";
import type { BattleController } from "./battle-controller.ts";
import type { AiControls, Controls } from "./controls.ts";

/** Completes the stance in hand with the place that was clicked, or the unit there. A click that names nothing is let pass. */
export function pick(controller: BattleController, { x, y }: Cell, at: string | null | undefined): void {
  const { picking, scene } = controller.screen;
  if (!picking || (picking.kind !== "go" && !at)) return;
  const { kind, units } = picking;
  const { scale } = scene.battle.chart;
  const stance: Stance = at && kind !== "go" ? { kind, at } : { kind, to: { x: x * scale, y: y * scale } };
  const unit = unitIn(scene.battle, units?.find((id) => id !== at) ?? scene.battle.active);
  const refusal = unit && stanceTargetRefusal(scene.battle, unit, stance);
  // The stance stays in hand, for a better click.
  if (refusal) return controller.send({ type: "refuse", refusal });
  controller.send(
    units
      ? { type: "order", order: { do: "hand-over", units, stance } }
      : { type: "delegate", errand: { kind: "squadron", stance } },
    { picking: null },
  );
}

/** The controls for computer captains, squadrons and replays. The captains are loaded at first need. */
export function createAiControls(controller: BattleController, ordering: Pick<Controls, "preview">): AiControls {
  let wanted: Stance | null = null;
  return {
    async suggest() {
      const { nextOrder } = await import("./ai-runner.ts");
      if (controller.screen.stage === "presenting") controller.send({ type: "presented" });
      const { scene } = controller.screen;
      if (!takesOrders(controller.screen) || !unitIn(scene.battle, scene.battle.active)) return;
      const order = nextOrder(scene);
      if (isUnitOrder(order)) ordering.preview(order, true);
      else controller.send({ type: "preview", order: null }, { advice: order, held: false });
    },
    async previewSquadronOrder(stance) {
      wanted = stance;
      const { previewSquadronOrder: foresee } = await import("./ai-runner.ts");
      if (wanted === stance)
        controller.take({ previewedUnits: stance ? foresee(controller.screen.scene, stance) : [] });
    },
    startAiTask: (aiTask) => controller.send({ type: "delegate", errand: aiTask }, { previewedUnits: [], held: false }),
    runOrPause() {
      const { watching, stage } = controller.screen;
      controller.send({ type: watching || stage === "replaying" ? "pause" : "resume" });
    },
    showReplay: (cursor) =>
      controller.send({ type: "review", cursor }, { placing: null, casting: null, picking: null, group: [] }),
  };
}
