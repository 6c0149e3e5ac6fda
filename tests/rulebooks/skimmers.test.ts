import { describe, expect, it } from "vitest";
import { previewOf } from "../../src/view/orders/preview.ts";
import { battleOf, mapObject, ship } from "../helpers/battle.ts";
import { crewMember, restOfRound, swimmer } from "../helpers/crew.ts";
import { faultIn } from "../helpers/files.ts";
import { sheetOf, skimmer } from "../helpers/skimmers.ts";

const desert = (...units) => battleOf({ ground: "sand", units });

describe("moving", () => {
  it("crosses sand and water alike, once a turn, and no current carries it", () => {
    const table = battleOf({
      ground: "sand",
      terrain: [{ kind: "water", x: 5, y: -5, width: 20, height: 10 }],
      currents: [{ toward: "south", speed: 20, x: 5, y: -5, width: 20, height: 10 }],
      units: [skimmer("Dart", "corvette")],
    }).do("move");
    expect(table.refusal("reverse")).toBe("Dart has used this turn's Move.");
    expect(table.end().pose("Dart")).toEqual({ x: 14, y: 0, facing: "east" });
  });

  it.each([
    [{ cores: 1 }, "Dart needs 2 cores, and has 1."],
    [{ pilot: false }, "Nobody aboard Dart can pilot a skimmer."],
    [{ crew: 0 }, "Dart has no crew."],
    [{ cargo: 5300, passengers: 2 }, "Dart carries 6,020 lb, and can move 6,000 lb."],
  ])("cannot move with %j", (traits, reason) => {
    expect(desert(skimmer("Dart", "frigate", traits)).refusal("move")).toBe(reason);
  });

  it("lets only an Agile skimmer evade, in place of its Move and until its next turn", () => {
    const table = desert(skimmer("Dart", "skiff"), skimmer("Hulk", "man-o-war", { y: 10 })).do("evade");
    expect(table.refusal("move")).toBe("Dart has used this turn's Move.");
    expect(table.end().refusal("evade")).toBe("Only an Agile skimmer can evade.");
    const shot = () => previewOf(table.scene, { do: "fire", unit: "Hulk", at: "Dart" }).aim.hit;
    expect(shot()).toBeCloseTo(0.25);
    table.end().end();
    expect(shot()).toBeCloseTo(0.5);
  });

  it("banks its feet at epic scale", () => {
    const table = battleOf({ scale: 60, units: [skimmer("Dart", "skiff")] });
    expect(table.do("move").end().do("move").pose("Dart").x).toBe(3);
  });
});

describe("crew and captain", () => {
  it("has an action for each hand, up to its own figure, which Extra Seats raises", () => {
    const actions = (more) => sheetOf(desert(skimmer("Dart", "frigate", more)), "Dart").Actions;
    const seats = { upgrades: ["extra-seats"] };
    expect([{}, { crew: 1 }, seats, { crew: 2, ...seats }].map(actions)).toEqual(["2/2", "1/1", "3/3", "2/2"]);
  });

  it("adds its captain's Wisdom to its initiative", () => {
    const table = desert(
      skimmer("Dart", "skiff", { initiative: null, captainWisdom: 1 }),
      skimmer("Hulk", "frigate", { y: 9, initiative: null }),
      crewMember("Ada", "Hulk", 0, 0, { captain: true, wisdom: 18 }),
    );
    const working = table.notes.flatMap((note) => note.working).join("\n");
    expect(working).toMatch(/Dart: \d+ \+4 /);
    expect(working).toMatch(/Hulk: \d+ \+5 /);
  });

  it("keeps its own place, with its captain and crew straight after it", () => {
    const table = desert(
      skimmer("Hulk", "frigate", { initiative: 10 }),
      crewMember("Mate", "Hulk", 0, 0, { role: "crew", initiative: 30 }),
      crewMember("Ada", "Hulk", 1, 0, { captain: true, initiative: 1 }),
      crewMember("Guest", "Hulk", 2, 0, { initiative: 20 }),
      skimmer("Dart", "skiff", { y: 9, initiative: 5 }),
    );
    expect(restOfRound(table)).toEqual(["Guest", "Hulk", "Ada", "Mate", "Dart"]);
  });

  it("adds its captain's proficiency to a grapple, which it tries once a turn", () => {
    const table = battleOf({
      units: [skimmer("Hulk", "frigate", { proficiency: 3 }), ship("Gull", "sloop", { y: 2 })],
    });
    expect(table.do("grapple", { at: "Gull" }, { d20: [1, 20] }).lastLog).toContain("Hulk: 1 + 5 = 6.");
    expect(table.refusal("grapple", { at: "Gull" })).toMatch(/once a turn/);
  });
});

describe("crashes", () => {
  const ram = (more, faces) =>
    desert(skimmer("Dart", "corvette", more), skimmer("Hulk", "frigate", { x: 10 })).do("move", {}, faces);

  it("rolls each side's damage by the other's size, and a save stops the skimmer's own", () => {
    const hp = (table) => [table.unit("Dart").hp, table.unit("Hulk").hp];
    expect(hp(ram({}, { d20: 1, d10: 2 }))).toEqual([68, 124]);
    expect(hp(ram({}, { d20: 20, d10: 2 }))).toEqual([100, 132]);
    expect(hp(ram({ upgrades: ["plated-hull"] }, { d20: 1, d10: 2 }))).toEqual([84, 124]);
  });

  it("gives the iron ram advantage and the whole hit, until it breaks", () => {
    const table = ram({ upgrades: ["iron-ram"] }, { d20: 1, d10: 9 });
    expect(table.lastLog).toContain("advantage: its iron ram");
    expect(table.unit("Dart")).toMatchObject({ hp: 100, partDamage: { "iron-ram": 100 } });
    table.nextRound().give({ do: "place", unit: "Dart", pose: { x: 0, y: 0, facing: "east" } });
    expect(table.do("move", {}, { d20: 1, d10: 1 }).unit("Dart").hp).toBe(84);
  });

  it("stops even if it destroys what it hits", () => {
    const table = desert(skimmer("Dart", "corvette"), skimmer("Gnat", "skiff", { x: 8, hp: 1 }));
    table.do("move", {}, { d20: 20, d10: 5 });
    expect([table.pose("Dart").x, table.unit("Gnat").conditions]).toEqual([5, ["destroyed"]]);
  });

  it("runs over whatever is two sizes smaller: pushing the loose aside, and destroying the fixed", () => {
    const table = desert(
      skimmer("Hulk", "frigate"),
      swimmer("Ada", 6, 0, { hp: 50 }),
      mapObject("Kegs", "barrels", { x: 8, y: 0 }),
      mapObject("Post", "rock", { x: 12, y: 0, size: "medium", length: 5, beam: 5 }),
    ).do("move", {}, { d20: 20, d10: 1 });
    expect(table.unit("Hulk")).toMatchObject({ x: 12, hp: 140 });
    expect(table.unit("Ada")).toMatchObject({ y: -1, hp: 42 });
    expect(table.unit("Kegs")).toMatchObject({ y: -2, hp: 14 });
    expect(table.unit("Post").conditions).toEqual(["destroyed"]);
  });

  it("meets a cliff with its own dice, and shows the odds first", () => {
    const terrain = [{ kind: "cliff", x: 8, y: -5, width: 2, height: 10 }];
    const { scene } = battleOf({ ground: "sand", terrain, units: [skimmer("Dart", "skiff")] });
    const [{ details }] = previewOf(scene, { do: "move", unit: "Dart" }).remarks;
    expect(details[0]).toMatch(/^Dart takes 4d10, about 10, 55% to save for none/);
  });
});

describe("upgrades and wear", () => {
  it.each([
    [{ upgrades: ["ironwood-hull"] }, /207 HP/, /Con 17/],
    [{ upgrades: ["ironwood-hull"], ironwood: "constitution" }, /180 HP/, /Con 18/],
    [{ upgrades: ["enchanted-hull"] }, /234 HP/, /Con 19/],
    [{ upgrades: ["adamantine-hull"] }, /261 HP/, /Con 20/],
  ])("builds a hull with %j", (traits, hull, scores) => {
    const sheet = sheetOf(desert(skimmer("Hulk", "man-o-war", traits)), "Hulk");
    expect(sheet.Hull).toMatch(hull);
    expect(sheet.Scores).toMatch(scores);
  });

  it("adds speed, and trades people for cargo", () => {
    const upgrades = ["spoiler", "racing-stripes", "expanded-hold"];
    expect(sheetOf(desert(skimmer("Hulk", "juggernaut", { upgrades, weapons: [] })), "Hulk")).toMatchObject({
      Move: "70 ft",
      Crew: "4/4",
      Carries: "4 crew, 7 passengers",
      Load: "0 lb of 32,000 lb",
    });
  });

  it.each([
    ["corvette", { upgrades: ["racing-stripes"] }, "has 1 upgrade point, and those upgrades take 2"],
    ["seeker", { upgrades: ["ironwood-hull", "enchanted-hull"] }, "one material at a time"],
    ["seeker", { upgrades: ["iron-ram", "iron-ram"] }, "only once"],
    ["corvette", { weapons: ["arcannon"] }, "has 0 large mounts"],
    ["seeker", { weapons: ["dual-arcannons"] }, "has 1 large mount, and those weapons take 2"],
    ["juggernaut", { weapons: ["dual-arcannons", "light-ballista", "light-ballista"] }, "has 3 mounts"],
  ])("refuses a %s with %j", (type, traits, reason) => {
    expect(faultIn({ units: [skimmer("It", type, traits)] })).toContain(reason);
  });

  it("gives half cover behind a reinforced railing, against attacks from outside only", () => {
    const archer = { ranged: "1d8", attackBonus: 0, side: "red" };
    const table = desert(
      swimmer("Outside", 0, 9, archer),
      crewMember("Inside", "Hulk", 0, 0, archer),
      skimmer("Hulk", "frigate", { upgrades: ["reinforced-railing"] }),
      crewMember("Ada", "Hulk", 3, 0, { ac: 11, side: "blue" }),
    );
    const hit = (unit) => previewOf(table.scene, { do: "fire", unit, at: "Ada" }).aim.hit;
    expect(["Outside", "Inside"].map(hit)).toEqual([0.4, 0.5]);
  });

  it("adds up its levels of wear, and does not give back the hit points", () => {
    const table = desert(skimmer("Dart", "empyrean", { wear: 3 }));
    expect(sheetOf(table, "Dart")).toMatchObject({ AC: "9", Move: "35 ft", Travel: "4 mph, 40 miles a day" });
    expect(table.give({ do: "check", unit: "Dart", dc: 10 }).lastLog).toContain("disadvantage: a worn engine");
    expect(table.damage("Dart", 7).damage("Dart", 8).unit("Dart").hp).toBe(132);
    expect(table.edit("Dart", { wear: 4 }).unit("Dart").hp).toBe(70);
    expect(table.edit("Dart", { wear: 5 }).damage("Dart", 1).unit("Dart").hp).toBe(69);
    expect(table.edit("Dart", { wear: 0 }).unit("Dart").hp).toBe(69);
    expect(table.edit("Dart", { wear: 6 }).unit("Dart").conditions).toEqual(["destroyed"]);
  });
});

it("takes no more friends than it has seats for, though an enemy can board", () => {
  const boards = (side, more = {}) =>
    battleOf({
      ground: "sand",
      units: [swimmer("Ada", 0, 1, { side }), skimmer("Gnat", "skiff", { side: "red", ...more })],
    }).refusal("walk", { to: { x: 0, y: 0 } });
  expect(boards("red")).toBeNull();
  expect(boards("red", { passengers: 1 })).toBe("Gnat has no seat for Ada.");
  expect(boards("red", { passengers: 1, crew: 0 })).toBeNull();
  expect(boards("blue", { passengers: 1 })).toBeNull();
});

it("has an iron ram that is as immune to poison as its hull", () => {
  const table = battleOf({ units: [skimmer("Dart", "corvette", { upgrades: ["iron-ram"] })] });
  table.damage("Dart", 30, { part: "iron-ram", type: "poison" }).damage("Dart", 12, { part: "iron-ram" });
  expect(table.unit("Dart").partDamage).toEqual({ "iron-ram": 12 });
});

it("does not throw its passengers about in a crash", () => {
  const table = battleOf({
    terrain: [{ kind: "reef", x: 8, y: 0, width: 2, height: 2 }],
    units: [skimmer("Dart", "corvette"), crewMember("Ada", "Dart", 0, 0, { hp: 20 })],
  });
  expect(table.do("move", {}, { d20: 1, d10: 1 }).unit("Dart").hp).toBe(92);
  expect(table.unit("Ada")).toMatchObject({ hp: 20, aboard: { x: 0 }, conditions: [] });
});
