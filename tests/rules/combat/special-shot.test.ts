import { describe, expect, it } from "vitest";
import { bestShot } from "../../../src/ai/assessment/targeting.ts";
import { readyGuns } from "../../../src/ai/assessment/weapon-estimates.ts";
import { aiContextFor } from "../../../src/ai/context.ts";
import { nextOrder } from "../../../src/ai/next-order.ts";
import { shotThatPays } from "../../../src/ai/ships/special-shot.ts";
import { helmOf, sailsOf } from "../../../src/rules/armament/rig-parts.ts";
import { turnRulesOf } from "../../../src/rules/rulebook.ts";
import { helmChoicesOf } from "../../../src/rules/turns/helm-choices.ts";
import { asPlayersSee } from "../../../src/view/players/what-players-see.ts";
import { battleOf, ship } from "../../helpers/battle.ts";

const HIT = { d20: 15, d10: 7 };
const ONE = { at: "Skua", weapon: "ballista" };

function duel(skua = {}, more = {}) {
  const units = [
    ship("Tern", "brigantine", { side: "red" }),
    ship("Skua", "brigantine", { y: 12, side: "blue", ...skua }),
  ];
  return battleOf({ wind: { toward: "north" }, settings: { armament: true, hullPoints: "brisk" }, units, ...more });
}

const loaded = (ammo, skua, more) => duel(skua, more).do("load", { ammo }).nextRound();

describe("sails and helms", () => {
  it.each([
    ["vehicles/caravel", {}],
    ["crewed/sailing-ship", {}],
    ["boats/gunboat", {}],
    ["mounts/sailing-boat", { boatmanship: true, crew: 4 }],
  ])("slow and then fix the course of a %s", (type, traits) => {
    const table = duel({ type, ...traits }).end();
    const speed = () => turnRulesOf(table.scene, table.unit()).fullSpeed(table.scene, table.unit(), "east");
    const full = speed();
    table.damage("Skua", Math.ceil(sailsOf(table.scene, table.unit()).hp / 2), { part: "sails", type: "slashing" });
    expect(speed()).toBe(5 * Math.floor(full / 10));
    const [{ orders }] = helmChoicesOf(table.scene, table.unit());
    expect(table.refusal({ ...orders[0].order, turn: "starboard" })).toBeNull();
    table.damage("Skua", helmOf(table.scene, table.unit()).hp, { part: "helm" });
    expect(table.refusal({ ...orders[0].order, turn: "starboard" })).toBe("Skua has lost its helm, and cannot turn.");
    expect(helmChoicesOf(table.scene, table.unit()).some(({ turns }) => turns)).toBe(false);
  });

  it("are not there with the setting off, nor on a wagon", () => {
    const none = "Skua has no sails that can be targeted.";
    expect(duel({}, { settings: {} }).refusal("fire", { at: "Skua", part: "sails" })).toBe(none);
    const table = duel({ type: "vehicles/wagon" });
    expect(helmOf(table.scene, table.unit("Skua"))).toBeUndefined();
  });

  it.each(["skimmers/frigate", "vehicles/airship"])("include a helm but no sails on a %s", (type) => {
    const table = duel({ type }).damage("Skua", 30, { part: "helm" }).end();
    const [{ orders }] = helmChoicesOf(table.scene, table.unit());
    expect(table.refusal({ ...orders[0].order, turn: "starboard" })).toBe("Skua has lost its helm, and cannot turn.");
    expect(sailsOf(table.scene, table.unit())).toBeUndefined();
  });

  it("take rigging to mean the sails", () => {
    expect(
      duel()
        .do("fire", { ...ONE, part: "rigging" }, HIT)
        .unit("Skua").partDamage,
    ).toEqual({ sails: 10 });
  });

  it("have a price: half damage to sails, and disadvantage against a helm", () => {
    const table = duel().do("fire", { ...ONE, part: "sails" }, HIT);
    expect(table.unit("Skua").partDamage).toEqual({ sails: 10 });
    table.do("fire", { ...ONE, part: "helm" }, { d20: [19, 2] });
    expect(table.log.at(-1)).toBe("Tern fires 1 ballista at Skua's helm: no hits.");
  });
});

describe("special shot", () => {
  it("takes a round's fire to load, and cannot be loaded after firing", () => {
    expect(duel().do("load", { ammo: "chain" }).refusal("fire", ONE)).toBe("Tern is loading chain shot this round.");
    expect(duel().do("fire", ONE).refusal("load", { ammo: "chain" })).toMatch(/has fired already/);
    expect(duel({}, { settings: {} }).refusal("load", { ammo: "chain" })).toMatch(/switched off/);
  });

  it("sends chain into the sails, for one turn", () => {
    const table = loaded("chain").do("fire", ONE, HIT).do("fire", ONE, HIT);
    expect(table.log).toContain("Tern fires 1 ballista with chain shot at Skua's sails: 1 hit, 21 damage.");
    expect(table.unit("Skua").partDamage).toEqual({ sails: 42 });
    expect(table.nextRound().do("fire", ONE, HIT).log.at(-1)).toBe("Tern fires 1 ballista at Skua: 1 hit, 21 damage.");
  });

  it.each([5, 60])("sweeps a deck with grape, at %i ft to a square", (scale) => {
    const table = loaded("grape", { y: scale === 5 ? 12 : 2 }, { scale });
    const { crew, hp } = table.unit("Skua");
    expect(table.do("fire", ONE, HIT).unit("Skua")).toMatchObject({ crew: crew - 2, hp });
  });

  it("never kills the last hireling with grape", () => {
    const table = loaded("grape", { crew: 3 }).do("fire", { at: "Skua" }, { d20: 15, d10: 10 });
    expect(table.log).toContain("Tern fires 2 ballistas with grapeshot at Skua's hirelings: 2 hits, 2 killed.");
    expect(table.unit("Skua").crew).toBe(1);
  });

  it("goes into a skimmer's weapons, but not in place of a harpoon", () => {
    const units = [
      ship("Tern", "", { type: "skimmers/seeker", side: "red" }),
      ship("Skua", "brigantine", { y: 12, side: "blue" }),
    ];
    const light = { at: "Skua", weapon: "light-ballista" };
    const skimmer = () => duel({}, { units }).do("load", { ammo: "chain" }).nextRound();
    expect(skimmer().do("fire", light, HIT).unit("Skua").partDamage).toEqual({ sails: 21 });
    const harpooned = skimmer().do("load", { ammo: "harpoons", weapon: "light-ballista" }).do("fire", light, HIT);
    expect(harpooned.unit("Skua").partDamage).toEqual({});
    expect(harpooned.unit("Tern").specialShot).toEqual({ kind: "chain" });
  });

  it("starts a fire with a pot that glances off", () => {
    const table = loaded("fire-pots");
    const { hp } = table.unit("Skua");
    expect(table.do("fire", ONE, { d20: 15, d10: 1 }).unit("Skua")).toMatchObject({ hp, fires: [expect.anything()] });
  });

  it("is kept at long range, where the usual shot goes", () => {
    const table = loaded("chain", { y: 60 }).do("fire", ONE, HIT);
    expect(table.log.at(-1)).toBe("Tern fires 1 ballista at Skua: 1 hit, 21 damage.");
    expect(table.nextRound().unit("Tern").specialShot).toEqual({ kind: "chain" });
  });

  it("is a secret from the other side until it is fired", () => {
    const table = loaded("grape", {}, { secrets: { players: ["blue"] } });
    expect(asPlayersSee(table.scene, table.unit("Tern")).specialShot).toBeNull();
    expect(table.log.join()).not.toContain("grape");
  });
});

describe("the computer", () => {
  const choice = (table) => shotThatPays(table.scene, table.unit("Tern"), table.unit("Skua"));

  it("keeps to round shot in an even fight", () => {
    expect(choice(duel())).toBeNull();
  });

  it("takes chain to a ship that runs, and grape to one that it means to board", () => {
    expect(choice(duel({ fleeing: true }))).toBe("chain");
    const table = duel().give({ do: "hand-over", units: ["Tern"], stance: { kind: "board" } });
    expect(choice(table)).toBe("grape");
  });

  it.each([
    ["the helm of a galley that has yet to turn", "vehicles/galley", { x: 60, y: 40 }, "helm"],
    ["the hull of one that has not", "vehicles/galley", { x: 60, y: 10 }, undefined],
    ["the sails of a ship that has no oars", "crewed/sailing-ship", { x: 60, y: 10 }, "sails"],
    ["the hull of one that has far to go", "crewed/sailing-ship", { x: 900, y: 10 }, undefined],
  ])("aims at %s", (_, type, corner, part) => {
    const table = duel({ type });
    const goals = [{ id: "away", side: "blue", text: "Away.", reach: { ...corner, width: 10, height: 10 } }];
    const context = aiContextFor(table.give({ do: "write", changes: { goals } }).scene, table.unit("Tern"), null);
    expect(bestShot(context, readyGuns(context, context.unit), 1)).toEqual({
      do: "fire",
      unit: "Tern",
      at: "Skua",
      part,
    });
  });

  it("takes fire pots to a hull that its bolts glance off", () => {
    const light = battleOf({
      settings: { armament: true },
      units: [
        ship("Tern", "keelboat", { side: "red", type: "crewed/karve", extraWeapons: [{ name: "Swivel gun" }] }),
        ship("Skua", "", { y: 8, side: "blue", type: "crewed/flagship", weapons: [] }),
      ],
    });
    expect(nextOrder(light.scene)).toEqual({ do: "load", unit: "Tern", ammo: "fire-pots" });
  });
});
