import { describe, expect, it } from "vitest";
import { boats } from "../../src/rulebooks/boats/book.ts";
import { shipyard } from "../../src/rulebooks/boats/shipyard.ts";
import { Transaction } from "../../src/rules/transaction.ts";
import { traitRefusal } from "../../src/rules/units/traits.ts";
import { battleOf } from "../helpers/battle.ts";
import { battleWithBoat, boat, copies, factsOf } from "../helpers/boats.ts";
import { reloaded } from "../helpers/saves.ts";

function quote(table, id, values = {}) {
  const work = shipyard.downtimeJobs(table.scene, table.unit()).find((each) => each.id === id);
  return work.quote({ ...Object.fromEntries(work.fields.map(({ key, value }) => [key, value])), ...values });
}

function performed(table, id, values = {}, d20 = 1) {
  const tx = new Transaction(table.scene, { fixed: { 20: [d20] } });
  quote(table, id, values).perform(tx);
  return tx.latest(table.unit());
}

const drafted = (steps, design = boats.catalogue[0]) =>
  Object.entries(steps).reduce((each, [key, value]) => shipyard.withFigure(each, key, value), design);

describe("a module of the GM's own", () => {
  it("is fitted, fights, and is saved with the battle", () => {
    const armour = drafted({ drafting: "plating", copy: "Dragon Scale", armour: 4, river: 0, weight: "light" });
    const design = drafted({ copy: "Fire siphon", weapon: true, damage: "4d6", damageType: "fire" }, armour);
    const table = battleOf({ units: [boat("Tern", 3, 3, "travel", { y: 9, initiative: 1 })] });
    const traits = { initiative: 9, modules: ["dragon-scale"], weapons: ["fire-siphon"] };
    const kept = { ...table.unit(), name: "Gull", design };
    table.give({ do: "add", type: design.type, id: "Gull", x: 0, y: 0, facing: "east", traits, kept }).end();
    expect([table.ac("Gull"), factsOf(table).River]).toEqual([4, expect.stringMatching(/^100 /)]);
    expect(table.do("fire", { at: "Tern" }, { d20: 15, d6: 3 }).unit("Tern").hp).toBe(428);
    expect(reloaded(table.timeline).battle).toEqual(table.battle);
  });

  it("needs a name of its own, and can be deleted", () => {
    expect(drafted({ copy: "Tall rig" })).toEqual({ refused: 'The name "tall rig" is taken.' });
    expect(drafted({ copy: "?" }).refused).toContain("needs a letter");
    expect(drafted({ copy: "Nets", delete: true }).modules).toEqual(boats.catalogue[0].modules);
    expect(drafted({ drafting: "ballista", normal: 500 }).refused).toContain("from 1 to 480");
  });

  it("changes the weapons that are already mounted", () => {
    const gunboat = boats.catalogue.find(({ type }) => type === "boats/gunboat");
    expect(drafted({ drafting: "ballista", bonus: 9 }, gunboat).batteries[0]).toMatchObject({
      count: 3,
      weapon: { bonus: 9 },
    });
  });

  it.each(boats.catalogue[0].modules)("copied from $name takes each figure to its limits", ({ name }) => {
    const design = drafted({ drafting: name, copy: "Mine" });
    for (const figure of shipyard.figures(design)) {
      expect(traitRefusal(figure, figure.value)).toBeNull();
      const limits = {
        flag: [true, false],
        text: ["nets", null],
        dice: ["200d100"],
        count: [figure.least, figure.most],
      };
      for (const value of figure.choices ?? limits[figure.kind])
        expect(boats.schemas.design.safeParse(shipyard.withFigure(design, figure.key, value)).error).toBeUndefined();
    }
  });
});

it("bills the hull and each module", () => {
  const table = battleWithBoat(4, 3, "battle", { modules: copies(2, "plating"), weapons: ["ballista"] });
  expect(Object.fromEntries(shipyard.bill(table.scene, table.unit()))).toEqual({
    "Level 4 hull": "6,000 gp",
    Ballista: "400 gp; 1 slot, 6 days",
    "Plating ×2": "1,200 gp; 4 slots, 30 days",
    Total: "7,600 gp",
    "Fitting out": "36 days",
    Upkeep: "12 gp a week",
  });
});

describe("a refit", () => {
  it.each([
    ["chart-room", 4],
    ["sweeps", 8],
    ["workshop", 20],
    ["bombard", 40],
  ])("of a %s takes a size 4 hull %i days", (module, days) => {
    expect(quote(battleWithBoat(4, 4, "travel"), "install", { module }).chat).toContain(`, ${days} days, `);
  });

  it("installs and removes, unless the crafter fails", () => {
    const table = battleWithBoat(3, 3, "utility", { modules: ["ram"] });
    expect(performed(table, "install", { module: "ballista" })).toMatchObject({ crew: 8, loading: [0] });
    expect(performed(table, "remove", { score: 12 }, 14).state.modules).toEqual([]);
    expect(performed(table, "remove", { score: 12 }, 15).state.modules).toEqual(["ram"]);
  });

  it("warns of overload and of stacking, and refuses a weapon with no mount", () => {
    const table = battleWithBoat(1, 1, "battle", { modules: copies(2, "plating") });
    expect(quote(table, "install", { module: "plating" }).lines.join(" ")).toMatch(/6 of 5.*Overloaded.*a quarter/);
    expect(quote(table, "install", { module: "scorpion" }).refused).toBe("Gull has no free weapon mount.");
  });
});

it("mends holes and modules with a workshop, its own or a port's", () => {
  const table = battleWithBoat(3, 3, "utility", {
    modules: ["workshop"],
    disabledModules: ["workshop"],
    leaking: true,
  });
  expect(["patch", "restore"].map((id) => quote(table, id).refused)).toEqual(
    copies(2, "Gull has no working workshop."),
  );
  expect(performed(table, "restore", { port: true }).state.disabledModules).toEqual([]);
  expect(performed(table.edit("Gull", { disabledModules: [] }), "patch").conditions).toEqual([]);
});

it("repairs the hull at the GM's rates, and raises a wreck", () => {
  const table = battleWithBoat(3, 3, "travel", { hp: 340 });
  expect(quote(table, "repair", { price: 2 }).lines[0]).toBe("100 hit points in 3 days, for 200 gp.");
  expect(performed(table, "repair", { hp: 60 }).hp).toBe(400);
  const wreck = battleWithBoat(3, 3, "travel", { hp: 0 });
  expect(performed({ scene: wreck.scene, unit: () => wreck.unit("Gull") }, "repair")).toMatchObject({
    hp: 440,
    conditions: [],
  });
});

it("works out upkeep, travel and checks", () => {
  const table = battleWithBoat(3, 3, "travel");
  expect(quote(table, "upkeep", { weeks: 6 }).lines).toEqual(["6 weeks × 5 gp = 30 gp."]);
  expect(quote(table, "travel", { miles: 750 }).lines).toEqual([
    "750 miles at 100 a day: 8 days.",
    "Upkeep: 2 weeks × 5 gp = 10 gp.",
  ]);
  expect(quote(battleWithBoat(6, 3, "travel"), "travel", { waters: "river" }).refused).toBe(
    "Gull cannot travel by river.",
  );
  expect(quote(table, "check", { score: 15 }).lines).toEqual(["d20 at or under 17: 85%."]);
});
