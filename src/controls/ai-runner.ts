import { finishAiTask, runAiTask } from "../ai/run-task.ts";
import { unitIn } from "../battle/battle.ts";
import type { Stance, Unit } from "../battle/unit.ts";
import { rngStateFromSeed } from "../dice/roller.ts";
import type { AiTaskRunner } from "../machines/battle/context.ts";
import type { Scene } from "../rules/rulebook.ts";
import { squadronOf } from "../rules/turns/squadrons.ts";

export { nextOrder } from "../ai/next-order.ts";

const SLICE_MS = 25;
const MAX_PREVIEWED_SHIPS = 100;

/** Unlike a timer, a message is not slowed in a hidden tab or by nesting. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resume) => (port1.onmessage = resume));
}

/** Works in slices, between which the page answers the GM. */
export const runInSlices: AiTaskRunner = async (scene, aiTask, rolls, signal) => {
  const running = runAiTask(scene, aiTask, rolls);
  for (let until = 0; ;) {
    if (performance.now() > until) {
      await nextTask();
      signal.throwIfAborted();
      until = performance.now() + SLICE_MS;
    }
    const { done, value } = running.next();
    if (done) return value;
  }
};

/** Where an order would leave the active squadron. It is tried with other dice, so that it gives no roll away. */
export function previewSquadronOrder({ battle, books }: Scene, stance: Stance): Unit[] {
  const active = unitIn(battle, battle.active);
  const squadron = active ? squadronOf(battle, active) : [];
  if (squadron.length > MAX_PREVIEWED_SHIPS) return [];
  const result = finishAiTask(
    { battle: { ...battle, rngState: rngStateFromSeed(0) }, books },
    { kind: "squadron", stance },
  );
  if (!("entry" in result)) return [];
  return squadron.flatMap((unit) => {
    const { x, y, facing, banked } = unitIn(result.battle, unit.id) ?? unit;
    return x === unit.x && y === unit.y && facing === unit.facing ? [] : { ...unit, x, y, facing, banked };
  });
}
