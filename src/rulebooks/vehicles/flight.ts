import type { Battle, Terrain } from "../../battle/battle.ts";
import { has, type Unit } from "../../battle/unit.ts";
import { footprint } from "../../grid/hull.ts";
import { centreOf } from "../../grid/rect.ts";
import { meetingOfHull, meetingOnLand, resolveCollision } from "../../rules/collisions.ts";
import { PACE } from "../../rules/course.ts";
import { nameOf, obstaclesIn } from "../../rules/obstacles.ts";
import type { UnitOrder } from "../../rules/orders.ts";
import type { Play } from "../../rules/play.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import { type Plan, type Scene, type Switch, type TurnRules, turnRulesOf } from "../../rules/rulebook.ts";
import { fullSpeed, halfPaced } from "./speed.ts";
import { HIGHEST, type Vehicle } from "./vehicle.ts";

/** A glider sinks 5 ft in so many. */
export const GLIDE_FEET = 30;
const HEIGHT_RULING = "An aircraft makes its move at the height that it had, and then changes height.";

/** At height 0 an aircraft is at home on water and on open ground. */
export function meetingInAir(scene: Scene, craft: Vehicle, other: Unit | Terrain): ReturnType<TurnRules["meets"]> {
  return meetingOnLand(scene, craft, other) === "passes" ? "passes" : meetingOfHull(scene, craft, other, false);
}

function riseRefusal(battle: Battle, vehicle: Vehicle, rise: number): Refusal | null {
  const { name, altitude, design } = vehicle;
  if (rise === 0) return null;
  if (design.element !== "air") return refuse(`${name} is no aircraft.`);
  if (rise % PACE !== 0) return refuse(`Height changes in steps of ${PACE} ft.`);
  if (design.glide && rise < 0) return refuse("A glider sinks only as it moves. Dash to lose height faster.");
  const most = design.engine?.climb ?? halfPaced(design.glide ?? 0);
  if (Math.abs(rise) > most)
    return refuse(`${name} can ${rise > 0 ? "gain" : "lose"} at most ${most} ft of height a turn.`);
  if (altitude + rise < 0) return refuse(`${name} is only ${altitude} ft up.`);
  if (altitude + rise > HIGHEST) return refuse(`Nothing flies above ${HIGHEST} ft.`);
  const { feet, why } = fullSpeed(battle, vehicle);
  return rise > 0 && design.engine && feet === 0 ? refuse(`${name} cannot climb ${why}.`) : null;
}

/** Sets the change of height that this turn's helm order will make. */
export function planRise({ battle }: Scene, vehicle: Vehicle, { rise = 0 }: UnitOrder): Plan<Vehicle> | Refusal {
  if (vehicle.design.element !== "air") return refuse(`${vehicle.name} is no aircraft.`);
  const title = `Make for ${vehicle.altitude + rise} ft`;
  return riseRefusal(battle, vehicle, rise) ?? { title, changes: { state: { rise } }, free: true };
}

export function heightSwitches({ id: unit, design, state: { rise } }: Vehicle): Switch[] {
  const step = (label: string, hint: string, by: number): Switch => ({
    label,
    hint,
    on: rise * by > 0,
    order: { do: "climb", unit, rise: rise + by },
  });
  return design.glide
    ? [
        step("Updraft", "If the GM grants one: each press gains 5 ft on this move, at half speed.", PACE),
        ...(rise > 0 ? [step("Less", "Gain 5 ft less.", -PACE)] : []),
      ]
    : [
        step("Climb", "Each press ends this move 5 ft higher.", PACE),
        step("Descend", "Each press ends this move 5 ft lower.", -PACE),
      ];
}

/** An airship holds short of what is above or below it. A glider cannot, and comes down on it. */
function changeHeight(play: Play, craft: Vehicle, to: number): void {
  const note = { tone: "helm", id: craft.id } as const;
  const isFlying = (): boolean => !has(play.latest(craft), "broken");
  const step = Math.sign(to - craft.altitude) * PACE;
  for (let altitude = craft.altitude + step; altitude !== to + step && isFlying(); altitude += step) {
    const moved = { ...play.latest(craft), altitude };
    const [{ value: other } = {}] = obstaclesIn(play, moved, footprint(moved));
    if (other && !(craft.design.glide && step < 0)) {
      const text = `${craft.name} holds at ${altitude - step} ft, clear of ${nameOf(other)}.`;
      return play.note({ ...note, text, ruling: HEIGHT_RULING });
    }
    play.change(craft, { altitude });
    if (!other) continue;
    const meeting = { other, at: centreOf(footprint(moved)), bowFirst: false, broken: 0 };
    resolveCollision(play, moved, meeting, turnRulesOf(play, moved).collide(play, moved, meeting));
  }
  if (to > 0 || !isFlying()) return;
  if (craft.design.glide) play.change(craft, { speed: 0 });
  play.note({ ...note, text: `${craft.name} lands.`, ruling: HEIGHT_RULING });
}

interface Climb {
  /** "climb to 60 ft" */
  words(ending: "" | "s"): string;
  readonly sequel: NonNullable<Plan["sequel"]>;
}

/** The change of height that follows a move of so many feet, if there is any. */
export function climbOf(craft: Vehicle, rise: number, feet: number): Climb | null {
  const { altitude, design } = craft;
  const sink = design.glide ? Math.ceil(feet / GLIDE_FEET) * PACE : 0;
  const to = Math.max(0, altitude + (rise || -sink));
  if (to === altitude) return null;
  const landing = design.glide ? "It lands, and hits whatever is under it" : "It lands, if nothing is under it";
  return {
    words: (ending) => `${to > altitude ? "climb" : "descend"}${ending} to ${to} ft`,
    sequel: { forecast: to === 0 ? landing : undefined, perform: (play) => changeHeight(play, craft, to) },
  };
}

/** The height that an order asks for: its own, or else the one that was set beforehand. */
export function riseOf(battle: Battle, vehicle: Vehicle, order: UnitOrder): { readonly rise: number } | Refusal {
  if (order.do === "coast") return order.rise ? refuse("A change of height takes a driver's action.") : { rise: 0 };
  const { rise = vehicle.state.rise } = order;
  return riseRefusal(battle, vehicle, rise) ?? { rise };
}
