import { afterEach, describe, expect, it, vi } from "vitest";
import { computerCaptain, playTurnWithSeededDice } from "../../src/ai/play-turn.ts";
import { finishAiTask } from "../../src/ai/run-task.ts";
import { logSummaryOf } from "../../src/view/panels/log-summary.ts";
import { battleOf, ship } from "../helpers/battle.ts";
import { startMachine } from "../helpers/machine.ts";

const ENGAGE = { stance: "engage" };
const frigate = (id, side, x, y, more = {}) => ship(id, "frigate", { side, x, y, speed: 20, ...more });
const sea = (...units) => battleOf({ wind: { toward: "east" }, settings: { hullPoints: "quarter" }, units });
const fleets = (each, more = {}) =>
  sea(
    ...["red", "blue"].flatMap((side, rank) =>
      Array.from({ length: each }, (_, file) => frigate(`${side}${file}`, side, 30 * file, 25 * rank, more)),
    ),
  );

/** Lets the computer play, and presents each entry, until the machine waits for a person. */
async function untilComputerStops(machine) {
  while (["thinking", "animating"].includes(machine.state())) {
    await new Promise(setImmediate);
    machine.send("animated");
  }
  return machine.context().timeline;
}

afterEach(() => vi.useRealTimers());

describe("the computer", () => {
  const duel = () => startMachine(sea(frigate("me", "blue", 0, 0), frigate("it", "red", 0, 20, ENGAGE)));

  it("takes its turn when the GM's ends, as one step, and hands back", async () => {
    const machine = duel();
    machine.play({ do: "end" });
    const { cursor } = machine.context().timeline;
    const after = await untilComputerStops(machine);
    expect(after).toMatchObject({ cursor: cursor + 1, battle: { round: 2, active: "me" } });
  });

  it("is paused by undo, and does the same again when it goes on", async () => {
    const machine = duel();
    machine.play({ do: "end" });
    const { battle } = await untilComputerStops(machine);
    expect(machine.send("undo")).toEqual("helm");
    expect((await untilComputerStops(machine)).battle.active).toBe("it");
    machine.send("resume");
    expect((await untilComputerStops(machine)).battle).toEqual(battle);
  });

  it("waits for the GM after a victory is set aside, and spends no rounds", async () => {
    const machine = duel();
    machine.play({ do: "end" });
    machine.play({ do: "edit", unit: "me", traits: { surrendered: true } });
    expect(machine.state()).toBe("over");
    machine.play({ do: "play-on" });
    expect((await untilComputerStops(machine)).battle).toMatchObject({ round: 1, active: "it", outcome: null });
  });

  it("ignores an end pressed once too often, but can be relieved in mid-thought", async () => {
    const machine = duel();
    machine.play({ do: "end" });
    expect(machine.order({ do: "end" })).toBe("thinking");
    machine.play({ do: "hand-over", units: ["it"], stance: null });
    await new Promise(setImmediate);
    expect(machine.context().timeline.battle).toMatchObject({ active: "it", acted: false });
  });

  it.each([2, 9])("with %i a side, ends where a plain loop over its turns ends", async (each) => {
    const table = fleets(each, ENGAGE);
    const machine = startMachine(table);
    machine.send("resume");
    const { battle } = await untilComputerStops(machine);
    let { scene } = table;
    while (!scene.battle.outcome && scene.battle.round < battle.round + 1)
      scene = { ...scene, battle: playTurnWithSeededDice(scene, computerCaptain())!.battle };
    expect(battle.outcome).not.toBeNull();
    expect(scene.battle).toEqual(battle);
  });

  it("stops for the GM now and then in a battle that cannot end", async () => {
    const adrift = { crew: 0, speed: 0, ...ENGAGE };
    const machine = startMachine(sea(frigate("a", "red", 0, 0, adrift), frigate("b", "red", 0, 50, adrift)));
    machine.send("resume");
    expect((await untilComputerStops(machine)).battle.round).toBe(50);
  });
});

describe("a task for the computer", () => {
  it("plays a large fleet's round as one entry, which the log sums up", async () => {
    const machine = startMachine(fleets(9, ENGAGE));
    machine.send("resume");
    await new Promise(setImmediate);
    const lines = logSummaryOf(machine.context().timeline, 80).slice(2);
    expect(lines[0].note.text).toMatch(/^18 turns: \d+ shots, \d+ hits/);
    expect(lines[0].folded!.length).toBeGreaterThan(18);
    expect(lines.at(-1)!.note.text).toBe("Round 2");
  });

  it("turns a squadron together, and stops at the next ship", () => {
    const van = [0, 1, 2].map((place) => frigate(`van${place}`, "red", -30 * place, 0, { squadron: "Van" }));
    const { scene } = sea(...van, frigate("foe", "blue", 900, 0));
    const { battle }: any = finishAiTask(scene, { kind: "squadron", stance: { kind: "hold", heading: "north" } });
    expect(battle.units.map(({ facing }) => facing)).toEqual(["north", "north", "north", "east"]);
    expect(battle.active).toBe("foe");
  });

  it("advances to the turn of the first shot, and no farther", () => {
    const { scene } = sea(frigate("a", "red", 0, 0), frigate("b", "blue", 500, 10, { facing: "west" }));
    const { battle, entry }: any = finishAiTask(scene, { kind: "advance" });
    expect(battle.round).toBeGreaterThan(10);
    expect(entry.map(({ was }) => was)).not.toContain("fired");
    expect(finishAiTask({ ...scene, battle }, { kind: "advance" })).toEqual({
      refused: expect.stringMatching(/already in contact/),
    });
  });

  it("does not advance fleets that would never meet", () => {
    const { scene } = sea(
      frigate("a", "red", 0, 0, { crew: 0, speed: 0 }),
      frigate("b", "blue", 5000, 0, { crew: 0, speed: 0 }),
    );
    expect(finishAiTask(scene, { kind: "advance" })).toEqual({ refused: "Nobody would meet within 100 rounds." });
  });
});

describe("an advance toward an unseen enemy", () => {
  const advanced = (secrets, ...enemies) => {
    const units = [frigate("ours", "blue", 0, 0), ...enemies];
    return finishAiTask(battleOf({ wind: { toward: "east" }, secrets, units }).scene, { kind: "advance" }) as any;
  };

  it.each([20, 300])("plays the turn in which it gives itself away, from %i cells off", (x) => {
    const { battle, entry } = advanced({ players: ["blue"] }, frigate("lurker", "red", x, 20, { hidden: true }));
    expect(entry.filter(({ was }) => was === "fired").map(({ id }) => id)).toContain("lurker");
    expect(battle.units.map(({ hidden }) => hidden)).toEqual([false, false]);
    expect(battle.active).toBe("ours");
  });

  it("is not refused on the hidden ship's own turn", () => {
    const { scene } = sea(frigate("lurker", "red", 0, 20, { hidden: true }), frigate("ours", "blue", 0, 0));
    expect(finishAiTask(scene, { kind: "advance" })).toMatchObject({ battle: { active: "ours" } });
  });

  it("does not steer the players' ship toward what is out of their sight", () => {
    const { battle } = advanced({ players: ["blue"], sight: 100 }, frigate("far", "red", 200, 300));
    expect(battle.units[0]).toMatchObject({ y: 0, facing: "east" });
    expect(battle.round).toBeGreaterThan(5);
  });
});

describe("a squadron's order", () => {
  const van = () =>
    sea(
      ...[0, 1].map((place) => frigate(`van${place}`, "blue", -22 * place, 0, { squadron: "Van" })),
      frigate("foe", "red", -10, 20),
    );
  const hold = { type: "start-ai-task", aiTask: { kind: "squadron", stance: { kind: "hold" } } };

  it("is refused for a friend as its target, and costs no turn", () => {
    const table = van();
    const stance = { kind: "engage", at: "van1" } as const;
    expect(finishAiTask(table.scene, { kind: "squadron", stance })).toEqual({
      refused: "van1 is a friend. Pick an enemy.",
    });
    expect(table.refusal({ do: "hand-over", units: ["van0"], stance })).toMatch(/is a friend/);
    expect(table.refusal({ do: "hand-over", units: ["van0"], stance: { kind: "escort", at: "foe" } })).toMatch(/enemy/);
  });

  it("asks for each real die of each ship, and is one step", async () => {
    const machine = startMachine(van(), true);
    const { cursor, battle } = machine.context().timeline;
    const asked: string[] = [];
    machine.send(hold);
    for (await untilComputerStops(machine); machine.state() === "awaitingRoll"; await untilComputerStops(machine)) {
      const { purpose, dice } = machine.context().decision!.question as any;
      asked.push(purpose);
      machine.send({ type: "answer-roll", answer: [dice.sides === 20 ? 19 : 20] });
    }
    expect(asked.join()).toMatch(/van0.*van1/);
    expect(machine.context().timeline).toMatchObject({
      cursor: cursor + 1,
      battle: { active: "foe", rngState: battle.rngState },
    });
    expect(machine.unit("foe").hp).toBe(375 - 10 * asked.length);
  });

  it("can leave the rest of its dice to the generator, or be dropped", async () => {
    const machine = startMachine(van(), true);
    const { timeline } = machine.context();
    machine.send(hold);
    await untilComputerStops(machine);
    expect(machine.send("undo")).toEqual("helm");
    expect(machine.context().timeline).toBe(timeline);
    machine.send(hold);
    await untilComputerStops(machine);
    machine.send("roll-the-rest");
    expect((await untilComputerStops(machine)).battle.active).toBe("foe");
  });
});

describe("a replay", () => {
  const played = () => startMachine(fleets(1).do("steer").end().do("steer").end());

  it("shows any earlier moment, takes no orders, and leaves the battle as it was", () => {
    const machine = played();
    const { timeline } = machine.context();
    machine.send({ type: "show-replay", cursor: 3 }, "undo");
    expect(machine.context().replay!.cursor).toBe(2);
    machine.order({ do: "end" });
    expect(machine.context().refusal!.refused).toMatch(/This is a replay/);
    expect(machine.send("back-out")).toEqual("helm");
    expect(machine.context()).toMatchObject({ replay: null });
    expect(machine.context().timeline).toBe(timeline);
  });

  it("plays each entry in turn from the start, and stops at the present", () => {
    vi.useFakeTimers();
    const machine = played();
    machine.send("undo", { type: "show-replay", cursor: Infinity }, "resume");
    const shown: unknown[] = [];
    for (vi.runAllTimers(); machine.context().entryToAnimate; vi.runAllTimers()) {
      shown.push(machine.context().entryToAnimate);
      machine.send("animated");
    }
    expect(shown).toEqual(machine.context().timeline.entries.slice(0, -1));
    expect(machine.state()).toEqual("replayPaused");
  });
});
