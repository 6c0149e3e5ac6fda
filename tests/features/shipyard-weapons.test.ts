import { describe, expect, it } from "vitest";
import { vehicleView } from "../../src/features/shipyard/vehicle-view.ts";
import { writeDesignsFile } from "../../src/formats/save/designs-file.ts";
import { NEW_SHIP } from "../../src/rulebooks/crewed/standard-ships.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { SHIPYARDS } from "../../src/rulebooks/shipyard-registry.ts";
import { extraWeaponsOf, STOCK_WEAPONS } from "../../src/rules/armament/weapon-spec.ts";
import { mergeChange } from "../../src/rules/shipyard/merge-changes.ts";
import { rearmed } from "../../src/rules/shipyard/rearm.ts";
import { performDowntime, quoteFor, rebuilt, stockVehicle } from "../../src/rules/shipyard/refit.ts";
import { designsIn } from "../../src/rules/units/create-unit.ts";
import { battleOf } from "../helpers/battle.ts";
import { lookOf, pictureOf } from "../helpers/drawings.ts";
import { readDesigns } from "../helpers/files.ts";

const yard = { ...battleOf({ settings: { armament: true }, units: [] }).scene, yards: SHIPYARDS };
const stock = (type): any =>
  stockVehicle(
    yard,
    designsIn(BOOKS).find((design) => design.type === type)!,
  );
const built = (unit, draft): any => rebuilt(yard, unit, { figures: {}, traits: {}, ...draft });
const armed = (unit, weapons = STOCK_WEAPONS): any => rearmed(yard, unit, weapons);
const quote = (unit, id, values = {}): any =>
  quoteFor(
    vehicleView(yard, unit).jobs.find((job) => job.id === id)!,
    values,
  );

describe("extra weapons", () => {
  it.each(["vehicles/sloop", "crewed/trireme", "boats/gunboat", "skimmers/frigate", "mounts/cart"])(
    "outlast every figure of a %s being set again, and a file",
    (type) => {
      let unit = armed(stock(type));
      for (const { of, key, value } of vehicleView(yard, unit).build.flatMap(({ fields }) => fields)) {
        const next = built(unit, { [of]: { [key]: value } });
        unit = next.refused ? unit : next;
      }
      const [read] = readDesigns(writeDesignsFile([unit]));
      expect(extraWeaponsOf(read.design)).toEqual(STOCK_WEAPONS);
      expect(read.loading).toHaveLength(stock(type).loading.length + 3);
    },
  );

  it("come off with an undo that leaves a battle's damage", () => {
    const [before, after] = [stock("vehicles/sloop"), armed(stock("vehicles/sloop"))];
    expect(mergeChange(yard, { from: after, to: before }, { ...after, hp: 700 })).toMatchObject({
      hp: 700,
      design: before.design,
    });
  });

  it.each(["vehicles/sloop", "vehicles/brigantine", "vehicles/wagon", "crewed/warship", "crewed/small-ship"])(
    "are drawn as what they are on a %s, each in a place of its own",
    (type) => {
      const mounts = { port: "cannon", starboard: "cannon", fore: "harpoon", aft: "swivel-gun", all: "ballista" };
      const weapons: any = Object.entries(mounts).flatMap(([arc, kind]) => Array(4).fill({ kind, arc, below: false }));
      const uses = /href="#(cannon|harpoon|swivel-gun|ballista)" transform="translate\((\S+) (\S+)\).*?scale\((.*?)\)/g;
      const drawn = [...pictureOf(lookOf(type, { weapons })).svg.matchAll(uses)];
      expect(drawn.map(([, part]) => part)).toEqual(weapons.map(({ kind }) => kind));
      const discs = drawn.map((match) => match.slice(2).map(Number));
      for (const [index, [x, y, size]] of discs.entries())
        for (const [u, v, other] of discs.slice(index + 1))
          expect(Math.hypot(x - u, y - v)).toBeGreaterThan(2.3 * (size + other));
    },
  );
});

it("a stat block shows one price", () => {
  const { statBlock, bill } = vehicleView(
    yard,
    armed(built(stock("vehicles/sloop"), { traits: { masterwork: true } })),
  );
  expect(Object.fromEntries(statBlock).Cost).toBe(Object.fromEntries(bill).Total);
  expect(Object.fromEntries(bill).Weapons).toBe("3,300 gp");
});

it.each(["skimmers/frigate", "boats/gunboat"])("the bill of a %s counts its extra weapons", (type) => {
  const gold = (unit) => Number(Object.fromEntries(vehicleView(yard, unit).bill).Total.replaceAll(/\D/g, ""));
  expect(gold(armed(stock(type))) - gold(stock(type))).toBe(3300);
});

it("a stretched hull does not stretch its weapons, and its sails thin over those on the centreline", () => {
  const weapons: any = [{ kind: "cannon", arc: "all", below: false }];
  const { svg } = pictureOf(lookOf("vehicles/caravel", { weapons, length: 120, beam: 20 }));
  expect(svg).toContain('<g transform="scale(0.5 1)"><use href="#turntable"');
  const placeOf = (part) => new RegExp(`href="#${part}" transform="(translate.*?\\))`).exec(svg)![1];
  expect(placeOf("gap-aloft")).toBe(placeOf("cannon"));
});

describe("a ship built from nothing", () => {
  const steamer = built(stockVehicle(yard, NEW_SHIP), {
    figures: { "Drives Sails": false, "Drives Engine": true, "Speed Engine (ft)": 50, "Hull Hit points": 400 },
  });

  it("travels by the drive that it is given", () => {
    expect(quote(steamer, "travel").lines).toEqual([
      "50 ft a round under engine.",
      "5 miles an hour, and 40 a day.",
      "100 miles: 20 hours, over 3 days.",
    ]);
  });

  it("has its hull and its parts repaired", () => {
    const battered = { ...steamer, hp: 300, partDamage: { helm: 15, engine: 30 } };
    const after = (id, values) => (performDowntime(yard, battered, quote(battered, id, values), {}) as any).unit;
    expect(after("hull", { days: 2, workers: 2 }).hp).toBe(380);
    expect(after("parts", {}).partDamage).toEqual({ helm: 0, engine: 25 });
  });
});
