import { describe, expect, it } from "vitest";
import { aim } from "../../../src/view/orders/aiming.ts";
import { turnView } from "../../../src/view/panels/turn-view.ts";
import { battleOf, mapObject, ship } from "../../helpers/battle.ts";

/** A frigate, 16 cells by 5 and heading east, with a sloop (AC 12 at rest) off its starboard side. */
function duel(target = {}, { others = [], shooter = {}, ...rest } = {}) {
  const units = [ship("Tern", "frigate", shooter), ship("Skua", "sloop", { x: 4, y: 14, ...target }), ...others];
  return battleOf({ wind: { toward: "east" }, units, ...rest });
}

function loss(table, faces, details = { weapon: "ballista" }) {
  const { hp } = table.unit("Skua");
  return hp - table.do("fire", { at: "Skua", ...details }, faces).unit("Skua").hp;
}

function sighted(table) {
  const { feet, difficulties, weapons } = aim(table.scene, table.unit(), { do: "fire", unit: "Tern", at: "Skua" });
  return { feet, difficulties, weapons };
}

function ready(table, arc = "starboard") {
  return turnView(table.scene).guns.find((gun) => gun.arc === arc).ready;
}

describe("a shot", () => {
  it("hits at the armour class or above, for a siege weapon's full damage", () => {
    expect([loss(duel(), { d20: 5, d10: 6 }), loss(duel(), { d20: 6, d10: 6 })]).toEqual([0, 18]);
  });

  it("doubles its dice on a natural 20", () => {
    expect(loss(duel(), { d20: 20, d10: 6 })).toBe(36);
  });

  it("meets the threshold on its own, not with the rest of the broadside", () => {
    const table = duel();
    expect(loss(table, { d20: [15, 15, 2, 15], d10: [5, 5, 4, 5, 5, 5, 1, 1, 1] }, {})).toBe(15);
    expect(table.entry.filter(({ was }) => was === "fired").map(({ result }) => result)).toEqual([
      "glance",
      "hit",
      "miss",
      "glance",
    ]);
    expect(table.lastLog).toContain("Tern fires 4 ballistas at Skua: 3 hits, 15 damage.");
    expect(table.lastLog).toContain("15 + 6 against AC 12: hit. 3d10 = 14, does not exceed threshold 14.");
  });

  it("from a mangonel is +5 for 5d10", () => {
    const ahead = () => duel({ x: 40, y: 0 });
    expect([loss(ahead(), { d20: 6, d10: 6 }, {}), loss(ahead(), { d20: 7, d10: 6 }, {})]).toEqual([0, 30]);
  });

  it("gives away a hidden ship", () => {
    expect(
      duel({}, { shooter: { hidden: true } })
        .do("fire", { at: "Skua" })
        .unit().hidden,
    ).toBe(false);
  });

  it.each([
    [{ at: "Tern" }, "Tern cannot fire on itself."],
    [{ at: "Nobody" }, 'There is no unit "Nobody".'],
    [{}, "Name a target."],
    [{ at: "Skua", arc: "port" }, "No ready port weapon bears on Skua."],
    [{ at: "Skua", arc: "aft", weapon: "mangonel" }, "Tern has no aft mangonel."],
  ] as const)("with %o is refused", (details, reason) => {
    expect(duel().refusal("fire", details)).toBe(reason);
  });
});

describe("range", () => {
  it("of a ballista is normal to 120 ft, at disadvantage to 480, and no more", () => {
    const faces = { d20: [19, 2], d10: 6 };
    expect([loss(duel({ y: 28 }), faces), loss(duel({ y: 29 }), faces)]).toEqual([18, 0]);
    expect(sighted(duel({ y: 100 }))).toMatchObject({ feet: 480, difficulties: ["long range"] });
    expect(duel({ y: 101 }).refusal("fire", { at: "Skua" })).toBe("Skua is out of range.");
  });

  it("of a mangonel is from 60 ft to 800, and long past 200", () => {
    const ahead = (feet) => duel({ x: 15 + feet / 5, y: 0 });
    expect([55, 60, 800, 805].map((feet) => ahead(feet).refusal("fire", { at: "Skua" }))).toEqual([
      "Skua is too close.",
      null,
      null,
      "Skua is out of range.",
    ]);
    expect([200, 205].map((feet) => sighted(ahead(feet)).difficulties)).toEqual([[], ["long range"]]);
  });

  it("is to the nearest cell inside the arc, not to the nearest cell", () => {
    const table = duel({ x: -9, y: 10 }, { settings: { diagonals: "alternating" } });
    const feet = (arc) => aim(table.scene, table.unit(), { do: "fire", unit: "Tern", at: "Skua", arc }).feet;
    expect([feet("starboard"), feet("aft")]).toEqual([35, 45]);
  });

  it("counts diagonals as the battle is set", () => {
    const feet = (diagonals) => sighted(duel({ x: 23, y: 14 }, { settings: { diagonals } })).feet;
    expect([feet("equal"), feet("alternating")]).toEqual([50, 70]);
  });

  it("puts a cell on the diagonal in both arcs", () => {
    const bearing = (x) => sighted(duel({ type: "objects/buoy", x, y: 24 })).weapons;
    expect([34, 35, 36].map(bearing)).toEqual(["4 ballistas", "1 mangonel and 4 ballistas", "1 mangonel"]);
  });
});

describe("what lies between", () => {
  const bar = (kind, more) => ({ terrain: [{ kind, x: -30, y: 9, width: 80, height: 1, ...more }] });

  it.each(["cliff", "wall"])("a %s blocks ballistas but not mangonels", (kind) => {
    expect(duel({}, bar(kind)).refusal("fire", { at: "Skua" })).toBe("Skua is behind a cliff or wall.");
    expect(
      duel({ x: 40, y: 0 }, bar(kind, { x: 30, y: -30, width: 1, height: 80 })).refusal("fire", { at: "Skua" }),
    ).toBeNull();
  });

  it("low ground blocks nothing, and any part of a hull that shows can be hit", () => {
    expect(sighted(duel({}, bar("land"))).difficulties).toEqual([]);
    expect(sighted(duel({}, bar("wall", { width: 41 }))).feet).toBe(50);
  });

  it("a hull adds 2 to the armour class, unless it has sunk or the shot is lobbed", () => {
    const screened = (more) => duel({}, { others: [ship("Hulk", "cutter", { x: 2, y: 7, ...more })] });
    expect([loss(screened(), { d20: 7, d10: 6 }), loss(screened(), { d20: 8, d10: 6 })]).toEqual([0, 18]);
    expect(sighted(screened({ hp: 0 })).difficulties).toEqual([]);
    expect(sighted(duel({ x: 40, y: 0 }, { others: [ship("Hulk", "cutter", { x: 20 })] })).difficulties).toEqual([]);
  });

  it("a solid object is cover, and a loose one is not", () => {
    const behind = (type) => sighted(duel({}, { others: [mapObject("It", type, { x: 4, y: 7 })] })).difficulties;
    expect([behind("pier"), behind("wreckage")]).toEqual([["half cover"], []]);
  });
});

describe("dodging", () => {
  it("hinders attackers until the ship's next turn", () => {
    const table = duel({ speed: 5 }).end().do("dodge").end();
    expect(sighted(table).difficulties).toEqual(["dodging"]);
    expect(sighted(table.nextRound()).difficulties).toEqual([]);
  });

  it("needs way on the ship, and lapses if it is stopped", () => {
    expect(duel().refusal("dodge")).toMatch(/must be moving/);
    const table = duel({ speed: 20 }, { terrain: [{ kind: "reef", x: 13, y: 15, width: 1, height: 1 }] });
    expect(sighted(table.end().do("dodge").end()).difficulties).toEqual([]);
  });

  it("rules out firing in the same turn, in either order", () => {
    const table = () => duel({}, { shooter: { speed: 5 } });
    expect(table().do("dodge").refusal("fire", { at: "Skua" })).toMatch(/dodge and fire/);
    expect(table().do("fire", { at: "Skua" }).refusal("dodge")).toMatch(/dodge and fire/);
  });
});

describe("reloading", () => {
  it("lets each weapon fire once a turn, before or after the move", () => {
    const table = duel().do("fire", { at: "Skua", weapon: "ballista" }).do("steer");
    expect(ready(table)).toBe(3);
    expect(table.do("fire", { at: "Skua" }).refusal("fire", { at: "Skua", arc: "starboard" })).toMatch(/reloading/);
    expect(ready(table.nextRound())).toBe(4);
  });

  it("with counted gunners, takes three actions a ballista, one weapon after another", () => {
    const table = duel({}, { shooter: { gunners: 2 } }).do("fire", { at: "Skua" });
    expect(Array.from({ length: 6 }, () => ready(table.nextRound()))).toEqual([0, 1, 2, 2, 3, 4]);
  });

  it("with one gunner, takes five rounds for a mangonel", () => {
    const table = duel({ x: 40, y: 0 }, { shooter: { gunners: 1 } }).do("fire", { at: "Skua" });
    expect(Array.from({ length: 5 }, () => ready(table.nextRound(), "fore"))).toEqual([0, 0, 0, 0, 1]);
  });

  it("is not needed by weapons whose target was gone before they shot", () => {
    const table = duel({ hp: 30 }).do("fire", { at: "Skua" }, { d20: 15, d10: 6 });
    expect(ready(table)).toBe(2);
    expect(table.refusal("fire", { at: "Skua" })).toBe("Skua is already gone.");
  });
});
