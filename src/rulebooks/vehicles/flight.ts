import type { Battle, Terrain } from "../../battle/battle.ts";
import type { UnitChanges } from "../../battle/events.ts";
import { hasCondition, type Unit } from "../../battle/unit.ts";
import { footprint } from "../../grid/hull.ts";
import { centreOf } from "../../grid/rect.ts";
import { hullContact, landContact } from "../../rules/movement/collision-rules.ts";
import { resolveCollision } from "../../rules/movement/collisions.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import { obstacleIds, obstacleName, obstaclesIn } from "../../rules/movement/obstacles.ts";
import type { HelmOrder, OrderOf } from "../../rules/orders.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import { type FollowUpPreview, type OrderPlan, type Scene, type TurnRules, turnRulesOf } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";
import type { HelmToggle } from "../../rules/types/helm.ts";
import type { Encounter } from "../../rules/types/movement.ts";
import { halfSpeed } from "../common/half-speed.ts";
import { nearestFreePlace, slideClear } from "../common/slide-clear.ts";
import { MAX_ALTITUDE, type Vehicle } from "./schema.ts";
import { fullSpeed } from "./speed.ts";

/** A glider sinks 5 ft for each this many feet that it moves. */
export const GLIDE_FEET = 30;
const HEIGHT_RULING = "An aircraft makes its move at the height that it had, and then changes height.";

/** At height 0 an aircraft can cross both water and open ground. */
export function airContact(scene: Scene, craft: Vehicle, other: Unit | Terrain): ReturnType<TurnRules["contactWith"]> {
  return landContact(scene, craft, other) === "passes" ? "passes" : hullContact(scene, craft, other, false);
}

function riseRefusal(battle: Battle, vehicle: Vehicle, rise: number): Refusal | null {
  const { name, altitude, design } = vehicle;
  if (rise === 0) return null;
  if (design.element !== "air") return refuse(`${name} is no aircraft.`);
  if (rise % FEET_STEP !== 0) return refuse(`Height changes in steps of ${FEET_STEP} ft.`);
  if (design.glide && rise < 0) return refuse("A glider sinks only as it moves. Dash to lose height faster.");
  const most = design.engine?.climb ?? halfSpeed(design.glide ?? 0);
  if (Math.abs(rise) > most)
    return refuse(`${name} can ${rise > 0 ? "gain" : "lose"} at most ${most} ft of height a turn.`);
  if (altitude + rise < 0) return refuse(`${name} is only ${altitude} ft up.`);
  if (altitude + rise > MAX_ALTITUDE) return refuse(`Nothing flies above ${MAX_ALTITUDE} ft.`);
  const { feet, why } = fullSpeed(battle, vehicle);
  return rise > 0 && design.engine && feet === 0 ? refuse(`${name} cannot climb ${why}.`) : null;
}

/** Sets the change of height that this turn's helm order will make. */
export function planRise(
  { battle }: Scene,
  vehicle: Vehicle,
  { rise = 0 }: OrderOf<"climb">,
): OrderPlan<Vehicle> | Refusal {
  if (vehicle.design.element !== "air") return refuse(`${vehicle.name} is no aircraft.`);
  const title = `Make for ${vehicle.altitude + rise} ft`;
  return riseRefusal(battle, vehicle, rise) ?? { title, changes: { state: { rise } }, free: true };
}

export function heightToggles({ id: unit, design, state: { rise } }: Vehicle): HelmToggle[] {
  const step = (label: string, hint: string, by: number): HelmToggle => ({
    label,
    hint,
    on: rise * by > 0,
    order: { do: "climb", unit, rise: rise + by },
  });
  return design.glide
    ? [
        step("Updraft", "If the GM grants one: each press gains 5 ft on this move, at half speed.", FEET_STEP),
        ...(rise > 0 ? [step("Less", "Gain 5 ft less.", -FEET_STEP)] : []),
      ]
    : [
        step("Climb", "Each press ends this move 5 ft higher.", FEET_STEP),
        step("Descend", "Each press ends this move 5 ft lower.", -FEET_STEP),
      ];
}

interface HeightChange {
  /** The height that it gets to. */
  readonly altitude: number;
  /** What a glider comes down on, and at what height. */
  readonly encounters: readonly (Encounter & { readonly altitude: number })[];
  readonly heldBy?: Unit | Terrain;
}

/** An airship holds short of what is above or below it. A glider cannot, and comes down on it. */
function heightChangeTo(scene: Scene, craft: Vehicle, to: number): HeightChange {
  const step = Math.sign(to - craft.altitude) * FEET_STEP;
  const encounters: HeightChange["encounters"][number][] = [];
  for (let altitude = craft.altitude + step; altitude !== to + step; altitude += step) {
    const [{ value: other } = {}] = obstaclesIn(scene, { ...craft, altitude }, footprint(craft));
    if (!other) continue;
    if (!craft.design.glide || step > 0) return { altitude: altitude - step, encounters, heldBy: other };
    encounters.push({ other, at: centreOf(footprint(craft)), bowFirst: false, broken: 0, altitude });
  }
  return { altitude: to, encounters };
}

function changeHeight(tx: Transaction, craft: Vehicle, to: number): void {
  const isFlying = (): boolean => !hasCondition(tx.latest(craft), "broken");
  const note = (text: string, others?: string[]): void =>
    tx.log({ tone: "helm", id: craft.id, others, text, ruling: HEIGHT_RULING });
  if (!isFlying()) return;
  const { altitude, encounters, heldBy } = heightChangeTo(tx, tx.latest(craft), to);
  for (const encounter of encounters) {
    tx.changeUnit(craft, { altitude: encounter.altitude });
    const moved = tx.latest(craft);
    resolveCollision(tx, moved, encounter, turnRulesOf(tx, moved).collide(tx, moved, encounter));
    if (!isFlying()) return slideClear(tx, tx.latest(craft));
  }
  tx.changeUnit(craft, arrivalAt(craft, altitude));
  slideClear(tx, tx.latest(craft));
  if (heldBy) note(`${craft.name} holds at ${altitude} ft, clear of ${obstacleName(heldBy)}.`, obstacleIds(heldBy));
  else if (altitude === 0) note(`${craft.name} lands.`);
  else
    tx.log({
      tone: "helm",
      id: craft.id,
      text: `${craft.name} ${to > craft.altitude ? "climbs" : "descends"} to ${to} ft.`,
    });
}

function arrivalAt({ design }: Vehicle, altitude: number): UnitChanges<Vehicle> {
  return design.glide && altitude === 0 ? { altitude, speed: 0 } : { altitude };
}

function previewHeight(scene: Scene, craft: Vehicle, to: number): FollowUpPreview {
  const { altitude, encounters } = heightChangeTo(scene, craft, to);
  return {
    changes: { ...arrivalAt(craft, altitude), ...nearestFreePlace(scene, { ...craft, altitude }) },
    encounters,
  };
}

interface Climb {
  /** "climb to 60 ft" */
  readonly title: string;
  readonly followUp: NonNullable<OrderPlan["followUp"]>;
}

/** The change of height that follows a move of so many feet, if there is any. */
export function heightChangeAfterMove(craft: Vehicle, rise: number, feet: number): Climb | null {
  const { altitude, design } = craft;
  const sink = design.glide ? Math.ceil(feet / GLIDE_FEET) * FEET_STEP : 0;
  const to = Math.max(0, altitude + (rise || -sink));
  if (to === altitude) return null;
  const landing = design.glide ? "It lands" : "It lands, if nothing is under it";
  return {
    title: `${to > altitude ? "climb" : "descend"} to ${to} ft`,
    followUp: {
      forecast: to === 0 ? landing : undefined,
      perform: (tx) => changeHeight(tx, craft, to),
      foresee: (scene, end) => previewHeight(scene, { ...craft, ...end }, to),
    },
  };
}

/** The height that an order asks for: its own, or else the one that was set beforehand. */
export function requestedRise(battle: Battle, vehicle: Vehicle, order: HelmOrder): { readonly rise: number } | Refusal {
  if (order.do === "coast") return order.rise ? refuse("A change of height takes a driver's action.") : { rise: 0 };
  const { rise = vehicle.state.rise } = order;
  return riseRefusal(battle, vehicle, rise) ?? { rise };
}
