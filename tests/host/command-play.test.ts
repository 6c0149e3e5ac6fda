import { truncateSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { version } from "../../package.json";
import { MAX_FILE_BYTES } from "../../src/formats/file-error.ts";
import { saveText } from "../../src/formats/save/save-file.ts";
import { run, tempFile } from "../helpers/command.ts";
import { duel, open, raid } from "../helpers/files.ts";

const script = [{ do: "accelerate", by: 10 }, { do: "steer" }, { do: "damage", unit: "b", amount: 1500 }];

test("play prints the title, the log, the refusals and where each unit ends", () => {
  const { status, stdout, stderr } = run("play", tempFile(duel({ script })));
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/^Ram at dawn\n.*Round 1\n.*Galley accelerates to 35 ft\..*Victory for Red/s);
  expect(stdout).toContain("Refused\n  Step 1: Galley has already moved this turn.");
  expect(stdout).toContain("Galley: at 7, 0 facing east; speed 35 ft; 1500 of 1500 hit points");
});

test("play --json lists every unit, sunk ones too, and the refused steps", () => {
  const { status, stdout } = run("play", tempFile(duel({ script })), "--json");
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    round: 1,
    outcome: { winner: "red" },
    units: [
      { id: "a", x: 7, y: 0, facing: "east", speed: 35, hp: 1500, ac: 16, crew: 81, altitude: 0, conditions: [] },
      { id: "b", hp: 0, conditions: expect.arrayContaining(["sunk", "destroyed"]) },
    ],
    refused: [{ step: 1, reason: "Galley has already moved this turn." }],
  });
});

describe("with people aboard", () => {
  const fight = [
    { do: "grapple", at: "b", dice: { d20: [20, 1] } },
    { do: "damage", unit: "b", part: "sails", amount: 30 },
    { do: "damage", unit: "odo", amount: 5 },
  ];
  const ending = (steps) =>
    run("play", tempFile(raid({ script: steps })))
      .stdout.trimEnd()
      .split("\n\n")
      .at(-1)
      .split("\n");

  test("play lists them under their ships, with crews and damaged parts", () => {
    expect(ending(fight)).toEqual([
      "At the end",
      "  Heron: at 0, 0 facing east; 300 of 300 hit points; 30 of 30 crew; Grappled",
      "    Ines: aboard at 2, 3; 40 of 40 hit points",
      "    Odo: aboard at 6, 1; 15 of 20 hit points; Crew",
      "  Tern: at 0, 4 facing east; 300 of 300 hit points; 30 of 30 crew; sails at 70 of 100; Grappled",
      "    Vik: aboard at 2, 4; 20 of 20 hit points",
    ]);
  });

  test("play gives the epic scale, at which they have no cell of their own", () => {
    const lines = ending([{ do: "scale", scale: 60 }]);
    expect(lines[0]).toBe("At the end, on 60 ft tiles");
    expect(lines).toContain("    Ines: aboard; 40 of 40 hit points");
  });

  test("play --json gives their berths, and counts them apart from the hirelings", () => {
    const { scale, units } = JSON.parse(run("play", tempFile(raid({ script: fight })), "--json").stdout);
    expect(scale).toBe(5);
    expect(units[0]).toMatchObject({ id: "a", crew: 29, serving: 1, conditions: ["grappled"], aboard: null });
    expect(units[2]).toMatchObject({ id: "odo", hp: 15, ac: 12, aboard: { ship: "a", x: 6, y: 1, role: "crew" } });
  });
});

test("a saved battle gives the same units as the scenario that it came from", () => {
  const units = (file) => JSON.parse(run("play", tempFile(file), "--json").stdout).units;
  expect(units(saveText(open(duel({ script })).timeline))).toEqual(units(duel({ script })));
});

test("a file saved on Windows reads as a clean one", () => {
  const text = JSON.stringify(duel({ name: "Café", script }), null, 2);
  const typed = run("play", tempFile(`\uFEFF${text.replaceAll("\n", "\r\n")}`));
  expect(typed).toEqual({ ...run("play", tempFile(text)), status: 0 });
});

test("names cannot steer the terminal", () => {
  const name = "A\u001B[2J\u009B2J";
  const path = tempFile(duel({}, { name }));
  const json = run("play", path, "--json").stdout;
  const printed = [run("play", path).stdout, json, run("play", tempFile(duel({ [name]: 1 }))).stderr];
  for (const output of printed) {
    expect(output).toContain("[2J");
    expect(output.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  }
  expect(JSON.parse(json).units[0].name).toBe(name);
});

describe("a file that cannot be used exits with 2 and one line", () => {
  const accented = JSON.stringify(duel({ name: "Café" }));
  const oversized = () => {
    const path = tempFile("");
    truncateSync(path, MAX_FILE_BYTES + 1);
    return path;
  };

  test.each([
    ["missing", () => `${tempFile("")}.gone`, "There is no such file."],
    ["a folder", () => dirname(tempFile("")), "This is a folder, not a file."],
    ["cut off", () => tempFile('{ "units": ['), "it may be cut off"],
    [
      "an unknown type",
      () => tempFile(duel({}, { type: "vehicles/gally" })),
      'Line 1, units[0].type: "vehicles/gally"',
    ],
    ["overlapping hulls", () => tempFile(duel({}, { x: 30 })), '"a" overlaps "b"'],
    ["in Latin-1", () => tempFile(Buffer.from(accented, "latin1")), "not text in UTF-8"],
    ["in UTF-16", () => tempFile(Buffer.from(`\uFEFF${accented}`, "utf16le")), "not text in UTF-8"],
    ["too large", oversized, "larger than the limit of 256 MB"],
  ])("%s", (_, make, cause) => {
    const path = make();
    const { status, stdout, stderr } = run("play", path);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(cause)]);
    expect(stderr).toContain(`${path}: `);
  });
});

test("play without a file says what is missing", () => {
  expect(run("play")).toMatchObject({ status: 1, stderr: expect.stringContaining("missing required argument 'file'") });
});

test("--version gives the package's version", () => {
  expect(run("--version").stdout).toBe(`${version}\n`);
});
