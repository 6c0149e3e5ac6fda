import { expect, it } from "vitest";
import { FACINGS } from "../../../src/grid/facing.ts";
import { battleOf, ship } from "../../helpers/battle.ts";
import { cellOf, crewMember, expectedCell } from "../../helpers/crew.ts";

/** A sloop, 8 cells by 4, at 40 ft inside a ring of reefs. Its stop throws people 20 ft. */
function wreck(people, d20, { facing = "east", scale = 5 } = {}) {
  const terrain = [
    { kind: "reef", x: -30, y: -30, width: 60, height: 60 },
    { kind: "water", x: -2, y: -2, width: 12, height: 12 },
  ];
  const units = [ship("Tern", "sloop", { speed: 40, facing, crew: 5 }), ...people];
  const table = battleOf({ wind: { toward: facing }, terrain, units });
  if (scale !== 5) table.give({ do: "scale", scale });
  return table.do("dash", {}, { d20, d10: 1, d6: 4 });
}

it.each(FACINGS)("throws a passenger toward the bow by half the speed, on a ship heading %s", (facing) => {
  const table = wreck([crewMember("Ada", "Tern", 1, 3)], 15, { facing });
  expect(table.unit("Ada")).toMatchObject({ aboard: { x: 5, y: 3 }, hp: 20, conditions: [] });
  expect(cellOf(table.unit("Ada"))).toEqual(expectedCell(table.unit("Tern"), table.unit("Ada")));
});

it("knocks down whoever fails a DC 15 Dexterity save, for 1d6", () => {
  expect(wreck([crewMember("Ada", "Tern", 1, 3)], 14).unit("Ada")).toMatchObject({ hp: 16, conditions: ["prone"] });
});

it("stops at the rail, for 1d6 more and disadvantage", () => {
  const table = wreck([crewMember("Ada", "Tern", 6, 0)], [10, 20, 2]);
  expect(table.unit("Ada")).toMatchObject({ aboard: { x: 7, y: 0 }, hp: 12, conditions: ["prone"] });
});

it("throws the foremost first, and piles nobody on another", () => {
  const table = wreck([crewMember("Ada", "Tern", 4, 0), crewMember("Bo", "Tern", 5, 0)], 20);
  expect(["Ada", "Bo"].map((id) => table.unit(id).aboard.x)).toEqual([6, 7]);
});

it("spares crew, those in shelter and those at a weapon", () => {
  const people = [
    crewMember("Ada", "Tern", 1, 0, { role: "crew" }),
    crewMember("Bo", "Tern", 1, 1, { role: "sheltering" }),
  ];
  const terrain = [{ kind: "reef", x: 10, y: 0, width: 1, height: 1 }];
  const units = [crewMember("Cy", "Tern", 6, 1), ship("Tern", "sloop", { speed: 40 }), ...people];
  const table = battleOf({ wind: { toward: "east" }, terrain, units })
    .do("man", { part: "weapon" })
    .end();
  expect(table.do("steer", {}, { d20: 1 }).lastLog).toContain("Tern stops dead.");
  expect(["Ada", "Bo", "Cy"].map((id) => [table.unit(id).aboard.x, table.unit(id).hp])).toEqual([
    [1, 20],
    [1, 20],
    [6, 20],
  ]);
});

it("moves nobody at epic scale", () => {
  const table = wreck([crewMember("Ada", "Tern", 1, 3)], 1, { scale: 60 });
  expect(table.lastLog).toContain("Tern stops dead.");
  expect(table.unit("Ada")).toMatchObject({ aboard: { x: 1, y: 3 }, hp: 20 });
});
