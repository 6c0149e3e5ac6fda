import { describe, expect, it } from "vitest";
import { attackOn } from "../../src/view/orders/aiming.ts";
import { battleOf, ship } from "../helpers/battle.ts";
import { crewMember } from "../helpers/crew.ts";
import { ride } from "../helpers/mounts.ts";
import { reloaded } from "../helpers/saves.ts";
import { skimmer } from "../helpers/skimmers.ts";

const onSand = (...units) => battleOf({ ground: "sand", units });

describe("a collision", () => {
  it("with a skimmer is by its dice, and a wagon saves and soaks by its own book", () => {
    const table = onSand(skimmer("Gnat", "skiff"), ship("Dray", "heavy-wagon", { x: 6 }));
    table.do("move", { distance: 40 }, { d20: 1, d10: 10 });
    expect([table.unit("Gnat").hp, table.unit("Dray").hp]).toEqual([40, 130]);
  });

  it("with a wagon costs a cart the dice less its armour", () => {
    const table = onSand(ship("Dray", "wagon", { speed: 40 }), ride("Cart", "cart", { x: 8 }));
    expect(table.do("steer", {}, { d10: 5 }).unit("Cart").hp).toBe(6);
  });

  it("that runs a pony over shakes its rider", () => {
    const table = onSand(skimmer("Dart", "corvette"), ride("Bay", "pony", { x: 6 }), crewMember("Ada", "Bay", 0, 0));
    table.do("move", { distance: 50 }, { d20: [1, 20], d10: 1, d4: 3 });
    expect(table.unit("Bay").hp).toBe(4);
    expect(table.log).toContain("Ada falls from Bay.");
  });
});

it("a harpoon holds a wagon with no save", () => {
  const table = onSand(skimmer("Hulk", "man-o-war"), ship("Dray", "wagon", { x: 12, speed: 40 }));
  table.do("load", { weapon: "light-ballista", ammo: "harpoons" });
  table.do("fire", { at: "Dray", weapon: "light-ballista" }, { d20: 18, d10: 1 });
  expect(table.nextRound().unit("Dray")).toMatchObject({ x: 12, speed: 0 });
});

it("a skimmer grapples an old-school boat at epic scale, against its boarding bonus", () => {
  const boat = { ...ship("Otter", "", { x: 1 }), type: "boats/gunboat" };
  const grappled = (d20) =>
    battleOf({ scale: 60, units: [skimmer("Hulk", "man-o-war"), boat] }).do("grapple", { at: "Otter" }, { d20 });
  expect(grappled([7, 10]).battle.grapples).toEqual([]);
  expect(grappled([8, 10]).unit("Otter").conditions).toEqual(["grappled"]);
});

it("a shatterflask bursts on its target, and not on an airship above it", () => {
  const table = onSand(
    skimmer("Hulk", "man-o-war", { weapons: ["arcane-thumper"] }),
    ship("Dray", "wagon", { x: 20 }),
    ship("Cloud", "airship", { x: 15, y: -2, altitude: 200 }),
  );
  table.do("fire", { at: "Dray" }, { d20: 1, d6: 6 });
  expect([table.unit("Dray").crew, table.unit("Cloud").crew]).toEqual([0, 10]);
  expect(reloaded(table.timeline).battle).toEqual(table.battle);
});

it("a click on a rider aims a ballista at the rider, and one on a deckhand at the ship", () => {
  const blue = { side: "blue" };
  const table = onSand(
    skimmer("Hulk", "man-o-war", { side: "red" }),
    ride("Bay", "horse", { ...blue, x: 20 }),
    crewMember("Ada", "Bay", 0, 0, blue),
    skimmer("Dart", "corvette", { ...blue, y: 20 }),
    crewMember("Bo", "Dart", 0, 0, blue),
  );
  const aimed = (id) => attackOn(table.scene, table.unit("Hulk"), table.unit(id), null).at;
  expect([aimed("Ada"), aimed("Bo")]).toEqual(["Ada", "Dart"]);
});
