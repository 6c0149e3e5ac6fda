import type { Unit } from "../../battle/unit.ts";
import { outward, stepped } from "../../grid/facing.ts";
import { footprint, type Hull, hullOf } from "../../grid/hull.ts";
import { distance, overlaps, type Rect } from "../../grid/rect.ts";
import { swingTouches } from "../../grid/swing.ts";
import type { Scene } from "../rulebook.ts";
import { obstaclesIn } from "./obstacles.ts";
import type { HullStep } from "./trace-path.ts";

/**
 * The nearest free place for a unit that is being run over, outside the rest of the mover's path.
 * The search spreads through open water only, so nothing is pushed through a bank or another hull.
 */
export function placeOutOfPath(scene: Scene, victim: Unit, mover: Unit, path: readonly HullStep[]): Hull | null {
  const start = footprint(victim);
  const reach = mover.length + mover.beam;
  const heading = path[0]?.hull.facing ?? mover.facing;
  const directions = (["port", "starboard", "fore", "aft"] as const).map((side) => outward(heading, side));
  const inPath = (rect: Rect): boolean =>
    path.some(({ hull, swing }) => (swing ? swingTouches(swing, rect) : overlaps(footprint(hull), rect)));

  const places = new Map([[`${victim.x} ${victim.y}`, hullOf(victim)]]);
  for (const place of places.values()) {
    if (!inPath(footprint(place))) return place;
    for (const direction of directions) {
      const next = stepped(place, direction, 1);
      const key = `${next.x} ${next.y}`;
      const rect = footprint(next);
      const open = (): boolean => !overlaps(rect, footprint(mover)) && obstaclesIn(scene, victim, rect).length === 0;
      if (!places.has(key) && distance(rect, start) <= reach && open()) places.set(key, next);
    }
  }
  return null;
}
