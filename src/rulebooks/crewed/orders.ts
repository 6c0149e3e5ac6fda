import type { UnitChanges } from "../../battle/events.ts";
import { crewOf, has } from "../../battle/unit.ts";
import {
  type Course,
  currentUnder,
  isPaced,
  PACE,
  REVERSE_RULING,
  reverseFeet,
  turnInWords,
} from "../../rules/course.ts";
import { volleyInWords } from "../../rules/gunnery.ts";
import type { UnitOrder } from "../../rules/orders.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import type { HelmChoice, Plan, Scene, Switch } from "../../rules/rulebook.ts";
import { planVolley, shotsIn } from "../../rules/volley.ts";
import { capitalised, counted } from "../../rules/words.ts";
import { actionsLeft, actionsOf, canSteer, speedOf } from "./components.ts";
import type { Ship } from "./ship.ts";

export function spend(ship: Ship, actions: number = 1): UnitChanges<Ship> | Refusal {
  if (actionsLeft(ship) >= actions) return { state: { spent: ship.state.spent + actions } };
  const allowed = actionsOf(ship);
  return refuse(
    allowed === 0
      ? `${ship.name} needs a crew of ${ship.design.actions[0]} to act, and has ${crewOf(ship)}.`
      : `${ship.name}'s crew of ${crewOf(ship)} gives it ${counted(allowed, "action")} a turn.`,
  );
}

export function holdsFire(_: Scene, ship: Ship): Refusal | null {
  if (has(ship, "surrendered")) return refuse(`${ship.name} has surrendered.`);
  const cost = spend(ship);
  return isRefusal(cost) ? cost : null;
}

function planFire(scene: Scene, ship: Ship, order: UnitOrder): Plan<Ship> | Refusal {
  const volley = holdsFire(scene, ship) ?? planVolley(scene, ship, order, { mostShots: actionsLeft(ship) });
  if (isRefusal(volley)) return volley;
  const changes = spend(ship, shotsIn(volley));
  if (isRefusal(changes)) return changes;
  const costOf = (shots: number): UnitChanges<Ship> => ({ state: { spent: ship.state.spent + shots } });
  return { title: capitalised(volleyInWords(volley)), changes, volley, costOf };
}

function moveRefusal(scene: Scene, ship: Ship, order: UnitOrder, feet: number): Refusal | null {
  const speed = speedOf(scene.battle, ship);
  if (ship.state.anchored) return refuse("Weigh anchor first.");
  if (speed.feet === 0) return refuse(`${ship.name} has neither sails nor oars to move it.`);
  if (order.turn && !canSteer(ship)) return refuse(`${ship.name} has lost its helm, and cannot turn.`);
  if (order.do === "reverse")
    return crewOf(ship) * 2 < ship.design.crew
      ? refuse(`Backing takes half the crew: ${Math.ceil(ship.design.crew / 2)} hands.`)
      : null;
  if (!isPaced(feet)) return refuse(`A move is a multiple of ${PACE} ft.`);
  if (feet === 0 && !order.turn) return refuse("That move goes nowhere.");
  return feet > speed.feet ? refuse(`One move is at most ${speed.feet} ft under ${speed.by} on this heading.`) : null;
}

function planMove(scene: Scene, ship: Ship, order: UnitOrder): Plan<Ship> | Refusal {
  const astern = order.do === "reverse";
  const speed = speedOf(scene.battle, ship);
  const feet = astern ? reverseFeet(scene.battle.chart) : (order.distance ?? speed.feet);
  const changes = spend(ship);
  if (isRefusal(changes)) return changes;
  const turning = moveRefusal(scene, ship, order, feet) ?? turnInWords(order, feet);
  if (isRefusal(turning)) return turning;
  const { turn = null, after = 0 } = order;
  const words = (ending: string): string =>
    [feet > 0 && `${astern ? "back" : "move"}${ending} ${feet} ft`, turn && `turn${ending} ${turning.words}`]
      .filter(Boolean)
      .join(", ");
  return {
    title: capitalised(words("")),
    report: words("s"),
    working: [`Action ${ship.state.spent + 1} of ${actionsOf(ship)}. Speed is ${speed.feet} ft under ${speed.by}.`],
    ruling: astern ? REVERSE_RULING : undefined,
    changes,
    course: { feet, astern, turn, after, drift: null, fromRest: true, speed: feet, piecemeal: true },
  };
}

/** The current's pull at the end of its turn. */
export function driftOf({ battle }: Scene, ship: Ship): Course["drift"] {
  const current = ship.state.drifted || ship.state.anchored ? null : currentUnder(battle.chart, ship);
  return current && { toward: current.toward, feet: current.speed };
}

function planDrift(scene: Scene, ship: Ship): Plan<Ship> | Refusal {
  const drift = driftOf(scene, ship);
  if (!drift) return refuse(`${ship.name} has no momentum, and no current is carrying it.`);
  const way = `${drift.feet} ft ${drift.toward}`;
  return {
    title: "Drift",
    report: `drifts ${way}`,
    changes: { state: { drifted: true, spent: actionsOf(ship) } },
    course: { feet: 0, astern: false, turn: null, after: 0, drift, fromRest: true, speed: drift.feet, piecemeal: true },
  };
}

function planAnchor(ship: Ship, anchored: boolean): Plan<Ship> | Refusal {
  if (anchored === ship.state.anchored) return refuse(`The anchor is already ${anchored ? "down" : "up"}.`);
  const verb = anchored ? "drop" : "weigh";
  return {
    title: `${capitalised(verb)} anchor`,
    report: `${verb}s anchor`,
    changes: { state: { anchored } },
    free: true,
  };
}

export function plan(scene: Scene, ship: Ship, order: UnitOrder): Plan<Ship> | Refusal {
  switch (order.do) {
    case "fire":
      return planFire(scene, ship, order);
    case "move":
    case "reverse":
      return planMove(scene, ship, order);
    case "coast":
      return planDrift(scene, ship);
    case "anchor":
    case "weigh":
      return planAnchor(ship, order.do === "anchor");
    default:
      return refuse(`${ship.name} cannot ${order.do}: its actions are to move, fire and grapple.`);
  }
}

export function helm({ battle }: Scene, ship: Ship): HelmChoice[] {
  const { id: unit } = ship;
  const { feet: full } = speedOf(battle, ship);
  const orders = Array.from({ length: full / PACE + 1 }, (_, paces) => {
    const feet = full - paces * PACE;
    return { order: { do: "move", unit, distance: feet } as const, feet };
  });
  const back = [{ order: { do: "reverse", unit } as const, feet: reverseFeet(battle.chart) }];
  return [
    { id: "move", label: "Move", hint: "One action: up to its speed, with one turn.", orders, turns: canSteer(ship) },
    { id: "reverse", label: "Reverse", hint: "One action: back off.", orders: back, turns: canSteer(ship) },
  ];
}

export function switches(_: Scene, { id: unit, state: { anchored } }: Ship): Switch[] {
  const order = { do: anchored ? "weigh" : "anchor", unit } as const;
  return [{ label: "Anchor", hint: "At anchor, no current carries the ship.", on: anchored, order }];
}
