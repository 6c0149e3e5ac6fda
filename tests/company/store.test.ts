import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { receive } from "../../src/company/journal.ts";
import { dismiss } from "../../src/company/roster.ts";
import { formerlyKept, moveKeptVehicles } from "../../src/features/company/kept-vehicles.ts";
import { vehicleSave } from "../../src/formats/journal/design-journal.ts";
import { createLine } from "../../src/formats/journal/journal.ts";
import { DAMAGED_SAVES } from "../../src/storage/damaged-saves.ts";
import { StorageError } from "../../src/storage/indexed-db.ts";
import { JOURNALS } from "../../src/storage/journals.ts";
import { memoryBackendOver } from "../../src/storage/memory-fallback.ts";
import { member, RULES, smallCompany } from "../helpers/company.ts";
import { oldEndingSave } from "../helpers/journals.ts";

const { books } = RULES;
const gulls = smallCompany();
const earn = (copper) => (company) => receive(company, copper, { kind: "purse", text: `Paid ${copper}.` });
let isFull = false;
let Store;

/** A tab that hears nothing of what the others store, as a real one does not. */
async function openTab() {
  const tab = new Store();
  await tab.current();
  return tab;
}

beforeAll(async () => {
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("addEventListener", () => undefined);
  for (const journals of [JOURNALS.companies, JOURNALS.designs]) vi.spyOn(journals.changed$, "next").mockReturnValue();
  Store = (await import("../../src/features/company/company-store.ts")).CompanyStore;
});
beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("window", new EventTarget());
  isFull = false;
  for (const journals of [JOURNALS.companies, JOURNALS.designs]) {
    const memory = memoryBackendOver({
      read: (action) => action({ heads: async () => [], head: async () => undefined, texts: async () => [] }),
    } as any);
    const full = () => Promise.reject(new StorageError(new DOMException("", "QuotaExceededError")));
    Object.assign(journals, {
      backend: { read: (action) => memory.read(action), write: (action) => (isFull ? full() : memory.write(action)) },
    });
  }
});
afterEach(() => void vi.useRealTimers());
afterAll(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

describe("the store", () => {
  async function twoTabs() {
    const first = await openTab();
    await first.create(gulls);
    return [first, await openTab()];
  }

  test("keeps every change that two tabs make at once, and undoes the last after a restart", async () => {
    const [first, second] = await twoTabs();
    await Promise.all([
      first.change(earn(1)),
      second.change(earn(20)),
      first.change(earn(300)),
      second.change(earn(4000)),
    ]);
    const restarted = await openTab();
    const { company, companies } = restarted.state$.value;
    expect([company.purse, companies.length]).toEqual([104_321, 1]);
    await restarted.step(-1);
    expect((await openTab()).state$.value).toMatchObject({
      company: { purse: 104_321 - company.journal.at(-1).amount },
      redo: company.journal.at(-1).text,
    });
  });

  test("does not undo a step of another tab's that the GM has not seen", async () => {
    const [first, second] = await twoTabs();
    await first.change(earn(1));
    await second.change(earn(20));
    await first.step(-1);
    expect(first.state$.value).toMatchObject({
      company: { purse: 100_021 },
      notice: { text: expect.stringContaining("another tab") },
    });
  });

  test("plays on when the storage is full, and stores it all once there is room", async () => {
    const [tab] = await twoTabs();
    isFull = true;
    await Promise.all([tab.change(earn(1)), tab.change(earn(20))]);
    expect(tab.state$.value).toMatchObject({ company: { purse: 100_021 }, saved: false });
    expect(tab.state$.value.notice.text).toContain("storage is full");
    isFull = false;
    await vi.runOnlyPendingTimersAsync();
    expect(tab.state$.value).toMatchObject({ saved: true, notice: null });
    expect((await (await openTab()).current()).purse).toBe(100_021);
  });

  test("keeps both, if another tab has stored a change while this one could not", async () => {
    const [first, second] = await twoTabs();
    isFull = true;
    await first.change(earn(1));
    isFull = false;
    await second.change(earn(20));
    expect(await first.current()).toMatchObject({ name: "The Gulls (copy)", purse: 100_001 });
    expect(await first.read(gulls.id)).toMatchObject({ name: "The Gulls", purse: 100_020 });
  });

  test("opens a damaged company as it was before the damage, and sets the whole journal aside", async () => {
    const [tab] = await twoTabs();
    for (const copper of [1, 20, 300]) await tab.change(earn(copper));
    await (JOURNALS.companies as any).backend.write(async (stored) => {
      const texts = await stored.texts(gulls.id);
      await stored.append(await stored.head(gulls.id), texts.with(2, texts[2].slice(0, 90)));
    });
    const restarted = await openTab();
    await restarted.change(earn(4000));
    expect((await (await openTab()).current()).purse).toBe(104_001);
    expect(await DAMAGED_SAVES.list()).toMatchObject([{ kind: "companies", length: 4 }]);
  });

  test("refuses a change that would not load again, and one to a company that another tab has deleted", async () => {
    const [first, second] = await twoTabs();
    expect((await first.change((company) => ({ ...company, day: NaN }))).refused).toContain("cannot be saved");
    await second.remove(gulls.id);
    expect((await first.change(earn(1))).refused).toContain("no longer open");
    await first.restore(gulls.id);
    expect(await first.current()).toEqual(JSON.parse(JSON.stringify(gulls)));
  });
});

describe("a vehicle that the shipyard kept", () => {
  const portrait = { picture: "a".repeat(64), bow: "north" } as const;
  const tern = {
    ...member(gulls, "Gull"),
    id: "vehicle",
    name: "Tern",
    side: null,
    hp: 77,
    crew: 2,
    portrait,
    shipyardId: "aaaaa",
    revision: "r1",
  };
  function linesOf(id, ...saves) {
    return saves.reduce((lines, save) => [...lines, createLine(lines.at(-1)?.stamp ?? id, 1, save)], []);
  }
  const keep = (id, ...units) => JOURNALS.designs.merge(id, linesOf(id, ...units.map((unit) => vehicleSave(unit))));
  async function fleets() {
    const tab = await openTab();
    return Promise.all(
      tab.state$.value.companies.map(async ({ id }) => (await tab.read(id)).units.map(({ name }) => name)),
    );
  }

  test("moves into a company whole, and leaves a plain design", async () => {
    await keep("aaaaa", tern);
    await keep("bbbbb", { ...tern, name: "Template", shipyardId: null });
    const { company, notice } = (await openTab()).state$.value;
    const { id: _id, side: _side, revision: _revision, ...whole } = tern;
    expect(company.units).toMatchObject([JSON.parse(JSON.stringify(whole))]);
    expect(notice.text).toContain("has taken in Tern");
    expect((await JOURNALS.companies.head(company.id))?.pictures).toEqual([portrait.picture]);
    expect(await JOURNALS.designs.head("aaaaa")).toMatchObject({ name: "Tern", place: "kept", shipyardId: null });
  });

  test("is joined by those that arrive later, and does not move again from an old backup", async () => {
    await keep("aaaaa", tern);
    const tab = await openTab();
    await keep("bbbbb", { ...tern, name: "Skua", shipyardId: "bbbbb" });
    expect(await fleets()).toEqual([["Tern", "Skua"]]);
    await tab.change((company) => dismiss(company, RULES, member(company, "Tern").id));
    await keep("ccccc", tern, { ...tern, hp: 5 });
    expect(await fleets()).toEqual([["Skua"]]);
  });

  test("stays kept while it cannot be stored in a company", async () => {
    await keep("aaaaa", tern);
    isFull = true;
    await expect(moveKeptVehicles(books)).rejects.toThrow("full");
    isFull = false;
    expect(await fleets()).toEqual([["Tern"]]);
  });

  test.each([
    ["the same vehicle", "aaaaa", [["Tern"]]],
    ["another vehicle", "bbbbb", [["Skua", "Tern"]]],
  ])(
    "moves once, and into the same company, when another tab is a step ahead with %s",
    async (_, shipyardId, fleet) => {
      await keep("aaaaa", tern);
      const { companies } = JOURNALS;
      const createUnless = companies.createUnless.bind(companies);
      vi.spyOn(companies, "createUnless").mockImplementationOnce(async (id, first: any, isRival) => {
        const { company } = first.body;
        const units = [{ ...company.units[0], id: "first", name: fleet[0][0], shipyardId }];
        await createUnless(`${id}0`, { ...first, body: { company: { ...company, units } } }, isRival);
        return createUnless(id, first, isRival);
      });
      expect((await moveKeptVehicles(books)) === null).toBe(shipyardId === tern.shipyardId);
      expect(await fleets()).toEqual(fleet);
    },
  );

  test("is found by an old battle's copy, with what that battle took and has brought home", async () => {
    const ended = { ...tern, hp: 50, revision: "r2", shipyardId: "later" };
    await JOURNALS.designs.merge("aaaaa", linesOf("aaaaa", vehicleSave(tern), oldEndingSave(ended, "duel")));
    const found = await formerlyKept({ ...tern, hp: 20 }, "duel", books);
    const company = await (await openTab()).current();
    expect(found).toMatchObject({
      companyId: company.id,
      unitId: company.units[0].id,
      original: { hp: 77 },
      earlier: { hp: 50 },
    });
    expect(await formerlyKept({ ...tern, shipyardId: "other" }, "duel", books)).toBeUndefined();
  });
});
