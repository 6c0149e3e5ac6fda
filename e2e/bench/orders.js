// What a ruled order costs. Orders are chosen beforehand, so that only the rules are timed.
import { createRequire } from "node:module";
import { fleetBattle } from "./battles.js";
import { percentile } from "./measures.js";

const RUNS = 5;
const VOLLEYS = 2;
const PEOPLE = 300;
const SAVED_ROUNDS = 10;

function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median time of each job. They take turns, so that a busy moment falls on all alike. */
function race(jobs) {
  const runs = Array.from({ length: RUNS + 1 }, () => jobs.map((prepare) => milliseconds(prepare()))).slice(1);
  return jobs.map((_, job) =>
    percentile(
      runs.map((times) => times[job]),
      50,
    ),
  );
}

/** Three people to a ship, spread through the fleet: a captain, a hand and one who shelters. */
function withPeople(scenario, people) {
  const ships = scenario.units.map((ship, index) => ({ ...ship, id: `ship-${index}` }));
  const parts = [{ captain: true }, { role: "passenger" }, { role: "sheltering" }];
  const aboard = Array.from({ length: people }, (_, index) => {
    const { id, side } = ships[Math.floor((Math.floor(index / 3) * 3 * ships.length) / people)];
    return { type: "creatures/character", name: `Hand ${index + 1}`, side, aboard: id, ...parts[index % 3] };
  });
  return { ...scenario, units: [...ships, ...aboard] };
}

function open(rules, scenario) {
  return rules.openScenario(scenario, { books: rules.BOOKS, name: "Bench", seed: 1 }).timeline;
}

/** A round's orders, and what came of each. Every ship moves, two in three with a turn, and fires on its nearest foes. */
function planRound(rules, start, volleys = VOLLEYS) {
  const steps = [];
  let battle = start;
  const give = (order) => {
    const result = rules.decide({ battle, books: rules.BOOKS }, order);
    if (!result.entry) return false;
    steps.push({ order, entry: result.entry });
    ({ battle } = result);
    return true;
  };
  for (let turns = start.round; battle.round === start.round && !battle.outcome; turns++) {
    const { id: unit, side, aboard } = rules.unitIn(battle, battle.active);
    if (!aboard) {
      const turn = [undefined, "port", "starboard"][turns % 3];
      if (!give({ do: "steer", unit, turn, after: turn && 10 })) give({ do: "steer", unit });
      const hull = rules.footprint(rules.unitIn(battle, unit));
      const range = (other) => rules.distance(hull, rules.footprint(other));
      const foes = rules.unitsWithin(battle, rules.grown(hull, 60)).filter((other) => other.side !== side);
      let fired = 0;
      for (const { id: at } of foes.sort((a, b) => range(a) - range(b)))
        if (fired < volleys && give({ do: "fire", unit, at })) fired++;
    }
    if (battle.active === unit) give({ do: "end" });
  }
  return { steps, battle };
}

function giveAll(rules, start, orders) {
  let timeline = start;
  for (const order of orders) {
    const { entry, battle } = rules.decide({ battle: timeline.battle, books: rules.BOOKS }, order);
    timeline = rules.record(timeline, entry, battle);
  }
  return timeline;
}

/** As when the computer runs a round, which is one entry. */
function giveAsOne(rules, start, orders) {
  const events = [];
  let { battle } = start;
  for (const order of orders) {
    const result = rules.decide({ battle, books: rules.BOOKS }, order);
    events.push(...result.entry);
    ({ battle } = result);
  }
  return rules.record(start, events, battle);
}

/** A move must wait for its turn, so the ends of turn between the moves are given, but not timed. */
function timeOfMoves(rules, start, orders) {
  let [timeline, time] = [start, 0];
  for (const order of orders) {
    const spent = milliseconds(() => (timeline = giveAll(rules, timeline, [order])));
    if (order.do === "steer") time += spent;
  }
  return time;
}

/** A fresh client of boardgame.io, so that no run is slowed by the log of the last, and one move for each ship. */
function bareMoves(ships) {
  process.env.NODE_ENV = "production";
  const { Client } = createRequire(import.meta.url)("boardgame.io/client");
  const game = {
    setup: () => ({ ships: Array.from({ length: ships }, (_, id) => ({ id, x: id, y: 0, facing: "east", hp: 100 })) }),
    moves: { sail: ({ G }, ship) => void (G.ships[ship].x += 4) },
  };
  const client = Client({ game, numPlayers: 1, debug: false });
  client.start();
  return () => {
    for (let ship = 0; ship < ships; ship++) client.moves.sail(ship);
    if (client.getState().G.ships.some(({ id, x }) => x !== id + 4)) throw new Error("The baseline did not move");
  };
}

function ordersOfRound(rules, { battle }, volleys) {
  return planRound(rules, battle, volleys).steps.map(({ order }) => order);
}

function measureOrders(report, rules, ships) {
  const start = open(rules, fleetBattle(ships));
  const [mixed, sailing] = [VOLLEYS, 0].map((volleys) => ordersOfRound(rules, start, volleys));
  const moveTimes = [];
  const [bare, ruled] = race([
    () => bareMoves(ships),
    () => () => giveAll(rules, start, mixed),
    () => () => moveTimes.push(timeOfMoves(rules, start, sailing)),
  ]);
  const moves = sailing.filter((order) => order.do === "steer").length;
  const [baseline, rate] = [(1000 * ships) / bare, (1000 * mixed.length) / ruled];
  const moveRate = (1000 * moves) / percentile(moveTimes, 50);
  report(`${ships} ships: bare moves in boardgame.io`, baseline, "a second");
  report(`${ships} ships: ruled orders of all kinds`, rate, "a second");
  report(`${ships} ships: ruled moves alone`, moveRate, "a second");
  report(`${ships} ships: ruled orders against boardgame.io`, rate / baseline, "times", { atLeast: 2 });
  report(`${ships} ships: ruled moves against boardgame.io`, moveRate / baseline, "times", { atLeast: 2 });
}

function measureRounds(report, rules, people) {
  const fleets = [500, 5000];
  const times = race(
    fleets.map((ships) => {
      const start = open(rules, withPeople(fleetBattle(ships), people));
      const orders = ordersOfRound(rules, start);
      return () => () => giveAsOne(rules, start, orders);
    }),
  );
  for (const [index, ships] of fleets.entries())
    report(`${ships} ships, ${people} people: the rules of a round`, (1000 * times[index]) / ships, "µs a ship");
}

/** A battle in which each round is one entry, as when the computer runs it. */
function fought(rules, start, rounds) {
  let timeline = start;
  for (let round = 0; round < rounds && !timeline.battle.outcome; round++) {
    const { steps, battle } = planRound(rules, timeline.battle);
    const events = steps.flatMap(({ entry }) => entry);
    timeline = rules.record(timeline, events, battle);
  }
  return timeline;
}

function measureFiles(report, rules, ships) {
  const scenario = fleetBattle(ships);
  const [opening] = race([() => () => open(rules, scenario)]);
  report(`${ships} ships: open the scenario`, opening, "ms");
  const timeline = fought(rules, open(rules, scenario), SAVED_ROUNDS);
  const text = rules.saveText(timeline);
  const title = `${ships} ships after ${SAVED_ROUNDS} rounds`;
  const undoing = milliseconds(() => rules.seek(timeline, timeline.cursor - 1));
  const loading = milliseconds(() => rules.openBattleFile(text, { books: rules.BOOKS, name: "Save", seed: 1 }));
  report(`${title}: undo a round`, undoing, "ms");
  report(`${title}: open the save, of ${Math.round(text.length / 1e6)} MB`, loading, "ms");
}

export async function measure(report, { bundled }) {
  const rules = await bundled("e2e/bench/rules.ts");
  measureOrders(report, rules, 1000);
  for (const people of [0, PEOPLE]) measureRounds(report, rules, people);
  measureFiles(report, rules, 5000);
}
