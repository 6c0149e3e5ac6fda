import { changed } from "../battle/apply.ts";
import { isEpic } from "../battle/chart.ts";
import { areEnemies, type Unit } from "../battle/unit.ts";
import { type Cell, type Facing, stepped, TURNS } from "../grid/facing.ts";
import { bowOf } from "../grid/hull.ts";
import { centreOf, square } from "../grid/rect.ts";
import { PACE } from "../rules/course.ts";
import { threatFinder } from "../rules/opportunity.ts";
import type { UnitOrder } from "../rules/orders.ts";
import { planOrder } from "../rules/planning.ts";
import { type Meeting, type Passage, plot } from "../rules/plot.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import { bookOf, type HelmChoice, type Plan, type Scene } from "../rules/rulebook.ts";
import { wayOf } from "../rules/sail.ts";
import { pathTo } from "../rules/walk.ts";

/** A helm order followed as far as it goes without dice. */
export interface Rehearsal {
  readonly plan: Plan;
  readonly way: ReturnType<typeof wayOf>;
  readonly passage: Passage;
  /** The unit where the order leaves it. */
  readonly ghost: Unit;
  /** What it meets once the move is over, as a glider does in coming down. */
  readonly landings: readonly Meeting[];
}

/** One order that a helm choice allows. */
export interface Manoeuvre {
  readonly order: UnitOrder;
  readonly feet: number;
}

/** Where a manoeuvre leaves the bow. */
export interface Mark extends Manoeuvre, Cell {
  readonly kind: "steady" | "faster" | "slower" | "impact";
  /** The enemy ship that it rams. */
  readonly rams?: Unit;
}

export function rehearse(scene: Scene, unit: Unit, order: UnitOrder): Rehearsal | Refusal {
  const plan = planOrder(scene, unit, order);
  if (isRefusal(plan)) return plan;
  if (!plan.course) return refuse("That order is no move.");
  const way = wayOf(plan.course, unit, scene.battle.chart.scale);
  const passage = plot(scene, changed(unit, plan.changes), way);
  return isRefusal(passage) ? passage : endingWith(scene, unit, { plan, way, passage });
}

/** Where a plan leaves the unit, if this passage is the last of its move. */
export function endingWith(
  scene: Scene,
  unit: Unit,
  { plan, way, passage }: Omit<Rehearsal, "ghost" | "landings">,
): Rehearsal {
  const { end, contacts, impact, heldBy } = passage;
  const rest = (impact ?? heldBy) ? { speed: 0, banked: { way: 0, drift: 0 } } : { banked: way.banked };
  const ghost = { ...changed(unit, plan.changes), ...end, contacts, ...rest };
  const then = plan.sequel?.foresee?.(scene, end);
  return { plan, way, passage, ghost: then ? changed(ghost, then.changes) : ghost, landings: then?.meetings ?? [] };
}

/** The feet that it has made toward its next tile. */
export function bankedInWords({ battle: { chart } }: Scene, { banked }: Unit): string | null {
  return isEpic(chart) && banked.way > 0 ? `${banked.way} of ${chart.scale} ft banked` : null;
}

export function manoeuvresOf({ orders, turns, about }: HelmChoice): Manoeuvre[] {
  const turning = orders.flatMap(({ order, feet }) =>
    Array.from({ length: turns ? Math.floor(feet / PACE) + 1 : 0 }, (_, pace) =>
      (about ? TURNS : (["port", "starboard"] as const)).map((turn) => ({
        order: { ...order, turn, after: pace * PACE },
        feet,
      })),
    ).flat(),
  );
  return [...orders, ...turning];
}

function enemyIn(unit: Unit, { impact }: Passage): Unit | undefined {
  return impact?.bowFirst && typeof impact.other !== "string" && areEnemies(unit, impact.other)
    ? impact.other
    : undefined;
}

/** Every place that a creature can stop: blue where it must swim or get off, and red for a fall or an opportunity attack. */
function footholdsOf(scene: Scene, unit: Unit, { orders }: HelmChoice): Mark[] {
  const threats = threatFinder(
    scene,
    unit,
    orders.map(({ order }) => ({ ...unit, ...order.to })),
  );
  const wades = bookOf(scene, unit).creature?.gait(unit).walks;
  return orders.flatMap(({ order, feet }): Mark[] => {
    const plan = planOrder(scene, unit, order);
    if (isRefusal(plan) || !plan.footing) return [];
    const { x, y, ground } = plan.footing;
    const hurts = ground === "air" || threats(pathTo(unit, plan.footing)).length > 0;
    const off = ground === "water" || (ground === "land" && unit.aboard !== null);
    const kind = hurts ? "impact" : wades && off ? "slower" : "steady";
    return [{ ...centreOf(square({ x, y }, unit.length)), order, feet, kind }];
  });
}

/** Every reachable end of the move. Of several orders that end in one place, the plainest is kept. */
export function marksOf(scene: Scene, unit: Unit, choice: HelmChoice): Mark[] {
  if (choice.orders[0]?.order.do === "walk") return footholdsOf(scene, unit, choice);
  const steady = choice.orders[0]?.feet ?? 0;
  const marks = new Map<string, Mark>();
  for (const { order, feet } of manoeuvresOf(choice)) {
    const rehearsal = rehearse(scene, unit, order);
    if (isRefusal(rehearsal)) continue;
    const { ghost, passage, landings } = rehearsal;
    const rams = passage.impact?.harmless === false;
    const hurts = rams || passage.overruns.length > 0 || landings.length > 0;
    // A blow is marked just inside what it hits, to tell it from the move that stops short there.
    const { x, y } = stepped(bowOf(ghost), ghost.facing, rams ? 1 : ghost.banked.way / scene.battle.chart.scale);
    const kind = hurts ? "impact" : feet === steady ? "steady" : feet > steady ? "faster" : "slower";
    const rival = marks.get(`${x} ${y}`);
    if (!rival || (rival.kind === "impact" && !hurts))
      marks.set(`${x} ${y}`, { x, y, order, feet, kind, rams: rams ? enemyIn(unit, passage) : undefined });
  }
  return [...marks.values()];
}

export type Nudge = "faster" | "slower" | "port" | "starboard" | "sooner" | "later";

export function manoeuvreFor(choice: HelmChoice, order: UnitOrder | null): Manoeuvre | undefined {
  const plain = choice.orders.find(
    (each) => each.order.do === order?.do && each.order.by === order.by && each.order.distance === order.distance,
  );
  return plain && order ? { order, feet: plain.feet } : undefined;
}

const COMPASS: Readonly<Partial<Record<Nudge, Facing>>> = {
  faster: "north",
  slower: "south",
  port: "west",
  starboard: "east",
};

/** The order one key press away from the one being plotted. A creature's keys are the points of the compass. */
export function nudged(unit: Cell, choice: HelmChoice, order: UnitOrder | null, nudge: Nudge): UnitOrder | null {
  const plainest = choice.orders[0]?.order;
  if (plainest?.do === "walk") {
    const { x, y } = order?.to ?? unit;
    return { ...plainest, to: stepped({ x, y }, COMPASS[nudge] ?? "north", COMPASS[nudge] ? 1 : 0) };
  }
  const from = manoeuvreFor(choice, order) ?? choice.orders[0];
  if (!from) return null;
  const change = { faster: PACE, slower: -PACE, port: 0, starboard: 0, sooner: 0, later: 0 }[nudge];
  const { order: plain, feet } = choice.orders.find((each) => each.feet === from.feet + change) ?? from;
  let { turn, after = 0 } = from.order;
  if (nudge === "port" || nudge === "starboard") turn = turn && turn !== nudge ? undefined : nudge;
  if (nudge === "sooner" || nudge === "later") after += nudge === "later" ? PACE : -PACE;
  const straight = { ...plain, turn: undefined, after: undefined };
  return turn && choice.turns ? { ...straight, turn, after: Math.min(Math.max(after, 0), feet) } : straight;
}

export function isSameOrder(a: UnitOrder | null | undefined, b: UnitOrder | null | undefined): boolean {
  const keys = [
    "do",
    "unit",
    "by",
    "distance",
    "turn",
    "after",
    "at",
    "arc",
    "weapon",
    "part",
    "hirelings",
    "rise",
    "ammo",
    "actions",
  ] as const;
  return keys.every((key) => a?.[key] === b?.[key]) && a?.to?.x === b?.to?.x && a?.to?.y === b?.to?.y;
}
