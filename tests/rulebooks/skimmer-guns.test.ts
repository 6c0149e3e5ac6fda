import { describe, expect, it } from "vitest";
import { previewOf } from "../../src/view/orders/preview.ts";
import { turnView } from "../../src/view/panels/turn-view.ts";
import { battleOf, ship } from "../helpers/battle.ts";
import { crewMember, swimmer } from "../helpers/crew.ts";
import { reloaded } from "../helpers/saves.ts";
import { sheetOf, skimmer } from "../helpers/skimmers.ts";

/** A juggernaut, with five actions, and a frigate 50 ft off its bow. */
function range(more = {}, others = [skimmer("Mark", "frigate", { x: 19, side: "blue" })], rest = {}) {
  return battleOf({ ...rest, units: [skimmer("Hulk", "juggernaut", { side: "red", ...more }), ...others] });
}

const HIT = { d20: 15, d10: 4 };
const aimOf = (table, at = "Mark") => previewOf(table.scene, { do: "fire", unit: "Hulk", at }).aim;

describe("paying for a weapon", () => {
  it("carries actions over, and firing pays what is missing", () => {
    const table = range({ weapons: ["dual-arcannons"] });
    expect(table.refusal("fire", { at: "Mark" })).toMatch(/takes 6 more actions, and Hulk has 5 left/);
    expect(table.refusal("work", { actions: 6 })).toBe("Hulk has 5 of its 5 actions left.");
    table.do("work", { weapon: "dual-arcannons", actions: 3 }).nextRound();
    expect(table.refusal("work", { actions: 4 })).toBe("That work takes only 3 more actions.");
    expect(table.do("fire", { at: "Mark" }, HIT).unit("Mark").hp).toBe(84);
    expect(sheetOf(table, "Hulk")).toMatchObject({ Actions: "2/5", Ammunition: "18 bolts and 2 harpoons" });
  });

  it("fires as many weapons as its actions pay for, each once a turn", () => {
    const table = range({ weapons: ["heavy-ballista", "light-ballista", "dual-heavy-crossbows"] });
    expect(aimOf(table).weapons).toBe("1 dual heavy crossbow and 1 light ballista");
    table.do("fire", { at: "Mark", weapon: "dual-heavy-crossbows" }, HIT);
    expect(table.refusal("fire", { at: "Mark", weapon: "dual-heavy-crossbows" })).toMatch(/has fired/);
    expect(table.do("work").unit("Hulk").loading).toEqual([4, 2, 0]);
  });

  it("keeps the shots and actions that a destroyed target did not need", () => {
    const table = range({ weapons: ["light-ballista", "dual-heavy-crossbows"] }).edit("Mark", { hp: 1 });
    expect(sheetOf(table.do("fire", { at: "Mark" }, HIT), "Hulk").Actions).toBe("3/5");
  });

  it("does not share one bolt between two weapons", () => {
    const table = range({ weapons: ["light-ballista", "light-ballista"], bolts: 1, harpoons: 0 });
    table.do("work").nextRound().do("fire", { at: "Mark" }, HIT);
    expect(table.unit("Mark").hp).toBe(128);
    expect(table.refusal("fire", { at: "Mark" })).toMatch(/no ammunition/);
  });

  it("takes from the same stock when a character fires it", () => {
    const gunner = crewMember("Ada", "Hulk", 7, 2, { side: "red" });
    const table = range({ weapons: ["light-ballista"], bolts: 4 }, [gunner, skimmer("Mark", "frigate", { x: 19 })]);
    table.do("work").end().do("man", { part: "weapon" }).do("fire", { at: "Mark" }, HIT);
    expect(table.unit("Hulk")).toMatchObject({ loading: [3], state: { bolts: 3 } });
  });

  it("offers every order on the helm", () => {
    const { choices, switches } = turnView(range({ weapons: ["arcannon", "arcane-thumper"] }).scene);
    expect([...choices, ...switches].map(({ label }) => label).join()).toBe(
      "Move,Reverse,Work all,Arcane thumper 0/3,Arcannon 0/5,Grapple,Harpoon,Flechette flask,Thunder flask,Fire flask",
    );
  });
});

it("has disadvantage on a target below its slot's size, and a least range", () => {
  const others = [swimmer("Ada", 19, 0), skimmer("Gnat", "skiff", { x: 19, y: 3 }), skimmer("Near", "skiff", { y: 5 })];
  const table = range({ weapons: ["heavy-ballista"] }, others);
  expect(["Ada", "Gnat"].map((at) => aimOf(table, at).difficulties)).toEqual([["a small target"], []]);
  expect(table.refusal("fire", { at: "Near" })).toBe("Near is too close.");
});

describe("bursts", () => {
  const crowd = [
    skimmer("Mark", "frigate", { x: 19 }),
    swimmer("Near", 19, 4, { hp: 40 }),
    swimmer("Far", 19, 5, { hp: 40 }),
  ];

  it("makes no attack roll, and all creatures within 20 ft save for half", () => {
    const table = range({ weapons: ["arcane-thumper"] }, crowd).do("load", { ammo: "thunder-flasks" });
    const { hit, difficulties } = aimOf(table);
    expect([hit, difficulties.join()]).toEqual([1, expect.stringMatching(/Near: about \d+ damage/)]);
    table.do("fire", { at: "Mark" }, { d20: 20, d6: 4 });
    expect(table.lastLog).toContain("5d6 = 20 thunder");
    expect(["Mark", "Near", "Far"].map((id) => table.unit(id).hp)).toEqual([140, 30, 40]);
    expect(table.unit("Hulk").state["thunder-flasks"]).toBe(1);
  });

  it("finds the hull at epic scale", () => {
    const weapons = ["alchemists-fire-launcher"];
    const table = range({ weapons }, [skimmer("Mark", "skiff", { x: 3 })], { scale: 60 });
    expect(table.do("fire", { at: "Mark" }, { d20: 1, d10: 4 }).unit("Mark").hp).toBe(60);
  });
});

describe("harpoons", () => {
  const harpooned = (save, others) =>
    range({ weapons: ["light-ballista"] }, others)
      .do("load", { ammo: "harpoons" })
      .do("fire", { at: "Mark" }, { d20: [15, save], d10: 4 });

  it("halves the range", () => {
    const table = range({ weapons: ["light-ballista"] }, [skimmer("Mark", "frigate", { x: 25 })]);
    expect(aimOf(table).difficulties).toEqual([]);
    expect(aimOf(table.do("load", { ammo: "harpoons" })).difficulties).toEqual(["long range"]);
  });

  it("deals its damage, and holds a skimmer that fails its save", () => {
    expect(harpooned(12).battle.tethers).toEqual([]);
    const table = harpooned(11);
    expect([table.unit("Mark").hp, table.battle.tethers]).toEqual([128, [{ by: "Hulk", on: "Mark", feet: 50 }]]);
    expect(reloaded(table.timeline).battle).toEqual(table.battle);
  });

  it("stops a move at the chain's end, just where the preview shows", () => {
    const table = harpooned(1).do("move", { distance: 15 }).end();
    expect(previewOf(table.scene, { do: "move", unit: "Mark" }).ghost.x).toBe(22);
    expect(table.do("move").pose("Mark").x).toBe(22);
    expect(table.lastLog).toContain("brought up short by the chain to Hulk");
  });

  it("takes all way off a ship with momentum, which has no save", () => {
    const table = harpooned(20, [ship("Mark", "galley", { x: 19, propulsion: "oars", speed: 25 })]);
    expect(table.nextRound().unit("Mark")).toMatchObject({ x: 19, speed: 0 });
  });

  it("is loosed by an action, or torn out by a Strength check", () => {
    expect(harpooned(1).do("cut-chain").battle.tethers).toEqual([]);
    const tear = (d20) => harpooned(1).end().do("cut-chain", {}, { d20 }).battle.tethers.length;
    expect([9, 10].map(tear)).toEqual([1, 0]);
  });
});
