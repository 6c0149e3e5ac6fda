import { expect, test } from "vitest";
import { isAshore } from "../../src/battle/spatial-queries.ts";
import { companyFields } from "../../src/company/company.ts";
import { setPlayer } from "../../src/company/edits.ts";
import { holdCapacity, holdWeight, stockOf, stow, unstow } from "../../src/company/hold.ts";
import { coinsInWords, copperOf, inSteps, pay } from "../../src/company/journal.ts";
import { recruit } from "../../src/company/recruit.ts";
import { dismiss, post, withMember } from "../../src/company/roster.ts";
import { charactersOf, companyScene, giveOrder, vehiclesOf } from "../../src/company/scene.ts";
import { dice } from "../../src/dice/notation.ts";
import { MissingRoll } from "../../src/dice/roller.ts";
import { takeFromLibrary } from "../../src/features/company/party/characters.ts";
import { blankBlock } from "../../src/features/creature-library/sheet/sheet-edits.ts";
import { officeOf } from "../../src/rules/crew/offices.ts";
import { ship } from "../helpers/battle.ts";
import { accepted, companyOf, member, RULES, smallCompany } from "../helpers/company.ts";
import { hero, skirmish } from "../helpers/party.ts";

const gulls = smallCompany();
const [gull, ada] = [member(gulls, "Gull"), member(gulls, "Ada")];
const WAGES = { kind: "purse", text: "Wages are paid." } as const;

test("a company is posted and appointed by the rules of a battle, and its journal says so", () => {
  expect(companyFields.safeParse(gulls).error).toBeUndefined();
  expect(vehiclesOf(gulls, RULES)).toEqual([gull]);
  expect(charactersOf(gulls, RULES).map(officeOf)).toEqual(["captain", "bosun"]);
  expect(gulls.journal.slice(3, 7).map(({ text }) => text)).toEqual([
    "Ada is posted aboard Gull.",
    "Ada takes command of Gull.",
    "Bram is posted aboard Gull.",
    "Bram is now Gull's bosun.",
  ]);
});

test("the purse is the sum of the journal, and runs into debt only on credit", () => {
  expect(pay(gulls, copperOf(1000.01), WAGES)).toEqual({
    refused: "That costs 1,000 gp 1 cp, and the purse holds 1,000 gp.",
  });
  const owing = accepted(
    inSteps(
      gulls,
      (company) => pay(company, 55, WAGES),
      (company) => pay(company, 100_000, WAGES, "on credit"),
    ),
  );
  expect(coinsInWords(owing.purse)).toBe("−5 sp 5 cp");
  expect(owing.journal.reduce((sum, { amount = 0 }) => sum + amount, 0)).toBe(owing.purse);
});

test("lots of one name are one, whatever their letter case, and an empty one goes", () => {
  const more = accepted(stow(gulls, { name: " rations", kind: "food", quantity: 50, pounds: 9, worth: 1 }));
  expect([more.hold.length, stockOf(more, "food"), holdWeight(more)]).toEqual([2, 250, 2100]);
  expect(unstow(more, "Water", 201)).toEqual({ refused: "The hold has only 200 of that." });
  expect(accepted(unstow(more, "Water", 200)).hold.map(({ name }) => name)).toEqual(["Rations"]);
  expect(holdCapacity(more, RULES)).toBeGreaterThan(holdWeight(more));
});

test("each book says what its vehicles have room for, or else their decks do", () => {
  const roomIn = (type, more = {}) => holdCapacity(companyOf([{ ...ship("Ours", ""), type, ...more }]), RULES);
  expect(roomIn("vehicles/sloop") - roomIn("vehicles/sloop", { cargo: 300 })).toBe(300);
  expect(roomIn("crewed/sailing-ship")).toBe(100 * 20 * 20);
  for (const { type } of RULES.books.filter((book) => book.ship).flatMap((book) => book.catalogue))
    expect(roomIn(type), type).toBeGreaterThanOrEqual(0);
});

test("a side of a battle joins with its wounds, posts and offices", () => {
  const battle = skirmish(
    [
      ship("Tern", "sloop", { side: "blue" }),
      { ...hero("Cass", "blue", 0), x: undefined, y: undefined, aboard: "Tern" },
    ],
    { ground: "water", settings: { officers: true } },
  );
  battle.give({ do: "appoint", unit: "Cass", office: "lookout" }).damage("Cass", 8);
  const { company, members }: any = recruit(gulls, RULES, battle.scene, battle.battle.units);
  expect(member(company, "Cass")).toMatchObject({
    hp: 42,
    office: "lookout",
    initiative: null,
    aboard: { ship: members.get("Tern") },
  });
  expect(member(company, "Tern").id).toBe(members.get("Tern"));
});

test("a newer sheet from the library keeps the post, the office, the player and the wounds", () => {
  const block = { ...blankBlock(true), name: "Cass", hp: 20 };
  let company = accepted(takeFromLibrary(gulls, { id: "cass", creature: { block, current: { hp: 15 } } }));
  const { id } = member(company, "Cass");
  company = accepted(
    giveOrder(accepted(setPlayer(company, id, "Sam")), RULES, "roster", { do: "appoint", unit: id, office: "gunner" }),
  );
  company = accepted(takeFromLibrary(company, { id: "cass", creature: { block: { ...block, level: 2, hp: 28 } } }));
  expect(company.units).toHaveLength(4);
  expect(member(company, "Cass")).toMatchObject({
    id,
    hp: 23,
    office: "gunner",
    aboard: { ship: gull.id },
    design: { level: 2 },
  });
  expect(company.players).toEqual({ [id]: "Sam" });
});

test("whoever loses a post stands on dry land", () => {
  for (const change of [post(gulls, RULES, ada.id, null), dismiss(gulls, RULES, gull.id)]) {
    const { battle } = companyScene(accepted(change), RULES);
    expect(isAshore(battle, member({ ...gulls, units: battle.units }, "Ada"))).toBe(true);
  }
});

test("a smaller deck keeps its people aboard", () => {
  const cut = accepted(withMember(gulls, RULES, { ...gull, design: { ...gull.design, length: 10, beam: 10 } }));
  expect(charactersOf(cut, RULES).map(({ aboard }) => aboard && aboard.x < 2 && aboard.y < 2)).toEqual([true, true]);
});

test("an order rolls the company's dice, or asks for real ones", () => {
  const order = { do: "damage", unit: ada.id, amount: dice(2, 6, 0), type: "fire", siege: false } as const;
  expect(accepted(giveOrder(gulls, RULES, "note", order)).rngState).not.toEqual(gulls.rngState);
  expect(() => giveOrder(gulls, RULES, "note", order, { ask: true })).toThrow(MissingRoll);
  expect(member(accepted(giveOrder(gulls, RULES, "note", order, { ask: true, answers: [[3, 4]] })), "Ada").hp).toBe(43);
});

test("a rider is posted on a horse between battles, where it has no action to spend", () => {
  const riders = companyOf([{ name: "Blaze", type: "mounts/horse" }, hero("Ada", "red", 0)]);
  const [horse, rider] = [member(riders, "Blaze").id, member(riders, "Ada").id];
  const posted = accepted(post(riders, RULES, rider, horse));
  const led = accepted(giveOrder(posted, RULES, "roster", { do: "appoint", unit: rider, office: "captain" }));
  expect(member(led, "Ada").aboard).toMatchObject({ ship: horse, captain: true });
});
