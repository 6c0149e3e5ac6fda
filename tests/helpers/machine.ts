import { createActor } from "xstate";
import { finishAiTask } from "../../src/ai/run-task.ts";
import { battleMachine } from "../../src/machines/battle-machine.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";

const runErrand = async (scene, errand, rolls) => finishAiTask(scene, errand, rolls);

/** The machine, started on a table's battle. */
export function startMachine({ timeline }, realDice = false) {
  const actor = createActor(battleMachine, {
    input: { books: BOOKS, timeline, realDice, runAiTask: runErrand },
  }).start();
  const state = () => actor.getSnapshot().value;
  /** Sends events, and says where they leave the machine. */
  const send = (...events) => {
    for (const event of events) actor.send(typeof event === "string" ? { type: event } : event);
    return state();
  };
  const order = (given) => send({ type: "order", order: given });
  const play = (given) => order(given) && send("presented");
  const context = () => actor.getSnapshot().context;
  const unit = (id) => context().timeline.battle.units.find((each) => each.id === id);
  return { state, send, order, play, context, unit };
}
