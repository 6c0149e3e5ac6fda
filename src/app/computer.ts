import { unitIn } from "../battle/battle.ts";
import type { Stance, Unit } from "../battle/unit.ts";
import { finishErrand, runErrand } from "../captains/errands.ts";
import { luckFrom } from "../dice/cup.ts";
import type { Scene } from "../rules/rulebook.ts";
import { squadronOf } from "../rules/squadrons.ts";
import type { ErrandRunner } from "../turns/context.ts";

export { nextOrder } from "../captains/captain.ts";

const SLICE_MS = 25;
const MOST_FORESEEN = 100;

/** Unlike a timer, a message is not slowed in a hidden tab or by nesting. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resume) => (port1.onmessage = resume));
}

/** Works in slices, between which the page answers the GM. */
export const runInSlices: ErrandRunner = async (scene, errand, rolls, signal) => {
  const running = runErrand(scene, errand, rolls);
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
export function foresee({ battle, books }: Scene, stance: Stance): Unit[] {
  const active = unitIn(battle, battle.active);
  const squadron = active ? squadronOf(battle, active) : [];
  if (squadron.length > MOST_FORESEEN) return [];
  const result = finishErrand({ battle: { ...battle, luck: luckFrom(0) }, books }, { kind: "squadron", stance });
  if (!("entry" in result)) return [];
  return squadron.flatMap((unit) => {
    const { x, y, facing, banked } = unitIn(result.battle, unit.id) ?? unit;
    return x === unit.x && y === unit.y && facing === unit.facing ? [] : { ...unit, x, y, facing, banked };
  });
}
