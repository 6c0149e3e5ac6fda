import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { editEntry } from "../../src/company/edits.ts";
import { note, receive } from "../../src/company/journal.ts";
import { dismiss, enlist } from "../../src/company/roster.ts";
import { giveOrder } from "../../src/company/scene.ts";
import { parseCoins } from "../../src/features/company/accounts/parse-coins.ts";
import { readCompanyFile, writeCompanyFile } from "../../src/formats/company/company-file.ts";
import { stepped } from "../../src/formats/company/company-history.ts";
import { historyInLines, recoveredCompanySave } from "../../src/formats/company/company-journal.ts";
import { differenceOf, withDifference } from "../../src/formats/company/difference.ts";
import { joinLines } from "../../src/formats/journal/journal.ts";
import { CompanyFileError, openBattleFile } from "../../src/formats/open-battle-file.ts";
import { member, RULES, smallCompany } from "../helpers/company.ts";
import { companyJournalOf } from "../helpers/journals.ts";

const { books } = RULES;
const gulls = smallCompany();
const asSaved = (value) => JSON.parse(JSON.stringify(value));
const wound = (hp) => (company) =>
  giveOrder(company, RULES, "roster", { do: "edit", unit: member(company, "Bram").id, traits: { hp } });
const earn = (copper) => (company) => receive(company, copper, { kind: "purse", text: `Paid ${copper}.` });

test("a difference makes one value from another, also after it has been saved", () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, "a", null, false),
      fc.array(tie("value"), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom("id", "to", "keys", "design"), tie("value"), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(value, value, (before, after) => {
      const difference = differenceOf(before, after);
      expect(difference ? withDifference(before, asSaved(difference)) : before).toEqual(after);
      expect(differenceOf(after, asSaved(after))).toBeUndefined();
    }),
    { seed: 1, numRuns: 1200 },
  );
});

describe("a company's journal", () => {
  const reforge = (company) => ({
    ...company,
    units: company.units.with(0, { ...company.units[0], design: { ...company.units[0].design, name: "Hulk" } }),
  });
  const hire = (company) => enlist(company, member(gulls, "Ada"));

  test("gives back the company and every step of undo and redo", () => {
    const step = fc.constantFrom<any>(-1, -1, 1, wound(7), wound(30), earn(5), hire, reforge);
    fc.assert(
      fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
        const { history, lines } = companyJournalOf(gulls, steps);
        let [here, loaded] = [history, historyInLines(lines, books)];
        for (const by of [1, ...steps.map(() => -1)] as (1 | -1)[]) {
          expect(asSaved(loaded.company)).toEqual(asSaved(here.company));
          [here, loaded] = [stepped(here, by), stepped(loaded, by)];
        }
        expect(asSaved(stepped(loaded, -1).company)).toEqual(asSaved(gulls));
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  test("grows by as little after years of play as on the first day", () => {
    const old = {
      ...gulls,
      journal: [
        ...Array.from({ length: 20_000 }, () => ({ day: 1, kind: "note", text: "A quiet day." })),
        ...gulls.journal,
      ],
    };
    const steps = [
      wound(7),
      (company) => dismiss(company, RULES, member(company, "Ada").id),
      (company) => editEntry(company, 0, company.journal[0], null),
      (company) => note(company, { kind: "note", text: "Land ho." }),
      -1,
    ];
    const [young, aged] = [gulls, old].map((start) =>
      companyJournalOf(start, steps)
        .lines.slice(1)
        .map(({ text }) => text.length),
    );
    expect(Math.max(...aged)).toBeLessThan(800);
    expect(Math.max(...aged.map((length, place) => length - young[place]))).toBeLessThan(10);
  });

  test("that has lost a line is recovered with the rest, and its accounts add up", () => {
    const { lines } = companyJournalOf(gulls, [earn(1), earn(20), wound(7), earn(300)]);
    const { company }: any = recoveredCompanySave(lines.toSpliced(2, 1), books, () => ({
      id: "f00d1",
      name: "Found",
    })).body;
    expect([company.purse, member(company, "Bram").hp]).toEqual([100_321, 7]);
    expect(company.journal.reduce((sum, { amount = 0 }) => sum + amount, 0)).toBe(100_321);
  });

  test("opens as a file too", () => {
    const text = joinLines(companyJournalOf(gulls, [earn(1)]).lines);
    expect(() => openBattleFile(text, { books, name: "", seed: 1 })).toThrow(CompanyFileError);
    expect(readCompanyFile(text, books).company.purse).toBe(100_001);
  });
});

describe("a company's file", () => {
  const text = writeCompanyFile(gulls);
  const edited = (changes) => () => readCompanyFile(JSON.stringify({ ...JSON.parse(text), ...changes }), books).company;
  const [gull, ada] = gulls.units;

  test("is known for one, and opens as it was, also as Windows saves it", () => {
    expect(() => openBattleFile(text, { books, name: "", seed: 1 })).toThrow(CompanyFileError);
    expect(readCompanyFile(`\uFEFF${text.replaceAll("\n", "\r\n")}`, books).company).toEqual(asSaved(gulls));
  });

  test("accounts for a purse that has been edited", () => {
    expect(edited({ purse: 5 })().journal.at(-1)?.amount).toBe(5 - gulls.purse);
  });

  test.each([
    [{ version: 99 }, "newer Weathergage"],
    [{ day: 0 }, "damaged at day"],
    [{ hold: [{ ...gulls.hold[0], quantity: -1 }] }, "damaged at hold[0].quantity"],
    [{ hold: Array(1001).fill(0) }, "at most 1,000"],
    [{ units: Array(501).fill(0) }, "at most 500"],
    [{ units: [gull, gull] }, "Two of its members"],
    [{ units: [ada] }, "Ada is posted aboard no vehicle"],
    [{ units: [{ ...gull, aboard: ada.aboard }] }, "Gull is posted aboard no vehicle"],
  ])("is refused with the cause: %#", (changes, cause) => expect(edited(changes)).toThrow(cause));
});

test("coins are read as people type them", () => {
  const typed = ["250", "12.5", "12,5", "1,250 GP", "3gp5sp", "3 gp, 5 sp and 2 cp", "2 platinum pieces", "0.07"];
  expect(typed.map(parseCoins)).toEqual([25_000, 1250, 1250, 125_000, 350, 352, 2000, 7].map((value) => ({ value })));
  for (const bad of ["-5", "gp", "3 doubloons", "0.0051", "1e9", "99999999999"])
    expect(parseCoins(bad)).toHaveProperty("problem");
});
