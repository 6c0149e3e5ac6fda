import { createActor } from "xstate";
import { finishErrand } from "../src/captains/errands.ts";
import { BOOKS } from "../src/rulebooks/registry.ts";
import { turnMachine } from "../src/turns/machine.ts";

const runErrand = async (scene, errand, rolls) => finishErrand(scene, errand, rolls);

/** The machine, started on a table's battle. */
export function running({ timeline }, realDice = false) {
  const actor = createActor(turnMachine, { input: { books: BOOKS, timeline, realDice, runErrand } }).start();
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
