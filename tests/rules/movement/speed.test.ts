import { describe, expect, it } from "vitest";
import { turnView } from "../../../src/view/panels/turn-view.ts";
import { battleOf, ship } from "../../helpers/battle.ts";

function under(type, more = {}, toward = "east") {
  return battleOf({ wind: { toward }, units: [ship("Tern", type, more)] });
}

function fullSpeed(table) {
  return new Map(turnView(table.scene).speeds).get(table.unit().facing);
}

describe("wind", () => {
  it("gives a speed for each heading", () => {
    const { speeds } = turnView(under("caravel", {}, "south").scene);
    expect(Object.fromEntries(speeds)).toEqual({ south: 50, north: 15, east: 30, west: 30 });
  });

  it("gives sails nothing in a calm, and never adds to oars", () => {
    expect(fullSpeed(under("sloop", {}, "calm"))).toBe(0);
    for (const toward of ["calm", "east", "north"])
      expect(fullSpeed(under("sloop", { propulsion: "oars" }, toward))).toBe(20);
  });

  it("lets a ship finish its move after turning into the wind, and slows it as its next turn starts", () => {
    const table = under("cutter", { speed: 40, facing: "north" }).do("steer", { turn: "port" });
    expect(table.unit()).toMatchObject({ x: -12, speed: 40 });
    expect(table.end().unit().speed).toBe(15);
    expect(table.lastLog).toContain("Tern falls to 15 ft under sail into the wind.");
    expect(table.lastLog).not.toContain("thrown");
  });
});

describe("momentum", () => {
  it("gains up to half of full speed, rounded up to 5 ft, and moves at the new speed", () => {
    const table = under("longship");
    expect(table.refusal("accelerate", { by: 45 })).toMatch(/at most 40 ft/);
    expect(table.do("accelerate", { by: 40 }).unit()).toMatchObject({ x: 8, speed: 40 });
    expect(table.end().refusal("accelerate", { by: 40 })).toMatch(/Full speed is 75 ft/);
    expect(table.do("accelerate").unit()).toMatchObject({ x: 23, speed: 75 });
  });

  it("loses up to half of the best printed speed, whatever the heading", () => {
    const table = under("galleon", { speed: 25 }, "north");
    expect(table.refusal("decelerate", { by: 30 })).toMatch(/only 25 ft/);
    expect(table.do("decelerate", { by: 25 }).unit()).toMatchObject({ x: 0, speed: 0 });
    expect(under("galleon", { speed: 45 }).refusal("decelerate", { by: 30 })).toMatch(/at most 25 ft/);
  });

  it.each([
    ["accelerate", { by: 7 }, /steps of 5/],
    ["accelerate", { by: -5 }, /steps of 5/],
    ["decelerate", { by: 0 }, /steps of 5/],
    ["steer", { turn: "about" }, /90°/],
    ["steer", { turn: "port", after: 25 }, /only 20 ft long/],
    ["steer", { turn: "port", after: 3 }, /multiple of 5/],
    ["coast", { turn: "port" }, /cannot turn/],
    ["reverse", {}, /Only a stopped ship/],
  ] as const)("refuses %s with %o", (verb, details, reason) => {
    expect(under("sloop", { speed: 20 }).refusal(verb, details)).toMatch(reason);
  });

  it("dashes twice as far with one turn, and keeps its speed", () => {
    const table = under("sloop", { speed: 25 }).do("dash", { turn: "port", after: 50 });
    expect(table.unit()).toMatchObject({ x: 12, facing: "north", speed: 25 });
  });

  it("moves once a turn: by its order, or else by coasting", () => {
    const table = under("sloop", { speed: 25 }).do("disengage");
    expect(table.refusal("dash")).toMatch(/already moved/);
    expect(table.end().pose("Tern").x).toBe(5);
    expect(table.end().pose("Tern").x).toBe(10);
  });

  it("backs 10 ft from a stop with half a crew, even in a calm", () => {
    expect(under("caravel", { crew: 11 }, "calm").do("reverse").unit()).toMatchObject({ x: -2, speed: 0 });
    expect(under("caravel", { crew: 10 }).refusal("reverse")).toMatch(/11 hands/);
  });

  it("banks the feet that do not make a whole 60 ft cell", () => {
    const table = battleOf({ scale: 60, wind: { toward: "east" }, units: [ship("Tern", "sloop", { speed: 25 })] });
    expect(Array.from({ length: 5 }, () => table.end().pose("Tern").x)).toEqual([0, 0, 1, 1, 2]);
  });
});

describe("propulsion", () => {
  it("can change before the move but not after, and sets a new full speed", () => {
    const table = under("longship", { speed: 20 }).do("propel", { propulsion: "oars" }).do("steer");
    expect(table.unit()).toMatchObject({ x: 4, speed: 20 });
    expect(table.refusal("propel", { propulsion: "sails" })).toMatch(/before the move/);
  });

  it("is limited to what the ship has", () => {
    expect(under("frigate").refusal("propel", { propulsion: "oars" })).toBe("Tern can use only sails or current.");
  });
});

describe("crew", () => {
  it.each([
    ["longship", { crew: 41 }, 75],
    ["longship", { crew: 40 }, 35],
    ["longship", { crew: 21 }, 35],
    ["longship", { crew: 20 }, 0],
    ["galley", { crew: 31 }, 40],
    ["galley", { crew: 31, propulsion: "oars" }, 0],
    ["barge", { crew: 7 }, 10],
    ["barge", { crew: 7, largeCrew: 6 }, 20],
    ["rowboat", { crew: 2 }, 15],
    ["rowboat", { crew: 1 }, 10],
    ["rowboat", { crew: 0 }, 0],
    ["cutter", { crew: 1 }, 60],
    ["cutter", { crew: 2, proficiency: 0 }, 30],
    ["cutter", { crew: 3, proficiency: 0 }, 60],
  ])("of a %s with %o makes %i ft", (type, crew, feet) => {
    expect(fullSpeed(under(type, crew))).toBe(feet);
  });

  it("is made up from spare hands as the next turn starts", () => {
    const table = under("caravel", { spareHands: 6 }).edit("Tern", { crew: 17 });
    expect(fullSpeed(table)).toBe(25);
    expect(table.end().unit()).toMatchObject({ crew: 21, state: { spareHands: 2 } });
  });
});

describe("rowers", () => {
  function dash(table, rounds) {
    for (let round = 0; round < rounds; round++) table.do("dash").end();
    return table.unit().state.exhaustion;
  }

  it("tire after fifteen minutes of dashing, and stop after thirty", () => {
    const table = under("barge", { speed: 20 });
    expect([dash(table, 149), dash(table, 1), dash(table, 149), fullSpeed(table)]).toEqual([0, 1, 1, 20]);
    expect([dash(table, 1), fullSpeed(table)]).toEqual([2, 0]);
    expect(dash(table, 150)).toBe(2);
  });

  it("start the count again after a round without dashing", () => {
    const table = under("barge", { speed: 20 });
    dash(table, 149);
    expect(dash(table.end(), 2)).toBe(0);
  });
});
