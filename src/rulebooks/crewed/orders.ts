import type { UnitChanges } from "../../battle/events.ts";
import { crewOf, hasCondition } from "../../battle/unit.ts";
import { volleyInWords, volleyOdds } from "../../rules/combat/fire-volley.ts";
import { planVolley, readyBatteriesOf, shotsIn } from "../../rules/combat/plan-volley.ts";
import {
  anchorToggle,
  currentDriftOn,
  moveChoice,
  planAnchor,
  planDrift,
  planFreeMove,
  reverseChoice,
  reverseCrewRefusal,
  withCost,
} from "../../rules/movement/move-without-momentum.ts";
import type { OrderOf, UnitOrder } from "../../rules/orders.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import type { OrderPlan, ReadyBattery, Scene } from "../../rules/rulebook.ts";
import type { HelmChoice, HelmToggle } from "../../rules/types/helm.ts";
import type { Drift } from "../../rules/types/movement.ts";
import { capitalised, joinWithOr } from "../../rules/words.ts";
import { actionsLeft, actionsPerTurn, spendActions } from "./actions.ts";
import { heightChoices, planClimb } from "./flight.ts";
import { canSteer } from "./parts.ts";
import type { CrewedShip } from "./schema.ts";
import { speedOf } from "./speed.ts";

export function fireRefusal(_: Scene, ship: CrewedShip): Refusal | null {
  if (hasCondition(ship, "surrendered")) return refuse(`${ship.name} has surrendered.`);
  const cost = spendActions(ship);
  return isRefusal(cost) &&
    !readyBatteriesOf(ship).some((readyBattery) => isPaid(ship, readyBattery) && readyBattery.ready.length > 0)
    ? cost
    : null;
}

function isPaid({ state }: CrewedShip, { battery }: ReadyBattery): boolean {
  return state.firing.includes(battery.weapon.kind);
}

/** Each kind costs one action, however many of it fire and at however many targets. The heaviest go first. */
function planFireByKind(scene: Scene, ship: CrewedShip, order: OrderOf<"fire">): OrderPlan<CrewedShip> | Refusal {
  const all = fireRefusal(scene, ship) ?? planVolley(scene, ship, order);
  if (isRefusal(all)) return all;
  const meanDamages = new Map(all.salvos.map((salvo) => [salvo, volleyOdds({ ...all, salvos: [salvo] }).damage]));
  const unpaid = all.salvos
    .filter((salvo) => !isPaid(ship, salvo))
    .sort((a, b) => (meanDamages.get(b) ?? 0) - (meanDamages.get(a) ?? 0));
  const salvos = [...all.salvos.filter((salvo) => isPaid(ship, salvo)), ...unpaid.slice(0, actionsLeft(ship))];
  const costOfOne = spendActions(ship);
  if (salvos.length === 0 && isRefusal(costOfOne)) return costOfOne;
  const costOf = (shots: number): UnitChanges<CrewedShip> => {
    const kinds = salvos.flatMap(({ battery, ready }) => ready.map(() => battery.weapon.kind)).slice(0, shots);
    const firing = [...new Set([...ship.state.firing, ...kinds])];
    return { state: { firing, spent: ship.state.spent + firing.length - ship.state.firing.length } };
  };
  const volley = { ...all, salvos };
  return { title: capitalised(volleyInWords(volley)), changes: costOf(Infinity), volley, costOf };
}

function planFire(scene: Scene, ship: CrewedShip, order: OrderOf<"fire">): OrderPlan<CrewedShip> | Refusal {
  const volley = fireRefusal(scene, ship) ?? planVolley(scene, ship, order, { maxShots: actionsLeft(ship) });
  if (isRefusal(volley)) return volley;
  const changes = spendActions(ship, shotsIn(volley));
  if (isRefusal(changes)) return changes;
  const costOf = (shots: number): UnitChanges<CrewedShip> => ({ state: { spent: ship.state.spent + shots } });
  return { title: capitalised(volleyInWords(volley)), changes, volley, costOf };
}

function whyCannotMove({ design }: CrewedShip): string {
  const names = [...new Set(design.drives.map(({ name }) => name))];
  if (names.length === 2) return `has neither ${names.join(" nor ")} to move it`;
  return names.length > 0 ? `makes no way under ${joinWithOr(names)}` : "has nothing to move it";
}

function moveRefusal(ship: CrewedShip, order: OrderOf<"move" | "reverse">, speed: number): Refusal | null {
  if (ship.state.anchored) return refuse("Weigh anchor first.");
  const { movesOnce } = ship.design;
  if ((ship.state.moves ?? 0) >= (movesOnce ? 1 : 2))
    return refuse(`${ship.name} moves only ${movesOnce ? "once" : "twice"} a turn.`);
  if (speed === 0) return refuse(`${ship.name} ${whyCannotMove(ship)}.`);
  if (order.turn && !canSteer(ship)) return refuse(`${ship.name} has lost its helm, and cannot turn.`);
  return order.do === "reverse" ? reverseCrewRefusal(crewOf(ship), ship.design.crew) : null;
}

function planMove(scene: Scene, ship: CrewedShip, order: OrderOf<"move" | "reverse">): OrderPlan<CrewedShip> | Refusal {
  const { feet, by: { name: by } = {} } = speedOf(scene.battle, ship);
  const cost = spendActions(ship);
  if (isRefusal(cost)) return cost;
  const changes = { state: { ...cost.state, moves: (ship.state.moves ?? 0) + 1 } };
  const move =
    moveRefusal(ship, order, feet) ?? planFreeMove(scene, order, { feet, why: `under ${by} on this heading` });
  const working = [`Action ${ship.state.spent + 1} of ${actionsPerTurn(ship)}. Speed is ${feet} ft under ${by}.`];
  return isRefusal(move) ? move : { ...move, working, changes };
}

export function driftOf(scene: Scene, ship: CrewedShip): Drift | null {
  return ship.state.drifted || ship.state.anchored || ship.altitude > 0 ? null : currentDriftOn(scene, ship);
}

export function plan(scene: Scene, ship: CrewedShip, order: UnitOrder): OrderPlan<CrewedShip> | Refusal {
  switch (order.do) {
    case "fire":
      return (ship.design.firesByKind ? planFireByKind : planFire)(scene, ship, order);
    case "move":
    case "reverse":
      return planMove(scene, ship, order);
    case "climb":
      return withCost(planClimb(scene, ship, order.rise ?? 0), spendActions(ship));
    case "coast":
      return withCost(planDrift(ship, driftOf(scene, ship)), { state: { drifted: true, spent: actionsPerTurn(ship) } });
    case "anchor":
    case "weigh":
      return withCost(planAnchor(order, ship.state.anchored), { state: { anchored: !ship.state.anchored } });
    default:
      return refuse(`${ship.name} cannot ${order.do}: its actions are to move, fire and grapple.`);
  }
}

export function helmChoices(scene: Scene, ship: CrewedShip): HelmChoice[] {
  const moves = [
    moveChoice(
      ship,
      "move",
      speedOf(scene.battle, ship),
      `One action, ${ship.design.movesOnce ? "once" : "at most twice"} a turn: up to its speed, with one turn.`,
    ),
    reverseChoice(scene, ship, "One action: back off."),
  ].map((choice) => ({ ...choice, turns: canSteer(ship) }));
  return [...moves, ...heightChoices(scene, ship)];
}

export function toggles(_: Scene, ship: CrewedShip): HelmToggle[] {
  return [anchorToggle(ship, ship.state.anchored)];
}
