import { expect, it } from "vitest";
import { poseOf } from "../../src/grid/hull.ts";
import { previewOf } from "../../src/view/orders/preview.ts";
import { battleOf, ship } from "../helpers/battle.ts";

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
