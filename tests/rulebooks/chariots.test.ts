import { expect, it } from "vitest";
import { dice } from "../../src/dice/notation.ts";
import { battleOf, ship } from "../helpers/battle.ts";
import { crewMember, skipToTurn, swimmer } from "../helpers/crew.ts";

const FIREBALL = { amount: dice(0, 1, 40), type: "force", siege: false };

/** Ada drives, Bo rides beside her, and a foe on foot stands next to both. */
function charge(car = {}, foe = {}) {
  return battleOf({
    ground: "land",
    units: [
      swimmer("Foe", -1, 0, { side: "blue", hp: 50, ...foe }),
      crewMember("Ada", "Car", 0, 0, { side: "red", role: "crew", hp: 30 }),
      crewMember("Bo", "Car", 0, 1, { side: "red" }),
      ship("Car", "heavy-chariot", { side: "red", mountedCombatant: true, ...car }),
    ],
  });
}

it("gives a Mounted Combatant advantage against a smaller foe on foot", () => {
  const hits = (table, id) =>
    skipToTurn(table, id)
      .do("surge")
      .do("fire", { at: "Foe" }, { d20: [2, 18] })
      .unit("Foe").hp < 50;
  expect(hits(charge(), "Ada")).toBe(true);
  expect(hits(charge(), "Bo")).toBe(false);
  expect(hits(charge({ mountedCombatant: false }), "Ada")).toBe(false);
  expect(hits(charge({}, { size: "large", x: -2 }), "Ada")).toBe(false);
});

it("lets that driver take the attacks on the chariot, while able to", () => {
  const struck = (table) => table.do("fire", { at: "Car" }, { d20: 18, d6: 4 }).unit("Ada").hp;
  expect(struck(charge())).toBe(30);
  expect(struck(charge({ shielding: true }))).toBe(25);
  expect(struck(charge({ shielding: true }).edit("Ada", { stunned: true }))).toBe(30);
});

it("turns a Dexterity save for half into one for none, and a failure into half", () => {
  const loss = (table, ability, d20) =>
    150 - table.give({ do: "save", unit: "Car", ability, dc: 12, damage: FIREBALL }, { d20 }).unit("Car").hp;
  expect([loss(charge(), "dexterity", 18), loss(charge(), "dexterity", 2)]).toEqual([0, 20]);
  expect(loss(charge(), "constitution", 2)).toBe(40);
  expect(loss(charge({ mountedCombatant: false }), "dexterity", 18)).toBe(20);
});

it("offers the feat to no other vehicle", () => {
  const table = battleOf({ ground: "land", units: [ship("Dray", "wagon")] });
  expect(table.refusal({ do: "edit", unit: "Dray", traits: { mountedCombatant: true } })).toMatch(/has no/);
});

it("takes a blow that can reach the chariot, though not its driver", () => {
  const table = charge({ shielding: true }, { x: 2, y: 2 });
  expect(table.do("fire", { at: "Car" }, { d20: 18, d6: 4 }).unit("Ada").hp).toBe(25);
});
