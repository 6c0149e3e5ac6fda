import { describe, expect, it } from "vitest";
import { crewOf } from "../../../src/battle/unit.ts";
import { helmChoicesOf } from "../../../src/rules/turns/helm-choices.ts";
import { previewOf } from "../../../src/view/orders/preview.ts";
import { battleOf, ship } from "../../helpers/battle.ts";
import { cellOf, crewed, crewMember, monster, skipToTurn, swimmer } from "../../helpers/crew.ts";

/** A penteconter is 14 cells by 4, with its helm at 1, 2 and its ballistas at 3, 2 and 11, 2. */
function deck(ada = {}, others = [], tern = {}) {
  return battleOf({
    units: [
      crewMember("Ada", "Tern", 5, 0, { side: "red", ...ada }),
      crewed("Tern", "penteconter", { side: "red", ...tern }),
      ...others,
    ],
  });
}

const to = (x, y) => ({ to: { x, y } });
const feet = (table) => table.unit().state.feet;

describe("walking", () => {
  it("spends speed, in as many pieces as are wanted, and a dash gives more", () => {
    const table = deck().do("walk", to(9, 3));
    expect(feet(table)).toBe(10);
    expect(table.refusal("walk", to(12, 3))).toBe("Ada cannot get there with the 10 ft that is left.");
    expect(feet(table.do("dash").do("walk", to(12, 3)))).toBe(25);
  });

  it("counts diagonals by the setting", () => {
    const table = deck().give({ do: "settings", settings: { diagonals: "alternating" } });
    expect(feet(table.do("walk", to(8, 3)))).toBe(10);
  });

  it("goes through friends, round enemies, and stops on neither", () => {
    const line = (side) => [0, 1].map((y) => crewMember(`Guard ${y}`, "Tern", 6, y, { side, melee: null }));
    expect(feet(deck({}, line("red")).do("walk", to(7, 0)))).toBe(20);
    expect(feet(deck({}, line("blue")).do("walk", to(7, 0)))).toBe(10);
    expect(deck({}, line("red")).refusal("walk", to(6, 0))).toBe("There is no room to stop there.");
  });

  it("costs double when prone, and standing up costs half of speed", () => {
    const table = deck({ prone: true }).do("walk", to(6, 0));
    expect(feet(table)).toBe(20);
    expect(table.do("stand").unit()).toMatchObject({ conditions: [], state: { feet: 5 } });
  });

  it("crosses to a ship alongside, leaving rank and role behind", () => {
    const table = deck({ role: "crew", captain: true }, [crewed("Skua", "karve", { y: -4 })])
      .end()
      .do("walk", to(5, -2));
    expect(table.lastLog).toContain("Ada crosses to Skua.");
    expect(table.unit("Ada").aboard).toMatchObject({ ship: "Skua", x: 5, y: 2, role: "passenger", captain: false });
    expect(crewOf(table.unit("Tern"))).toBe(29);
  });

  it("ends, from every mark, just where the preview showed", () => {
    const table = deck({ size: "large" }, [crewed("Skua", "karve", { y: -4 }), swimmer("Bo", 7, 5, { side: "blue" })]);
    const [{ orders }] = helmChoicesOf(table.scene, table.unit());
    const ships = orders.map(({ order }) => {
      const { ghost } = previewOf(table.scene, order);
      const { x, y, aboard } = table.give(order).unit("Ada");
      table.undo();
      expect(ghost).toMatchObject({ x, y, aboard });
      return aboard?.ship;
    });
    expect(new Set(ships)).toEqual(new Set(["Tern", "Skua", undefined]));
  });
});

describe("in the water", () => {
  it("a character swims at half speed, or at full with a swim speed", () => {
    expect(feet(deck().do("walk", to(5, -2)))).toBe(10);
    expect(feet(deck({ swims: true }).do("walk", to(5, -2)))).toBe(20);
    expect(deck().do("walk", to(5, -1)).lastLog).toContain("Ada jumps overboard.");
  });

  it("climbing aboard costs 10 ft more", () => {
    const table = battleOf({ units: [swimmer("Bo", 2, 4), crewed("Tern", "karve")] }).do("walk", to(2, 3));
    expect(table.unit()).toMatchObject({ aboard: { ship: "Tern" }, state: { feet: 15 } });
  });

  it("a monster passes under a hull, but can neither stop there nor go ashore", () => {
    const terrain = [{ kind: "land", x: 0, y: 10, width: 20, height: 4 }];
    const table = battleOf({ terrain, units: [monster("Fin", "giant-shark", { y: 4 }), crewed("Tern", "karve")] });
    expect(table.refusal("walk", to(0, 0))).toMatch(/no room to stop/);
    expect(table.refusal("walk", to(0, 8))).toMatch(/cannot get there/);
    expect(feet(table.do("walk", to(0, -3)))).toBe(15);
  });

  it("a swimmer with nowhere to be pushed does not stop a ship", () => {
    const terrain = [-1, 4].map((y) => ({ kind: "wall", x: -9, y, width: 60, height: 1 }));
    const wall = [0, 1, 2, 3].map((y) => swimmer(`Float ${y}`, 13, y));
    const table = battleOf({ terrain, units: [crewed("Tern", "karve"), swimmer("Bo", 12, 1), ...wall] });
    expect(table.do("move", {}, { d10: 1 }).unit("Tern").x).toBe(4);
    expect(table.unit("Bo").hp).toBeLessThan(20);
  });

  it("is where a shove at the rail ends", () => {
    const brawl = () => deck({ y: 1 }, [crewMember("Bo", "Tern", 5, 0, { side: "blue" })]);
    expect(
      brawl()
        .do("shove", { at: "Bo" }, { d20: [11, 10] })
        .unit("Bo"),
    ).toMatchObject({ y: -1, aboard: null });
    expect(cellOf(brawl().do("shove", { at: "Bo" }, { d20: 10 }).unit("Bo"))).toEqual([5, 0]);
    expect(brawl().damage("Bo", 40).refusal("shove", { at: "Bo" })).toBe("Bo is already gone.");
  });
});

describe("below deck", () => {
  const below = () => deck({}, [crewMember("Bo", "Tern", 6, 0, { side: "blue" })]).do("climb");

  it("is 10 ft away, has no way out but up, and is out of reach from above", () => {
    const table = below();
    expect(table.unit()).toMatchObject({ aboard: { below: true }, state: { feet: 20 } });
    expect(table.refusal("walk", to(5, -1))).toMatch(/cannot get there/);
    expect(table.refusal("fire", { at: "Bo" })).toBe("Ada is below deck.");
    expect(skipToTurn(table, "Bo").refusal("fire", { at: "Ada" })).toBe("Ada is below deck.");
  });

  it("has its own cells, and nobody comes up under someone", () => {
    expect(below().do("walk", to(6, 0)).refusal("climb")).toBe("Bo is in the way.");
  });

  it("is not there in an open boat, even for the GM", () => {
    const table = battleOf({ units: [crewMember("Ada", "Tern", 1, 1), crewed("Tern", "karve")] });
    expect(table.refusal("climb")).toMatch(/open boat/);
    expect(table.refusal({ do: "edit", unit: "Ada", traits: { below: true } })).toMatch(/has no "below"/);
  });
});

describe("posts", () => {
  it("are manned from next to them, by one creature each, until it walks away", () => {
    const table = deck({}, [crewMember("Bo", "Tern", 2, 2, { side: "red" })]);
    expect(table.refusal("man", { part: "weapon" })).toBe("Ada must stand next to a weapon.");
    expect(table.do("walk", to(4, 1)).do("man", { part: "weapon" }).unit().aboard.post).toBe("ballista-1");
    expect(skipToTurn(table, "Bo").refusal("man", { part: "weapon" })).toMatch(/already manned/);
    expect(skipToTurn(table, "Ada").do("walk", to(5, 1)).unit().aboard.post).toBeNull();
  });

  it("at the helm makes a creature crew, and lends its Wisdom to the ship's checks", () => {
    const table = deck({ x: 1, y: 1, wisdom: 18 }, [], { crew: 29 }).do("man", { part: "helm" });
    expect(crewOf(table.unit("Tern"))).toBe(30);
    expect(table.refusal("dodge")).toMatch(/is crew/);
    expect(table.give({ do: "check", unit: "Tern", dc: 15 }, { d20: 9 }).lastLog).toContain(
      "9 + 6 against DC 15, made",
    );
  });

  it("at a weapon fires it with the weapon's own figures, and then it must be worked", () => {
    const units = [
      crewMember("Ada", "Tern", 6, 1),
      ship("Tern", "sloop", { gunners: 0 }),
      crewed("Skua", "karve", { x: 20 }),
    ];
    const table = battleOf({ units }).do("man", { part: "weapon" }).do("fire", { at: "Skua" }, { d20: 8, d10: 5 });
    expect(table.unit("Skua").hp).toBe(135);
    expect(table.end().refusal("fire", { at: "Skua" })).toMatch(/reloading/);
    expect(skipToTurn(table, "Ada").do("work").unit("Tern").loading).toEqual([2]);
  });
});
