import { expect, test } from "vitest";
import { nextOrder } from "../../../src/ai/next-order.ts";
import { OFFICES } from "../../../src/battle/unit.ts";
import { dice } from "../../../src/dice/notation.ts";
import { battleOf, ship } from "../../helpers/battle.ts";
import { skipToTurn } from "../../helpers/crew.ts";
import { command, duelWith, officer } from "./officers-table.ts";

function hurt(table, unit, amount, d20, more = {}) {
  return table.give({ do: "damage", unit, amount: dice(0, 1, amount), type: "force", siege: true, ...more }, { d20 });
}

const TRIREME = { type: "crewed/trireme" };

test("a crew tests once at half its hull, and again at a quarter", () => {
  const table = duelWith([], { gull: TRIREME });
  expect(hurt(table, "Gull", 230, 1).unit("Gull").morale).toBeUndefined();
  expect(hurt(table, "Gull", 20, 9).log.at(-1)).toBe("Gull has lost half its hull, and its crew is shaken.");
  expect(hurt(table.heal("Gull", 50), "Gull", 60, 1).unit("Gull").morale).toBe("shaken");
  expect(hurt(table, "Gull", 120, 10).log.at(-1)).toBe("Gull has lost three quarters of its hull, and its crew holds.");
  expect(hurt(table.undo(), "Gull", 120, 9).unit("Gull")).toMatchObject({ morale: "broken", conditions: ["fleeing"] });
  expect(table.refusal("fire", { at: "Skua" })).toBe("Gull's crew is broken, and will not fight.");
});

test("with the setting off, nobody tests", () => {
  const table = hurt(duelWith([], { gull: TRIREME, settings: { morale: false } }), "Gull", 400, 1);
  expect(table.unit("Gull").morale).toBeUndefined();
});

test("it tests on losing a quarter of its hands, its captain or its flagship", () => {
  const few = duelWith([], { gull: { crew: 8 } });
  expect(hurt(few, "Gull", 9, 1, { part: "crew" }).unit("Gull").morale).toBeUndefined();
  expect(hurt(few, "Gull", 9, 1, { part: "crew" }).log.at(-1)).toMatch(
    /lost a quarter of its hands, and its crew is shaken/,
  );
  expect(hurt(duelWith([officer("Ada", "captain")]), "Ada", 20, 1).log).toContain(
    "Gull has lost its captain, and its crew is shaken.",
  );
  const squadron = () =>
    battleOf({
      settings: { morale: true },
      units: ["Van", "Centre", "Rear"].map((id, y) => ship(id, "sloop", { y: 10 * y, side: "blue", squadron: "Line" })),
    });
  const morales = (id) =>
    squadron()
      .give({ do: "colours", unit: id, signal: "strike" }, { d20: [1, 20] })
      .battle.units.map(({ morale }) => morale);
  expect(morales("Van")).toEqual([undefined, "shaken", undefined]);
  expect(morales("Centre")).toEqual([undefined, undefined, undefined]);
});

test("a shaken crew has −2 to hit", () => {
  const table = duelWith([], { gull: { morale: "shaken" } });
  expect(table.do("fire", { at: "Skua", weapon: "ballista" }, { d20: 10 }).lastLog).toContain("10 + 4 against");
});

test("a captain rallies a broken crew, and a surgeon's rounds are thanked when they tell", () => {
  const table = duelWith([officer("Ada", "captain")], { gull: { morale: "broken", fleeing: true } });
  expect(command(skipToTurn(table, "Ada"), "Rally the crew", 12).unit("Gull")).toMatchObject({
    morale: "shaken",
    conditions: [],
  });
  const tended = command(duelWith([officer("Doc", "surgeon")], { gull: TRIREME }), "Make the rounds", 12);
  expect(hurt(tended, "Gull", 250, 9).log.at(-1)).toBe("Doc's order to make the rounds holds the crew together.");
});

test("only a shaken enemy can be called on to strike, and one with a captain breaks instead", () => {
  const summon = (skua, d20, others = []) =>
    command(
      skipToTurn(duelWith([officer("Ada", "captain"), ...others], { skua }), "Ada"),
      "Demand surrender",
      d20,
    ).unit("Skua").conditions;
  expect(() => summon({}, 12)).toThrow(/No shaken enemy is within hail/);
  expect(summon({ morale: "shaken" }, [12, 10])).toEqual([]);
  expect(summon({ morale: "shaken" }, [12, 9])).toEqual(["surrendered"]);
  expect(summon({ morale: "shaken" }, [12, 9], [officer("Rex", "captain", { side: "red", aboard: "Skua" })])).toEqual([
    "fleeing",
  ]);
});

test("the computer gives up by morale, and no longer by its own reckoning", () => {
  const order = (gull, morale) =>
    nextOrder(duelWith([], { gull: { ...TRIREME, crew: 20, ...gull }, skua: TRIREME, settings: { morale } }).scene);
  const strike = { do: "colours", unit: "Gull", signal: "strike" };
  expect(order({ hp: 20 }, false)).toEqual(strike);
  expect(order({ hp: 20 }, true).do).not.toBe("colours");
  expect(order({ morale: "broken" }, true)).toEqual(strike);
});

test.each([
  ["gunner", {}, "Lay the guns"],
  ["gunner", { skua: { facing: "south", x: 6 } }, "Prepare to rake"],
  ["master", {}, "Weave"],
  ["master", { skua: { y: 150 } }, "Trim for speed"],
  ["lookout", {}, "Warn the crew"],
  ["lookout", { skua: { y: 60 } }, "Call the fall of shot"],
  ["lookout", { skua: { hp: 700 } }, "Spy a weak spot"],
  ["surgeon", { gull: { injured: 4 } }, "Treat the wounded"],
  ["surgeon", { gull: { hp: 760 } }, "Make the rounds"],
  ["captain", {}, "Drive the crew"],
  ["captain", { gull: { hp: 760 } }, "Rally the crew"],
  ["bosun", {}, "Shore the timbers"],
  ["bosun", { gull: { hp: 1000 } }, "Patch the hull"],
  ["captain", { gull: { morale: "shaken" } }, "Rally the crew"],
  ["captain", { skua: { morale: "shaken" } }, "Demand surrender"],
])("the computer's %s, given %j, chooses %s", (office, setUp, action) => {
  expect(nextOrder(skipToTurn(duelWith([officer("Ann", office)], setUp), "Ann").scene)).toMatchObject({ action });
});

test.each([
  ["crewed/trireme", "fire"],
  ["vehicles/brigantine", "use"],
])("the computer's officer in a %s goes to a gun only if that adds a shot, and chooses to %s", (type, verb) => {
  const table = skipToTurn(duelWith([officer("Ann", "lookout")], { gull: { type }, skua: { type } }), "Ann");
  while (["walk", "man"].includes(nextOrder(table.scene).do)) table.give(nextOrder(table.scene));
  expect(nextOrder(table.scene).do).toBe(verb);
});

test("a ship that pays for each shot leaves a gun to the officer who waits at it", () => {
  const trireme = { type: "crewed/trireme", weapons: ["ballista"] };
  const table = skipToTurn(duelWith([officer("Ann", "lookout")], { gull: trireme, skua: trireme }), "Ann");
  while (nextOrder(table.scene).do !== "fire") table.give(nextOrder(table.scene));
  const gullFires = (lastRound) => {
    const units = table.battle.units.map((unit) => (unit.id === "Ann" ? { ...unit, lastRound } : unit));
    return nextOrder({ ...table.scene, battle: { ...table.battle, units, active: "Gull" } }).do === "fire";
  };
  expect([0, 1].map(gullFires)).toEqual([false, true]);
});

test("the computer's boarder surrenders once its ship has struck", () => {
  const table = duelWith([officer("Pike", undefined, { side: "red" })], { skua: { morale: "broken" } });
  expect(nextOrder(skipToTurn(table, "Pike").scene).do).not.toBe("colours");
  table.edit("Skua", { surrendered: true });
  expect(table.give(nextOrder(table.scene)).log).toContain("Pike surrenders.");
});

test("the computer's captain gives no order while it knows of no enemy", () => {
  const table = skipToTurn(duelWith([officer("Ann", "captain")], { skua: { hidden: true } }), "Ann");
  expect(nextOrder(table.scene).do).toBe("end");
});

test("the computer fights a whole duel with six officers, and gives no order that is refused", () => {
  const settings = { hullPoints: "brisk", armament: true, disasters: true };
  const table = duelWith(
    OFFICES.map((office) => officer(office, office)),
    { settings, skua: { y: 40 } },
  );
  while (!table.battle.outcome && table.battle.round < 20) table.give(nextOrder(table.scene));
  expect(table.battle.outcome).not.toBeNull();
  for (const office of OFFICES)
    expect(
      table.notes.some(({ id, working }) => id === office && /against DC 11/.test(working[0] ?? "")),
      office,
    ).toBe(true);
});
