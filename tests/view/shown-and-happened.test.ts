import { describe, expect, it } from "vitest";
import { battleReport } from "../../src/features/report/battle-report.ts";
import { sideRows } from "../../src/features/report/report-tables.ts";
import { poseOf } from "../../src/grid/hull.ts";
import { previewOf } from "../../src/view/orders/preview.ts";
import { battleOf, mapObject, ship } from "../helpers/battle.ts";
import { swimmer } from "../helpers/crew.ts";
import { skimmer } from "../helpers/skimmers.ts";

const reefAt = (x, y = -20) => ({ kind: "reef", x, y, width: 4, height: 40 });
const look = (table, verb, more) => previewOf(table.scene, { do: verb, unit: "a", ...more });
const wordsOf = ({ remarks }) => remarks.map(({ text }) => text);

describe("a ram", () => {
  const charge = (hp, own) =>
    battleOf({
      wind: { toward: "east" },
      terrain: [reefAt(27)],
      units: [ship("a", "brigantine", { speed: 60, ...own }), mapObject("wreck", "wreckage", { x: 18, hp })],
    });

  it("that is all but sure to break through is shown going on, into the reef", () => {
    const table = charge(20);
    const preview = look(table, "steer");
    expect(wordsOf(preview).slice(0, 3)).toEqual([
      "Rams wreck",
      ">99% to break through wreck and go on, into the reef",
      "Crashes into the reef",
    ]);
    expect(table.do("steer").pose("a")).toEqual(poseOf(preview.ghost));
    expect(table.unit("a").x).toBe(11);
  });

  it("that is unlikely to is shown stopping, with the chance that it does not", () => {
    const preview = look(charge(55), "steer");
    expect([preview.ghost.x, wordsOf(preview)[1]]).toEqual([2, "10% to break through wreck and go on, into the reef"]);
  });

  it("counts the chance that the rammer breaks first", () => {
    expect(look(charge(40, { hp: 310 }), "steer").breakthroughs).toEqual([]);
    expect(look(charge(20, { hp: 310 }), "steer").breakthroughs[0]).toBeCloseTo(0.039, 2);
  });
});

describe("a move that is cut short", () => {
  const downstream = (terrain, toward = "south") =>
    battleOf({
      wind: { toward: "east" },
      terrain,
      currents: [{ x: -50, y: -50, width: 100, height: 100, toward, speed: 20 }],
      units: [ship("a", "sloop", { speed: 30 })],
    });
  const reportOf = (table) => table.entry.find(({ note }) => note).note.text;

  it("claims no drift after a crash", () => {
    const table = downstream([reefAt(10)]);
    expect(wordsOf(look(table, "steer"))).toEqual(["Crashes into the reef"]);
    expect(reportOf(table.do("steer", { turn: "port", after: 30 }))).toBe("a moves 10 ft.");
  });

  it("claims only the drift that there was room for", () => {
    const table = downstream([reefAt(8, 5)]);
    expect(wordsOf(look(table, "steer"))[0]).toBe("The current carries it 5 ft south");
    expect(reportOf(table.do("steer"))).toBe("a moves 30 ft, drifts 5 ft south.");
  });

  it.each([
    ["a", "b"],
    ["b", "a"],
  ])("by a harpoon from %s in %s goes nowhere, and says so", (by, on) => {
    const table = battleOf({
      units: [skimmer("a", "seeker"), skimmer("b", "seeker", { x: -12 })],
      chains: [{ by, on, feet: 30 }],
    });
    expect(wordsOf(look(table, "move"))).toContain("Makes no way, at the end of the chain to b");
    expect([reportOf(table.do("move")), table.unit("a").x]).toEqual(["a tries to move.", 0]);
  });

  it("by an opportunity attack gives how far the walker got", () => {
    const table = battleOf({
      ground: "land",
      units: [swimmer("a", 0, 0, { side: "red", hp: 1, maxHp: 30 }), swimmer("b", 1, 1, { side: "blue" })],
    });
    expect(reportOf(table.do("walk", { to: { x: 6, y: 0 } }, { d20: 19 }))).toMatch(
      /^a gets \d+ ft\.$|^a tries to move away\.$/,
    );
  });
});

describe("the report counts the damage that the log gives", () => {
  const duel = (more) =>
    battleOf({
      units: [ship("a", "brigantine", { side: "red" }), ship("b", "brigantine", { side: "blue", y: 14, ...more })],
    });
  const totalsOf = (table) =>
    sideRows(battleReport(table.timeline)).map(({ side, dealt, taken }) => [side, dealt, taken]);
  const HITS = { d20: 15, d10: 10 };

  it.each([
    ["to a part", {}, "weapon", 60],
    ["to temporary hit points", { tempHp: 50 }, undefined, 120],
    ["past 0", { hp: 40 }, undefined, 60],
  ])("%s", (_, more, part, damage) => {
    const table = duel(more).do("fire", { at: "b", part }, HITS);
    expect(table.lastLog).toContain(`hits, ${damage} damage.`);
    expect(totalsOf(table)).toEqual([
      ["blue", 0, damage],
      ["red", damage, 0],
    ]);
  });

  it("for the side that a ship was then on", () => {
    const table = duel().do("fire", { at: "b" }, HITS).edit("a", { side: "green" }).edit("b", { side: "red" });
    expect(totalsOf(table)).toEqual([
      ["blue", 0, 120],
      ["green", 0, 0],
      ["red", 120, 0],
    ]);
  });
});
