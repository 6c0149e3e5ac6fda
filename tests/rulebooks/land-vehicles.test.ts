import { describe, expect, it } from "vitest";
import { bookOf } from "../../src/rules/rulebook.ts";
import { battleOf, mapObject, ship } from "../helpers/battle.ts";
import { area, cellOf, crewMember, skipToTurn, swimmer } from "../helpers/crew.ts";
import { reloaded } from "../helpers/saves.ts";

const road = (units, more = {}) => battleOf({ ground: "road", units, ...more });
const wagon = (more = {}, others = [], chart = {}) => road([ship("Dray", "wagon", more), ...others], chart);
const book = (table) => bookOf(table.scene, table.unit("Dray"));
const full = (table) => book(table).turns.fullSpeed(table.scene, table.unit("Dray"), "east");
const badges = (table) => book(table).badges(table.scene, table.unit("Dray"));
const facts = (table) => Object.fromEntries(book(table).sheet(table.scene, table.unit("Dray")).statBlock);
const to = (x, y) => ({ to: { x, y } });

describe("a team", () => {
  it("sets the speed by its slowest animal, and gains and loses half of that", () => {
    const table = wagon({ team: ["camel", "riding-horse"] });
    expect(full(table)).toBe(50);
    expect(table.refusal("accelerate", { by: 30 })).toMatch(/at most 25 ft/);
    expect(wagon({ speed: 40 }).refusal("decelerate", { by: 25 })).toMatch(/at most 20 ft/);
  });

  it.each([
    ["wagon", ["draft-horse"], 4],
    ["wagon", ["mule", "mule", "mule", "mule"], 4],
    ["wagon", ["mule", "warhorse", "mule"], 5],
    ["carriage", ["camel", "camel", "camel"], 8],
    ["sled", ["mastiff", "mastiff", "mastiff"], 4],
  ])("makes a %s behind %j %i cells long", (type, team, length) => {
    expect(road([ship("Dray", type, { team })]).unit().length).toBe(length);
  });

  it("must be as large as is printed, each animal counting as its share", () => {
    const heavy = (team) => road([ship("Dray", "heavy-wagon", { team })]);
    expect(full(heavy(["draft-horse", "mule", "mule", "mule"]))).toBe(40);
    const short = heavy(["draft-horse", "mule", "mule"]);
    expect(short.refusal("accelerate")).toBe("Full speed is 0 ft without a team of 6 Medium animals or 2 Large.");
    expect(short.refusal("reverse")).toMatch(/cannot move without a team/);
    expect(short.refusal("steer", { turn: "port" })).toMatch(/cannot turn without a team/);
    expect(() => road([ship("Dray", "sled", { team: ["camel"] })])).toThrow(/camel/);
  });

  it("can be shot, and with its last horse down the wagon stops", () => {
    const table = wagon({ speed: 40, side: "red" }, [swimmer("Ada", 10, 6, { side: "blue", ranged: "1d8+20" })]).end();
    table.do("fire", { at: "Dray", part: "animal" }, { d20: 7 });
    expect(table.lastLog).toContain("Dray loses its draft horse.");
    expect(book(table).rig(table.scene, table.unit("Dray")).team).toEqual({
      feet: 10,
      animals: [{ kind: "draft-horse", down: true }],
    });
    expect(table.end().unit("Dray")).toMatchObject({ speed: 0, hp: 150 });
    expect(badges(table)).toEqual(["Team too small"]);
    expect(full(table.edit("Dray", { team: [] }).edit("Dray", { team: ["draft-horse"] }))).toBe(40);
    expect(reloaded(table.timeline).battle).toEqual(table.battle);
  });

  it("is hurt by poison, and by an area that covers it", () => {
    const table = wagon().give({ do: "area", area: area("cube", 10, 15, 5, { amount: 6, type: "poison" }) });
    expect(table.unit()).toMatchObject({ hp: 150, partDamage: { "draft-horse-1": 6 } });
  });

  it("takes a crash as the wagon does, each animal in full", () => {
    const table = wagon({ speed: 40, team: ["warhorse", "camel"] }, [mapObject("Rock", "rock", { x: 6 })]);
    table.do("steer", {}, { d20: 1, d10: 6 });
    expect(table.unit()).toMatchObject({ hp: 138, speed: 0, partDamage: { "warhorse-1": 12, "camel-1": 12 } });
  });

  it("takes the rammer's half, with no threshold of its own", () => {
    const table = wagon({ speed: 40 }, [ship("Other", "wagon", { x: 8 })]).do("steer", {}, { d10: 7 });
    expect(table.unit()).toMatchObject({ hp: 150, partDamage: { "draft-horse-1": 7 } });
    expect(table.unit("Other")).toMatchObject({ hp: 136, partDamage: {} });
  });

  it("runs on with no driver, and drives at Intelligence 6", () => {
    const table = wagon({ crew: 0, speed: 40, teamIntelligence: 5 });
    expect(table.refusal("steer")).toBe("Dray has no driver, and can only coast.");
    expect(table.end().unit()).toMatchObject({ x: 8, speed: 40 });
    expect(table.edit("Dray", { teamIntelligence: 6 }).do("steer", { turn: "port" }).pose("Dray").facing).toBe("north");
  });

  it("tows a barge, with only its driver aboard", () => {
    const barge = (more) => battleOf({ units: [ship("Dray", "barge", { crew: 1, ...more })] });
    expect(barge({}).refusal("propel", { propulsion: "team" })).toMatch(/has no team/);
    const table = barge({ team: ["mule", "mule"] }).do("propel", { propulsion: "team" });
    expect(table.do("accelerate", { by: 20 }).unit()).toMatchObject({ x: 4, length: 13 });
  });
});

describe("the ground", () => {
  const drivenInto = (kind) =>
    wagon({ speed: 40 }, [], { terrain: [{ kind, x: 6, y: -5, width: 4, height: 10 }] }).do("steer", {}, { d10: 1 });

  it.each(["land", "sand"])("carries a wagon over %s", (kind) => expect(drivenInto(kind).unit().x).toBe(8));
  it.each(["water", "woods"])("stops a wagon at %s", (kind) => expect(drivenInto(kind).unit().x).toBe(2));

  it("holds a broken wagon, which does not sink and can be mended", () => {
    const table = wagon({ speed: 40 }).damage("Dray", 120);
    expect(table.unit()).toMatchObject({ speed: 0, conditions: ["broken"] });
    expect(table.refusal("steer")).toBe("Dray is broken and does not answer the helm.");
    expect(table.heal("Dray", 1).lastLog).toContain("Dray is no longer broken.");
    expect(wagon({ magical: true }).damage("Dray", 999).unit("Dray").conditions).toEqual(["broken"]);
  });

  it("takes the people of a smashed wagon", () => {
    expect(wagon({}, [crewMember("Ada", "Dray", 0, 0)]).damage("Dray", 999).lastLog).toContain(
      "Ada is left on the ground.",
    );
  });
});

describe("room", () => {
  it("for cargo grows by 500 lb for each empty seat", () => {
    expect(full(wagon({ cargo: 2000 }))).toBe(40);
    const table = wagon({ cargo: 2000 }, [crewMember("Ada", "Dray", 0, 0)]);
    expect(table.refusal("accelerate")).toBe("Full speed is 0 ft with 1 ton of cargo and room for 1,500 lb.");
    expect(badges(wagon({ passengers: 3 }))).toEqual(["Crowded"]);
  });

  it("is the printed space, wherever the wagon faces, and not the team's cells", () => {
    const table = skipToTurn(wagon({ facing: "west" }, [swimmer("Ada", 2, 3)]), "Ada");
    expect(table.refusal("walk", to(1, 1))).toBe("There is no room to stop there.");
    expect(table.do("walk", to(3, 1)).unit().aboard).toMatchObject({ ship: "Dray", x: 0 });
    expect(cellOf(table.end().do("accelerate", { by: 20 }).unit("Ada"))).toEqual([-1, 1]);
    expect(table.end().do("walk", to(-1, 3)).unit().aboard).toBeNull();
  });

  it("runs out for friends, but an enemy clings on", () => {
    const climber = (side) => wagon({ side: "red", passengers: 2 }, [swimmer("Ada", 0, 3, { side })]).end();
    expect(climber("red").refusal("walk", to(0, 1))).toBe("Dray has no seat for Ada.");
    expect(climber("blue").refusal("walk", to(0, 1))).toBeNull();
  });
});

it("notes Mounted Combatant on the chariots, and a printed AC that is not the formula's", () => {
  const heavy = facts(road([ship("Dray", "heavy-chariot")]));
  expect(heavy.Chariot).toContain("Mounted Combatant");
  expect(heavy["Armour class"]).toBe("12 at rest, 15 driven (the formula gives 17)");
});

it("taking an animal out of a team takes the fallen one", () => {
  const table = wagon({ team: ["camel", "camel"] }).damage("Dray", 15, { part: "camel-1" });
  table.damage("Dray", 4, { part: "camel-2" }).edit("Dray", { team: ["camel"] });
  expect(table.unit("Dray").partDamage).toEqual({ "camel-1": 4 });
  expect(full(table)).toBe(50);
});
