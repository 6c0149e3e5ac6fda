import { expect, it } from "vitest";
import { timelineFrom } from "../../src/battle/timeline.ts";
import { rebuilt } from "../../src/rules/shipyard/refit.ts";
import { turnView } from "../../src/view/panels/turn-view.ts";
import { logText, playRounds } from "../ai/computer-play.ts";
import { battleOf, Table } from "../helpers/battle.ts";
import { CINDER, FLEET, GNASHER, HERON, TUB } from "../helpers/homebrew-ships.ts";
import { importedShip, YARD_SCENE } from "../helpers/homebrew.ts";
import { reloaded } from "../helpers/saves.ts";

/** An imported vehicle, `own`, to move first, with a small ship for its `foe`. */
function battleWith(vehicle, map = {}, berth = {}) {
  const small = { type: "crewed/small-ship", x: 0, facing: "east" };
  const units = [
    { ...small, id: "own", side: "blue", y: 0 },
    { ...small, id: "foe", side: "red", y: 16, ...berth },
  ];
  const { battle } = battleOf({ wind: { toward: "east" }, units, ...map });
  const [{ id, side, initiative, lastRound }, foe] = battle.units;
  const own = { ...importedShip(vehicle).unit, id, side, initiative, lastRound };
  return new Table(timelineFrom({ ...battle, units: [own, foe] }));
}

const speeds = (table) => Object.fromEntries(turnView(table.scene).speeds);
const ISLAND = { terrain: [{ kind: "land", x: 6, y: -5, width: 60, height: 12 }] };

it("sails by its own speeds, loses them as its file says, and rows only with the crew for it", () => {
  const table = battleWith(HERON);
  expect(speeds(table)).toEqual({ east: 55, north: 35, south: 35, west: 15 });
  expect(speeds(table.edit("own", { crew: 5 })).west).toBe(10);
  expect(speeds(table.damage("own", 61, { part: "sails" }))).toMatchObject({ east: 35, north: 15, west: 0 });
});

it("fires its own weapons, with as many actions as its thresholds give", () => {
  const table = battleWith(HERON).edit("own", { crew: 8 });
  table.do("fire", { at: "foe" }, { d20: 8, d8: 5 });
  expect(table.lastLog).toContain("Heron fires 2 eel spears");
  expect(table.unit("foe").hp).toBe(150 - 40);
  expect(table.refusal("move")).toBe("Heron's crew of 8 gives it 2 actions a turn.");
});

it("a ship that can fire its spears pays one action for them all, even one at a time", () => {
  const table = battleWith({ ...HERON, action: ["It can fire its eel spears."] }).edit("own", { crew: 3 });
  table.do("fire", { at: "foe", weapon: "eel-spear" });
  expect(table.refusal("move")).toContain("1 action a turn");
  expect(table.do("fire", { at: "foe" }).lastLog).toContain("fires 1 eel spear");
  expect(table.nextRound().do("fire", { at: "foe" }).lastLog).toContain("fires 2 eel spears");
  expect(table.refusal("fire", { at: "foe" })).toContain("1 action a turn");
});

it.each(["line", "cone"])("a %s of flame strikes any target in range, and never its own ship", (shape) => {
  const entries = [
    `Each creature in a 45-foot ${shape} makes a DC 30 Dexterity saving throw, taking 6d6 fire damage or half.`,
  ];
  const places = [
    [0, 3],
    [14, 0],
    [14, 3],
    [22, 11],
    [-14, -10],
    [5, -10],
  ];
  for (const [x, y] of places) {
    const table = battleWith({ ...HERON, weapon: [{ name: "Siphon", entries }] }, {}, { x, y });
    table.do("fire", { at: "foe" }, { d6: 6 });
    expect([table.unit("own").hp, table.unit("foe").hp]).toEqual([220, 150 - 36]);
  }
});

it("its hull has its immunities and resistances, before its threshold", () => {
  const table = battleWith(HERON);
  table.damage("own", 50, { type: "cold" }).damage("own", 15, { type: "fire" }).damage("own", 41, { type: "fire" });
  expect(table.unit("own").hp).toBe(200);
});

it("a war machine moves once a turn, stops at water, and is destroyed where it stands", () => {
  const table = battleWith(GNASHER, {
    ground: "land",
    terrain: [{ kind: "water", x: -20, y: 10, width: 60, height: 20 }],
  });
  expect(table.do("move").pose("own").x).toBe(18);
  expect(table.refusal("move")).toBe("Gnasher moves only once a turn.");
  table.nextRound().do("move", { turn: "starboard" });
  expect(table.lastLog).toContain("the water");
  expect(table.damage("own", 99).unit("own").conditions).toEqual(["destroyed"]);
});

it("an amphibian has one speed afloat and another ashore", () => {
  const table = battleWith(TUB, ISLAND);
  expect(speeds(table).east).toBe(30);
  expect(speeds(table.do("move").nextRound()).east).toBe(15);
});

it("a flier climbs for an action, crosses a cliff, cannot come down on it, and falls when it is lost", () => {
  const table = battleWith(CINDER, { terrain: [{ kind: "cliff", x: 14, y: -5, width: 6, height: 12 }] });
  expect(table.refusal("climb", { rise: 45 })).toBe("Cinder can gain at most 40 ft of height.");
  table.do("climb", { rise: 40 }).do("move").nextRound();
  expect(table.unit("own")).toMatchObject({ x: 16, altitude: 40 });
  expect(table.refusal("climb", { rise: -40 })).toBe("Cinder would strike the cliff.");
  expect(table.damage("own", 999).unit("own")).toMatchObject({ altitude: 0, conditions: ["destroyed"] });
});

it("the shipyard can correct a weapon that was imported", () => {
  const figures = { "Weapon: eel spear Damage": "2d12+1", "Speed Sails (ft)": 40 };
  expect(rebuilt(YARD_SCENE, importedShip(HERON).unit, { figures, traits: {} })).toMatchObject({
    design: {
      batteries: [{ count: 2, weapon: { damage: { count: 2, sides: 12, bonus: 1 } } }],
      drives: [{ speed: { across: 40, into: 15, with: 60 } }, {}],
    },
  });
});

it.each(FLEET.vehicle)("a computer captain fights the $name, and the battle saves", (vehicle) => {
  const shore = { terrain: [{ kind: "land", x: -50, y: -20, width: 100, height: 35 }] };
  const table = playRounds(
    battleWith(vehicle, ["INFWAR", "CREATURE"].includes(vehicle.vehicleType) ? shore : {}),
    8,
    true,
  );
  expect(logText(table)).toMatch(new RegExp(`${vehicle.name} (fires|attacks)`));
  expect(reloaded(table.timeline).battle).toEqual(table.battle);
});

it("each roll of a weapon's damage has its own type, in the odds as in the shot", () => {
  const entries = [
    "{@atk rw} {@hit 6} to hit, range 120/480 ft. {@h}16 (3d10) piercing damage plus 7 (2d6) poison damage and 7 (2d6) fire damage.",
  ];
  const table = battleWith({ ...HERON, weapon: [{ name: "Gun", ac: 15, hp: 50, entries }] });
  const plain = battleWith({
    ...HERON,
    weapon: [{ name: "Gun", ac: 15, hp: 50, entries: [entries[0].replace("plus 7 (2d6) poison damage ", "")] }],
  });
  expect(turnView(table.scene).aims[0].damage).toBeCloseTo(turnView(plain.scene).aims[0].damage, 1);
  table.do("fire", { at: "foe" }, { d20: 15, d10: 2, d6: 3 });
  expect(table.lastLog).toContain(
    "3d10 = 6 piercing and 2d6 = 6 poison and 2d6 = 6 fire, but poison damage does nothing to it: 150 to 138",
  );
  expect(reloaded(table.timeline).battle).toEqual(table.battle);
});
