import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hasCondition } from "../../src/battle/unit.ts";
import { PRIZE_CHOICES } from "../../src/company/battles/ending-record.ts";
import { handsIn, handsOf } from "../../src/company/battles/hands.ts";
import { gainsOf, planEnding, proposeEnding } from "../../src/company/battles/plan-ending.ts";
import { pay } from "../../src/company/journal.ts";
import { giveOrder } from "../../src/company/scene.ts";
import { dice } from "../../src/dice/notation.ts";
import { ship } from "../helpers/battle.ts";
import { accepted, companyOf, RULES } from "../helpers/company.ts";
import { end, fight, takeBack } from "../helpers/homecoming.ts";
import { hero, knowing, Skirmish } from "../helpers/party.ts";

const RUNS = { seed: 16, numRuns: 25 };
const crewed = (id, type, more = {}) => ({ ...ship(id, type, more), type: `crewed/${type}` });
const company = companyOf([
  ship("Gull", "brigantine", { spareHands: 4 }),
  crewed("Mew", "sailing-ship"),
  hero("Ada", "red", 0),
  hero("Bram", "red", 0, knowing("Magic Missile")),
]);
const FOES = [ship("Shark", "sloop", { side: "blue" }), crewed("Pike", "longship", { side: "blue", y: 40 })];
const opening = (hullPoints) => fight(company, FOES, { settings: { hullPoints, morale: true } }).timeline;
const OPENINGS = ["printed", "brisk"].map(opening);
const own = company.units.map(({ id }) => id);
const [gull, mew, , bram] = own;
const anyone = fc.constantFrom(...own, "Shark", "Pike");
const vehicle = fc.constantFrom(gull, mew, "Shark", "Pike");

const order = fc.oneof(
  fc
    .tuple(anyone, fc.constantFrom(3, 30, 60, 200, 5000))
    .map(([unit, amount]) => ({ do: "damage", unit, amount: dice(0, 1, amount), type: "force", siege: false })),
  anyone.map((unit) => ({ do: "heal", unit, amount: dice(0, 1, 11) })),
  fc.tuple(vehicle, fc.nat(20)).map(([unit, crew]) => ({ do: "edit", unit, traits: { crew } })),
  fc
    .constantFrom("Shark", "Pike", "Shark", "Pike", mew)
    .map((unit) => ({ do: "edit", unit, traits: { surrendered: true } })),
  fc
    .tuple(fc.nat(2), fc.nat(3))
    .map(([level, left]) => ({ do: "set-left", of: bram, resource: `slot ${level + 1}`, left })),
);
const prize = fc.record({ fate: fc.constantFrom(...PRIZE_CHOICES), prizeCrew: fc.nat(40), recruits: fc.nat(40) });
const ending = fc.record({
  orders: fc.array(order, { minLength: 4, maxLength: 14 }),
  prizes: fc.record({ Shark: prize, Pike: prize }, { requiredKeys: [] }),
  members: fc.dictionary(
    fc.constantFrom(...own),
    fc.constantFrom({ spared: true }, { lost: false }, { figures: { hp: 9 } }),
  ),
});

function played(timeline, { orders }) {
  const table = new Skirmish(timeline);
  for (const each of orders) if (!table.refusal(each)) table.give(each);
  return table;
}

const endOf = (present, timeline, { members, prizes, orders }) =>
  end(present, played(timeline, { orders }), { members, prizes });

/** All that can be counted. The journal must always account for the purse. */
function tally({ units, purse, hold, journal }) {
  expect(journal.reduce((sum, { amount = 0 }) => sum + amount, 0)).toBe(purse);
  const figures = (unit) => [
    unit.hp,
    handsOf(unit),
    unit.spent ?? {},
    unit.morale ?? "steady",
    hasCondition(unit, "dead"),
  ];
  return {
    purse,
    hold: Object.fromEntries(hold.map(({ name, quantity }) => [name, quantity])),
    units: Object.fromEntries(units.map((unit) => [unit.name, figures(unit)])),
  };
}

describe("over random battles", () => {
  it("every hit point, slot, hand and coin that comes home is the battle's", () => {
    fc.assert(
      fc.property(ending, ({ prizes, ...rest }) => {
        const table = played(OPENINGS[0], rest);
        const plan = planEnding(proposeEnding(company, RULES, table.scene), { members: {}, prizes });
        const home = end(company, table, { prizes });
        const survivors = home.units.filter(({ id }) => own.includes(id));
        for (const { id, hp, spent = {} } of survivors) {
          const copy = table.unit(id);
          const used = Object.entries(copy.spent ?? {}).filter(([, count]) => count > 0);
          expect([hp, spent]).toEqual([copy.hp, Object.fromEntries(used)]);
        }
        const recruits = plan.prizes.reduce((sum, each) => sum + each.recruits, 0);
        expect(handsIn(home.units)).toBe(handsIn(survivors.map(({ id }) => table.unit(id))) + recruits);
        expect(tally(home).purse).toBe(gainsOf(plan).coins);
      }),
      RUNS,
    );
  });

  it("only the last ending of a battle counts, and taking it back leaves nothing", () => {
    fc.assert(
      fc.property(fc.constantFrom(0, 1), fc.array(ending, { minLength: 2, maxLength: 3 }), (pace, endings) => {
        const home = endings.reduce((present, each) => endOf(present, OPENINGS[pace], each), company);
        expect(tally(home)).toEqual(tally(endOf(company, OPENINGS[pace], endings.at(-1))));
        expect(tally(takeBack(home, new Skirmish(OPENINGS[pace])))).toEqual(tally(company));
      }),
      RUNS,
    );
  });

  it("the same ending again leaves a company that has rested and spent as it is", () => {
    fc.assert(
      fc.property(ending, (each) => {
        const home = endOf(company, OPENINGS[1], each);
        const rest = giveOrder(home, RULES, "rest", { do: "rest", unit: bram, kind: "long" });
        const later = accepted(pay("refused" in rest ? home : rest, home.purse, { kind: "purse", text: "A feast." }));
        expect(tally(endOf(later, OPENINGS[1], each))).toEqual(tally(later));
      }),
      RUNS,
    );
  });
});
