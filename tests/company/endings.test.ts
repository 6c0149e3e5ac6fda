import { describe, expect, it } from "vitest";
import { playerSightOf } from "../../src/battle/player-sight.ts";
import { acceptEnding } from "../../src/company/battles/accept-ending.ts";
import { freeBerths, handsOf } from "../../src/company/battles/hands.ts";
import { musterCompany } from "../../src/company/battles/muster.ts";
import { proposeEnding, startingChoices } from "../../src/company/battles/plan-ending.ts";
import { lotNamed, unstow } from "../../src/company/hold.ts";
import { dismiss, enlist } from "../../src/company/roster.ts";
import { giveOrder } from "../../src/company/scene.ts";
import { readCompany } from "../../src/formats/company/check-company.ts";
import { writeScenario } from "../../src/formats/scenario/write-scenario.ts";
import { publicBattle } from "../../src/view/players/what-players-see.ts";
import { ship } from "../helpers/battle.ts";
import { accepted, companyOf, member, RULES, smallCompany } from "../helpers/company.ts";
import { act, changed, end, fight, send, setUp, takeBack } from "../helpers/homecoming.ts";
import { beast } from "../helpers/party.ts";

const gulls = smallCompany();
const [gull, ada, bram] = gulls.units;
const SHARK = ship("Shark", "sloop", { side: "blue" });
const SILK = { name: "Silk", quantity: 3, pounds: 10, worth: 500 };
const duel = (company = gulls, more = {}) => fight(company, [SHARK], more);
const won = (company = gulls) => duel(company).edit("Shark", { surrendered: true });
const news = (company, since = gulls) => company.journal.slice(since.journal.length).map(({ text }) => text);
const names = ({ units }) => units.map(({ name }) => name);

describe("what comes home", () => {
  it("is the damage, the hands, the slots and the morale, each in the journal", () => {
    const table = duel(gulls, { settings: { hullPoints: "half", morale: true } })
      .damage(gull.id, 50)
      .edit(gull.id, { crew: gull.crew - 2, morale: "broken" })
      .damage(bram.id, 12)
      .give({ do: "set-left", of: bram.id, resource: "slot 1", left: 1 });
    const home = end(gulls, table);
    expect(member(home, "Gull")).toMatchObject({
      hp: gull.hp - 100,
      crew: gull.crew - 2,
      morale: "shaken",
      conditions: [],
    });
    expect(member(home, "Bram")).toMatchObject({
      hp: 38,
      spent: { "slot 1": 3 },
      office: "bosun",
      aboard: bram.aboard,
    });
    expect(home.journal.at(-1)).toMatchObject({
      text: "Bram now has 38 of 50 hit points, and has used 3 level 1 slots.",
      details: ["Hit points: from 50 to 38.", "Level 1 slots: from 4 to 1."],
    });
    expect(news(home)).toHaveLength(3);
  });

  it("leaves the fight behind, and keeps what only a rest would end", () => {
    const table = duel()
      .give({ do: "mark", unit: ada.id, name: "Dazed", rounds: 3, condition: "stunned" })
      .give({ do: "mark", unit: ada.id, name: "Fever", condition: "poisoned" })
      .edit(ada.id, { prone: true });
    const next = duel(end(gulls, table)).unit(ada.id);
    expect([next.effects.map(({ name }) => name), next.conditions]).toEqual([["Fever"], ["poisoned"]]);
    const cured = end(gulls, table, { members: { [ada.id]: { figures: { "effect:Fever": false } } } });
    expect(member(cured, "Ada").conditions).toEqual([]);
  });

  it("brings the dying home stable and the dead home dead, unless the GM rules otherwise", () => {
    const table = duel().damage(ada.id, 55).damage(bram.id, 500);
    const home = end(gulls, table);
    expect(member(home, "Ada")).toMatchObject({ hp: 0, deathSaves: { successes: 3 } });
    expect(member(home, "Bram").conditions).toEqual(["dead"]);
    const raised = end(home, table, { members: { [bram.id]: { figures: { hp: 4 } }, [ada.id]: { spared: true } } });
    expect(raised.units.slice(1)).toMatchObject([
      { hp: 50, conditions: [], deathSaves: null },
      { hp: 4, conditions: [] },
    ]);
  });

  it("counts spent shot, which is still spent in the next battle", () => {
    const extraWeapons = [{ name: "Long nine", attack: 6, range: 300, damage: "1d4 bludgeoning", shots: 2 }];
    const company = companyOf([ship("Gull", "sloop", { extraWeapons, initiative: null })]);
    const table = duel(company);
    while (table.unit().name !== "Gull") table.end();
    table.do("fire", { at: "Shark", weapon: "long-nine" });
    expect(duel(end(company, table)).unit(company.units[0].id).spent).toEqual({ "shots all long-nine": 1 });
  });

  it("does not touch whoever stayed behind, nor the post of one who fought on foot", () => {
    const table = send(setUp({ ground: "land" }), gulls, { without: [gull.id] });
    const home = end(gulls, table.damage(ada.id, 5));
    expect(home.units).toMatchObject([{ hp: gull.hp }, { hp: 45, aboard: ada.aboard }, { hp: 50 }]);
  });

  it("loses a sunk ship, whose people go aboard the prize until the ending is taken back", () => {
    const table = won().damage(gull.id, 9999);
    const home = end(gulls, table, { prizes: { Shark: { fate: "joins" } } });
    expect(names(home)).toEqual(["Ada", "Bram", "Shark"]);
    expect(member(home, "Ada").aboard.ship).toBe(member(home, "Shark").id);
    const back = takeBack(home, table);
    expect(names(back)).toEqual(["Ada", "Bram", "Gull"]);
    expect(back.units).toMatchObject([
      { aboard: ada.aboard },
      { aboard: bram.aboard, office: "bosun" },
      { hp: gull.hp },
    ]);
    expect(member(end(gulls, table, { members: { [gull.id]: { lost: false } } }), "Gull").hp).toBe(0);
  });

  it("loses a ship that has struck, and takes no spoils from a defeat", () => {
    const company = companyOf([ship("Gull", "sloop")]);
    const table = fight(company, [SHARK, ship("Pike", "sloop", { side: "blue", y: 30 })]).damage("Pike", 9999);
    const home = end(company, table.edit(company.units[0].id, { surrendered: true }));
    expect([home.units, home.purse]).toEqual([[], 0]);
    expect(news(home, company)[1]).toMatch(/^Gull is taken by the enemy, with \d+ hirelings\.$/);
  });
});

describe("a prize", () => {
  it("joins with a prize crew from our own hands, and with the prisoners who sign on", () => {
    const home = end(gulls, won().damage("Shark", 60), { prizes: { Shark: { prizeCrew: 2, recruits: 3 } } });
    expect([handsOf(member(home, "Gull")), handsOf(member(home, "Shark"))]).toEqual([handsOf(gull) - 2, 5]);
    expect(member(home, "Shark")).toMatchObject({ hp: gull.hp - 60, conditions: [], side: "company", stance: null });
  });

  it("sends no more recruits to any vehicle than it has berths", () => {
    const table = fight(gulls, [ship("Shark", "galley", { side: "blue", y: 60 })]).edit("Shark", { surrendered: true });
    const berths = freeBerths(RULES, gull);
    expect(table.unit("Shark").crew).toBeGreaterThan(berths);
    const home = end(gulls, table, { prizes: { Shark: { fate: "let go", recruits: 999 } } });
    expect(handsOf(member(home, "Gull"))).toBe(handsOf(gull) + berths);
  });

  it("that was boarded gives back the hands sent over, if it is sold", () => {
    const table = duel();
    const boarding = { ships: [gull.id, "Shark"], contests: [], winner: gull.id };
    act(table.edit("Shark", { crew: 0 }), (tx) => tx.changeBattle({ boarding }) ?? null);
    table.give({ do: "prize", fate: "taken", recruit: false });
    expect(table.unit("Shark").crew).toBeGreaterThan(0);
    const home = end(gulls, table, { prizes: { Shark: { fate: "sold", price: 700 } }, loot: { coins: 0, goods: [] } });
    expect([names(home), handsOf(member(home, "Gull")), home.purse]).toEqual([
      names(gulls),
      handsOf(gull),
      gulls.purse + 700,
    ]);
  });

  it("is not sent again into the battle in which it was taken", () => {
    const table = won();
    expect(musterCompany(table.scene, end(gulls, table))).toEqual({ refused: "The Gulls is in this battle already." });
  });

  it("cannot be sold by a second ending once it has been sold in port", () => {
    const table = won();
    const home = end(gulls, table);
    const sold = accepted(dismiss(home, RULES, member(home, "Shark").id));
    expect(acceptEnding(sold, RULES, table.scene, { members: {}, prizes: { Shark: { fate: "sold" } } })).toEqual({
      refused: "Shark has left the company since this battle, so that cannot be changed now.",
    });
  });
});

describe("loot", () => {
  const finds = (table) => proposeEnding(gulls, RULES, table.scene).finds;

  it("is found on the beaten who carry it, the same each time, and never on what is hidden or has fled", () => {
    const units = [
      SHARK,
      beast("Bandit", "bandit", 50),
      beast("Wolf", "wolf", 60),
      ship("Ghost", "sloop", { side: "blue", y: 40, hidden: true }),
      ship("Pike", "sloop", { side: "blue", y: 80 }),
    ];
    const table = fight(gulls, units);
    for (const id of ["Shark", "Bandit", "Wolf", "Ghost"]) table.damage(id, 9999);
    const found = finds(table);
    expect(found.map(({ source }) => source).sort()).toEqual(["Bandit", "The wreck of Shark"]);
    expect(finds(table.end())).toEqual(found);
    expect(JSON.stringify(end(gulls, table).journal)).not.toMatch(/Ghost|Pike/);
  });

  it("is what the battle and its units state, where they do", () => {
    const goods = [{ name: "Silk", quantity: 3, pounds: 10, gold: 5 }];
    const prepared = setUp({ loot: { gold: 10, goods }, units: [{ ...SHARK, loot: { gold: "0.05", goods } }] });
    const table = send(setUp(JSON.parse(writeScenario(prepared.scene).text)), gulls);
    const home = end(gulls, table.edit("Shark", { surrendered: true }));
    expect([home.purse - gulls.purse, lotNamed(home, "Silk")]).toEqual([1005, { ...SILK, kind: "goods", quantity: 6 }]);
  });

  it("is not sent to the players, and nor is the record of the company", () => {
    const seen = (loot, company) => {
      const { scene } = send(setUp({ loot, units: [{ ...SHARK, loot }] }), company);
      return JSON.stringify(publicBattle(scene, playerSightOf(scene.battle)));
    };
    const withCorpse = accepted(enlist(gulls, { ...ada, name: "Cy", hp: 0, conditions: ["dead"] }));
    expect(seen({ gold: 900 }, withCorpse)).toBe(seen(undefined, gulls));
  });

  it("keeps its own worth beside goods of the same name, however often the battle is ended", () => {
    const lots = ({ hold }) => hold.slice(2).map(({ name, quantity, worth }) => [name, quantity, worth]);
    const loot = (...worths) => ({ loot: { coins: 0, goods: worths.map((worth) => ({ ...SILK, worth })) } });
    const stocked = end(gulls, duel(), loot(500));
    const table = duel(stocked);
    const home = end(stocked, table, loot(500, 90_000));
    expect(lots(home)).toEqual([
      ["Silk", 6, 500],
      ["Silk (900 gp)", 3, 90_000],
    ]);
    expect(lots(end(home, table, loot(500, 90_000)))).toEqual(lots(home));
    expect(lots(end(home, table, loot(700)))).toEqual([...lots(stocked), ["Silk (7 gp)", 3, 700]]);
    expect(takeBack(home, table)).toMatchObject({ hold: stocked.hold, purse: stocked.purse });
  });

  it("can be a hoard of millions, and the company still reads back", () => {
    const home = end(gulls, duel(), { loot: { coins: 5e8, goods: [{ ...SILK, worth: 2e8 }] } });
    expect(readCompany(home, RULES.books).purse).toBe(gulls.purse + 5e8);
  });

  it("is made good from the purse if it has been sold before the ending is taken back", () => {
    const table = duel();
    const home = accepted(unstow(end(gulls, table, { loot: { coins: 0, goods: [SILK] } }), "Silk", 2));
    const back = takeBack(home, table);
    expect([back.purse, back.hold]).toEqual([gulls.purse - 1000, gulls.hold]);
  });
});

describe("a battle that is ended again", () => {
  it("leaves a rest that has come between, and adds only what has happened since", () => {
    const table = duel().damage(ada.id, 20);
    const rested = accepted(giveOrder(end(gulls, table), RULES, "rest", { do: "rest", unit: ada.id, kind: "long" }));
    expect(member(end(rested, table), "Ada").hp).toBe(50);
    expect(member(end(rested, table.damage(ada.id, 5)), "Ada").hp).toBe(45);
  });

  it("adds to what the company has suffered since the battle began", () => {
    const table = duel().damage(gull.id, 100);
    const worn = changed(gulls, "Gull", { hp: 30, name: "Mew" });
    const home = end(worn, table, { members: { [gull.id]: { lost: false } } });
    expect([member(home, "Mew").hp, member(takeBack(home, table), "Mew").hp]).toEqual([0, 30]);
  });

  it("starts from the GM's earlier choices, of which only those about prizes outlast more play", () => {
    const table = won();
    const choices = { members: { [ada.id]: { spared: true } }, prizes: { Shark: { fate: "sold" } } };
    const home = end(gulls, table, choices);
    expect(startingChoices(proposeEnding(home, RULES, table.scene))).toEqual(choices);
    expect(startingChoices(proposeEnding(home, RULES, table.damage(ada.id, 1).scene))).toEqual({
      ...choices,
      members: {},
    });
  });

  it("is another battle if the company is sent into it afresh", () => {
    const once = end(gulls, duel().damage(ada.id, 10));
    expect(member(end(once, duel(once).damage(ada.id, 10)), "Ada").hp).toBe(30);
  });
});
