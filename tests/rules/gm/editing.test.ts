import { describe, expect, test } from "vitest";
import { currentsOf, ridersOf, terrainOf } from "../../../src/battle/spatial-queries.ts";
import { orderForStroke, strokeOf } from "../../../src/features/editor/painting/stroke-orders.ts";
import { DEFAULT_EDITOR_SETTINGS } from "../../../src/features/editor/painting/tool-settings.ts";
import { cellRect } from "../../../src/grid/rect.ts";
import { BOOKS } from "../../../src/rulebooks/registry.ts";
import { copyUnits, middleOf } from "../../../src/rules/gm/copy-paste.ts";
import { withGoalChanged } from "../../../src/rules/gm/goal-edits.ts";
import { isRefusal } from "../../../src/rules/refusal.ts";
import { StateDiffer } from "../../../src/view/players/state-differ.ts";
import { battleOf, ship, type Table } from "../../helpers/battle.ts";
import { raid } from "../../helpers/files.ts";
import { reloaded } from "../../helpers/saves.ts";

const pair = (more = {}) =>
  battleOf({ units: [ship("a", "sloop", { side: "red" }), ship("b", "sloop", { side: "blue", y: 40 })], ...more });

/** Gives the reason if the stroke is refused. */
function draw(table: Table, tool, changes, ...points: [number, number][]) {
  const settings = { ...DEFAULT_EDITOR_SETTINGS, ...changes };
  const order = orderForStroke(
    table.scene,
    settings,
    strokeOf(
      tool,
      settings,
      points.map(([x, y]) => ({ x, y })),
      8,
    ),
  );
  if (isRefusal(order)) return order.refused;
  table.give(order);
  return null;
}

describe("strokes", () => {
  const kindAt = ({ battle }: Table, x, y) => terrainOf(battle.chart).sample(cellRect({ x, y }))[0];
  const flowAt = ({ battle }: Table, x, y) => currentsOf(battle.chart).sample(cellRect({ x, y }))[0]?.toward;

  test.each([1, 3, 12, 80])("a brush %i wide leaves no gap along its line, and nothing far from it", (brushWidth) => {
    const table = pair();
    draw(table, "terrain", { brushWidth, terrain: "wall" }, [100.5, 100.5], [200.5, 200.5]);
    for (let step = 100; step < 200; step++) {
      expect(kindAt(table, step, step)).toBe("wall");
      expect([kindAt(table, step + 1, step), kindAt(table, step, step + 1)]).toContain("wall");
      expect(kindAt(table, step + brushWidth + 1, step - 1)).toBe("water");
    }
  });

  test.each(["rectangle", "oval"])("a %s is one patch, however huge", (brushShape) => {
    const table = pair();
    draw(table, "terrain", { brushShape }, [900_000, 900_000], [5, 5], [100, 100]);
    expect(table.battle.chart.terrain).toHaveLength(1);
    expect([kindAt(table, 450_000, 450_000), kindAt(table, 100, 100)]).toEqual([
      "land",
      brushShape === "oval" ? "water" : "land",
    ]);
  });

  test("paint lands under the pointer at either scale", () => {
    const table = pair().give({ do: "scale", scale: 60 });
    draw(table, "terrain", { brushWidth: 3 }, [20.5, 20.5]);
    expect([kindAt(table, 20, 20), kindAt(table, 24, 20)]).toEqual(["land", "water"]);
  });

  test("a current turns with its stroke, shrugs off a shaky hand, and can be erased", () => {
    const table = pair();
    draw(table, "current", {}, [0, 0], [40, 3], [42, -3], [100, 0], [100, 100], [0, 100]);
    expect([flowAt(table, 41, 0), flowAt(table, 100, 50), flowAt(table, 30, 100)]).toEqual(["east", "south", "west"]);
    draw(table, "slack", {}, [100, 50]);
    expect([flowAt(table, 100, 50), flowAt(table, 100, 20)]).toEqual([undefined, "south"]);
    expect(draw(table, "slack", {}, [500, 500])).toBe("There is no current there.");
    expect(draw(table, "current", {}, [5, 5])).toBe("Drag the way that the water runs.");
  });

  test("buoys are spaced along a drag, and a boom is stretched to its length", () => {
    const table = pair();
    draw(table, "objects", { object: "objects/buoy" }, [50.5, 0.5], [67.5, 0.5]);
    draw(table, "objects", { object: "objects/boom" }, [70.5, 0], [70.5, 30]);
    const [, , ...objects] = table.battle.units;
    expect(objects.map(({ name, x }) => `${name} ${x}`)).toEqual([
      ...[1, 2, 3, 4, 5].map((n) => `Buoy ${n} ${46 + 4 * n}`),
      "Boom 1 70",
    ]);
    expect(objects.at(-1)).toMatchObject({ y: 0, facing: "south", length: 30 });
    expect(table.undo(2).battle.units).toHaveLength(2);
  });

  test("a drawn area wins the battle, and its words follow it until the GM writes others", () => {
    const table = pair();
    draw(table, "reach", { goal: 0 }, [30, 30], [39, 49]);
    const change = (changes) =>
      table.give({ do: "write", changes: { goals: withGoalChanged(table.battle, 0, changes) } }).battle.goals[0].text;
    expect(change({ unit: "b" })).toBe("B reaches the marked area.");
    change({ text: "Home at last." });
    expect(change({ unit: undefined })).toBe("Home at last.");
    table.give({ do: "move-all", units: ["b"], by: { x: 30, y: 0 } });
    expect(table.battle.outcome).toMatchObject({ winner: "blue", reason: "Home at last." });
  });
});

describe("wind shifts", () => {
  test("a scheduled shift comes at the top of its round, and is undone with it", () => {
    const table = pair({ wind: { toward: "east", shifts: [{ round: 3, toward: "calm" }] } });
    expect(table.nextRound().battle.wind).toBe("east");
    expect(table.nextRound().log.slice(-2)).toEqual(["Round 3", "The wind dies."]);
    expect([table.battle.wind, table.undo().battle.wind]).toEqual([null, "east"]);
  });

  test.each([
    ["east", 26, 1, "east"],
    ["east", 25, 1, "north"],
    ["east", 25, 4, "south"],
    ["calm", 1, 4, "west"],
  ])("from %s, a d100 of %i and a d4 of %i give %s", (toward, d100, d4, result) => {
    expect(pair({ wind: { toward, shiftChance: 25 } }).nextRound({ d100, d4 }).battle.wind).toBe(result);
  });

  test("the players are told of a shift when it comes, and never of the schedule or the notes", () => {
    const table = pair();
    const differ = new StateDiffer(BOOKS, table.timeline);
    table.give({
      do: "write",
      changes: { notes: "A kraken.", windShifts: { chance: 0, schedule: [{ round: 2, toward: "west" }] } },
    });
    expect(differ.deltasTo(table.timeline)).toEqual([]);
    expect(JSON.stringify(differ.snapshot())).not.toMatch(/kraken|schedule|west/);
    differ.deltasTo(table.nextRound().timeline);
    expect(differ.snapshot().lines?.at(-1)?.text).toBe("The wind shifts, and blows toward the west.");
    expect(reloaded(table.timeline).battle).toEqual(table.battle);
  });
});

describe("several units at once", () => {
  const pasteAt = (table: Table, from: Table, ids, at) =>
    table.give({ do: "paste", clipping: copyUnits(from.scene, ids), at });

  test("they move with their riders, in one step", () => {
    const table = battleOf(raid());
    const before = table.battle;
    table.give({ do: "move-all", units: ["a", "b", "ines"], by: { x: 7, y: -3 } });
    expect(table.battle.units).toEqual(before.units.map((unit) => ({ ...unit, x: unit.x + 7, y: unit.y - 3 })));
    expect(table.undo().battle).toEqual(before);
    expect(table.refusal({ do: "move-all", units: ["a"], by: { x: 2e6, y: 0 } })).toMatch(/edge of the world/);
  });

  test("copies have riders, names and ids of their own, and nobody moves twice in a round", () => {
    const table = battleOf(raid()).end().end();
    const before = table.battle;
    const { x, y } = middleOf(copyUnits(table.scene, ["a", "b"]).units);
    pasteAt(table, table, ["a", "b"], { x, y: y + 50 });
    expect(ridersOf(table.battle, { id: "a-2" }).map(({ name }) => name)).toEqual(["Ines 2", "Odo 2"]);
    expect(table.unit("ines-2")).toMatchObject({ x: table.unit("ines").x, y: table.unit("ines").y + 50, hp: 40 });
    expect(reloaded(table.timeline).battle).toEqual(table.battle);
    expect(table.undo().battle).toEqual(before);
    const turns: unknown[] = [];
    for (table.redo(); table.battle.round === 1; table.end()) turns.push(table.battle.active);
    expect(turns).toEqual(["odo", "odo-2", "vik", "vik-2", "b", "b-2"]);
  });

  test("a copy suits the scale and the hull points of the battle that it is pasted into", () => {
    const from = battleOf(raid());
    const table = pasteAt(battleOf({ scale: 60, settings: { hullPoints: "half" }, units: [] }), from, ["a"], {
      x: 0,
      y: 0,
    });
    expect(table.unit("a")).toMatchObject({ name: "Heron", length: 2, hp: from.unit("a").hp! / 2 });
    expect(table.unit("ines")).toMatchObject({ ...table.pose("a"), aboard: { ship: "a", x: 2, y: 3 } });
  });

  test("a character who is pasted on a deck is aboard", () => {
    const table = battleOf(raid());
    expect(pasteAt(table, table, ["ines"], { x: 9.5, y: 5.5 }).unit("ines-2").aboard).toMatchObject({
      ship: "b",
      x: 9,
      y: 1,
    });
  });

  test("removed ships leave their people, and one undo restores all", () => {
    const table = battleOf(raid());
    const before = table.battle;
    table.give({ do: "remove-all", units: ["a", "b"] });
    expect(table.battle.units.map(({ id, aboard }) => aboard ?? id)).toEqual(["ines", "odo", "vik"]);
    expect(table.undo().battle).toEqual(before);
  });

  test("what is hidden when it is placed or pasted never reaches the players", () => {
    const table = pair();
    const differ = new StateDiffer(BOOKS, table.timeline);
    table.give({
      do: "add",
      id: "c",
      type: "vehicles/sloop",
      x: 90,
      y: 0,
      facing: "west",
      traits: { hidden: true, side: "red" },
    });
    pasteAt(table, table, ["c"], { x: 90, y: 30 });
    expect(differ.deltasTo(table.timeline)).toEqual([]);
    table.give({ do: "edit-all", units: ["c", "c-2"], traits: { hidden: false } });
    expect(differ.deltasTo(table.timeline)[0].added).toHaveLength(2);
  });
});
