import { describe, expect, it } from "vitest";
import { FACINGS, turned } from "../../src/grid/facing.ts";
import { footprint } from "../../src/grid/hull.ts";
import { cellsOf, overlaps } from "../../src/grid/rect.ts";
import { CATALOGUE } from "../../src/rulebooks/vehicles/catalogue.ts";
import { decide } from "../../src/rules/decide.ts";
import { battleOf, mapObject, ship } from "../helpers/battle.ts";

const TYPES = CATALOGUE.map(({ name }) => name.toLowerCase());
const EAST = { toward: "east" };

function reef(x, y, width = 1, height = 1) {
  return { kind: "reef", x, y, width, height };
}

describe("turning", () => {
  it.each(TYPES)("puts a %s on whole cells at every facing, and four turns bring it home", (type) => {
    for (const facing of FACINGS)
      for (const turn of ["port", "starboard"] as const) {
        const table = battleOf({ units: [ship("Tern", type, { x: -3, y: 8, facing })] });
        for (let turns = 0; turns < 4; turns++) {
          const before = table.pose("Tern").facing;
          const after = table.do("steer", { turn }).end().pose("Tern");
          expect(after.facing).toBe(turned(before, turn));
          expect([after.x, after.y].filter((each) => !Number.isInteger(each))).toEqual([]);
        }
        expect(table.pose("Tern")).toEqual({ x: -3, y: 8, facing });
      }
  });

  it("keeps the middle section of a 3 by 14 hull where it was, with the odd cell ahead of it", () => {
    const start = () => battleOf({ units: [ship("Wyrm", "longship")] });
    expect(start().do("steer", { turn: "port" }).pose("Wyrm")).toEqual({ x: 5, y: -6, facing: "north" });
    expect(start().do("steer", { turn: "starboard" }).pose("Wyrm")).toEqual({ x: 5, y: -5, facing: "south" });
  });

  it("splits the move around the turn", () => {
    const table = battleOf({ wind: EAST, units: [ship("Tern", "sloop", { speed: 35 })] });
    table.do("steer", { turn: "starboard", after: 15 });
    expect(table.pose("Tern")).toEqual({ x: 5, y: 2, facing: "south" });
  });

  it("fends off a reef that only the stern would sweep", () => {
    const table = battleOf({ terrain: [reef(3, 5)], units: [ship("Tern", "brigantine")] });
    table.do("steer", { turn: "port" });
    expect(table.log).toContain("Tern fends off to make the turn.");
    expect(table.pose("Tern")).toEqual({ x: 1, y: -11, facing: "north" });
  });

  it("turns away from a ship alongside about its very stern", () => {
    const table = battleOf({ units: [ship("Tern", "brigantine"), ship("Skua", "brigantine", { y: 4 })] });
    expect(table.do("steer", { turn: "port" }).pose("Tern")).toEqual({ x: 0, y: -12, facing: "north" });
  });

  it("refuses the whole order in a narrow cut, and names the cells in the way", () => {
    const table = battleOf({
      wind: EAST,
      terrain: [reef(-40, -1, 100), reef(-40, 4, 100)],
      units: [ship("Tern", "sloop", { speed: 20 })],
    });
    const result = decide(table.scene, { do: "steer", unit: "Tern", turn: "port", after: 10 });
    expect(result).toMatchObject({ refused: "No room to turn to port: the reef is in the way." });
    expect(new Set(result.cells.map(({ y }) => y))).toEqual(new Set([-1, 4]));
  });
});

describe("a one-cell reef", () => {
  it.each([
    ["east", 14, 0],
    ["west", -1, 0],
    ["south", 0, 14],
    ["north", 0, -1],
  ])("stops a 150 ft dash to the %s wherever it lies in the path", (facing, bowX, bowY) => {
    const along = facing === "east" || facing === "west" ? "x" : "y";
    const sign = facing === "east" || facing === "south" ? 1 : -1;
    for (let gap = 0; gap <= 30; gap++) {
      const lane = gap % 3;
      const rock = along === "x" ? reef(bowX + sign * gap, lane) : reef(lane, bowY + sign * gap);
      const table = battleOf({
        wind: { toward: facing },
        terrain: [rock],
        units: [ship("Wyrm", "longship", { facing, speed: 75 })],
      }).do("dash");
      expect(Math.abs(table.pose("Wyrm")[along])).toBe(gap);
      expect(table.unit("Wyrm").speed).toBe(gap < 30 ? 0 : 75);
    }
  });

  it("is never passed over by a swinging stern or bow", () => {
    const open = battleOf({ units: [ship("Tern", "keelboat")] });
    const hull = footprint(open.unit());
    const amidships = open.do("steer", { turn: "port" }).pose("Tern");
    const chart = cellsOf({ x: -1, y: -4, width: 12, height: 12 }).map(({ x, y }) => {
      if (overlaps(hull, reef(x, y))) return "o";
      const table = battleOf({ terrain: [reef(x, y)], units: [ship("Tern", "keelboat")] });
      if (table.refusal("steer", { turn: "port" })) return "#";
      const end = table.do("steer", { turn: "port" }).pose("Tern");
      return end.x === amidships.x && end.y === amidships.y ? "." : "#";
    });
    expect(chart.join("").match(/.{12}/g)).toEqual([
      "............",
      "....####....",
      "....#####...",
      "....######..",
      ".oooooooooo.",
      ".oooooooooo.",
      ".oooooooooo.",
      ".oooooooooo.",
      "..######....",
      "...#####....",
      "....####....",
      "............",
    ]);
  });
});

describe("a ship that the GM has dropped onto something", () => {
  const patch = { x: 100, y: -1, width: 5, height: 6 };
  const perches = {
    reef: { terrain: [{ kind: "reef", ...patch }], others: [] },
    island: { terrain: [{ kind: "land", shape: "oval", ...patch }], others: [] },
    wall: { terrain: [{ kind: "wall", ...patch }], others: [] },
    ship: { others: [ship("Skua", "sloop", { x: 100, facing: "south" })] },
    boat: { others: [ship("Skiff", "rowboat", { x: 101, y: 1 })] },
    rock: { others: [mapObject("Rock", "rock", { x: 100 })] },
  };

  it.each(Object.keys(perches))("sails, backs or turns off the %s unhurt", (perch) => {
    const { terrain, others } = perches[perch];
    const dropped = (speed) =>
      battleOf({ wind: EAST, terrain, units: [ship("Tern", "sloop", { speed }), ...others] }).give({
        do: "place",
        unit: "Tern",
        pose: { x: 98, y: 0, facing: "east" },
      });
    expect(dropped(40).do("steer").unit()).toMatchObject({ x: 106, speed: 40, hp: 1500 });
    expect(dropped(0).do("reverse").unit()).toMatchObject({ x: 96, hp: 1500 });
    expect(dropped(0).do("steer", { turn: "port" }).unit()).toMatchObject({ x: 100, facing: "north" });
  });

  it("still hits the next thing", () => {
    const table = battleOf({
      wind: EAST,
      terrain: [reef(3, 1), reef(12, 1)],
      units: [ship("Tern", "sloop", { speed: 40 })],
    });
    expect(table.do("steer", {}, { d20: 1, d10: 4 }).unit()).toMatchObject({ x: 4, hp: 1468 });
  });
});

describe("the map has no edge", () => {
  const units = (more) => [
    ship("Ghost", "cutter", { side: "red", facing: "west", ...more }),
    ship("Skua", "sloop", { side: "blue", y: 20 }),
  ];

  it("lets a ship that nobody steers sail on and on", () => {
    const table = battleOf({ wind: { toward: "west" }, units: units({ speed: 60 }) });
    for (let round = 0; round < 100; round++) table.nextRound();
    expect(table.unit("Ghost")).toMatchObject({ x: -1200, speed: 60 });
    expect(table.battle).toMatchObject({ round: 101, active: "Ghost", outcome: null });
  });

  it("lets a current carry off a ship with nobody aboard", () => {
    const currents = [{ toward: "west", speed: 30, x: -5000, y: 0, width: 5100, height: 10 }];
    const table = battleOf({ currents, units: units({ crew: 0 }) });
    for (let round = 0; round < 100; round++) table.nextRound();
    expect(table.pose("Ghost").x).toBe(-600);
    expect(table.refusal("steer")).toMatch(/no driver/);
  });
});
