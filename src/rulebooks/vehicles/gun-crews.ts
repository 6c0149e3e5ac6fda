import { type Arc, crewOf } from "../../battle/unit.ts";
import { readyBatteriesOf } from "../../rules/combat/plan-volley.ts";
import type { ReadyBattery, Scene } from "../../rules/rulebook.ts";
import { mountsOf } from "../../rules/units/parts.ts";
import { maxCrew, type Vehicle } from "./schema.ts";

/** With a short crew, each arc fires that share of its weapons in a round, rounded up. */
export function readyBatteries(_: Scene, vehicle: Vehicle): ReadyBattery[] {
  const all = readyBatteriesOf(vehicle);
  const [crew, full] = [crewOf(vehicle), maxCrew(vehicle.design)];
  if (crew >= full) return all;
  // An extra weapon has a crew of its own.
  const arcs = mountsOf(vehicle).flatMap(({ arc, extra }) => (extra ? [] : arc));
  const shotsLeftIn = (arc: Arc): number =>
    Math.ceil((arcs.filter((each) => each === arc).length * crew) / full) -
    (vehicle.fired ?? []).filter((place) => arcs[place] === arc).length;
  const shots = new Map<Arc, number>();
  return all.map((station) => {
    const { battery, ready } = station;
    if (battery.extra) return station;
    const left = Math.max(0, shots.get(battery.arc) ?? shotsLeftIn(battery.arc));
    shots.set(battery.arc, left - ready.length);
    return { battery, ready: ready.slice(0, left), unmanned: ready.slice(left) };
  });
}
