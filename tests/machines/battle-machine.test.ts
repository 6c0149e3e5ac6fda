import { describe, expect, it } from "vitest";
import { battleOf, ship } from "../helpers/battle.ts";
import { startMachine } from "../helpers/machine.ts";
import { anyOrder } from "../soak/random-orders.ts";
import { anySetUp } from "../soak/random-set-ups.ts";
import { Random } from "../soak/random.ts";

const STEER = { do: "steer", unit: "Tern" } as const;
const FIRE = { do: "fire", unit: "Tern", at: "Skua" } as const;
const PLOTTING = { round: "plotting" };
const AIMING = { round: "aiming" };

function duel() {
  return battleOf({
    units: [ship("Tern", "caravel", { side: "red" }), ship("Skua", "sloop", { side: "blue", y: 12 })],
  });
}

describe("the machine agrees with a plain loop over the rules", () => {
  it.each([false, true])("through any battle, with undo, and real dice %s", (realDice) => {
    for (let seed = 0; seed < 12; seed++) {
      const chance = new Random(seed);
      const table = anySetUp(chance);
      const machine = startMachine(table, realDice);
      for (let step = 0; step < 40; step++) {
        if (chance.oneIn(11)) {
          table.undo();
          machine.send("undo");
        } else {
          const order = anyOrder(chance, table.scene);
          const refusal = table.refusal(order);
          if (!refusal) table.give(order);
          machine.order(order);
          while (machine.context().pending)
            machine.send(
              machine.state() === "awaitingRoll" ? { type: "answer", answer: null } : { type: "rule", yes: true },
            );
          expect(machine.context().refusal?.refused ?? null).toBe(refusal);
          // The computer would otherwise take the turns of whatever is handed to it.
          for (const event of ["pause", "presented"]) machine.send(event);
        }
        expect(machine.state()).toEqual(startMachine(table).state());
      }
      expect(machine.context().timeline).toEqual(table.timeline);
    }
  });
});

describe("its states", () => {
  it("run from set-up to the end of the battle", () => {
    const { state, play } = startMachine(duel().undo(2));
    const sink = { do: "edit", unit: "Skua", traits: { hp: 0 } };
    const orders = [{ do: "roll-initiative" }, { do: "begin" }, STEER, FIRE, { do: "end" }, sink, { do: "play-on" }];
    expect([state(), ...orders.map(play)]).toEqual([
      "setUp",
      "initiative",
      PLOTTING,
      AIMING,
      AIMING,
      PLOTTING,
      "over",
      PLOTTING,
    ]);
  });

  it("present each decision, which has already happened and can be undone in mid-animation", () => {
    const { order, send, context } = startMachine(duel());
    expect(order(STEER)).toBe("presenting");
    expect(context().entryToAnimate).toBe(context().timeline.entries.at(-1));
    expect([send("undo"), context().entryToAnimate, send("redo")]).toEqual([PLOTTING, null, AIMING]);
  });

  it("come back from the end when the last blow is undone", () => {
    const { state, send } = startMachine(duel().damage("Skua", 1500));
    expect([state(), send("undo")]).toEqual(["over", PLOTTING]);
  });

  it("skip plotting for a sinking ship, and know an empty sea", () => {
    const alone = (hp) => startMachine(battleOf({ units: [ship("Tern", "sloop", { hp })] })).state();
    expect([alone(100), alone(0)]).toEqual([AIMING, { round: "emptySea" }]);
  });

  it("keep a refusal to show, and record nothing", () => {
    const table = duel();
    const { order, send, context } = startMachine(table);
    expect(order({ ...STEER, turn: "about" })).toEqual(PLOTTING);
    expect(context().refusal.refused).toMatch(/90°/);
    expect(context().timeline).toBe(table.timeline);
    send("back-out");
    expect(context().refusal).toBeNull();
  });

  it("hold the helm choice and the preview until an order is given", () => {
    const { send, play, context } = startMachine(duel());
    send({ type: "choose", choice: "dash" }, { type: "preview", order: STEER });
    expect(context()).toMatchObject({ choice: "dash", focus: STEER });
    play(STEER);
    expect(context()).toMatchObject({ choice: null, focus: null });
  });

  it("reset this turn and no earlier one", () => {
    const table = duel().end();
    const { play, send, context } = startMachine(table);
    play({ do: "reverse", unit: "Skua" });
    expect(send("reset-turn", "reset-turn")).toEqual(PLOTTING);
    expect(context().timeline.battle).toEqual(table.battle);
  });
});

describe("waiting for real dice", () => {
  const answer = (...numbers) => ({ type: "answer", answer: numbers });
  function firing() {
    const machine = startMachine(duel().give(STEER), true);
    machine.order(FIRE);
    return { ...machine, hp: () => machine.context().timeline.battle.units[1].hp };
  }

  it("changes nothing until the last roll is in", () => {
    const { send, hp } = firing();
    expect([send(answer(15), answer(9, 9, 9)), hp()]).toEqual(["awaitingRoll", 1500]);
    expect([send(answer(1)), hp()]).toEqual(["presenting", 1473]);
  });

  it("ignores what the dice could not have shown", () => {
    const { send, context } = firing();
    expect([send(answer(21), answer(3, 4)), context().pending.answers]).toEqual(["awaitingRoll", []]);
  });

  it("rolls the rest on request, keeping what was typed", () => {
    const { send, hp } = firing();
    expect(send(answer(20), answer(60), "roll-the-rest")).toBe("presenting");
    expect(hp()).toBeLessThanOrEqual(1440);
  });

  it("asks no more once real dice are put away", () => {
    expect(firing().send({ type: "use-real-dice", on: false }, answer(15))).toBe("presenting");
  });

  it.each(["undo", "back-out"])("drops the order on %s, and keeps the move before it", (event) => {
    const { send, context } = firing();
    expect([send(answer(15), event), context().pending]).toEqual([AIMING, null]);
  });
});
