import { expect, test } from "vitest";
import { nextOrder } from "../../src/ai/next-order.ts";
import { battleOf } from "../helpers/battle.ts";
import { blue, CRASH_LINE, EAST_WIND, feetBetween, logText, playRounds, red } from "./computer-play.ts";

const HULLS = ["vehicles/brigantine", "vehicles/galley", "crewed/trireme", "boats/gunboat"];

test.each(HULLS)("%s finds its way out of a bay and stops at its point", (type) => {
  const terrain = [
    { kind: "land", x: 50, y: -40, width: 10, height: 80 },
    { kind: "land", x: 10, y: -40, width: 40, height: 8 },
    { kind: "land", x: 10, y: 32, width: 40, height: 8 },
  ];
  const goal = { x: 110, y: 0 };
  const table = playRounds(
    battleOf({ ...EAST_WIND, terrain, units: [blue("Tern", type, { stance: "go", goal })] }),
    50,
  );
  expect(feetBetween(table, "Tern", goal)).toBeLessThanOrEqual(10);
  expect(table.unit("Tern").speed).toBe(0);
  expect(logText(table)).not.toMatch(CRASH_LINE);
});

test.each(HULLS)("%s goes round an island at epic scale", (type) => {
  const terrain = [{ kind: "land", x: 5, y: -2, width: 2, height: 5 }];
  const goal = { x: 11, y: 0 };
  const units = [blue("Tern", type, { stance: "go", goal })];
  const table = playRounds(battleOf({ ...EAST_WIND, scale: 60, terrain, units }), 40);
  expect(feetBetween(table, "Tern", goal)).toBeLessThanOrEqual(60);
  expect(logText(table)).not.toMatch(CRASH_LINE);
});

test.each(["vehicles/wagon", "mounts/horse", "skimmers/seeker", "creatures/character"])(
  "%s goes round a wall",
  (type) => {
    const terrain = [{ kind: "wall", x: 20, y: -15, width: 2, height: 30 }];
    const goal = { x: 40, y: 0 };
    const table = playRounds(
      battleOf({ ground: "land", terrain, units: [blue("Dray", type, { stance: "go", goal })] }),
      15,
    );
    expect(feetBetween(table, "Dray", goal)).toBeLessThanOrEqual(10);
    expect(logText(table)).not.toMatch(CRASH_LINE);
  },
);

test("engage goes for the named target, past a nearer one", () => {
  const units = [
    blue("Hawk", "vehicles/brigantine", { stance: "engage", target: "Far" }),
    red("Near", "vehicles/barge", { x: 0, y: -50 }),
    red("Far", "vehicles/barge", { x: 130, y: 40 }),
  ];
  const table = playRounds(battleOf({ ...EAST_WIND, units }), 12);
  expect(feetBetween(table, "Hawk", "Far")).toBeLessThanOrEqual(120);
  expect(table.log.findLast((line) => line.startsWith("Hawk fires"))).toMatch(/4 ballistas at Far/);
});

test("range draws out of the enemy's fair range, and goes on firing", () => {
  const units = [
    blue("Hawk", "vehicles/brigantine", { stance: "range", target: "Hulk" }),
    red("Hulk", "vehicles/caravel", { y: 14 }),
  ];
  const table = playRounds(battleOf({ ...EAST_WIND, units }), 10);
  expect(feetBetween(table, "Hawk", "Hulk")).toBeGreaterThan(120);
  expect(feetBetween(table, "Hawk", "Hulk")).toBeLessThan(300);
  expect(table.log.filter((line) => line.startsWith("Hawk fires")).length).toBeGreaterThan(6);
});

test.each(HULLS)("%s boards when told to, and the contests and the prize are settled", (type) => {
  const units = [blue("Wolf", type, { stance: "board" }), red("Prey", "crewed/drakkar", { x: 60, y: 20 })];
  const table = playRounds(battleOf({ ...EAST_WIND, units }), 25);
  expect(logText(table)).toMatch(/Wolf grapples Prey[^]*Wolf boards Prey[^]*contest 1[^]*surrenders to/);
  expect(table.give(nextOrder(table.scene)).battle.boarding).toBeNull();
});

test("an escort keeps by its ward", () => {
  const units = [
    blue("Ward", "vehicles/caravel", { speed: 30, stance: "hold" }),
    blue("Guard", "vehicles/cutter", { x: -30, y: 40, stance: "escort", target: "Ward" }),
  ];
  const table = playRounds(battleOf({ ...EAST_WIND, units }), 15);
  expect(table.unit("Ward").x).toBe(90);
  expect(feetBetween(table, "Guard", "Ward")).toBeLessThanOrEqual(60);
  expect(logText(table)).not.toMatch(CRASH_LINE);
});

test("a ship that is told to flee gets away, and comes back if it is told to engage first", () => {
  const units = [
    blue("Hare", "vehicles/cutter", { stance: "flee", facing: "west" }),
    red("Hound", "vehicles/caravel", { x: -50 }),
  ];
  const table = playRounds(battleOf({ ...EAST_WIND, units }), 2);
  expect(table.log).toContain("Hare breaks off and flees.");
  expect(nextOrder(table.scene, { kind: "engage" })).toEqual({ do: "colours", unit: "Hare", signal: "rally" });
  expect(playRounds(table, 15).log).toContain("Hare has fled.");
});

test.each(HULLS)("%s turns to the heading that it is given, even right about, and holds it", (type) => {
  const table = battleOf({
    wind: { toward: "south" },
    units: [blue("Tern", type, type.startsWith("vehicles") ? { speed: 25 } : {})],
  });
  playRounds(table.give({ do: "hand-over", units: ["Tern"], stance: { kind: "hold", heading: "west" } }), 3);
  const before = table.pose("Tern");
  const after = playRounds(table, 2).pose("Tern");
  expect(after).toMatchObject({ facing: "west", y: before.y });
  expect(after.x).toBeLessThan(before.x);
});

test.each([
  ["line-ahead", "vehicles/brigantine", -20, 0],
  ["line-abreast", "vehicles/brigantine", 0, 20],
  ["line-ahead", "crewed/penteconter", -18, 0],
  ["line-abreast", "crewed/penteconter", 0, 18],
])("a scattered squadron forms %s: %s", (stance, type, east, south) => {
  const places = [
    [0, 0],
    [-10, 30],
    [-45, -20],
    [-30, 60],
  ];
  const units = places.map(([x, y], place) => blue(`S${place}`, type, { x, y, stance, squadron: "Van" }));
  const table = playRounds(battleOf({ ...EAST_WIND, units }), 25);
  const flagship = table.pose("S0");
  expect(flagship).toMatchObject({ y: 0, facing: "east" });
  expect(flagship.x).toBeGreaterThan(100);
  for (const place of [1, 2, 3]) {
    const { x, y, facing } = table.pose(`S${place}`);
    expect(facing).toBe("east");
    expect(Math.hypot(x - flagship.x - east * place, y - flagship.y - south * place)).toBeLessThanOrEqual(3);
  }
  expect(logText(table)).not.toMatch(CRASH_LINE);
});

test("with no stance, or in engage, a ship runs for the goal that names it", () => {
  const victory = [{ side: "blue", text: "Away.", unit: "Hare", reach: { x: 150, y: -10, width: 10, height: 20 } }];
  for (const stance of [undefined, "engage"]) {
    const units = [blue("Hare", "vehicles/cutter", { stance }), red("Hound", "vehicles/barge", { x: -40 })];
    expect(playRounds(battleOf({ ...EAST_WIND, victory, units }), 12, true).battle.outcome?.reason).toBe("Away.");
  }
});

test("a side that is handed over runs for an area that any of its units may reach, as it does for the odds", () => {
  const victory = [{ side: "blue", text: "Away.", reach: { x: 150, y: -10, width: 10, height: 20 } }];
  const units = [blue("Hare", "vehicles/cutter"), red("Hound", "vehicles/frigate", { x: -60 })];
  const table = battleOf({ ...EAST_WIND, victory, units }).give({ do: "hand-over", units: ["Hare"], stance: "former" });
  expect(playRounds(table, 12).battle.outcome?.reason).toBe("Away.");
});

test("an escort turns on a ward that has changed sides", () => {
  const poseWith = (stance) => {
    const units = [
      blue("Guard", "vehicles/cutter", { speed: 20, ...stance }),
      blue("Ward", "vehicles/caravel", { y: -9 }),
      red("Hare", "vehicles/sloop", { x: 400 }),
    ];
    const table = battleOf({ ...EAST_WIND, units }).edit("Ward", { side: "red" });
    return playRounds(table, 4).pose("Guard");
  };
  expect(poseWith({ stance: "escort", target: "Ward" })).toEqual(poseWith({ stance: "engage" }));
});

test("a side that has held out stops keeping away once the GM plays on", () => {
  const units = [blue("Tern", "vehicles/brigantine"), red("Skua", "vehicles/caravel", { x: -150 })];
  const table = battleOf({ ...EAST_WIND, units, victory: [{ side: "blue", survive: 1, text: "Tern holds out." }] });
  table
    .nextRound()
    .give({ do: "play-on" })
    .give({ do: "hand-over", units: ["Tern"], stance: "former" });
  const before = feetBetween(table, "Tern", "Skua");
  expect(feetBetween(playRounds(table, 10), "Tern", "Skua")).toBeLessThan(before);
});

test.each([...HULLS, "vehicles/galleon"])("%s comes about for a far enemy that lies dead astern", (type) => {
  for (const toward of ["east", "south", "west"]) {
    const units = [blue("Tern", type, { stance: "engage" }), red("Skua", "vehicles/caravel", { x: -200 })];
    const table = battleOf({ wind: { toward }, units });
    const before = feetBetween(table, "Tern", "Skua");
    expect(feetBetween(playRounds(table, 10), "Tern", "Skua"), toward).toBeLessThan(before);
  }
});
