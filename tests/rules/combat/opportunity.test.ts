import { describe, expect, it } from "vitest";
import { previewOf } from "../../../src/view/orders/preview.ts";
import { battleOf, ship } from "../../helpers/battle.ts";
import { cellOf, crewed, crewMember, monster, skipToTurn, swimmer } from "../../helpers/crew.ts";
import { startMachine } from "../../helpers/machine.ts";

const AWAY = { do: "walk", unit: "Ada", to: { x: 0, y: 1 } } as const;
const HIT = { d20: 15, d6: 4 };

function brawl({ ada = {}, bo = {}, crewRules = "standard" } = {}, others = []) {
  return battleOf({
    settings: { crewRules },
    units: [
      crewMember("Ada", "Tern", 4, 1, { side: "red", ...ada }),
      crewMember("Bo", "Tern", 5, 1, { side: "blue", ...bo }),
      crewed("Tern", "karve", { side: "blue", crew: 2 }),
      ...others,
    ],
  });
}

describe("leaving an enemy's reach", () => {
  it("offers it one attack, as the preview warns", () => {
    const table = brawl({ bo: { attacks: 3 } });
    expect(previewOf(table.scene, AWAY).remarks[0].text).toBe("Offers Bo an opportunity attack");
    expect(table.give(AWAY, HIT).unit("Ada")).toMatchObject({ x: 0, hp: 15 });
  });

  it("uses up its reaction until its next turn, and none of its own attacks", () => {
    const step = (table, x) => table.do("walk", { to: { x, y: 1 } }, HIT);
    const table = step(step(step(step(brawl(), 3), 4), 3), 4);
    expect(table.unit("Ada").hp).toBe(15);
    table.end().do("fire", { at: "Ada" }, HIT);
    expect(step(skipToTurn(table, "Ada"), 3).unit("Ada").hp).toBe(5);
  });

  it("ends the walk where the walker falls", () => {
    const table = brawl({ ada: { hp: 5 }, bo: { reach: 10 } }).give(AWAY, HIT);
    expect(table.unit("Ada")).toMatchObject({ conditions: ["prone", "unconscious"], aboard: { x: 3, y: 1 } });
  });

  it.each([
    ["a friend", { bo: { side: "red" } }],
    ["the blind", { bo: { blinded: true } }],
    ["the stunned", { bo: { stunned: true } }],
    ["the unarmed", { bo: { melee: null, ranged: "1d6" } }],
    ["someone in shelter", { bo: { role: "sheltering" } }],
    ["crew under the alternative rules", { bo: { role: "crew" }, crewRules: "alternative" }],
    ["anyone, if the walker is invisible", { ada: { invisible: true } }],
  ])("offers nothing to %s", (_, setting) => {
    expect(brawl(setting).give(AWAY, HIT).unit("Ada").hp).toBe(20);
  });

  it("does offer it to crew under the standard rules, and to notable crew under the others", () => {
    const settings = [{ bo: { role: "crew" } }, { bo: { role: "crew", notable: true }, crewRules: "alternative" }];
    expect(settings.map((setting) => brawl(setting).give(AWAY, HIT).unit("Ada").hp)).toEqual([15, 15]);
  });

  it("is safe after Disengage, and so is circling", () => {
    expect(brawl().do("disengage").give(AWAY, HIT).unit("Ada").hp).toBe(20);
    expect(
      brawl()
        .do("walk", { to: { x: 5, y: 0 } }, HIT)
        .unit("Ada").hp,
    ).toBe(20);
  });
});

describe("a ship that sails off", () => {
  const BITE = { d20: 15, d6: 6 };
  const passing = (other, more = {}) =>
    battleOf({
      wind: { toward: "east" },
      units: [ship("Tern", "sloop", { side: "red", speed: 40 }), ...other],
      ...more,
    });
  const octopus = (place = { y: 5 }) => monster("It", "giant-octopus", { side: "blue", ...place });

  it("is struck by a monster, unless it disengages", () => {
    expect(passing([octopus()]).do("steer", {}, BITE).unit("Tern")).toMatchObject({ x: 8, hp: 1485 });
    expect(passing([octopus()]).do("disengage", {}, BITE).unit("Tern").hp).toBe(1500);
  });

  it("is not struck for drifting, nor by someone on another deck", () => {
    const currents = [{ toward: "east", speed: 40, x: -9, y: -9, width: 50, height: 13 }];
    const adrift = passing([octopus()], { currents }).edit("Tern", { speed: 0 }).do("steer", {}, BITE);
    expect(adrift.unit("Tern")).toMatchObject({ x: 8, hp: 1500 });
    const decks = passing([crewed("Skua", "karve", { y: 4 }), crewMember("Bo", "Skua", 0, 0, { side: "blue" })]);
    expect(decks.do("steer").lastLog).not.toContain("opportunity");
  });

  it("is not struck by what it has just run down and killed", () => {
    const table = passing([swimmer("Bo", 8, 0, { side: "blue" })]).do("dash", {}, { d10: 10 });
    expect(table.unit("Bo").conditions).toEqual(["dead"]);
    expect(table.lastLog).not.toContain("opportunity");
  });
});

describe("the machine", () => {
  const pair = () => brawl({}, [crewMember("Cy", "Tern", 5, 2, { side: "blue" })]);
  const rule = (yes) => ({ type: "answer-ruling", yes });

  it("waits for a ruling on each attack, with nothing yet changed", () => {
    const table = pair();
    const machine = startMachine(table);
    expect(machine.order(AWAY)).toBe("awaitingRuling");
    expect(machine.context().decision.question.question).toMatch(/Does Bo make/);
    expect(machine.send(rule(false))).toBe("awaitingRuling");
    expect(machine.context().timeline).toBe(table.timeline);
    expect(machine.send(rule(true), "animated")).toEqual("creatureTurn");
    expect(["Bo", "Cy"].map((id) => machine.unit(id).state.reaction)).toEqual([true, false]);
    expect(machine.context().timeline.cursor).toBe(table.timeline.cursor + 1);
  });

  it("asks for real dice between its rulings", () => {
    const machine = startMachine(pair(), true);
    machine.order(AWAY);
    const events = [
      rule(true),
      { type: "answer-roll", answer: [18] },
      { type: "answer-roll", answer: [6] },
      rule(false),
    ];
    expect(events.map((event) => machine.send(event))).toEqual([
      "awaitingRoll",
      "awaitingRoll",
      "awaitingRuling",
      "animating",
    ]);
    expect(machine.unit("Ada").hp).toBe(13);
  });

  it.each([["back-out"], ["undo", "undo"]])(
    "drops the whole walk on backing out, or undoing every ruling (%s)",
    (...events) => {
      const table = pair();
      const machine = startMachine(table);
      machine.order(AWAY);
      expect(machine.send(rule(true), ...events)).toEqual("creatureTurn");
      expect(machine.context().timeline).toBe(table.timeline);
      expect(cellOf(machine.unit("Ada"))).toEqual([4, 1]);
    },
  );
});
