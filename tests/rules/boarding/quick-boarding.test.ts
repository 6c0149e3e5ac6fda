import { describe, expect, it } from "vitest";
import { decide } from "../../../src/rules/decide.ts";
import { battleOf, ship } from "../../helpers/battle.ts";
import { crewed, crewMember } from "../../helpers/crew.ts";
import { startMachine } from "../../helpers/machine.ts";

const CHECKS = ["athletics", "acrobatics", "perception", "intimidation"];
const [WON, TIED, LOST] = [
  [17, 4],
  [9, 9],
  [4, 17],
];

function grappled(ours = 40, theirs = 40, people = []) {
  const units = [
    crewed("Tern", "drakkar", { side: "red", crew: ours }),
    ship("Skua", "longship", { side: "blue", crew: theirs, y: 4 }),
  ];
  return battleOf({ units: [...units, ...people] }).do("grapple", { at: "Skua" }, { d20: [20, 1] });
}

const boarded = (...crews) => grappled(...crews).do("board", { at: "Skua" });

/** The next contest, with a check that neither ship has used. */
function next(table, totals, more = {}) {
  const check = CHECKS[table.battle.boarding.contests.length];
  return {
    do: "contest",
    checks: { Tern: check, Skua: check },
    totals: totals && { Tern: totals[0], Skua: totals[1] },
    ...more,
  };
}

function fight(table, contests, d6 = 2) {
  for (const totals of contests) table.give(next(table, totals), { d6 });
  return table;
}

const crews = (table) => ["Tern", "Skua"].map((id) => table.unit(id).crew);

describe("a contest", () => {
  it("costs the loser 2d6 crew, and on a tie both 1d6, the smaller crew rolling first", () => {
    expect(crews(fight(boarded(), [WON], [3, 5]))).toEqual([40, 32]);
    expect(crews(fight(boarded(40, 30), [TIED], [1, 6]))).toEqual([34, 29]);
    expect(crews(fight(boarded(), [TIED], [1, 6]))).toEqual([39, 34]);
  });

  it("or else 2d8 damage to each creature aboard and as many hirelings, and 1d8 on a tie", () => {
    const table = boarded(40, 40, [
      crewMember("Ada", "Tern", 1, 1, { side: "red" }),
      crewMember("Bo", "Skua", 1, 1, { side: "blue" }),
    ]);
    for (const totals of [WON, TIED]) table.give(next(table, totals, { losses: "damage" }), { d8: 3 });
    expect([table.unit("Ada").hp, table.unit("Bo").hp, ...crews(table)]).toEqual([17, 11, 37, 31]);
  });

  it("is rolled first by the smaller crew, or by the attacker if they are equal", () => {
    const first = (table) => decide(table.scene, next(table), { ask: true, answers: [] }).needs.purpose;
    expect([boarded(40, 39), boarded()].map(first)).toEqual(["Athletics for Skua", "Athletics for Tern"]);
  });

  it("adds a champion's modifier to a roll, and takes a typed total as it is", () => {
    const table = boarded(40, 40, [crewMember("Ada", "Tern", 1, 1, { side: "red", strength: 18 })]);
    table.give({ ...next(table), totals: { Skua: 13 }, champions: { Tern: "Ada" } }, { d20: 10 });
    expect(table.battle.boarding.contests[0].map(({ total }) => total)).toEqual([14, 13]);
  });

  it("is refused with a check used before, a stranger as champion, or a total that is none", () => {
    const table = fight(boarded(), [WON]);
    const refusal = (more) => table.refusal(next(table, WON, more));
    expect(refusal({ checks: { Tern: "perception", Skua: "athletics" } })).toBe("Skua has already used Athletics.");
    expect(refusal({ checks: { Tern: "perception" } })).toBe("Choose a check for Skua.");
    expect(refusal({ champions: { Tern: "Skua" } })).toMatch(/cannot roll for Tern/);
    expect(refusal({ totals: { Tern: 1.5 } })).toBe("Tern's total must be a whole number.");
  });
});

describe("the winner", () => {
  it.each([
    ["has more successes, even with the smaller crew", [20, 40], [WON, LOST, WON], "Tern"],
    ["may be the defender", [40, 20], [LOST, LOST, WON], "Skua"],
    ["has the larger crew, on equal successes", [40, 39], [WON, LOST, TIED], "Tern"],
    ["wins a fourth check, if the crews are equal too", [40, 40], [WON, LOST, TIED, WON], "Tern"],
    ["is the defender, if that is level as well", [40, 40], [TIED, TIED, TIED, TIED], "Skua"],
    ["is known as soon as one crew is gone", [40, 4], [WON], "Tern"],
  ])("%s", (_, hands, contests, winner) => {
    const table = boarded(...hands);
    const last = contests.at(-1);
    expect(fight(table, contests.slice(0, -1)).battle.boarding.winner).toBeNull();
    expect(fight(table, [last]).battle).toMatchObject({ boarding: { winner }, grapples: [] });
    expect(table.unit(winner === "Tern" ? "Skua" : "Tern").conditions).toEqual(["surrendered"]);
  });

  it("is the defender, if both crews go together", () => {
    const table = fight(grappled(40, 2).edit("Tern", { crew: 2 }).do("board"), [TIED]);
    expect([crews(table), table.battle.boarding.winner]).toEqual([[0, 0], "Skua"]);
  });

  it("needs no contest against a ship with no crew", () => {
    expect(boarded(40, 0).battle.boarding).toMatchObject({ winner: "Tern", contests: [] });
  });
});

describe("the prize", () => {
  const taken = () => fight(boarded(35, 30), [WON, WON, WON]);
  const prize = (fate, recruit = false) => taken().give({ do: "prize", fate, recruit });

  it("is left surrendered, disabled and without turns, or sunk", () => {
    expect(prize("surrendered").end().battle.active).toBe("Skua");
    expect(prize("disabled").end().battle).toMatchObject({ active: "Tern", round: 2 });
    expect(prize("sunk").unit("Skua").conditions).toContain("sunk");
  });

  it("makes up the winner's crew, as far as there is room", () => {
    expect(crews(prize("surrendered", true))).toEqual([40, 13]);
  });

  it("is left as it is if the battle goes on", () => {
    expect(taken().end().refusal({ do: "prize", fate: "sunk", recruit: false })).toBe("No boarding has just been won.");
  });
});

describe("a quick boarding", () => {
  it("needs a grapple, and no further action", () => {
    expect(grappled().do("release").refusal("board")).toBe("Boarding needs a grapple.");
    expect(grappled(20).refusal("board")).toBeNull();
  });

  it("holds up the turn until it is over, or the ships are cut loose", () => {
    const table = boarded();
    expect([table.refusal({ do: "end" }), table.refusal("release")]).toEqual(
      new Array(2).fill("Finish the boarding first."),
    );
    expect(table.give({ do: "cast-off", unit: "Skua" }).battle.boarding).toBeNull();
  });

  it("has a state of the machine to itself, which undo finds again", () => {
    const table = fight(boarded(), [WON, WON]);
    const machine = startMachine(table);
    expect(machine.play(next(table, WON))).toBe("boarding");
    expect(machine.play({ do: "prize", fate: "sunk", recruit: true })).toBe("over");
    expect(machine.send("undo", "undo")).toBe("boarding");
    expect(machine.context().timeline.battle).toEqual(table.battle);
  });
});
