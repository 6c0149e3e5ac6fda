import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { OddsAccumulator } from "../../src/ai/simulation/odds.ts";
import { simulateRun } from "../../src/ai/simulation/simulate.ts";
import { joinLines } from "../../src/formats/journal/journal.ts";
import { saveText } from "../../src/formats/save/save-file.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { ship } from "../helpers/battle.ts";
import { COMMAND, run, tempFile } from "../helpers/command.ts";
import { open } from "../helpers/files.ts";
import { journalOf } from "../helpers/journals.ts";

const units = [
  ship("Tern", "brigantine", { side: "red", speed: 20, hp: 170 }),
  ship("Skua", "brigantine", { side: "blue", speed: 20, hp: 170, y: 24 }),
];
const DUEL = { settings: { hullPoints: "quarter" }, wind: { toward: "east" }, units };

function odds(file, ...options) {
  const { status, stdout, stderr } = run("simulate", tempFile(file), "--json", "--runs", "12", ...options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

test("simulate prints the seed, the chances, a chart of lengths and the losses, and no progress to a pipe", () => {
  const { status, stdout, stderr } = run("simulate", tempFile({ ...DUEL, seed: 9 }), "--runs", "12");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/^Ram at dawn\n12 runs of at most 200 rounds, with seed 9\.\n/);
  expect(stdout).toMatch(
    /Blue +\d+% +± \d+ +\d+ runs?.*Rounds +Runs\n +\S+ +\d+ +█.*Expected losses.*Most often lost/s,
  );
});

test("its threads give what one thread gives, each run from the set-up", () => {
  const simulation = { battle: open(DUEL).timeline.start, seed: 9, rounds: 200 };
  const tally = new OddsAccumulator(simulation);
  for (let number = 0; number < 12; number++) tally.add(simulateRun(simulation, BOOKS, number));
  const [blue, red] = tally.odds().sides;
  expect(odds({ ...DUEL, seed: 9 })).toMatchObject({
    runs: 12,
    seed: 9,
    wins: { blue: blue.count, red: red.count },
    losses: { blue: blue.losses, red: red.losses },
  });
});

test("the seed that is printed gives the same result again, even after a script that rolls dice", () => {
  const file = { ...DUEL, script: [{ do: "damage", unit: "Tern", amount: "4d20" }] };
  const first = odds(file);
  expect(odds(file, "--seed", String(first.seed))).toEqual(first);
});

test("--seed outranks the file's, and a saved battle has one of its own", () => {
  expect(odds({ ...DUEL, seed: 9 }, "--seed", "-4")).toEqual(odds({ ...DUEL, seed: -4 }));
  const save = saveText(open(DUEL).timeline);
  expect(odds(save)).toEqual(odds(save));
});

test("it starts after the script, and lists the steps that were refused", () => {
  const script = [
    { do: "accelerate", by: 900 },
    { do: "damage", unit: "Skua", amount: 1000 },
  ];
  expect(odds({ ...DUEL, script })).toMatchObject({ wins: { red: 12, blue: 0 }, refused: [{ step: 0 }] });
});

test.each([
  ["ships too far apart for the rounds", [units[0], { ...units[1], x: 5000 }]],
  ["one side", [units[0]]],
  ["an empty sea", []],
])("a battle of %s is undecided", (_, fleet) => {
  expect(odds({ ...DUEL, units: fleet }, "--rounds", "3")).toMatchObject({
    undecided: 12,
    roundLimit: 3,
    lengths: null,
  });
});

test("a journal from the data folder has the odds of its export", () => {
  const { timeline } = open(DUEL);
  expect(odds(joinLines(journalOf([timeline, timeline])))).toEqual(odds(saveText(timeline)));
});

test("a seed counts however it is typed", () => {
  expect(odds({ ...DUEL, seed: undefined, Seed: "41" }).seed).toBe(41);
});

test("any name will do for a side, and none can steer the terminal", () => {
  const file = { ...DUEL, name: "\u001B[2J", units: [{ ...units[0], side: "constructor" }, units[1]] };
  expect(Object.keys(odds(file).wins)).toEqual(["blue", "constructor"]);
  expect(run("simulate", tempFile(file), "--runs", "1").stdout).not.toContain("\u001B");
});

test("on a terminal it shows progress, and wipes it", () => {
  const terminal = "data:text/javascript,process.stderr.isTTY=true";
  const words = ["--import", terminal, COMMAND, "simulate", tempFile(DUEL), "--runs", "5", "--json"];
  const { stdout, stderr } = spawnSync(process.execPath, words, { encoding: "utf8" });
  expect(stderr).toContain("0 of 5 runs");
  expect(stderr.split("\r").at(-1)).toBe("\u001B[K");
  expect(JSON.parse(stdout).runs).toBe(5);
});

test.each([
  ["--runs", "0", "from 1 to 1000000"],
  ["--runs", "2.5", "from 1 to 1000000"],
  ["--rounds", "10001", "from 1 to 10000"],
  ["--seed", "luck", "whole number"],
])("%s %s is refused with its limits", (option, value, limits) => {
  const result = run("simulate", tempFile(DUEL), option, value);
  expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(limits) });
});

test("a file that cannot be used exits with 2 and one line", () => {
  const { status, stdout, stderr } = run("simulate", tempFile({ units: [ship("a", "submarine")] }));
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^.*units\[0\].*submarine.*\n$/);
});
