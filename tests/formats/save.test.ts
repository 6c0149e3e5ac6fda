import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seek } from "../../src/battle/timeline.ts";
import { dice } from "../../src/dice/notation.ts";
import { restoreTimeline, SAVE_VERSION, saveText } from "../../src/formats/save/save-file.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { duel, faultIn, open } from "../helpers/files.ts";
import { give, reloaded } from "../helpers/saves.ts";

/** Crowded, so that random orders ram, ground, drift and sink. */
const MELEE = {
  wind: { toward: "east" },
  settings: { hullPoints: "quarter" },
  terrain: [{ kind: "reef", shape: "oval", x: 44, y: -12, width: 8, height: 30 }],
  currents: [{ toward: "south", speed: 10, x: 20, y: -40, width: 20, height: 80 }],
  victory: [{ side: "blue", text: "Hold out", survive: 3 }],
  units: [
    { id: "a", type: "vehicles/galley", side: "red", x: 0, y: 0, facing: "east", propulsion: "oars", speed: 25 },
    { id: "b", type: "vehicles/cutter", side: "blue", x: 30, y: -4, facing: "south", speed: 20, name: '"B"\u00A0// é' },
    { id: "c", type: "vehicles/frigate", side: "blue", x: 8, y: 12, facing: "east", speed: 15 },
    { id: "d", type: "objects/barrels", x: 27, y: 2 },
  ],
};

const anyOf = fc.constantFrom;
const id = anyOf("a", "b", "c", "d");
const facing = anyOf("north", "east", "south", "west");
const pose = { x: fc.integer({ min: -10, max: 40 }), y: fc.integer({ min: -10, max: 20 }), facing };
const amount = anyOf(dice(3, 10), dice(0, 1, 310), dice(0, 1, 999));
const order = (verb, fields = {}) => fc.record({ do: anyOf(...verb.split(" ")), ...fields });

/** A `unit` of `null` stands for the one whose turn it is. */
const orders = fc.oneof(
  { weight: 4, arbitrary: order("end") },
  {
    weight: 6,
    arbitrary: order("steer accelerate decelerate dash dodge reverse shove fire anchor", {
      unit: anyOf(null),
      turn: anyOf(undefined, "port", "starboard"),
      at: id,
    }),
  },
  order("fire", { unit: anyOf(null), at: id }),
  order("damage heal", { unit: id, amount, type: anyOf("fire"), siege: fc.boolean() }),
  order("edit", { unit: id, traits: anyOf({ hp: 20 }, { masterwork: true }, { initiative: null }, { fleeing: true }) }),
  order("place", { unit: id, pose: fc.record(pose) }),
  order("add", { type: anyOf("vehicles/rowboat", "objects/rock"), traits: anyOf({}), ...pose }),
  order("remove reorder", { unit: id, to: fc.nat(2) }),
  order("wind play-on", { toward: fc.option(facing) }),
  order("settings", { settings: anyOf({ hullPoints: "half" }, { driverCheck: 10 }) }),
  order("undo"),
);
const games = fc.tuple(fc.nat(), fc.array(orders, { minLength: 10, maxLength: 40, size: "max" }));

const played = ([seed, given]) => given.reduce(give, open(MELEE, seed).timeline);

describe("a saved battle", () => {
  test("comes back with its history and its place in it", () => {
    fc.assert(
      fc.property(games, fc.nat(45), (game, cursor) => {
        const timeline = seek(played(game), cursor);
        expect(reloaded(timeline)).toEqual(timeline);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test("can be restored from plain values, as the browser stores them", () => {
    const timeline = open(duel({ script: [{ do: "end" }] })).timeline;
    expect(restoreTimeline(structuredClone({ version: SAVE_VERSION, ...timeline }), BOOKS)).toEqual(timeline);
  });

  test("holds each stat block once, and keeps it whatever the catalogue says", () => {
    const units = [0, 20, 40].map((x) => ({ type: "vehicles/sloop", x, y: 0 }));
    const save = JSON.parse(saveText(open({ units }).timeline));
    expect(save.designs).toHaveLength(1);
    save.designs[0].threshold = 99;
    expect(open(save).timeline.battle.units.map(({ design }) => design.threshold)).toEqual([99, 99, 99]);
  });
});

describe("a save that cannot be used", () => {
  const script = [{ do: "fire", at: "b" }, { do: "dash" }, { do: "end" }, { do: "damage", unit: "b", amount: 1300 }];
  const TEXT = saveText(open(duel({ script })).timeline);
  const altered = (alter) => {
    const save = JSON.parse(TEXT);
    alter(save);
    return save;
  };
  const withEntry = (event) => (save) => (save.entries[2] = [event]);

  test("from a newer version says so, whatever else it holds", () => {
    expect(faultIn({ format: "weathergage-battle", version: SAVE_VERSION + 1 })).toMatch(/newer Weathergage.*Update/);
  });

  test("with a rulebook that is not known names the type", () => {
    expect(faultIn(altered((save) => (save.designs[0].type = "stars/ark")))).toContain('"stars/ark", whose rulebook');
  });

  test.each([
    ["no version", (save) => delete save.version, "version"],
    ["a cursor past the end", (save) => (save.cursor = 99), "cursor"],
    ["a broken stat block", (save) => delete save.designs[1].ac, "designs[1]"],
    ["a missing stat block", (save) => save.designs.pop(), "start.units[1].design"],
    ["a repeated id", (save) => (save.start.units[1].id = "a"), "start.units"],
    ["a broken state", (save) => (save.start.units[0].state.helm = "loop"), "start.units"],
    ["a turn in a round to come", (save) => (save.start.units[0].lastRound = 99_999_999), "start.units"],
    ["a stranger's turn", (save) => (save.start.active = "z"), "start.active"],
    ["a long run of broken entries", (save) => (save.entries = new Array(200_000).fill(0)), "entries[0]"],
    ["an unknown event", withEntry({ was: "eaten" }), "entries[2][0].was"],
    ["an event about a stranger", withEntry({ was: "damaged", id: "z", from: 2, to: 1 }), "entries[2]"],
    [
      "a change that breaks a state",
      withEntry({ was: "changed", id: "a", changes: { state: { sprint: "" } } }),
      "entries[2]",
    ],
    ["a turn left with a removed unit", withEntry({ was: "removed", id: "a" }), "entries[2]"],
    ["a round that goes back", withEntry({ was: "battle-changed", changes: { round: 0 } }), "entries[2]"],
  ])("with %s names the place", (_, alter, place) => {
    expect(faultIn(altered(alter))).toBe(`This file is damaged at ${place}.`);
  });

  test("cut off anywhere says so", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: TEXT.trimEnd().length - 1 }), (length) => {
        expect(faultIn(TEXT.slice(0, length))).toContain("cut off");
      }),
      { seed: 3, numRuns: 300 },
    );
  });
});
