import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { terrainOf } from "../../../src/battle/spatial-queries.ts";
import { FACINGS } from "../../../src/grid/facing.ts";
import { footprint, hullOf } from "../../../src/grid/hull.ts";
import { distance, overlaps } from "../../../src/grid/rect.ts";
import { previewOf } from "../../../src/view/orders/preview.ts";
import { battleOf, mapObject, ship } from "../../helpers/battle.ts";
import {
  cellOf,
  crewed,
  crewMember,
  crowd,
  expectedCell,
  monster,
  restOfRound,
  skipToTurn,
  swimmer,
} from "../../helpers/crew.ts";

const [OUT, IN] = [
  { do: "scale", scale: 60 },
  { do: "scale", scale: 5 },
] as const;
const epic = (units, more = {}) => battleOf({ scale: 60, wind: { toward: "east" }, units, ...more });
const WIN = { d20: [20, 1] };

describe("on 60 ft tiles", () => {
  it("a footprint is rounded up, unless the GM sets it, and that holds only at this scale", () => {
    const table = epic([ship("Tern", "galley"), crewed("Skua", "karve", { y: 5 })]);
    const sizes = ({ battle }) => battle.units.map(({ length, beam }) => `${length}x${beam}`);
    expect(sizes(table)).toEqual(["3x1", "1x1"]);
    table.edit("Skua", { tilesLong: 2, tilesWide: 2 });
    expect([sizes(table)[1], sizes(table.give(IN))[1], sizes(table.give(OUT))[1]]).toEqual(["2x2", "12x4", "2x2"]);
  });

  it("hulls with no water to go to still keep off each other, and stay near", () => {
    const boats = [ship("Tern", "rowboat"), ship("Skua", "rowboat", { y: 2 })];
    const pond = { kind: "water", x: 0, y: 0, width: 2, height: 3 };
    for (const terrain of [[], [pond]]) {
      const [tern, skua] = battleOf({ ground: "sand", terrain, units: boats }).give(OUT).battle.units.map(footprint);
      expect(distance(tern, skua)).toBe(1);
    }
  });

  it("a ship banks its feet, through a turn, and gains a tile for each 60", () => {
    const table = epic([crewed("Tern", "karve")]);
    const place = ({ x, y, banked }) => [x, y, banked.way];
    expect(place(table.do("move").unit())).toEqual([0, 0, 40]);
    expect(place(table.do("move", { turn: "starboard" }).unit())).toEqual([0, 1, 20]);
  });

  it("a vehicle loses what it has banked when it stops", () => {
    const table = epic([ship("Tern", "sloop", { speed: 20 })]).do("steer");
    expect(table.unit().banked.way).toBe(20);
    expect(table.end().do("decelerate").unit().banked.way).toBe(0);
  });

  it("a ship that keeps moving is still carried by a slow current", () => {
    const currents = [{ toward: "south", speed: 20, x: -9, y: -9, width: 30, height: 30 }];
    const table = epic([crewed("Tern", "karve")], { currents });
    for (let round = 0; round < 3; round++) table.do("move").end();
    expect(cellOf(table.unit())).toEqual([2, 1]);
  });

  it("a monster slower than a tile gains one in time", () => {
    const table = epic([monster("It", "dragon-turtle")]);
    const east = { to: { x: 1, y: 0 } };
    expect(table.refusal("walk", east)).toMatch(/cannot get there/);
    expect(table.end().do("walk", east).unit().state.feet).toBe(20);
  });

  it("range is tiles times 60 ft", () => {
    const shot = (x) =>
      previewOf(epic([ship("Tern", "sloop"), ship("Skua", "sloop", { x })]).scene, {
        do: "fire",
        unit: "Tern",
        at: "Skua",
      });
    expect([2, 3, 8].map((x) => [shot(x).aim.feet, shot(x).aim.difficulties.length])).toEqual([
      [120, 0],
      [180, 1],
      [480, 1],
    ]);
    expect(shot(9).title).toBe("Skua is out of range.");
  });
});

describe("people at epic scale", () => {
  const fleets = () =>
    epic([
      crewMember("Mage", "Tern", 1, 1, { notable: true, ranged: "2d10", range: 120 }),
      crewed("Skua", "karve", { x: 2 }),
      crewMember("Bo", "Tern", 2, 1),
      crewed("Tern", "karve"),
      crewMember("Cy", "Skua", 2, 1),
    ]);

  it("have no turn unless notable, and then just after their ship's", () => {
    expect(restOfRound(fleets())).toEqual(["Skua", "Tern", "Mage"]);
  });

  it("still give their ship its place as captain", () => {
    const table = fleets().give({ do: "command", unit: "Mage" }).nextRound();
    expect(restOfRound(table)).toEqual(["Tern", "Mage", "Skua"]);
  });

  it("attack components, never people, and do not walk", () => {
    const table = skipToTurn(fleets(), "Mage");
    expect(table.refusal("fire", { at: "Cy" })).toMatch(/only a ship and its parts/);
    expect(table.refusal("fire", { at: "Skua", part: "crew" })).toMatch(/only a ship and its parts/);
    expect(table.refusal("walk", { to: { x: 1, y: 0 } })).toMatch(/nobody's place on deck/);
    expect(table.do("fire", { at: "Skua", part: "sails" }, { d20: 9, d10: 7 }).unit("Skua").partDamage).toEqual({
      sails: 14,
    });
  });

  it("join a round that is under way when the map closes in, and nobody acts twice", () => {
    expect(restOfRound(skipToTurn(fleets(), "Mage").give(IN))).toEqual(["Mage", "Bo", "Cy"]);
  });
});

describe("a change of scale", () => {
  const types = fc.constantFrom(
    "vehicles/rowboat",
    "vehicles/sloop",
    "vehicles/galley",
    "crewed/trireme",
    "crewed/skeid",
    "creatures/kraken",
  );
  const nudge = fc.nat(2);
  const fleets = fc.array(fc.tuple(types, fc.constantFrom(...FACINGS), nudge, nudge), { minLength: 2, maxLength: 12 });
  const kept = ({ battle }) => ({
    ...battle,
    chart: null,
    units: battle.units.map(({ id, hp, crew, speed, state, aboard, partDamage, lastRound }) => [
      id,
      hp,
      crew,
      speed,
      state,
      aboard,
      partDamage,
      lastRound,
    ]),
  });
  const clashes = ({ battle: { units } }) =>
    units.filter((a) => units.some((b) => a !== b && !a.aboard && !b.aboard && overlaps(footprint(a), footprint(b))));

  it.each([
    [5, 29, OUT, IN],
    [60, 5, IN, OUT],
  ])("from %i ft overlaps nothing, loses nothing, and can be changed back or undone", (scale, pitch, there, back) => {
    fc.assert(
      fc.property(fleets, (fleet) => {
        const units = fleet.map(([type, facing, east, south], index) => ({
          id: `u${index}`,
          type,
          facing,
          x: pitch * ((index % 4) - 2) + east,
          y: pitch * (Math.floor(index / 4) - 1) + south,
          hp: 99,
        }));
        const flag = [
          ship("Flag", "sloop", { x: 2 * pitch, speed: 25, facing: "east" }),
          crewMember("Ada", "Flag", 6, 2),
        ];
        const table = battleOf({ scale, wind: { toward: "east" }, units: [...flag, ...units] });
        table.do("steer").damage("Flag", 7, { part: "weapon" });
        const { battle } = table;
        const places = () => table.battle.units.map((unit) => [footprint(unit), unit.banked]);
        const [before, placed] = [kept(table), places()];
        expect(clashes(table.give(there))).toEqual([]);
        expect(kept(table)).toEqual(before);
        table.give(back);
        expect(places()).toEqual(placed);
        expect(table.undo(2).battle).toEqual(battle);
      }),
      { seed: 9, numRuns: 40 },
    );
  });

  it("puts a ship where it was drawn, with its people on their cells", () => {
    const table = epic([crewed("Tern", "karve"), crewMember("Ada", "Tern", 2, 3)])
      .do("move", { distance: 30, turn: "starboard" })
      .give(IN);
    expect(hullOf(table.unit("Tern"))).toEqual({ x: 4, y: 6, facing: "south", length: 12, beam: 4 });
    expect(cellOf(table.unit("Ada"))).toEqual(expectedCell(table.unit("Tern"), { aboard: { x: 2, y: 3 }, length: 1 }));
  });

  it("keeps a ship off a rock that has grown to a whole tile, and gives the rock back as it was", () => {
    const table = battleOf({
      terrain: [{ kind: "reef", x: 1, y: 7, width: 2, height: 1 }],
      units: [ship("Tern", "sloop")],
    });
    const reefs = (rect) =>
      terrainOf(table.battle.chart)
        .within(rect)
        .filter(({ value }) => value === "reef");
    const sea = { x: -20, y: -20, width: 40, height: 40 };
    expect(reefs(footprint(table.give(OUT).unit()))).toEqual([]);
    expect(reefs(sea)).toMatchObject([{ x: 0, y: 0, width: 1, height: 1 }]);
    table.give(IN);
    expect(reefs(sea)).toMatchObject([{ x: 1, y: 7, width: 2, height: 1 }]);
  });

  it("lays a chain of grappled ships side to side, in whatever order they took hold", () => {
    const names = ["A", "B", "C", "D"];
    const table = epic(names.map((id, y) => crewed(id, "karve", { y })));
    table
      .do("grapple", { at: "B" }, WIN)
      .end()
      .end()
      .do("grapple", { at: "D" }, WIN)
      .do("grapple", { at: "B" }, WIN)
      .give(IN);
    expect(table.battle.grapples).toHaveLength(3);
    expect(
      names.slice(1).map((id, place) => distance(footprint(table.unit(id)), footprint(table.unit(names[place])))),
    ).toEqual([1, 1, 1]);
  });

  it("brings back ships that were grappled by a corner, and someone who stood on a pier", () => {
    const units = [
      crewed("A", "karve"),
      crewed("B", "karve", { x: 12, y: 4 }),
      mapObject("Pier", "pier", { y: 30 }),
      swimmer("Ada", 1, 30, { overlap: true }),
    ];
    const table = battleOf({ units }).do("grapple", { at: "B" }, WIN).give(OUT).give(IN);
    expect(["B", "Ada"].map((id) => cellOf(table.unit(id)))).toEqual([
      [12, 4],
      [1, 30],
    ]);
  });

  it("lets swimmers share a tile, and gives each a square", () => {
    const table = battleOf({
      units: [crewed("Tern", "karve"), ship("Skua", "sloop", { y: 90 }), ...crowd(30, "Tern")],
    });
    const cells = ({ battle }) => new Set(battle.units.slice(2).map((unit) => String(cellOf(unit)))).size;
    expect(cells(table.damage("Tern", 150).give(OUT))).toBe(1);
    expect(cells(table.undo(2).give(OUT).damage("Tern", 150).give(IN))).toBe(30);
  });

  it("is refused to the scale in use", () => {
    expect(epic([ship("Tern", "sloop")]).refusal(OUT)).toBe("The battle is at that scale already.");
  });
});
