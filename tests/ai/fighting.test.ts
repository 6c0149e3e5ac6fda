import { expect, test } from "vitest";
import { afterRound, fight, melee } from "../../e2e/bench/fights.ts";
import { nextOrder } from "../../src/ai/next-order.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { partsOf } from "../../src/rules/units/parts.ts";
import { battleOf, ship } from "../helpers/battle.ts";
import { CRASH_LINE, EAST_WIND, logText, playRounds, QUARTER, red } from "./computer-play.ts";

const blue = (id, type, more = {}) => ship(id, "", { type, side: "blue", stance: "engage", ...more });
const TYPES = BOOKS.filter(({ turns }) => turns).flatMap(({ catalogue }) => catalogue.map(({ type }) => type));

test.each([5, 60])(
  "every type of every book is given only legal orders at %i ft, and its turns end",
  (scale) => {
    for (const type of TYPES)
      for (const ground of ["water", "sand"]) {
        const units = [
          blue("A", type, { overlap: true }),
          red("B", type, { x: 240 / scale, y: 60 / scale, overlap: true }),
        ];
        const table = battleOf({ ...EAST_WIND, scale, ground, units });
        if (table.battle.active)
          expect(playRounds(table, 3, true).battle.round > 3 || !!table.battle.outcome, type).toBe(true);
      }
  },
  60_000,
);

test("a hidden enemy changes no order, and nor do the dice to come", () => {
  const orders = (seed, ...lurkers) => {
    const units = [
      blue("Hawk", "vehicles/brigantine", { speed: 30 }),
      red("Seen", "vehicles/caravel", { x: 150, y: 30 }),
      ...lurkers,
    ];
    const table = battleOf({ ...EAST_WIND, seed, units });
    return ["engage", "range", "board", "hold"].map((kind: any) => nextOrder(table.scene, { kind }));
  };
  for (const place of [
    { x: 18, y: 0 },
    { x: 0, y: 12 },
    { x: -60, y: -20 },
  ]) {
    expect(orders(2, red("Lurker", "vehicles/frigate", { ...place, hidden: true }))).toEqual(orders(1));
    expect(orders(1, red("Lurker", "vehicles/frigate", place))).not.toEqual(orders(1));
  }
});

test("a battle that is read afresh gets the same orders as one that was played through", () => {
  const terrain = [{ kind: "land", x: 40, y: -10, width: 12, height: 40 }];
  const units = [0, 1, 2].flatMap((place) => [
    blue(`B${place}`, "vehicles/cutter", { y: place * 15, squadron: "Van", stance: place ? "line-ahead" : "engage" }),
    red(`R${place}`, "crewed/penteconter", { x: 110, y: place * 15, facing: "west" }),
  ]);
  const table = battleOf({ ...QUARTER, terrain, units });
  while (table.battle.round < 6) {
    const order = nextOrder(table.scene);
    expect(nextOrder({ battle: structuredClone(table.battle), books: BOOKS })).toEqual(order);
    table.give(order);
  }
});

test("a ship turns to bring its broadside to bear, and fires before and after its move", () => {
  const lone = [blue("Hawk", "vehicles/brigantine", { speed: 20 }), red("Hulk", "vehicles/barge", { x: 36 })];
  expect(logText(playRounds(battleOf({ ...QUARTER, units: lone }), 1))).toMatch(/turns to[^]*Hawk fires 4 ballistas/);
  const abeam = [blue("Hawk", "vehicles/brigantine", { speed: 40 }), red("Hulk", "vehicles/frigate", { y: -14 })];
  const [before, move, after] = playRounds(battleOf({ ...QUARTER, units: abeam }), 1).log.slice(2);
  expect([before, after]).toEqual(new Array(2).fill(expect.stringMatching(/^Hawk fires 4 ballistas/)));
  expect(move).toMatch(/turns to/);
});

test("fire goes to the enemy that is nearest to sinking", () => {
  const units = [
    blue("Hawk", "vehicles/brigantine"),
    red("Sound", "vehicles/caravel", { y: 10 }),
    red("Holed", "vehicles/caravel", { x: 14, y: 20, hp: 150 }),
  ];
  expect(nextOrder(battleOf({ ...QUARTER, units }).scene)).toMatchObject({ do: "fire", at: "Holed" });
});

test("a galley weighs anchor, takes to its oars and rams", () => {
  const units = [
    blue("Bull", "vehicles/galley", { anchored: true }),
    red("Hulk", "vehicles/carrack", { x: 70, facing: "south" }),
  ];
  expect(logText(playRounds(battleOf({ settings: QUARTER.settings, units }), 8))).toMatch(
    /weighs anchor[^]*oars[^]*Bull rams Hulk/,
  );
});

test.each([
  ["vehicles/caravel", "Gull strikes its colours."],
  ["vehicles/cutter", "Gull breaks off and flees."],
])("a beaten %s gives up or runs", (type, line) => {
  const units = [blue("Gull", type, { hp: 100 }), red("Tyrant", "vehicles/frigate", { y: 30 })];
  expect(playRounds(battleOf({ ...QUARTER, units }), 1).log).toContain(line);
});

test.each(["hold", "flee", "engage"])("a ship at speed does not run on a lee shore: %s", (stance) => {
  const terrain = [{ kind: "land", x: 36, y: -300, width: 200, height: 600 }];
  const units = [blue("Tern", "vehicles/longship", { speed: 75, stance }), red("Hulk", "vehicles/barge", { x: -150 })];
  expect(logText(playRounds(battleOf({ ...EAST_WIND, terrain, units }), 8))).not.toMatch(/(into|against) the shore/);
});

test.each(["vehicles/caravel", "crewed/karve", "boats/gunboat"])("%s is not set ashore by a current", (type) => {
  const terrain = [{ kind: "reef", x: -300, y: 20, width: 900, height: 20 }];
  const currents = [{ x: -300, y: -60, width: 900, height: 80, toward: "south", speed: 15 }];
  const table = battleOf({ ...EAST_WIND, terrain, currents, units: [blue("Tern", type, { stance: "hold" })] });
  expect(logText(playRounds(table, 12))).not.toMatch(CRASH_LINE);
});

test("a glider keeps up", () => {
  const units = [blue("Kite", "vehicles/glider", { altitude: 35, stance: "hold" })];
  expect(playRounds(battleOf({ units }), 20).unit("Kite").altitude).toBeGreaterThan(0);
});

test("brigantines fight a duel in several ways, and neither gives up with a sound hull", () => {
  const tables = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) =>
    playRounds(
      battleOf({
        ...EAST_WIND,
        seed,
        units: [blue("A", "vehicles/brigantine"), red("B", "vehicles/brigantine", { y: 22 })],
      }),
      60,
      true,
    ),
  );
  const stories = tables.map(logText);
  for (const ending of [/is broken and sinking/, /surrenders to/, / rams /])
    expect(
      stories.some((each) => ending.test(each)),
      String(ending),
    ).toBe(true);
  expect(stories.join()).not.toMatch(/loses its \w+ ballista/);
  for (const { battle, log } of tables)
    for (const { name, hp } of battle.units)
      if (log.includes(`${name} strikes its colours.`)) expect(hp).toBeLessThanOrEqual(500);
}, 60_000);

test.each([
  ["vehicles/brigantine", "vehicles/brigantine", /A (rams|grapples|fails to grapple) B/],
  ["vehicles/cutter", "vehicles/galleon", /A breaks off and flees/],
])("a sound %s that has lost its weapons to a %s does not strike", (type, enemy, line) => {
  const table = battleOf({ ...EAST_WIND, units: [blue("A", type), red("B", enemy, { y: 30 })] });
  for (const { id } of partsOf(table.scene, table.unit("A")).filter(({ kind }) => kind === "weapon"))
    table.damage("A", 50, { part: id });
  const log = logText(playRounds(table, 8));
  expect(log).toMatch(line);
  expect(log).not.toMatch(/A strikes/);
});

test("a ship that cannot catch a runaway lets it go", () => {
  const units = [blue("Hound", "crewed/skeid"), red("Hare", "crewed/skeid", { x: 40, stance: "flee" })];
  expect(playRounds(battleOf({ ...EAST_WIND, units }), 40).log).toContain("Hare has fled.");
});

test("a toppled cart is righted, and a leak is mended", () => {
  const cart = battleOf({ ground: "land", units: [blue("Coach", "mounts/coach", { toppled: true })] });
  expect(playRounds(cart, 1).log).toContain("Coach is righted.");
  const boat = battleOf({ units: [blue("Sieve", "boats/river-trader", { leaking: true })] });
  expect(logText(playRounds(boat, 8))).toMatch(/closes the hole/);
});

test("a monster swims up, breathes and bites", () => {
  const units = [blue("Turtle", "creatures/dragon-turtle"), red("Gull", "vehicles/caravel", { x: 30 })];
  expect(logText(playRounds(battleOf({ units }), 8))).toMatch(/Turtle swims[^]*uses Steam Breath[^]*Turtle hits Gull/);
});

test("a passenger with no bow mans a weapon, and a rider stays in the saddle", () => {
  const aboard = (carrier) => ({
    id: "Hand",
    name: "Hand",
    type: "creatures/character",
    side: "blue",
    aboard: carrier,
    stance: "engage",
  });
  const afloat = [
    blue("Tern", "crewed/penteconter", { stance: undefined }),
    aboard("Tern"),
    red("Hulk", "vehicles/barge", { y: 20 }),
  ];
  expect(logText(playRounds(battleOf({ units: afloat }), 3))).toMatch(/Hand mans ballista 1[^]*Hand looses/);
  const ashore = [
    blue("Bay", "mounts/horse"),
    aboard("Bay"),
    red("Footpad", "creatures/character", { x: 25, hp: 200 }),
  ];
  const table = playRounds(battleOf({ ground: "land", units: ashore }), 6);
  expect(logText(table)).toMatch(/Hand attacks Footpad/);
  expect(table.unit("Hand").aboard?.ship).toBe("Bay");
});

test("a boarder goes for the crew, and never for the deck", () => {
  const units = [
    blue("Wolf", "crewed/snekkja", { stance: "board" }),
    blue("Axe", "creatures/character", { aboard: "Wolf", x: undefined, y: undefined, facing: undefined }),
    red("Prey", "crewed/karve", { y: 2 }),
  ];
  const table = battleOf({ units }).do("grapple", { at: "Prey" }, { d20: [20, 1] });
  table.edit("Wolf", { crew: 0 }).give({ do: "hand-over", units: ["Wolf"], stance: null });
  table.do("storm", { at: "Prey", hirelings: "minions" });
  const blows = playRounds(table, 6).log.filter((line) => line.startsWith("Axe attacks"));
  expect(blows.length).toBeGreaterThan(0);
  expect(blows).toEqual(blows.map(() => expect.stringMatching(/Prey's hirelings/)));
});

test("the captains beat the baseline in most of a few mirrored fights, and keep off the ground", () => {
  const results = [1, 2, 3, 4, 5, 6].map((seed) => fight(seed, seed % 2 ? "blue" : "red"));
  expect(results.filter(({ won }) => won).length).toBeGreaterThanOrEqual(4);
  expect(results.map(({ groundings }) => groundings)).toEqual([0, 0, 0, 0, 0, 0]);
}, 60_000);

test("in a crowded sea, nearly every ship fires, and none runs into a friend", () => {
  const start = melee(64, 3);
  const { units, round } = afterRound(start);
  expect(round).toBe(2);
  const struck = units.flatMap(({ side, contacts }) =>
    units.filter((each) => each.side === side && contacts.includes(each.id)),
  );
  expect(struck).toEqual([]);
  expect(units.filter(({ loading }) => loading.some((owed) => owed > 0)).length).toBeGreaterThan(55);
});

test("a guard takes the reins of a wagon that has a race to win", () => {
  const victory = [{ side: "blue", text: "Home.", unit: "Wain", reach: { x: 60, y: -5, width: 5, height: 10 } }];
  const guard = {
    id: "Guard",
    name: "Guard",
    type: "creatures/character",
    side: "blue",
    aboard: "Wain",
    stance: "auto",
  };
  const units = [blue("Wain", "vehicles/wagon", { crew: 0 }), guard, red("Far", "vehicles/cart", { x: -200 })];
  const table = playRounds(battleOf({ ground: "land", victory, units }), 10, true);
  expect(table.log).toContain("Guard joins the crew of Wain.");
  expect(table.battle.outcome?.reason).toBe("Home.");
});

test("a wagon turns round for an enemy that is far astern, and does not back all the way", () => {
  const units = [blue("Wain", "vehicles/wagon"), red("Cart", "vehicles/cart", { x: -60 })];
  expect(playRounds(battleOf({ ground: "land", units }), 4).unit("Wain")).toMatchObject({ facing: "west" });
});

test("a barge runs from a warship at once, and gives up when it has been run down", () => {
  const units = [blue("Barge", "vehicles/barge", { crew: 8 }), red("Tyrant", "vehicles/frigate", { x: -90 })];
  const { log } = playRounds(battleOf({ ...QUARTER, units }), 30, true);
  expect(log[2]).toBe("Barge breaks off and flees.");
  expect(log.join()).toMatch(/Tyrant fires[^]*Barge strikes its colours/);
});

const person = (id, side, more) => ({ id, name: id, type: "creatures/character", side, ...more });

test("a ship with characters aboard is boarded hand to hand, and a swimmer climbs back to defend it", () => {
  const units = [
    blue("Wolf", "crewed/snekkja", { stance: "board" }),
    red("Prey", "crewed/karve", { y: 2 }),
    person("Dry", "red", { aboard: "Prey", hp: 60 }),
    person("Wet", "red", { x: 5, y: 12 }),
  ];
  const table = playRounds(battleOf({ ...EAST_WIND, units }), 25, true);
  expect(logText(table)).toMatch(/Wolf boards Prey hand to hand/);
  expect(table.log).toContain("Wet climbs aboard Prey.");
  expect(table.battle.outcome).not.toBeNull();
});

test("no ship strikes its colours to a monster, and no rider mans a horse", () => {
  const units = [blue("Gull", "crewed/trireme", { hp: 40 }), red("Kraken", "creatures/kraken", { x: 30 })];
  expect(logText(playRounds(battleOf({ units }), 4, true))).not.toMatch(/strikes its/);
  const riders = [
    blue("Bay", "mounts/horse"),
    person("Rob", "blue", { aboard: "Bay" }),
    red("Far", "mounts/cart", { x: 90 }),
  ];
  expect(logText(playRounds(battleOf({ ground: "land", units: riders }), 2, true))).not.toMatch(/mans the/);
});
