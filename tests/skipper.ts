// A plain captain for tests that play whole battles. It sees what the screen shows, and picks among the same marks.
import { unitIn } from "../src/battle/battle.ts";
import { areEnemies, isBeaten } from "../src/battle/unit.ts";
import { carrierOf, ridersOf, terrainOf } from "../src/battle/whereabouts.ts";
import { FACINGS, stepped } from "../src/grid/facing.ts";
import { bowOf, footprint } from "../src/grid/hull.ts";
import { cellsOf, centreOf, distance, enclosing, grown } from "../src/grid/rect.ts";
import { onMeeting } from "../src/rules/obstacles.ts";
import { bookOf } from "../src/rules/rulebook.ts";
import { marksOf } from "../src/view/manoeuvres.ts";
import { previewOf } from "../src/view/preview.ts";
import { turnView } from "../src/view/turn-view.ts";

const charts = new WeakMap();

/** Cells to the goal by water, keeping a beam's width from the shore. */
function passageTo(scene, unit, goal) {
  if (charts.has(goal)) return charts.get(goal);
  const sea = grown(enclosing(goal, footprint(unit)), 30);
  const steps = new Map(cellsOf(goal).map((cell) => [`${cell.x} ${cell.y}`, { ...cell, cost: 0 }]));
  for (const { x, y, cost } of steps.values())
    for (const next of FACINGS.map((toward) => stepped({ x, y }, toward, 1))) {
      const room = grown({ ...next, width: 1, height: 1 }, Math.ceil(unit.beam / 2));
      if (steps.has(`${next.x} ${next.y}`) || distance(room, sea) > 0) continue;
      const pieces = terrainOf(scene.battle.chart).within(room);
      if (pieces.every(({ value }) => onMeeting(scene, unit, value) === "passes"))
        steps.set(`${next.x} ${next.y}`, { ...next, cost: cost + 1 });
    }
  const cost = ({ x, y }) => steps.get(`${Math.floor(x)} ${Math.floor(y)}`)?.cost ?? 500;
  charts.set(goal, cost);
  return cost;
}

/** With people aboard and no weapons, it can only board. */
function isRaider({ battle }, unit) {
  return unit.loading.length === 0 && ridersOf(battle, unit).length > 0;
}

function worth(scene, unit, mark) {
  const { ghost, aims, remarks } = previewOf(scene, mark.order) as any;
  const { goals, units } = scene.battle;
  const enemies = units.filter((other) => areEnemies(unit, other) && !isBeaten(other) && !other.aboard);
  const beaked = unit.design.ram || unit.state.weapons?.includes("ram");
  if (mark.rams && beaked) return 1000;
  const risk = remarks
    .filter(({ tone }) => tone === "danger")
    .reduce((sum, { text }) => sum + (text.includes("must turn") ? 3 : 200), 0);
  const goal = goals.find((each) => each.unit === unit.id)?.reach;
  if (goal) {
    const cost = passageTo(scene, unit, goal);
    return ghost.speed / 2 - cost(centreOf(footprint(ghost))) - Math.min(cost(bowOf(ghost)), 200) / 4 - risk;
  }
  const range = Math.min(...enemies.map((enemy) => distance(footprint(ghost), footprint(enemy))));
  return (
    (aims[0]?.damage ?? 0) -
    Math.abs(range - (beaked || isRaider(scene, unit) ? 0 : 60 / scene.battle.chart.scale)) +
    mark.feet / 20 -
    risk
  );
}

function bestMove(scene, unit, turn) {
  const hurried = scene.battle.goals.some(({ reach }) => reach);
  return turn.choices
    .filter(
      ({ id, refusal }) => !refusal && (id === "steer" || id === "move" || (hurried && /^(dash|sprint)$/.test(id))),
    )
    .flatMap((choice) => marksOf(scene, unit, choice).map((mark) => ({ order: mark.order, mark, choice })))
    .filter(({ order, mark }) => mark.rams || !order.turn || (mark.feet % 10 === 0 && order.after % 20 === 0)) // A sample keeps the tests quick.
    .map((move) => ({ ...move, worth: worth(scene, unit, move.mark) }))
    .sort((a, b) => b.worth - a.worth)[0];
}

function bestShot({ battle }, unit, turn) {
  const foes = turn.aims.filter(({ target }) => !isBeaten(unitIn(battle, target)!));
  const wanted = foes.find(({ target }) => battle.goals.some(({ defeat }) => defeat === target));
  // A barrier is in the way only of the side that has somewhere to go.
  const bound = battle.goals.some(({ side, reach }) => side === unit.side && reach);
  const barrier = foes.find(({ target }) => unitIn(battle, target)!.side === null);
  const aim = (bound && barrier) || wanted || foes.find((each) => each !== barrier);
  return aim && { order: aim.order, target: unitIn(battle, aim.target), hit: aim.hit };
}

/** A creature walks toward the nearest enemy that it could fight, and keeps dry if it can. */
function approach(scene, unit, turn) {
  const swims = unit.design.monster;
  const carrier = carrierOf(scene.battle, unit);
  // Whoever takes their turn with a vehicle would be left behind.
  if (carrier && bookOf(scene, carrier).ship?.leadsCompany && unit.aboard.role === "crew") return undefined;
  const foes = scene.battle.units.filter(
    (other) => areEnemies(unit, other) && !isBeaten(other) && (swims || other.aboard),
  );
  const range = (rect) => Math.min(...foes.map((foe) => distance(rect, footprint(foe))));
  const [mark] = marksOf(scene, unit, turn.choices[0])
    .filter(({ kind }) => kind === "steady")
    .map((each) => ({ ...each, range: range({ ...footprint(unit), ...each.order.to }) }))
    .filter((each) => each.range < range(footprint(unit)))
    .sort((a, b) => a.range - b.range || a.feet - b.feet);
  return mark && { order: mark.order, mark };
}

/** For a craft whose weapons are paid for over several turns. A runner moves first, and others only to close the range. */
function budgeted(scene, unit, turn, shot) {
  const { goals, tethers, units, chart } = scene.battle;
  const pressed = (wanted) => {
    const choice = turn.choices.find(({ id, refusal }) => !refusal && wanted(id));
    return choice && { order: choice.orders[0].order, button: choice.label };
  };
  const work = pressed((id) => id === "work");
  if (goals.some((goal) => goal.reach && goal.unit === unit.id))
    return pressed((id) => id.startsWith("cut-chain")) ?? bestMove(scene, unit, turn) ?? shot ?? work;

  const foes = units.filter((other) => areEnemies(unit, other) && !isBeaten(other) && !other.aboard);
  const feet = Math.min(...foes.map((foe) => distance(footprint(unit), footprint(foe)))) * chart.scale;
  const bound = goals.some((goal) => goal.reach && goal.unit === shot?.target.id);
  const harpoon = turn.switches.find(({ order, refusal }) => order.ammo === "harpoons" && !refusal);
  if (harpoon && bound && !tethers.some(({ on }) => on === shot.target.id))
    return { order: harpoon.order, button: harpoon.label };
  const blind = !shot && turn.guns.some(({ ready }) => ready > 0);
  const move = feet > 70 || blind || shot?.hit < 0.45 ? bestMove(scene, unit, turn) : undefined;
  return move ?? shot ?? work;
}

/** The next step of whoever has the turn: a mark to move to, a target, a button of the helm, or the end of the turn. */
export function nextStep(scene) {
  const { battle } = scene;
  const end = { order: { do: "end" }, button: "End turn" };
  if (battle.boarding) return { order: { do: "prize", fate: "surrendered", recruit: false } };
  const unit = unitIn(battle, battle.active)!;
  const turn = turnView(scene)!;
  const shot = bestShot(scene, unit, turn);
  if (turn.creature) return shot ?? approach(scene, unit, turn) ?? end;

  if (bookOf(scene, unit).startsUnloaded) return budgeted(scene, unit, turn, shot) ?? end;

  const weigh = turn.switches.find(({ order, refusal }) => order.do === "weigh" && !refusal);
  if (weigh) return { order: weigh.order, button: weigh.label };
  const boards = turn.choices.find(({ id, refusal }) => !refusal && /^grapple|minions$/.test(id));
  if (boards && isRaider(scene, unit)) return { order: boards.orders[0].order, button: boards.label };
  // A ship whose moves and shots share its actions fires once it is in good range.
  const frugal = turn.choices[0].id === "move" && shot?.hit >= 0.45;
  return (frugal ? shot : (bestMove(scene, unit, turn) ?? shot)) ?? end;
}
