import { describe, expect, it } from "vitest";
import { battleReport } from "../../../src/features/report/battle-report.ts";
import { verdictOf } from "../../../src/features/report/report-tables.ts";
import { writeScenario } from "../../../src/formats/scenario/write-scenario.ts";
import { newGoal } from "../../../src/rules/gm/goal-edits.ts";
import { battleOf } from "../../helpers/battle.ts";
import { crewed } from "../../helpers/crew.ts";

const convoy = (victory, more = {}) =>
  battleOf({
    victory,
    ...more,
    units: [
      crewed("Raider", "skeid", { side: "red", y: 3 }),
      crewed("Gull", "skeid", { side: "gold" }),
      crewed("Gull 2", "skeid", { side: "gold", y: 30 }),
    ],
  });
const textsOf = (table) => table.battle.goals.map(({ text }) => text);

describe("a goal to hold out with a unit", () => {
  const FREE = [{ side: "gold", text: "Gull is still free.", survive: 1, unit: "Gull" }];

  it("is won in its round, by the banner and the report alike", () => {
    const table = convoy(FREE).nextRound();
    expect([table.battle.outcome.round, verdictOf(battleReport(table.timeline)).title]).toEqual([
      1,
      "Victory for Gold in round 1",
    ]);
  });

  it("is not won once that unit is sunk", () => {
    expect(convoy(FREE).damage("Gull", 300).nextRound().battle.outcome).toBeNull();
  });

  it("waits while it is grappled", () => {
    const table = convoy(FREE)
      .do("grapple", { at: "Gull" }, { d20: [20, 1] })
      .nextRound();
    expect(table.battle.outcome).toBeNull();
    expect(table.end().do("break-free", {}, { d20: [20, 1] }).battle.outcome).toMatchObject({
      winner: "gold",
      round: 2,
    });
  });

  it("is exported with it", () => {
    expect(JSON.parse(writeScenario(convoy(FREE).scene).text).victory).toEqual(FREE);
  });
});

it("two goals with the same words are two goals", () => {
  const table = convoy(["Gull", "Gull 2"].map((defeat) => ({ side: "red", text: "Sink one.", defeat })));
  table.give({ do: "add", type: "crewed/karve", x: 0, y: 60, facing: "east", traits: { side: "gold" } });
  expect(table.damage("Gull", 300).give({ do: "play-on" }).damage("Gull 2", 300).battle.outcome?.reason).toBe(
    "Sink one.",
  );
});

it("a goal that was played past stays so when its words change", () => {
  const table = convoy([{ side: "red", text: "Sink Gull.", defeat: "Gull" }])
    .damage("Gull", 300)
    .give({ do: "play-on" });
  expect([textsOf(table.edit("Gull", { name: "Tern" })), table.battle.outcome]).toEqual([["Sink Tern."], null]);
});

it("a new name reaches the stock words and the GM's own, and no other ship's", () => {
  const table = convoy([{ side: "gold", text: "The Gull, Gull 2 and the Gullet hold out.", survive: 5 }]);
  table.give({
    do: "write",
    changes: { goals: [...table.battle.goals, newGoal(table.battle, { side: "red", defeat: "Gull" })] },
  });
  expect(textsOf(table.edit("Gull", { name: "$& Tern" }))).toEqual([
    "The $& Tern, Gull 2 and the Gullet hold out.",
    "$& Tern is put out of the fight.",
  ]);
});

describe("a side that is renamed", () => {
  const HOLD = [{ side: "gold", text: "Gold holds out for 5 rounds.", survive: 5 }];
  const secrets = { players: ["gold"] };

  it("keeps its goals and its players", () => {
    const table = convoy(HOLD, { secrets }).give({
      do: "edit-all",
      units: ["Gull", "Gull 2"],
      traits: { side: "navy" },
    });
    expect([table.battle.goals[0].side, textsOf(table), table.battle.secrets.players]).toEqual([
      "navy",
      ["The side holds out for 5 rounds."],
      ["navy"],
    ]);
    expect(writeScenario(table.scene).leftOut).toEqual([]);
  });

  it("a ship at a time keeps its goals too", () => {
    const table = convoy(HOLD).edit("Gull", { side: "navy" });
    expect([table.battle.goals[0].side, table.edit("Gull 2", { side: "navy" }).battle.goals[0].side]).toEqual([
      "gold",
      "navy",
    ]);
  });

  it("to its enemy's name hands it neither the players nor its goals", () => {
    const table = convoy(HOLD, { secrets }).give({
      do: "edit-all",
      units: ["Gull", "Gull 2"],
      traits: { side: "red" },
    });
    expect([table.battle.secrets.players, table.battle.goals[0].side]).toEqual([["gold"], "gold"]);
  });
});
