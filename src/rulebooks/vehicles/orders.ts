import { unitWithChanges } from "../../battle/apply.ts";
import { crewOf, hasCondition } from "../../battle/unit.ts";
import { volleyInWords } from "../../rules/combat/fire-volley.ts";
import { planVolley } from "../../rules/combat/plan-volley.ts";
import { FEET_STEP, reverseFeet } from "../../rules/movement/course.ts";
import { type HelmOrder, isHelmOrder, type OrderOf, type UnitOrder } from "../../rules/orders.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import type { OrderPlan, Scene } from "../../rules/rulebook.ts";
import type { HelmChoice, HelmToggle } from "../../rules/types/helm.ts";
import { capitalised, joinWithOr } from "../../rules/words.ts";
import { halfSpeed } from "../common/half-speed.ts";
import { heightToggles, planRise } from "./flight.ts";
import { readyBatteries } from "./gun-crews.ts";
import { helmRefusal, planHelm } from "./helm.ts";
import { nounFor, type Propulsion, type Vehicle } from "./schema.ts";
import { shoveTargets } from "./shove.ts";
import { acceleration, braking, fullSpeed, isManned, propulsionsOf, speedOf } from "./speed.ts";

type ByPropulsion = Readonly<Partial<Record<Propulsion, string>>>;

const PROPULSION_HINTS: ByPropulsion = {
  sails: "Move under sail, as fast as the wind allows.",
  oars: "Row: at half speed into the wind, and full speed otherwise.",
  team: "Be towed, as fast as the slowest animal.",
  current: "Use neither sails nor oars, and only drift.",
};
const PROPULSION_REPORTS: ByPropulsion = {
  sails: "makes sail",
  oars: "runs out the oars",
  team: "takes up the tow",
  current: "gives itself to the current",
};

export function fireRefusal(_: Scene, vehicle: Vehicle): Refusal | null {
  if (hasCondition(vehicle, "surrendered")) return refuse(`${vehicle.name} has surrendered.`);
  if (crewOf(vehicle) === 0) return refuse(`${vehicle.name} has no crew to man its weapons.`);
  return vehicle.state.helm === "dodge"
    ? refuse(`A ${nounFor(vehicle)} cannot dodge and fire in the same turn.`)
    : null;
}

function planFire(scene: Scene, vehicle: Vehicle, order: OrderOf<"fire">): OrderPlan<Vehicle> | Refusal {
  const volley =
    fireRefusal(scene, vehicle) ?? planVolley(scene, vehicle, order, { batteries: readyBatteries(scene, vehicle) });
  if (isRefusal(volley)) return volley;
  return { title: capitalised(volleyInWords(volley)), changes: { state: { fired: true } }, volley };
}

function crewRefusal(vehicle: Vehicle): Refusal | null {
  if (vehicle.design.element) return refuse(`${vehicle.name} has no sails, oars or anchor.`);
  if (hasCondition(vehicle, "broken")) return refuse(`${vehicle.name} is sinking.`);
  return isManned(vehicle) ? null : refuse(`${vehicle.name} has no crew.`);
}

function planPropulsion({ battle }: Scene, vehicle: Vehicle, order: OrderOf<"propel">): OrderPlan<Vehicle> | Refusal {
  const choices = propulsionsOf(vehicle.design);
  const propulsion = choices.find((each) => each === order.propulsion);
  if (!propulsion) return refuse(`${vehicle.name} can use only ${joinWithOr(choices)}.`);
  if (propulsion === vehicle.state.propulsion) return refuse(`${vehicle.name} is already using ${propulsion}.`);
  if (propulsion === "team" && vehicle.state.team.length === 0)
    return refuse(`${vehicle.name} has no team. Give it one on its Edit page.`);
  if (vehicle.state.helm !== null) return refuse("Propulsion can change only before the move.");
  const [speed, full] = [
    speedOf(battle, vehicle),
    fullSpeed(battle, unitWithChanges(vehicle, { state: { propulsion } })),
  ];
  if (full.feet < speed)
    return refuse(
      `${vehicle.name} is making ${speed} ft, and must first slow to ${full.feet} ft: its full speed ${full.why}.`,
    );
  return {
    title: capitalised(propulsion),
    report: PROPULSION_REPORTS[propulsion],
    changes: { state: { propulsion } },
    free: true,
  };
}

function planAnchor(scene: Scene, vehicle: Vehicle, anchored: boolean): OrderPlan<Vehicle> | Refusal {
  if (anchored === vehicle.state.anchored) return refuse(`The anchor is already ${anchored ? "down" : "up"}.`);
  if (!anchored) return { title: "Weigh anchor", report: "weighs anchor", changes: { state: { anchored } } };
  const speed = vehicle.state.helm === null ? speedOf(scene.battle, vehicle) : vehicle.speed;
  if (speed > 0) return refuse("Slow to a stop before dropping anchor.");
  return { title: "Drop anchor", report: "drops anchor", changes: { speed, state: { anchored, drift: null } } };
}

export function plan(scene: Scene, vehicle: Vehicle, order: UnitOrder): OrderPlan<Vehicle> | Refusal {
  switch (order.do) {
    case "fire":
      return planFire(scene, vehicle, order);
    case "propel":
      return crewRefusal(vehicle) ?? planPropulsion(scene, vehicle, order);
    case "climb":
      return helmRefusal(vehicle, order) ?? planRise(scene, vehicle, order);
    case "anchor":
    case "weigh":
      return crewRefusal(vehicle) ?? planAnchor(scene, vehicle, order.do === "anchor");
    default:
      if (isHelmOrder(order)) return planHelm(scene, vehicle, order);
      return helmRefusal(vehicle, order) ?? refuse(`${vehicle.name} cannot ${order.do}.`);
  }
}

export function helmChoices(scene: Scene, vehicle: Vehicle): HelmChoice[] {
  const { battle } = scene;
  const unit = vehicle.id;
  const { glide, element } = vehicle.design;
  const speed = glide && vehicle.state.rise > 0 ? halfSpeed(glide) : speedOf(battle, vehicle);
  const speedChanges = (verb: "accelerate" | "decelerate", most: number, sign: number): HelmChoice["orders"] => {
    const orders: HelmChoice["orders"][number][] = [];
    for (let by = FEET_STEP; by <= most; by += FEET_STEP)
      orders.push({ order: { do: verb, unit, by }, feet: speed + sign * by });
    return orders;
  };
  const action = (verb: HelmOrder["do"], hint: string, feet: number = speed): HelmChoice => ({
    id: verb,
    label: capitalised(verb),
    hint,
    orders: [{ order: { do: verb, unit }, feet }],
    turns: verb !== "coast",
  });
  const steer = action("steer", "Hold, gain or lose speed, with one turn at any point.");
  const shove = action("shove", "Push a neighbour away, then move.");
  const shoves = shoveTargets(scene, vehicle).map(({ id, name }, _, all): HelmChoice => ({
    ...shove,
    id: `shove ${id}`,
    label: all.length > 1 ? `Shove ${name}` : shove.label,
    orders: [{ order: { do: "shove", unit, at: id }, feet: speed }],
  }));
  const otherMoves = [
    action("dash", "Move twice your speed, with one turn.", 2 * speed),
    action("dodge", "Attackers have disadvantage until your next turn, but you cannot fire."),
    action("disengage", "Move without offering opportunity attacks."),
  ];
  const coast = action("coast", "No action: carry straight on, with your at-rest AC.", speedOf(battle, vehicle));
  if (glide) return [{ ...steer, hint: "Glide on, with one turn at any point." }, ...otherMoves, coast];
  const gain = Math.min(acceleration(battle, vehicle), fullSpeed(battle, vehicle).feet - speed);
  return [
    {
      ...steer,
      orders: [
        ...steer.orders,
        ...speedChanges("accelerate", gain, 1),
        ...speedChanges("decelerate", Math.min(braking(vehicle), speed), -1),
      ],
    },
    ...otherMoves,
    ...(shoves.length > 0 ? shoves : [shove]),
    ...(element === "air" ? [] : [action("reverse", "Back off from a stop.", reverseFeet(battle.chart))]),
    coast,
  ];
}

export function toggles(_: Scene, vehicle: Vehicle): HelmToggle[] {
  const { id: unit, design, state } = vehicle;
  if (design.element) return design.element === "air" ? heightToggles(vehicle) : [];
  return [
    ...propulsionsOf(design).map((propulsion): HelmToggle => ({
      label: capitalised(propulsion),
      hint: PROPULSION_HINTS[propulsion] ?? "",
      on: propulsion === state.propulsion,
      order: { do: "propel", unit, propulsion },
    })),
    {
      label: "Anchor",
      hint: "At anchor, no current carries the ship.",
      on: state.anchored,
      order: { do: state.anchored ? "weigh" : "anchor", unit },
    },
  ];
}
