import { describe, expect, test } from "vitest";
import { nextOrder } from "../../../src/ai/next-order.ts";
import { playerSightOf } from "../../../src/battle/player-sight.ts";
import { Transaction } from "../../../src/rules/transaction.ts";
import { planOrder } from "../../../src/rules/turns/plan-order.ts";
import { searchTheDark } from "../../../src/rules/weather/lookout.ts";
import { sideSees } from "../../../src/rules/weather/sighting.ts";
import { battleOf, ship } from "../../helpers/battle.ts";
import { crewMember, monster, skipToTurn, swimmer } from "../../helpers/crew.ts";

/** The Skua is so many feet off the Tern's beam. The Tern's are the players. */
function apart(feet, settings, { tern = {}, skua = {}, others = [] } = {}) {
  return battleOf({
    wind: { toward: "east" },
    secrets: { players: ["blue"] },
    settings,
    units: [
      ship("Tern", "brigantine", { side: "blue", ...tern }),
      ship("Skua", "caravel", { side: "red", y: 3 + feet / 5, ...skua }),
      ...others,
    ],
  });
}

const DARK = { light: "dark" };
const LIT = { lantern: true };
const isSeen = (table) => playerSightOf(table.battle).seesUnit(table.unit("Skua"));
const plan = (table, order): any => planOrder(table.scene, table.unit(), { unit: table.unit().id, ...order });
const difficulties = (table) => plan(table, { do: "fire", at: "Skua" }).volley.salvos[0].attackRoll.difficulties.join();

describe("sight", () => {
  test.each([
    [{ light: "dusk" }, 600],
    [{ light: "moonlight" }, 200],
    [DARK, 30],
    [{ weather: "mist" }, 120],
    [{ weather: "rain" }, 600],
    [{ weather: "storm", light: "dusk" }, 300],
  ])("in %o an unlit ship is seen at %i ft and no farther", (settings, feet) => {
    expect([feet, feet + 5].map((each) => isSeen(apart(each, settings)))).toEqual([true, false]);
  });

  test("a lantern shows its ship from afar, but not through mist, and lights a pool", () => {
    expect(isSeen(apart(3000, DARK, { skua: LIT }))).toBe(true);
    expect(isSeen(apart(125, { ...DARK, weather: "mist" }, { skua: LIT }))).toBe(false);
    expect([80, 100].map((feet) => isSeen(apart(feet, DARK, { tern: LIT })))).toEqual([true, false]);
  });

  test("darkvision finds a dark ship, from the deck and not from below", () => {
    const seen = (below) =>
      isSeen(
        apart(50, DARK, { others: [monster("Gob", "goblin", { side: "blue", aboard: "Tern", x: 5, y: 3, below })] }),
      );
    expect([seen(false), seen(true)]).toEqual([true, false]);
    const elf = (darkvision) => crewMember("Elf", "Tern", 5, 3, { side: "blue", darkvision });
    expect([120, 60].map((feet) => isSeen(apart(100, DARK, { others: [elf(feet)] })))).toEqual([true, false]);
  });

  test("firing shows a ship until the end of the next round", () => {
    const table = apart(100, DARK).end().do("fire", { at: "Tern" });
    expect([isSeen(table), isSeen(table.nextRound()), isSeen(table.nextRound())]).toEqual([true, true, false]);
  });

  test("so does casting a spell aboard her, even on a friend", () => {
    const spellcasting = { level: 1, dc: 13, attack: 5, modifier: 3, slots: [2], spells: ["Bless"] };
    const table = apart(100, DARK, { others: [crewMember("Priest", "Skua", 1, 1, { side: "red", spellcasting })] });
    expect(isSeen(skipToTurn(table, "Priest"))).toBe(false);
    expect(isSeen(table.do("use", { action: "Bless", targets: ["Priest"] }))).toBe(true);
  });

  test("until the players have a side, they see what is a secret from nobody", () => {
    const seen = (feet, settings, ships = {}) => {
      const { battle } = apart(feet, settings, ships).give({ do: "secrets", secrets: { players: [] } });
      return battle.units.filter(playerSightOf(battle).seesUnit).map(({ id }) => id);
    };
    expect(seen(100, { weather: "rain" })).toEqual(["Tern", "Skua"]);
    expect(seen(300, DARK, { skua: LIT })).toEqual(["Skua"]);
    expect(seen(300, { weather: "mist" })).toEqual([]);
  });

  test("what a side sees, kept up to date order by order, is what it would see if asked afresh", () => {
    const others = [
      ship("Gull", "cutter", { side: "red", x: 50, y: -20, facing: "west", speed: 20, lantern: true }),
      crewMember("Elf", "Tern", 5, 3, { side: "blue", darkvision: 120 }),
    ];
    const table = apart(150, DARK, { tern: { speed: 20 }, others });
    const answers = new Set();
    while (table.battle.round < 6 && !table.battle.outcome) {
      const { battle } = table.give(nextOrder(table.scene));
      const seen = battle.units.map((unit) => sideSees(battle, "blue", unit));
      expect(seen).toEqual(battle.units.map(playerSightOf(battle).seesUnit));
      answers.add(seen.join());
    }
    expect(answers.size).toBeGreaterThan(1);
  });

  test("a lookout finds what is near enough, and nothing that the GM has hidden", () => {
    const found = (table, feet) => {
      const tx = new Transaction(table.scene, {});
      return [
        searchTheDark(tx, table.unit("Tern"), feet).length,
        playerSightOf(tx.battle).seesUnit(tx.latest(table.unit("Skua"))),
      ];
    };
    expect(found(apart(300, DARK), 300)).toEqual([1, true]);
    expect(found(apart(305, DARK), 300)).toEqual([0, false]);
    expect(found(apart(100, DARK, { skua: { hidden: true } }), 300)).toEqual([0, false]);
  });

  test("at epic scale a neighbouring tile is always seen", () => {
    const at = (y) => {
      const units = [ship("Tern", "sloop", { side: "blue" }), ship("Skua", "sloop", { side: "red", y })];
      return isSeen(battleOf({ scale: 60, settings: DARK, secrets: { players: ["blue"] }, units }));
    };
    expect([at(1), at(2)]).toEqual([true, false]);
  });

  test("ships light their lanterns when the GM makes night fall, and put them out for nothing", () => {
    const table = apart(100, {});
    expect(table.refusal("lantern")).toBe("Lanterns make no difference by day.");
    expect(isSeen(table.give({ do: "settings", settings: { light: "dark" } }))).toBe(true);
    expect(isSeen(table.end().do("lantern"))).toBe(false);
    expect(table.battle.acted).toBe(false);
  });
});

test("a shot has disadvantage at what cannot be made out, and at any distance in a storm", () => {
  expect(difficulties(apart(100, DARK))).toContain("the dark");
  expect(difficulties(apart(100, DARK, { skua: LIT }))).toBe("");
  expect(difficulties(apart(80, DARK, { tern: LIT }))).toBe("");
  expect(difficulties(apart(125, { weather: "mist" }))).toContain("the mist");
  expect([60, 65].map((feet) => difficulties(apart(feet, { weather: "storm" })).includes("the storm"))).toEqual([
    false,
    true,
  ]);
});

describe("seas", () => {
  const others = [crewMember("Ada", "Tern", 8, 0, { side: "blue", strength: 10 })];
  const under = (seas, more = others) => apart(100, { seas }, { tern: { speed: 10, spareHands: 0 }, others: more });

  test("a dash in rough water risks a wave, and says so first", () => {
    expect(plan(under("rough"), { do: "dash" }).followUp.forecast).toBe("35% that a wave sweeps the deck (DC 10).");
    expect(plan(under("rough"), { do: "steer" }).followUp).toBeUndefined();
    expect(plan(under("calm"), { do: "dash" }).followUp).toBeUndefined();
    expect(under("rough").do("dash", {}, { d20: 8 }).lastLog).toContain("Tern rides the waves.");
    expect(
      under("rough")
        .do("dash", {}, { d20: [4, 20] })
        .unit("Tern").overboard,
    ).toBeUndefined();
    const table = under("rough").do("dash", {}, { d20: [3, 6] });
    expect([table.unit("Tern").overboard, table.unit("Ada").conditions]).toEqual([[0], ["prone"]]);
  });

  test("a bad save puts a character in the water beside the ship", () => {
    const table = under("rough").do("dash", {}, { d20: [7, 5] });
    expect(table.unit("Ada")).toMatchObject({ aboard: null, y: -1 });
  });

  test("heavy seas try every ship as the round ends", () => {
    const waves = (seas) =>
      under(seas, [])
        .nextRound({ d20: 1 })
        .log.filter((line) => line.startsWith("A wave"));
    expect([waves("rough").length, waves("heavy").length]).toEqual([0, 2]);
  });

  test("a swimmer tires, except in calm water", () => {
    const hp = (seas) =>
      under(seas, [swimmer("Bo", 0, -9, { side: "blue", hp: 20 })])
        .nextRound({ d20: 2, d6: 4 })
        .unit("Bo").hp;
    expect([hp("calm"), hp("rough")]).toEqual([20, 16]);
  });
});

describe("a computer captain", () => {
  const turnOf = (table) => {
    const orders = [];
    while (orders.at(-1)?.do !== "end") table.give(orders[orders.push(nextOrder(table.scene)) - 1]);
    return orders;
  };
  const verbs = (table) => turnOf(table).map((order) => order.do);
  const tern = { speed: 20 };

  test("gives the same orders wherever an unseen enemy is", () => {
    const orders = (y, settings = DARK) => turnOf(apart(0, settings, { tern, skua: { y } }));
    expect(orders(22)).toEqual(orders(-60));
    expect(orders(22, {})).not.toEqual(orders(-60, {}));
  });

  test("darkens ship to stalk a lit enemy, and holds its fire until it is in range", () => {
    const stalking = verbs(apart(300, DARK, { tern: { ...tern, ...LIT }, skua: LIT }));
    expect([stalking[0], stalking.includes("fire")]).toEqual(["lantern", false]);
    expect(verbs(apart(300, {}, { tern }))).toContain("fire");
    expect(verbs(apart(100, DARK, { tern, skua: LIT }))).toContain("fire");
  });

  test("keeps a caster quiet in a ship that has not been seen", () => {
    const spellcasting = { level: 5, dc: 13, attack: 5, modifier: 3, slots: [4, 3, 2], spells: ["Fireball"] };
    const others = [crewMember("Priest", "Tern", 8, 3, { side: "blue", spellcasting })];
    const casts = (own) =>
      verbs(skipToTurn(apart(100, DARK, { tern: own, skua: LIT, others }), "Priest")).includes("use");
    expect([casts({}), casts(LIT)]).toEqual([false, true]);
  });

  test("closes on a light that is far off, and keeps its own dark", () => {
    const table = apart(3000, DARK, { tern, skua: LIT });
    for (let round = 0; round < 5; round++) {
      turnOf(table);
      table.nextRound();
    }
    expect([table.unit("Tern").facing, !!table.unit("Tern").lantern]).toEqual(["south", false]);
  });

  test("gets under way to search, once it has waited three rounds in the mist", () => {
    const table = apart(3000, { weather: "mist" });
    const speeds = [1, 2, 3, 4].map(() => (turnOf(table), table.nextRound().unit("Tern").speed > 0));
    expect(speeds).toEqual([false, false, false, true]);
  });

  test("makes for where it last saw an enemy", () => {
    const table = apart(400, DARK, { tern, skua: LIT }).edit("Skua", { lantern: false });
    turnOf(table);
    expect(table.unit("Tern").facing).toBe("south");
  });
});
