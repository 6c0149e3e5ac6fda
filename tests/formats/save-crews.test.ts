import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seek } from "../../src/battle/timeline.ts";
import { dice } from "../../src/dice/notation.ts";
import { saveText } from "../../src/formats/save/save-file.ts";
import { faultIn, open, raid } from "../helpers/files.ts";
import { give, reloaded } from "../helpers/saves.ts";

const OTHERS = { kraken: { type: "creatures/kraken", side: "green", x: 14, y: 0, initiative: 1 } };
const CONTEST = { do: "contest", checks: { a: "other", b: "other" } };

/** Leaves a lasting area, a grapple and a boarding under way, after a change of scale each way. */
const SCRIPT = [
  { do: "edit", set: { weapons: ["mangonel"] } },
  { do: "damage", unit: "b", part: "helm", amount: 10 },
  { do: "area", shape: "cone", size: 15, x: 8, y: 5, angle: 30, amount: "1d4", dc: 10, rounds: 5 },
  { do: "scale", scale: 60 },
  { do: "scale", scale: 5 },
  { do: "grapple", at: "b", dice: { d20: [20, 1] } },
  { do: "board" },
  CONTEST,
];
const begun = (steps, seed = 1) => open(raid({ script: SCRIPT.slice(0, steps) }, OTHERS), seed).timeline;

const anyOf = fc.constantFrom;
const id = anyOf("a", "b", "ines", "odo", "vik", "kraken");
const cell = { x: fc.integer({ min: -2, max: 15 }), y: fc.integer({ min: -2, max: 9 }) };
const order = (verbs, fields = {}) => fc.record({ do: anyOf(...verbs.split(" ")), ...fields });
const area = fc.record({
  name: anyOf("Fire"),
  template: fc.record({
    shape: anyOf("sphere", "line"),
    feet: anyOf(20),
    origin: anyOf({ x: 20, y: 15 }, { x: 0, y: -10 }),
    angle: anyOf(0, 45),
  }),
  damage: anyOf(null, { amount: dice(3, 6), type: "fire", siege: false }),
  save: anyOf(null, { ability: "wisdom", dc: 12, half: true }),
  rounds: anyOf(0, 2),
});
const traits = anyOf(
  { size: "gargantuan" },
  { below: true },
  { ranged: "1d8" },
  { weapons: ["ram"] },
  { tilesLong: 4 },
  { notable: true },
);

const orders = fc.oneof(
  { weight: 4, arbitrary: order("end") },
  { weight: 3, arbitrary: order("move fire shove grapple climb surge dash", { unit: anyOf(null), at: id }) },
  {
    weight: 2,
    arbitrary: order("storm board release break-free", { unit: anyOf(null), hirelings: anyOf("aside", "minions") }),
  },
  order("walk man cast", { unit: anyOf(null), to: fc.record(cell), part: anyOf("helm", "weapon"), area }),
  order("move", { unit: anyOf(null), turn: anyOf("port", "starboard") }),
  order("role command step-down cast-off remove", { unit: id, role: anyOf("crew", "sheltering") }),
  order("damage", {
    unit: id,
    amount: anyOf(dice(2, 10), dice(0, 1, 300)),
    type: anyOf("fire"),
    siege: anyOf(false),
    part: anyOf(undefined, "oars"),
  }),
  order("edit", { unit: id, traits }),
  order("place", { unit: id, pose: fc.record({ ...cell, facing: anyOf("east", "north") }) }),
  order("scale", { scale: anyOf(5, 60) }),
  order("area dispel", { area, zone: anyOf(0) }),
  { weight: 2, arbitrary: anyOf(CONTEST, { ...CONTEST, losses: "damage" }) },
  order("prize", { fate: anyOf("disabled", "sunk"), recruit: fc.boolean() }),
  order("undo"),
);
const games = fc.tuple(
  fc.nat(),
  fc.nat(SCRIPT.length),
  fc.array(orders, { minLength: 10, maxLength: 40, size: "max" }),
);

/** JSON writes -0 as 0, which no rule can tell from it. */
const plainly = (timeline) => JSON.parse(JSON.stringify(timeline));

describe("a saved battle with people aboard", () => {
  test("comes back with its berths, parts, areas, grapples and boarding, at every step", () => {
    const timeline = begun(SCRIPT.length);
    expect(timeline.battle).toMatchObject({
      zones: [{ ship: "b" }],
      grapples: [{ on: "b" }],
      boarding: { contests: [{}] },
    });
    for (let cursor = 0; cursor <= timeline.cursor; cursor++)
      expect(reloaded(seek(timeline, cursor))).toEqual(seek(timeline, cursor));
  });

  test("comes back whatever has been played", () => {
    fc.assert(
      fc.property(games, ([seed, steps, given]) => {
        const timeline = given.reduce(give, begun(steps, seed));
        expect(plainly(reloaded(timeline))).toEqual(plainly(timeline));
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe("a damaged one", () => {
  const TEXT = saveText(begun(SCRIPT.length));
  const altered = (alter) => {
    const save = JSON.parse(TEXT);
    alter(save);
    return JSON.stringify(save);
  };
  const { start, entries, designs } = JSON.parse(TEXT);
  const berth = start.units[1].aboard;
  const zone = entries.flat().find(({ changes }) => changes?.zones).changes.zones[0];
  const boarding = { ships: ["a", "b"], contests: [], winner: null };

  const BERTHS = [
    ["in a ship that does not exist", { ship: "z" }],
    ["in itself", { ship: "ines" }],
    ["in a monster", { ship: "kraken" }],
    ["past the bow", { x: 14 }],
    ["past the rail", { y: 4 }],
  ];

  test.each(BERTHS)("with a berth %s names the place", (_, changes) => {
    const aboard = { ...berth, ...changes };
    expect(faultIn(altered((save) => (save.start.units[1].aboard = aboard)))).toContain("damaged at start.units.");
    const event = { was: "batch-changed", updates: [{ id: "ines", changes: { aboard } }] };
    expect(faultIn(altered((save) => save.entries[2].push(event)))).toContain("damaged at entries[2].");
  });

  test.each([
    ["grapples", [{ by: "z", on: "b", melee: null }]],
    ["grapples", [{ by: "a", on: "a", melee: null }]],
    ["grapples", [{ by: "a", on: "vik", melee: null }]],
    ["grapples", [{ by: "kraken", on: "a", melee: "aside" }]],
    ["zones", [{ ...zone, ship: "z" }]],
    ["boarding", { ...boarding, ships: ["a", "z"] }],
    ["boarding", { ...boarding, ships: ["a", "a"] }],
    ["boarding", { ...boarding, winner: "vik" }],
  ])("with %s that name the wrong unit names the place: %#", (key, value) => {
    expect(faultIn(altered((save) => (save.start[key] = value)))).toContain(`damaged at start.${key}.`);
    const event = { was: "battle-changed", changes: { [key]: value } };
    expect(faultIn(altered((save) => save.entries[2].push(event)))).toContain("damaged at entries[2].");
  });

  test.each([
    ["a ship gone from under its people", { was: "removed", id: "b" }, "entries[2]"],
    ["a ship aboard a ship", { was: "changed", id: "b", changes: { aboard: berth } }, "entries[2]"],
    [
      "a deck that shrinks",
      { was: "changed", id: "a", changes: { design: { ...designs[0], length: 5 } } },
      "entries[2]",
    ],
    ["an update of a stranger", { was: "batch-changed", updates: [{ id: "z", changes: {} }] }, "entries[2]"],
    ["an unknown scale", { was: "batch-changed", updates: [], scale: 30 }, "entries[2][0].scale"],
    [
      "an area off any map",
      { was: "burst", type: null, template: { ...zone.template, origin: { x: 1e300, y: 0 } } },
      "entries[2][0].template.origin.x",
    ],
  ])("with %s names the place", (_, event, place) => {
    expect(faultIn(altered((save) => (save.entries[2] = [event])))).toBe(`This file is damaged at ${place}.`);
  });
});
