import { expect, it } from "vitest";
import { sheetView } from "../../../src/view/panels/sheet-view.ts";
import { battleOf, ship } from "../../helpers/battle.ts";
import { crewed, monster } from "../../helpers/crew.ts";

const brisk = (unit) => battleOf({ settings: { hullPoints: "brisk" }, units: [unit] });
const hpOf = (unit) => brisk(unit).unit("a").hp;

it("a brisk pace brings the books' hulls into line, the larger still the stronger", () => {
  const [caravel, brigantine, frigate, galleon] = ["caravel", "brigantine", "frigate", "galleon"].map((type) =>
    hpOf(ship("a", type)),
  );
  const [penteconter, trireme] = ["penteconter", "trireme"].map((type) => hpOf(crewed("a", type)));
  expect([caravel < brigantine, brigantine < frigate, frigate < galleon]).toEqual([true, true, true]);
  for (const ratio of [caravel / penteconter, frigate / trireme]) expect(Math.max(ratio, 1 / ratio)).toBeLessThan(1.5);
});

it("keeps an upgrade's proportion, and leaves creatures alone", () => {
  expect(hpOf(ship("a", "galleon", { masterwork: true })) / hpOf(ship("a", "galleon"))).toBeCloseTo(1.2, 2);
  expect(hpOf(monster("a", "kraken"))).toBe(472);
});

it("a sheet has the printed figure, where that is not the one in play", () => {
  const printedOf = (table) => sheetView(table.scene, "a").printedHp;
  expect([printedOf(brisk(ship("a", "caravel"))), printedOf(battleOf({ units: [ship("a", "caravel")] }))]).toEqual([
    1500,
    null,
  ]);
});
