import fc from "fast-check";
import { expect, it } from "vitest";
import { apply } from "../src/battle/apply.ts";
import { BOARDING_CHECKS, unitIn } from "../src/battle/battle.ts";
import { record } from "../src/battle/timeline.ts";
import { AILMENTS, crewOf, isGone, ROLES, SIZES, spanOf } from "../src/battle/unit.ts";
import { dice } from "../src/dice/notation.ts";
import { restore, saveText } from "../src/files/save.ts";
import { FACINGS } from "../src/grid/facing.ts";
import { footprint } from "../src/grid/hull.ts";
import { distance, holds, square } from "../src/grid/rect.ts";
import { TEMPLATE_SHAPES } from "../src/grid/template.ts";
import { BOOKS } from "../src/rulebooks/registry.ts";
import { decide } from "../src/rules/decide.ts";
import { isUnitOrder, PRIZE_FATES, UNIT_VERBS } from "../src/rules/orders.ts";
import { deckOf } from "../src/rules/parts.ts";
import { helmOf } from "../src/rules/planning.ts";
import { bookOf } from "../src/rules/rulebook.ts";
import { sitsOut, takesTurns } from "../src/rules/turn-order.ts";
import { aimsOf } from "../src/view/aiming.ts";
import { battleView } from "../src/view/battle-view.ts";
import { manoeuvresOf } from "../src/view/manoeuvres.ts";
import { previewOf } from "../src/view/preview.ts";
import { battleOf, ship, thing } from "./battle.ts";
import { area, cellOf, crewed, expectedCell, hand, monster, swimmer } from "./company.ts";

const BATTLES = 12;
const DECISIONS = 250;
const WANTED = [
  "walk",
  "fire",
  "move",
  "grapple",
  "storm",
  "contest",
  "prize",
  "scale",
  "role",
  "command",
  "cast",
  "remove",
];
const PARTS = [undefined, undefined, "helm", "sails", "weapon", "crew"];

function melee(seed) {
  const [red, blue] = [
    { side: "red", initiative: null },
    { side: "blue", initiative: null },
  ];
  return battleOf({
    seed,
    wind: { toward: FACINGS[seed % 4] },
    settings: { crewRules: seed % 2 ? "standard" : "alternative" },
    terrain: [{ kind: "reef", x: 26, y: -4, width: 2, height: 9 }],
    currents: [{ toward: "west", speed: 10, x: -40, y: 8, width: 90, height: 20 }],
    units: [
      crewed("Auk", "penteconter", { ...red, crew: 25 }),
      ship("Brant", "sloop", { ...blue, y: 4, crew: 7 }),
      crewed("Crake", "small-ship", { ...blue, y: -2, x: 4, crew: 3 }),
      ship("Diver", "rowboat", { ...red, x: 17, y: 1 }),
      monster("Kraken", "kraken", { ...blue, x: -4 }),
      monster("Fin", "giant-shark", { ...red, y: 9 }),
      hand("Ada", "Auk", 2, 2, { ...red, captain: true, notable: true, ranged: "1d8", hp: 60 }),
      hand("Bo", "Auk", 5, 2, { ...red, size: "large", hp: 60 }),
      hand("Cy", "Brant", 5, 1, { ...blue, captain: true, hp: 60 }),
      hand("Di", "Crake", 1, 1, { ...blue, role: "crew", notable: true, hp: 60 }),
      hand("Ed", "Diver", 0, 0, red),
      swimmer("Flo", 15, 3, blue),
      thing("Pier", "pier", { x: 10, y: 12 }),
    ],
  });
}

/** Mostly what the screen offers, and the rest anything at all. `pick` takes one from a list. */
function anyOrder({ scene, battle }, pick) {
  const upTo = (most) => pick([...new Array(most).keys()]);
  const [some, other, active] = [pick(battle.units), pick(battle.units), unitIn(battle, battle.active)];
  const unit = some.id;
  const near = { x: other.x + upTo(7) - 2, y: other.y + upTo(7) - 2 };
  const blast = () =>
    area(pick(TEMPLATE_SHAPES), 5 + 5 * upTo(4), near.x * battle.chart.scale, near.y * battle.chart.scale, {
      amount: upTo(9),
      angle: 45 * upTo(8),
      rounds: upTo(3),
      save: { ability: "dexterity", dc: 12, half: true },
    });
  const contest = () => ({
    do: "contest",
    checks: Object.fromEntries(battle.units.map(({ id }) => [id, pick(BOARDING_CHECKS)])),
    losses: pick(["crew", "damage"]),
  });
  const prize = () => ({ do: "prize", fate: pick(PRIZE_FATES), recruit: true });
  const overrides = [
    () => ({ do: "scale", scale: pick([5, 5, 60]) }),
    () => ({ do: "scale", scale: 5 }),
    () => ({ do: "role", unit, role: pick(ROLES) }),
    () => ({ do: pick(["command", "command", "step-down", "cast-off"]), unit }),
    () => ({ do: "place", unit, pose: { ...near, facing: pick(FACINGS) } }),
    () => ({ do: "reorder", unit, to: upTo(12) }),
    () => ({ do: "damage", unit, amount: dice(2, pick([6, 20, 100])), type: "fire", siege: false, part: pick(PARTS) }),
    () => ({
      do: "edit",
      unit,
      traits: pick([
        { [pick(AILMENTS)]: pick([true, false]) },
        { size: pick(SIZES) },
        { hp: 20 },
        { tilesLong: 3 },
        { surrendered: false },
      ]),
    }),
    () => ({ do: "area", area: blast() }),
    () =>
      pick([
        { do: "remove", unit },
        { do: "add", type: "creatures/character", ...near, facing: "east", traits: { side: "red" } },
      ]),
    contest,
    prize,
  ];
  const roll = upTo(20);
  if (battle.boarding && roll < 14) return battle.boarding.winner ? prize() : contest();
  if (!active || roll < 4) return pick(overrides)();
  if (roll < 7)
    return { do: pick(UNIT_VERBS), unit: active.id, at: other.id, to: near, part: pick(PARTS), area: blast() };
  if (roll < 13) return pick(manoeuvresOf(pick(helmOf(scene, active)))).order;
  return (roll < 15 && aimsOf(scene, active)[0]?.order) || { do: "end" };
}

/** What must hold after every decision. */
function faultsIn({ scene, battle }) {
  const faults = battle.units.flatMap((unit) => {
    const { id, aboard } = unit;
    const complement = bookOf(scene, unit).ship?.complement(unit);
    if (!aboard) return unit.serving > 0 && crewOf(unit) > complement ? `${id} is over its crew` : [];
    const carrier = unitIn(battle, aboard.ship);
    if (!carrier || isGone(carrier)) return `${id} is aboard nothing`;
    if (!holds(deckOf(carrier), square(aboard, spanOf(unit)))) return `${id} is over the side`;
    const cell = battle.chart.scale === 5 ? expectedCell(carrier, unit) : cellOf(carrier);
    return String(cell) === String(cellOf(unit)) ? [] : `${id} is off its berth`;
  });
  for (const { by, on } of battle.grapples) {
    const pair = [unitIn(battle, by), unitIn(battle, on)];
    if (distance(...pair.map(footprint)) > 1) faults.push(`${by} holds ${on} from afar`);
  }
  const active = unitIn(battle, battle.active);
  if (active && (!takesTurns(scene, active) || sitsOut(scene, active))) faults.push(`${active.id} should have no turn`);
  return faults;
}

/** The turns in which a unit gave an order or that it ended, as "round id". A turn that is only passed over is none. */
function turnsTaken({ start, entries, cursor }, orders) {
  let [battle, turn] = [start, 0];
  const taken = new Map();
  for (const entry of entries.slice(0, cursor)) {
    const order = orders.get(entry);
    if (order && (order.do === "end" || isUnitOrder(order))) taken.set(turn, `${battle.round} ${battle.active}`);
    turn += entry.filter(({ was, changes }) => was === "ruled" && "active" in changes).length;
    battle = entry.reduce(apply, battle);
  }
  return [...taken.values()];
}

it(
  "mixed battles keep their shape through any orders, overrides, undo and changes of scale",
  { timeout: 60_000 },
  () => {
    const accepted = new Set();
    const unseen = () => WANTED.filter((verb) => !accepted.has(verb));
    // Any change of rule reshuffles the battles, so it plays on until the rarest orders have come up.
    for (let seed = 0; seed < BATTLES * (unseen().length > 0 ? 4 : 1); seed++) {
      const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 5003 });
      let drawn = 0;
      const pick = (list) => list[numbers[drawn++ % numbers.length] % list.length];
      const table = melee(seed);
      const orders = new Map();
      for (let decision = 0; decision < DECISIONS; decision++) {
        const order = anyOrder(table, pick);
        const result = decide(table.scene, order);
        const context = `${seed}, ${decision}: ${JSON.stringify(order)}`;
        if (isUnitOrder(order))
          expect(previewOf(table.scene, order).kind === "refusal", context).toBe("refused" in result);
        if ("refused" in result) {
          expect(result.refused, context).toMatch(/^(?!.*undefined).+\.$/);
          continue;
        }
        table.timeline = record(table.timeline, result.entry, result.battle);
        orders.set(result.entry, order);
        accepted.add(order.do);
        expect(faultsIn(table), context).toEqual([]);
        expect(battleView(table.scene).units, context).toHaveLength(table.battle.units.length);
        if (decision % 23 === 22 && table.timeline.cursor > 5) table.undo(pick([1, 2, 3]));
      }
      const turns = turnsTaken(table.timeline, orders);
      expect(turns).toEqual([...new Set(turns)]);
      const { start, entries, cursor } = table.timeline;
      expect(entries.slice(0, cursor).flat().reduce(apply, start)).toEqual(table.battle);
      expect(restore(JSON.parse(saveText(table.timeline)), BOOKS).battle).toEqual(table.battle);
    }
    expect(unseen()).toEqual([]);
  },
);
