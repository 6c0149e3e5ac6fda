import { describe, expect, it } from "vitest";
import { terrainOf } from "../../src/battle/spatial-queries.ts";
import { displacedMessage } from "../../src/features/maps/displaced-message.ts";
import { handPaintedTerrain, movePatches } from "../../src/formats/maps/hand-painted-terrain.ts";
import { placeBackdrop } from "../../src/formats/maps/place-backdrop.ts";
import { writeScenario } from "../../src/formats/scenario/write-scenario.ts";
import { footprint } from "../../src/grid/hull.ts";
import { overlaps } from "../../src/grid/rect.ts";
import { battleOf, ship } from "../helpers/battle.ts";
import { open } from "../helpers/files.ts";
import { reloaded } from "../helpers/saves.ts";

describe("a new map", () => {
  const island = { kind: "land", x: -40, y: -40, width: 120, height: 80 } as const;
  const harbour = { x: 50, y: 0, width: 6, height: 6 };
  const seaFight = () =>
    battleOf({
      units: [
        ship("Tern", "sloop", { side: "blue" }),
        ship("Skua", "sloop", { side: "red", y: 8 }),
        ship("Far", "sloop", { side: "red", x: 300 }),
      ],
      victory: [{ side: "blue", text: "Make port", reach: harbour }],
    });

  it("moves the ships and goals that it would bury to open water, in one step, and names them", () => {
    const table = seaFight();
    const before = table.battle;
    table.give({ do: "chart", changes: { terrain: [island] }, unbury: true });
    const places = [...table.battle.units.map(footprint), table.battle.goals[0].reach!];
    expect(places.filter((place) => overlaps(place, island))).toEqual([]);
    expect(overlaps(places[0], places[1])).toBe(false);
    expect(table.unit("Far")).toEqual(before.units[2]);
    expect(displacedMessage(before, table.scene)).toMatch(
      "Moved clear of the new terrain: Tern, Skua and the goal “Make port”.",
    );
    expect(table.undo().battle).toEqual(before);
  });

  it("says so when it has no place for them", () => {
    const table = seaFight();
    const before = table.battle;
    table.give({ do: "chart", changes: { ground: "sand" }, unbury: true });
    expect(displacedMessage(before, table.scene)).toMatch(/^The new map has no place for Tern, Skua, Far and the goal/);
  });

  it("moves a ship by the shore, though its sister is too far inland", () => {
    const table = battleOf({
      units: [ship("Lost", "sloop", { side: "blue", x: -2000 }), ship("Tern", "sloop", { side: "red" })],
    });
    const before = table.battle;
    const continent = { kind: "land", x: -4000, y: -2000, width: 4020, height: 4000 } as const;
    table.give({ do: "chart", changes: { terrain: [continent] }, unbury: true });
    expect(displacedMessage(before, table.scene)).toMatch(/terrain: Tern\. The new map has no place for Lost\./);
  });

  it("moves those for which the map before had no place", () => {
    const table = seaFight().give({ do: "chart", changes: { ground: "sand" }, unbury: true });
    table.give({ do: "chart", changes: { ground: "water", terrain: [island] }, unbury: true });
    const places = [...table.battle.units.map(footprint), table.battle.goals[0].reach!];
    expect(places.filter((place) => overlaps(place, island))).toEqual([]);
  });

  it("leaves a ship that the GM had put aground", () => {
    const table = seaFight().give({ do: "chart", changes: {}, terrain: [island] });
    const before = table.battle;
    table.give({ do: "chart", changes: { terrain: [island] }, unbury: true });
    expect([table.battle.units, displacedMessage(before, table.scene)]).toEqual([before.units, null]);
  });
});

describe("what is painted on a picture", () => {
  const backdrop = { picture: "a".repeat(64), x: 0, y: 0, width: 4, height: 1, squares: { feet: 10, left: 0, top: 0 } };
  const canal = { kind: "water", x: 1, y: 0, width: 1, height: 1 } as const;
  const touchedUp = () => {
    const table = battleOf({ units: [] });
    const changes = placeBackdrop(table.battle.chart, backdrop, ["land", "land", "land", "water"], []);
    return table.give({ do: "chart", changes }).give({ do: "chart", changes: {}, terrain: [canal] });
  };

  it("is told from the marks, after a reload and in an exported scenario", () => {
    const table = touchedUp();
    for (const timeline of [reloaded(table.timeline), open(writeScenario(table.scene).text).timeline]) {
      const { marked, touchUps } = handPaintedTerrain(timeline);
      expect(touchUps).toEqual([canal]);
      expect(terrainOf(marked).sample(backdrop)).toEqual(["land", "land", "land", "water"]);
      expect(marked.backdrop).toEqual(backdrop);
    }
  });

  it("moves with the picture", () => {
    const moved = movePatches([canal], backdrop, { x: 10, y: 0, width: 8, height: 2 });
    expect(moved).toEqual([{ kind: "water", x: 12, y: 0, width: 2, height: 2 }]);
  });
});
