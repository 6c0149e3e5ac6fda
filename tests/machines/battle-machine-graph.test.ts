import { describe, expect, it, vi } from "vitest";
import { battleMachine } from "../../src/machines/battle/battle-machine.ts";
import { battleSetup } from "../../src/machines/battle/guards-and-actions.ts";
import { battleOf, ship } from "../helpers/battle.ts";
import { crewed, crewMember } from "../helpers/crew.ts";
import { startMachine } from "../helpers/machine.ts";
import { statesUnder, transitionsOf } from "../helpers/statechart.ts";

const END = { do: "end" };
const FIRE = { do: "fire", unit: "Tern", at: "Skua" };
const CONTEST = (check) => ({ do: "contest", checks: { Tern: check, Skua: check }, totals: { Tern: 17, Skua: 4 } });

/** Tern goes first, then her captain Ada, then Bo aboard her, and then Skua alongside. */
function crewedDuel({ crewRules = "standard", skua = {}, bo = {} } = {}) {
  return battleOf({
    settings: { crewRules },
    units: [
      crewMember("Ada", "Tern", 4, 1, { side: "red", captain: true }),
      crewMember("Bo", "Tern", 5, 1, { side: "red", ...bo }),
      crewed("Tern", "drakkar", { side: "red", crew: 40 }),
      ship("Skua", "longship", { side: "blue", crew: 40, y: 4, ...skua }),
    ],
  });
}

const gunDuel = (skua = {}) =>
  battleOf({
    units: [ship("Tern", "caravel", { side: "red" }), ship("Skua", "sloop", { side: "blue", y: 12, ...skua })],
  });

describe("a ship's turn leads to its captain's", () => {
  const DODGE = { do: "dodge", unit: "Ada" };

  it("and on to the next creature's, and the next ship's", () => {
    const { state, play } = startMachine(crewedDuel());
    expect([state(), ...[END, DODGE, END, END].map(play)]).toEqual([
      "helm",
      "captainTurn",
      "captainTurn",
      "creatureTurn",
      "helm",
    ]);
  });

  it("and without that transition the captain can give no order, even after a reload", () => {
    const config: any = { ...battleMachine.config };
    const without = (node) => ({
      ...node,
      ...(Array.isArray(node.always) && {
        always: node.always.filter(({ guard, target }) => !(target === "captainTurn" && guard)),
      }),
      ...(node.states && {
        states: Object.fromEntries(Object.entries(node.states).map(([key, child]) => [key, without(child)])),
      }),
    });
    const machine = battleSetup.createMachine(without(config));
    const table = crewedDuel().end();
    expect(table.refusal(DODGE)).toBeNull();
    const broken = startMachine(table, false, { machine });
    for (const order of [DODGE, END]) broken.play(order);
    expect(broken.context().timeline).toBe(table.timeline);
  });
});

it("every transition between the machine's states is taken in play", async () => {
  const taken = new Set();
  const inspect = (event) =>
    event.type === "@xstate.microstep" && event._transitions.forEach((each) => taken.add(each));
  const start = (table, realDice = false) => startMachine(table, realDice, { inspect });
  const settled = () => new Promise(setImmediate);
  const answer = { type: "answer-roll", answer: null };

  const rounds = start(crewedDuel({ crewRules: "alternative" }).undo(2));
  const stages = [{ do: "roll-initiative" }, { do: "begin" }, END, END, END, END].map(rounds.play);
  expect(stages).toEqual(["initiative", "topOfRound", "captainTurn", "creatureTurn", "helm", "topOfRound"]);
  expect(rounds.send("undo", "redo", "reset-turn", "back-out", "resume")).toBe("topOfRound");

  const ships = start(gunDuel());
  expect([{ do: "steer", unit: "Tern" }, END].map(ships.play)).toEqual(["guns", "helm"]);
  expect([{ do: "steer", unit: "Skua" }, END].map(ships.play)).toEqual(["guns", "helm"]);

  const lateRules = start(crewedDuel());
  expect(lateRules.play({ do: "settings", settings: { crewRules: "alternative" } })).toBe("topOfRound");

  const alone = start(battleOf({ units: [ship("Tern", "sloop")] }));
  expect(
    [
      { do: "steer", unit: "Tern" },
      { do: "remove", unit: "Tern" },
    ].map(alone.play),
  ).toEqual(["guns", "nobodysTurn"]);
  expect(alone.play({ do: "add", type: "vehicles/sloop", x: 0, y: 0, facing: "east", traits: {} })).toBe("helm");

  const boarding = start(crewedDuel().do("grapple", { at: "Skua" }, { d20: [20, 1] }));
  const fight = [{ do: "board", unit: "Tern", at: "Skua" }, ...["athletics", "acrobatics", "perception"].map(CONTEST)];
  expect(new Set(fight.map(boarding.play))).toEqual(new Set(["boarding"]));
  expect(boarding.play({ do: "prize", fate: "taken", recruit: false })).toBe("over");
  expect(boarding.send("undo", "redo")).toBe("over");
  expect(boarding.play({ do: "play-on" })).toBe("guns");

  const dice = start(gunDuel(), true);
  dice.order(FIRE);
  expect(dice.send(answer, "undo", answer, "take-back-answer", "roll-the-rest", "take-back-answer")).toBe(
    "awaitingRoll",
  );

  const ruling = start(crewedDuel({ bo: { side: "blue" } }).end());
  const walkAway = { type: "order", order: { do: "walk", unit: "Ada", to: { x: 1, y: 1 } } };
  expect(ruling.send(walkAway, "undo", walkAway, "take-back-answer", walkAway)).toBe("awaitingRuling");
  expect(ruling.send({ type: "answer-ruling", yes: false }, "animated")).toBe("captainTurn");

  const computer = start(gunDuel({ stance: "engage" }));
  expect([computer.play(END), computer.send("pause")]).toEqual(["thinking", "helm"]);
  computer.send({ type: "start-ai-task", aiTask: { kind: "turn" } });
  await settled();
  expect(computer.send("animated")).toBe("helm");
  computer.context().runAiTask = () => Promise.reject(new Error("No captain"));
  computer.play(END);
  await settled();
  expect([computer.state(), computer.context().refusal.refused]).toEqual([
    "helm",
    expect.stringContaining("No captain"),
  ]);
  expect(computer.send({ type: "receive", timeline: gunDuel().timeline, entry: null })).toBe("helm");

  vi.useFakeTimers();
  const replay = start(gunDuel().end());
  replay.send(
    { type: "show-replay", cursor: 1 },
    "undo",
    "redo",
    "resume",
    "pause",
    { type: "show-replay", cursor: 9 },
    "resume",
  );
  for (vi.runAllTimers(); replay.state() === "replayPlaying"; vi.runAllTimers()) replay.send("animated");
  vi.useRealTimers();

  const missed = statesUnder(battleMachine.root)
    .flatMap(transitionsOf)
    .filter((each) => !taken.has(each));
  expect(missed.map(({ source, eventType, target }) => `${source.key} ${eventType} -> ${target[0].key}`)).toEqual([]);
});
