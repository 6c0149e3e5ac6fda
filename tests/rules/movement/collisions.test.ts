import { describe, expect, it } from "vitest";
import { turnView } from "../../../src/view/panels/turn-view.ts";
import { battleOf, mapObject, ship } from "../../helpers/battle.ts";

const FAIL = { d20: 1, d10: 6, d6: 6 };
const SAVE = { d20: 20, d10: 6, d6: 6 };

function patch(kind, x, y = -20, width = 2, height = 40) {
  return { kind, x, y, width, height };
}

/** A sloop, 8 cells by 4, running east at 8 cells a round. */
function sloop(others = [], terrain = [], more = {}, settings = {}) {
  const units = [ship("Tern", "sloop", { speed: 40, ...more }), ...others];
  return battleOf({ wind: { toward: "east" }, terrain, settings, units });
}

/** A galley, 26 cells by 5, rowing east at 10 cells a round. */
function galley(others = [], terrain = [], more = {}) {
  return battleOf({ terrain, units: [ship("Beak", "galley", { propulsion: "oars", speed: 50, ...more }), ...others] });
}

describe("a crash", () => {
  it.each(["land", "reef", "cliff", "wall"])("into %s costs 8d10, or half on a Constitution save", (kind) => {
    const crash = (d20) =>
      sloop([], [patch(kind, 11)])
        .do("steer", {}, { d20, d10: 6 })
        .unit();
    expect(crash(7)).toMatchObject({ x: 3, speed: 0, hp: 1452 });
    expect(crash(8)).toMatchObject({ x: 3, speed: 0, hp: 1476 });
  });

  it("into a smaller solid uses the solid's dice, and stops even a ship with a ram", () => {
    const table = galley([mapObject("Rock", "rock", { x: 30 })]).do("steer", {}, FAIL);
    expect(table.unit()).toMatchObject({ x: 4, speed: 0, hp: 1476 });
  });

  it("happens in shallows to the six deep ships alone", () => {
    const aground = (type) =>
      battleOf({ terrain: [patch("shallows", -2)], units: [ship("Tern", type)] })
        .do("reverse")
        .pose("Tern").x === 0;
    const deep = ["brigantine", "caravel", "carrack", "frigate", "galleon", "man-of-war"];
    expect([...deep, "barge", "cutter", "galley", "keelboat", "longship", "rowboat", "sloop"].filter(aground)).toEqual(
      deep,
    );
  });

  it("cancels a turn that would have come later, and the log says so", () => {
    const table = sloop([], [patch("reef", 11)]).do("steer", { turn: "port", after: 30 }, FAIL);
    expect(table.pose("Tern")).toEqual({ x: 3, y: 0, facing: "east" });
    expect(table.log).toContain("Tern is stopped short of its turn.");
  });

  it.each([1500, 320])("logs a lurch of half the speed, at %i hit points", (hp) => {
    expect(sloop([], [patch("reef", 11)], { hp }).do("dash", {}, FAIL).lastLog).toContain("thrown 20 ft: DC 15");
  });
});

describe("ramming", () => {
  const skua = (more) => ship("Skua", "cutter", { x: 11, facing: "south", y: -4, ...more });

  it("deals the rammer's dice, half of them to itself, and stops only the rammer", () => {
    const table = sloop([skua({ speed: 30 })]).do("steer", {}, { d10: [7, 7, 7, 7, 7, 7, 7, 6] });
    expect(table.unit("Tern")).toMatchObject({ x: 3, speed: 0, hp: 1473 });
    expect(table.unit("Skua")).toMatchObject({ x: 11, speed: 30, hp: 1445 });
  });

  it("holds each share to its own threshold", () => {
    const table = sloop([skua()]).do("steer", {}, { d10: 3 });
    expect([table.unit("Tern").hp, table.unit("Skua").hp]).toEqual([1500, 1476]);
  });

  it("by a boat uses a boat's dice", () => {
    const table = battleOf({ units: [ship("Skiff", "rowboat", { x: 8, speed: 15 }), skua()] }).do(
      "steer",
      {},
      { d10: 9 },
    );
    expect([table.unit("Skiff").hp, table.unit("Skua").hp]).toEqual([141, 1482]);
  });

  it("with a fitted ram deals 16d10 and costs the rammer nothing", () => {
    const table = galley([skua({ x: 30 })]).do("steer", {}, FAIL);
    expect([table.unit("Beak").hp, table.unit("Skua").hp]).toEqual([1500, 1404]);
    expect(
      galley([], [patch("cliff", 30)])
        .do("steer", {}, FAIL)
        .unit(),
    ).toMatchObject({ x: 4, speed: 0, hp: 1500 });
  });

  it("stern first makes no use of the ram", () => {
    const table = galley([skua({ x: -5 })], [], { speed: 0 }).do("reverse", {}, FAIL);
    expect([table.unit("Beak").hp, table.unit("Skua").hp]).toEqual([1476, 1452]);
  });

  it("carries on through what it destroys, and makes its turn beyond", () => {
    const table = galley([mapObject("Boom", "boom", { x: 28, y: -3, facing: "south" })]);
    table.do("steer", { turn: "port", after: 50 }, { d10: 7 });
    expect(table.unit("Boom").conditions).toEqual(["destroyed"]);
    expect(table.unit("Beak")).toMatchObject({ x: 20, facing: "north", speed: 50, hp: 1500 });
  });

  it("spares the ram's owner only the first blow of a move", () => {
    const table = galley([mapObject("Hulk", "wreckage", { x: 27, facing: "south" }), skua({ x: 33 })]).do(
      "steer",
      {},
      FAIL,
    );
    expect(table.unit("Beak")).toMatchObject({ x: 7, hp: 1452 });
  });

  it("reveals a hidden ship, and passes through a sunk one", () => {
    expect(
      sloop([skua({ hidden: true })])
        .do("steer")
        .unit("Skua").hidden,
    ).toBe(false);
    expect(
      sloop([skua({ hp: 0 })])
        .do("steer")
        .unit("Tern"),
    ).toMatchObject({ x: 8, hp: 1500 });
  });
});

describe("the run-up", () => {
  it("is lacking for a ship that sets off touching: no damage, and no lurch", () => {
    const table = sloop([ship("Skua", "sloop", { x: 8 })], [], { speed: 0 }).do("accelerate", {}, FAIL);
    expect(table.battle.units.map(({ hp, speed }) => [hp, speed])).toEqual([
      [1500, 0],
      [1500, 0],
    ]);
    expect(table.lastLog).not.toContain("thrown");
  });

  it("is enough with one cell of water between", () => {
    expect(
      sloop([], [patch("reef", 9)], { speed: 0 })
        .do("accelerate", {}, FAIL)
        .unit().hp,
    ).toBe(1452);
  });

  it.each([
    [2, 1452],
    [3, 1404],
  ])("after a crash and backing %i times leaves %i hit points", (backs, hp) => {
    const table = sloop([], [patch("reef", 11)])
      .do("steer", {}, FAIL)
      .end();
    for (let back = 0; back < backs; back++) table.do("reverse").end();
    table.do("accelerate", {}, FAIL).end().do("dash", {}, FAIL);
    expect(table.unit()).toMatchObject({ x: 3, hp });
  });

  it.each([
    ["equal", 1500],
    ["alternating", 1476],
  ])("is measured with %s diagonals", (diagonals, hp) => {
    const table = sloop([ship("Skua", "sloop", { x: 8 })], [], {}, { diagonals }).do("steer", {}, { d10: 1 });
    const put = (x, y) => table.give({ do: "place", unit: "Skua", pose: { x, y, facing: "east" } });
    put(13, 9).nextRound().nextRound();
    put(9, 0).do("accelerate", {}, FAIL);
    expect(table.unit("Tern").hp).toBe(hp);
  });

  it("is not needed to run over a boat", () => {
    const table = sloop([ship("Skiff", "rowboat", { x: 8 })], [], { speed: 0 }).do("accelerate", {}, FAIL);
    expect(table.unit("Skiff").hp).toBe(102);
  });
});

describe("an overrun", () => {
  const skiff = (more) => ship("Skiff", "rowboat", { x: 10, y: 1, ...more });

  it("is saved against at 10 + Strength + proficiency, with disadvantage for a far smaller boat", () => {
    const left = (d20, more) => sloop([skiff()], [], more).do("steer", {}, { d20, d10: 6 }).unit("Skiff").hp;
    expect([left([15, 20]), left([20, 14]), left(13, { proficiency: 0 })]).toEqual([126, 102, 126]);
  });

  it("cannot be saved against by a boat that cannot move", () => {
    expect(
      sloop([skiff({ anchored: true })])
        .do("steer", {}, SAVE)
        .unit("Skiff").hp,
    ).toBe(102);
  });

  it("costs the mover nothing, and pushes the boat out by the nearer side", () => {
    const table = sloop([skiff({ y: 2 })]).do("steer", {}, FAIL);
    expect(table.unit("Tern")).toMatchObject({ x: 8, speed: 40, hp: 1500 });
    expect(table.pose("Skiff")).toMatchObject({ x: 10, y: 4 });
  });

  it("pushes to the mover's port on a tie, ahead or astern", () => {
    expect(
      sloop([skiff({ facing: "north" })])
        .do("steer", {}, FAIL)
        .pose("Skiff").y,
    ).toBe(-2);
    const skiffAstern = skiff({ x: -2, y: 1 });
    const table = battleOf({ terrain: [patch("land", -4)], units: [ship("Wyrm", "longship"), skiffAstern] });
    expect(table.do("reverse", {}, FAIL).pose("Skiff")).toMatchObject({ x: -2, y: -1 });
  });

  it("stops the mover if the boat has nowhere to go", () => {
    const dock = [patch("wall", -20, -1, 40, 1), patch("wall", -20, 4, 40, 1), patch("wall", 14)];
    const table = sloop([skiff()], dock).do("steer", {}, FAIL);
    expect(table.unit("Tern")).toMatchObject({ x: 2, speed: 0, hp: 1500 });
    expect(table.unit("Skiff")).toMatchObject({ x: 10, hp: 102 });
  });

  it("befalls a boat under the hull at the end of a turn", () => {
    const table = sloop([skiff({ x: 3, y: -2 })], [], { speed: 0 }).do("steer", { turn: "port" }, FAIL);
    expect(table.unit("Skiff")).toMatchObject({ y: -3, hp: 102 });
  });

  it("hits a loose object once, and leaves it where it floats", () => {
    const table = sloop([mapObject("Casks", "barrels", { x: 9, hp: 100 })]).do("steer", {}, SAVE);
    expect(table.unit("Casks")).toMatchObject({ x: 9, hp: 52 });
  });
});

describe("a shove", () => {
  const shove = (other, d20, terrain = []) =>
    sloop([other], terrain, { speed: 10 }).do("shove", { at: other.id }, { d20 });

  it("cannot count on its success for room to turn", () => {
    const units = [ship("Tern", "frigate", { speed: 5 }), ship("Skua", "longship", { y: 1 })];
    const table = battleOf({ scale: 60, wind: { toward: "east" }, terrain: [patch("reef", 0, -1, 1, 1)], units });
    expect(() => table.do("shove", { at: "Skua", turn: "port", after: 0 }, FAIL)).toThrow("No room to turn");
  });

  it("stands, with the heading held, if it opens the way to a turn that is blocked", () => {
    const banks = [-1, 4].map((y) => patch("land", -30, y, 80, 1));
    const table = sloop([ship("Skua", "sloop", { x: 8 })], banks, { speed: 10 });
    table.do("shove", { at: "Skua", turn: "port", after: 5 }, FAIL);
    expect(table.lastLog).toContain("No room to turn");
    expect([table.pose("Tern"), table.pose("Skua").x]).toEqual([{ x: 1, y: 0, facing: "east" }, 9]);
  });

  it("pushes an equal 5 ft on a failed Strength save, and then the ship moves", () => {
    const skua = ship("Skua", "sloop", { y: 4 });
    expect(shove(skua, 11).battle.units).toMatchObject([{ x: 2 }, { y: 5, hp: 1500 }]);
    expect(shove(skua, 12).battle.units).toMatchObject([{ x: 2 }, { y: 4 }]);
  });

  it("pushes 5 ft more for each size between them, and stops harmlessly at an obstacle", () => {
    const skiff = ship("Skiff", "rowboat", { x: 3, y: -1 });
    expect(shove(skiff, 1).pose("Skiff").y).toBe(-4);
    expect(shove(skiff, 1, [patch("reef", 0, -3, 9, 1)]).unit("Skiff")).toMatchObject({ y: -2, hp: 150 });
  });

  it("needs a neighbour that is not fixed in place", () => {
    const table = sloop([ship("Skua", "sloop", { y: 5 }), mapObject("Pier", "pier", { y: -2 })]);
    expect(table.refusal("shove", { at: "Skua" })).toBe("Skua is not alongside.");
    expect(table.refusal("shove", { at: "Pier" })).toBe("Pier is fixed in place.");
    expect(turnView(table.scene).choices.find(({ label }) => label === "Shove").refusal).toMatch(
      /Nothing is alongside/,
    );
  });
});
