import { expect, it, vi } from "vitest";
import { BattleController } from "../../src/controls/battle-controller.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { battleOf, ship } from "../helpers/battle.ts";

function controllerOfDuel() {
  const units = [
    ship("Tern", "sloop", { side: "red", squadron: "Van" }),
    ship("Skua", "sloop", { side: "blue", y: 40 }),
  ];
  return new BattleController(BOOKS, battleOf({ units }).timeline, false);
}

it("a squadron's target picker is put down when the computer has played that squadron's turn", async () => {
  const controller = controllerOfDuel();
  controller.sendToTool({ type: "pick-up", tool: { kind: "pickingTarget", stance: "engage" } });
  controller.send({ type: "start-ai-task", aiTask: { kind: "squadron", stance: { kind: "hold" } } });
  await vi.waitUntil(() => controller.screen.battle.active === "Skua", { timeout: 50_000 });
  expect(controller.screen.tool.kind).toBe("none");
});

it("a unit in hand builds a screen when it moves to another cell, and not before", () => {
  const controller = controllerOfDuel();
  const unit = { type: "vehicles/sloop", x: 0, y: 0, facing: "east", traits: {} } as const;
  controller.sendToTool({ type: "pick-up", tool: { kind: "placing", unit } });
  const screens = [20.1, 20.2, 20.3, 25].map((x) => {
    controller.sendToTool({ type: "point", at: { x, y: 20 } });
    return controller.screen;
  });
  expect(new Set(screens).size).toBe(2);
});
