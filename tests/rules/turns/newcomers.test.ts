import { describe, expect, it } from "vitest";
import { battleView } from "../../../src/view/battle-view.ts";
import { battleOf, ship } from "../../helpers/battle.ts";
import { crewed, crewMember, restOfRound, skipToTurn } from "../../helpers/crew.ts";
import { skimmer } from "../../helpers/skimmers.ts";

describe("a unit that is added on the third of four turns", () => {
  const joined = (d20) => {
    const table = battleOf({
      units: [20, 15, 10, 5].map((initiative, place) => ship("abcd"[place], "sloop", { y: 10 * place, initiative })),
    });
    return skipToTurn(table, "c").give(
      { do: "add", id: "new", type: "vehicles/sloop", x: 0, y: 50, facing: "east", traits: {} },
      { d20 },
    );
  };

  it.each([1, 20])("acts last if it is given 2, having rolled %i", (d20) => {
    expect(restOfRound(joined(d20).edit("new", { initiative: 2 }))).toEqual(["c", "d", "new"]);
  });

  it.each([1, 20])("waits if it is given 25, having rolled %i", (d20) => {
    const table = joined(d20).edit("new", { initiative: 25 });
    expect([restOfRound(table), restOfRound(table)]).toEqual([
      ["c", "d"],
      ["new", "a", "b", "c", "d"],
    ]);
  });

  it("goes by the place that it is dragged to", () => {
    expect(restOfRound(joined(20).give({ do: "reorder", unit: "new", to: 3 }))).toEqual(["c", "new", "d"]);
    expect(restOfRound(joined(1).give({ do: "reorder", unit: "new", to: 0 }))).toEqual(["c", "d"]);
  });

  it("has no second turn once it has had one", () => {
    expect(restOfRound(joined(9).end().end().edit("new", { initiative: 1 }))).toEqual(["d"]);
  });
});

describe("at epic scale", () => {
  const manned = (vessel, more) =>
    battleOf({
      units: [
        { ...vessel, initiative: 3 },
        crewMember("Ines", "a", 1, 1, { initiative: 18, ...more }),
        ship("b", "sloop", { y: 40, initiative: 10 }),
      ],
    });
  const orderOf = (table) =>
    battleView(table.scene)
      .units.filter(({ actor }) => actor)
      .map(({ id, initiative }) => `${id} ${initiative}`);

  it("a character keeps the turn that they are in, there and back", () => {
    const table = manned(crewed("a", "skeid"));
    const { active, round, acted } = table.battle;
    expect(orderOf(table.give({ do: "scale", scale: 60 }))).toContain("Ines 18");
    expect(table.give({ do: "scale", scale: 5 }).battle).toMatchObject({ active, round, acted });
    expect([active, restOfRound(table)]).toEqual(["Ines", ["Ines", "b", "a"]]);
    expect(restOfRound(table.give({ do: "scale", scale: 60 }).nextRound())).toEqual(["b", "a"]);
  });

  it("the order shows the initiative on which a ship acts", () => {
    const epic = (vessel) => orderOf(manned(vessel, { captain: true }).give({ do: "scale", scale: 60 }));
    expect([epic(crewed("a", "skeid")), epic(skimmer("a", "man-o-war"))]).toEqual([
      ["a 18", "b 10"],
      ["b 10", "a 3"],
    ]);
  });
});
