import { describe, expect, it } from "vitest";
import { footprint } from "../../../src/grid/hull.ts";
import { overlaps } from "../../../src/grid/rect.ts";
import { battleView } from "../../../src/view/battle-view.ts";
import { sidesOf } from "../../../src/view/panels/sides.ts";
import { turnOrderSlots } from "../../../src/view/panels/turn-order-slots.ts";
import { battleOf, mapObject, ship } from "../../helpers/battle.ts";
import { faultIn } from "../../helpers/files.ts";

const order = (table) => table.battle.units.map(({ id }) => id).join(" ");
const sloop = (id, x, more = {}) => ship(id, "sloop", { x, side: "red", ...more });
const mixed = () =>
  battleOf({
    units: [sloop("a", 0), sloop("foe", 200, { side: "blue" }), sloop("b", 40), sloop("c", 20), sloop("d", 60)],
  });

describe("a squadron", () => {
  it("is led by the ship farthest ahead, and shares its initiative and place", () => {
    const table = mixed().give({ do: "squadron", units: ["a", "b", "c"], name: "Van" });
    expect(order(table)).toBe("foe b c a d");
    expect(["a", "b", "c"].map((id) => table.unit(id).initiative)).toEqual([498, 498, 498]);
    expect(turnOrderSlots(battleView(table.scene)).map(({ members }) => members.length)).toEqual([1, 3, 1]);
  });

  it("formed in mid-round gives nobody a second turn, and costs nobody theirs", () => {
    const table = mixed()
      .end()
      .give({ do: "squadron", units: ["a", "d"], name: "Van" });
    const turns = ["a"];
    for (; table.battle.round === 1; table.end()) turns.push(table.battle.active!);
    expect(turns.toSorted()).toEqual(["a", "b", "c", "d", "foe"]);
  });

  it("rolls once, on its flagship, and keeps the order in which it was placed", () => {
    const van = ["a", "b", "c"].map((id, place) => sloop(id, 20 * place, { squadron: "Van", initiative: null }));
    const table = battleOf({ units: van });
    const alone = battleOf({ units: van.slice(0, 1) }).unit("a").initiative;
    expect(order(table)).toBe("a b c");
    expect(table.battle.units.map(({ initiative }) => initiative)).toEqual([alone, alone, alone]);
  });

  it("moves in the order as one", () => {
    const table = mixed().give({ do: "squadron", units: ["b", "c"], name: "Van" });
    expect(order(table.give({ do: "reorder", unit: "b", to: 3 }))).toBe("a foe d b c");
    expect(order(table.edit("c", { initiative: 900 }))).toBe("b c a foe d");
  });

  it("is all of one side", () => {
    expect(mixed().refusal({ do: "squadron", units: ["a", "foe"], name: "Van" })).toBe(
      "A squadron is all of one side.",
    );
  });
});

describe.each(["line-ahead", "line-abreast", "block"] as const)("a fleet placed in %s", (formation) => {
  it("is one squadron of distinct ships that do not overlap, and one step to undo", () => {
    const placing = { type: "vehicles/galley", x: 0, y: 50, facing: "west", traits: { side: "blue" } } as const;
    const table = mixed().give({ do: "add", ...placing, fleet: { count: 10, formation } });
    const fleet = table.battle.units.filter(({ squadron }) => squadron === "Galley line");
    expect(new Set(fleet.flatMap(({ id, name }) => [id, name])).size).toBe(20);
    expect(fleet.filter((a) => fleet.some((b) => a !== b && overlaps(footprint(a), footprint(b))))).toEqual([]);
    const files = new Set(fleet.map(({ y }) => y)).size;
    expect(files).toBe({ "line-ahead": 1, "line-abreast": 10, block: 4 }[formation]);
    expect(table.undo().battle.units).toHaveLength(5);
  });
});

describe("handing over", () => {
  it("shows on the side, with its strength, and can be taken back", () => {
    const table = mixed().give({ do: "hand-over", units: ["a", "b"], stance: { kind: "escort", at: "c" } });
    expect(table.log.at(-1)).toBe("The computer takes a and b, to escort c.");
    table.edit("d", { surrendered: true });
    expect(sidesOf(battleView(table.scene))[1]).toMatchObject({
      side: "red",
      left: 3,
      of: 4,
      strength: 0.75,
      computer: "some",
    });
    table.give({ do: "hand-over", units: ["a", "b", "c"], stance: null });
    expect(table.log.at(-1)).toBe("The GM takes a and b back.");
  });

  it("gives a side back the stances that it had, and the rest play to win", () => {
    const table = mixed().give({ do: "hand-over", units: ["a"], stance: { kind: "escort", at: "c" } });
    const units = ["a", "b"];
    table.give({ do: "hand-over", units, stance: null }).give({ do: "hand-over", units, stance: "former" });
    expect(units.map((id) => table.unit(id).stance)).toEqual([{ kind: "escort", at: "c" }, { kind: "auto" }]);
    expect(table.log.at(-1)).toBe("The computer takes a and b, with the orders that they had before.");
  });

  it("is read from a scenario as typed", () => {
    const units = [
      sloop("a", 0, { Stance: " Escort", target: "B" }),
      sloop("b", 40, { stance: "go", goal: { x: "9", y: 0 } }),
    ];
    expect(battleOf({ units }).battle.units.map(({ stance }) => stance)).toEqual([
      { kind: "escort", at: "b" },
      { kind: "go", to: { x: 47.5, y: 2.5 } },
    ]);
  });

  it.each([
    [sloop("a", 0, { stance: "escort" }), 'Name the unit to escort. Use "target".'],
    [sloop("a", 0, { stance: "go" }), 'Name the point to go to. Use "goal".'],
    [sloop("a", 0, { target: "a" }), '"target" needs "stance".'],
    [sloop("a", 0, { stance: "engage", target: "z" }), "units[0].target"],
    [mapObject("a", "rock", { stance: "engage" }), "An object takes no orders."],
  ])("refuses %j", (unit, message) => {
    expect(faultIn({ units: [unit] })).toContain(message);
  });
});
