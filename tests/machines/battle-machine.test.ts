import { describe, expect, it } from "vitest";
import { isUnitOrder } from "../../src/rules/orders.ts";
import { battleOf, ship } from "../helpers/battle.ts";
import { startMachine } from "../helpers/machine.ts";
import { anyOrder } from "../soak/random-orders.ts";
import { anySetUp } from "../soak/random-set-ups.ts";
import { Random } from "../soak/random.ts";

const STEER = { do: "steer", unit: "Tern" } as const;
const FIRE = { do: "fire", unit: "Tern", at: "Skua" } as const;

function duel() {
  return battleOf({
    units: [ship("Tern", "caravel", { side: "red" }), ship("Skua", "sloop", { side: "blue", y: 12 })],
  });
}

/** A script may play on past a victory or a prize. On screen the GM must settle those first. */
function screenRefusal({ battle }, order) {
  if (order.do !== "end" && !isUnitOrder(order)) return null;
  if (battle.boarding) return "Finish the boarding first.";
  return battle.outcome && "The battle is over. Choose Play on, or Undo.";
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
          const refusal = screenRefusal(table, order) ?? table.refusal(order);
          if (!refusal) table.give(order);
          machine.order(order);
          while (machine.context().decision)
            machine.send(
              machine.state() === "awaitingRoll"
                ? { type: "answer-roll", answer: null }
                : { type: "answer-ruling", yes: true },
            );
          expect(machine.context().refusal?.refused ?? null).toBe(refusal);
          // The computer would otherwise take the turns of whatever is handed to it.
          for (const event of ["pause", "animated"]) machine.send(event);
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
      "helm",
      "guns",
      "guns",
      "helm",
      "over",
      "helm",
    ]);
  });

  it("present each decision, which has already happened and can be undone in mid-animation", () => {
    const { order, send, context } = startMachine(duel());
    expect(order(STEER)).toBe("animating");
    expect(context().entryToAnimate).toBe(context().timeline.entries.at(-1));
    expect([send("undo"), context().entryToAnimate, send("redo")]).toEqual(["helm", null, "guns"]);
  });

  it("come back from the end when the last blow is undone", () => {
    const { state, send } = startMachine(duel().damage("Skua", 1500));
    expect([state(), send("undo")]).toEqual(["over", "helm"]);
  });

  it("play no turn behind the victory banner, but let the GM overrule", () => {
    const table = duel().damage("Skua", 1500);
    const { order, play, context } = startMachine(table);
    expect([order({ do: "end" }), order(STEER)]).toEqual(["over", "over"]);
    expect(context()).toMatchObject({
      timeline: table.timeline,
      refusal: { refused: expect.stringMatching(/is over/) },
    });
    expect(context().timeline.battle.round).toBe(1);
    expect(play({ do: "wind", toward: "north" })).toBe("over");
    expect(context().timeline.battle.wind).toBe("north");
  });

  it("skip plotting for a sinking ship, and know an empty sea", () => {
    const alone = (hp) => startMachine(battleOf({ units: [ship("Tern", "sloop", { hp })] })).state();
    expect([alone(100), alone(0)]).toEqual(["guns", "nobodysTurn"]);
  });

  it("keep a refusal to show, and record nothing", () => {
    const table = duel();
    const { order, send, context } = startMachine(table);
    expect(order({ ...STEER, turn: "about" })).toEqual("helm");
    expect(context().refusal.refused).toMatch(/90°/);
    expect(context().timeline).toBe(table.timeline);
    send("back-out");
    expect(context().refusal).toBeNull();
  });

  it("hold the helm choice and the preview until an order is given", () => {
    const { send, play, context } = startMachine(duel());
    send({ type: "choose", choice: "dash" }, { type: "propose", proposal: { order: STEER, held: true } });
    expect(context()).toMatchObject({ choice: "dash", proposal: { order: STEER } });
    play(STEER);
    expect(context()).toMatchObject({ choice: null, proposal: null });
  });

  it("reset this turn and no earlier one", () => {
    const table = duel().end();
    const { play, send, context } = startMachine(table);
    play({ do: "reverse", unit: "Skua" });
    expect(send("reset-turn", "reset-turn")).toEqual("helm");
    expect(context().timeline.battle).toEqual(table.battle);
  });
});

describe("waiting for real dice", () => {
  const answer = (...numbers) => ({ type: "answer-roll", answer: numbers });
  function firing() {
    const machine = startMachine(duel().give(STEER), true);
    machine.order(FIRE);
    return { ...machine, hp: () => machine.context().timeline.battle.units[1].hp };
  }

  it("changes nothing until the last roll is in", () => {
    const { send, hp } = firing();
    expect([send(answer(15), answer(9, 9, 9)), hp()]).toEqual(["awaitingRoll", 1500]);
    expect([send(answer(1)), hp()]).toEqual(["animating", 1473]);
  });

  it("ignores what the dice could not have shown", () => {
    const { send, context } = firing();
    expect([send(answer(21), answer(3, 4)), context().decision.answers]).toEqual(["awaitingRoll", []]);
  });

  it("rolls the rest on request, keeping what was typed", () => {
    const { send, hp } = firing();
    expect(send(answer(20), answer(60), "roll-the-rest")).toBe("animating");
    expect(hp()).toBeLessThanOrEqual(1440);
  });

  it("asks no more once real dice are put away", () => {
    expect(firing().send({ type: "use-real-dice", on: false }, answer(15))).toBe("animating");
  });

  it("drops the order on backing out, and keeps the move before it", () => {
    const { send, context } = firing();
    expect([send(answer(15), "back-out"), context().decision]).toEqual(["guns", null]);
    expect(send("take-back-answer")).toBe("guns");
  });

  it.each(["undo", "take-back-answer"])("takes back one roll on %s, and the order only when none is left", (event) => {
    const { send, context } = firing();
    expect([send(answer(15), answer(27), event), context().decision.answers]).toEqual(["awaitingRoll", [[15]]]);
    expect([send(event), context().decision.answers]).toEqual(["awaitingRoll", []]);
    expect([send(event), context().decision]).toEqual(["guns", null]);
  });

  it("takes back the roll that settled the order, and keeps the ones before it", () => {
    const { send, hp } = firing();
    expect([send(answer(15), answer(27), answer(1), "animated", "take-back-answer"), hp()]).toEqual([
      "awaitingRoll",
      1500,
    ]);
    expect([send(answer(15), answer(30)), hp()]).toEqual(["animating", 1443]);
  });

  it("can still take it back after an order that was refused", () => {
    const { send, order } = firing();
    send(answer(15), answer(27), answer(1));
    order(STEER);
    expect(send("take-back-answer")).toBe("awaitingRoll");
  });

  it("cannot take back a roll once another order has been given", () => {
    const { send, play, hp } = firing();
    send(answer(15), answer(27), answer(1));
    play({ do: "end" });
    expect([send("take-back-answer"), hp()]).toEqual(["helm", 1473]);
  });
});
