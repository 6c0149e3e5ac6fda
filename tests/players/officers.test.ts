import { expect, it } from "vitest";
import { activeStation } from "../../src/features/multiplayer/protocol/stations.ts";
import { officer } from "../rules/officers/officers-table.ts";
import { SKUA, TERN } from "./fake-screen.ts";
import { tableWithSeats } from "./table-with-seats.ts";

const NOT_YOURS = "That is not your station's to order.";
const SETTINGS = { officers: true, morale: true };
const aboard = (id, office, more = {}) => officer(id, office, { aboard: "Tern", initiative: -1, ...more });

it("an office is its holder's station in the ship's turn", () => {
  const units = [TERN, SKUA, aboard("Tam", "master"), aboard("Bo", "gunner"), aboard("Doc", "surgeon")];
  const { seat } = tableWithSeats({ settings: SETTINGS, units });
  const [tam, bo, doc] = ["Tam", "Bo", "Doc"].map((unit) => seat(unit, { unit, post: "self" }));
  const [coast, fire] = [
    { do: "coast", unit: "Tern" },
    { do: "fire", unit: "Tern", at: "Skua" },
  ];
  expect([tam(fire), bo(coast), doc(coast)]).toEqual([NOT_YOURS, NOT_YOURS, "It is not your turn."]);
  expect([bo(fire), tam(coast)]).toEqual(["done", "done"]);
});

it("the gunner of one side's guns can load special shot", () => {
  const { seat } = tableWithSeats({ settings: { armament: true }, units: [TERN, SKUA] });
  expect(seat("Bo", { unit: "Tern", post: "guns", arc: "port" })({ do: "load", unit: "Tern", ammo: "chain" })).toBe(
    "done",
  );
});

it("a bosun has the ship's turn only with an enemy alongside", () => {
  const post = (y) => {
    const units = [{ ...TERN, x: 0, y: 0 }, { ...SKUA, x: 0, y }, aboard("Mo", "bosun")];
    return activeStation(tableWithSeats({ settings: SETTINGS, units }).table.battle, { unit: "Mo", post: "self" })
      ?.post;
  };
  expect([post(8), post(40)]).toEqual(["boarders", undefined]);
});

it("a player takes a vacant office, but not another's, the captain's or a second", () => {
  const { seat, table } = tableWithSeats({
    settings: SETTINGS,
    units: [TERN, SKUA, aboard("Bo", "gunner"), aboard("Pip", undefined)],
  });
  const pip = seat("Pip", { unit: "Pip", post: "self" });
  const taken = ["gunner", "captain", "lookout", "bosun"].filter(
    (office) => pip({ do: "appoint", unit: "Pip", office }) === "done",
  );
  expect([taken, table.unit("Pip").office]).toEqual([["lookout"], "lookout"]);
});

it("an enemy's wounded are not counted for the players, since the count would give away her hit points", () => {
  const sent = (injured) => tableWithSeats({ settings: SETTINGS, units: [TERN, { ...SKUA, injured }] }).screen.sent;
  expect(sent(5)).toEqual(sent(0));
});

it("a lookout's order that finds nothing tells the players no more than it would on an empty sea", () => {
  const sent = (others) => {
    const units = [TERN, SKUA, aboard("Pip", "lookout", { initiative: 99, skills: { perception: 30 } }), ...others];
    const { seat, screen, table } = tableWithSeats({ settings: SETTINGS, units });
    expect(seat("Pip", { unit: "Pip", post: "self" })({ do: "use", unit: "Pip", action: "Keep a lookout" })).toBe(
      "done",
    );
    expect(table.log.at(-1)).toMatch(/nothing new within 600 ft/);
    return screen.sent;
  };
  expect(sent([{ ...SKUA, id: "Wraith", name: "Wraith", y: 400, hidden: true, initiative: -5 }])).toEqual(sent([]));
});
