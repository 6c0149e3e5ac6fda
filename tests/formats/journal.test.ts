import fc from "fast-check";
import { expect, test } from "vitest";
import { earlierVersions } from "../../src/features/library/earlier-versions.ts";
import { BACKUP_FOOTER, BACKUP_HEADER, journalBackupText, readBackup } from "../../src/formats/journal/backup-file.ts";
import { incrementalSave, latestValidTimeline, timelineFromJournal } from "../../src/formats/journal/battle-journal.ts";
import { createLine, joinLines, linesToFit, splitLines, validLines } from "../../src/formats/journal/journal.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { duel, faultIn, open } from "../helpers/files.ts";
import { ID, journalOf } from "../helpers/journals.ts";
import { timelinesOf } from "../helpers/saves.ts";

const [END, UNDO] = [{ do: "end" }, { do: "undo" }];
const ORDERS = [
  END,
  UNDO,
  { do: "steer", unit: null, turn: "port" },
  { do: "rename", name: 'Ram\n"at" \u2028dawn ⚓' },
];
const played = (orders) => timelinesOf(open(duel()).timeline, orders);
const read = (text) => validLines(splitLines(text));
const essence = ({ battle, entries, cursor }) => ({ battle, entries, cursor });
const TIMELINES = played([...ORDERS, END, END, END]);
const TEXT = joinLines(journalOf(TIMELINES));

test("a journal gives back the battle as of any of its lines", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...ORDERS), { maxLength: 12 }), (orders) => {
      const timelines = played(orders);
      const lines = read(joinLines(journalOf(timelines)));
      for (const [place, timeline] of timelines.entries())
        expect(essence(timelineFromJournal(lines.slice(0, place + 1), BOOKS))).toEqual(essence(timeline));
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("wherever it is cut off or a character changes, it falls back to the save before", () => {
  fc.assert(
    fc.property(fc.nat(TEXT.length - 2), fc.boolean(), (at, cut) => {
      fc.pre(TEXT[at] !== "\n" && TEXT[at] !== "7");
      const lines = read(TEXT.slice(0, at) + (cut ? "" : `7${TEXT.slice(at + 1)}`));
      expect(lines).toHaveLength(TEXT.slice(0, at).split("\n").length - 1);
      if (lines.length > 0)
        expect(timelineFromJournal(lines, BOOKS).battle).toEqual(TIMELINES[lines.length - 1].battle);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("a line that is missing from the middle shows", () => {
  expect(validLines(splitLines(TEXT).toSpliced(2, 1))).toHaveLength(2);
});

test("a save that is whole but makes no sense is passed over, and one from a newer version is not", () => {
  const lines = journalOf(TIMELINES);
  const last = TIMELINES.at(-1);
  const senseless = { ...last, entries: [...last.entries, [{ was: "removed", id: "nobody" }]] };
  const added = createLine(lines.at(-1).stamp, 0, incrementalSave(senseless, last.entries.length));
  expect(latestValidTimeline([...lines, added], BOOKS)).toMatchObject({
    length: lines.length,
    timeline: essence(last),
  });
  expect(() => latestValidTimeline([...lines, { ...added, fields: { version: 99 } }], BOOKS)).toThrow(
    /newer Weathergage/,
  );
});

test("a line is no longer after 400 orders than after 4", () => {
  const lines = journalOf(played(Array.from({ length: 400 }, () => ({ do: "rename", name: "Again" }))));
  expect(lines[400].text.length).toBeLessThan(lines[4].text.length + 10);
});

test("a journal opens as a battle's file, with any line ends, and its damage is placed", () => {
  expect(open(TEXT.replaceAll("\n", "\r\n")).timeline.battle).toEqual(TIMELINES.at(-1).battle);
  expect(faultIn(TEXT.slice(0, -9))).toMatch(`Line ${TIMELINES.length} is damaged`);
});

test("earlier versions hold each round's end and what was played over, and the oldest roll off", () => {
  const rename = (name) => ({ do: "rename", name });
  const orders = [rename("A"), UNDO, rename("B"), END, END, ...["C", "D", "E", "F", "G", "H"].map(rename)];
  expect(earlierVersions(journalOf(played(orders))).map(({ length, abandoned }) => [length, abandoned])).toEqual([
    [11, false],
    [10, false],
    [9, false],
    [5, false],
    [2, true],
    [1, false],
  ]);
  const hourly = earlierVersions(journalOf(played(Array.from({ length: 100 }, () => rename("Again"))), 3_600_000));
  expect([hourly.length, hourly[0].length, hourly.at(-1).length]).toEqual([40, 100, 1]);
});

test("a backup yields all that is sound in it, however it comes in pieces", async () => {
  const journal = journalBackupText("battles", ID, journalOf(TIMELINES));
  const held = async (text) => {
    const items = [];
    for await (const item of readBackup(text.match(/[^]{1,700}/g))) items.push(item.fault ?? item.lines.length);
    return items;
  };
  const whole = TIMELINES.length;
  expect(await held((BACKUP_HEADER + journal + BACKUP_FOOTER).replaceAll("\n", "\r\n"))).toEqual([whole]);
  const backup = BACKUP_HEADER + journal + BACKUP_FOOTER;
  expect(await held(`// Before the siege\n${backup.replaceAll("\n", ",\n")}`)).toEqual([whole]);
  expect(await held(backup.replaceAll(/^(\{"(?:format|holds).*)\}$/gm, "$1,}").replace(/\d+/, '"$&"'))).toEqual([
    whole,
  ]);
  expect(await held(backup + backup)).toEqual([whole, whole]);
  expect(await held(BACKUP_HEADER + journal.replace(ID, "../x") + journal + journal.slice(0, -9))).toEqual([
    "Line 2 is damaged or has been edited.",
    whole,
    whole - 1,
    `Line ${3 * whole + 4} is damaged or has been edited.`,
    "The file stops too soon, so it may be cut off.",
  ]);
  const headless = journal.slice(journal.indexOf("\n") + 1);
  expect(await held(BACKUP_HEADER + headless + journal + headless + BACKUP_FOOTER)).toEqual([
    "Line 2 is damaged or has been edited.",
    whole,
    `Line ${2 * whole + 3} is damaged or has been edited.`,
  ]);
  await expect(held(BACKUP_HEADER.replace(/\d+/, "99"))).rejects.toThrow(/newer Weathergage/);
});

test("a long journal goes to the data folder in parts that it will take", () => {
  const lines = journalOf(TIMELINES);
  const bytes = 3 * joinLines(lines.slice(0, 2)).length;
  expect(linesToFit(lines, bytes)).toEqual(lines.slice(0, 2));
  expect(linesToFit(lines, 1)).toEqual(lines.slice(0, 1));
  expect(linesToFit(lines)).toEqual(lines);
});
