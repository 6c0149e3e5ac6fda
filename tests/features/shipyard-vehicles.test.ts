import { describe, expect, it } from "vitest";
import { differences } from "../../src/company/battles/figures.ts";
import { link, updateCopy } from "../../src/company/battles/link.ts";
import { emptyCompany } from "../../src/company/company.ts";
import { ShipyardHistory } from "../../src/features/shipyard/undo-history.ts";
import {
  vehicleAcceptedFrom,
  vehicleAtRevision,
  vehicleSave,
  vehicleWithRevision,
} from "../../src/formats/journal/design-journal.ts";
import { createLine, validLines } from "../../src/formats/journal/journal.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { SHIPYARDS } from "../../src/rulebooks/shipyard-registry.ts";
import { changeInBattle, mergeChange } from "../../src/rules/shipyard/merge-changes.ts";
import { fullyRepaired, rebuilt, stockVehicle } from "../../src/rules/shipyard/refit.ts";
import { designsIn } from "../../src/rules/units/create-unit.ts";
import { battleOf, ship, Table } from "../helpers/battle.ts";
import { RULES } from "../helpers/company.ts";
import { open } from "../helpers/files.ts";
import { act } from "../helpers/homecoming.ts";
import { ID, oldEndingSave } from "../helpers/journals.ts";
import { reloaded } from "../helpers/saves.ts";

const shipyardScene = { ...battleOf({ units: [] }).scene, yards: SHIPYARDS };
let revisions = 0;
const altered = (unit, traits, figures = {}): any => ({
  ...rebuilt(shipyardScene, unit, { figures, traits }),
  revision: `r${++revisions}`,
});
const keep = (type, traits = {}) =>
  altered(
    {
      ...stockVehicle(
        shipyardScene,
        designsIn(BOOKS).find((design) => design.type === type)!,
      ),
      shipyardId: "p",
    },
    traits,
  );
const launch = (table, kept, traits = {}) =>
  table.give({ do: "add", id: "own", type: kept.design.type, kept, x: 0, y: 0, facing: "east", traits });
const fight = (kept, settings = {}) => launch(battleOf({ settings, units: [ship("foe", "sloop", { x: -500 })] }), kept);
const prepare = (kept, traits = {}, settings = {}) =>
  launch(new Table(open({ settings, units: [] }).timeline), kept, traits);
const changeIn = (table, taken) => changeInBattle(shipyardScene, table.scene, taken, table.unit("own"));
const update = (table, taken, kept) => {
  const company = { ...emptyCompany({ id: "c", name: "The Gulls" }, 1), units: [kept] };
  act(table, (tx) => link(tx, company, new Map([["own", taken]])));
  return act(table, (tx) => updateCopy(tx, company, RULES) && null);
};
const PICTURE = { picture: "a".repeat(64), bow: "east" } as const;
const gull = keep("vehicles/brigantine", { name: "Gull" });

describe("the end of a battle", () => {
  it("lists what has changed, and nothing else", () => {
    const table = fight(gull).damage("own", 100).damage("own", 500, { part: "ballista-1" }).edit("own", { speed: 20 });
    expect(differences(shipyardScene, gull, mergeChange(shipyardScene, changeIn(table, gull), gull))).toEqual([
      { key: "hp", label: "Hit points", before: String(gull.hp), after: String(gull.hp - 100) },
      {
        key: "part:ballista-1",
        label: expect.stringMatching(/ballista/),
        before: expect.stringMatching(/^\d+$/),
        after: "wrecked",
      },
    ]);
  });

  it.each(designsIn(BOOKS).filter(({ type }) => SHIPYARDS.some(({ book }) => type.startsWith(book))))(
    "changes nothing in an untouched $type, even at quarter hull points",
    ({ type }) => {
      const whole = keep(type);
      const scratched = altered(whole, { hp: whole.hp - 1 });
      const after = mergeChange(
        shipyardScene,
        changeIn(fight(scratched, { hullPoints: "quarter" }), scratched),
        scratched,
      );
      expect(differences(shipyardScene, scratched, after)).toEqual([]);
    },
  );

  it("brings home who and what is aboard, and takes them out again", () => {
    const galley = keep("vehicles/galley", { spareHands: 9 });
    const aboard = { spareHands: 4, gunners: 3, largeCrew: 2, passengers: 12, cargo: 9000 };
    const home = mergeChange(shipyardScene, changeIn(fight(galley).edit("own", aboard), galley), galley);
    expect(differences(shipyardScene, galley, home)).toContainEqual({
      key: "spareHands",
      label: "Spare hands",
      before: "9",
      after: "4",
    });
    expect(fight(fullyRepaired(shipyardScene, home)).unit("own").state).toMatchObject(aboard);
  });

  it("adds to what another battle and the shipyard have done meanwhile", () => {
    const table = fight(gull)
      .damage("own", 100)
      .edit("own", { crew: gull.crew - 3 });
    const meanwhile = altered(gull, { hp: gull.hp - 200, crew: gull.crew - 2, magical: true, name: "Mew" });
    expect(mergeChange(shipyardScene, changeIn(table, gull), meanwhile)).toMatchObject({
      name: "Mew",
      hp: gull.hp - 300,
      crew: gull.crew - 5,
      state: { magical: true },
    });
  });

  it("leaves a ship that sank sunk, whatever has been repaired meanwhile", () => {
    const worn = altered(gull, { hp: gull.hp - 200 });
    const after = mergeChange(
      shipyardScene,
      changeIn(fight(worn).damage("own", 9999), worn),
      fullyRepaired(shipyardScene, worn),
    );
    expect([after.hp, after.conditions.length > 0]).toEqual([0, true]);
  });

  it("raises it again when another ending takes the place of that one", () => {
    const sunk = changeIn(fight(gull).damage("own", 9999), gull).to;
    const spared = changeIn(fight(gull).damage("own", 100), gull).to;
    const kept = { ...sunk, revision: "later" };
    expect(mergeChange(shipyardScene, { from: sunk, to: spared }, kept)).toMatchObject({
      hp: gull.hp - 100,
      conditions: [],
    });
  });
});

describe("brisk hit points", () => {
  const brisk = { hullPoints: "brisk" };

  it.each(designsIn(BOOKS).filter(({ type }) => SHIPYARDS.some(({ book }) => type.startsWith(book))))(
    "start each battle of a $type where the last one left them",
    ({ type }) => {
      let kept = keep(type);
      const whole = fight(kept, brisk).unit("own").hp;
      for (const share of [0.9, 0.77, 0.61, 0.43, 0.3, 0.13]) {
        const table = fight(kept, brisk).edit("own", { hp: Math.ceil(whole * share) });
        kept = mergeChange(shipyardScene, changeIn(table, kept), kept);
        expect(fight(kept, brisk).unit("own").hp).toBe(table.unit("own").hp);
      }
    },
  );

  it.each(designsIn(BOOKS).filter(({ type }) => type.startsWith("vehicles/")))(
    "leave a $type on its side of the break point",
    ({ type }) => {
      const whole = keep(type, { masterwork: true });
      for (const above of [0, 1]) {
        const kept = altered(whole, { hp: Math.floor(whole.hp / 5) + above });
        expect(fight(kept, brisk).unit("own").conditions.includes("broken")).toBe(above === 0);
      }
    },
  );

  it("are the same after a change of pace and back", () => {
    const table = fight(gull, brisk).edit("own", { hp: 213 });
    for (const hullPoints of ["printed", "brisk"]) table.give({ do: "settings", settings: { hullPoints } });
    expect(table.unit("own").hp).toBe(213);
  });
});

describe("a battle that has not begun", () => {
  it("takes the vehicle as it now is, and keeps its place, side and speed", () => {
    const table = prepare(gull, { side: "red", speed: 20 }, { hullPoints: "half" });
    const now = { ...altered(gull, { hp: gull.hp - 200, name: "Mew" }), portrait: PICTURE };
    expect(update(table, gull, now).unit("own")).toMatchObject({
      name: "Mew",
      hp: (gull.hp - 200) / 2,
      side: "red",
      speed: 20,
      portrait: PICTURE,
    });
    expect(table.battle.company.taken).toMatchObject([{ revision: now.revision }]);
    expect(reloaded(table.timeline).battle).toEqual(table.battle);
  });

  it("keeps what the GM has done to it in set-up", () => {
    const table = prepare(gull).damage("own", 100);
    expect(update(table, gull, altered(gull, { hp: gull.hp - 200 })).unit("own").hp).toBe(gull.hp - 300);
  });

  it("raises a wreck that has been repaired, and takes a new stat block", () => {
    const wreck = altered(keep("crewed/trireme"), { hp: 0 });
    const refitted = altered(
      fullyRepaired(shipyardScene, wreck),
      { weapons: ["ballista"] },
      { "Hull Hit points": 640 },
    );
    const own = update(prepare(wreck), wreck, refitted).unit("own");
    expect(own).toMatchObject({ hp: 640, conditions: [], design: refitted.design, loading: [0] });
  });

  it("takes nothing once it has begun", () => {
    expect(update(fight(gull), gull, altered(gull, { hp: 1 })).unit("own").hp).toBe(gull.hp);
  });
});

describe("a vehicle's journal", () => {
  const journalOf = (...payloads) => {
    const lines = [];
    for (const payload of payloads) lines.push(createLine(lines.at(-1)?.stamp ?? ID, 0, payload));
    return validLines(lines.map(({ text }) => text));
  };
  const worn = altered(gull, { hp: gull.hp - 200 });

  it("gives the vehicle as a battle took it, and what was accepted from that battle", () => {
    const lines = journalOf(vehicleSave(gull), oldEndingSave(worn, "b"));
    expect(vehicleAtRevision(lines, gull, BOOKS)).toEqual(gull);
    expect([vehicleAcceptedFrom(lines, "b", BOOKS), vehicleAcceptedFrom(lines, "c", BOOKS)]).toEqual([worn, undefined]);
  });

  it("does not count twice the damage that a battle of format 1 wrote as it went", () => {
    const [old, damaged] = [gull, worn].map((unit) => ({ ...unit, revision: undefined }));
    const lines = journalOf(vehicleSave(old), vehicleSave(damaged), vehicleSave(altered(worn, { name: "Mew" })));
    expect(vehicleAtRevision(lines, damaged, BOOKS)).toMatchObject({ name: "Gull", hp: worn.hp });
    expect(vehicleAtRevision(lines, vehicleWithRevision(lines[0], BOOKS), BOOKS)).toMatchObject({ hp: gull.hp });
  });
});

describe("the shipyard's undo", () => {
  it("takes back an edit, and leaves the damage and the picture that came after it", () => {
    const plain = keep("crewed/trireme");
    const armoured = altered(plain, {}, { "Hull AC": 19 });
    const history = new ShipyardHistory();
    history.record([{ id: ID, before: { id: ID, unit: plain }, after: { id: ID, unit: armoured } }]);
    const fought = { ...altered(armoured, { hp: 120 }), portrait: PICTURE };
    const [[, undone]] = history.step("undo", shipyardScene, [{ id: ID, unit: fought }]);
    expect(undone!.unit).toMatchObject({ design: plain.design, hp: 120, portrait: PICTURE });
    expect(history.step("redo", shipyardScene, [undone!])).toEqual([[ID, { id: ID, unit: fought }]]);
  });
});
