import { expect, it } from "vitest";
import { fuzz, READERS } from "./fuzz-readers.ts";
import { randomBattle } from "./random-battle.ts";
import { randomCompany } from "./random-company.ts";
import { VEHICLE_BOOKS } from "./random-set-ups.ts";
import { randomSkirmish } from "./random-skirmish.ts";

// The first few seeds of `npm run soak`.

const BATTLES = 80;
const SKIRMISHES = 20;
const COMPANIES = 2;
const INPUTS = 25;

const WANTED = [
  ...VEHICLE_BOOKS.flatMap(({ id }) => [`${id} at 5 ft`, `${id} at 60 ft`]),
  ...["move", "walk", "shot", "refusal"].map((kind) => `preview ${kind}`),
  ...["grapple", "storm", "contest", "scale", "edit", "chart", "paste", "remove"].map((verb) => `order ${verb}`),
  "undo",
];

it("random battles of every book keep every invariant", () => {
  const unseen = new Set(WANTED);
  // Any change of rule reshuffles the battles, so it plays on until the rarest things have come up.
  for (let seed = 0; seed < BATTLES * (unseen.size > 0 ? 4 : 1); seed++)
    expect(() => randomBattle(seed, (what) => unseen.delete(what)), `battle --seed ${seed}`).not.toThrow();
  expect([...unseen]).toEqual([]);
});

it("random skirmishes keep every invariant", () => {
  const seen = new Set();
  for (let seed = 0; seed < SKIRMISHES; seed++)
    expect(() => randomSkirmish(seed * 17, (what) => seen.add(what)), `skirmish --seed ${seed * 17}`).not.toThrow();
  expect([...seen]).toEqual(expect.arrayContaining(["order use", "order walk", "order rest", "refused", "undo"]));
});

it("random companies keep their accounts, and read back as they were", () => {
  const unseen = new Set(["ending", "voyage", "refused"]);
  for (let seed = 0; seed < COMPANIES * (unseen.size > 0 ? 4 : 1); seed++)
    expect(() => randomCompany(seed, (what) => unseen.delete(what)), `company --seed ${seed}`).not.toThrow();
  expect([...unseen]).toEqual([]);
});

it.each(Object.keys(READERS))("damaged input to the %s reader is read, or clearly refused", async (name) => {
  const outcomes = new Set();
  for (let seed = 0; seed < INPUTS * (outcomes.size < 2 ? 4 : 1); seed++)
    await expect(
      fuzz(name, seed, (what) => outcomes.add(what)),
      `${name} --seed ${seed}`,
    ).resolves.toBeUndefined();
  expect(outcomes).toEqual(new Set([`${name} read`, `${name} refused`]));
});
