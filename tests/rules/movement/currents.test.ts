import { describe, expect, it } from "vitest";
import { battleOf, ship } from "../../helpers/battle.ts";

function flow(toward, speed, more = {}) {
  return { toward, speed, x: -200, y: -200, width: 400, height: 400, ...more };
}

function river(more = {}, rest = {}) {
  return battleOf({
    currents: [flow("east", 15)],
    units: [ship("Tern", "sloop", { propulsion: "oars", ...more })],
    ...rest,
  });
}

/** Feet east that it goes in each of so many rounds with no order. */
function runs(table, rounds) {
  return Array.from({ length: rounds }, () => {
    const { x } = table.pose("Tern");
    return 5 * (table.end().pose("Tern").x - x);
  });
}

describe("drift", () => {
  it("builds up by the current's speed to the ship's limit", () => {
    expect(runs(river(), 4)).toEqual([15, 30, 40, 40]);
  });

  it("stays at the current's speed with steady drift", () => {
    expect(runs(river({}, { settings: { steadyDrift: true } }), 3)).toEqual([15, 15, 15]);
  });

  it("follows the ship's own move, and is not doubled by a dash", () => {
    const table = river({ facing: "north", speed: 20 }).do("dash");
    expect(table.entry.find(({ was }) => was === "moved").legs).toEqual([
      { x: 0, y: -8, facing: "north", motion: "way" },
      { x: 3, y: -8, facing: "north", motion: "drift" },
    ]);
  });

  it("leaves only the difference straight upstream, so a reef beyond that is not reached", () => {
    const terrain = [{ kind: "reef", x: -2, y: 0, width: 1, height: 4 }];
    const table = river({ facing: "west", speed: 20 }, { terrain });
    expect(runs(table, 2)).toEqual([-5, 10]);
    expect(table.unit().hp).toBe(1500);
  });

  it("is made in full by a ship that turns while heading upstream", () => {
    const table = river({ facing: "west", speed: 20 }).do("steer", { turn: "port", after: 20 });
    expect(table.entry.find(({ was }) => was === "moved").legs.map(({ x }) => x)).toEqual([-4, -2, 1]);
  });

  it("ends with the current", () => {
    const table = river({}, { currents: [flow("east", 15, { x: 0, width: 8 })] });
    expect(runs(table, 4)).toEqual([15, 30, 0, 0]);
  });

  it("starts afresh in a current that runs another way", () => {
    const table = river({}, { currents: [flow("east", 15), flow("south", 10, { x: 10 })] });
    runs(table, 3);
    expect(table.pose("Tern")).toMatchObject({ x: 9, y: 2 });
  });

  it("can wreck a ship, and starts afresh once it has been stopped", () => {
    const table = river({}, { terrain: [{ kind: "cliff", x: 13, y: 0, width: 1, height: 1 }] });
    table.end().end({ d20: 1, d10: 3 });
    expect(table.unit()).toMatchObject({ x: 5, hp: 1476, state: { drift: null } });
  });

  it("does not carry a sinking ship", () => {
    expect(runs(river({ hp: 300 }), 2)).toEqual([0, 0]);
  });
});

describe("the ship's current", () => {
  const driftIn = (...currents) => river({}, { currents }).end().unit().state.drift;

  it("is not one that touches only its bow", () => {
    expect(driftIn(flow("south", 20, { x: 6 }))).toBeNull();
    expect(driftIn(flow("south", 20, { x: 5 }))).toEqual({ toward: "south", feet: 20 });
  });

  it("is the one that covers most of its pivot section, however many patches it is drawn in", () => {
    const strip = (y) => flow("east", 5, { y, height: 1 });
    const wider = flow("west", 30, { x: 2, y: 0, width: 4, height: 4 });
    expect(driftIn(wider, strip(0))).toMatchObject({ toward: "west" });
    expect(driftIn(wider, strip(0), strip(1), flow("east", 5, { x: 2, y: 2, width: 1, height: 1 }))).toMatchObject({
      toward: "east",
    });
  });
});

describe("with nothing but the current", () => {
  it("a ship cannot dash or gain speed", () => {
    const table = river({ propulsion: "current" });
    expect(table.refusal("dash")).toMatch(/nothing but the current/);
    expect(table.refusal("accelerate")).toMatch(/Full speed is 0/);
  });

  it.each(["dodge", "disengage"] as const)("only a proficient driver can %s", (verb) => {
    expect(river({ propulsion: "current" }).refusal(verb)).toBeNull();
    expect(river({ propulsion: "current", proficiency: 0 }).refusal(verb)).toMatch(/proficient/);
  });
});

describe("the anchor", () => {
  it("holds against the current, which then builds up from nothing", () => {
    const table = river();
    runs(table, 2);
    expect(runs(table.do("anchor"), 2)).toEqual([0, 0]);
    expect(runs(table.do("weigh"), 2)).toEqual([15, 30]);
  });

  it("needs speed 0, and costs no action", () => {
    const table = river({ speed: 10 });
    expect(table.refusal("anchor")).toMatch(/Slow to a stop/);
    table.do("decelerate", { by: 10 }).do("anchor").end();
    expect(table.do("weigh").do("accelerate", { by: 10 }).unit().speed).toBe(10);
  });

  it("lets the ship swing but not move", () => {
    const table = river({ anchored: true });
    expect(table.refusal("accelerate")).toMatch(/at anchor/);
    expect(table.refusal("reverse")).toMatch(/Weigh anchor/);
    expect(table.do("steer", { turn: "port" }).pose("Tern")).toEqual({ x: 2, y: -2, facing: "north" });
  });
});
