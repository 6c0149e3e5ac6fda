import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { vehicleView } from "../../src/features/shipyard/vehicle-view.ts";
import { openBattleFile } from "../../src/formats/open-battle-file.ts";
import { writeDesignsFile } from "../../src/formats/save/designs-file.ts";
import { saveText } from "../../src/formats/save/save-file.ts";
import { FULL_BOOKS } from "../../src/rulebooks/full-registry.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { SHIPYARDS } from "../../src/rulebooks/shipyard-registry.ts";
import { isRefusal, refusalReason } from "../../src/rules/refusal.ts";
import {
  fullyRepaired,
  performDowntime,
  quoteFor,
  rebuilt,
  stockVehicle,
  vehicleFromBattle,
} from "../../src/rules/shipyard/refit.ts";
import { designsIn } from "../../src/rules/units/create-unit.ts";
import { paletteOf, searchPalette } from "../../src/view/panels/palette.ts";
import { turnView } from "../../src/view/panels/turn-view.ts";
import { battleOf, ship } from "../helpers/battle.ts";
import { readDesigns } from "../helpers/files.ts";
import { command, duelWith, officer } from "../rules/officers/officers-table.ts";

const shipyardScene = { ...battleOf({ wind: { toward: "east" }, units: [] }).scene, yards: SHIPYARDS };
const stock = (type): any =>
  stockVehicle(
    shipyardScene,
    designsIn(FULL_BOOKS).find((design) => design.type === type)!,
  );
const built = (unit, draft): any => rebuilt(shipyardScene, unit, { figures: {}, traits: {}, ...draft });
const launch = (table, kept, x = 0) =>
  table.give({ do: "add", type: kept.design.type, kept, x, y: 0, facing: "east", traits: { side: "red" } });

/** One of a field's legal values, or for a count sometimes either end. */
function valueFor(field, pick) {
  if (field.kind === "flag") return pick % 2 === 0;
  if (field.kind === "choice") return field.choices[pick % field.choices.length];
  if (field.kind === "list") return field.choices.slice(pick % field.choices.length).slice(0, pick % 3);
  if (field.kind !== "count") return field.kind === "dice" ? "2d6" : "Named";
  return [field.least, field.most, (field.value ?? field.least) + (field.step ?? 1)][pick % 3];
}

it("every book of vehicles has a shipyard", () => {
  expect(SHIPYARDS.map(({ book }) => book)).toEqual(BOOKS.filter((book) => book.ship).map(({ id }) => id));
});

describe.each(BOOKS.filter((book) => book.ship))("$name", ({ catalogue }) => {
  it("any run of changes is refused in a sentence, or gives a vehicle that exports, fights and saves", () => {
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 8 });
    fc.assert(
      fc.property(fc.constantFrom(...catalogue), changes, (design, picks) => {
        let unit = stockVehicle(shipyardScene, design);
        for (const [which, pick] of picks) {
          const { build, upkeep } = vehicleView(shipyardScene, unit);
          const fields = [...build.flatMap((section) => section.fields), ...upkeep];
          const field = fields[which % fields.length];
          const result = built(unit, { [field.of]: { [field.key]: valueFor(field, pick) } });
          if (isRefusal(result)) expect(result.refused).toMatch(/^[A-Z\d"].*\.$/);
          else unit = result;
        }
        const { statBlock, bill } = vehicleView(shipyardScene, unit);
        expect(JSON.stringify([statBlock, bill])).not.toMatch(/NaN|undefined|Infinity/);
        expect(readDesigns(writeDesignsFile([unit]))).toEqual([unit]);
        const table = launch(battleOf({ units: [ship("foe", "sloop", { x: -500, side: "blue" })] }), unit).end();
        expect(turnView(table.scene)).not.toBeNull();
        const opening = { books: BOOKS, name: "", seed: 1 };
        expect(openBattleFile(saveText(table.timeline), opening).timeline.battle).toEqual(table.battle);
      }),
      { seed: 4, numRuns: 40 },
    );
  });

  it("each work on a damaged vehicle gives its sum or its reason, and logs what it changes", () => {
    for (const design of catalogue) {
      const whole = stockVehicle(shipyardScene, design);
      const unit = built(whole, { traits: { hp: Math.ceil(whole.hp! / 2) } });
      expect(fullyRepaired(shipyardScene, unit).hp).toBe(whole.hp);
      for (const work of vehicleView(shipyardScene, unit).jobs) {
        const quote = quoteFor(work, {});
        expect(isRefusal(quote) ? quote.refused : quote.lines.join(" ")).toMatch(/^(?!.*(NaN|undefined)).+/);
        if (isRefusal(quote) || !quote.perform) continue;
        const done: any = performDowntime(shipyardScene, unit, quote, {});
        expect(done.notes).not.toEqual([]);
        expect(readDesigns(writeDesignsFile([done.unit]))).toEqual([done.unit]);
      }
    }
  });
});

describe("building", () => {
  it("a figure past its limit, or weapons past the slots, is refused with its cause", () => {
    const trireme = stock("crewed/trireme");
    expect(refusalReason(built(trireme, { figures: { "Hull AC": 99 } }))).toMatch(/^AC must be .* 1 to 40, not 99/);
    expect(refusalReason(built(trireme, { figures: { "Hull Weapon slots": 1 } }))).toMatch(
      /Weapons must be .* at most 1/,
    );
  });

  it("two changes that are legal only together are taken together", () => {
    const draft = { figures: { "Hull Weapon slots": 1 }, traits: { weapons: ["ram"] } };
    expect(built(stock("crewed/trireme"), draft)).toMatchObject({ design: { slots: 1, batteries: [] } });
  });

  it("a damaged vehicle keeps its share of hit points when its hull changes", () => {
    const damaged = built(stock("crewed/trireme"), { traits: { hp: 250 } });
    expect(built(damaged, { figures: { "Hull Hit points": 1000 } }).hp).toBe(500);
  });

  it("a search looks through the stat blocks, for every word", () => {
    const names = (query) =>
      searchPalette(paletteOf(shipyardScene), query).flatMap(({ items }) => items.map(({ unit }) => unit.name));
    expect(names("  CREWED dragon ")).toEqual(["Drakkar"]);
    expect(names("mangonel")).toContain("Galleon");
  });
});

describe("between battles", () => {
  const gull = {
    ...built(stock("vehicles/brigantine"), { traits: { name: "Gull", masterwork: true } }),
    shipyardId: "p",
  };

  it("a vehicle brings home its build and its damage, and not its speed", () => {
    const table = launch(battleOf({ units: [] }), gull);
    const { id, hp } = table.battle.units[0];
    table.edit(id, { speed: 20, anchored: true }).damage(id, 100).damage(id, 30, { part: "ballista-1" });
    const home = vehicleFromBattle(shipyardScene, table.scene, table.unit(id));
    expect(home).toMatchObject({
      hp: hp! - 100,
      speed: 0,
      shipyardId: "p",
      state: { masterwork: true, anchored: false },
    });
    expect(launch(battleOf({ units: [] }), home).battle.units[0]).toMatchObject({
      name: "Gull",
      hp: hp! - 100,
      partDamage: { "ballista-1": 30 },
    });
  });

  it("a bosun's shoring stays in the battle, and other temporary hit points come home", () => {
    const table = duelWith([officer("Mo", "bosun")], { gull: { tempHp: 3 } });
    const kept = () => vehicleFromBattle(shipyardScene, table.scene, table.unit("Gull")).tempHp;
    expect(kept()).toBe(3);
    expect(command(table, "Shore the timbers", 12, {}, { d6: 4 }).unit("Gull").tempHp).toBe(8);
    expect(kept()).toBe(0);
  });

  it("damage at quarter hull points comes home as the same share", () => {
    const table = launch(battleOf({ settings: { hullPoints: "quarter" }, units: [] }), stock("crewed/drakkar"));
    const { id, hp } = table.battle.units[0];
    expect(hp).toBe(100);
    expect(vehicleFromBattle(shipyardScene, table.scene, table.damage(id, 25).unit(id)).hp).toBe(300);
  });

  it("a second of the same vessel is a sister ship, with no shipyard id", () => {
    const { units } = launch(launch(battleOf({ units: [] }), gull), gull, 50).battle;
    expect(units.map(({ name, shipyardId }) => [name, shipyardId])).toEqual([
      ["Gull", "p"],
      ["Gull 2", null],
    ]);
  });
});

describe("a file of designs", () => {
  const text = writeDesignsFile([stock("vehicles/sloop")]);

  it("reads the same with a byte-order mark and Windows line ends", () => {
    expect(readDesigns(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(readDesigns(text));
  });

  it.each([
    [text.slice(0, -40), "may be cut off"],
    [text.replace(/"version": \d+/, '"version": 999'), "newer Weathergage"],
    [text.replace('"facing": "east"', '"facing": "up"'), "damaged at vehicles[0].facing"],
    [text.replace('"masterwork": false', '"masterwork": 3'), "damaged at vehicles[0].state.masterwork"],
    [writeDesignsFile([stock("creatures/kraken")]), "Kraken is no vehicle"],
    ['{ "units": [] }', "not a file of designs"],
  ])("is refused with its cause: %#", (given, cause) => {
    expect(() => readDesigns(given)).toThrow(cause);
  });
});

describe("making a vehicle whole", () => {
  it("stops a boat's leak and restores its modules", () => {
    const whole = built(stock("boats/custom"), { traits: { modules: ["workshop"] } });
    const battered = built(whole, { traits: { leaking: true, disabledModules: ["workshop"] } });
    expect(battered.state.disabledModules).toEqual(["workshop"]);
    expect(fullyRepaired(shipyardScene, battered)).toEqual(whole);
  });
});
