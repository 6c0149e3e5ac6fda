import { nextOrder } from "../../src/ai/next-order.ts";
import { computerCaptain, playTurnWithSeededDice } from "../../src/ai/play-turn.ts";
import { finishAiTask } from "../../src/ai/run-task.ts";
// Generated fights for the computer captains. Nothing here is random but by its seed.
import { unitIn } from "../../src/battle/battle.ts";
import { record, timelineFrom } from "../../src/battle/timeline.ts";
import { isBeaten } from "../../src/battle/unit.ts";
import { saveText } from "../../src/formats/save/save-file.ts";
import { openScenario } from "../../src/formats/scenario/open-scenario.ts";
import { FACINGS } from "../../src/grid/facing.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { decide } from "../../src/rules/decide.ts";
import { isRefusal } from "../../src/rules/refusal.ts";
import { helmChoicesOf } from "../../src/rules/turns/helm-choices.ts";
import { planOrder } from "../../src/rules/turns/plan-order.ts";
import { manoeuvresOf } from "../../src/view/orders/manoeuvres.ts";
import { forecastMove } from "../../src/view/orders/move-forecast.ts";
import { baseline } from "./baseline.ts";

const LAST_ROUND = 100;
const NAVIES = {
  vehicles: ["sloop", "cutter", "caravel", "brigantine", "frigate", "carrack", "galleon", "galley"],
  crewed: ["small-ship", "penteconter", "trireme", "flagship"],
  boats: ["raiding-launch", "river-trader", "gunboat"],
  skimmers: ["seeker", "frigate", "corvette", "phantom"],
};
const AGROUND = /(crashes into|fetches up against|rams) the (shore|reef|shallows|cliff)/;

function seededRandom(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  const below = (limit) => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * limit);
  };
  return { below, among: (list) => list[below(list.length)] };
}

/** Two fleets alike, on a chart that is the same from either end. */
export function mirroredFight(seed) {
  const { below, among } = seededRandom(seed);
  const kind = among(["vehicles", "vehicles", "crewed", "boats", "skimmers", "mixed"]);
  const books = kind === "mixed" ? ["vehicles", "crewed", "boats"] : [kind];
  const scale = kind !== "skimmers" && below(5) === 0 ? 60 : 5;
  const cells = (feet) => Math.max(1, Math.round(feet / scale));
  const types = Array.from({ length: among([1, 2, 3, 4, 6, 8]) }, () => {
    const book = among(books);
    return `${book}/${among(NAVIES[book])}`;
  });
  const [half, interval] = [cells(200 + below(200)), cells(120)];
  const span = types.length * interval;
  const mirrored = (patch) => [patch, { ...patch, x: -patch.x - patch.width }];
  const islands = Array.from({ length: below(2) * (1 + below(3)) }, () => ({
    kind: kind === "skimmers" ? "cliff" : among(["land", "reef"]),
    shape: "oval",
    x: below(half - cells(160)),
    y: below(span + interval) - interval,
    width: cells(30 + below(60)),
    height: cells(30 + below(70)),
  }));
  const coast = { kind: kind === "skimmers" ? "cliff" : "land", x: -cells(3000), width: 2 * cells(3000) };
  const coasts = below(3) === 0 ? [{ ...coast, y: -cells(600) - interval, height: cells(600) }] : [];
  const stream = { x: -cells(600), y: -cells(600), width: 2 * cells(600), height: span + cells(1200) };
  const flows = kind !== "skimmers" && below(4) === 0;
  const lengthOf = (type) =>
    Math.ceil(BOOKS.flatMap(({ catalogue }) => catalogue).find((each) => each.type === type)!.length / scale);
  const fleet = (side) =>
    types.map((type, place) => ({
      id: `${side}-${place}`,
      name: `${side} ${place}`,
      type,
      side,
      x: side === "blue" ? -half - lengthOf(type) : half,
      y: place * interval,
      facing: side === "blue" ? "east" : "west",
    }));
  return {
    name: `${kind} ${types.length} at ${scale} ft`,
    scale,
    ground: kind === "skimmers" ? "sand" : "water",
    wind: { toward: among(FACINGS) },
    settings: {
      hullPoints: kind === "vehicles" || kind === "mixed" ? "quarter" : among(["half", "printed"]),
      steadyDrift: below(2) === 0,
    },
    terrain: [...islands.flatMap(mirrored), ...coasts],
    currents: flows ? [{ ...stream, toward: among(["north", "south"]), speed: among([5, 10]) }] : [],
    units: [...fleet("blue"), ...fleet("red")],
  };
}

function opened(scenario, seed) {
  let { battle } = openScenario(scenario, { books: BOOKS, name: "Fight", seed }).timeline;
  for (const step of ["roll-initiative", "begin"] as const)
    battle = (decide({ battle, books: BOOKS }, { do: step }) as any).battle ?? battle;
  return battle;
}

function couldKeepClear(scene, unit) {
  if (!isRefusal(planOrder(scene, unit, { do: "anchor", unit: unit.id }))) return true;
  return helmChoicesOf(scene, unit)
    .flatMap(manoeuvresOf)
    .some(({ order }) => {
      const result = forecastMove(scene, unit, order);
      return !isRefusal(result) && !result.plotted.impact;
    });
}

/** Fights it out with the captains on one side and the baseline on the other. An order that is refused throws. */
export function fight(seed, side, onLogLine = (_text) => {}) {
  let battle = opened(mirroredFight(seed), seed);
  const tally = { turns: 0, groundings: 0, avoidable: 0 };
  let start = { battle, books: BOOKS };
  while (!battle.outcome && battle.active && battle.round <= LAST_ROUND) {
    const scene = { battle, books: BOOKS };
    const unit = unitIn(battle, battle.active)!;
    if (battle.active !== start.battle.active || battle.round !== start.battle.round) start = scene;
    const ours = unit.side === side;
    const order = ours || battle.boarding ? nextOrder(scene) : baseline(scene);
    const result = decide(scene, order);
    if (!("entry" in result)) throw new Error(`Seed ${seed}: ${JSON.stringify([order, result])}`);
    const notes = result.entry.flatMap((event) => (event.was === "logged" ? event.note : []));
    for (const { text } of notes) onLogLine(text);
    if (ours && order.do === "end") tally.turns++;
    if (ours && !isBeaten(unit) && notes.some(({ id, text }) => id === unit.id && AGROUND.test(text))) {
      tally.groundings++;
      if (couldKeepClear(start, unitIn(start.battle, unit.id))) tally.avoidable++;
    }
    ({ battle } = result);
  }
  return { won: battle.outcome?.winner === side, decided: battle.outcome !== null, rounds: battle.round, ...tally };
}

/** So many ships in pairs of lines, each within range of an enemy. */
export function melee(count, seed) {
  const { below, among } = seededRandom(seed);
  const files = Math.ceil(Math.sqrt(count));
  const units = Array.from({ length: count }, (_, place) => {
    const rank = Math.floor(place / files);
    return {
      id: `ship-${place}`,
      name: `Ship ${place}`,
      type: `vehicles/${among(["cutter", "caravel", "brigantine", "frigate"])}`,
      side: rank % 2 ? "red" : "blue",
      x: (place % files) * 34 + below(8),
      y: rank * 26 + below(6),
      facing: rank % 2 ? "west" : "east",
      speed: 15,
      stance: "engage",
    };
  });
  return opened({ wind: { toward: "south" }, units }, seed);
}

export function afterRound(start) {
  let battle = start;
  const captain = computerCaptain();
  while (battle.round === start.round && !battle.outcome)
    ({ battle } = playTurnWithSeededDice({ battle, books: BOOKS }, captain)!);
  return battle;
}

/** The exported file of a melee, each round of which the computer has played. */
export function savedMelee(count, rounds) {
  let timeline = timelineFrom(melee(count, 1));
  while (timeline.cursor < rounds) {
    const round = finishAiTask({ battle: timeline.battle, books: BOOKS }, { kind: "own" });
    if (isRefusal(round)) throw new Error(round.refused);
    timeline = record(timeline, round.entry, round.battle);
  }
  return saveText(timeline);
}
