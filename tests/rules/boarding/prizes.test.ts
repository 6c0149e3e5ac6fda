import { describe, expect, it } from "vitest";
import { COLOURS } from "../../../src/battle/colour-names.ts";
import { battleReport } from "../../../src/features/report/battle-report.ts";
import { sideRows } from "../../../src/features/report/report-tables.ts";
import { footprint } from "../../../src/grid/hull.ts";
import { centreOf, distance } from "../../../src/grid/rect.ts";
import { boardingView } from "../../../src/view/panels/boarding-view.ts";
import { allLiveriesOf } from "../../../src/view/units/liveries.ts";
import { battleOf, ship } from "../../helpers/battle.ts";
import { crewed, crewMember, skipToTurn } from "../../helpers/crew.ts";

const HOLDS = { d20: [20, 1] };

describe("a boat", () => {
  const beside = (first, second) => battleOf({ units: [first, second] });
  const [rowboat, galleon] = [
    ship("a", "rowboat", { side: "red", x: 4, y: -1 }),
    ship("b", "galleon", { side: "blue" }),
  ];

  it("can neither hold a ship four times its length, nor board one that holds it", () => {
    expect(beside(rowboat, galleon).refusal("grapple", { at: "b" })).toMatch(/under a quarter of b's length/);
    expect(beside(galleon, rowboat).do("grapple", { at: "a" }, HOLDS).end().refusal("board", { at: "b" })).toMatch(
      /under a quarter/,
    );
  });

  it("is outnumbered in a quick boarding", () => {
    const table = beside(ship("a", "sloop", { side: "red", y: -4 }), galleon)
      .do("grapple", { at: "b" }, HOLDS)
      .do("board");
    expect(boardingView(table.scene).parties.map(({ hirelingBonus }) => hirelingBonus)).toEqual([0, 9]);
    table.give({ do: "contest", checks: { a: "athletics", b: "athletics" } }, { d20: [15, 7], d6: 1 });
    expect(crewsOf(table)).toEqual([7, 101]);
  });
});

const crewsOf = (table) => table.battle.units.map(({ crew }) => crew);

describe("hand to hand", () => {
  const grappled = (...people) =>
    battleOf({
      units: [
        crewed("a", "skeid", { side: "red" }),
        crewed("b", "trireme", { side: "blue", y: 3 }),
        crewMember("Ines", "a", 4, 1, { side: "red" }),
        ...people,
      ],
    }).do("grapple", { at: "b" }, HOLDS);

  it("hirelings with nobody to fight for them do not stand aside", () => {
    expect(grappled().refusal("storm", { hirelings: "aside" })).toMatch(/Only its hirelings can fight for b/);
    expect(grappled().refusal("storm", { hirelings: "minions" })).toBeNull();
  });

  it("a defender who is overboard fights on, until far away", () => {
    const table = grappled(crewMember("Odo", "b", 4, 5, { side: "blue" })).do("storm", { hirelings: "aside" });
    const put = (y) => table.give({ do: "place", unit: "Odo", pose: { x: 4, y, facing: "east" } }).unit("b").conditions;
    expect([put(10), put(30)]).toEqual([["grappled"], ["surrendered"]]);
  });
});

describe("a prize", () => {
  const won = (more = {}, ...others) => {
    const table = battleOf({
      wind: { toward: "east" },
      units: [
        crewed("a", "penteconter", { side: "red" }),
        crewed("b", "penteconter", { side: "blue", y: 4, crew: 12 }),
        ...others,
      ],
      ...more,
    });
    table.give({ do: "hand-over", units: ["b"], stance: { kind: "flee" } });
    table.give({ do: "hand-over", units: ["b"], stance: null });
    table.damage("b", 40).do("grapple", { at: "b" }, HOLDS).do("board");
    for (const check of ["athletics", "acrobatics", "perception"])
      if (!table.battle.boarding.winner)
        table.give({ do: "contest", checks: { a: check, b: check }, totals: { a: 20, b: 1 } }, { d6: 6 });
    return table.give({ do: "prize", fate: "taken", recruit: false });
  };

  it("changes sides, gets a prize crew, and is sailed and fought", () => {
    const table = won({}, crewed("c", "skeid", { side: "blue", y: 20 }));
    expect([table.unit("b").side, table.unit("b").conditions, crewsOf(table)]).toEqual(["red", [], [15, 15, 30]]);
    expect(skipToTurn(table, "b").do("fire", { at: "c" }).log.at(-1)).toMatch(/^b fires 1 ballista at c/);
    expect(table.battle.outcome).toBeNull();
  });

  it("does not go back to the orders of its old side when the computer takes it", () => {
    const table = won({}, crewed("c", "skeid", { side: "blue", y: 20 }));
    table.give({ do: "hand-over", units: ["b"], stance: "former" });
    expect(table.unit("b").stance).toEqual({ kind: "auto" });
  });

  it("still beats its side, or meets a goal", () => {
    expect(won().battle.outcome).toMatchObject({ winner: "red", reason: "Blue cannot fight on." });
    const victory = [{ side: "red", text: "Take b.", defeat: "b" }];
    expect(won({ victory }, crewed("c", "skeid", { side: "blue", y: 20 })).battle.outcome.reason).toBe("Take b.");
  });

  it("meets a third side's goal too", () => {
    const victory = [{ side: "green", text: "Be rid of b.", defeat: "b" }];
    const others = [crewed("c", "skeid", { side: "blue", y: 20 }), crewed("d", "skeid", { side: "green", y: 40 })];
    expect(won({ victory }, ...others).battle.outcome.winner).toBe("green");
  });

  it("that is taken back is its old side's own again, and its people are freed", () => {
    const table = won(
      {},
      crewed("c", "skeid", { side: "blue", y: 8 }),
      crewMember("Odo", "b", 1, 1, { side: "blue", hp: 90 }),
    );
    skipToTurn(table, "c").do("grapple", { at: "b" }, HOLDS).do("board");
    for (const check of ["athletics", "acrobatics"])
      table.give({ do: "contest", checks: { b: check, c: check }, totals: { c: 20, b: 1 } }, { d6: 6 });
    table.give({ do: "prize", fate: "taken", recruit: false });
    expect([table.log.at(-1), table.unit("Odo").conditions]).toEqual([expect.stringMatching(/^c takes b back/), []]);
    expect(sideRows(battleReport(table.timeline)).map(({ fate }) => fate)).toEqual(["3 of 3 left", "1 of 1 left"]);
  });

  it("leaves its old side its colour in the report", () => {
    expect([...allLiveriesOf(won().battle)]).toEqual([
      ["blue", COLOURS.indexOf("blue")],
      ["red", COLOURS.indexOf("red")],
    ]);
  });

  it("leaves its past damage with its old side in the report", () => {
    expect(sideRows(battleReport(won().timeline))).toMatchObject([
      { side: "blue", taken: 40, fate: "0 of 1 left" },
      { side: "red", taken: 0, fate: "1 of 1 left" },
    ]);
  });
});

it.each(["west", "north", "east"])(
  "ships that grapple at epic scale, the second heading %s, come down side by side",
  (facing) => {
    const table = battleOf({
      scale: 60,
      units: [crewed("a", "flagship", { side: "red" }), crewed("b", "trireme", { side: "blue", x: 2, facing })],
    });
    table.do("grapple", { at: "b" }, HOLDS).give({ do: "scale", scale: 5 });
    const [a, b] = table.battle.units.map(footprint);
    expect([distance(a, b), a.width, b.width, centreOf(a).x]).toEqual([1, 24, 20, centreOf(b).x]);
  },
);
