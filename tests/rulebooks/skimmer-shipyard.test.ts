import { expect, it } from "vitest";
import { skimmers } from "../../src/rulebooks/skimmers/book.ts";
import { shipyard } from "../../src/rulebooks/skimmers/shipyard.ts";
import { Transaction } from "../../src/rules/transaction.ts";
import { battleOf } from "../helpers/battle.ts";
import { skimmer } from "../helpers/skimmers.ts";

function docked(type, traits = {}) {
  const table = battleOf({ units: [skimmer("Dart", type, traits)] });
  const quote = (id, values = {}) => {
    const work = shipyard.downtimeJobs(table.scene, table.unit("Dart")).find((each) => each.id === id);
    return work.quote({ ...Object.fromEntries(work.fields.map(({ key, value }) => [key, value])), ...values });
  };
  const after = (id, values = {}, fixed = {}) => {
    const tx = new Transaction(table.scene, { fixed });
    quote(id, values).perform(tx);
    return tx.battle.units[0];
  };
  return { table, quote, after, lines: (id, values) => quote(id, values).lines.join("\n") };
}

it("bills a build", () => {
  const { table } = docked("frigate", { weapons: ["arcannon"], upgrades: ["iron-ram"], bolts: 20, harpoons: 2 });
  expect(Object.fromEntries(shipyard.bill(table.scene, table.unit("Dart")))).toMatchObject({
    "2 cores": "1,000 gp",
    Total: "4,200 gp",
    "Upgrade points": "1 of 2",
    Load: "240 lb of 6,000 lb",
  });
});

it.each(skimmers.catalogue)("alters each figure of the $name to its limits", (design) => {
  for (const { key, least, most, choices } of shipyard.figures(design))
    for (const value of choices ?? (most ? [least, most] : ["Agile", null])) {
      const next = shipyard.withFigure(design, key, value);
      expect(next).toMatchObject({ type: design.type, [key]: value });
      expect(skimmers.schemas.design.safeParse(next).error).toBeUndefined();
    }
  expect(shipyard.withFigure(design, "speed", 33).refused).toMatch(/multiple of 5/);
});

it("works out a construction", () => {
  const { lines } = docked("frigate", { upgrades: ["spoiler"] });
  expect(lines("build", { workers: 3, cores: 1 })).toMatch(/2,300 gp: 154 days with 3 workers.*1,650 gp in all/s);
});

it("charges half as much again for a later upgrade, unless the hull is Modular", () => {
  const upgrade = { upgrade: "enchanted-hull" };
  expect(docked("frigate").lines("refit", upgrade)).toContain("900 gp");
  expect(docked("man-o-war").lines("refit", upgrade)).toContain("600 gp");
  expect(docked("frigate").after("refit", upgrade).hp).toBe(182);
  expect(docked("corvette").quote("refit", upgrade).refused).toBe("Dart has 1 upgrade point to spare.");
});

it("sells ammunition", () => {
  const { lines, after } = docked("corvette");
  expect(lines("restock", { ammo: "harpoons", count: 3 })).toContain("300 gp and 60 lb");
  expect(after("restock", { ammo: "harpoons", count: 3 }).state.harpoons).toBe(4);
});

it("travels by the printed day, halved by wear", () => {
  expect(docked("seeker").lines("travel", { miles: 230 })).toContain("2 days and 3 hours");
  expect(docked("seeker", { wear: 2 }).lines("travel", { miles: 230 })).toContain("4 days and 5 hours");
  expect(docked("seeker", { cores: 0 }).quote("travel").refused).toMatch(/needs 3 cores/);
});

it("redlines at a rising DC, as far as destruction", () => {
  const { lines, after } = docked("corvette");
  expect(lines("redline", { hours: 10, bonus: 6 })).toMatch(/60 miles.*DC 15 rising to 16.*33% for no wear/s);
  expect(after("redline", { hours: 11, bonus: 0 }, { 20: [15] }).state.wear).toBe(2);
  expect(after("redline", { hours: 24 }, { 20: [1] })).toMatchObject({ state: { wear: 6 }, conditions: ["destroyed"] });
});

it("fixes wear by the roll, or for gold, and leaves the hit points", () => {
  const { lines, after } = docked("corvette", { wear: 5 });
  const wearAfter = (face) => after("fix-wear", { bonus: 10 }, { 20: [face] }).state.wear;
  expect([4, 5, 10, 15, 20].map(wearAfter)).toEqual([5, 4, 3, 2, 1]);
  expect(lines("fix-wear", { bonus: 4, aided: true })).toContain("75% for 1 or more");
  expect(lines("service-wear")).toContain("250 gp and 3 days");
  expect(after("service-wear")).toMatchObject({ hp: 50, state: { wear: 0, maxHpHalved: false } });
});

it("repairs the hull first, and then its parts", () => {
  const { table, lines, after } = docked("corvette", { hp: 40 });
  table.damage("Dart", 20, { part: "weapon" });
  expect(lines("repair", { workers: 2 })).toContain("240 gp of work: 24 days with 2 workers, and 120 gp of materials");
  expect(lines("service-hull", { level: 3 })).toContain("400 gp and 3 days");
  expect(after("repair", { points: 70 })).toMatchObject({ hp: 100, partDamage: { "light-ballista-1": 10 } });
  expect(docked("corvette").quote("repair").refused).toBe("Dart is undamaged.");
});

it("patches for a d10 a tier", () => {
  const { after } = docked("frigate");
  expect([12, 13].map((face) => after("patch", { bonus: 2 }, { 20: [face], 10: [6] }).tempHp)).toEqual([0, 18]);
});
