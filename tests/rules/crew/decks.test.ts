import { describe, expect, it } from "vitest";
import { ridersOf, unitsAndRidersWithin } from "../../../src/battle/spatial-queries.ts";
import { templateCovers } from "../../../src/grid/area-template.ts";
import { FACINGS } from "../../../src/grid/facing.ts";
import { footprint } from "../../../src/grid/hull.ts";
import { cellRect, cellsOf } from "../../../src/grid/rect.ts";
import { templateOf } from "../../../src/rules/combat/area-coverage.ts";
import { battleOf, ship } from "../../helpers/battle.ts";
import { area, cellOf, crewed, crewMember, crowd, expectedCell, skipToTurn, swimmer } from "../../helpers/crew.ts";
import { startMachine } from "../../helpers/machine.ts";

const PEOPLE = ["Ada", "Ogre", "Bo"];

/** A skeid is 18 cells by 3, so it is odd by even. */
function voyage(more = {}, others = []) {
  const people = [
    crewMember("Ada", "Tern", 0, 0),
    crewMember("Ogre", "Tern", 7, 1, { size: "large" }),
    crewMember("Bo", "Tern", 17, 2),
  ];
  return battleOf({ units: [crewed("Tern", "skeid"), ...people, ...others], ...more });
}

function berths(table) {
  return PEOPLE.map((id) => table.unit(id).aboard);
}

function strays(table, people = PEOPLE) {
  return people.filter(
    (id) => String(cellOf(table.unit(id))) !== String(expectedCell(table.unit("Tern"), table.unit(id))),
  );
}

describe("people ride with the hull", () => {
  it("through 1,000 turns, two in three ordered in mid-animation", () => {
    const table = voyage();
    const machine = startMachine(table);
    const facings = new Set();
    for (let turns = 0; turns < 1000;) {
      const { active } = machine.context().timeline.battle;
      if (active === "Tern" && machine.unit("Tern").state.spent < 2) {
        const turn = turns % 7 < 4 ? "port" : "starboard";
        expect(machine.order({ do: "move", unit: "Tern", distance: 15, turn, after: 5 * (turns % 4) })).toBe(
          "animating",
        );
        if (turns++ % 3 === 0) machine.send("animated");
        facings.add(machine.unit("Tern").facing);
        expect(strays(machine)).toEqual([]);
      } else {
        machine.order({ do: "end" });
      }
    }
    expect(facings.size).toBe(4);
    expect(berths(machine)).toEqual(berths(table));
  });

  it.each(FACINGS)("when the GM drags it and turns it %s", (facing) => {
    const table = voyage().give({ do: "place", unit: "Tern", pose: { x: -41, y: 7, facing } });
    expect(strays(table)).toEqual([]);
    expect(berths(table)).toEqual(berths(voyage()));
  });

  it("astern and adrift", () => {
    const table = voyage({ currents: [{ toward: "south", speed: 15, x: -50, y: -50, width: 100, height: 100 }] });
    table.do("reverse").end();
    expect(cellOf(table.unit("Ada"))).toEqual([-2, 3]);
    expect(strays(table)).toEqual([]);
  });

  it.each([
    ["shoved", { x: 2, y: 4 }, "shove"],
    ["run over and pushed aside", { x: 10, y: 1 }, "steer"],
  ])("when it is %s", (_, place, verb) => {
    const units = [
      ship("Skua", "sloop", { speed: 30 }),
      ship("Tern", "rowboat", place),
      crewMember("Ada", "Tern", 1, 0),
    ];
    const table = battleOf({ wind: { toward: "east" }, units }).do(verb, { at: "Tern" }, { d20: 1, d10: 1 });
    expect(cellOf(table.unit("Tern"))).not.toEqual(cellOf(place));
    expect(strays(table, ["Ada"])).toEqual([]);
  });

  it("with 150 aboard a galley, for no more events than with none", () => {
    const turned = (people) =>
      battleOf({ units: [ship("Tern", "galley"), ...crowd(people, "Tern")] }).do("steer", { turn: "port" });
    const table = turned(150);
    const riders = ridersOf(table.battle, { id: "Tern" });
    expect(new Set(riders.map(({ x, y, aboard }) => `${x} ${y} ${aboard.below}`)).size).toBe(150);
    expect(
      strays(
        table,
        riders.map(({ id }) => id),
      ),
    ).toEqual([]);
    expect(table.entry).toEqual(turned(0).entry);
  });
});

describe.each(FACINGS)("on a ship heading %s", (facing) => {
  it.each([
    ["medium", 1],
    ["large", 2],
  ])("a %s rider can walk to every corner", (size, span) => {
    const units = [
      crewMember("Ada", "Tern", 8, 1, { size, speed: 60 }),
      crewed("Tern", "skeid", { facing, x: -3, y: 5 }),
    ];
    for (const x of [0, 18 - span])
      for (const y of [0, 3 - span]) {
        const table = battleOf({ units });
        const [east, south] = expectedCell(table.unit("Tern"), { aboard: { x, y }, length: span });
        table.do("walk", { to: { x: east, y: south } });
        expect(table.unit("Ada")).toMatchObject({ x: east, y: south, aboard: { ship: "Tern", x, y } });
      }
  });

  it("a fire on deck has turned with the ship, and a cloud on the sea has stayed", () => {
    const table = voyage()
      .give({ do: "area", area: area("cone", 15, 60, 7.5, { rounds: 9, amount: 0 }) })
      .give({ do: "area", area: area("sphere", 10, 40, -20, { rounds: 9, amount: 0 }) });
    const zones = () => table.battle.zones.map((zone) => templateOf(table.scene, zone));
    const burning = () =>
      cellsOf({ x: 0, y: 0, width: 18, height: 3 }).filter((aboard) => {
        const [x, y] = expectedCell(table.unit("Tern"), { aboard, length: 1 });
        return templateCovers(zones()[0], { x: 5 * x + 2.5, y: 5 * y + 2.5 });
      });
    const [cells, cloud] = [burning(), zones()[1]];
    table.give({ do: "place", unit: "Tern", pose: { x: 30, y: -9, facing } });
    expect(cells).toHaveLength(5);
    expect(burning()).toEqual(cells);
    expect(zones()[1]).toEqual(cloud);
  });
});

describe("there is no attaching step", () => {
  it("for someone who is added, or dropped, on a deck", () => {
    const table = voyage({}, [swimmer("Cy", 40, 40)])
      .give({ do: "add", type: "creatures/character", id: "Di", x: 3, y: 2, facing: "east", traits: {} })
      .give({ do: "place", unit: "Cy", pose: { x: 4, y: 0, facing: "east" } });
    skipToTurn(table, "Tern").do("move", { distance: 20, turn: "port" });
    expect(["Cy", "Di"].map((id) => cellOf(table.unit(id).aboard))).toEqual([
      [4, 0],
      [3, 2],
    ]);
    expect(strays(table, ["Cy", "Di"])).toEqual([]);
  });

  it("nor any to undo, for someone dragged into the sea", () => {
    const table = voyage()
      .give({ do: "place", unit: "Ada", pose: { x: 0, y: -4, facing: "east" } })
      .do("move");
    expect(table.unit("Ada")).toMatchObject({ x: 0, y: -4, aboard: null });
  });
});

it("finds both the rider and the ship under a full deck", () => {
  const { battle } = battleOf({ units: [crewed("Tern", "small-ship"), ...crowd(12, "Tern")] });
  const found = cellsOf(footprint(battle.units[0])).map((cell) =>
    unitsAndRidersWithin(battle, cellRect(cell)).map(({ id, aboard }) => (aboard ? "rider" : id)),
  );
  expect(found).toEqual(new Array(12).fill(["Tern", "rider"]));
});

it("keeps someone who grows inside the rails, and refuses a size that the deck cannot hold", () => {
  const table = voyage().edit("Bo", { size: "huge" });
  expect(table.unit("Bo")).toMatchObject({ x: 15, y: 0, length: 3 });
  expect(table.refusal({ do: "edit", unit: "Bo", traits: { size: "gargantuan" } })).toBe(
    "Tern has no room for a gargantuan creature.",
  );
});

describe("a lost ship leaves its people in the water where they stood, and one undo restores all", () => {
  it.each([
    ["deleted", (table) => table.give({ do: "remove", unit: "Tern" })],
    ["sunk", (table) => table.damage("Tern", 300)],
  ])("when it is %s", (_, lose) => {
    const table = voyage().give({ do: "area", area: area("cube", 5, 12.5, 7.5, { rounds: 9, amount: 0 }) });
    const before = table.battle;
    const cells = PEOPLE.map((id) => cellOf(table.unit(id)));
    lose(table);
    expect(berths(table)).toEqual([null, null, null]);
    expect(PEOPLE.map((id) => cellOf(table.unit(id)))).toEqual(cells);
    expect(table.battle).toMatchObject({ active: "Ada", zones: [] });
    expect(table.lastLog).toContain("Ada, Ogre and Bo are left in the water.");
    expect(table.undo().battle).toEqual(before);
  });

  it("but not while it is still going down", () => {
    const table = battleOf({ units: [ship("Tern", "sloop"), crewMember("Ada", "Tern", 1, 1)] }).damage("Tern", 1300);
    for (let round = 0; round < 9; round++) table.nextRound();
    expect(table.unit("Ada").aboard).not.toBeNull();
    expect(table.nextRound().unit("Ada").aboard).toBeNull();
  });
});
