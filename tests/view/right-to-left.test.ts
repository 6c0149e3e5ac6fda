import { expect, test } from "vitest";
import { battleReport } from "../../src/features/report/battle-report.ts";
import { reportMarkdown } from "../../src/features/report/report-markdown.ts";
import { bidiIsolated } from "../../src/view/text/bidi.ts";
import { battleOf, ship } from "../helpers/battle.ts";
import { run, tempFile } from "../helpers/command.ts";

const marked = (text) => text.replaceAll("\u2067", "<").replaceAll("\u2069", ">");

test.each([
  "Tern fires at Skua: 28 damage.",
  "<דרור> fires at <السفينة>: 28 damage.",
  "<דרור> 20, <السفينة> 10",
  "It rams <דרור>. <السفينة> sinks.",
  "After ramming <דרור>, <السفينة> stops.",
  '<אח"י כנף-רוח> · 31 crew',
  "<کشتی\u200Cها 2 دریا> takes 5.",
  "Victory for Blue. <הספינה הגיעה, אחרי 3 ימים, לנמל.>",
])("right-to-left phrases are isolated as in %s", (wanted) => {
  const shown = bidiIsolated(wanted.replaceAll(/[<>]/g, ""));
  expect(marked(shown)).toBe(wanted);
  expect(bidiIsolated(shown)).toBe(shown);
});

test("no control of direction in a name reaches the rest of the line", () => {
  for (const control of "\u061C\u200E\u200F\u202A\u202B\u202C\u202D\u202E\u2066\u2067\u2068\u2069")
    expect(bidiIsolated(`Skua${control} takes 28.`)).toBe("Skua takes 28.");
});

const DUEL = {
  seed: 1,
  units: [
    ship("tern", "brigantine", { name: "דרור", side: "blue", y: 20, initiative: 20 }),
    ship("skua", "caravel", { name: "Skua\u202E", side: "red", initiative: 10 }),
  ],
  script: [{ do: "fire", at: "skua" }],
};

test("the terminal isolates names, and its JSON keeps them whole", () => {
  const path = tempFile(DUEL);
  expect(marked(run("play", path).stdout)).toMatch(/<דרור> fires .* at Skua\b/);
  for (const words of [["play"], ["play", "--json"], ["simulate", "--runs", "1", "--rounds", "1"]])
    expect(run(...words, path).stdout).not.toContain("\u202E");
  expect(JSON.parse(run("play", "--json", path).stdout).units.map(({ name }) => name)).toEqual(["דרור", "Skua\u202E"]);
});

test("the report isolates names", () => {
  const report = marked(reportMarkdown(battleReport(battleOf(DUEL).timeline)));
  expect(report).toContain("| <דרור> |");
  expect(report).toContain("| Skua |");
});
