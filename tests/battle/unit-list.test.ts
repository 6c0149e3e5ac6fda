import fc from "fast-check";
import { expect, it } from "vitest";
import { apply, applyAll } from "../../src/battle/apply.ts";
import { unitIn } from "../../src/battle/battle.ts";
import { carrierOf, ridersOf, unitsWithin } from "../../src/battle/spatial-queries.ts";
import { record, seek, timelineFrom } from "../../src/battle/timeline.ts";
import { ROLES } from "../../src/battle/unit.ts";
import { dice } from "../../src/dice/notation.ts";
import { FACINGS } from "../../src/grid/facing.ts";
import { footprint } from "../../src/grid/hull.ts";
import { grown, overlaps } from "../../src/grid/rect.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { decide } from "../../src/rules/decide.ts";
import { orderOfPlay } from "../../src/rules/turns/turn-order.ts";
import { battleOf, mapObject, ship } from "../helpers/battle.ts";
import { crewed, crewMember, monster, swimmer } from "../helpers/crew.ts";
import { anyOfferedOrder } from "../soak/random-orders.ts";
import { Random } from "../soak/random.ts";

function squadrons() {
  return battleOf({
    wind: { toward: "east" },
    terrain: [{ kind: "land", x: 0, y: 40, width: 40, height: 10 }],
    victory: [
      { side: "red", text: "Red gets away.", reach: { x: 380, y: -60, width: 200, height: 60 } },
      { side: "blue", text: "Blue holds out.", survive: 4 },
    ],
    units: [
      crewMember("Ann", "Auk", 1, 0, { side: "red", captain: true }),
      ship("Brant", "caravel", { side: "blue", x: 20, speed: 10 }),
      crewMember("Bo", "Auk", 2, 0, { side: "red", role: "crew" }),
      ship("Auk", "sloop", { side: "red", speed: 10, crew: 2 }),
      crewed("Crake", "skeid", { side: "blue", y: 18, fleeing: true }),
      crewMember("Cy", "Brant", 1, 1, { side: "blue", role: "sheltering" }),
      ship("Diver", "rowboat", { side: "red", x: 14, y: 8, fleeing: true }),
      swimmer("Dot", 5, 42, { side: "red" }),
      monster("Eel", "kraken", { side: "green", x: -30 }),
      mapObject("Casks", "barrels", { x: 16, y: -6 }),
    ],
  });
}

/** An order of the helm or the guns, or one of the GM's overrides. The rules may refuse it. */
function orderFor(table, [kind, who, how]): any {
  const { units, chart, outcome } = table.battle;
  const { id: unit } = units[who % units.length];
  const near = units[how % units.length];
  const pose = { x: near.x + 1, y: near.y + (how % 3), facing: FACINGS[how % 4] };
  const amount = dice(0, 1, [5, 60, 2000][how % 3]);
  const overrides = [
    { do: "end" },
    { do: "end" },
    { do: "damage", unit, amount, type: "force", siege: true },
    { do: "heal", unit, amount },
    { do: "place", unit, pose },
    { do: "place", unit, pose: { ...pose, x: (how % 5) * 110, y: -40 } },
    {
      do: "edit",
      unit,
      traits: [{ fleeing: true }, { side: "red" }, { side: "blue" }, { surrendered: true }][how % 4],
    },
    { do: "role", unit, role: ROLES[how % 3] },
    { do: how % 2 ? "command" : "step-down", unit },
    { do: "reorder", unit, to: how % units.length },
    { do: "add", type: how % 2 ? "creatures/character" : "vehicles/cutter", ...pose, traits: { side: "blue" } },
    units.length > 4 ? { do: "remove", unit } : { do: "end" },
    { do: "scale", scale: chart.scale === 5 ? 60 : 5 },
    { do: "settings", settings: { crewRules: how % 2 ? "alternative" : "standard" } },
    { do: outcome ? "play-on" : "end" },
  ];
  return overrides[kind % 30] ?? anyOfferedOrder(new Random(how), table.scene);
}

function expectPlainAnswers(battle) {
  const { units } = battle;
  for (const unit of units) {
    const around = grown(footprint(unit), 6);
    expect(unitIn(battle, unit.id)).toBe(unit);
    expect(carrierOf(battle, unit)).toBe(units.find(({ id }) => id === unit.aboard?.ship));
    expect(ridersOf(battle, unit)).toEqual(units.filter(({ aboard }) => aboard?.ship === unit.id));
    expect(unitsWithin(battle, around)).toEqual(
      units.filter((each) => !each.aboard && overlaps(footprint(each), around)),
    );
  }
}

/** Nothing is known of a list that nobody handed on, so all that is asked of it comes from a scan. */
function unindexed({ battle }) {
  return { battle: { ...battle, units: [...battle.units] }, books: BOOKS };
}

const number = fc.nat(9999);
const steps = fc.noBias(fc.array(fc.tuple(number, number, number, number), { minLength: 80, maxLength: 80 }));

it("answers as a plain scan does, through orders, undo and branches that are thrown away", () => {
  fc.assert(
    fc.property(steps, (script) => {
      const table = squadrons();
      for (const [kind, who, how, detour] of script) {
        if (detour % 8 === 0) table.undo(Math.min((how % 9) - 3, table.timeline.cursor - 2));
        const branch = decide(table.scene, orderFor(table, [detour, how, who]));
        if ("battle" in branch) expectPlainAnswers(branch.battle);

        const order = orderFor(table, [kind, who, how]);
        const result = decide(table.scene, order);
        expect(result).toEqual(decide(unindexed(table), order));
        if (!("entry" in result)) continue;
        table.timeline = record(table.timeline, result.entry, result.battle);
        expectPlainAnswers(table.battle);
        expect(orderOfPlay(table.scene)).toEqual(orderOfPlay(unindexed(table)));
      }
      const events = table.timeline.entries.flat();
      expect(applyAll(table.timeline.start, events)).toEqual(events.reduce(apply, table.timeline.start));
    }),
    { seed: 5, numRuns: 12 },
  );
}, 60_000);

it("follows one list of units through more changes than its trail holds, and back", () => {
  const { battle: start } = squadrons();
  const battles = [start];
  for (let x = 0; x < 600; x++)
    battles.push(apply(battles[x], { was: "changed", id: x % 2 ? "Auk" : "Diver", changes: { x } }));
  for (const place of [600, 0, 249, 252, 3, 599, 300]) expectPlainAnswers(battles[place]);
});

it("never replays a long entry to undo what came after it", () => {
  const { battle: start } = squadrons();
  const blows = (count, to) =>
    Array.from({ length: count }, () => ({ was: "damaged", id: "Auk", from: 0, to }) as const);
  const entries = [blows(1, 9), blows(5000, 8), blows(1, 7), blows(5000, 6)];
  const recorded = entries.reduce((timeline, entry) => record(timeline, entry), timelineFrom(start));
  for (const timeline of [recorded, timelineFrom(start, entries)]) {
    expect(timeline.checkpoints.map(({ cursor }) => cursor)).toEqual([2, 4]);
    expect([1, 2, 3].map((cursor) => unitIn(seek(timeline, cursor).battle, "Auk")?.hp)).toEqual([9, 8, 7]);
    expect(record(seek(timeline, 3), blows(1, 5)).checkpoints.map(({ cursor }) => cursor)).toEqual([2]);
  }
});

it("undoing a fleet's first order does not replay its initiative, and so leaves the other ships as they were", () => {
  const units = Array.from({ length: 200 }, (_, index) => ship(`s${index}`, "sloop", { y: 10 * index, speed: 20 }));
  const table = battleOf({ wind: { toward: "east" }, units });
  const last = table.unit("s199");
  expect(table.do("coast").undo().unit("s199")).toBe(last);
});
