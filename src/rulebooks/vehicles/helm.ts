import type { Battle } from "../../battle/battle.ts";
import { hasCondition } from "../../battle/unit.ts";
import {
  FEET_STEP,
  isWholeSteps,
  netOfCurrent,
  REVERSE_RULING,
  reverseFeet,
  turnInWords,
} from "../../rules/movement/course.ts";
import { reverseCrewRefusal } from "../../rules/movement/move-without-momentum.ts";
import type { HelmOrder, UnitOrder } from "../../rules/orders.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import type { OrderPlan, Scene } from "../../rules/rulebook.ts";
import type { Course, Drift } from "../../rules/types/movement.ts";
import { onlyStrings } from "../../rules/words.ts";
import { halfSpeed } from "../shared/half-speed.ts";
import { isDriverTooHeavy } from "./cargo.ts";
import { isUnderWay } from "./driver.ts";
import { heightChangeAfterMove, requestedRise } from "./flight.ts";
import { nounFor, type Vehicle } from "./schema.ts";
import { planShove } from "./shove.ts";
import { acceleration, braking, fullSpeed, isManned, manning, nextDrift, speedOf } from "./speed.ts";

/** Rowers who dash for this long, fifteen minutes, gain a level of exhaustion. */
export const ROUNDS_TO_TIRE = 150;
const NOT_FOR_GLIDERS: readonly UnitOrder["do"][] = ["accelerate", "decelerate", "shove"];

/** One vehicle action, before its turn and drift are added. */
interface HelmAction {
  readonly title: string;
  readonly report: string;
  readonly speed: number;
  /** How far it moves, if not its speed. */
  readonly feet?: number;
  readonly ruling?: string;
  readonly effect?: OrderPlan["effect"];
}

function accelerate(battle: Battle, vehicle: Vehicle, speed: number, asked: number | undefined): HelmAction | Refusal {
  const full = fullSpeed(battle, vehicle);
  const most = acceleration(battle, vehicle);
  const by = asked ?? Math.max(FEET_STEP, Math.min(most, full.feet - speed));
  if (by === 0 || !isWholeSteps(by)) return refuse(`Speed changes in steps of ${FEET_STEP} ft.`);
  if (speed + by > full.feet) return refuse(`Full speed is ${full.feet} ft ${full.why}.`);
  if (by > most) return refuse(`${vehicle.name} can gain at most ${most} ft a turn: half of its full speed.`);
  return { title: `Accelerate to ${speed + by} ft`, report: `accelerates to ${speed + by} ft`, speed: speed + by };
}

function decelerate(vehicle: Vehicle, speed: number, asked: number | undefined): HelmAction | Refusal {
  const most = braking(vehicle);
  const by = asked ?? Math.max(FEET_STEP, Math.min(most, speed));
  if (by === 0 || !isWholeSteps(by)) return refuse(`Speed changes in steps of ${FEET_STEP} ft.`);
  if (by > speed) return refuse(`${vehicle.name} is making only ${speed} ft.`);
  if (by > most) return refuse(`${vehicle.name} can lose at most ${most} ft a turn.`);
  if (by === speed) return { title: "Slow to a stop", report: "slows to a stop", speed: 0 };
  return { title: `Slow to ${speed - by} ft`, report: `slows to ${speed - by} ft`, speed: speed - by };
}

/** Why it can neither back nor turn on the spot. */
function whyStuck(battle: Battle, vehicle: Vehicle): string | null {
  const { feet, why } = fullSpeed(battle, vehicle);
  return vehicle.design.element === "land" && feet === 0 ? why : null;
}

function reverse(battle: Battle, vehicle: Vehicle, speed: number): HelmAction | Refusal {
  const { hands, needed } = manning(vehicle);
  if (vehicle.state.anchored) return refuse("Weigh anchor first.");
  if (vehicle.design.element === "air") return refuse("An aircraft cannot back.");
  if (speed > 0) return refuse(`Only a stopped ${nounFor(vehicle)} can back.`);
  const stuck = whyStuck(battle, vehicle);
  if (stuck) return refuse(`${vehicle.name} cannot move ${stuck}.`);

  const feet = reverseFeet(battle.chart);
  const backing = { title: `Back ${feet} ft`, report: `backs ${feet} ft`, speed, feet, ruling: REVERSE_RULING };
  return reverseCrewRefusal(hands, needed) ?? backing;
}

function evade(
  vehicle: Vehicle,
  verb: "dodge" | "disengage",
  speed: number,
  drift: Drift | null,
): HelmAction | Refusal {
  const { propulsion, proficiency, fired } = vehicle.state;
  if (propulsion === "current" && proficiency === 0)
    return refuse(`Only a proficient driver can ${verb} with nothing but the current.`);
  if (verb === "disengage") return { title: `Disengage at ${speed} ft`, report: `disengages at ${speed} ft`, speed };
  if (speed === 0 && !drift) return refuse(`A ${nounFor(vehicle)} must be moving to dodge.`);
  if (fired) return refuse(`A ${nounFor(vehicle)} cannot dodge and fire in the same turn.`);
  return { title: `Dodge at ${speed} ft`, report: `dodges at ${speed} ft`, speed };
}

function actionFor(
  scene: Scene,
  vehicle: Vehicle,
  order: HelmOrder,
  drift: Drift | null,
  rise: number,
): HelmAction | Refusal {
  const { battle } = scene;
  const { glide } = vehicle.design;
  if (glide && NOT_FOR_GLIDERS.includes(order.do)) return refuse(`A glider cannot ${order.do}.`);
  const stuck = order.turn && whyStuck(battle, vehicle);
  if (stuck) return refuse(`${vehicle.name} cannot turn ${stuck}.`);
  const speed = glide && rise > 0 ? halfSpeed(glide) : speedOf(battle, vehicle);
  const holding = speed
    ? { title: `Hold ${speed} ft`, report: `holds ${speed} ft`, speed }
    : { title: "Make no way", report: "makes no way", speed };
  switch (order.do) {
    case "steer":
      return holding;
    case "coast":
      if (order.turn) return refuse(`A coasting ${nounFor(vehicle)} cannot turn.`);
      return speed ? { title: `Coast ${speed} ft`, report: `coasts ${speed} ft`, speed } : holding;
    case "accelerate":
      return accelerate(battle, vehicle, speed, order.by);
    case "decelerate":
      return decelerate(vehicle, speed, order.by);
    case "dash":
      if (vehicle.state.propulsion === "current") return refuse("A ship cannot dash with nothing but the current.");
      return { title: `Dash ${2 * speed} ft`, report: `dashes ${2 * speed} ft`, speed, feet: 2 * speed };
    case "dodge":
    case "disengage":
      return evade(vehicle, order.do, speed, drift);
    case "reverse":
      return reverse(battle, vehicle, speed);
    case "shove": {
      const effect = planShove(scene, vehicle, order.at);
      return isRefusal(effect) ? effect : { ...holding, title: `Shove, then ${holding.title.toLowerCase()}`, effect };
    }
    default:
      return refuse(`${vehicle.name} cannot ${order.do}.`);
  }
}

export function helmRefusal(vehicle: Vehicle, order: Pick<UnitOrder, "do">): Refusal | null {
  if (hasCondition(vehicle, "broken"))
    return refuse(`${vehicle.name} is ${vehicle.design.element ? "broken" : "sinking"} and does not answer the helm.`);
  const { helm } = vehicle.state;
  if (helm !== null && helm !== "spent") return refuse(`${vehicle.name} has already moved this turn.`);
  if (order.do === "coast") return null;
  if (helm === "spent") return refuse(`${vehicle.name} has taken its action this turn.`);
  if (isDriverTooHeavy(vehicle))
    return refuse(`${vehicle.name} can only coast with a driver of more than ${vehicle.design.bears} lb.`);
  return isManned(vehicle) ? null : refuse(`${vehicle.name} has no driver, and can only coast.`);
}

function rowersAfter({ state }: Vehicle, order: HelmOrder, feet: number): { sprint: number; exhaustion: number } {
  const sprint = order.do === "dash" && state.propulsion === "oars" && feet > 0 ? state.sprint + 1 : 0;
  const tires = sprint > 0 && sprint % ROUNDS_TO_TIRE === 0;
  return { sprint, exhaustion: state.exhaustion + Number(tires) };
}

/** One of the vehicle actions, and the move that follows it. */
export function planHelm(scene: Scene, vehicle: Vehicle, order: HelmOrder): OrderPlan<Vehicle> | Refusal {
  const drift = nextDrift(scene.battle, vehicle);
  const height = helmRefusal(vehicle, order) ?? requestedRise(scene.battle, vehicle, order);
  if (isRefusal(height)) return height;
  const action = actionFor(scene, vehicle, order, drift, height.rise);
  if (isRefusal(action)) return action;

  const { speed, feet = speed } = action;
  const { turn = null, after = 0 } = order;
  const turning = turnInWords(order, feet);
  if (isRefusal(turning)) return turning;

  const fromRest = !isUnderWay({ ...vehicle, speed: speedOf(scene.battle, vehicle) });
  const ordered: Course = {
    feet,
    astern: order.do === "reverse",
    turn,
    after,
    drift,
    fromRest,
    speed: speed || (drift?.feet ?? 0),
  };
  const course = netOfCurrent(ordered, vehicle.facing);
  const full = fullSpeed(scene.battle, vehicle);
  const rowers = rowersAfter(vehicle, order, feet);
  const climb = heightChangeAfterMove(vehicle, height.rise, feet);
  const basicHelm = order.do === "coast" && vehicle.state.helm === null ? order.do : "drive";
  const helm = order.do === "dodge" || order.do === "disengage" ? order.do : basicHelm;
  const driftReport =
    drift && (course === ordered ? `drifts ${drift.feet} ft ${drift.toward}` : `loses ${drift.feet} ft to the current`);
  return {
    title: onlyStrings([action.title, turn && `turn ${turning.words}`, climb?.title]).join(", "),
    report: [
      action.report,
      turn && `turns ${turning.words}`,
      driftReport,
      rowers.exhaustion > vehicle.state.exhaustion && "and its rowers gain a level of exhaustion",
    ]
      .filter(Boolean)
      .join(", "),
    working: [`Full speed is ${full.feet} ft ${full.why}.`],
    ruling:
      action.ruling ?? (course === ordered ? undefined : "Straight upstream, a ship travels only the difference."),
    changes: { speed, state: { helm, drift, rise: 0, ...rowers } },
    effect: action.effect,
    course,
    followUp: climb?.followUp,
  };
}
