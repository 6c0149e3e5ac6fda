import { describe, expect, it } from "vitest";
import { dice } from "../../src/dice/notation.ts";
import { chanceOfAtLeast, expectedValue } from "../../src/dice/probability.ts";
import { decide } from "../../src/rules/decide.ts";
import { percent } from "../../src/rules/words.ts";
import { previewOf } from "../../src/view/orders/preview.ts";
import { battleOf, ship } from "../helpers/battle.ts";

function facesOf(sides) {
  return Array.from({ length: sides }, (_, face) => face + 1);
}

/** How many ways a roll has of coming to each figure, by counting. */
function waysOf({ dice: { count, sides }, edge }) {
  const join = edge === "advantage" ? Math.max : edge === "disadvantage" ? Math.min : (a, b) => a + b;
  let ways = new Map(facesOf(sides).map((face) => [face, 1]));
  for (let die = 1; die < (edge ? 2 : count); die++) {
    const next = new Map();
    for (const [figure, times] of ways)
      for (const face of facesOf(sides)) next.set(join(figure, face), (next.get(join(figure, face)) ?? 0) + times);
    ways = next;
  }
  return ways;
}

/** Plays the order out with every answer to every roll, and averages each measure of the result. */
function playedOut(scene, order, measures, answers = []) {
  const result = decide(scene, order, { ask: true, answers });
  if (!("needs" in result)) return measures(result);
  const ways = [...waysOf(result.needs)];
  const all = ways.reduce((sum, [, times]) => sum + times, 0);
  return ways
    .map(([figure, times]) =>
      playedOut(scene, order, measures, [...answers, [figure]]).map((each) => (each * times) / all),
    )
    .reduce((sums, parts) => sums.map((sum, index) => sum + parts[index]));
}

function lossOf(table, { battle }, id) {
  return table.unit(id).hp - battle.units.find((unit) => unit.id === id).hp;
}

describe("a shot's odds are those of every way that the dice can fall", () => {
  const screen = ship("Hulk", "sloop", { x: 18, y: -2, facing: "south" });
  it.each([
    ["a ballista at a man-of-war", "sloop", "man-of-war", 30, []],
    ["a ballista that only a natural 1 can miss with", "sloop", "rowboat", 30, []],
    ["a ballista at long range, through cover", "sloop", "galleon", 60, [screen]],
    ["a mangonel", "frigate", "carrack", 40, []],
    ["a mangonel at long range", "frigate", "rowboat", 90, []],
  ])("for %s", (_, shooter, target, x, others) => {
    const table = battleOf({ units: [ship("Tern", shooter), ship("Skua", target, { x }), ...others] });
    const order = { do: "fire", unit: "Tern", at: "Skua" } as const;
    const [hit, damage] = playedOut(table.scene, order, (result) => [
      Number(result.entry.some((event) => event.was === "fired" && event.result !== "miss")),
      lossOf(table, result, "Skua"),
    ]);
    expect(previewOf(table.scene, order).aim).toMatchObject({
      hit: expect.closeTo(hit, 9),
      damage: expect.closeTo(damage, 9),
    });
  });

  it("and a broadside's damage is that of its shots together", () => {
    const table = battleOf({ units: [ship("Tern", "brigantine"), ship("Skua", "sloop", { y: 12 })] });
    const odds = (more) => previewOf(table.scene, { do: "fire", unit: "Tern", at: "Skua", ...more }).aim;
    expect(odds({}).damage).toBeCloseTo(4 * odds({ weapon: "ballista" }).damage, 9);
  });
});

describe("a collision's odds are those of every way that the dice can fall", () => {
  const STEER = { do: "steer", unit: "Tern" } as const;
  const charge = (others, rest = {}) =>
    battleOf({ wind: { toward: "east" }, units: [ship("Tern", "sloop", { speed: 40 }), ...others], ...rest });
  const shown = (table) => previewOf(table.scene, STEER).remarks[0].details;
  const saved = ({ entry }) =>
    Number(entry.some(({ note }) => note?.working.some((line) => / save: .* made/.test(line))));

  it("for a ram", () => {
    const table = charge([ship("Skua", "cutter", { x: 12 })]);
    const [theirs, ours] = playedOut(table.scene, STEER, (result) =>
      ["Skua", "Tern"].map((id) => lossOf(table, result, id)),
    );
    expect(shown(table)).toEqual([
      `Skua takes 8d10, about ${Math.round(theirs)}`,
      `Tern takes half of 8d10, about ${Math.round(ours)}`,
    ]);
  });

  it("for a crash", () => {
    const table = charge([], { terrain: [{ kind: "reef", x: 12, y: 0, width: 1, height: 1 }] });
    const [loss, save] = playedOut(table.scene, STEER, (result) => [lossOf(table, result, "Tern"), saved(result)]);
    expect(shown(table)).toEqual([`Tern takes 8d10, about ${Math.round(loss)}, ${percent(save)} to save for half`]);
  });

  it("for an overrun that may be fatal", () => {
    const table = charge([ship("Skiff", "rowboat", { x: 12, hp: 45 })]);
    const [save, fatal] = playedOut(table.scene, STEER, (result) => [
      saved(result),
      Number(lossOf(table, result, "Skiff") === 45),
    ]);
    expect(shown(table)[0]).toContain(`${percent(save)} to save for half, ${percent(fatal)} to be destroyed`);
  });

  it("for a shove that the other driver may help to resist", () => {
    const table = charge([ship("Skua", "cutter", { y: 4 })], { settings: { driverCheck: 11 } });
    const order = { do: "shove", unit: "Tern", at: "Skua" } as const;
    const [moved] = playedOut(table.scene, order, ({ battle }) => [battle.units[1].y - 4]);
    expect(previewOf(table.scene, order).remarks[0].text).toContain(`${percent(moved)} to push Skua 5 ft away first`);
  });
});

it("gives certainties as 0 and 1, and exact means", () => {
  expect([chanceOfAtLeast(-3, 20, "disadvantage"), chanceOfAtLeast(24, 20, "advantage")]).toEqual([1, 0]);
  expect(expectedValue(dice(16, 10, -3), (total) => total)).toBeCloseTo(85, 9);
});

it("never rounds a chance to a certainty", () => {
  expect([0, 0.0025, 0.424, 0.9975, 1].map(percent)).toEqual(["0%", "<1%", "42%", ">99%", "100%"]);
});
