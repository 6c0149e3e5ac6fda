import { describe, expect, it } from "vitest";
import { handsOf } from "../../src/company/battles/hands.ts";
import { setDay } from "../../src/company/edits.ts";
import { stockOf, stow } from "../../src/company/hold.ts";
import { pay, receive } from "../../src/company/journal.ts";
import { closeDeal, priceOfDeal, wagesOfDeal, waived } from "../../src/company/port/deal.ts";
import { backPayDeal, dismissHandsDeal, fillCrewsDeal, hireDeal, moveHands } from "../../src/company/port/hiring.ts";
import { passDays } from "../../src/company/port/pass-days.ts";
import { refitDeal } from "../../src/company/port/refits.ts";
import { crewRepairDeal, fleetRepairDeal, REPAIR_STORES, shotDeal } from "../../src/company/port/repairs.ts";
import {
  beginShortRest,
  hitDiceLeft,
  spendHitDiceAsNeeded,
  spendHitDie,
  spendOwnHitDie,
} from "../../src/company/port/rests.ts";
import {
  buyDeal,
  buyVehicleDeal,
  newPriceOf,
  provisionsDeal,
  sellDeal,
  sellVehicleDeal,
  WARES,
} from "../../src/company/port/trade.ts";
import { changeFood, daysOfFood, wagesADay } from "../../src/company/port/upkeep.ts";
import { longRestDeal, makeReadyDeal, waitDeal } from "../../src/company/port/usual-deals.ts";
import { enlist } from "../../src/company/roster.ts";
import { companyScene, giveOrder } from "../../src/company/scene.ts";
import { sampleCompany } from "../../src/features/company/port/sample-company.ts";
import { FULL_BOOKS } from "../../src/rulebooks/full-registry.ts";
import { SHIPYARDS } from "../../src/rulebooks/shipyard-registry.ts";
import { STOCK_WEAPONS } from "../../src/rules/armament/weapon-spec.ts";
import { officeOf } from "../../src/rules/crew/offices.ts";
import { bookOf } from "../../src/rules/rulebook.ts";
import { rearmed } from "../../src/rules/shipyard/rearm.ts";
import { rebuilt, withDefaultTraits } from "../../src/rules/shipyard/refit.ts";
import { designsIn } from "../../src/rules/units/create-unit.ts";
import { hpLeft, partsOf } from "../../src/rules/units/parts.ts";
import { publicCompany } from "../../src/view/players/public-company.ts";
import { ship } from "../helpers/battle.ts";
import { accepted, companyOf, member, RULES } from "../helpers/company.ts";
import { HERON } from "../helpers/homebrew-ships.ts";
import { importedShip } from "../helpers/homebrew.ts";
import { end, fight } from "../helpers/homecoming.ts";

const SAMPLE = sampleCompany("sample-1", { ...RULES, books: FULL_BOOKS });
const GP = 100;
const idOf = (company, name) => member(company, name).id;
const edited = (company, name, changes) => ({
  ...company,
  units: company.units.map((unit) => (unit.name === name ? { ...unit, ...changes } : unit)),
});
const done = (deal, where: any = "port") => accepted(closeDeal(deal, RULES, where));
const rich = (company) => accepted(receive(company, 10_000_000 * GP, { kind: "purse", text: "A windfall." }));
const broke = (company) => accepted(pay(company, company.purse, { kind: "purse", text: "Robbed." }));
const one = (type, traits = {}) => rich(companyOf([{ name: "Gull", type, ...traits }]));
const terms = (deal) => [priceOfDeal(deal) / GP, deal.days];
const balances = ({ purse, journal }) => expect(journal.reduce((sum, { amount = 0 }) => sum + amount, 0)).toBe(purse);

describe("the sample company", () => {
  it("has four officers in a crewed ship, with stores and money", () => {
    expect(SAMPLE.units.slice(1).map(officeOf)).toEqual(["captain", "master", "surgeon", "gunner"]);
    expect(handsOf(member(SAMPLE, "Heron"))).toBe(20);
    expect(daysOfFood(SAMPLE, RULES)).toBe(16);
    expect(member(SAMPLE, "Ysolde").design.abilities?.spellbook).toHaveLength(13);
    balances(SAMPLE);
  });
});

describe("days", () => {
  it("cost wages and stores under way, in one entry", () => {
    const after = passDays(SAMPLE, RULES, 10, "under way");
    expect(after.journal.slice(SAMPLE.journal.length)).toEqual([
      {
        day: 11,
        kind: "purse",
        text: "10 days under way cost 400 gp in wages.",
        details: ["The company uses 240 rations of food and 240 rations of water."],
        amount: -400 * GP,
      },
    ]);
    expect(daysOfFood(after, RULES)).toBe(6);
    expect(done(waitDeal(SAMPLE, 10))).toMatchObject({ day: 11, purse: after.purse, hold: SAMPLE.hold });
  });

  it.each(["port", "under way"] as const)("come to the same one by one as all at once: %s", (where) => {
    const start = edited(accepted(pay(SAMPLE, SAMPLE.purse - 130 * GP, { kind: "purse", text: "." })), "Maren", {
      hp: 3,
    });
    const singly = Array.from({ length: 40 }).reduce<any>((company) => passDays(company, RULES, 1, where), start);
    expect({ ...singly, journal: [] }).toEqual({ ...passDays(start, RULES, 40, where), journal: [] });
    balances(singly);
  });

  it("without pay shake a crew in a week, break it in two, and then thin it in port", () => {
    const after = (days, where: any = "port") => member(passDays(broke(SAMPLE), RULES, days, where), "Heron");
    expect([6, 7, 14].map((days) => after(days).morale ?? "steady")).toEqual(["steady", "shaken", "broken"]);
    expect([after(20).crew, after(21).crew, after(21, "under way").crew]).toEqual([20, 15, 20]);
    const owing = passDays(broke(SAMPLE), RULES, 14, "port");
    expect(owing.hardship?.owed).toBe(560 * GP);
    const settled = done(backPayDeal(rich(owing)));
    expect(member(passDays(settled, RULES, 2, "port"), "Heron").morale).toBe("steady");
  });

  it("without food give no rest, and shake a crew in three", () => {
    const hungry = edited(changeFood(SAMPLE, RULES, -99, "Rats."), "Maren", { hp: 3 });
    const after = passDays(hungry, RULES, 3, "under way");
    expect([member(after, "Maren").hp, member(after, "Heron").morale]).toEqual([3, "shaken"]);
    expect(daysOfFood(changeFood(after, RULES, 2, "Fish."), RULES)).toBe(2);
  });

  it("charge an old-school boat its weekly upkeep in place of wages", () => {
    const company = one("boats/gunboat");
    const weekly = SHIPYARDS.find(({ book }) => book === "boats")!.port.weeklyUpkeep!(member(company, "Gull"));
    expect(company.purse - passDays(company, RULES, 7, "port").purse).toBe(weekly * GP);
    expect(wagesADay(SAMPLE, RULES)).toBe(40 * GP);
  });
});

describe("rests", () => {
  const spent = { "slot 1": 2, "hit dice": 4 };
  const worn = edited(edited(SAMPLE, "Maren", { hp: 5, spent }), "Brannoc", { spent: { "uses of Second Wind": 1 } });
  const maren = idOf(SAMPLE, "Maren");

  it("take a night when long, and give back half of the hit dice once", () => {
    const after = done(longRestDeal(worn, RULES), "under way");
    expect([after.day, member(after, "Maren").hp, hitDiceLeft(member(after, "Maren"))]).toEqual([2, 38, 3]);
    expect(after.journal[worn.journal.length].details).toEqual([
      "Brannoc regains 1 use of Second Wind.",
      "Maren regains 33 hit points (5 to 38), 2 level 1 slots and 2 hit dice.",
    ]);
  });

  it("allow hit dice only while a short one lasts", () => {
    const resting = accepted(beginShortRest(worn, RULES));
    expect([member(resting, "Brannoc").spent, member(resting, "Maren").spent]).toEqual([{}, spent]);
    expect(member(accepted(spendHitDie(resting, RULES, maren, { answers: [[6]] })), "Maren").hp).toBe(13);
    expect(hitDiceLeft(member(accepted(spendHitDiceAsNeeded(resting, RULES)), "Maren"))).toBe(0);
    const later = edited(passDays(resting, RULES, 1, "port"), "Maren", { hp: 5 });
    const fought = end(resting, fight(resting, [ship("Shark", "sloop", { side: "blue", y: 90 })]));
    const struckOut = { ...fought, journal: fought.journal.filter(({ kind }) => kind !== "fight") };
    for (const company of [worn, later, fought, struckOut, setDay(resting, 9)])
      expect(spendHitDie(company, RULES, maren)).toHaveProperty("refused", expect.stringContaining("short rest"));
  });

  it("end a secret effect without naming it to the players", () => {
    const marked = accepted(giveOrder(worn, RULES, "roster", { do: "mark", unit: maren, name: "Cursed" }));
    const told = (secret) => {
      const units = marked.units.map((unit) => ({
        ...unit,
        effects: unit.effects?.map((each) => ({ ...each, secret })),
      }));
      const cursed = { ...worn, units };
      const lifted = accepted(giveOrder(cursed, RULES, "roster", { do: "end-effect", unit: maren, name: "Cursed" }));
      return [done(longRestDeal(cursed, RULES)), lifted].map((company) =>
        JSON.stringify(publicCompany(company, RULES)).includes("Cursed"),
      );
    };
    expect([told(false), told(true)]).toEqual([
      [true, true],
      [false, false],
    ]);
  });

  it("take a player's request once, and only with a face that the die has", () => {
    const resting = accepted(beginShortRest(edited(SAMPLE, "Maren", { hp: 5 }), RULES));
    const once = accepted(spendOwnHitDie(resting, RULES, maren, { left: 5, face: 8 }));
    expect(member(once, "Maren").hp).toBe(15);
    expect(spendOwnHitDie(once, RULES, maren, { left: 5 })).toHaveProperty("refused");
    expect(spendOwnHitDie(resting, RULES, maren, { left: 5, face: 9 })).toEqual({ refused: "A d8 shows 1 to 8." });
  });
});

describe("repairs", () => {
  const holed = edited(SAMPLE, "Heron", { hp: 200, partDamage: { helm: 50 } });
  const heron = idOf(SAMPLE, "Heron");

  it("are paid for in advance, and then take their days", () => {
    const deal = fleetRepairDeal(holed, RULES);
    expect(terms(deal)).toEqual([1500, 3]);
    const after = done(deal);
    expect(member(after, "Heron")).toMatchObject({ hp: 300, partDamage: { helm: 0 } });
    expect([after.day, holed.purse - after.purse]).toEqual([4, 1620 * GP]);
    balances(after);
  });

  it("are refused under way or with a short purse, unless the GM waives that", () => {
    const deal: any = fleetRepairDeal(broke(holed), RULES);
    expect(closeDeal(deal, RULES, "port")).toEqual({ refused: "That costs 1,500 gp, and the purse holds 0 gp." });
    expect(closeDeal(deal, RULES, "under way")).toHaveProperty("refused", expect.stringContaining("port"));
    const after = done(waived(deal, { price: true, days: true, port: true }), "under way");
    expect([member(after, "Heron").hp, after.purse, after.day]).toEqual([300, 0, 1]);
  });

  it("at sea go as far as the stores, and start with what is shot away", () => {
    const after = done(crewRepairDeal(holed, RULES, heron), "under way");
    expect(member(after, "Heron")).toMatchObject({ hp: 210, partDamage: { helm: 0 } });
    expect([stockOf(after, "materials"), after.day]).toEqual([0, 3]);
    expect(crewRepairDeal(after, RULES, heron)).toHaveProperty("refused", expect.stringContaining("no repair stores"));
  });

  it("follow the vehicles' book, by the week", () => {
    const company = one("vehicles/rowboat", { hp: 100 });
    expect(terms(fleetRepairDeal(company, RULES))).toEqual([500, 7]);
  });

  it("follow the skimmers' book: only in town, wear first, and by the owner's level", () => {
    const company = accepted(stow(one("skimmers/skiff", { wear: 4 }), { ...REPAIR_STORES, quantity: 9 }));
    const worn = edited(company, "Gull", { hp: 10 });
    const { hp } = member(one("skimmers/skiff"), "Gull") as any;
    expect(terms(fleetRepairDeal(worn, RULES))).toEqual([200 + 5 * (hp - 10), Math.ceil((hp - 10) / 10)]);
    expect(member(done(fleetRepairDeal(worn, RULES)), "Gull")).toMatchObject({ hp, state: { wear: 0 } });
    expect(crewRepairDeal(worn, RULES, idOf(worn, "Gull"))).toHaveProperty("refused", expect.stringContaining("town"));
  });

  it("serve an imported ship, which is priced as in its file", () => {
    const company = accepted(enlist(rich(companyOf([])), importedShip({ ...HERON, cost: 1_200_000 }).unit));
    const [whole] = company.units;
    const deal = fleetRepairDeal(edited(company, whole.name, { hp: whole.hp! - 50 }), RULES);
    expect([terms(deal), done(deal).units[0].hp]).toEqual([[500, 2], whole.hp]);
    expect(newPriceOf(RULES, whole)).toBe(12_000 * GP);
  });

  it("make every vehicle of every book whole, and each has a price", () => {
    const empty = rich(companyOf([]));
    for (const design of designsIn(RULES.books).filter((each) => bookOf(RULES, { design: each }).ship)) {
      const company = accepted(enlist(empty, withDefaultTraits(companyScene(empty, RULES), design)));
      const [scene, [whole]] = [companyScene(company, RULES), company.units];
      const partDamage = Object.fromEntries(partsOf(scene, whole).map(({ id, hp }) => [id, hp]));
      const hurt = edited(company, whole.name, { hp: Math.ceil(whole.hp! / 2), partDamage });
      const [mended] = done(fleetRepairDeal(hurt, RULES)).units;
      expect(mended.hp, design.type).toBe(whole.hp);
      expect(
        partsOf(scene, mended).filter((part) => hpLeft(mended, part) < part.hp),
        design.type,
      ).toEqual([]);
      expect(newPriceOf(RULES, whole), design.type).toBeGreaterThan(0);
    }
  });
});

describe("refits and shot", () => {
  it("cost what a weapon adds, and pay back half of what is taken off", () => {
    const [scene, heron] = [companyScene(SAMPLE, RULES), member(SAMPLE, "Heron")];
    const armed = (weapons): any => refitDeal(SAMPLE, RULES, rearmed(scene, heron, weapons) as any);
    expect(terms(armed([STOCK_WEAPONS[2], STOCK_WEAPONS[0]]))).toEqual([2500, 3]);
    expect(armed([STOCK_WEAPONS[0]]).items[0].label).toBe("It gains 1 × cannon. It gives up 1 × fore harpoon.");
    expect(terms(armed([]))).toEqual([-250, 1]);
    expect(member(done(armed([])), "Heron").design.batteries).toHaveLength(2);
    expect(refitDeal(SAMPLE, RULES, heron)).toEqual({ refused: "Change something first." });
  });

  it("bring no free hands", () => {
    const figures = SHIPYARDS.find(({ book }) => book === "crewed")!.figures(member(SAMPLE, "Heron").design);
    const draft: any = rebuilt(companyScene(SAMPLE, RULES), member(SAMPLE, "Heron"), {
      figures: { [figures.find(({ label }) => label === "Full crew")!.key]: 30 },
      traits: {},
    });
    expect([draft.crew, member(done(refitDeal(SAMPLE, RULES, draft)), "Heron").crew]).toEqual([30, 20]);
  });

  it("restock extra weapons and a skimmer's own", () => {
    const fired = edited(SAMPLE, "Heron", { spent: { "shots fore harpoon": 3 } });
    const deal = shotDeal(fired, RULES, idOf(fired, "Heron"));
    expect([terms(deal), member(done(deal), "Heron").spent]).toEqual([[15, 0], {}]);
    const skimmer = one("skimmers/frigate", { weapons: ["light-ballista"], bolts: 4 });
    expect(terms(shotDeal(skimmer, RULES, idOf(skimmer, "Gull")))).toEqual([30, 0]);
  });
});

describe("hands and trade", () => {
  const keelboat = withDefaultTraits(
    companyScene(SAMPLE, RULES),
    designsIn(RULES.books).find(({ type }) => type === "vehicles/keelboat")!,
  );
  const two = done(buyVehicleDeal(rich(SAMPLE), RULES, keelboat));
  const [heron, boat] = [idOf(two, "Heron"), idOf(two, "Keelboat")];
  const hands = (company) => ["Heron", "Keelboat"].map((name) => handsOf(member(company, name)));

  it("hires, moves and pays off hands, within the berths", () => {
    expect(hands(two)).toEqual([20, 0]);
    const moved = accepted(moveHands(two, RULES, heron, boat, 11));
    expect(member(moved, "Keelboat")).toMatchObject({ crew: 9, state: { spareHands: 2 } });
    expect(moveHands(two, RULES, heron, boat, 14)).toEqual({ refused: "Keelboat has room for only 13 more." });
    expect(hireDeal(two, RULES, heron, 1)).toEqual({ refused: "Heron has room for no more hirelings." });
    expect(terms(fillCrewsDeal(moved, RULES))).toEqual([55, 0]);
    expect(hands(done(dismissHandsDeal(moved, RULES, boat, 3)))).toEqual([9, 8]);
  });

  it("sells a vehicle at half its price, less its damage, and keeps the hands that it can", () => {
    const moved = accepted(moveHands(two, RULES, heron, boat, 5));
    const deal = sellVehicleDeal(edited(moved, "Keelboat", { hp: keelboat.hp! / 2 }), RULES, boat);
    expect(terms(deal)).toEqual([-1500, 0]);
    expect(handsOf(member(done(deal), "Heron"))).toBe(20);
    balances(done(deal));
  });

  it("buys and sells within the hold's room", () => {
    expect(terms(sellDeal(SAMPLE, "Pepper, by the sack", 8))).toEqual([-800, 0]);
    expect(terms(sellDeal(SAMPLE, "Rations", 100))).toEqual([-25, 0]);
    for (const ware of WARES.filter(({ kind }) => kind === "goods"))
      expect(done(sellDeal(done(buyDeal(SAMPLE, RULES, { ...ware, quantity: 2 })), ware.name, 2)).purse).toBe(
        SAMPLE.purse,
      );
    expect(sellDeal(SAMPLE, "Rations", 9999)).toHaveProperty("refused");
    expect(daysOfFood(done(provisionsDeal(SAMPLE, RULES, 30)), RULES)).toBe(30);
    expect(buyDeal(SAMPLE, RULES, { ...REPAIR_STORES, quantity: 99_999 })).toHaveProperty(
      "refused",
      expect.stringContaining("room"),
    );
  });

  it("makes a company ready in one deal", () => {
    const battered = edited(passDays(SAMPLE, RULES, 10, "under way"), "Heron", { hp: 260, crew: 12 });
    const after = done(makeReadyDeal(battered, RULES, 20));
    expect([member(after, "Heron").hp, member(after, "Heron").crew, daysOfFood(after, RULES)]).toEqual([300, 20, 20]);
    expect(makeReadyDeal(after, RULES, 20)).toEqual({ refused: "The company is ready to leave." });
    balances(after);
  });

  it("pays no wages to new hirelings while the yard is at work", () => {
    const battered = edited(SAMPLE, "Heron", { hp: 220, crew: 5 });
    const deal: any = makeReadyDeal(battered, RULES, 16);
    expect([deal.days, wagesOfDeal(deal, RULES)]).toEqual([2, 2 * 5 * 2 * GP]);
    expect(battered.purse - done(deal).purse).toBe(priceOfDeal(deal) + wagesOfDeal(deal, RULES));
  });
});
