import { expect, test } from "vitest";
import {
  addStop,
  generatedChart,
  movePlace,
  removePlace,
  voyageOn,
  withRouteForFleet,
} from "../../../src/company/voyage/chart-edits.ts";
import { isOpen } from "../../../src/company/voyage/find-way.ts";
import { geographyOf } from "../../../src/company/voyage/geography.ts";
import { milesAhead } from "../../../src/company/voyage/route.ts";
import { distanceBetween, partWay, portOf, REGIONS } from "../../../src/company/voyage/voyage.ts";
import { accepted, companyOf, RULES, smallCompany } from "../../helpers/company.ts";
import { boundEast, changed } from "../../helpers/voyage.ts";

const onFoot = companyOf([]);

test.each(REGIONS)("every place on a %s chart is reached without leaving the water or the open ground", (region) => {
  const surface = region === "sea" ? "water" : "land";
  let detours = 0;
  for (const seed of [1, 2]) {
    const voyage = voyageOn(generatedChart(region, seed));
    const { heightAt } = geographyOf(voyage.chart)!;
    expect(new Set(voyage.places.map(({ name }) => name)).size).toBeGreaterThan(4);
    for (const port of voyage.places.slice(1, 5)) {
      const { route } = accepted(addStop({ ...onFoot, voyage }, RULES, port)).voyage!;
      expect(route.at(-1)).toMatchObject({ x: port.x, y: port.y, port: port.id });
      const samples = route.flatMap((to, leg) => {
        const from = route[leg - 1] ?? voyage.at;
        const count = Math.ceil(distanceBetween(from, to));
        return Array.from({ length: count }, (_, step) => partWay(from, to, step / count));
      });
      expect(samples.filter((point) => !isOpen(heightAt(point), surface))).toEqual([]);
      detours += route.length - 1;
    }
  }
  expect(detours).toBeGreaterThan(0);
});

test("a seed always gives the same chart", () => {
  const [first, other, again] = [7, 8, 7].map((seed) => voyageOn(generatedChart("sea", seed)));
  expect(again).toEqual(first);
  expect(other.places).not.toEqual(first.places);
});

test("a ship is refused a route far inland, and an airship flies straight there", () => {
  const voyage = voyageOn(generatedChart("sea", 1));
  const { heightAt } = geographyOf(voyage.chart)!;
  const grid = Array.from({ length: 160 }, (_, index) => ({ x: 100 * (index % 16), y: 100 * Math.floor(index / 16) }));
  const [peak] = grid.sort((a, b) => heightAt(b) - heightAt(a));
  expect(addStop({ ...smallCompany(), voyage }, RULES, peak)).toEqual({ refused: "There is no way there by water." });
  const fliers = companyOf([{ name: "Cloud", type: "vehicles/airship" }]);
  expect(accepted(addStop({ ...fliers, voyage }, RULES, peak)).voyage!.route).toEqual([{ ...peak, chosen: true }]);
});

test("a route follows a port that is moved, and outlasts one that is deleted", () => {
  const bound = boundEast(smallCompany(), 300);
  const { id } = bound.voyage!.places[0];
  expect(milesAhead(accepted(movePlace(bound, RULES, id, { x: 400, y: 800 })).voyage!)).toBe(500);
  expect(accepted(removePlace(bound, id)).voyage!.route).toEqual([{ x: 300, y: 500, chosen: true }]);
  const inPort = changed(bound, { at: { x: 300, y: 500 }, route: [] });
  expect(portOf(accepted(movePlace(inPort, RULES, id, { x: 9, y: 9 })).voyage)?.name).toBe("Farhaven");
});

test("a route is found again when the fleet can no longer fly, or now can", () => {
  const voyage = voyageOn(generatedChart("sea", 1));
  const [afloat, aloft] = ["sloop", "airship"].map((type) => companyOf([{ name: "It", type: `vehicles/${type}` }]));
  const bound = (company, port) => accepted(addStop({ ...company, voyage }, RULES, port));
  const port = voyage.places.slice(1).find((each) => bound(afloat, each).voyage!.route.length > 1);
  const [sailing, flying] = [bound(afloat, port), bound(aloft, port)];
  expect(flying.voyage!.route).toHaveLength(1);
  expect(withRouteForFleet(flying, { ...flying, units: afloat.units }, RULES).voyage).toEqual(sailing.voyage);
  expect(withRouteForFleet(sailing, { ...sailing, units: aloft.units }, RULES).voyage).toEqual(flying.voyage);
});
