import { describe, expect, it } from "vitest";
import { footprint } from "../../src/grid/hull.ts";
import { overlaps } from "../../src/grid/rect.ts";
import { previewOf } from "../../src/view/orders/preview.ts";
import { turnView } from "../../src/view/panels/turn-view.ts";
import { battleOf, ship } from "../helpers/battle.ts";
import { area, crewMember, skipToTurn, swimmer } from "../helpers/crew.ts";
import { reloaded } from "../helpers/saves.ts";

const glider = (more = {}, others = [], chart = {}) =>
  battleOf({ ground: "land", units: [ship("Kite", "glider", { altitude: 100, ...more }), ...others], ...chart });
const airship = (more = {}, others = [], chart = {}) =>
  battleOf({ ground: "land", units: [ship("Cloud", "airship", { altitude: 100, ...more }), ...others], ...chart });
const to = (x, y) => ({ to: { x, y } });
const WALL = { terrain: [{ kind: "wall", x: 5, y: -10, width: 2, height: 30 }] };

describe("a glider", () => {
  it("always moves 30 ft and sinks 5, or twice that in a dash", () => {
    const table = glider();
    for (const verb of ["accelerate", "decelerate", "shove"] as const)
      expect(table.refusal(verb)).toBe(`A glider cannot ${verb}.`);
    expect(table.unit().speed).toBe(30);
    expect(table.end().unit()).toMatchObject({ x: 6, altitude: 95 });
    expect(table.do("dash").unit()).toMatchObject({ x: 18, altitude: 85 });
  });

  it("gains up to 15 ft in an updraft, at half speed for that round alone", () => {
    const table = glider();
    expect(table.refusal("steer", { rise: 20 })).toBe("Kite can gain at most 15 ft of height a turn.");
    expect(table.refusal("steer", { rise: -5 })).toMatch(/sinks only as it moves/);
    expect(table.do("steer", { rise: 15 }).unit()).toMatchObject({ x: 3, altitude: 115 });
    expect(table.end().do("steer").unit()).toMatchObject({ x: 9, altitude: 110, speed: 30 });
  });

  it("clears a wall, lands at height 0 and stays there", () => {
    const table = glider({ altitude: 5 }, [], WALL).do("dash");
    expect(table.lastLog).toContain("Kite lands.");
    expect(table.end().end().unit()).toMatchObject({ x: 12, altitude: 0, speed: 0, hp: 500 });
  });

  it("crashes if it comes down on the wall", () => {
    expect(glider({ altitude: 5 }, [], WALL).do("steer", {}, { d20: 1, d10: 5 }).unit().hp).toBe(480);
  });

  it("is warned of what it will come down on, and slides clear of it", () => {
    const table = glider({ altitude: 5 }, [ship("Dray", "wagon", { x: 6 })]);
    const { ghost, remarks } = previewOf(table.scene, { do: "steer", unit: "Kite" });
    expect(remarks).toContainEqual(expect.objectContaining({ tone: "danger", text: expect.stringMatching(/Dray$/) }));
    const [kite, dray] = table.do("steer", {}, { d10: 1 }).battle.units;
    expect(kite).toMatchObject({ x: ghost.x, y: ghost.y, altitude: 0, speed: ghost.speed });
    expect(overlaps(footprint(kite), footprint(dray))).toBe(false);
  });

  it("falls beside a ship that is under it", () => {
    const table = glider({ altitude: 5 }, [ship("Tern", "sloop")], { ground: "water" }).edit("Kite", { hp: 100 });
    expect(table.lastLog).toContain("Kite slides clear.");
    expect(overlaps(...table.battle.units.map(footprint))).toBe(false);
  });

  it("meets only what is at its own height", () => {
    const toward = (altitude) => glider({}, [ship("Cloud", "airship", { x: 5, altitude })]).do("steer");
    expect(toward(100).lastLog).toContain("Kite rams Cloud");
    expect(toward(105).unit().x).toBe(6);
  });
});

describe("an airship", () => {
  it("climbs or descends 20 ft with any action, and carries its people along", () => {
    const table = airship({}, [crewMember("Ada", "Cloud", 3, 0)]);
    expect(table.refusal("steer", { rise: -25 })).toBe("Cloud can lose at most 20 ft of height a turn.");
    expect(table.refusal("coast", { rise: 5 })).toMatch(/takes a driver's action/);
    table.do("accelerate", { by: 40, rise: 20 });
    expect(table.unit("Ada")).toMatchObject({ x: 11, altitude: 120 });
    expect(reloaded(table.timeline).battle).toEqual(table.battle);
  });

  it("takes its height from the helm's switches, for one move", () => {
    const table = airship();
    for (let press = 0; press < 2; press++) table.give(turnView(table.scene).switches[1].order);
    expect(previewOf(table.scene, { do: "steer", unit: "Cloud" }).title).toBe("Make no way, descend to 90 ft");
    expect(table.do("steer").end().do("steer").unit().altitude).toBe(90);
  });

  it("may start over another hull, and holds above it", () => {
    const table = airship({ altitude: 20 }, [ship("Dray", "wagon", { x: 4 })]).do("steer", { rise: -20 });
    expect(table.lastLog).toContain("Cloud holds at 5 ft, clear of Dray.");
    expect(() => airship({ altitude: 0 }, [ship("Dray", "wagon", { x: 4 })])).toThrow(/overlaps/);
  });

  it("keeps its place over a wagon through a change of scale", () => {
    const table = airship({}, [ship("Dray", "wagon", { x: 4 })]).give({ do: "scale", scale: 60 });
    expect(table.pose("Dray")).toMatchObject({ x: 0, y: 0 });
  });
});

describe("height", () => {
  const archer = (altitude, x) => airship({ altitude }, [swimmer("Ada", x, 2, { ranged: "1d8", range: 80 })]).end();

  it.each([20, 4])("counts in range, from x %i", (x) => {
    expect(archer(80, x).do("fire", { at: "Cloud" }).lastLog).not.toContain("long range");
    expect(archer(85, x).do("fire", { at: "Cloud" }).lastLog).toContain("long range");
    expect(archer(325, x).refusal("fire", { at: "Cloud" })).toBe("Cloud is out of range.");
  });

  it("counts in areas, which are as high as what they are placed on", () => {
    const burst = (altitude, x) =>
      airship({ altitude }, [swimmer("Ada", 18, 0, { hp: 30 })]).give({ do: "area", area: area("sphere", 20, x, 2) });
    const hurt = (table) => ["Cloud", "Ada"].filter((id) => table.lastLog.includes(`20 to ${id}`));
    expect(hurt(burst(100, 88))).toEqual(["Cloud"]);
    expect(hurt(burst(100, 93))).toEqual(["Ada"]);
    expect(hurt(burst(10, 93))).toEqual(["Cloud", "Ada"]);
  });

  it("lets people walk under an airship", () => {
    const table = skipToTurn(airship({}, [swimmer("Ada", 4, 2)]), "Ada").do("walk", to(8, 2));
    expect(table.unit()).toMatchObject({ x: 8, aboard: null, altitude: 0 });
  });
});

describe("a fall", () => {
  it("costs whoever jumps 1d6 for each 10 ft, and at most 20d6", () => {
    const jump = (altitude) =>
      airship({ altitude }, [crewMember("Ada", "Cloud", 3, 0, { hp: 90 })])
        .end()
        .do("walk", to(3, -1), { d6: 2 });
    expect(jump(45).unit("Ada")).toMatchObject({ hp: 82, altitude: 0, aboard: null, conditions: ["prone"] });
    expect(jump(900).unit("Ada").hp).toBe(50);
  });

  it("ends on the next deck down", () => {
    const others = [crewMember("Ada", "Cloud", 3, 0, { hp: 90 }), ship("Mist", "airship", { y: -3, altitude: 80 })];
    const table = skipToTurn(airship({}, others), "Ada");
    expect(table.refusal("walk", to(3, -2))).toMatch(/cannot get there/);
    expect(table.do("walk", to(3, -1), { d6: 2 }).unit()).toMatchObject({ hp: 86, aboard: { ship: "Mist" } });
  });

  it("takes a broken aircraft and all aboard, and on water it then sinks", () => {
    const downed = (ground) => {
      const table = airship({ hp: 320, speed: 40 }, [crewMember("Ada", "Cloud", 3, 0, { hp: 90 })], { ground });
      return table.give({ do: "edit", unit: "Cloud", traits: { hp: 300 } }, { d6: 3 });
    };
    expect(downed("land").unit("Cloud")).toMatchObject({ altitude: 0, speed: 0, hp: 270, conditions: ["broken"] });
    expect(downed("land").unit("Ada")).toMatchObject({ altitude: 0, hp: 60 });
    expect(downed("water").unit("Cloud").conditions).toEqual(["broken", "sinking"]);
  });
});

it("a glider only coasts with a driver of more than 250 lb", () => {
  expect(glider({ driverWeight: 250 }).refusal("steer")).toBeNull();
  const table = glider({ driverWeight: 251 });
  expect(table.refusal("steer")).toBe("Kite can only coast with a driver of more than 250 lb.");
  expect(table.end().unit()).toMatchObject({ x: 6, altitude: 95 });
});

it("a fall kills the hirelings and untracked passengers, unless it deals 5 or less", () => {
  const fallen = (d6) =>
    airship({ altitude: 10, passengers: 4, spareHands: 2 })
      .give({ do: "edit", unit: "Cloud", traits: { hp: 300 } }, { d6 })
      .unit("Cloud");
  expect(fallen(5)).toMatchObject({ altitude: 0, crew: 10, state: { passengers: 4, spareHands: 2 } });
  expect(fallen(6)).toMatchObject({ crew: 0, state: { passengers: 0, spareHands: 0 } });
});
