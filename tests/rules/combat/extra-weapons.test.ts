import { describe, expect, it } from "vitest";
import { writeScenario } from "../../../src/formats/scenario/write-scenario.ts";
import { sheetView } from "../../../src/view/panels/sheet-view.ts";
import { battleOf, ship } from "../../helpers/battle.ts";
import { crewed, crewMember } from "../../helpers/crew.ts";

const NINE = { name: "Long nine", arc: "fore", attack: 6, range: 300, damage: "4d10 bludgeoning" };
const HIT = { d20: 15, d10: 5, d8: 8 };
const SHOT = { at: "Skua", weapon: "long-nine" };

function duel(weapon, more = {}, others = []) {
  const armed = ship("Tern", "brigantine", { extraWeapons: [weapon].flat(), ...more });
  return battleOf({ wind: { toward: "north" }, units: [armed, ship("Skua", "sloop", { x: 30 }), ...others] });
}

describe("an extra weapon", () => {
  it.each([
    "vehicles/brigantine",
    "vehicles/wagon",
    "crewed/warship",
    "crewed/rowboat",
    "boats/gunboat",
    "skimmers/frigate",
    "mounts/rowing-boat",
  ])("fires, reloads and runs out on a %s, through a refit", (type) => {
    const table = duel({ ...NINE, shots: 2, reload: 2 }, { type });
    table.edit("Tern", { name: "Tern" }).do("fire", SHOT, HIT);
    expect(table.unit("Skua").hp).toBe(1480);
    expect(table.nextRound().refusal("fire", SHOT)).toBe("Every long nine is reloading.");
    table.nextRound().do("fire", SHOT, HIT);
    expect(table.unit("Skua").hp).toBe(1460);
    expect(table.nextRound().nextRound().refusal("fire", SHOT)).toBe("Tern has no ammunition left for its long nine.");
  });

  it("stays when the book's own weapons change", () => {
    const table = duel(NINE, { type: "crewed/penteconter" }).edit("Tern", { weapons: ["mangonel"] });
    expect(table.unit("Tern").design.batteries.map(({ weapon }) => weapon.kind)).toEqual(["mangonel", "long-nine"]);
  });

  it("keeps to its arc", () => {
    expect(duel({ ...NINE, arc: "aft" }).refusal("fire", SHOT)).toBe("No ready long nine bears on Skua.");
  });

  it("shares the crew with the other extra weapons", () => {
    const weapons = [NINE, { ...NINE, name: "Chaser" }].map((each) => ({ ...each, count: 2, crew: 3 }));
    const table = duel(weapons, { crew: 10 }).do("fire", { at: "Skua" }, HIT);
    expect(table.log.at(-1)).toMatch(/3 hits, 60 damage/);
    expect(table.refusal("fire", { at: "Skua", weapon: "chaser" })).toMatch(/no hands to spare/);
  });

  it("fires only as many as the crew can serve", () => {
    const table = duel({ ...NINE, count: 4, crew: 3 }, { crew: 7 }).do("fire", { at: "Skua" }, HIT);
    expect(table.log.at(-1)).toBe("Tern fires 2 long nines at Skua: 2 hits, 40 damage.");
    expect(table.refusal("fire", SHOT)).toBe("Tern has no hands to spare for another long nine.");
    expect(table.edit("Tern", { crew: 2 }).refusal("fire", SHOT)).toBe(
      "The long nine needs a crew of 3, and Tern has 2.",
    );
  });

  it("spends its ammunition when a character fires it", () => {
    const table = duel({ ...NINE, shots: 3 }, { type: "crewed/karve" }, [crewMember("Ada", "Tern", 9, 1)])
      .end()
      .end();
    table.do("man", { part: "weapon" }).do("fire", { at: "Skua" }, HIT);
    expect(sheetView(table.scene, "Tern").statBlock.at(-2)[1]).toContain("2 shots left");
  });

  it("holds what a harpoon hits", () => {
    const table = duel({ name: " HARPOON " }).do("fire", { at: "Skua", weapon: "harpoon" }, { d20: [19, 19], d8: 8 });
    expect(table.battle.tethers).toEqual([{ by: "Tern", on: "Skua", feet: 75 }]);
  });

  it("is kept by an exported scenario", () => {
    const table = duel([
      { ...NINE, shots: 2 },
      { name: "Cannon", arc: "port", count: 3 },
    ]);
    expect(battleOf(JSON.parse(writeScenario(table.scene).text)).unit("Tern").design).toEqual(
      table.unit("Tern").design,
    );
  });

  it.each([
    [{ name: "Popgun" }, /needs its "attack"/],
    [{ ...NINE, damage: "4d10 wibble" }, /"wibble" is not one of/],
    [{ ...NINE, longRange: 100 }, /cannot be less than its range/],
    [{ ...NINE, name: "Ballista" }, /needs another name/],
    [[NINE, NINE], /mounted twice in one arc/],
    [{ ...NINE, shotz: 2 }, /shots/],
  ])("is refused as %j", (weapon, message) => {
    expect(() => duel(weapon)).toThrow(message);
  });

  it("cannot be mounted on an animal", () => {
    expect(() => duel(NINE, { type: "mounts/horse" })).toThrow("Only a vehicle can mount extra weapons.");
  });
});

it.each([
  ["rowboat", "10x5 11/50/0 1 oars 15 "],
  ["keelboat", "60x20 15/100/10 1 sails 25,oars 20 ballista"],
  ["longship", "70x20 15/300/15 40 sails 45,oars 20 "],
  ["sailing-ship", "100x20 15/300/15 20 sails 45 ballista,mangonel"],
  ["warship", "100x20 15/500/20 60 sails 35,oars 20 ballista,ballista,mangonel,mangonel,ram"],
  ["galley", "130x20 15/500/20 80 sails 35,oars 30 ballista,ballista,ballista,ballista,mangonel,mangonel,ram"],
])("the standard %s has its figures", (type, figures) => {
  const { design, hp, crew, state } = battleOf({ units: [crewed("Tern", type)] }).unit();
  const drives = design.drives.map(({ kind, speed }) => `${kind} ${speed.across}`).join();
  const hull = [design.hull.ac, hp, design.hull.threshold].join("/");
  expect(`${design.length}x${design.beam} ${hull} ${crew} ${drives} ${state.weapons.join()}`).toBe(figures);
});
