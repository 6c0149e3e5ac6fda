import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Battle } from "../src/battle/battle.ts";
import { isAble, isBeaten, isGone } from "../src/battle/unit.ts";
import { scenarioText } from "../src/files/scenario-text.ts";
import { hullOf } from "../src/grid/hull.ts";
import { BOOKS } from "../src/rulebooks/registry.ts";
import { traitsOf, traitValue } from "../src/rules/traits.ts";
import { battleOf, ship, Table } from "./battle.ts";
import { faultIn, open } from "./files.ts";
import { FLEET } from "./homebrew-ships.ts";
import { imported, SLIPWAY } from "./homebrew.ts";
import { edits, setUpBy } from "./set-ups.ts";

const exported = (battle: Battle) => scenarioText({ battle, books: BOOKS });
const startOf = (text: string) => open(text).timeline.start;

/** All that a GM can set, of the units that are still there. */
function setUpOf(battle: Battle) {
  const { name, brief, notes, chart, wind, windShifts, settings, secrets, fog, lessons } = battle;
  const present = battle.units.filter((unit) => !isGone(unit));
  const has = (id) => present.some((unit) => unit.id === id);
  const isSide = (side) => present.some((unit) => unit.side === side);
  const units = present.map((unit) => {
    const { id, design, size, serving, partDamage, portrait, squadron, stance, aboard } = unit;
    const traits = traitsOf({ battle, books: BOOKS }, { ...unit, aboard: null }).map(({ key }) => [
      key,
      traitValue(unit, key),
    ]);
    const isLoyal = isAble(unit) && battle.units.find((each) => each.id === aboard?.ship)?.side === unit.side;
    return {
      same: { id, design, size, serving, partDamage, portrait, squadron, hull: hullOf(unit) },
      stance: stance?.at && !has(stance.at) ? { kind: "engage" } : stance,
      aboard: aboard && {
        ...aboard,
        post: null,
        role: aboard.role === "sheltering",
        captain: isLoyal && aboard.captain,
      },
      // A ship that opens as a hulk has lost its way.
      traits: { ...Object.fromEntries(traits), ...(isBeaten(unit) && { speed: null }) },
    };
  });
  return {
    same: { name, brief, notes, chart, wind, windShifts, settings, fog, lessons },
    units,
    secrets: { ...secrets, players: secrets.players.filter(isSide) },
    goals: battle.goals.filter(({ side, defeat }) => isSide(side) && (!defeat || has(defeat))),
  };
}

test("whatever the GM sets up is exported, and opens the same", () => {
  let designs = 0;
  fc.assert(
    fc.property(edits, (picks) => {
      const { battle } = setUpBy(picks);
      const { text } = exported(battle);
      if (text.includes('"designs"')) designs++;
      expect(setUpOf(startOf(text))).toEqual(setUpOf(battle));
    }),
    { seed: 1, numRuns: 100, endOnFailure: true },
  );
  expect(designs).toBeGreaterThan(20);
});

test.each(readdirSync("assets/battles"))("%s comes back as it was, with no stat block of its own", (file) => {
  const start = startOf(readFileSync(`assets/battles/${file}`, "utf8"));
  const { text, leftOut } = exported(start);
  expect({ ...startOf(text), luck: null }).toEqual({ ...start, luck: null });
  expect([leftOut, JSON.parse(text).designs]).toEqual([[], undefined]);
});

test("imported ships travel with their stat blocks, and open the same", () => {
  const units = imported(FLEET).ships.map(({ unit }, place) => ({
    ...unit,
    id: `ship-${place}`,
    side: "red",
    y: 40 * place,
  }));
  const battle = { ...SLIPWAY.battle, units };
  expect(setUpOf(startOf(exported(battle).text))).toEqual(setUpOf(battle));
});

test("in mid-battle the present round becomes the first, and what is lost is named", () => {
  const table = battleOf({
    wind: { toward: "east", shifts: [2, 6].map((round) => ({ round, toward: "north" })) },
    units: [
      ship("a", "sloop", { side: "red", speed: 20 }),
      ship("b", "sloop", { side: "blue", y: 30 }),
      ship("c", "rowboat", { side: "blue", y: 60 }),
    ],
    victory: [
      { side: "red", text: "Hold out.", survive: 10 },
      { side: "red", text: "Sink the boat.", defeat: "c" },
    ],
  });
  table.nextRound().nextRound().damage("b", 30).damage("c", 500);
  const { text, leftOut } = exported(table.battle);
  const reopened = new Table(open(text).timeline);
  expect(reopened.battle).toMatchObject({
    round: 1,
    wind: "north",
    windShifts: { schedule: [{ round: 4 }] },
    goals: [{ survive: 8 }],
  });
  expect([reopened.pose("a"), reopened.unit("b").hp]).toEqual([table.pose("a"), table.unit("b").hp]);
  expect(leftOut).toEqual(["1 lost unit", "1 spent victory condition"]);
});

test("a stat block of the file's own is checked, with its place", () => {
  const { design } = battleOf({ units: [ship("a", "sloop")] }).unit();
  const file = (changes, unit = {}) => ({
    designs: { heavy: { ...design, ...changes } },
    units: [ship("a", "sloop", { design: "Heavy", ...unit })],
  });
  expect(open(file({ length: 60 })).timeline.battle.units[0].length).toBe(12);
  expect(faultIn(file({ length: 1e9 }))).toContain("designs.heavy.length: This figure");
  expect(faultIn(file({}, { design: "hevy" }))).toContain('Did you mean "heavy"?');
  expect(faultIn(file({}, { type: "vehicles/barge" }))).toContain('That design is of the type "vehicles/sloop"');
});
