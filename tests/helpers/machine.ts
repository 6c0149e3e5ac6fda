import { createActor } from "xstate";
import { finishAiTask } from "../../src/ai/run-task.ts";
import { activityOf, battleMachine, stageOf } from "../../src/machines/battle/battle-machine.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";

function machineInput({ timeline }, realDice = false) {
  const runAiTask = async (scene, aiTask, rolls) => finishAiTask(scene, aiTask, rolls);
  return { books: BOOKS, timeline, realDice, runAiTask };
}

/** The battle machine, started on a test's battle. */
export function startMachine(table, realDice = false, { machine = battleMachine, inspect }: any = {}) {
  const actor = createActor(machine, { input: machineInput(table, realDice), inspect }).start();
  const stage = () => stageOf(actor.getSnapshot());
  /** What it is busy with or, if it is ready for an order, the stage of the battle. */
  const state = () => (activityOf(actor.getSnapshot()) === "ready" ? stage() : activityOf(actor.getSnapshot()));
  /** Sends events, and says where they leave the machine. */
  const send = (...events) => {
    for (const event of events) actor.send(typeof event === "string" ? { type: event } : event);
    return state();
  };
  const order = (given) => send({ type: "order", order: given });
  const play = (given) => order(given) && send("animated");
  const context = () => actor.getSnapshot().context;
  const unit = (id) => context().timeline.battle.units.find((each) => each.id === id);
  return { stage, state, send, order, play, context, unit };
}
