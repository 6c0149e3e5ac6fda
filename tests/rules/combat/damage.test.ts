import { describe, expect, it } from "vitest";
import { dice } from "../../../src/dice/notation.ts";
import { bookOf } from "../../../src/rules/rulebook.ts";
import { battleOf, ship } from "../../helpers/battle.ts";

function afloat(more = {}, settings = {}, type = "keelboat") {
  const units = [ship("Tern", type, more), ship("Skua", "sloop", { y: 30 })];
  return battleOf({ wind: { toward: "east" }, settings, units });
}

describe("a blow", () => {
  it.each([
    [14, {}, 0],
    [15, {}, 15],
    [29, { type: "piercing" }, 0],
    [31, { type: "piercing" }, 15],
    [29, { type: "piercing", siege: true }, 29],
    [29, { type: "fire" }, 29],
  ])("of %i with %o costs a wooden ship %i", (amount, more, loss) => {
    expect(afloat().damage("Tern", amount, more).unit("Tern").hp).toBe(1500 - loss);
  });

  it("shows its working", () => {
    expect(afloat().damage("Tern", 21, { type: "piercing" }).lastLog).toContain(
      "21 piercing, resisted to 10, does not exceed threshold 14.",
    );
  });
});

describe("armour class", () => {
  it("is the driven figure from an action until the ship's next turn", () => {
    const table = afloat();
    expect([table.ac("Tern"), table.do("steer").ac("Tern"), table.end().ac("Tern"), table.end().ac("Tern")]).toEqual([
      11, 13, 13, 11,
    ]);
  });

  it("stays at rest for a coasting ship, and drops to it for a broken one", () => {
    expect(afloat({ speed: 20 }).do("coast").ac("Tern")).toBe(11);
    expect(afloat().do("steer").damage("Tern", 1200).ac("Tern")).toBe(11);
  });

  it("is 2 higher for a magical ship", () => {
    const table = afloat({ magical: true });
    expect([table.ac("Tern"), table.do("steer").ac("Tern")]).toEqual([13, 15]);
  });
});

describe("saves and checks", () => {
  const saves = (table, ability, d20) =>
    table.give({ do: "save", unit: "Tern", ability, dc: 12 }, { d20 }).lastLog.includes("Tern makes");
  const controls = (table, d20) =>
    table.give({ do: "check", unit: "Tern", dc: 12 }, { d20 }).lastLog.includes("driver makes");

  it.each([
    ["strength", 9],
    ["dexterity", 13],
    ["constitution", 11],
  ])("add the ship's %s modifier", (ability, least) => {
    expect([saves(afloat(), ability, least - 1), saves(afloat(), ability, least)]).toEqual([false, true]);
  });

  it("halve the damage when made", () => {
    const damage = { amount: dice(7, 6), type: "fire", siege: false };
    const left = (d20) =>
      afloat().give({ do: "save", unit: "Tern", ability: "dexterity", dc: 12, damage }, { d20, d6: 5 }).unit().hp;
    expect([left(2), left(19)]).toEqual([1465, 1483]);
  });

  it("give a dodging ship advantage on Dexterity alone", () => {
    const dodging = () => afloat({ speed: 5 }).do("dodge");
    expect([saves(dodging(), "dexterity", [2, 19]), saves(dodging(), "strength", [2, 19])]).toEqual([true, false]);
  });

  it("have advantage after a good driver's check, if the battle uses one", () => {
    expect(saves(afloat(), "strength", [19, 1, 1])).toBe(true);
    expect(saves(afloat({}, { driverCheck: 15 }), "strength", [13, 1, 19])).toBe(true);
    expect(saves(afloat({}, { driverCheck: 15 }), "strength", [12, 1, 19])).toBe(false);
  });

  it("to control the ship add the driver's modifier and proficiency", () => {
    expect([controls(afloat({ driverBonus: 3 }), 6), controls(afloat({ driverBonus: 3 }), 7)]).toEqual([false, true]);
  });

  it.each([
    [{ hp: 501 }, true],
    [{ hp: 500 }, false],
    [{ exhaustion: 1 }, true],
    [{ exhaustion: 1, propulsion: "oars" }, false],
  ])("to control a ship with %o keep the first of 19 and 2: %s", (more, passed) => {
    expect(controls(afloat(more), [19, 2])).toBe(passed);
  });
});

describe("hull points", () => {
  it.each([
    ["keelboat", "printed", false, [1500, 500, 300]],
    ["keelboat", "printed", true, [1800, 600, 360]],
    ["keelboat", "half", false, [750, 250, 150]],
    ["keelboat", "quarter", false, [375, 125, 75]],
    ["rowboat", "printed", false, [150, 50, 30]],
    ["rowboat", "quarter", false, [37, 13, 7]],
  ])("of a %s, %s, masterwork %s, and its break points are %j", (type, hullPoints, masterwork, figures) => {
    const table = afloat({ masterwork }, { hullPoints }, type);
    const { breakPoints } = bookOf(table.scene, table.unit()).sheet(table.scene, table.unit());
    expect([table.unit().hp, ...breakPoints]).toEqual(figures);
  });
});

describe("sinking", () => {
  const SINKING = ["broken", "sinking"];
  const SUNK = ["broken", "sunk"];

  it("begins at a fifth of the hit points, and stops the ship", () => {
    expect(afloat({ speed: 20 }).damage("Tern", 1199).unit()).toMatchObject({ conditions: [], speed: 20 });
    expect(afloat({ speed: 20 }).damage("Tern", 1200).unit()).toMatchObject({ conditions: SINKING, speed: 0 });
  });

  it("leaves the ship its turn and its weapons, but not its helm", () => {
    const table = afloat({ facing: "south" }).damage("Tern", 1200).nextRound();
    expect(table.battle.active).toBe("Tern");
    expect(table.refusal("steer")).toMatch(/does not answer the helm/);
    expect(table.refusal("fire", { at: "Skua" })).toBeNull();
  });

  it("ends as the ship's tenth later turn starts", () => {
    const table = afloat().damage("Tern", 1200);
    for (let round = 0; round < 9; round++) table.nextRound();
    expect(table.unit("Tern").conditions).toEqual(SINKING);
    expect(table.nextRound().unit("Tern").conditions).toEqual(SUNK);
    expect(table.battle.active).toBe("Skua");
  });

  it("is hastened by each hit that gets through, and by no other", () => {
    const table = afloat().damage("Tern", 1200).damage("Tern", 14);
    for (let hit = 0; hit < 9; hit++) table.damage("Tern", 15);
    expect(table.unit("Tern").conditions).toEqual(SINKING);
    expect(table.damage("Tern", 15).unit("Tern").conditions).toEqual(SUNK);
  });

  it("stops once repairs pass the break point, and counts afresh the next time", () => {
    const table = afloat().damage("Tern", 1210).nextRound().heal("Tern", 10);
    expect(table.unit().conditions).toEqual(SINKING);
    expect(table.heal("Tern", 1).refusal("steer")).toBeNull();
    expect(table.damage("Tern", 15).unit().state.sinking).toBe(10);
  });

  it("is at once at 0, and beyond repair unless the ship is magical", () => {
    const repair = { do: "heal", unit: "Tern", amount: dice(0, 1, 400) } as const;
    const wreck = afloat().damage("Tern", 2000);
    expect(wreck.unit("Tern")).toMatchObject({ hp: 0, conditions: [...SUNK, "destroyed"] });
    expect(wreck.refusal(repair)).toMatch(/cannot be repaired/);

    const charmed = afloat({ magical: true }).damage("Tern", 2000);
    expect(charmed.unit("Tern").conditions).toEqual(SUNK);
    expect(charmed.give(repair).unit("Tern")).toMatchObject({ hp: 400, conditions: [] });
  });
});
