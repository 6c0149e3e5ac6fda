import { expect, test } from "vitest";
import { dice } from "../../src/dice/notation.ts";
import { battleReport } from "../../src/features/report/battle-report.ts";
import { reportMarkdown } from "../../src/features/report/report-markdown.ts";
import { sideRows, unitRows, verdictOf } from "../../src/features/report/report-tables.ts";
import { battleOf, ship } from "../helpers/battle.ts";
import { beast, hero, knowing, skirmish } from "../helpers/party.ts";

function duel(more = {}) {
  return battleOf({
    wind: { toward: "east" },
    units: [
      ship("a", "brigantine", { side: "red", speed: 30, ...more }),
      ship("b", "brigantine", { side: "blue", y: 14 }),
    ],
  });
}

function recordOf(table, id) {
  return battleReport(table.timeline).records.find(({ unit }) => unit.id === id);
}

test("a volley counts for the ship that fired it, in its round, and only up to the cursor", () => {
  const table = duel()
    .nextRound()
    .do("fire", { at: "b", arc: "starboard" }, { d20: [19, 1], d10: 10 });
  const lost = 1500 - table.unit("b").hp;
  const shots = table.entry.filter(({ was }) => was === "fired").length;
  expect(lost).toBeGreaterThan(0);
  expect(recordOf(table, "a")).toMatchObject({ dealt: lost, taken: 0, shots, hits: Math.ceil(shots / 2) });
  expect(recordOf(table, "b")).toMatchObject({ dealt: 0, taken: lost, shots: 0 });
  expect(battleReport(table.timeline).damage).toEqual([
    [1, new Map()],
    [2, new Map([["blue", lost]])],
  ]);
  expect(recordOf(table.undo(), "a")).toMatchObject({ dealt: 0, shots: 0 });
});

test("a ram counts for the rammer, but not what it does to itself", () => {
  const table = duel({ x: 0, y: -10, facing: "south", speed: 60 }).do("coast", {}, { d10: 10, d20: 1 });
  const [a, b] = [recordOf(table, "a"), recordOf(table, "b")];
  expect(a.taken).toBeGreaterThan(0);
  expect([a.dealt, b.dealt]).toEqual([b.taken, 0]);
});

test("the GM's damage and areas are nobody's, and repairs take nothing back", () => {
  const template = { shape: "sphere", feet: 20, origin: { x: 20, y: 75 }, angle: 0 };
  const damage = { amount: dice(0, 1, 30), type: "force", siege: true };
  const table = duel().do("coast").damage("b", 40);
  table.give({ do: "area", area: { name: "Blast", damage, save: null, template, rounds: 2 } }).end();
  // Each of two blows also caught four ballistas.
  const taken = 1500 - table.unit("b").hp + 2 * 4 * 30;
  expect(taken).toBeGreaterThan(70);
  expect(sideRows(battleReport(table.heal("b", 20).timeline))).toMatchObject([{ taken }, { dealt: 0 }]);
});

test("a track has a mark for each round, and runs on unbroken through a change of scale", () => {
  const table = duel().nextRound().give({ do: "scale", scale: 60 });
  for (let round = 0; round < 4; round++) table.nextRound();
  const { tracks, roundEnds } = recordOf(table.give({ do: "scale", scale: 5 }).nextRound(), "a");
  const xs = tracks.flat().map(({ x }) => x);
  expect(tracks).toHaveLength(1);
  expect(xs).toEqual(xs.toSorted((a, b) => a - b));
  expect(roundEnds[0]).toEqual({ x: xs[0] + 30, y: tracks[0][0].y, round: 1 });
  expect(roundEnds.at(-1)).toMatchObject({ x: (table.unit("a").x + table.unit("a").length / 2) * 5, round: 6 });
});

test("a ship that the GM lifts leaves no line behind it, and one moved in the set-up no trace", () => {
  const lift = (table) => table.give({ do: "place", unit: "a", pose: { x: 200, y: 200, facing: "east" } });
  expect(recordOf(lift(duel().nextRound()).nextRound(), "a").tracks.map(({ length }) => length)).toEqual([2, 2]);
  expect(recordOf(lift(duel().undo(2)), "a").tracks).toHaveLength(1);
});

test("a loss has its round and place, and a ship that is removed keeps its line", () => {
  const table = duel().nextRound().damage("a", 5000);
  const { loss, tracks } = recordOf(table, "a");
  expect(loss).toEqual({ fate: "Sunk", round: 2, at: tracks[0].at(-1) });
  expect(verdictOf(battleReport(table.timeline)).title).toBe("Victory for Blue in round 2");
  const rows = unitRows(battleReport(table.undo().give({ do: "remove", unit: "a" }).timeline));
  expect(rows.map(({ fate }) => fate)).toEqual(["Removed, round 2", "1,500 hp left"]);
});

test("a ship that fights on is listed with the crew that she has lost", () => {
  const table = duel().do("fire", { at: "b", part: "crew", weapon: "ballista" }, { d20: 19, d10: 5 });
  expect(unitRows(battleReport(table.timeline)).map(({ fate }) => fate)).toEqual([
    "1,500 hp left",
    "1,500 hp, 1 crew lost",
  ]);
});

test("a unit that takes a removed one's id comes after it in the report", () => {
  const add = { do: "add", type: "vehicles/caravel", x: 200, y: 200, facing: "east", traits: { side: "red" } };
  const table = duel().give(add);
  const { id } = table.timeline.battle.units.at(-1);
  const { records } = battleReport(table.give({ do: "remove", unit: id }).give(add).timeline);
  expect(records.filter(({ unit }) => unit.id === id).map(({ loss }) => loss?.fate)).toEqual(["Removed", undefined]);
});

test("the Markdown has every table, and names stay text", () => {
  const table = duel({ name: "<b>*Gull*</b> | [x](y) www.a.b" }).damage("b", 40);
  const markdown = reportMarkdown(battleReport(table.give({ do: "rename", name: "# One\ntwo" }).timeline));
  expect(markdown).toMatch(/^# \\# One two\n\n\*\*Undecided in round 1\.\*\*/);
  expect(markdown).toContain("| Round | Blue | Red |\n| --: | --: | --: |\n| 1 | 40 | 0 |");
  expect(markdown).toContain("| Blue | 0 | 40 | 0 | 0 | 1 of 1 left |");
  expect(markdown).toContain(String.raw`| \<b\>\*Gull\*\</b\> \| \[x\](y) www\.a.b | Red | 0 |`);
});

test("a side that holds out wins in the last round that was fought", () => {
  const units = [ship("a", "sloop", { side: "red" }), ship("b", "sloop", { side: "blue", y: 14 })];
  const table = battleOf({ units, victory: [{ side: "red", survive: 2, text: "Red holds out." }] });
  const report = battleReport(table.nextRound().nextRound().timeline);
  expect(verdictOf(report).title).toBe("Victory for Red in round 2");
  expect(report.damage.map(([round]) => round)).toEqual([1, 2]);
});

test("running into a friend is damage taken, and none dealt", () => {
  const table = battleOf({
    wind: { toward: "east" },
    units: [
      ship("a", "brigantine", { side: "red", speed: 30 }),
      ship("b", "brigantine", { side: "red", x: 20 }),
      ship("c", "sloop", { side: "blue", y: 90 }),
    ],
  }).do("coast", {}, { d10: 10 });
  expect(recordOf(table, "b").taken).toBeGreaterThan(0);
  expect(recordOf(table, "a").dealt).toBe(0);
});

test.each([
  ["Fireball", { to: { x: 6, y: 0 } }],
  ["Spirit Guardians", {}],
])("what %s deals counts for its caster", (spell, place) => {
  const table = skirmish([hero("Ada", "red", 0, knowing(spell)), beast("Ogre", "ogre", 2)]);
  table.use(spell, [], {}, place).give({ do: "end" });
  expect(table.hp("Ogre")).toBeLessThan(59);
  expect(recordOf(table, "Ada").dealt).toBe(59 - table.hp("Ogre"));
});
