import type { Stance } from "../battle/unit.ts";
import { takesOrders } from "../view/screen.ts";
import type { BattleController } from "./battle-controller.ts";
import type { AiControls } from "./controls.ts";

/** The controls for computer captains, squadrons and replays. The captains are loaded at first need. */
export function createAiControls(controller: BattleController): AiControls {
  let pointedStance: Stance | null = null;
  return {
    async suggest() {
      const { nextOrder } = await import("./ai-runner.ts");
      if (controller.screen.activity === "animating") controller.send({ type: "animated" });
      if (!takesOrders(controller.screen) || !controller.screen.turn) return;
      const order = nextOrder(controller.screen.scene);
      controller.send({ type: "propose", proposal: { order, held: true, suggested: true } });
    },
    async previewSquadronOrder(stance) {
      pointedStance = stance;
      const { previewSquadronOrder } = await import("./ai-runner.ts");
      if (pointedStance === stance)
        controller.select({ previewedUnits: stance ? previewSquadronOrder(controller.screen.scene, stance) : [] });
    },
    startAiTask: (aiTask) =>
      controller.batch(() => {
        controller.send({ type: "start-ai-task", aiTask });
        controller.select({ previewedUnits: [] });
      }),
    runOrPause() {
      const { computerPlaying, activity } = controller.screen;
      controller.send({ type: computerPlaying || activity === "replayPlaying" ? "pause" : "resume" });
    },
    showReplay: (cursor) =>
      controller.batch(() => {
        controller.send({ type: "show-replay", cursor });
        if (controller.screen.tool.kind !== "measuring") controller.sendToTool({ type: "put-down" });
        controller.select({ group: [] });
      }),
  };
}
