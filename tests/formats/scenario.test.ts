import { describe, expect, test } from "vitest";
import { titleFromFileName } from "../../src/formats/open-battle-file.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { designsIn } from "../../src/rules/units/create-unit.ts";
import { battleIn, duel, open, unitOf } from "../helpers/files.ts";

const galley = { type: "vehicles/galley", x: 0, y: 0 };

describe("defaults", () => {
  test("a file with no ships is a calm, open sea in set-up", () => {
    expect(battleIn({ units: [] })).toMatchObject({
      name: "Untitled",
      brief: "",
      chart: { scale: 5, ground: "water", terrain: [], currents: [] },
      wind: null,
      settings: { hullPoints: "printed", diagonals: "equal", steadyDrift: false, driverCheck: 0 },
      phase: "set-up",
      active: null,
    });
  });

  test("a ship is whole, fully crewed, stopped and under its first propulsion", () => {
    expect(battleIn({ units: [galley] }).units[0]).toMatchObject({
      id: "unit-1",
      name: "Galley",
      side: null,
      facing: "north",
      speed: 0,
      hp: 1500,
      crew: 81,
      altitude: 0,
      hidden: false,
      state: { propulsion: "sails" },
    });
  });

  test("unnamed ships of one type are numbered", () => {
    const units = [galley, { ...galley, x: 10, name: "Gull" }, { ...galley, x: 20 }];
    expect(open({ units }).timeline.start.units.map(({ name }) => name)).toEqual(["Galley", "Gull", "Galley 2"]);
  });

  test("null leaves a key out", () => {
    expect(battleIn(duel({ name: null, scale: null, terrain: null }, { hp: null }))).toEqual(battleIn(duel()));
  });

  test("the file's seed overrules the one that it is opened with", () => {
    const rolled = (file, seed) => open(file, seed).timeline.battle.rngState;
    expect(rolled({ units: [galley], seed: 9 }, 1)).toEqual(rolled({ units: [galley], seed: 9 }, 2));
    expect(rolled({ units: [galley] }, 1)).not.toEqual(rolled({ units: [galley] }, 2));
  });

  test.each(["Ram.json", "Ram.JSON", "Ram.jsonc", "Ram.weathergage.json"])("%s is titled Ram", (name) => {
    expect(titleFromFileName(name)).toBe("Ram");
  });
});

test("the battle starts in round 1 with the highest initiative", () => {
  expect(battleIn(duel({}, { initiative: 3 }))).toMatchObject({ phase: "fighting", round: 1, active: "b" });
});

test("the chart, settings, goals and lessons are kept as given", () => {
  const area = { x: -9, y: 40, width: 3, height: 2 };
  const chart = {
    scale: 60,
    ground: "shallows",
    terrain: [{ kind: "reef", shape: "oval", ...area }],
    currents: [{ toward: "west", speed: 10, ...area }],
  };
  const rest = {
    name: "Narrows",
    brief: "First line.\nSecond line.",
    settings: { hullPoints: "half", diagonals: "alternating", steadyDrift: true, driverCheck: 12 },
    lessons: [{ title: "Go", text: "Move.", until: "move" }],
  };
  const victory = [{ side: "red", text: "Get away", reach: area, unit: "a" }];
  expect(battleIn(duel({ ...chart, ...rest, victory }))).toMatchObject({ chart, ...rest, goals: victory });
});

test("every type in the catalogue can be placed", () => {
  const types = designsIn(BOOKS).map(({ type }) => type);
  const { start } = open({ units: types.map((type, place) => ({ type, x: place * 50, y: 0 })) }).timeline;
  expect(start.units.map(({ design }) => design.type)).toEqual(types);
});

test("hit points are read against the maximum that the other traits give", () => {
  expect(unitOf(battleIn(duel({}, { hp: 1800, masterwork: true })), "a").hp).toBe(1800);
});

test("a ship that starts with few hit points is already sinking", () => {
  expect(unitOf(battleIn(duel({}, { hp: 100 })), "a").conditions).toEqual(["broken", "sinking"]);
});

test("an object takes its own size", () => {
  const [pier] = battleIn({ units: [{ type: "objects/pier", x: 0, y: 0, length: 100, beam: 15, hp: null }] }).units;
  expect(pier).toMatchObject({ length: 20, beam: 3, hp: null });
});

test.each([
  ["either has overlap", { overlap: true }],
  ["one is a wreck", { hp: 0 }],
])("hulls may share cells if %s", (_, more) => {
  expect(battleIn(duel({}, { x: 50, ...more })).units.map(({ x }) => x)).toEqual([50, 50]);
});

test("a ship may start on a loose object", () => {
  expect(battleIn({ units: [galley, { type: "objects/buoy", x: 1, y: 1 }] }).units).toHaveLength(2);
});
