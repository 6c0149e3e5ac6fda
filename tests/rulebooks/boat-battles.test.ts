import { describe, expect, it } from "vitest";
import { dice } from "../../src/dice/notation.ts";
import { bookOf } from "../../src/rules/rulebook.ts";
import { turnView } from "../../src/view/panels/turn-view.ts";
import { battleOf, ship } from "../helpers/battle.ts";
import { battleWithBoat, boat, copies, factsOf } from "../helpers/boats.ts";
import { area, crewed, crewMember } from "../helpers/crew.ts";

const hit = (table, amount, faces) =>
  table.give({ do: "damage", unit: "Gull", amount: dice(0, 1, amount), type: "piercing", siege: false }, faces);
const duel = (gull = {}, level = 3) =>
  battleOf({
    units: [
      boat("Gull", level, 3, "travel", { side: "red", ...gull }),
      boat("Tern", 3, 3, "travel", { side: "blue", y: 12 }),
    ],
  });

describe("moving", () => {
  it("is once a turn, by the better of its miles a day", () => {
    const table = battleWithBoat(3, 3, "travel");
    expect(table.refusal("move", { distance: 45 })).toBe("One move is at most 40 ft at 100 miles a day.");
    expect(table.do("move", { distance: 20 }).pose("Gull").x).toBe(4);
    expect(table.refusal("move", { distance: 5 })).toBe("Gull has made its move this turn.");
    expect(factsOf(battleWithBoat(9, 10, "utility")).Move).toBe("105 ft");
  });

  it("is halved below the least crew, and impossible with none", () => {
    expect(factsOf(battleWithBoat(3, 3, "travel", { crew: 5 })).Move).toBe("20 ft");
    expect(battleWithBoat(3, 3, "travel", { crew: 0 }).refusal("move")).toBe("Gull has no crew.");
  });

  it("ends with the current, unless at anchor", () => {
    const currents = [{ x: -50, y: -50, width: 100, height: 100, toward: "south", speed: 10 }];
    const table = battleOf({ currents, units: [boat("Gull", 3, 3, "travel")] });
    expect(table.do("move").end().pose("Gull")).toMatchObject({ x: 8, y: 2 });
    expect(table.do("anchor").end().pose("Gull").y).toBe(2);
  });

  it.each([
    [5, 10],
    [6, 2],
  ])("over shallows takes a size %i hull %i cells", (size, x) => {
    const terrain = [{ kind: "shallows", x: size === 5 ? 24 : 35, y: -9, width: 30, height: 30 }];
    const table = battleOf({ terrain, units: [boat("Gull", 5, size, "utility")] });
    expect(table.do("move", { distance: 50 }).pose("Gull").x).toBe(x);
  });

  it("banks feet at epic scale", () => {
    const table = battleOf({ scale: 60, units: [boat("Gull", 3, 3, "travel")] }).do("move");
    expect(table.end().do("move").unit()).toMatchObject({ x: 1, length: 1, banked: { way: 20 } });
  });

  it.each([
    [[], 440, 420],
    [["ram"], 420, 460],
  ])("into another book's ship, with %j disabled", (disabledModules, own, theirs) => {
    const gull = boat("Gull", 3, 3, "travel", { modules: ["ram"], disabledModules });
    const table = battleOf({ units: [gull, crewed("Tern", "trireme", { x: 13 })] });
    table.do("move", {}, { d10: 5 });
    expect([table.unit("Gull").hp, table.unit("Tern").hp]).toEqual([own, theirs]);
  });
});

describe("shooting", () => {
  it.each([
    [5, 440],
    [6, 437],
  ])("hits descending AC 8 on a total of 12: a roll of %i leaves %i", (d20, hp) => {
    const table = duel({ weapons: ["ballista"] }).do("fire", { at: "Tern" }, { d20, d10: 1 });
    expect(table.unit("Tern").hp).toBe(hp);
    expect(table.lastLog).toContain("descending AC 8 counts as 12");
  });

  it("is every turn with a full staff, and every other turn without", () => {
    const table = duel({ weapons: copies(2, "ballista"), crew: 9 });
    const ready = [1, 2, 3].map(() => {
      const [gun] = turnView(table.scene).guns;
      table.do("fire", { at: "Tern" }, { d20: 1 }).nextRound();
      return gun.ready;
    });
    expect(ready).toEqual([2, 1, 2]);
  });

  it("leaves out a weapon that overload has cost its mount", () => {
    const table = duel({ weapons: copies(2, "ballista"), modules: copies(6, "cargo-racks") }, 2);
    expect(table.do("fire", { at: "Tern" }).lastLog).toContain("fires 1 ballista at");
    expect(factsOf(table)["Ballista ×2"]).toContain("1 with no mount");
  });
});

describe("a breach", () => {
  it("takes a quarter of the hit points before the hit", () => {
    expect(hit(battleWithBoat(3, 3, "travel"), 109, { d6: 1 }).unit().conditions).toEqual([]);
    expect(hit(battleWithBoat(3, 3, "travel", { hp: 100 }), 25, { d6: 1 }).unit().conditions).toEqual(["leaking"]);
    expect(hit(battleWithBoat(3, 3, "travel"), 110, { d6: 2 }).lastLog).toContain("Gull is breached, but holds.");
  });

  it("disables a module, whose drawbacks stay", () => {
    const table = hit(battleWithBoat(3, 3, "travel", { modules: ["plating"], weapons: ["ballista"] }), 110, {
      d6: [1, 2],
      d2: 2,
    });
    expect([table.ac("Gull"), table.unit().conditions]).toEqual([8, []]);
    expect(factsOf(table).River).toMatch(/^90 /);
  });

  it("may wreck a weapon", () => {
    const table = hit(duel({ weapons: ["ballista"] }), 110, { d6: [1, 2] });
    expect(table.lastLog).toContain("loses its ballista");
    expect(turnView(table.scene).guns).toMatchObject([{ count: 1, ready: 0 }]);
  });

  it("comes of an area effect too", () => {
    const table = battleWithBoat(1, 1, "travel").give({ do: "area", area: area("sphere", 20, 5, 5) }, { d6: 1 });
    expect(table.unit()).toMatchObject({ hp: 20, conditions: ["leaking"] });
  });
});

describe("a leak", () => {
  it("costs its rate at the start of each turn, makes no breach, and sinks the boat under its people", () => {
    const units = [boat("Gull", 3, 3, "travel", { hp: 30 }), crewMember("Ines", "Gull", 2, 1)];
    const table = battleOf({ units }).edit("Gull", { leaking: true });
    expect(table.nextRound().unit("Gull").hp).toBe(21);
    expect(table.lastLog).not.toContain("breach");
    table.edit("Gull", { leakRate: 10 }).nextRound();
    expect(table.unit("Gull")).toMatchObject({ hp: 0, conditions: ["sunk"] });
    expect(table.unit()).toMatchObject({ id: "Ines", aboard: null });
  });

  it("is closed by a workshop's check, once a turn", () => {
    expect(battleWithBoat(3, 3, "utility", { leaking: true }).refusal("mend")).toBe("Gull has no working workshop.");
    const table = battleWithBoat(3, 3, "utility", { leaking: true, modules: ["workshop"] });
    expect(turnView(table.scene).choices).toContainEqual(expect.objectContaining({ id: "mend", refusal: null }));
    expect(table.do("mend", {}, { d20: 17 }).refusal("mend")).toBe("Gull has taken its action this turn.");
    expect(table.end().do("mend", {}, { d20: 16 }).unit().conditions).toEqual([]);
  });
});

it("restores a module only when there is a day to spare", () => {
  const table = duel({ modules: ["workshop", "plating"], disabledModules: ["plating"] });
  expect(table.refusal("mend", { part: "plating" })).toContain("takes a workday");
  table.edit("Tern", { surrendered: true }).give({ do: "play-on" });
  expect(table.do("mend", { part: "plating" }).ac("Gull")).toBe(6);
});

it("saves and navigates by rolling at or under a score", () => {
  const table = battleWithBoat(3, 3, "travel", { constitution: 13 });
  const save = (d20) => table.give({ do: "save", unit: "Gull", ability: "constitution", dc: 25 }, { d20 }).lastLog;
  expect([save(13), save(14)]).toEqual([expect.stringContaining("makes"), expect.stringContaining("fails")]);
  const book = bookOf(table.scene, table.unit());
  expect(book.ship.controlCheck(table.scene, table.unit(), 10).chance).toBeCloseTo(0.6);
  const hindered = { ability: "dexterity", dc: 10, disadvantages: ["much smaller"] };
  expect(book.savingThrow(table.scene, table.unit(), hindered).chance).toBeCloseTo(0.25);
});

it("grapples with its boarding bonus, and boards another book's ship", () => {
  const units = [boat("Gull", 3, 3, "battle", { side: "red" }), ship("Tern", "sloop", { side: "blue", y: 3 })];
  const table = battleOf({ units }).do("grapple", { at: "Tern" }, { d20: [18, 2] });
  expect(table.lastLog).toContain("Gull: 18 + 2 = 20.");
  expect(table.do("board", { at: "Tern" }).battle.boarding.ships).toEqual(["Gull", "Tern"]);
});
