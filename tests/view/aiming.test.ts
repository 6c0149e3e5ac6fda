import { describe, expect, it } from "vitest";
import { FACINGS } from "../../src/grid/facing.ts";
import { footprint } from "../../src/grid/hull.ts";
import { cellsOf, grown } from "../../src/grid/rect.ts";
import { isRefusal } from "../../src/rules/refusal.ts";
import { turnRulesOf } from "../../src/rules/rulebook.ts";
import { arcsOf } from "../../src/view/orders/aiming.ts";
import { outlinesOf } from "../../src/view/orders/arc-outline.ts";
import { turnView } from "../../src/view/panels/turn-view.ts";
import { battleOf, mapObject, ship } from "../helpers/battle.ts";

const COAST = [
  { kind: "cliff", x: 19, y: -9, width: 6, height: 7, shape: "oval" },
  { kind: "wall", x: -4, y: 17, width: 9, height: 1 },
  { kind: "wall", x: -9, y: -8, width: 1, height: 1 },
  { kind: "wall", x: -8, y: -9, width: 1, height: 1 },
  { kind: "cliff", x: 3, y: -1, width: 1, height: 1 },
  { kind: "wall", x: 33, y: 1, width: 1, height: 2 },
  { kind: "land", x: -20, y: 0, width: 5, height: 9 },
];

/** By the even-odd rule, as a canvas fills it. */
function encloses(points, x, y) {
  let inside = false;
  for (const [index, a] of points.entries()) {
    const b = points.at(index - 1);
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
  }
  return inside;
}

/** Moves a one-cell target over every cell, and holds the paint at its centre against the fire order's verdict. */
function compareArcsWithRules(table, weapon, cells) {
  const [shooter, buoy] = table.battle.units;
  const rules = turnRulesOf(table.scene, shooter);
  const arcs = arcsOf(table.scene, shooter).filter(({ lobs }) => lobs === (weapon === "mangonel"));
  const bands = (drawn) =>
    ["normal", "long"].map((band) => ({
      band,
      outlines: arcs.flatMap(({ wedge, rows, seams }) =>
        outlinesOf(
          wedge,
          rows.map((row) => row[band]),
          drawn ? seams : undefined,
        ),
      ),
    }));
  const [apart, drawn] = [bands(false), bands(true)];
  const paintAt = (layers, x, y) =>
    layers.find(({ outlines }) => outlines.some(({ points }) => encloses(points, x, y)))?.band ?? "none";
  const isOnSeam = (x, y) =>
    arcs.some(({ wedge, seams }) => {
      const { rows, across } = wedge.block({ x, y, width: 1, height: 1 });
      return (
        rows.first >= 1 && ["first", "last"].some((end) => seams[end] && wedge.span(rows.first)[end] === across.first)
      );
    });
  const verdicts = new Set();
  const faults = [];
  for (const { x, y } of cellsOf(grown(footprint(shooter), cells))) {
    const scene = { ...table.scene, battle: { ...table.battle, units: [shooter, { ...buoy, x, y }] } };
    const plan = rules.plan(scene, shooter, { do: "fire", unit: shooter.id, at: buoy.id, weapon });
    const legal = isRefusal(plan) ? "none" : plan.volley.salvos[0].lineOfFire.long ? "long" : "normal";
    // Arcs that meet are drawn up to the centres of the cells that they share, so there either side of the line will do.
    const hairs = isOnSeam(x, y) ? [-0.01, 0.01] : [0];
    const painted = paintAt(apart, x + 0.5, y + 0.5);
    const shown = hairs.map((hair) => paintAt(drawn, x + 0.5 + hair, y + 0.5));
    verdicts.add(legal);
    if (painted !== legal || !shown.includes(legal)) faults.push({ x, y, legal, painted, shown });
  }
  return { faults: faults.slice(0, 5), verdicts: verdicts.size };
}

function range(type, facing, more = {}) {
  return battleOf({ units: [ship("Tern", type, { facing }), mapObject("Mark", "buoy", { x: 400 })], ...more });
}

const AGREED = { faults: [], verdicts: 3 };

describe("the painted arc is the legal targets, cell for cell", () => {
  it.each(FACINGS)("for ballistas on three sides of a ship heading %s, among cliffs and walls", (facing) => {
    expect(compareArcsWithRules(range("cutter", facing, { terrain: COAST }), "ballista", 38)).toEqual(AGREED);
  });

  it.each(["equal", "alternating"])("to beyond a ballista's longest shot, with %s diagonals", (diagonals) => {
    const table = range("sloop", "east", { terrain: COAST, settings: { diagonals } });
    expect(compareArcsWithRules(table, "ballista", 98)).toEqual(AGREED);
  });

  it.each(["equal", "alternating"])("for mangonels and their dead ground, with %s diagonals", (diagonals) => {
    const table = range("galley", "north", { terrain: COAST, settings: { diagonals } });
    expect(compareArcsWithRules(table, "mangonel", 44)).toEqual(AGREED);
  });

  it("for a swivel", () => {
    expect(compareArcsWithRules(range("man-of-war", "west"), "mangonel", 44)).toEqual(AGREED);
  });

  it.each(["ballista", "mangonel"])("for a %s on 60 ft cells", (weapon) => {
    expect(compareArcsWithRules(range("frigate", "south", { scale: 60, terrain: COAST }), weapon, 15)).toEqual(AGREED);
  });

  it("once one side has fired", () => {
    const table = range("caravel", "east").give({ do: "place", unit: "Mark", pose: { x: 5, y: 9, facing: "east" } });
    table.do("fire", { at: "Mark" }, { d20: 1 });
    expect(arcsOf(table.scene, table.unit()).map(({ wedge }) => wedge.toward)).toEqual(["north"]);
    expect(compareArcsWithRules(table, "ballista", 26)).toEqual(AGREED);
  });
});

it("paints nothing for a ship that has dodged", () => {
  const table = battleOf({ wind: { toward: "east" }, units: [ship("Tern", "cutter", { speed: 20 })] });
  expect(turnView(table.scene).arcs).toHaveLength(3);
  expect(turnView(table.do("dodge").scene).arcs).toEqual([]);
});
