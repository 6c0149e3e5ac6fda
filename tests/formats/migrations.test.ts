import { expect, test } from "vitest";
import { battleReport } from "../../src/features/report/battle-report.ts";
import { incrementalSave, timelineFromJournal } from "../../src/formats/journal/battle-journal.ts";
import { vehicleAcceptedFrom, vehicleAtRevision } from "../../src/formats/journal/design-journal.ts";
import { createLine, parseLineUnverified } from "../../src/formats/journal/journal.ts";
import { writeDesignsFile } from "../../src/formats/save/designs-file.ts";
import { restoreTimeline, saveText } from "../../src/formats/save/save-file.ts";
import { DataFolder } from "../../src/host/server/data-folder.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { battleOf, Table } from "../helpers/battle.ts";
import { crewed } from "../helpers/crew.ts";
import { open, readDesigns } from "../helpers/files.ts";
import { ID, oldEndingSave } from "../helpers/journals.ts";

const FORMAT_2_NAMES = {
  rngState: "luck",
  shipyardId: "papers",
  poseBeforeRescale: "fix",
  maxHpHalved: "frail",
  berthsBeforeDocking: "company",
  usedGrappleAction: "struggled",
  "batch-changed": "updated",
  "battle-changed": "ruled",
  "chart-changed": "charted",
  collided: "struck",
  logged: "noted",
};

/** A file's text as format 2 would have written it. */
function inFormat2(text) {
  return text
    .replace(/"version": ?\d+/, '"version":2')
    .replaceAll(/"([\w-]+)"/g, (whole, name) =>
      Object.hasOwn(FORMAT_2_NAMES, name) ? `"${FORMAT_2_NAMES[name]}"` : whole,
    );
}

function lineInFormat2(line) {
  return parseLineUnverified(inFormat2(line.text));
}

/** The battle as format 1 would have saved it, read again. */
function throughFormat1({ timeline }) {
  const save = JSON.parse(inFormat2(saveText(timeline)), (key, value) =>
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

test.each([1, 2])("a journal of format %i goes on in the present format", async (version) => {
  const lines = await new DataFolder(`tests/fixtures/format-${version}/data`).lines("battles", ID);
  const table = new Table(timelineFromJournal(lines, BOOKS));
  const { cursor } = table.timeline;
  table.damage(table.battle.units.find(({ crew }) => crew > 0).id, 30, { part: "sails" }).end();
  const longer = [...lines, createLine(lines.at(-1).stamp, 1, incrementalSave(table.timeline, cursor))];
  // Twice, since lines are read again and again.
  for (const { entries, battle } of [timelineFromJournal(longer, BOOKS), timelineFromJournal(longer, BOOKS)])
    expect({ entries, battle }).toEqual({ entries: table.timeline.entries, battle: table.battle });
});

test("a journal may pass through every format, and be deleted and restored by an older tab", async () => {
  const lines = await new DataFolder("tests/fixtures/format-1/data").lines("battles", ID);
  const table = new Table(timelineFromJournal(lines, BOOKS));
  const nextLine = () => {
    const { cursor } = table.timeline;
    return createLine("", 1, incrementalSave(table.give({ do: "scale", scale: 60 }).end().timeline, cursor));
  };
  const [second, third] = [lineInFormat2(nextLine()), createLine("", 1, { name: "", place: "bin" })];
  const restored = lineInFormat2(createLine("", 1, { name: "", place: "kept" }));
  const { cursor } = table.timeline;
  const last = createLine("", 1, incrementalSave(table.end().timeline, cursor));
  const { entries, battle } = timelineFromJournal([...lines, second, third, restored, last], BOOKS);
  expect({ entries, battle }).toEqual({ entries: table.timeline.entries, battle: table.battle });
});

const skimmers = () =>
  battleOf({
    ground: "sand",
    units: [
      { id: "a", type: "skimmers/frigate", side: "red", x: 0, y: 0, facing: "east", wear: 4, initiative: 20 },
      { id: "b", type: "skimmers/skiff", side: "blue", x: 8, y: 0, facing: "east", initiative: 10 },
    ],
  });

test("a save of format 2 opens with every key and event under its new name", () => {
  const { timeline } = skimmers()
    .do("move", { distance: 30 })
    .give({ do: "muster", events: [{ was: "changed", id: "a", changes: { shipyardId: "kept" } }] })
    .give({ do: "add", type: "skimmers/skiff", x: 0, y: 30, facing: "east", traits: {} })
    .give({ do: "chart", changes: { ground: "road" } })
    .give({ do: "scale", scale: 60 });
  const text = inFormat2(saveText(timeline));
  expect(Object.values(FORMAT_2_NAMES).filter((name) => !text.includes(`"${name}"`))).toEqual([]);
  const { start, entries, battle } = open(text).timeline;
  expect({ start, entries, battle }).toEqual({
    start: timeline.start,
    entries: timeline.entries,
    battle: timeline.battle,
  });
});

test("a vehicle of format 2 keeps its shipyard id, in a journal and in an export", () => {
  const unit = { ...skimmers().unit("a"), shipyardId: "kept" };
  const line = lineInFormat2(createLine(ID, 1, oldEndingSave(unit, "first")));
  expect(vehicleAtRevision([line], unit, BOOKS)).toEqual({ ...unit, revision: line.stamp });
  expect(vehicleAcceptedFrom([line], "first", BOOKS)).toEqual(unit);
  expect(readDesigns(inFormat2(writeDesignsFile([unit])))).toEqual([{ ...unit, shipyardId: "" }]);
});

test.each([
  [["blue"], "Blue"],
  [["green", "blue"], "Green and Blue"],
  [["salt and iron"], "Salt and iron"],
  [["blue", "smith, sons and co", "smith"], "Blue, Smith, sons and co and Smith"],
])("a win over %j that was saved by its sentence stays won, or stays played past", (sides, names) => {
  const won = battleOf({
    units: ["red", ...sides].map((side, place) => crewed(side, "skeid", { side, y: 10 * place })),
  });
  for (const side of sides) won.damage(side, 9999);
  const { outcome } = won.battle;
  expect(outcome.reason).toBe(`${names} cannot fight on.`);
  expect(outcome.cause).toBe(`beaten:${JSON.stringify(sides.toSorted())}`);
  const reopened = ({ timeline }) => {
    const text = inFormat2(saveText(timeline)).replaceAll(
      JSON.stringify(outcome.cause),
      JSON.stringify(outcome.reason),
    );
    expect(text).not.toContain("beaten:");
    return new Table(open(text).timeline);
  };
  expect(reopened(won).battle.outcome).toEqual(outcome);
  expect(reopened(won.give({ do: "play-on" })).nextRound().battle).toMatchObject({
    outcome: null,
    waived: [outcome.cause],
  });
});
