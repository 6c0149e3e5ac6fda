import { describe, expect, it } from "vitest";
import { previewOf } from "../../../src/view/orders/preview.ts";
import { battleOf, ship } from "../../helpers/battle.ts";
import { crewed, crewMember, monster } from "../../helpers/crew.ts";

function duel(skua) {
  return battleOf({ wind: { toward: "east" }, units: [crewed("Tern", "trireme", { y: 15 }), skua] });
}

const hit = (table, part) => previewOf(table.scene, { do: "fire", unit: "Tern", at: "Skua", part }).aim.hit;

describe("a shot at a part", () => {
  it("is against the part's own AC", () => {
    const table = duel(crewed("Skua", "flagship"));
    const chances = ["hull", "helm", "sails", "oars", "weapon"].map((part) => Math.round(100 * hit(table, part)));
    expect(chances).toEqual([55, 45, 75, 75, 60]);
  });

  it("meets no threshold, and leaves the hull whole", () => {
    const table = duel(crewed("Skua", "flagship")).do("fire", { at: "Skua", part: "sails" }, { d20: 10, d10: 1 });
    expect(table.unit("Skua")).toMatchObject({ hp: 800, partDamage: { sails: 9 } });
  });

  it("stops when the part is lost, and cannot be repeated", () => {
    const table = duel(crewed("Skua", "karve")).do("fire", { at: "Skua", part: "helm" }, { d20: 10, d10: 9 });
    expect(table.lastLog).toMatch(/fires 2 ballistas at Skua's helm[^]*Skua loses its helm\./);
    expect(table.refusal("fire", { at: "Skua", part: "helm" })).toBe("Skua has already lost its helm.");
    expect(table.refusal("fire", { at: "Skua", part: "weapon" })).toBe("Skua has no weapon that can be targeted.");
  });

  it("has disadvantage while the ship dodges", () => {
    const table = duel(ship("Skua", "caravel", { speed: 10 }))
      .end()
      .do("dodge")
      .end();
    expect([hit(table, "weapon"), hit(table, "crew")]).toEqual([expect.closeTo(0.6 ** 2), expect.closeTo(0.75 ** 2)]);
  });
});

describe("the weapons of a vehicle", () => {
  it("are its only parts", () => {
    expect(duel(ship("Skua", "caravel")).refusal("fire", { at: "Skua", part: "sails" })).toMatch(/has no sails/);
  });

  it("are wrecked one after another, and then do not fire", () => {
    const table = duel(ship("Skua", "caravel")).end();
    const shots = () => previewOf(table.scene, { do: "fire", unit: "Skua", at: "Tern" }).aim?.shots ?? 0;
    const left = [shots()];
    for (let weapon = 0; weapon < 4; weapon++) {
      table.damage("Skua", 50, { part: "weapon" });
      left.push(shots());
    }
    expect([...new Set(left)]).toEqual([2, 1, 0]);
    expect(table.nextRound().end().refusal("fire", { at: "Tern" })).not.toBeNull();
  });

  it("have 50 hit points for a ballista and 100 for a mangonel", () => {
    const table = duel(ship("Skua", "frigate"));
    for (let weapon = 0; weapon < 11; weapon++) table.damage("Skua", 999, { part: "weapon" });
    const losses = Object.entries(table.unit("Skua").partDamage).map(([id, hp]) => `${id.split("-")[0]} ${hp}`);
    expect(new Set(losses)).toEqual(new Set(["ballista 50", "mangonel 100"]));
  });
});

describe("a blow at a part must reach the part", () => {
  it("from the sea", () => {
    const octopus = (x) =>
      battleOf({ units: [monster("It", "giant-octopus", { x, y: 4 }), crewed("Skua", "drakkar")] });
    expect(octopus(0).refusal("fire", { at: "Skua", part: "helm" })).toBeNull();
    expect(octopus(20).refusal("fire", { at: "Skua", part: "helm" })).toBe("Nothing can reach Skua's helm from here.");
  });

  it.each(["east", "north"])(
    "from the deck of a ship heading %s, where it falls on the nearest of its kind",
    (facing) => {
      const table = battleOf({ units: [crewMember("Ada", "Skua", 11, 1), crewed("Skua", "penteconter", { facing })] });
      table.do("fire", { at: "Skua", part: "weapon" }, { d20: 15, d6: 5 });
      expect(table.unit("Skua").partDamage).toEqual({ "ballista-2": 6 });
    },
  );
});
