import { describe, expect, it } from "vitest";
import { BOOKS } from "../../../src/rulebooks/registry.ts";
import { bookOf } from "../../../src/rules/rulebook.ts";
import { designsIn } from "../../../src/rules/units/create-unit.ts";
import { battleOf, ship } from "../../helpers/battle.ts";
import { boat } from "../../helpers/boats.ts";
import { crewed, crewMember, skipToTurn } from "../../helpers/crew.ts";
import { skimmer } from "../../helpers/skimmers.ts";

const HIT = { d20: 15, d10: 6 };
const shotsIn = (table) => table.entry.filter(({ was }) => was === "fired").length;

describe("a ship's guns need hands", () => {
  const between = (crew, ...more) =>
    battleOf({
      units: [
        ship("a", "brigantine", { side: "red", crew }),
        ship("b", "sloop", { side: "blue", x: 4, y: -14 }),
        ship("c", "sloop", { side: "blue", x: 4, y: 14 }),
        ...more,
      ],
    });

  it.each([
    [31, 4],
    [24, 4],
    [23, 3],
    [16, 3],
    [15, 2],
    [1, 1],
  ])("so %i of 31 fire %i of four, on each side", (crew, shots) => {
    const table = between(crew);
    expect(["b", "c"].map((at) => shotsIn(table.do("fire", { at }, HIT)))).toEqual([shots, shots]);
  });

  it("and firing them one at a time gets no more", () => {
    const table = between(15);
    const one = { at: "b", weapon: "ballista", arc: "port" };
    expect(table.do("fire", one).do("fire", one).refusal("fire", one)).toMatch(/no hands to spare for another/);
    expect(shotsIn(table.nextRound().do("fire", { at: "b" }))).toBe(2);
  });

  it("and nobody fires none, though a character can man one", () => {
    const table = between(0, crewMember("Ines", "a", 11, 0, { side: "red" }));
    expect(table.refusal("fire", { at: "b" })).toMatch(/no crew/);
    expect(shotsIn(skipToTurn(table, "Ines").do("man", { part: "weapon" }).do("fire", { at: "b" }))).toBe(1);
  });
});

describe("a weapon fires once in a round", () => {
  it.each([
    ["vehicles", ship("a", "sloop"), [6, 2], {}],
    ["crewed", crewed("a", "small-ship"), [4, 1], {}],
    ["skimmers", skimmer("a", "man-o-war", { weapons: ["light-ballista"], reloading: [0] }), null, { scale: 60 }],
  ])("in %s, for a character or for the ship", (_, vessel, post, more) => {
    const gunner = crewMember("Ines", "a", ...(post ?? [0, 0]), { side: "red", notable: true });
    const target = ship("b", "galleon", { side: "blue", x: post ? 20 : 3 });
    const table = battleOf({ ...more, units: [gunner, { ...vessel, side: "red" }, target] });
    skipToTurn(table, "Ines").do("man", { part: "weapon" }).do("fire", { at: "b" });
    expect(table.unit("a").fired).toEqual([0]);
    if (post) expect(table.end().refusal("fire", { at: "b" })).toBe("A weapon fires only once in a round.");
    expect(table.nextRound().unit("a").fired).toEqual([]);
  });
});

it("no ship of any book takes more than its crew", () => {
  for (const { type } of designsIn(BOOKS).filter((design) => bookOf({ books: BOOKS }, { design }).ship)) {
    const table = battleOf({ units: [{ id: "a", type, x: 0, y: 0 }] });
    const full = bookOf(table.scene, table.unit("a")).ship.maxCrew(table.unit("a"));
    expect(table.refusal({ do: "edit", unit: "a", traits: { crew: full + 1 } }), type).not.toBeNull();
  }
});

it("a ship that is added on screen has a fifth of its crew to spare, if it has the room", () => {
  const spareOf = (type) => {
    const design = designsIn(BOOKS).find((each) => each.type === `vehicles/${type}`);
    return bookOf({ books: BOOKS }, { design }).defaultTraits(design).spareHands;
  };
  expect(["brigantine", "sloop", "galleon", "rowboat"].map(spareOf)).toEqual([6, 1, 20, undefined]);
});

describe("an old-school boat", () => {
  const gunboat = (crew) =>
    battleOf({
      units: [
        boat("a", 4, 4, "battle", {
          side: "red",
          weapons: ["ballista", "ballista"],
          ...(crew !== undefined && { crew }),
        }),
        ship("b", "sloop", { side: "blue", y: 20 }),
      ],
    });
  const least = gunboat().unit("a").crew - 4;

  it("fires only the weapons that have hands", () => {
    expect([4, 3, 2, 1].map((spare) => shotsIn(gunboat(least + spare).do("fire", { at: "b" })))).toEqual([2, 2, 1, 1]);
    expect(gunboat(least).refusal("fire", { at: "b" })).toMatch(/no hands to spare/);
  });

  it("does not move with under half of its least crew", () => {
    const half = Math.ceil(least / 2);
    expect(gunboat(half).refusal("move")).toBeNull();
    expect(gunboat(half - 1).refusal("move")).toMatch(/hands to move at all/);
  });
});
