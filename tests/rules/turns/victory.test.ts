import { describe, expect, it } from "vitest";
import { battleOf, mapObject, ship } from "../../helpers/battle.ts";

function war({ red = {}, blue = {}, others = [], ...rest } = {}) {
  const units = [
    ship("Tern", "sloop", { side: "red", ...red }),
    ship("Skua", "sloop", { side: "blue", y: 20, ...blue }),
    ...others,
  ];
  return battleOf({ wind: { toward: "east" }, units, ...rest });
}

function winner({ battle }) {
  return battle.outcome ? battle.outcome.winner : "undecided";
}

describe("a side loses", () => {
  it.each([{ hp: 300 }, { hp: 0 }, { surrendered: true }])("when its last ship has %o", (traits) => {
    const table = war({ others: [ship("Petrel", "sloop", { side: "blue", y: 40 })] });
    expect(winner(table.edit("Skua", traits))).toBe("undecided");
    expect(winner(table.edit("Petrel", traits))).toBe("red");
    expect(table.log.at(-1)).toBe("Victory for Red. Blue cannot fight on.");
  });

  it("whatever neutrals and objects are left", () => {
    const others = [ship("Trader", "barge", { y: 40 }), mapObject("Mark", "buoy", { y: 60 })];
    expect(winner(war({ others }).damage("Tern", 1200))).toBe("blue");
  });

  it("without ending a battle of three", () => {
    const table = war({ others: [ship("Petrel", "sloop", { side: "green", y: 40 })] });
    expect([winner(table.damage("Tern", 1200)), winner(table.damage("Skua", 1200))]).toEqual(["undecided", "green"]);
  });

  it("and so does the other, if one collision breaks both", () => {
    const table = war({ red: { hp: 310, speed: 40 }, blue: { hp: 310, x: 10, y: 0 } }).do("steer", {}, { d10: 6 });
    expect(winner(table)).toBeNull();
  });

  it("only for as long as it stays beaten", () => {
    expect(winner(war().damage("Skua", 1200).heal("Skua", 1))).toBe("undecided");
  });
});

it("a ship that has surrendered holds its fire", () => {
  expect(war({ red: { facing: "south", surrendered: true } }).refusal("fire", { at: "Skua" })).toMatch(/surrendered/);
});

describe("fleeing", () => {
  const escort = ship("Petrel", "sloop", { side: "red", y: 40 });

  it("succeeds at 1,000 ft from every enemy", () => {
    const run = (x, fleeing = true) => war({ red: { x, y: 20, speed: 20, fleeing } }).do("steer");
    expect([winner(run(202)), winner(run(203)), winner(run(203, false))]).toEqual(["undecided", "blue", "undecided"]);
  });

  it("is not hindered by an enemy that is out of the fight", () => {
    const others = [ship("Hulk", "sloop", { side: "blue", x: 300, y: 9, hp: 100 })];
    expect(war({ red: { x: 300, fleeing: true }, others }).unit("Tern").conditions).toContain("fled");
  });

  it("ends the ship's turn, and it has no more", () => {
    const table = war({ red: { x: 203, speed: 20, fleeing: true }, others: [escort] }).do("steer");
    expect([table.battle.active, table.end().battle.active, table.end().battle.active]).toEqual([
      "Skua",
      "Petrel",
      "Skua",
    ]);
  });

  it("takes the turn from a ship whose pursuer has just coasted out of reach", () => {
    const others = [ship("Petrel", "sloop", { side: "blue", y: 40 })];
    const table = war({ red: { speed: 20 }, blue: { x: -204, fleeing: true }, others }).end();
    expect(table.battle.active).toBe("Petrel");
  });
});

describe("a goal", () => {
  const harbour = { x: 15, y: 0, width: 5, height: 30 };
  const goal = (more) => [{ side: "red", text: "The errand is done.", ...more }];

  it("to reach an area is met by any part of the hull", () => {
    const run = (speed) => winner(war({ red: { speed }, victory: goal({ reach: harbour }) }).do("steer"));
    expect([run(35), run(40)]).toEqual(["undecided", "red"]);
  });

  it("to reach an area is not met by an enemy, or by another ship than the one named", () => {
    const others = [ship("Petrel", "sloop", { side: "red", x: 15, y: 9 })];
    expect(winner(war({ blue: { x: 15 }, others, victory: goal({ reach: harbour, unit: "Tern" }) }))).toBe("undecided");
  });

  it("to defeat one ship is met while others fight on", () => {
    const others = [ship("Petrel", "sloop", { side: "blue", y: 40 })];
    const { outcome } = war({ others, victory: goal({ defeat: "Skua" }) }).damage("Skua", 1200).battle;
    expect(outcome).toEqual({ winner: "red", reason: "The errand is done.", cause: "goal-1", round: 1 });
  });

  it("to survive is met when that round is over", () => {
    const table = war({ victory: goal({ survive: 2 }) });
    expect([winner(table.nextRound().end()), winner(table.end())]).toEqual(["undecided", "red"]);
  });
});

describe("playing on", () => {
  const PLAY_ON = { do: "play-on" } as const;

  it("is asked once, though one blow met a goal and beat a side", () => {
    const table = war({ victory: [{ side: "red", text: "Skua is taken.", defeat: "Skua" }] }).damage("Skua", 1200);
    expect(winner(table.give(PLAY_ON))).toBe("undecided");
    expect(winner(table.nextRound())).toBe("undecided");
  });

  it("lets a reinforced side be beaten again", () => {
    const table = war().damage("Skua", 1200).give(PLAY_ON);
    table.give({
      do: "add",
      id: "Petrel",
      type: "vehicles/sloop",
      x: 0,
      y: 40,
      facing: "east",
      traits: { side: "blue" },
    });
    expect(winner(table.damage("Petrel", 1200))).toBe("red");
  });

  it("does not let a goal be won twice", () => {
    const victory = [{ side: "red", text: "Home.", reach: { x: 0, y: 0, width: 1, height: 1 } }];
    const table = war({ victory }).give(PLAY_ON);
    for (const x of [50, 0]) table.give({ do: "place", unit: "Tern", pose: { x, y: 0, facing: "east" } });
    expect(winner(table)).toBe("undecided");
  });
});

it("a swimmer who slays the monster that sank her boat has won", () => {
  const ann = { id: "Ann", name: "Ann", type: "creatures/character", side: "blue", aboard: "Boat" };
  const shark = ship("Shark", "", { type: "creatures/giant-shark", side: "red", x: 10 });
  const table = battleOf({ units: [ship("Boat", "rowboat", { side: "blue" }), ann, shark] });
  expect(table.damage("Boat", 200).damage("Shark", 200).battle.outcome?.winner).toBe("blue");
});
