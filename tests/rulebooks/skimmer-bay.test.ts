import { expect, it } from "vitest";
import { championsOf } from "../../src/rules/boarding/prize.ts";
import { battleView } from "../../src/view/battle-view.ts";
import { battleOf } from "../helpers/battle.ts";
import { area, cellOf, crewMember, restOfRound, skipToTurn } from "../helpers/crew.ts";
import { reloaded } from "../helpers/saves.ts";
import { sheetOf, skimmer } from "../helpers/skimmers.ts";

const BAY = { upgrades: ["skimmer-bay"], weapons: [] };

/** A skiff and a corvette lie alongside a man o'war with a bay. */
function flotilla(carrier = {}, ...others) {
  return battleOf({
    ground: "sand",
    units: [
      skimmer("Gnat", "skiff", { y: 3 }),
      skimmer("Dart", "corvette", { y: -2 }),
      skimmer("Hulk", "man-o-war", { ...BAY, ...carrier }),
      ...others,
    ],
  });
}

it("takes a skimmer in, carries it and puts it down alongside", () => {
  const table = flotilla().do("dock");
  expect(table.unit("Gnat").conditions).toEqual(["docked"]);
  expect(sheetOf(table, "Hulk")).toMatchObject({ "In the bay": "Gnat", Load: "600 lb of 10,000 lb" });
  expect(restOfRound(table.nextRound())).toEqual(["Dart", "Hulk"]);
  skipToTurn(table, "Hulk").do("move").do("launch");
  expect(table.unit("Gnat")).toMatchObject({ x: 12, y: 3, length: 2, beam: 1, conditions: [], aboard: null });
  expect(table.end().battle.active).toBe("Gnat");
});

it("lets its skimmers out at once, and clear of each other, when it is taken off the map", () => {
  const table = flotilla({}, skimmer("Mote", "skiff", { x: 4, y: 3 })).do("dock");
  skipToTurn(table, "Mote").do("dock").give({ do: "scale", scale: 60 }).give({ do: "remove", unit: "Hulk" });
  expect(table.unit("Gnat").conditions).toEqual([]);
  expect(cellOf(table.unit("Gnat"))).not.toEqual(cellOf(table.unit("Mote")));
});

it("is saved while docked", () => {
  const table = flotilla().do("dock");
  expect(reloaded(table.timeline).battle).toEqual(table.battle);
});

it("refuses what there is no room or capacity for", () => {
  expect(flotilla().do("dock").refusal("dock")).toBe("Hulk's bay holds three Large skimmers or one Huge.");
  expect(flotilla({ cargo: 9500 }).refusal("dock")).toBe("Gnat weighs 600 lb, and Hulk can take 500 lb.");
  expect(flotilla({ upgrades: [] }).refusal("dock")).toBe("There is no friendly skimmer bay alongside.");
});

it("keeps a docked skimmer from shots and areas", () => {
  const table = skipToTurn(flotilla({}, skimmer("Foe", "seeker", { x: 20 })).do("dock"), "Foe");
  expect(table.refusal("fire", { at: "Gnat" })).toBe("Gnat is docked, and out of reach.");
  table.give({ do: "area", area: area("sphere", 40, 10, 10) });
  expect([table.unit("Gnat").hp, table.unit("Hulk").hp]).toEqual([80, 160]);
});

it("brings its people into the carrier, and back to their places", () => {
  const table = flotilla({}, crewMember("Ada", "Gnat", 1, 0, { role: "crew", captain: true }));
  const { aboard } = table.unit("Ada");
  expect(table.do("dock").unit("Ada").aboard).toMatchObject({ ship: "Hulk", role: "passenger" });
  skipToTurn(table, "Hulk").do("move").do("launch");
  expect(table.unit("Ada")).toMatchObject({ aboard, x: 13, y: 3 });
  expect(table.unit("Gnat").serving).toBe(1);
});

it("goes through a change of scale", () => {
  const table = flotilla().do("dock").give({ do: "scale", scale: 60 });
  expect(battleView(table.scene).units.find(({ id }) => id === "Gnat").shown).toBe(false);
  skipToTurn(table, "Hulk").do("launch").give({ do: "scale", scale: 5 });
  expect(table.unit("Gnat")).toMatchObject({ length: 2, beam: 1, conditions: [] });
});

it("is never trapped by the fate of its carrier", () => {
  const free = { length: 2, beam: 1, conditions: [], aboard: null };
  const docked = () => flotilla().do("dock");
  expect(docked().damage("Hulk", 999).unit("Gnat")).toMatchObject(free);
  expect(docked().give({ do: "remove", unit: "Hulk" }).nextRound().unit("Gnat")).toMatchObject(free);
  expect(docked().edit("Hulk", { crew: 0 }).nextRound().do("launch").unit("Gnat")).toMatchObject(free);
});

it("counts the characters who would become the carrier's passengers", () => {
  const pilot = crewMember("Ada", "Gnat", 1, 0, { role: "crew" });
  expect(flotilla({ cargo: 9200 }, pilot).refusal("dock")).toBe("Gnat weighs 900 lb, and Hulk can take 800 lb.");
  expect(flotilla({ passengers: 12 }, pilot).refusal("dock")).toBe("Hulk has no seat for Ada.");
});

/** A scenario in which the skiff starts in the bay. */
function launchReady(carrier = BAY, skiff = {}, ...others) {
  const stowed = { id: "Gnat", name: "Gnat", type: "skimmers/skiff", aboard: "Hulk", ...skiff };
  return battleOf({ ground: "sand", units: [stowed, skimmer("Hulk", "man-o-war", { x: 20, ...carrier }), ...others] });
}

it("starts docked, with its people ready to go out in it", () => {
  const table = launchReady(BAY, {}, crewMember("Ada", "Gnat", 1, 0, { role: "crew" }));
  expect(table.unit("Gnat").conditions).toEqual(["docked"]);
  expect(table.unit("Ada").aboard).toMatchObject({ ship: "Hulk", role: "passenger" });
  expect(reloaded(table.timeline).battle).toEqual(table.battle);
  expect(table.do("launch").unit("Gnat")).toMatchObject({ x: 22, y: 3, conditions: [], serving: 1 });
  expect(launchReady(BAY, { crew: 0 }).unit("Gnat")).toMatchObject({ crew: 0, conditions: ["docked"] });
});

it("cannot start where it could not dock", () => {
  expect(() => launchReady({})).toThrow("Gnat cannot go aboard Hulk: Hulk has no skimmer bay.");
  expect(() => launchReady({ ...BAY, cargo: 9500 })).toThrow("Gnat weighs 600 lb, and Hulk can take 500 lb.");
});

it("takes no part in a quick boarding", () => {
  const foe = skimmer("Foe", "seeker", { x: 26, side: "blue" });
  const table = launchReady({ ...BAY, side: "red" }, { side: "red" }, foe);
  table.do("grapple", { at: "Foe" }, { d20: [20, 1] }).do("board", { at: "Foe" });
  expect(championsOf(table.scene, table.unit("Hulk"))).toEqual([]);
  const checks = { Hulk: "athletics", Foe: "athletics" };
  table.give({ do: "contest", checks, totals: { Hulk: 1, Foe: 20 }, losses: "damage" }, { d8: 8 });
  expect(table.unit("Gnat").hp).toBe(80);
});
