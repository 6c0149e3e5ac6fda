import { expect, test } from "vitest";
import { readJson } from "../../src/formats/json/read-json.ts";
import { battleIn, duel, open, unitOf } from "../helpers/files.ts";

const CLEAN = `{
  "name": "Café run",
  "scale": 5,
  "wind": { "toward": "north" },
  "settings": { "steadyDrift": true },
  "currents": [{ "toward": "east", "speed": 10, "x": -6, "y": 0, "width": 30, "height": 20 }],
  "units": [
    { "id": "a", "type": "vehicles/galley", "side": "red fleet", "x": 0, "y": 0, "propulsion": "oars", "speed": 25, "initiative": 20 },
    { "id": "b", "type": "vehicles/man-of-war", "side": "blue", "x": 0, "y": -60, "hidden": false, "initiative": 10 }
  ],
  "victory": [{ "side": "red fleet", "text": "Sunk", "defeat": "b" }],
  "script": [
    { "unit": "a", "do": "fire", "at": "b", "weapon": "mangonel", "dice": { "d20": 19, "d10": [3, 9] } },
    { "unit": "a", "do": "accelerate", "by": 10 },
    { "unit": "b", "do": "damage", "amount": "3d10+2" }
  ]
}`;

test("keys that differ only in where their numbers break are two keys", () => {
  const keys = { "cannon-1-1": 1, "cannon-11": 2 };
  expect(readJson(JSON.stringify(keys), (value) => value)).toEqual(keys);
});

const swap = (from, to) => (text) => text.replaceAll(from, to);

test.each([
  ["a byte-order mark", (text) => `\uFEFF${text}`],
  ["Windows line ends", swap("\n", "\r\n")],
  ["old Mac line ends and comments", swap("\n", " // note\r")],
  ["block comments", swap('"units"', '/* the "fleet */ "units"')],
  ["trailing commas", swap(" }", ", }")],
  ["tabs", swap("  ", "\t")],
  ["no-break spaces throughout", swap(" ", "\u00A0")],
  ["keys in capitals", swap(/"\w+":/g, (key) => key.toUpperCase())],
  ["keys with stray spaces", swap(/"(\w+)":/g, '" $1 ":')],
  ["a key in two words", swap("steadyDrift", "steady_drift")],
  ["words in capitals", swap(/"(north|east|oars|fire|mangonel|red fleet|3d10\+2)"/g, (word) => word.toUpperCase())],
  ["words with stray spaces", swap(/: "([^"]+)"/g, ': " $1 "')],
  ["a doubled space in one mention of a side", (text) => text.replace("red fleet", "red  fleet")],
  ["ids mentioned in capitals", swap(/"(unit|at|defeat)": "\w"/g, (pair) => pair.toUpperCase())],
  ["a type with spaces", swap("vehicles/man-of-war", "Vehicles / Man of War")],
  ["a type with long dashes", swap("man-of-war", "man–of–war")],
  ["quoted numbers", swap(/: (-?\d+)/g, ': "$1"')],
  ["whole numbers with a point", swap(/: (-?\d+)/g, ': "$1.0"')],
  ["a typeset minus", swap("-60", '"−60"')],
  ["feet with their unit", swap(/"(speed|by|scale)": (\d+)/g, '"$1": "$2 ft"')],
  ["flags as words", (text) => text.replace("true", '"Yes"').replace("false", '"FALSE"')],
  ["accents stored apart", (text) => text.normalize("NFD")],
  ["an empty brief", swap('"scale"', '"brief": "", "scale"')],
])("a file with %s reads as the clean one", (_, retype) => {
  const typed = retype(CLEAN);
  expect(typed).not.toBe(CLEAN);
  expect(open(typed)).toEqual({ ...open(CLEAN), refused: [] });
});

test("a number can be an id or a name", () => {
  const battle = battleIn(duel({ script: [{ do: "damage", unit: 7, amount: 100 }] }, { id: 7, name: 42 }));
  expect(unitOf(battle, "7")).toMatchObject({ name: "42", hp: 1400 });
});

test("a line break in a name is a space", () => {
  expect(battleIn(duel({ name: "Ram\nat\tdawn" })).name).toBe("Ram at dawn");
});

test("text that looks like markup, a comment or a built-in name stays text", () => {
  const name = '<b>"A" // $& \\ /* B';
  const battle = battleIn(duel({ name, brief: "10\u00A0ft" }, { id: "__proto__", name, side: "constructor" }));
  expect(battle).toMatchObject({ name, brief: "10\u00A0ft", active: "__proto__" });
  expect(battle.units[0]).toMatchObject({ name, side: "constructor" });
});
