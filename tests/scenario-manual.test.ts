import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BOOKS } from "../src/rulebooks/registry.ts";
import { designsIn } from "../src/rules/muster.ts";
import { UNIT_VERBS } from "../src/rules/orders.ts";
import { traitsOf } from "../src/rules/traits.ts";
import { battleIn, faultIn, open } from "./files.ts";

const MANUAL = readFileSync(new URL("../docs/scenario-file.md", import.meta.url), "utf8");
const examples = [...MANUAL.matchAll(/```json\r?\n(.*?)```/gs)].map(([, text]) => text);

test("every example opens, and no step of it is refused", () => {
  expect(examples.length).toBeGreaterThan(1);
  for (const example of examples)
    expect(open(example)).toMatchObject({ timeline: { battle: { phase: "fighting" } }, refused: [] });
});

test("the fault that it shows is the one that is given", () => {
  expect(MANUAL).toContain(faultIn(examples[0].replace("vehicles/barge", "vehicles/barg")));
});

test("it names every type, trait and order", () => {
  const types = designsIn(BOOKS).map(({ type }) => type);
  const battle = battleIn({ units: types.map((type) => ({ type, x: 0, y: 0, overlap: true })) });
  const traits = battle.units.flatMap((unit) => traitsOf({ battle, books: BOOKS }, unit).map(({ key }) => key));
  expect([...types, ...traits, ...UNIT_VERBS].filter((word) => !MANUAL.includes(`\`${word}\``))).toEqual([]);
});
