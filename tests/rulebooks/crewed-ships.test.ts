import { describe, expect, it } from "vitest";
import { actionsPerTurn } from "../../src/rulebooks/crewed/actions.ts";
import { turnView } from "../../src/view/panels/turn-view.ts";
import { battleOf } from "../helpers/battle.ts";
import { cellOf, crewed } from "../helpers/crew.ts";

function sailing(tern = {}, more = {}, skua = {}) {
  return battleOf({
    wind: { toward: "east" },
    units: [crewed("Tern", "trireme", tern), crewed("Skua", "karve", { y: 20, ...skua })],
    ...more,
  });
}

const speeds = (table) => Object.fromEntries(turnView(table.scene).speeds);
const SKUA = { at: "Skua" };

it.each([
  ["small-ship", "30x10 4/8 16/8/13 15/150/10 12/50 30 2,4 1"],
  ["penteconter", "70x20 30/50 18/8/15 15/300/15 16/50 40 10,20,30 2"],
  ["trireme", "100x30 80/100 20/6/20 15/500/18 16/50 40 20,40,80 3"],
  ["flagship", "120x40 100/200 24/6/24 16/800/20 18/60 50 40,60,80,100 4"],
  ["karve", "60x20 4/12 16/6/13 14/150/10 12/50 30 2,4 0"],
  ["snekkja", "60x10 20/5 14/10/15 16/200/12 16/50 30 10,20 0"],
  ["skeid", "90x15 30/20 18/8/16 16/300/15 16/50 30 15,30 0"],
  ["drakkar", "120x20 40/40 20/6/18 16/400/15 17/50 40 20,40 0"],
])("a %s has its stat block", (type, figures) => {
  const { design, length, beam, crew, hp, size, loading } = battleOf({ units: [crewed("Tern", type)] }).unit();
  const { scores, hull, helm } = design;
  const groups = [
    [crew, design.passengers],
    [scores.strength, scores.dexterity, scores.constitution],
    [hull.ac, hp, hull.threshold],
    [helm.ac, helm.hp],
  ].map((group) => group.join("/"));
  expect(
    [`${5 * length}x${5 * beam}`, ...groups, design.drives[0].speed.across, design.actions, loading.length].join(" "),
  ).toBe(figures);
  expect(size).toBe("gargantuan");
});

describe("actions", () => {
  it.each([
    [19, 0],
    [20, 1],
    [39, 1],
    [40, 2],
    [79, 2],
    [80, 3],
  ])("a trireme with %i crew has %i", (crew, actions) => {
    const table = sailing({ crew });
    expect(actionsPerTurn(table.unit())).toBe(actions);
    while (!table.refusal("move")) table.do("move", { distance: 5 });
    expect(table.unit().x).toBe(Math.min(2, actions));
  });

  it("pay for each shot, and each weapon fires once a turn, on any side", () => {
    const table = sailing().do("move", { distance: 5 }).do("fire", SKUA, { d20: 10, d10: 4 });
    expect(table.unit("Skua").hp).toBe(150 - 2 * 12);
    const pair = sailing({ weapons: ["ballista"] }).do("fire", SKUA);
    expect(pair.refusal("fire", SKUA)).toBe("Every weapon is reloading.");
    expect(pair.nextRound().refusal("fire", SKUA)).toBeNull();
  });

  it("are kept with the shots that a sunk target did not need", () => {
    const table = sailing({}, {}, { hp: 10 }).do("fire", SKUA, { d20: 10, d10: 4 });
    expect(table.unit("Skua").conditions).toEqual(["sunk"]);
    expect(table.do("move").do("move").refusal("move")).toMatch(/3 actions/);
  });
});

describe("a move", () => {
  it("leaves no momentum", () => {
    expect(sailing().do("move").nextRound().nextRound().unit("Tern")).toMatchObject({ x: 10, speed: 0 });
  });

  it("is 10 ft longer with the wind and 10 shorter into it, and is rowed when that is faster", () => {
    expect(speeds(sailing())).toEqual({ east: 50, north: 40, south: 40, west: 30 });
    expect(speeds(sailing({}, { wind: {} }))).toEqual({ east: 20, north: 20, south: 20, west: 20 });
    expect(speeds(sailing({ propulsion: "oars" })).east).toBe(20);
  });

  it("has one quarter turn, and the next move has the new heading's speed", () => {
    const table = sailing().do("move", { distance: 0, turn: "port" });
    expect(table.refusal("move", { distance: 45 })).toBe("One move is at most 40 ft under sails on this heading.");
    expect(table.refusal("move", { turn: "about" })).toMatch(/at most 90°/);
    expect(table.refusal("move", { distance: 7 })).toMatch(/multiple of 5/);
    expect(table.refusal("dash")).toMatch(/cannot dash/);
  });

  it("is followed by the current's own speed at the end of the turn, unless at anchor", () => {
    const currents = [{ toward: "north", speed: 10, x: -99, y: -99, width: 200, height: 110 }];
    const table = sailing({}, { currents }).do("move", { distance: 5 });
    expect([cellOf(table.unit()), cellOf(table.nextRound().nextRound().unit())]).toEqual([
      [1, 0],
      [1, -4],
    ]);
    expect(cellOf(table.do("anchor").nextRound().unit())).toEqual([1, -4]);
  });

  it("rams as a vehicle does, and harder and at no cost with a ram in a slot", () => {
    const ram = (weapons) => {
      const table = sailing({ weapons }, {}, { x: 24, y: 0 }).do("move", {}, { d10: 5 });
      return [table.unit("Tern").hp, table.unit("Skua").hp];
    };
    expect([ram([]), ram(["ram"])]).toEqual([
      [480, 110],
      [500, 70],
    ]);
    const weapons = ["ram", "ballista", "ballista", "mangonel"];
    expect(sailing().refusal({ do: "edit", unit: "Tern", traits: { weapons } })).toMatch(/at most 3/);
  });
});

describe("components", () => {
  it("the hull takes damage that equals its threshold, and sinks at 0", () => {
    const table = sailing().damage("Tern", 17).damage("Tern", 18, { type: "piercing" });
    expect(table.unit("Tern").hp).toBe(482);
    expect(table.damage("Tern", 482).unit("Tern").conditions).toEqual(["sunk"]);
  });

  it("sails and oars give half speed at half their hit points, and none at 0", () => {
    const table = sailing();
    const after = (part, amount) => speeds(table.damage("Tern", amount, { part })).east;
    expect([after("sails", 49), after("sails", 1), after("sails", 50), after("oars", 50), after("oars", 50)]).toEqual([
      50, 25, 20, 10, 0,
    ]);
    expect(table.refusal("move")).toMatch(/neither sails nor oars/);
    expect(table.unit().hp).toBe(500);
  });

  it("without its helm it cannot turn, until that is repaired", () => {
    const table = sailing().damage("Tern", 50, { part: "helm" });
    expect([table.refusal("move", { turn: "port" }), table.refusal("move")]).toEqual([
      "Tern has lost its helm, and cannot turn.",
      null,
    ]);
    table.give({ do: "heal", unit: "Tern", part: "helm", amount: { count: 0, sides: 1, bonus: 1 } });
    expect(table.refusal("move", { turn: "port" })).toBeNull();
  });
});
