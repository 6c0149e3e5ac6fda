import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seek, turnStart } from "../../../src/battle/timeline.ts";
import { isGone } from "../../../src/battle/unit.ts";
import { dice } from "../../../src/dice/notation.ts";
import { battleOf, mapObject, ship } from "../../helpers/battle.ts";

const NAMES = ["Auk", "Brant", "Crake", "Diver"];

function fleet() {
  return battleOf({
    units: NAMES.map((name, place) => ship(name, "sloop", { y: 10 * place, initiative: 20 - 4 * place })),
  });
}

/** Who has the turn now, and who has it after each of so many ends. */
function turnsOf(table, ends) {
  const turn = () => `${table.battle.round} ${table.battle.active}`;
  return [turn(), ...Array.from({ length: ends }, () => table.end() && turn())];
}

function newcomer(id, initiative) {
  return { do: "add", id, type: "vehicles/sloop", x: 50, y: 0, facing: "east", traits: { initiative } };
}

describe("initiative", () => {
  it("is d20 plus Dexterity, and ties go to the higher Dexterity, then to the first placed", () => {
    const table = battleOf({ units: [mapObject("Mark", "buoy", { x: -9 })] });
    for (const [place, type] of ["frigate", "barge", "cutter", "sloop", "galley"].entries())
      table.give({ do: "add", id: type, type: `vehicles/${type}`, x: 0, y: 20 * place, facing: "east", traits: {} });
    table.give({ do: "roll-initiative" }, { d20: [13, 12, 11, 11, 15] });
    expect(table.battle.units.map(({ id, initiative }) => `${id} ${initiative}`)).toEqual([
      "galley 13",
      "cutter 10",
      "sloop 10",
      "barge 10",
      "frigate 10",
      "Mark null",
    ]);
  });

  it("lets only the ship whose turn it is take orders", () => {
    expect(fleet().refusal({ do: "steer", unit: "Brant" })).toBe("It is not Brant's turn.");
  });
});

describe("changes in mid-round move nobody twice", () => {
  it("when a ship that has gone is moved to the end", () => {
    const table = fleet().end().give({ do: "reorder", unit: "Auk", to: 3 });
    expect(turnsOf(table, 3)).toEqual(["1 Brant", "1 Crake", "1 Diver", "2 Brant"]);
  });

  it("when a ship that is still to go is moved to the front", () => {
    const table = fleet().end().give({ do: "reorder", unit: "Diver", to: 0 });
    expect(turnsOf(table, 4)).toEqual(["1 Brant", "1 Diver", "1 Crake", "2 Diver", "2 Auk"]);
  });

  it("when the active ship's initiative is lowered", () => {
    const table = fleet().do("steer").edit("Auk", { initiative: 1 });
    expect(table.refusal("steer")).toMatch(/already moved/);
    expect(turnsOf(table, 4)).toEqual(["1 Auk", "1 Brant", "1 Crake", "1 Diver", "2 Brant"]);
  });

  it("when ships join: one whose place has gone by waits for the next round", () => {
    const table = fleet().end().give(newcomer("Early", 30)).give(newcomer("Late", 10));
    expect(turnsOf(table, 4)).toEqual(["1 Brant", "1 Crake", "1 Late", "1 Diver", "2 Early"]);
  });
});

describe("a dead ship has no turn", () => {
  it.each([
    ["first", "Auk", ["1 Brant", "1 Crake", "1 Diver", "2 Brant"]],
    ["active", "Brant", ["1 Crake", "1 Diver", "2 Auk", "2 Crake"]],
    ["last", "Diver", ["1 Brant", "1 Crake", "2 Auk", "2 Brant"]],
  ])("when the %s is sunk or removed", (_, unit, turns) => {
    expect(turnsOf(fleet().end().damage(unit, 1500), 3)).toEqual(turns);
    expect(turnsOf(fleet().end().give({ do: "remove", unit }), 3)).toEqual(turns);
  });

  it("when it wrecks itself by coasting as its turn ends", () => {
    const table = battleOf({
      settings: { hullPoints: "quarter" },
      terrain: [{ kind: "reef", x: 3, y: 0, width: 1, height: 1 }],
      units: [
        ship("Skiff", "rowboat", { speed: 15, hp: 18 }),
        ship("Auk", "sloop", { y: 9 }),
        ship("Brant", "sloop", { y: 19 }),
      ],
    });
    expect(table.end({ d20: 1, d10: 9 }).battle.active).toBe("Auk");
    expect(isGone(table.unit("Skiff"))).toBe(true);
  });

  it("after stepping back over the end of a round", () => {
    const table = fleet().end().end().damage("Diver", 1500).damage("Auk", 1500).end();
    expect(table.battle).toMatchObject({ round: 2, active: "Brant" });
    expect(turnsOf(table.undo(), 3)).toEqual(["1 Crake", "2 Brant", "2 Crake", "3 Brant"]);
  });

  it("and the turn is nobody's once all are gone, until one is added", () => {
    const table = NAMES.reduce((sea, name) => sea.damage(name, 1500), fleet());
    expect(table.refusal({ do: "end" })).toBe("It is nobody's turn.");
    expect(table.give(newcomer("Late", 3)).battle.active).toBe("Late");
  });
});

describe("resetting the turn", () => {
  it("takes back this turn's orders and goes no further, however often it is asked", () => {
    const table = fleet().do("steer", { turn: "port" }).end();
    const { battle } = table;
    table.do("reverse").damage("Auk", 99);
    const once = seek(table.timeline, turnStart(table.timeline));
    expect(once.battle).toEqual(battle);
    expect(turnStart(once)).toBe(once.cursor);
  });

  it("stays in this round for a ship that is alone", () => {
    const { timeline } = battleOf({ units: [ship("Auk", "sloop")] })
      .end()
      .do("reverse");
    expect(seek(timeline, turnStart(timeline)).battle.round).toBe(2);
  });

  it("takes nothing back before the first turn", () => {
    const { timeline } = fleet().undo();
    expect(timeline.battle.phase).toBe("initiative");
    expect(turnStart(timeline)).toBe(timeline.cursor);
  });
});

it("gives each ship at most one turn a round, and no wreck any, whatever the GM does", () => {
  const unit = fc.constantFrom(...NAMES, "Extra");
  const step = fc.oneof(
    { weight: 5, arbitrary: fc.constant({ do: "end" }) },
    { weight: 2, arbitrary: fc.constant("undo") },
    fc.record({ do: fc.constant("reorder"), unit, to: fc.nat(4) }),
    fc.record({ do: fc.constant("edit"), unit, traits: fc.record({ initiative: fc.nat(30) }) }),
    unit.map((id) => ({ do: "edit", unit: id, traits: { hp: 900 } })),
    unit.map((id) => ({ do: "damage", unit: id, amount: dice(0, 1, 1500), type: "fire", siege: false })),
    fc.nat(30).map((initiative) => newcomer("Extra", initiative)),
  );
  fc.assert(
    fc.property(fc.array(step, { minLength: 25, maxLength: 40 }), (steps) => {
      const table = fleet();
      for (const order of steps) {
        if (order === "undo") table.undo(table.timeline.cursor > 2 ? 1 : 0);
        else if (!table.refusal(order)) table.give(order);
        const afloat = table.battle.units.filter((each) => !isGone(each)).map(({ id }) => id);
        expect(afloat.length > 0 ? afloat : [null]).toContain(table.battle.active);
      }
      let round = 0;
      const turns = [];
      for (const { was, changes } of table.timeline.entries.slice(0, table.timeline.cursor).flat()) {
        if (was !== "battle-changed") continue;
        round = changes.round ?? round;
        if (changes.active) turns.push(`${round} ${changes.active}`);
      }
      expect(turns).toEqual([...new Set(turns)]);
    }),
    { seed: 11, numRuns: 60 },
  );
});
