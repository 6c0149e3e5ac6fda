import { describe, expect, test } from "vitest";
import { checkFileSize, MAX_FILE_BYTES } from "../../src/formats/file-error.ts";
import { duel, faultIn } from "../helpers/files.ts";

const area = { x: 0, y: 0, width: 1, height: 1 };

describe("text that is not JSON", () => {
  test.each([
    [" \n", "The file is empty."],
    ['{\n"name": "A"\n"units": [] }', "Line 3, column 1: a comma is missing."],
    ['{\r\n"name" "A" }', "Line 2, column 8: a colon is missing."],
    ['{ "name": , "units": [] }', "column 11: a value is missing."],
    ['{ "name": "A,\n"units": [] }', "Line 1, column 11: a closing quote is missing."],
    ['{ "name": "A', "it may be cut off"],
    ['{ "units": [\n', "it may be cut off"],
    ['{ "units": [] /* note }', "a closing */ is missing"],
    ['{ "units": [] }\n{}', "Line 2, column 1: there is more text after the end."],
    ["{ “units”: [] }", "“units” is not JSON. Keys and words go in straight double quotes."],
    ["{ units: [] }", "column 3: units is not JSON."],
    ['{ "seed": NaN }', "NaN is not JSON."],
    ['{ "name": "C:\\maps" }', "a backslash in text must be written twice"],
    ['{ "name": "A\tB" }', "holds a tab"],
    ['{ "name": "A",\n"Name": "B" }', 'Line 2: "Name" is given twice.'],
  ])("%j", (text, message) => {
    expect(faultIn(text)).toContain(message);
  });
});

describe("a value that cannot be used", () => {
  test.each([
    [[], "[] should be an object in { }."],
    [{}, "units: This is missing. It should be a list in [ ]."],
    [{ units: [3] }, "units[0]: 3 should be an object in { }."],
    [{ unit: [] }, 'unit: "unit" is not a known key. Did you mean "units"?'],
    ['{ "units": [], "__proto__": { "name": "A" } }', '"__proto__" is not a known key.'],
    [duel({ scale: 10 }), "scale: The scale should be 5 or 60."],
    [duel({ name: "" }), 'name: "" should be text of 1 to 80 characters.'],
    [duel({ wind: "north" }), 'wind: "north" should be an object in { }.'],
    [duel({ wind: { toward: "up" } }), "Use north, east, south, west or calm."],
    [duel({ ground: "watter" }), 'ground: "watter" is not a known terrain. Did you mean "water"?'],
    [duel({ settings: { steadyDrift: "often" } }), 'settings.steadyDrift: "often" should be true or false.'],
    [duel({ terrain: [{ kind: "reef", ...area, width: 0 }] }), "terrain[0].width: 0 should be a whole number of cells"],
    [duel({ currents: [{ toward: "east", ...area }] }), "currents[0].speed: This is missing."],
    [duel({ lessons: [{ title: "A", text: "B", until: "win" }] }), 'lessons[0].until: "win" is not a known deed.'],
  ])("at the top: %#", (file, message) => {
    expect(faultIn(file)).toContain(message);
  });

  test.each([
    [{ type: "galley" }, 'units[0].type: "galley" is not a known type. Did you mean "vehicles/galley"?'],
    [{ type: "submarine" }, /"submarine" is not a known type\. The nearest of the \d+ is "\S+"\.$/],
    [{ type: 7 }, 'units[0].type: 7 should be a word such as "vehicles/rowboat".'],
    [{ masterwork: true, hp: 9999 }, "units[0].hp: Hit points must be"],
    [{ x: null }, "units[0].x: This is missing."],
    [{ x: 1.5 }, "units[0].x: 1.5 should be a whole number of cells"],
    [{ x: "40 ft" }, 'units[0].x: "40 ft" should be a whole number of cells'],
    [{ x: 1_000_001 }, "from -1000000 to 1000000"],
    [{ hp: "1.000" }, 'units[0].hp: Hit points must be a whole number from 0 to 1500, not "1.000".'],
    [{ hp: 1501 }, "units[0].hp: Hit points must be a whole number from 0 to 1500, not 1501."],
    [{ speed: 12 }, "units[0].speed: Speed must be a multiple of 5"],
    [{ sped: 10 }, 'units[0].sped: "sped" is not a known key. Did you mean "speed"?'],
    [{ propulsion: "steam" }, "Propulsion must be sails, oars or current"],
    [{ side: ["red"] }, 'units[0].side: ["red"] should be a single value'],
    [{ name: { first: "Gull" } }, "should be a single value"],
    [{ altitude: 30 }, 'units[0].altitude: "vehicles/galley" is no aircraft'],
    [{ id: "B" }, 'units[1].id: Two units have the id "b".'],
    [{ x: 30 }, 'units[0]: "a" overlaps "b".'],
  ])("in a unit: %j", (galley, message) => {
    expect(faultIn(duel({}, galley))).toMatch(message);
  });

  test.each([
    [{}, 'victory[0]: A goal needs "reach", "defeat" or "survive".'],
    [{ side: "rde", survive: 3 }, 'victory[0].side: "rde" is not a known side. Did you mean "red"?'],
    [{ defeat: "nobody" }, 'victory[0].defeat: "nobody" is not a known unit. Use a or b.'],
    [{ unit: "a", defeat: "a" }, 'victory[0].unit: "unit" goes only with "reach" or "survive".'],
    [{ unit: "b", reach: area }, 'victory[0].unit: "b" is not on the side "red".'],
  ])("in a goal: %j", (goal, message) => {
    expect(faultIn(duel({ victory: [{ side: "red", text: "Win", ...goal }] }))).toContain(message);
  });

  test("a ship on a solid object", () => {
    const file = duel();
    expect(faultIn({ units: [{ id: "skerry", type: "objects/rock", x: 1, y: 1 }, ...file.units] })).toContain(
      '"a" overlaps "skerry"',
    );
  });
});

describe.each(["\n", "\r\n", "\r"])("the line of a fault, with %j line ends", (lineEnd) => {
  const file = (...lines) =>
    ["// A note", '{ "Units": [', '{ "type": "vehicles/sloop", "x": 0, "y": 0 },', "{", ...lines, "} ] }"].join(
      lineEnd,
    );

  test("is the line of the key, however it is spelt", () => {
    const text = file('"type": "vehicles/sloop", "x": 20, "y": 0,', '"Spare Hands": -1');
    expect(faultIn(text)).toMatch(/^Line 6, units\[1]\.spareHands: /);
  });

  test("is the line of the object that lacks a key", () => {
    expect(faultIn(file('"type": "vehicles/sloop",', '"x": 20'))).toMatch(/^Line 4, units\[1]\.y: /);
  });
});

describe("limits", () => {
  test.each([
    ["units", 20_000],
    ["script", 20_000],
    ["terrain", 50_000],
    ["currents", 50_000],
    ["victory", 50],
    ["lessons", 50],
  ])("%s holds %i", (key, most) => {
    const file = JSON.stringify(duel({ [key]: new Array(most + 1).fill({}) }));
    expect(faultIn(file)).toBe(`Line 1, ${key}: This list is longer than the limit of ${most}.`);
  });

  test("no list of any kind holds more than a million", () => {
    expect(faultIn(`[${"0,".repeat(1_000_001)}]`)).toBe("The file has a list longer than the limit of 1000000.");
  });

  test("the same slip in every item of a full list is reported once", () => {
    const file = JSON.stringify(duel({ terrain: new Array(50_000).fill({ knd: "reef" }) }));
    expect(faultIn(file)).toBe('Line 1, terrain[0].knd: "knd" is not a known key. Did you mean "kind"?');
  });

  test("nesting", () => {
    expect(faultIn("[".repeat(1_000_000))).toBe("The file is nested more than 32 deep.");
    expect(faultIn("[".repeat(32) + "]".repeat(32))).toContain("should be an object");
  });

  test("size", () => {
    expect(() => checkFileSize(MAX_FILE_BYTES)).not.toThrow();
    expect(() => checkFileSize(MAX_FILE_BYTES + 1)).toThrow("larger than the limit of 256 MB");
  });

  const long = "w".repeat(100_000);
  test.each([
    ["title", duel({ name: long })],
    ["key", duel({ [long]: 1 })],
    ["name", duel({}, { name: long })],
    ["type", duel({}, { type: long })],
    ["bare word", long],
  ])("a message does not repeat all of a long %s", (_, file) => {
    expect(faultIn(file).length).toBeLessThan(600);
  });
});
