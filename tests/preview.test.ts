import fc from "fast-check";
import { expect, it } from "vitest";
import { isGone } from "../src/battle/unit.ts";
import { footprint, poseOf } from "../src/grid/hull.ts";
import { overlaps } from "../src/grid/rect.ts";
import { isUnitOrder } from "../src/rules/orders.ts";
import { legsOf } from "../src/rules/track.ts";
import { aimsOf } from "../src/view/aiming.ts";
import { previewOf } from "../src/view/preview.ts";
import { battleOf, ship } from "./battle.ts";
import { offered, picks, skirmishes } from "./skirmish.ts";

/** Too little to destroy anything, since no preview can know of a breakthrough. */
const GENTLE = { d10: 1, d20: 20 };

function eventsOf({ entry }, was) {
  return entry.filter((event) => event.was === was);
}

function checkMove(table, order, { ghost, steps, impacts, pushed }) {
  const moves = eventsOf(table, "moved");
  expect(table.unit(order.unit)).toMatchObject({ ...poseOf(ghost), speed: ghost.speed });
  expect(moves.filter(({ id }) => id === order.unit).flatMap(({ legs }) => legs)).toEqual(
    expect.arrayContaining(legsOf(steps)),
  );
  expect(moves.filter(({ id }) => id !== order.unit).map(({ legs }) => poseOf(legs[0]))).toEqual(pushed.map(poseOf));
  const struck = eventsOf(table, "struck").map(({ at }) => at);
  expect(struck).toEqual(table.news.includes("fetches up") ? impacts.slice(0, -1) : impacts);
}

it("shows what then happens, for any order in any skirmish", () => {
  const seen = new Set();
  fc.assert(
    fc.property(skirmishes, picks(24), (scenario, numbers) => {
      const table = battleOf({ ...scenario, settings: {} });
      for (const pick of numbers) {
        const order = offered(table, pick);
        if (!isUnitOrder(order)) {
          table.give(order, GENTLE);
          continue;
        }
        const preview = previewOf(table.scene, order);
        seen.add(preview.kind);
        expect(table.refusal(order)).toBe(preview.kind === "refusal" ? preview.title : null);
        if (preview.kind === "refusal") continue;
        table.give(order, GENTLE);
        if (preview.kind === "shot") {
          const lines = eventsOf(table, "fired").map(({ from, at }) => ({ from, at }));
          expect(preview.aim.lines).toEqual(expect.arrayContaining(lines));
          if (!isGone(table.unit(order.at))) expect(lines).toHaveLength(preview.aim.shots);
        } else if (order.do !== "shove" && !/destroyed/.test(table.news)) {
          checkMove(table, order, preview);
          if (preview.pushed.length === 0) expect(aimsOf(table.scene, table.unit(order.unit))).toEqual(preview.aims);
          for (const word of table.news.match(/rams|crashes|pushed aside|fends off|drifts/g) ?? []) seen.add(word);
        }
      }
    }),
    { seed: 8, numRuns: 50 },
  );
  expect(seen).toEqual(new Set(["move", "shot", "refusal", "rams", "crashes", "pushed aside", "fends off", "drifts"]));
});

it("never leaves one hull on another", () => {
  fc.assert(
    fc.property(skirmishes, picks(40), (scenario, numbers) => {
      const table = battleOf(scenario);
      for (const pick of numbers) {
        const order = offered(table, pick);
        if (!table.refusal(order)) table.give(order);
        const hulls = table.battle.units.filter((unit) => unit.side && !isGone(unit)).map(footprint);
        expect(hulls.filter((a) => hulls.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
      }
    }),
    { seed: 9, numRuns: 30 },
  );
});

it("warns of next round's forced move, and says whether there is a way out", () => {
  const toward = (x, more = []) =>
    battleOf({
      wind: { toward: "east" },
      terrain: [{ kind: "reef", x, y: -40, width: 2, height: 80 }, ...more],
      units: [ship("Tern", "sloop", { speed: 40 })],
    });
  const look = (table) => previewOf(table.scene, { do: "steer", unit: "Tern" });
  const banks = [-1, 4].map((y) => ({ kind: "land", x: -20, y, width: 38, height: 1 }));
  expect(look(toward(24)).peril).toBeNull();
  expect(look(toward(23)).remarks[0].text).toMatch(/must turn or slow/);
  expect(look(toward(18, banks)).remarks[0].text).toMatch(/cannot avoid the reef/);
  expect(toward(23).do("steer").end().end().pose("Tern")).toEqual(poseOf(look(toward(23)).peril.end));
});
