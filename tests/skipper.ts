// A plain captain for tests that play whole battles. It sees what the screen shows, and picks among the same marks.
import { unitIn } from "../src/battle/battle.ts";
import { isBeaten } from "../src/battle/unit.ts";
import { FACINGS, stepped } from "../src/grid/facing.ts";
import { cellsOf, centreOf, distance, enclosing, grown } from "../src/grid/rect.ts";
import { bowOf, footprint } from "../src/grid/hull.ts";
import { terrainOf } from "../src/battle/whereabouts.ts";
import { onMeeting } from "../src/rules/obstacles.ts";
import { areEnemies } from "../src/rules/victory.ts";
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

function worth(scene, unit, mark) {
  const { ghost, aims, remarks } = previewOf(scene, mark.order) as any;
  const { goals, units } = scene.battle;
  const enemies = units.filter((other) => areEnemies(unit, other) && !isBeaten(other));
  const rams = remarks.some(({ text }) => enemies.some(({ name }) => text === `Rams ${name}`));
  if (rams && unit.design.ram) return 1000;
  const risk = remarks
    .filter(({ tone }) => tone === "danger")
    .reduce((sum, { text }) => sum + (text.includes("must turn") ? 3 : 200), 0);
  const goal = goals.find((each) => each.unit === unit.id)?.reach;
  if (goal) {
    const cost = passageTo(scene, unit, goal);
    return ghost.speed / 2 - cost(centreOf(footprint(ghost))) - Math.min(cost(bowOf(ghost)), 200) / 4 - risk;
  }
  const range = Math.min(...enemies.map((enemy) => distance(footprint(ghost), footprint(enemy))));
  return (aims[0]?.damage ?? 0) - Math.abs(range - (unit.design.ram ? 0 : 12)) + ghost.speed / 20 - risk;
}

/** The active ship's next step: a mark to move to, a shot to take, or the end of its turn. */
export function nextStep(scene) {
  const unit = unitIn(scene.battle, scene.battle.active)!;
  const turn = turnView(scene)!;
  const weigh = turn.switches.find(({ order }) => order.do === "weigh");
  if (weigh && !weigh.refusal) return { order: weigh.order, button: weigh.label };
  const hurried = scene.battle.goals.some(({ reach }) => reach);
  const [best] = turn.choices
    .filter(({ id, refusal }) => !refusal && (id === "steer" || (id === "dash" && hurried)))
    .flatMap((choice) => marksOf(scene, unit, choice).map((mark) => ({ order: mark.order, mark, choice })))
    // A sample of the turns is enough, and keeps the tests quick.
    .filter(({ order, mark }) => !order.turn || (mark.feet % 10 === 0 && order.after! % 20 === 0))
    .map((move) => ({ ...move, worth: worth(scene, unit, move.mark) }))
    .sort((a, b) => b.worth - a.worth);
  if (best) return best;
  const foes = turn.aims.filter(({ target }) => !isBeaten(unitIn(scene.battle, target)!));
  // A barrier is in the way only of the side that has somewhere to go.
  const bound = scene.battle.goals.some(({ side, reach }) => side === unit.side && reach);
  const barrier = foes.find(({ target }) => unitIn(scene.battle, target)!.side === null);
  const aim = bound ? (barrier ?? foes[0]) : foes.find((each) => each !== barrier);
  return aim ? { order: aim.order, target: unitIn(scene.battle, aim.target) } : { order: { do: "end" } as const };
}
