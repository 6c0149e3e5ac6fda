import { type Arc, crewOf } from "../../battle/unit.ts";
import { mountsOf } from "../../rules/parts.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { type Station, stationsOf } from "../../rules/volley.ts";
import { complement, type Vehicle } from "./vehicle.ts";

/** With a short crew, each arc fires that share of its weapons in a round, rounded up. */
export function stations(_: Scene, vehicle: Vehicle): Station[] {
  const all = stationsOf(vehicle);
  const [crew, full] = [crewOf(vehicle), complement(vehicle.design)];
  if (crew >= full) return all;
  const arcs = mountsOf(vehicle).map(({ arc }) => arc);
  const shotsLeftIn = (arc: Arc): number =>
    Math.ceil((arcs.filter((each) => each === arc).length * crew) / full) -
    (vehicle.fired ?? []).filter((place) => arcs[place] === arc).length;
  const shots = new Map<Arc, number>();
  return all.map(({ battery, ready }) => {
    const left = Math.max(0, shots.get(battery.arc) ?? shotsLeftIn(battery.arc));
    shots.set(battery.arc, left - ready.length);
    return { battery, ready: ready.slice(0, left), unmanned: ready.slice(left) };
  });
}
