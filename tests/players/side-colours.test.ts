import { expect, test } from "vitest";
import { LIVERIES } from "../../src/art/liveries.ts";
import { COLOURS } from "../../src/battle/colour-names.ts";
import { timelineFrom } from "../../src/battle/timeline.ts";
import { restoreTimeline, saveText } from "../../src/formats/save/save-file.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { battleView } from "../../src/view/battle-view.ts";
import { ship, Table } from "../helpers/battle.ts";
import { FakeScreen, sharedBattle } from "./fake-screen.ts";

const caravel = (id, side, y, more = {}) => ship(id, "caravel", { side, y, initiative: 10, ...more });
const [TERN, SKUA] = [caravel("Tern", "navy", 0, { initiative: 20 }), caravel("Skua", "pirates", 20)];
const WRAITH = caravel("Wraith", "ghosts", 40, { hidden: true, initiative: 15 });

function ambush(others, more = {}) {
  const table = sharedBattle({ secrets: { players: ["navy"] }, units: [TERN, SKUA, ...others], ...more });
  return { table, screen: new FakeScreen(table) };
}

function coloursOn({ scene }) {
  return Object.fromEntries([...battleView(scene).liveries].map(([side, livery]) => [side, LIVERIES[livery].name]));
}

test("every colour has its livery", () => {
  expect(LIVERIES.map(({ name }) => name)).toEqual(COLOURS);
});

test("the GM and the players see each side in the same colour, whatever is hidden", () => {
  const { table, screen } = ambush([WRAITH]);
  expect(coloursOn(screen)).toEqual({ navy: "blue", pirates: "red" });
  expect(coloursOn(table)).toEqual({ navy: "blue", pirates: "red", ghosts: "orange" });
});

test("no colour changes when a hidden side shows itself, a side comes or goes, or the battle is saved", () => {
  const { table, screen } = ambush([WRAITH]);
  const colours = coloursOn(table);
  table.end().do("fire", { at: "Tern" });
  expect(screen.names).toContain("Wraith");
  expect([coloursOn(table), coloursOn(screen)]).toEqual([colours, colours]);

  table.give({ do: "edit-all", units: ["Skua"], traits: { side: "admiralty" } });
  const { pirates: _, ...others } = colours;
  const later = { ...others, admiralty: "green" };
  const reopened = new Table(restoreTimeline(JSON.parse(saveText(table.timeline)), BOOKS));
  expect([table, screen, reopened].map(coloursOn)).toEqual([later, later, later]);
  table.give({ do: "edit-all", units: ["Skua"], traits: { side: "pirates" } });
  expect([coloursOn(table), coloursOn(screen)]).toEqual([colours, colours]);
});

test("a save that has lost its early history keeps the colours", () => {
  const { table } = ambush([WRAITH]);
  table.end().do("fire", { at: "Tern" });
  const cut = new Table(restoreTimeline(JSON.parse(saveText(timelineFrom(table.battle))), BOOKS));
  expect(coloursOn(cut)).toEqual({ navy: "blue", pirates: "red", ghosts: "orange" });
});

test("a battle that was saved without its colours keeps those that it opens with", () => {
  const table = new Table(timelineFrom({ ...ambush([WRAITH]).table.battle, sideColours: undefined }));
  const colours = coloursOn(table);
  expect(coloursOn(table.end().do("fire", { at: "Tern" }))).toEqual(colours);
});

test.each([
  ["hidden", [WRAITH], {}],
  ["hidden, and named for a colour", [{ ...WRAITH, side: "red" }], {}],
  ["in fog", [{ ...WRAITH, hidden: false }], { fog: [{ x: -20, y: 35, width: 60, height: 20 }] }],
])("the players are sent the same with and without a side that is %s", (_, others, more) => {
  const [twin, plain] = [others, []].map((units) => {
    const { table, screen } = ambush(units, more);
    table.give({ do: "edit-all", units: ["Skua"], traits: { side: "admiralty" } });
    return screen.sent;
  });
  expect(twin).toEqual(plain);
});

test("ten sides all differ, seen or not", () => {
  const crowd = ["a", "b", "c", "d", "e", "f", "g", "h"].map((side, place) =>
    caravel(side, side, 40 + 10 * place, { hidden: place > 1 }),
  );
  expect(new Set(Object.values(coloursOn(ambush(crowd).table))).size).toBe(10);
});
