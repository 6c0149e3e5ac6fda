import { describe, expect, test } from "vitest";
import { nextOrder } from "../../../src/ai/next-order.ts";
import { isBeaten } from "../../../src/battle/unit.ts";
import { battleReport } from "../../../src/features/report/battle-report.ts";
import { disasterRows } from "../../../src/features/report/report-disasters.ts";
import { reportMarkdown } from "../../../src/features/report/report-markdown.ts";
import { juryRig, plugLeak, putOutFire, throwLine, troublesOf } from "../../../src/rules/disasters/remedies.ts";
import { turnRulesOf } from "../../../src/rules/rulebook.ts";
import { Transaction } from "../../../src/rules/transaction.ts";
import { unitView } from "../../../src/view/battle-view.ts";
import { battleView } from "../../../src/view/battle-view.ts";
import { battleOf, ship } from "../../helpers/battle.ts";
import { area, crewed, crewMember, skipToTurn, swimmer } from "../../helpers/crew.ts";

const ROLL = { fire: 1, leak: 3, mast: 4, rudder: 5, overboard: 6, none: 7 };

/** The Skua lies off the Tern's beam. */
function duel({ skua = {}, settings = {}, others = [], ...more } = {}) {
  return battleOf({
    wind: { toward: "east" },
    settings: { disasters: true, ...settings },
    units: [
      ship("Tern", "brigantine", { side: "blue", y: 20 }),
      ship("Skua", "caravel", { side: "red", spareHands: 0, ...skua }),
      ...others,
    ],
    ...more,
  });
}

/** One critical hit, and then this roll for a disaster. */
const struck = (kind, table = duel(), ...saves) =>
  table.do("fire", { at: "Skua", weapon: "ballista" }, { d20: [20, ROLL[kind], ...saves], d10: 5, d6: 3 });
const speed = (table, id = "Skua") =>
  turnRulesOf(table.scene, table.unit(id)).fullSpeed(table.scene, table.unit(id), "east");
const badges = (table) => battleView(table.scene).units.find(({ id }) => id === "Skua")!.badges;
const isTroubled = (table) =>
  Object.values(troublesOf(table.scene, table.unit("Skua"))).some((each) => each.length ?? each);

describe("what starts one", () => {
  test("a critical hit, on a low roll, and only with the setting on", () => {
    expect(struck("fire").unit("Skua").fires).toHaveLength(2);
    expect(isTroubled(struck("none"))).toBe(false);
    expect(isTroubled(struck("fire", duel({ settings: { disasters: false } })))).toBe(false);
    expect(isTroubled(duel().do("fire", { at: "Skua", weapon: "ballista" }, { d20: [19, 1], d10: 9 }))).toBe(false);
  });

  test("fire damage that gets through, but no other kind", () => {
    const blast = (type) =>
      duel().give({ do: "area", area: area("sphere", 10, 20, 10, { type, amount: 30 }) }, { d20: 10 });
    expect([blast("fire"), blast("cold")].map((table) => table.unit("Skua").fires?.length)).toEqual([2, undefined]);
  });

  test("a hard collision, and not a light one", () => {
    const rammed = (d10) =>
      battleOf({
        wind: { toward: "east" },
        settings: { disasters: true, hullPoints: "brisk" },
        units: [ship("Tern", "caravel", { side: "blue", speed: 30 }), ship("Skua", "caravel", { side: "red", x: 15 })],
      }).do("steer", {}, { d10, d20: 1 });
    expect([rammed(9), rammed(5)].map((table) => table.unit("Skua").leaks)).toEqual([1, undefined]);
  });

  test("a wagon cannot flood", () => {
    const table = battleOf({
      ground: "land",
      settings: { disasters: true },
      units: [ship("Cart", "wagon", { leaks: 1 })],
    });
    expect(table.nextRound().unit("Cart")).toMatchObject({ leaks: null, flooding: null });
  });
});

describe("flooding", () => {
  test("slows her by stages, and sinks her at the fifth", () => {
    const table = struck("leak");
    expect(badges(table)).toContain("Flooding 1/5");
    const speeds = [speed(table), ...[1, 2, 3].map(() => speed(table.nextRound({ d6: 1 })))];
    expect([speed(duel()), ...speeds]).toEqual([50, 40, 30, 20, 10]);
    expect(table.nextRound({ d6: 1 }).unit("Skua").conditions).toContain("sinking");
  });

  test("slows and sinks a ship of another book, at epic scale too", () => {
    const units = [crewed("Skua", "trireme", { leaks: 1, flooding: 4 }), crewed("Dry", "trireme", { y: 5 })];
    const table = battleOf({ scale: 60, wind: { toward: "east" }, units });
    expect([speed(table), speed(table, "Dry")]).toEqual([10, 50]);
    expect(table.nextRound({ d6: 1 }).unit("Skua").conditions).toContain("sunk");
  });

  test("hirelings plug the leak, and then pump", () => {
    const table = struck("leak").nextRound({ d6: 4 });
    expect(table.unit("Skua")).toMatchObject({ leaks: null, flooding: 1 });
    expect(table.nextRound({ d6: 3 }).unit("Skua").flooding).toBe(1);
    expect(isTroubled(table.nextRound({ d6: 4 }))).toBe(false);
  });
});

describe("wreckage", () => {
  test("a fallen mast halves her speed and hurts whoever is under it, until it is jury-rigged", () => {
    const others = [
      crewMember("Bo", "Skua", 5, 2, { side: "red", hp: 20 }),
      crewMember("Cy", "Skua", 0, 0, { side: "red", hp: 20 }),
    ];
    const table = struck("mast", duel({ others }), 2);
    expect([speed(table), table.unit("Bo").hp, table.unit("Cy").hp]).toEqual([25, 14, 20]);
    expect(badges(table)).toContain("Mast down");
    expect(speed(table.nextRound({ d6: 4 }))).toBe(25);
    expect(speed(table.nextRound({ d6: 5 }))).toBe(50);
  });

  test("the fallen spars are difficult terrain, until they are cleared", () => {
    const table = struck("mast", duel({ others: [crewMember("Cy", "Skua", 1, 1, { side: "red", hp: 20 })] }));
    const reaches = (x) => !skipToTurn(table, "Cy").refusal("walk", { to: { x, y: 1 } });
    expect([reaches(5), reaches(6)]).toEqual([true, false]);
    table.nextRound({ d6: 5 });
    expect(reaches(7)).toBe(true);
  });

  test("with no rudder she cannot turn", () => {
    const table = struck("rudder").end();
    expect(table.refusal("steer", { turn: "port" })).toMatch(/cannot turn/);
    expect(table.nextRound({ d6: 5 }).end().refusal("steer", { turn: "port" })).toBeNull();
  });
});

describe("hands overboard", () => {
  test("are hauled back one at a time, or drown", () => {
    const table = struck("overboard");
    expect(table.unit("Skua")).toMatchObject({ crew: 19, overboard: [0, 0] });
    expect(table.nextRound({ d6: 4 }).unit("Skua")).toMatchObject({ crew: 20, overboard: [1] });
    for (let round = 0; round < 3; round++) table.nextRound({ d6: 1 });
    expect(table.unit("Skua")).toMatchObject({ crew: 20, overboard: [] });
    expect(table.log).toContain("Skua loses 1 hireling to the sea.");
  });

  test("are all picked up by a boat astern", () => {
    const table = struck("overboard", duel({ others: [ship("Gig", "rowboat", { side: "red", x: -6, y: 1 })] }));
    expect(table.nextRound({ d6: 1 }).log).toContain("2 hirelings are picked up by Gig.");
  });
});

describe("fire", () => {
  test("spreads downwind, but not in the rain", () => {
    const spread = (more) => {
      const table = struck("fire", duel(more));
      const before = table.unit("Skua").fires!.map(({ x }) => x);
      const after = table.nextRound({ d6: [3, 3, 1, 4] }).unit("Skua").fires!;
      return after
        .slice(2)
        .map(({ x }) => (x > Math.max(...before) ? "east" : x < Math.min(...before) ? "west" : "abeam"));
    };
    expect(spread({})).toEqual(["east"]);
    expect(spread({ wind: { toward: "west" } })).toEqual(["west"]);
    expect(spread({ settings: { weather: "rain" } })).toEqual([]);
  });

  test("a storm puts out what clear weather would not", () => {
    const left = (weather) =>
      struck("fire").give({ do: "settings", settings: { weather } }).nextRound({ d6: 3 }).unit("Skua").fires!.length;
    expect([left("clear"), left("storm")]).toEqual([2, 0]);
  });

  test("a lasting blaze burns through the threshold, and sets the deck alight", () => {
    const blazing = (disasters) =>
      duel({ settings: { disasters } })
        .give({ do: "area", area: area("sphere", 5, 10, 10, { amount: 6, rounds: 4 }) })
        .nextRound({ d6: 3 });
    const [table, printed] = [blazing(true), blazing(false)];
    expect([table.unit("Skua").hp, table.unit("Skua").fires?.length]).toEqual([printed.unit("Skua").hp! - 6, 1]);
    expect(table.log).toContain("Blaze sets Skua's deck alight.");
    expect(printed.unit("Skua").fires).toBeUndefined();
  });

  test("leaps across a grapple", () => {
    const units = [ship("Tern", "brigantine", { side: "blue", y: 4 }), ship("Skua", "caravel", { side: "red" })];
    const table = duel({ units }).do("grapple", { at: "Skua" }, { d20: [20, 1] });
    table.give({ do: "area", area: area("sphere", 5, 30, 2, { amount: 30 }) }, { d20: 1 });
    expect(table.unit("Tern").fires).toBeUndefined();
    expect(table.nextRound({ d6: 4 }).log).toContain("The fire leaps from Skua to Tern.");
    expect(table.unit("Tern").fires).toHaveLength(1);
  });

  test("the computer runs a fire ship into the enemy, where she goes up and is abandoned", () => {
    const torch = ship("Torch", "cutter", { side: "blue", x: -30, speed: 40, fireShip: true });
    const table = duel({ units: [torch, ship("Skua", "caravel", { side: "red", facing: "north", anchored: true })] });
    while (table.unit("Torch").fireShip && table.battle.round < 4)
      table.give(table.battle.active === "Torch" ? nextOrder(table.scene) : { do: "end" });
    expect(table.unit("Skua").fires?.length).toBeGreaterThanOrEqual(6);
    const { crew, fires } = table.unit("Torch");
    expect([crew, fires?.length, isBeaten(table.unit("Torch"))]).toEqual([0, 8, true]);
    expect(table.log.join()).not.toContain("Torch fires");
    expect(unitView(table.scene, table.unit("Torch"), null).badges).toContain("Abandoned");
  });
});

test("hirelings leave fires and leaks to a bosun, for as long as there is one fit for duty", () => {
  const others = [crewMember("Bo", "Skua", 0, 0, { side: "red", hp: 20, office: "bosun" })];
  const after = (change) => {
    const table = struck("fire", duel({ others, skua: { leaks: 1 }, settings: { officers: true, weather: "rain" } }));
    const { fires, leaks } = change(table).nextRound({ d6: 4, d20: 10 }).unit("Skua");
    return [fires.length, leaks];
  };
  expect(after((table) => table)).toEqual([2, 1]);
  expect(after((table) => table.damage("Bo", 20))).toEqual([1, null]);
});

test("the report tells what befell each ship and when, and credits nobody with a fire's damage", () => {
  const table = struck("fire").nextRound({ d6: 3 });
  const [tern, skua] = battleReport(table.timeline).records;
  expect(skua.taken - tern.dealt).toBe(6);
  const rows = disasterRows(struck("mast", table).timeline, table.scene.books);
  expect(rows).toEqual([{ name: "Skua", side: "red", text: "Caught fire in round 1; mast down in round 2." }]);
  expect(reportMarkdown(battleReport(table.timeline), rows)).toContain(`| Skua | ${rows[0].text} |`);
  expect(disasterRows(table.undo(table.timeline.cursor).timeline, table.scene.books)).toEqual([]);
});

test("each remedy ends its trouble, and says when there is none", () => {
  const after = (table, remedy) => {
    const tx = new Transaction(table.scene, {});
    expect(remedy(tx, table.unit("Skua"))).toBe(true);
    expect(remedy(tx, table.unit("Skua"))).toBe(false);
    return { scene: tx, unit: (id) => tx.latest(table.unit(id)) };
  };
  expect(isTroubled(after(struck("fire"), (tx, skua) => putOutFire(tx, skua, 2)))).toBe(false);
  expect(isTroubled(after(struck("leak"), plugLeak))).toBe(false);
  expect(isTroubled(after(struck("mast"), juryRig))).toBe(false);
  expect(isTroubled(after(struck("overboard"), (tx, skua) => throwLine(tx, skua, 2)))).toBe(false);
  const others = [swimmer("Bo", -8, 0, { side: "red" }), swimmer("Far", -30, 0, { side: "red" })];
  expect(after(duel({ others }), throwLine).unit("Bo").aboard?.ship).toBe("Skua");
});
