import { ridersOf } from "../../battle/whereabouts.ts";
import { footprint } from "../../grid/hull.ts";
import { PACE } from "../../rules/course.ts";
import { hurtByFall } from "../../rules/falling.ts";
import { nameOf, obstaclesIn } from "../../rules/obstacles.ts";
import { instantChoice } from "../../rules/planning.ts";
import type { Play } from "../../rules/play.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import type { HelmChoice, Plan, Scene } from "../../rules/rulebook.ts";
import { HIGHEST } from "../vehicles/vehicle.ts";
import { halfSpeed, speedOf, travelsBy } from "./components.ts";
import type { Ship } from "./ship.ts";

/** Half its speed in the air, though even a ship with no way on it can sink. */
function mostRise({ battle }: Scene, ship: Ship): number {
  return halfSpeed(speedOf(battle, { ...ship, altitude: PACE }).feet);
}

function mostFall(scene: Scene, ship: Ship): number {
  return Math.min(ship.altitude, Math.max(PACE, mostRise(scene, ship)));
}

/** A change of height, all but its cost. */
export function planClimb(scene: Scene, ship: Ship, rise: number): Pick<Plan, "title" | "report" | "deed"> | Refusal {
  const { name, altitude: from } = ship;
  if (!travelsBy(ship.design, "air")) return refuse(`${name} cannot fly.`);
  if (ship.state.anchored) return refuse("Weigh anchor first.");
  const most = rise > 0 ? Math.min(mostRise(scene, ship), HIGHEST - from) : mostFall(scene, ship);
  if (most === 0) return refuse(`${name} can go no ${rise > 0 ? "higher" : "lower"}.`);
  if (rise === 0 || rise % PACE !== 0) return refuse(`Height changes in steps of ${PACE} ft.`);
  if (Math.abs(rise) > most) return refuse(`${name} can ${rise > 0 ? "gain" : "lose"} at most ${most} ft of height.`);
  for (let feet = PACE; feet <= Math.abs(rise); feet += PACE) {
    const [obstacle] = obstaclesIn(scene, { ...ship, altitude: from + Math.sign(rise) * feet }, footprint(ship));
    if (obstacle) return refuse(`${name} would strike ${nameOf(obstacle.value)}.`);
  }
  const altitude = from + rise;
  return {
    title: `${rise > 0 ? "Climb" : "Descend"} to ${altitude} ft`,
    report: `${rise > 0 ? "climbs" : "descends"} to ${altitude} ft`,
    deed: { perform: (play) => play.change(ship, { altitude }) },
  };
}

export function heightChoices(scene: Scene, ship: Ship): HelmChoice[] {
  if (!travelsBy(ship.design, "air")) return [];
  const step = (label: string, rise: number): HelmChoice =>
    instantChoice(label, `One action: ${Math.abs(rise)} ft ${rise > 0 ? "higher" : "lower"}.`, {
      do: "climb",
      unit: ship.id,
      rise,
    });
  return [step("Climb", mostRise(scene, ship) || PACE), step("Descend", -(mostFall(scene, ship) || PACE))];
}

export function fallFromAloft(play: Play, ship: Ship): void {
  play.note({ tone: "fate", id: ship.id, text: `${ship.name} drops out of the sky.` });
  play.change(ship, { altitude: 0 });
  for (const rider of ridersOf(play.battle, ship)) hurtByFall(play, rider, ship.altitude);
}
