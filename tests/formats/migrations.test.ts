import { expect, test } from "vitest";
import { battleReport } from "../../src/features/report/battle-report.ts";
import { incrementalSave, timelineFromJournal } from "../../src/formats/journal/battle-journal.ts";
import { createLine } from "../../src/formats/journal/journal.ts";
import { restoreTimeline, saveText } from "../../src/formats/save/save-file.ts";
import { DataFolder } from "../../src/host/server/data-folder.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { battleOf, Table } from "../helpers/battle.ts";
import { crewed } from "../helpers/crew.ts";
import { ID } from "../helpers/journals.ts";

/** The battle as format 1 would have saved it, read again. */
function throughFormat1({ timeline }) {
  const save = JSON.parse(saveText(timeline), (key, value) =>
    ["others", "cause", "fired"].includes(key) ? undefined : value,
  );
  const words = new Map(save.start.goals.map(({ id, text }) => [id, text]));
  for (const goal of save.start.goals) delete goal.id;
  save.entries = save.entries.map((entry) => entry.filter(({ was }) => was !== "harmed"));
  for (const { changes } of save.entries.flat()) {
    if (changes?.outcome) delete changes.outcome.round;
    if (changes?.waived) changes.waived = changes.waived.map((id) => words.get(id) ?? id);
  }
  return new Table(restoreTimeline({ ...save, version: 1 }, BOOKS));
}

const duel = () =>
  battleOf({
    victory: [{ side: "blue", text: "Hold.", survive: 1 }],
    units: [crewed("Gull", "trireme", { side: "red" }), crewed("Gull 2", "skeid", { side: "blue", y: 10 })],
  });

test("a win keeps its goal and its round, and one that was played past stays so", () => {
  const won = duel().nextRound();
  expect(throughFormat1(won).give({ do: "wind", toward: "east" }).battle.outcome).toMatchObject({
    reason: "Hold.",
    round: 1,
  });
  expect(throughFormat1(won.give({ do: "play-on" })).end().battle.outcome).toBeNull();
});

test("the report gains the damage to parts, and the log the units that it names", () => {
  const table = duel().do("fire", { at: "Gull 2", part: "sails" }, { d20: 15, d10: 5 });
  const old = throughFormat1(table);
  expect(battleReport(old.timeline).records.map(({ dealt }) => dealt)).toEqual([45, 0]);
  expect(old.notes).toEqual(table.notes);
});

test("a journal of format 1 goes on in format 2", async () => {
  const lines = await new DataFolder("tests/fixtures/format-1/data").lines("battles", ID);
  const table = new Table(timelineFromJournal(lines, BOOKS));
  const { cursor } = table.timeline;
  table.damage(table.battle.units.find(({ crew }) => crew > 0).id, 30, { part: "sails" }).end();
  const longer = [...lines, createLine(lines.at(-1).stamp, 1, incrementalSave(table.timeline, cursor))];
  // Twice, since lines are read again and again.
  for (const { entries, battle } of [timelineFromJournal(longer, BOOKS), timelineFromJournal(longer, BOOKS)])
    expect({ entries, battle }).toEqual({ entries: table.timeline.entries, battle: table.battle });
});
