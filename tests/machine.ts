import { createActor } from "xstate";
import { BOOKS } from "../src/rulebooks/registry.ts";
import { turnMachine } from "../src/turns/machine.ts";

/** The machine, started on a table's battle. */
export function running({ timeline }, realDice = false) {
  const actor = createActor(turnMachine, { input: { books: BOOKS, timeline, realDice } }).start();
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
