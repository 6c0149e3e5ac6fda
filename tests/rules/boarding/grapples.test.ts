import { describe, expect, it } from "vitest";
import { previewOf } from "../../../src/view/orders/preview.ts";
import { battleOf, ship } from "../../helpers/battle.ts";
import { cellOf, crewed, monster } from "../../helpers/crew.ts";

const [WIN, LOSE] = [{ d20: [20, 1] }, { d20: [1, 20] }];
const [TERN, SKUA] = [{ at: "Tern" }, { at: "Skua" }];

/** A penteconter has Strength +4, and a sloop +2. */
function alongside(tern = crewed("Tern", "penteconter"), more = {}) {
  return battleOf({ wind: { toward: "east" }, units: [tern, ship("Skua", "sloop", { y: 4, speed: 20 })], ...more });
}

const held = (table) =>
  table.battle.units.filter(({ conditions }) => conditions.includes("grappled")).map(({ id }) => id);

describe("a grapple", () => {
  it("is a contest of Strength in which a tie changes nothing, at the odds shown", () => {
    expect(held(alongside().do("grapple", SKUA, { d20: [10, 12] }))).toEqual([]);
    expect(held(alongside().do("grapple", SKUA, { d20: [10, 11] }))).toEqual(["Tern", "Skua"]);
    // Of 400 pairs of faces, 229 win with a lead of 2.
    expect(previewOf(alongside().scene, { do: "grapple", unit: "Tern", ...SKUA }).remarks[0].text).toBe(
      "57% to succeed",
    );
  });

  it("takes one action, and can be tried again", () => {
    const table = alongside().do("grapple", SKUA, LOSE).do("grapple", SKUA, LOSE).do("grapple", SKUA, LOSE);
    expect(table.refusal("grapple", SKUA)).toMatch(/3 actions/);
  });

  it("needs another ship, alongside, still fighting and not yet held", () => {
    expect(alongside(crewed("Tern", "penteconter", { y: -1 })).refusal("grapple", SKUA)).toBe("Skua is not alongside.");
    expect(alongside().refusal("grapple", TERN)).toMatch(/Only another ship/);
    expect(alongside().edit("Skua", { surrendered: true }).refusal("grapple", SKUA)).toMatch(/still fighting/);
    expect(alongside().do("grapple", SKUA, WIN).refusal("grapple", SKUA)).toBe("Skua is already grappled.");
  });

  it("stops both ships and holds them against a current, though they can still fire", () => {
    const currents = [{ toward: "east", speed: 10, x: -50, y: -50, width: 100, height: 100 }];
    const table = alongside(undefined, { currents }).do("grapple", SKUA, WIN);
    expect([table.refusal("move"), table.refusal("fire", SKUA)]).toEqual(["Tern is grappled, and cannot move.", null]);
    expect(table.end().refusal("steer", { turn: "starboard" })).toMatch(/is grappled/);
    expect(
      table
        .nextRound()
        .nextRound()
        .battle.units.map((unit) => [...cellOf(unit), unit.speed]),
    ).toEqual([
      [0, 0, 0],
      [0, 4, 0],
    ]);
  });

  it("replaces a vehicle's helm order, and one that fails leaves it coasting", () => {
    const table = alongside().end().do("grapple", TERN, LOSE);
    expect(table.refusal("steer")).toBe("Skua has taken its action this turn.");
    expect(table.end().unit("Skua").x).toBe(4);
    expect(alongside().end().do("steer").refusal("grapple", TERN)).toMatch(/already moved/);
  });
});

describe("a grapple ends", () => {
  const grappled = () => alongside().do("grapple", SKUA, WIN);

  it("when the held ship wins the same contest", () => {
    expect(
      held(
        grappled()
          .end()
          .do("break-free", {}, { d20: [12, 10] }),
      ),
    ).toHaveLength(2);
    expect(
      held(
        grappled()
          .end()
          .do("break-free", {}, { d20: [13, 10] }),
      ),
    ).toEqual([]);
  });

  it("when the holder lets go, which is free and which only it can do", () => {
    expect(grappled().do("release").do("move").refusal("move")).toBeNull();
    expect(grappled().end().refusal("release")).toMatch(/break free instead/);
  });

  it.each([
    ["starts to sink", { do: "edit", unit: "Skua", traits: { hp: 300 } }],
    ["surrenders", { do: "edit", unit: "Tern", traits: { surrendered: true } }],
    ["is removed", { do: "remove", unit: "Skua" }],
    ["is dragged away", { do: "place", unit: "Skua", pose: { x: 0, y: 9, facing: "east" } }],
    ["is cut loose", { do: "cast-off", unit: "Skua" }],
  ])("when either ship %s, and undo restores it", (_, order) => {
    const table = grappled().give(order);
    expect([held(table), table.battle.grapples]).toEqual([[], []]);
    expect(held(table.undo())).toEqual(["Tern", "Skua"]);
  });
});

describe("a monster", () => {
  it("can hold a ship if it is as big, but not board it", () => {
    expect(alongside(monster("It", "giant-shark", { y: 1 })).refusal("grapple", SKUA)).toMatch(
      /cannot hold a ship of that size/,
    );
    const table = alongside(monster("It", "kraken")).do("grapple", SKUA, WIN);
    expect(held(table)).toEqual(["It", "Skua"]);
    expect(table.refusal("board", SKUA)).toBe("Only a ship can board a ship.");
  });

  it("loses its hold when it is stunned", () => {
    const table = alongside(monster("It", "kraken")).do("grapple", SKUA, WIN).edit("It", { stunned: true });
    expect(held(table)).toEqual([]);
    expect(table.lastLog).toContain("It loses its hold on Skua.");
  });
});
