import { describe, expect, it } from "vitest";
import { crewOf } from "../../../src/battle/unit.ts";
import { battleOf, ship } from "../../helpers/battle.ts";
import { area, crewed, crewMember, restOfRound, skipToTurn } from "../../helpers/crew.ts";

/** A small ship needs two crew for one action, and four for two. */
function coaster(crewRules, { tern = {}, ada = {}, bo = {} } = {}, others = []) {
  return battleOf({
    settings: { crewRules },
    units: [
      crewMember("Ada", "Tern", 1, 0, { side: "red", ...ada }),
      crewed("Tern", "small-ship", { side: "red", crew: 1, ...tern }),
      crewMember("Bo", "Tern", 3, 1, { side: "red", ...bo }),
      crewMember("Archer", "Skua", 1, 1, { side: "blue", ranged: "1d8" }),
      crewed("Skua", "karve", { side: "blue", y: 10 }),
      ...others,
    ],
  });
}

const role = (unit, chosen) => ({ do: "role", unit, role: chosen });

describe.each(["standard", "alternative"])("under the %s rules", (rules) => {
  it("a creature that joins the crew gives the ship its action, round after round", () => {
    expect(skipToTurn(coaster(rules), "Tern").refusal("move")).toBe("Tern needs a crew of 2 to act, and has 1.");
    const table = coaster(rules).give(role("Bo", "crew")).nextRound().nextRound();
    expect(skipToTurn(table, "Tern").do("move").refusal("move")).toBe("Tern's crew of 2 gives it 1 action a turn.");
  });

  it("crew need Strength and Wisdom of 6", () => {
    const refusal = (bo) => coaster(rules, { bo }).refusal(role("Bo", "crew"));
    expect(refusal({ strength: 5 })).toBe("Crew need Strength and Wisdom of 6, and Bo has 5 and 10.");
    expect(refusal({ wisdom: 5 })).toMatch(/has 10 and 5/);
    expect(refusal({ strength: 6, wisdom: 6 })).toBeNull();
  });

  it("the crew has a cap", () => {
    const table = coaster(rules, { tern: { crew: 3 } }).give(role("Bo", "crew"));
    expect(table.refusal(role("Ada", "crew"))).toBe("Tern has its full crew of 4.");
    expect(crewOf(table.edit("Tern", { crew: 4 }).unit("Tern"))).toBe(4);
  });

  it("an enemy can neither serve nor shelter", () => {
    const table = coaster(rules, { bo: { side: "blue" } });
    expect(table.refusal(role("Bo", "crew"))).toMatch(/will not work with an enemy/);
    expect(table.refusal(role("Bo", "sheltering"))).toBe("There is no shelter aboard an enemy.");
  });

  it("a hand who is stunned or overboard stops counting at once", () => {
    const table = coaster(rules, { ada: { role: "crew" }, bo: { role: "crew" } });
    expect(crewOf(table.edit("Bo", { stunned: true }).unit("Tern"))).toBe(2);
    expect(crewOf(table.give({ do: "place", unit: "Ada", pose: { x: 0, y: -5, facing: "east" } }).unit("Tern"))).toBe(
      1,
    );
  });

  it("someone in shelter has no turn and cannot be hurt, until an enemy is aboard", () => {
    const table = coaster(rules).give(role("Bo", "sheltering"));
    expect(restOfRound(table)).toEqual(["Ada", "Tern", "Archer", "Skua"]);
    skipToTurn(table, "Archer").give({ do: "area", area: area("cube", 5, 17.5, 7.5, { amount: 4 }) });
    expect(table.unit("Bo").hp).toBe(20);
    expect(table.refusal("fire", { at: "Bo" })).toBe("Bo is sheltering.");
    table.give({ do: "place", unit: "Archer", pose: { x: 5, y: 0, facing: "east" } });
    expect(table.refusal("fire", { at: "Bo" })).toBeNull();
  });
});

describe("under the standard rules", () => {
  it("crew keep their move and any extra action, but not their action", () => {
    const table = coaster("standard")
      .give(role("Ada", "crew"))
      .do("walk", { to: { x: 2, y: 0 } });
    expect(table.refusal("dodge")).toBe("Ada is crew this round, and forgoes the action.");
    expect(table.do("surge").do("dodge").unit("Ada").state.stance).toBe("dodge");
  });

  it("the choice closes when the creature or its ship acts, whichever is first, and opens next round", () => {
    const table = coaster("standard").do("walk", { to: { x: 2, y: 0 } });
    expect(table.refusal(role("Ada", "crew"))).toBeNull();
    expect(table.do("dodge").refusal(role("Ada", "crew"))).toMatch(/^Ada has acted/);
    expect(table.end().refusal(role("Bo", "crew"))).toBeNull();
    expect(table.end().refusal(role("Bo", "crew"))).toBe("Tern has acted, so Bo's role stands for this round.");
    expect(table.nextRound().refusal(role("Bo", "crew"))).toBeNull();
  });
});

describe("under the alternative rules", () => {
  it("crew have no turn unless they are notable, and then no action", () => {
    const table = coaster("alternative", { ada: { role: "crew", notable: true }, bo: { role: "crew" } });
    expect(table.refusal("dodge")).toMatch(/forgoes the action/);
    expect(restOfRound(table)).toEqual(["Ada", "Tern", "Archer", "Skua"]);
  });

  it("the choice closes for all once anyone has moved, even by way of the helm", () => {
    const table = coaster("alternative").do("walk", { to: { x: 0, y: 0 } });
    expect(table.refusal(role("Bo", "crew"))).toMatch(/top of the round/);
    expect(table.refusal("man", { part: "helm" })).toMatch(/top of the round/);
  });

  it("the first in the order can join the crew without closing the choice, and can think again", () => {
    const table = coaster("alternative").give(role("Ada", "crew"));
    expect(table.battle.active).toBe("Tern");
    table.give(role("Bo", "crew")).give(role("Ada", "passenger"));
    expect(restOfRound(table)).toEqual(["Tern", "Ada", "Archer", "Skua"]);
  });
});

describe("hirelings", () => {
  it.each([
    ["standard", 5, 4],
    ["standard", 6, 3],
    ["alternative", 4, 4],
    ["alternative", 5, 3],
  ])("under the %s rules, hit for %i, are left at %i", (rules, amount, crew) => {
    const table = skipToTurn(coaster(rules, { tern: { crew: 4 } }), "Archer");
    expect(table.do("fire", { at: "Tern", part: "crew" }, { d20: 9, d8: amount }).unit("Tern").crew).toBe(crew);
  });

  it("have AC 12", () => {
    const table = skipToTurn(coaster("standard"), "Archer").do("fire", { at: "Tern", part: "crew" }, { d20: 8 });
    expect(table.lastLog).toContain("8 + 3 against AC 12: miss.");
  });

  it("cost a ship its actions in the middle of its turn", () => {
    const table = skipToTurn(coaster("standard", { tern: { crew: 4 } }), "Tern").do("move");
    expect(table.refusal("move")).toBeNull();
    expect(table.damage("Tern", 9, { part: "crew" }).refusal("move")).toMatch(/crew of 3 gives it 1 action/);
  });

  it("cost a vehicle its speed at once, unless a passenger fills the gap", () => {
    const units = [ship("Tern", "sloop", { propulsion: "oars", speed: 20 }), crewMember("Ada", "Tern", 1, 1)];
    const short = () => battleOf({ units }).damage("Tern", 9, { part: "crew" });
    expect(short().do("steer").unit("Tern").x).toBe(2);
    expect(short().give(role("Ada", "crew")).do("steer").unit("Tern").x).toBe(4);
  });
});
