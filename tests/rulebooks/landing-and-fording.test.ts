import { describe, expect, it } from "vitest";
import { poseOf } from "../../src/grid/hull.ts";
import { previewOf } from "../../src/view/orders/preview.ts";
import { battleOf, mapObject, ship } from "../helpers/battle.ts";
import { boat } from "../helpers/boats.ts";
import { crewed, crewMember, monster, swimmer } from "../helpers/crew.ts";
import { ride } from "../helpers/mounts.ts";
import { skimmer } from "../helpers/skimmers.ts";

const WORST = { d20: 1, d10: 10 };
const strip = (kind, x, width = 9) => ({ kind, x, y: -40, width, height: 80 });

describe("gentle contact", () => {
  const facing = (vessel, gap) => {
    const { length } = battleOf({ units: [vessel] }).unit("a");
    return battleOf({ wind: { toward: "east" }, terrain: [strip("reef", length + gap)], units: [vessel] });
  };

  it.each([
    ["a rowboat", ship("a", "rowboat", { speed: 10 }), "steer", {}],
    ["a longship", crewed("a", "skeid"), "move", { distance: 10 }],
    ["a boat", boat("a", 3, 3, "travel"), "move", { distance: 10 }],
    ["a skimmer", skimmer("a", "man-o-war"), "move", { distance: 10 }],
    ["a rowing boat", ride("a", "rowing-boat"), "move", { distance: 10 }],
  ])("lets %s land at 10 ft a round", (_, vessel, verb, details) => {
    const table = facing(vessel, 1);
    const { hp } = table.unit("a");
    const { remarks } = previewOf(table.scene, { do: verb, unit: "a", ...details });
    expect(remarks.map(({ text }) => text)).toContain("Stops against the reef: gently, so no damage");
    expect(table.do(verb, details, WORST).unit("a")).toMatchObject({ x: 1, hp, conditions: [] });
  });

  it("does not cover a dash, which crashes with the smaller size's dice", () => {
    expect(
      facing(ship("a", "rowboat", { speed: 10 }), 1)
        .do("dash", {}, WORST)
        .unit("a").hp,
    ).toBe(150 - 20);
  });

  it("does not cover another ship", () => {
    const table = battleOf({ units: [ship("a", "rowboat", { speed: 10 }), ship("b", "rowboat", { x: 3 })] });
    expect(table.do("steer", {}, WORST).unit("b").hp).toBe(130);
  });

  it("gives a skimmer its own dice against a cliff", () => {
    const table = facing(skimmer("a", "skiff"), 2).do("move", {}, WORST);
    expect([table.unit("a").size, table.lastLog]).toEqual(["large", expect.stringContaining("4d10 = 40")]);
  });
});

describe("heavy ground", () => {
  const across = (kind, unit, more = {}) =>
    battleOf({ ground: "land", terrain: [strip(kind, 4, 40)], units: [unit], ...more });

  it.each(["shallows", "woods"])("halves a horse's pace in %s, from where they begin", (kind) => {
    const table = across(kind, ride("a", "horse"));
    const preview = previewOf(table.scene, { do: "move", unit: "a" });
    expect(table.do("move").pose("a")).toEqual(poseOf(preview.ghost));
    expect([table.unit("a").x, table.log.at(-1)]).toEqual([7, `a moves 35 ft, slowed by the ${kind}.`]);
    expect(table.refusal("move")).toMatch(/no movement left/);
  });

  it("lets a wagon and a cart ford, but not enter a wood", () => {
    const wagon = ship("a", "wagon", { speed: 40 });
    expect(across("shallows", wagon).do("steer").unit("a")).toMatchObject({ x: 4, speed: 40, hp: 150 });
    expect(
      across("shallows", ride("a", "cart", { x: 1 }))
        .do("move")
        .unit("a").x,
    ).toBe(4);
    expect(across("woods", wagon).do("steer").unit("a")).toMatchObject({ x: 0, speed: 0 });
  });

  it("does not waste a horse's half pace, or hold a slow wagon still", () => {
    const inFord = (unit) => battleOf({ ground: "shallows", units: [unit] });
    expect(inFord(ride("a", "horse")).refusal("move", { distance: 5 })).toMatch(/takes 10 ft of movement/);
    expect(
      inFord(ship("a", "wagon", { speed: 5 }))
        .do("steer")
        .unit("a").x,
    ).toBe(1);
  });

  it("is still crossed at epic scale", () => {
    const table = battleOf({ ground: "shallows", scale: 60, units: [ride("a", "horse")] });
    expect(table.do("move").nextRound().do("move").unit("a").x).toBe(1);
  });
});

describe("whatever floats, drifts", () => {
  const river = (units, more = {}) =>
    battleOf({ currents: [{ x: -50, y: -50, width: 100, height: 100, toward: "east", speed: 20 }], units, ...more });

  it("but for strong swimmers, monsters, people aboard and buoys", () => {
    const table = river([
      swimmer("weak", 0, 0),
      swimmer("strong", 0, 2, { swims: true }),
      monster("shark", "giant-shark", { y: 4 }),
      ship("a", "sloop", { y: 10, anchored: true }),
      crewMember("dry", "a", 0, 0),
      mapObject("barrels", "barrels", { y: 20 }),
      mapObject("wreckage", "wreckage", { y: 24 }),
      mapObject("buoy", "buoy", { y: 30 }),
      mapObject("pier", "pier", { y: 34 }),
    ]);
    expect([table.end().unit("weak").x, table.unit("barrels").x]).toEqual([4, 0]);
    const adrift = table.nextRound().battle.units.filter(({ x }) => x > 0);
    expect(adrift.map(({ id, x }) => [id, x])).toEqual([
      ["weak", 4],
      ["barrels", 4],
      ["wreckage", 4],
    ]);
  });

  it("until it is washed ashore", () => {
    const table = river([swimmer("a", 0, 0), mapObject("barrels", "barrels", { x: -2, y: 5 })], {
      terrain: [strip("sand", 2)],
    });
    expect(
      table
        .nextRound()
        .nextRound()
        .battle.units.map(({ x }) => x),
    ).toEqual([2, 0]);
  });

  it("at epic scale too", () => {
    const table = river([ship("a", "sloop", { y: 5, anchored: true }), swimmer("b", 0, 0)], { scale: 60 });
    expect([table.nextRound().nextRound().unit("b").x, table.nextRound().unit("b").x]).toEqual([0, 1]);
  });
});

describe("propulsion", () => {
  const galley = (wind, more) => battleOf({ wind: { toward: wind }, units: [ship("a", "galley", more)] });

  it("is no brake", () => {
    expect(galley("north", { propulsion: "oars", speed: 50 }).refusal("propel", { propulsion: "sails" })).toMatch(
      /must first slow to 30 ft/,
    );
    expect(galley("north", { propulsion: "oars", speed: 30 }).refusal("propel", { propulsion: "sails" })).toBeNull();
  });

  it("by oars is halved into the wind, rounded up", () => {
    expect(galley("west", { propulsion: "oars", speed: 50 }).unit("a").speed).toBe(25);
    expect(battleOf({ wind: { toward: "west" }, units: [ship("a", "rowboat", { speed: 15 })] }).unit("a").speed).toBe(
      10,
    );
  });

  it("gives a crewed ship two Moves a turn, counting Reverse", () => {
    const table = battleOf({ wind: { toward: "east" }, units: [crewed("a", "flagship")] });
    expect(table.do("move").do("reverse").refusal("move")).toBe("a moves only twice a turn.");
    expect(table.nextRound().refusal("move")).toBeNull();
  });
});

describe("a sudden stop throws the passengers once", () => {
  const FALLS = { d20: 1, d6: 3, d10: 10 };
  const aboard = (vessel, more = {}, ...others) =>
    battleOf({
      wind: { toward: "north" },
      ...more,
      units: [vessel, crewMember("Ines", "a", 0, 1, { hp: 50 }), ...others],
    });
  const throwsIn = (table) => table.log.filter((line) => line.includes("stops dead")).length;

  it("when a ship is grappled", () => {
    const table = aboard(ship("a", "sloop", { speed: 30 }), {}, ship("b", "sloop", { y: 4 }));
    expect(table.do("grapple", { at: "b" }, { d20: [20, 1, 1], d6: 3 }).unit("Ines")).toMatchObject({
      hp: 47,
      conditions: ["prone"],
    });
  });

  it("when a wagon loses its team", () => {
    const table = aboard(ship("a", "wagon", { speed: 40 }), { ground: "land" }).damage("a", 30, { part: "animal" });
    expect([table.unit("a").speed, throwsIn(table)]).toEqual([0, 1]);
  });

  it("when a crash breaks the ship", () => {
    const table = aboard(ship("a", "sloop", { speed: 30, hp: 310 }), { terrain: [strip("reef", 10)] }).do(
      "steer",
      {},
      FALLS,
    );
    expect([table.unit("a").conditions, table.unit("Ines").hp, throwsIn(table)]).toEqual([
      ["broken", "sinking"],
      47,
      1,
    ]);
  });
});

it("a mount kicks for its action, and dodges for none", () => {
  const table = battleOf({ ground: "land", units: [ride("a", "horse"), swimmer("b", 2, 0, { side: "blue" })] });
  expect(table.do("dodge").do("fire", { at: "b" }, { d20: 15, d6: 5 }).unit("b").hp).toBe(15);
  expect([table.unit("a").state.dodging, table.refusal("sprint")]).toEqual([true, "a has used its action this round."]);
});

it("a mount's kick is no part to be shot away, and it can dodge before its first turn", () => {
  const table = battleOf({
    ground: "land",
    units: [swimmer("b", 2, 0, { side: "blue" }), ride("a", "horse", { alwaysDodges: true })],
  });
  expect(table.refusal("fire", { at: "a", part: "weapon" })).toMatch(/has no weapon/);
  expect(table.do("fire", { at: "a" }, { d20: 1 }).log.at(-1)).toMatch(/no hits/);
});

it("a harpooned swimmer does not anchor a skimmer", () => {
  const table = battleOf({
    units: [skimmer("a", "seeker"), swimmer("b", -4, 0)],
    chains: [{ by: "a", on: "b", feet: 20 }],
  });
  expect(table.do("move").unit("a").x).toBeGreaterThan(0);
});
