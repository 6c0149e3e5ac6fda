import { conditionsWith, has } from "../../battle/unit.ts";
import type { Drift } from "../../rules/course.ts";
import {
  type Allowance,
  anchorSwitch,
  costing,
  moveChoice,
  planAnchor,
  planDrift,
  planFreeMove,
  pullOn,
  reverseChoice,
} from "../../rules/free-move.ts";
import { volleyInWords } from "../../rules/gunnery.ts";
import type { UnitOrder } from "../../rules/orders.ts";
import { instantChoice } from "../../rules/planning.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import { bookOf, type HelmChoice, type Plan, type Scene, type Switch } from "../../rules/rulebook.ts";
import { planVolley } from "../../rules/volley.ts";
import { capitalised } from "../../rules/words.ts";
import { isDriven, livingRiders } from "./drivers.ts";
import { isBoat, isDodging, isMount, type Ride } from "./ride.ts";
import { spendAction } from "./riders.ts";
import { isSailing, sailorsIn, speedOf } from "./speed.ts";
import { riskOf } from "./spills.ts";

function allowanceOf({ battle }: Scene, ride: Ride, sprint: boolean): Allowance {
  const { feet, why } = speedOf(battle, ride);
  const { moved, halted } = ride.state;
  return {
    feet: halted ? 0 : Math.max(0, (sprint ? 2 : 1) * feet - moved),
    why: moved > 0 ? `after the ${moved} ft that it has gone` : why,
    about: isMount(ride),
  };
}

function cannotMove({ battle }: Scene, ride: Ride): Refusal | null {
  const { name, state } = ride;
  if (has(ride, "toppled")) return refuse(`${name} has toppled, and must be righted first.`);
  if (state.halted) return refuse(`${name} has made its move this turn.`);
  if (state.anchored) return refuse("Weigh anchor first.");
  if (isMount(ride))
    return !state.saddled && livingRiders(battle, ride).length > 0 ? refuse(`${name} has no saddle.`) : null;
  if (!isDriven(battle, ride)) return refuse(`${name} has no driver.`);
  const { feet, why } = speedOf(battle, ride);
  return feet === 0 ? refuse(`${name} cannot move ${why}.`) : null;
}

function cannotSprint(scene: Scene, ride: Ride): Refusal | null {
  const busy = livingRiders(scene.battle, ride).find(
    (rider) => rider.lastRound === scene.battle.round && bookOf(scene, rider).creature?.hasActed(rider),
  );
  const cost = busy
    ? refuse(`${busy.name} has acted this round, so ${ride.name} cannot sprint.`)
    : spendAction(scene, ride);
  return isRefusal(cost) ? cost : null;
}

/** A mount may go in several legs, of which a sprint is the last. A cart or boat makes one move. */
function planMove(scene: Scene, ride: Ride, order: UnitOrder): Plan<Ride> | Refusal {
  const { round } = scene.battle;
  const sprint = order.do === "sprint";
  if (order.do === "reverse" && isMount(ride)) return refuse(`${ride.name} turns freely, and has no need to back.`);
  const allowance = allowanceOf(scene, ride, sprint);
  const move =
    cannotMove(scene, ride) ??
    (sprint ? cannotSprint(scene, ride) : null) ??
    (allowance.feet === 0 && !order.turn ? refuse(`${ride.name} has no movement left.`) : null) ??
    planFreeMove(scene, order, allowance);
  if (isRefusal(move)) return move;
  const { feet, why } = speedOf(scene.battle, ride);
  const state = {
    moved: ride.state.moved + move.course.feet,
    halted: sprint || !isMount(ride),
    ...(sprint && { actedIn: round, sprintedIn: round }),
  };
  return {
    ...move,
    working: [`Speed is ${feet} ft ${why}${sprint ? ", and a sprint is twice that" : ""}.`],
    changes: { state },
    // This book's saves take the place of the lurch that a sudden stop at speed would give.
    course: { ...move.course, speed: 0 },
    sequel: sprint && !isBoat(ride) ? riskOf(scene, ride, "Sprinting") : undefined,
  };
}

function planDodge(ride: Ride): Plan<Ride> | Refusal {
  if (!isMount(ride)) return refuse("Only a mount can dodge, and not in harness.");
  if (isDodging(ride)) return refuse(`${ride.name} is ready to dodge already.`);
  const ruling = "A mount dodges as a reaction, so being ready to costs it nothing. It lasts until its next turn.";
  return { title: "Dodge", report: "is ready to dodge", ruling, changes: { state: { dodging: true } }, free: true };
}

function planKick(scene: Scene, ride: Ride, order: UnitOrder): Plan<Ride> | Refusal {
  const changes = spendAction(scene, ride);
  if (isRefusal(changes)) return changes;
  const volley = planVolley(scene, ride, order);
  return isRefusal(volley) ? volley : { title: capitalised(volleyInWords(volley)), changes, volley };
}

function planRight(scene: Scene, ride: Ride): Plan<Ride> | Refusal {
  if (!has(ride, "toppled")) return refuse(`${ride.name} has not toppled.`);
  if (!isDriven(scene.battle, ride)) return refuse(`${ride.name} has no driver. Someone alongside can right it.`);
  const cost = spendAction(scene, ride);
  if (isRefusal(cost)) return cost;
  const changes = { ...cost, conditions: conditionsWith(ride, { toppled: false }) };
  return { title: `Right ${ride.name}`, report: "is righted", changes };
}

function planDanger(scene: Scene, ride: Ride): Plan<Ride> | Refusal {
  if (has(ride, "toppled")) return refuse(`${ride.name} has already toppled.`);
  const deed = riskOf(scene, ride, "A dangerous situation");
  if (!deed.forecast) return refuse(`Nobody is riding ${ride.name}.`);
  return { title: "Meet a danger", report: "is in danger", changes: {}, free: true, deed };
}

function planPropel({ battle }: Scene, ride: Ride, { propulsion }: UnitOrder): Plan<Ride> | Refusal {
  const { name, design, state } = ride;
  if (!design.sails || (propulsion !== "sails" && propulsion !== "oars"))
    return refuse(design.sails ? "Choose sails or oars." : `${name} has only one way to move.`);
  const sails = propulsion === "sails";
  if (state.halted) return refuse(`${name} has made its move this turn.`);
  if (sails === isSailing(battle, ride)) return refuse(`${name} is already under ${propulsion}.`);
  if (sails && !battle.wind) return refuse("There is no wind.");
  if (sails && sailorsIn(battle, ride) < design.sails.sailors)
    return refuse(`Sailing ${name} takes a crew of ${design.sails.sailors} with boatmanship.`);
  const [title, report] = sails ? ["Set sail", "sets sail"] : ["Take to the oars", "takes to the oars"];
  return { title, report, changes: { state: { propulsion } }, free: true };
}

export function driftOf(scene: Scene, ride: Ride): Drift | null {
  const { drifted, anchored } = ride.state;
  return !isBoat(ride) || drifted || anchored || has(ride, "toppled") ? null : pullOn(scene, ride);
}

export function plan(scene: Scene, ride: Ride, order: UnitOrder): Plan<Ride> | Refusal {
  switch (order.do) {
    case "move":
    case "sprint":
    case "reverse":
      return planMove(scene, ride, order);
    case "dodge":
      return planDodge(ride);
    case "fire":
      return planKick(scene, ride, order);
    case "right":
      return planRight(scene, ride);
    case "danger":
      return planDanger(scene, ride);
    case "propel":
      return planPropel(scene, ride, order);
    case "coast": {
      const drift = costing<Ride>(planDrift(ride, driftOf(scene, ride)), { state: { drifted: true } });
      return isRefusal(drift) || !drift.course ? drift : { ...drift, course: { ...drift.course, speed: 0 } };
    }
    case "anchor":
    case "weigh":
      return isBoat(ride)
        ? costing(planAnchor(order, ride.state.anchored), { state: { anchored: !ride.state.anchored } })
        : refuse(`${ride.name} has no anchor.`);
    default:
      return refuse(`${ride.name} cannot ${order.do}: it moves or sprints, and those aboard act for themselves.`);
  }
}

export function helm(scene: Scene, ride: Ride): HelmChoice[] {
  const unit = ride.id;
  const going = (verb: "move" | "sprint", hint: string): HelmChoice => {
    const choice = moveChoice(ride, verb, allowanceOf(scene, ride, verb === "sprint"), hint);
    // Turning on the spot gains a mount nothing, and is no sprint.
    const goes = choice.orders.length > 1 && (isMount(ride) || verb === "sprint");
    return goes ? { ...choice, orders: choice.orders.slice(0, -1) } : choice;
  };
  const risk = isMount(ride) ? "Each rider saves or falls." : "The driver saves or it topples.";
  return [
    going("move", isMount(ride) ? "Up to its speed, in as many legs as you like." : "Up to its speed, with one turn."),
    going("sprint", `Up to twice its speed, and nobody aboard acts this round. ${isBoat(ride) ? "" : risk}`.trim()),
    isMount(ride)
      ? instantChoice("Dodge", `For no action: until its next turn, an AGI save avoids each attack. ${risk}`, {
          do: "dodge",
          unit,
        })
      : reverseChoice(scene, ride, "Back off, in place of its move."),
    instantChoice("Danger", `For a dangerous situation, such as a ditch or rapids. ${risk}`, { do: "danger", unit }),
    ...(has(ride, "toppled") ? [instantChoice("Right", "Set it upright, for its action.", { do: "right", unit })] : []),
  ];
}

export function switches({ battle }: Scene, ride: Ride): Switch[] {
  if (!isBoat(ride)) return [];
  const way = (label: string, hint: string, on: boolean): Switch => ({
    label,
    hint,
    on,
    order: { do: "propel", unit: ride.id, propulsion: label.toLowerCase() },
  });
  const sailing = isSailing(battle, ride);
  const ways = [
    way("Sails", "The wind sets its speed, and the driver saves with WIT.", sailing),
    way("Oars", "Its rowers set its speed, and the driver saves with STR.", !sailing),
  ];
  return [...(ride.design.sails ? ways : []), anchorSwitch(ride, ride.state.anchored)];
}
