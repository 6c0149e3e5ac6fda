import { describe, expect, it } from "vitest";
import { isAshore } from "../../src/battle/spatial-queries.ts";
import { mounts } from "../../src/rulebooks/mounts/book.ts";
import { shipyard } from "../../src/rulebooks/mounts/shipyard.ts";
import { Transaction } from "../../src/rules/transaction.ts";
import { battleOf } from "../helpers/battle.ts";
import { onLand, person, ride } from "../helpers/mounts.ts";

const speed = ({ scene }, unit) => mounts.turns.fullSpeed(scene, unit, unit.facing);

describe("a cart", () => {
  it("goes at its slowest living puller's pace, and its team lengthens it", () => {
    const table = onLand(ride("Coach", "coach", { team: ["mule", "horse", "horse"] }));
    expect(table.unit().length).toBe(6);
    expect(speed(table, table.unit())).toBe(30);
    expect(speed(table.damage("Coach", 12, { part: "mule" }), table.unit())).toBe(60);
    expect(mounts.rig(table.scene, table.unit()).team.animals.at(-1)).toEqual({ kind: "mule", down: true });
    table.damage("Coach", 12, { part: "horse" }).damage("Coach", 12, { part: "horse" });
    expect(table.refusal("move")).toBe("Coach cannot move with nothing to pull it.");
  });

  it("makes one move with one quarter turn, needs a driver, and cannot dodge", () => {
    const table = onLand(ride("Cart", "cart", { team: ["porter"] }));
    expect(table.refusal("move", { turn: "about" })).toMatch(/90°/);
    expect(table.refusal("dodge")).toMatch(/Only a mount/);
    expect(table.do("move", { distance: 10 }).refusal("move")).toMatch(/has made its move/);
    expect(table.end().edit("Cart", { crew: 0 }).refusal("move")).toBe("Cart has no driver.");
  });

  it("takes its armour off a hit, which its puller does not", () => {
    const archer = person("Foe", { side: "blue", x: 2, y: 6, ranged: "1d6", attacks: 2 });
    const table = onLand(archer, ride("Cart", "cart")).do("fire", { at: "Cart", weapon: "shot" }, { d6: 6 });
    table.do("fire", { at: "Cart", part: "animal" }, { d6: 6 });
    expect(table.unit("Cart")).toMatchObject({ hp: 10, partDamage: { "mule-1": 6 } });
  });

  it("topples on its driver's STR, hurting all, and stays put until righted", () => {
    const people = [person("Ines", { aboard: "Cart", captain: true, strength: 6 }), person("Odo", { aboard: "Cart" })];
    const table = onLand(ride("Cart", "cart", { crew: 0 }), ...people).do("sprint", {}, { d20: 7, d4: 2 });
    expect(table.unit("Cart")).toMatchObject({ hp: 10, conditions: ["toppled"], partDamage: { "mule-1": 2 } });
    expect([table.unit("Ines").hp, table.unit("Odo").hp]).toEqual([18, 18]);
    expect(table.refusal("right")).toMatch(/used its action/);
    expect(table.nextRound().refusal("move")).toMatch(/must be righted/);
    expect(table.do("right").refusal("move")).toBeNull();
  });

  it("is in danger when it runs into something, or when the GM calls for a check", () => {
    const crash = onLand(ride("Cart", "cart"), ride("Dot", "pony", { x: 6 })).do("move", {}, { d20: 11 });
    expect(crash.unit("Cart")).toMatchObject({ x: 3, conditions: ["toppled"] });
    expect(crash.unit("Dot").hp).toBe(8);
    const table = onLand(ride("Dot", "pony", { x: 6 }), ride("Cart", "cart"));
    expect(table.give({ do: "check", unit: "Cart", dc: 10 }, { d20: 11 }).unit("Cart").conditions).toEqual(["toppled"]);
  });

  it("takes an AGI save to jump on or off only if it moved on its last turn", () => {
    const start = () => onLand(ride("Cart", "cart"), person("Ines", { x: 2, y: 1 }));
    const still = start()
      .end()
      .do("walk", { to: { x: 1, y: 0 } }, { d20: 20 });
    expect(still.unit("Ines")).toMatchObject({ hp: 20, aboard: { ship: "Cart" } });
    const jump = (d20) =>
      start()
        .do("move", { distance: 5 })
        .end()
        .do("walk", { to: { x: 2, y: 0 } }, { d20, d4: 3 });
    expect(jump(11).unit("Ines")).toMatchObject({ hp: 17, aboard: null });
    const off = jump(10).do("walk", { to: { x: 2, y: 2 } }, { d20: 11, d4: 1 });
    expect(off.unit("Ines")).toMatchObject({ hp: 19, aboard: null, x: 2, y: 2 });
    expect(off.refusal("dodge")).toBeNull();
  });
});

describe("a boat", () => {
  const afloat = (units, more = {}) => battleOf({ wind: { toward: "east" }, units, ...more });

  it.each([
    [1, 15],
    [3, 45],
    [6, 60],
  ])("with %i rowers makes %i ft", (crew, feet) => {
    const table = afloat([ride("Tern", "sailing-boat", { crew, propulsion: "oars" })]);
    expect(speed(table, table.unit())).toBe(feet);
  });

  it.each([
    ["east", 90],
    ["north", 45],
    ["west", 15],
  ])("sails %s at %i ft", (facing, feet) => {
    const table = afloat([ride("Tern", "sailing-boat", { facing })]);
    expect(speed(table, table.unit())).toBe(feet);
  });

  it("sails only with enough boatmanship, and its crew act with it", () => {
    const hand = person("Ines", { aboard: "Tern", role: "crew" });
    const table = afloat([ride("Tern", "sailing-boat", { crew: 1 }), person("Odo", { aboard: "Tern" }), hand]);
    expect(table.refusal("propel", { propulsion: "sails" })).toMatch(/crew of 2 with boatmanship/);
    expect(speed(table.edit("Ines", { boatmanship: true }), table.unit())).toBe(90);
    expect(table.end().battle.active).toBe("Ines");
    expect(table.refusal("dodge")).toBeNull();
  });

  it("makes no save for a sprint, and then drifts", () => {
    const currents = [{ x: -9, y: -9, width: 60, height: 20, toward: "south", speed: 10 }];
    const table = afloat([ride("Dab", "rowing-boat")], { currents })
      .do("sprint", {}, { d20: 20 })
      .end();
    expect(table.unit("Dab")).toMatchObject({ x: 6, y: 2, conditions: [] });
  });

  it("saves by WIT under sail and by STR under oars", () => {
    const table = afloat([ride("Tern", "sailing-boat", { driverWit: 15, driverStrength: 5 })]);
    expect(table.do("danger", {}, { d20: 15 }).unit().conditions).toEqual([]);
    table.do("propel", { propulsion: "oars" });
    expect(table.do("danger", {}, { d20: 6 }).unit().conditions).toEqual(["toppled"]);
  });

  it("throws everyone into the water when it topples, and a swimmer can right it", () => {
    const people = ["Ines", "Odo"].map((id) => person(id, { aboard: "Dab" }));
    const terrain = [{ kind: "land", x: -9, y: -5, width: 30, height: 5 }];
    const table = afloat([ride("Dab", "rowing-boat", { crew: 0 }), ...people], { terrain });
    table.do("danger", {}, { d20: 11, d4: 4 });
    expect(table.unit("Dab").hp).toBe(8);
    for (const { id } of people) {
      expect(table.unit(id)).toMatchObject({ hp: 20, aboard: null });
      expect(isAshore(table.battle, table.unit(id))).toBe(false);
    }
    expect(table.refusal("right")).toMatch(/no driver/);
    expect(table.end().refusal("walk", { to: { x: 1, y: 0 } })).toMatch(/righted first/);
    expect(table.do("right").unit("Dab").conditions).toEqual([]);
  });

  it("drops in the water whoever misses the jump", () => {
    const terrain = [{ kind: "land", x: -9, y: -5, width: 30, height: 5 }];
    const table = afloat([ride("Dab", "rowing-boat"), person("Ines", { x: 2, y: -1 })], { terrain });
    table
      .do("move", { distance: 5 })
      .end()
      .do("walk", { to: { x: 2, y: 0 } }, { d20: 11 });
    expect(table.unit("Ines")).toMatchObject({ hp: 20, aboard: null });
    expect(isAshore(table.battle, table.unit("Ines"))).toBe(false);
  });
});

describe("the shipyard", () => {
  function worked(table, id, values = {}) {
    const tx = new Transaction(table.scene, {});
    shipyard
      .downtimeJobs(table.scene, table.unit())
      .find((work) => work.id === id)
      .quote(values)
      .perform(tx);
    return tx.latest(table.unit());
  }

  it.each(mounts.catalogue)("alters each figure of $type, and nothing else", (design) => {
    for (const { key, kind, most, value } of shipyard.figures(design)) {
      const wanted = kind === "choice" ? "huge" : key === "sails.sailors" ? value + 1 : most;
      const altered = shipyard.withFigure(design, key, wanted);
      expect(mounts.schemas.design.safeParse(altered).error).toBeUndefined();
      expect(shipyard.figures(altered)).toEqual(
        shipyard.figures(design).map((each) => (each.key === key ? { ...each, value: wanted } : each)),
      );
    }
  });

  it("keeps a mount's health at its STR, and refuses a score past 20", () => {
    expect(shipyard.withFigure(mounts.catalogue[0], "strength", 15)).toMatchObject({
      type: "mounts/horse",
      health: 15,
    });
    expect(shipyard.withFigure(mounts.catalogue[0], "strength", 21).refused).toMatch(/from 1 to 20/);
  });

  it("repairs, rests and replaces", () => {
    const table = onLand(ride("Coach", "coach", { hp: 3 }));
    table.damage("Coach", 12, { part: "horse-1" }).damage("Coach", 7, { part: "horse-2" });
    expect(worked(table, "repair", { days: 2, rate: 4 }).hp).toBe(11);
    expect(worked(table, "rest-the-team", { days: 1, rate: 4 }).partDamage).toEqual({ "horse-1": 12, "horse-2": 3 });
    expect(worked(table, "replace").partDamage).toEqual({ "horse-1": 0, "horse-2": 7 });
  });

  it("has no work for a sound mount", () => {
    const table = onLand(ride("Blaze", "horse"));
    const [rest] = shipyard.downtimeJobs(table.scene, table.unit());
    expect(rest.quote({ days: 1, rate: 4 }).refused).toBe("Blaze has all its health.");
  });
});

it("a fresh puller does not inherit the wounds of the one that it replaces", () => {
  const table = onLand(ride("Cart", "cart")).damage("Cart", 12, { part: "mule" });
  table.edit("Cart", { team: [] }).edit("Cart", { team: ["mule"] });
  expect(table.refusal("move")).toBeNull();
});

it("a boat that only drifted is moving, for one who jumps on", () => {
  const table = battleOf({
    terrain: [{ kind: "land", x: -5, y: 1, width: 20, height: 3 }],
    currents: [{ toward: "east", speed: 5, x: -5, y: 0, width: 20, height: 1 }],
    units: [ride("Dory", "rowing-boat"), person("Ada", { x: 2, y: 1 })],
  });
  table.end().do("walk", { to: { x: 2, y: 0 } }, { d20: 20 });
  expect(table.log).toContain("Ada falls into the water.");
});

it("porters stand ahead of the cart, where they are drawn", () => {
  const table = onLand(ride("Cart", "cart", { team: ["porter", "mule"] }));
  expect(table.unit().length).toBe(4);
  expect(mounts.rig(table.scene, table.unit()).team.animals.map(({ kind }) => kind)).toEqual(["mule", "porter"]);
});
