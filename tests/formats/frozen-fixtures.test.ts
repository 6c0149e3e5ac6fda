import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { SAVE_VERSION } from "../../src/formats/save/save-file.ts";
import { scratchFolder } from "../helpers/command.ts";
import { readFixture, writeFixture } from "../helpers/formats.ts";
import { ID } from "../helpers/journals.ts";

const fixtureOf = (version) => `tests/fixtures/format-${version}`;

// `npm run freeze` does this once, before a version is released. A fixture is never written again.
if (import.meta.env.MODE === "freeze") {
  if (existsSync(fixtureOf(SAVE_VERSION))) throw new Error(`${fixtureOf(SAVE_VERSION)} is frozen already.`);
  await writeFixture(fixtureOf(SAVE_VERSION));
}

test("each kind of file reads back as it was written today", async () => {
  const folder = scratchFolder();
  await writeFixture(folder);
  const { found, expected } = await readFixture(folder);
  expect(found).toEqual(expected);
  for (const { decisions, pictures } of found.battles) expect([decisions[0] > 3, pictures.length]).toEqual([true, 1]);
  const { units, later } = found.battles.at(-1);
  const wanted = ["office", "under the order", "wounded", "flooding", "light", "extra fore", "loot", "memberId"];
  expect(wanted.filter((word) => ![...units, ...later].join().includes(word))).toEqual([]);
  const [{ endings, voyage }] = found.company;
  expect(later).toContain(`company ${ID} in ${endings[0].battle}`);
  expect([endings[0].prizes.length, voyage.days.length]).toEqual([1, 2]);
  expect(found.data.at(-2)).toMatchObject({ cursor: 6, steps: { length: 7 } });
});

// The present format has no fixture until it is released.
const lastFrozen = existsSync(fixtureOf(SAVE_VERSION)) ? SAVE_VERSION : SAVE_VERSION - 1;

for (let version = 1; version <= lastFrozen; version++)
  test(`the files of format ${version} still read as they did`, async () => {
    const { found, expected } = await readFixture(fixtureOf(version));
    expect(found).toEqual(expected);
  });
