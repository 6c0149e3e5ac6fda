import { unitIn } from "../../../battle/battle.ts";
import { carrierOf } from "../../../battle/spatial-queries.ts";
import { nearestFoe } from "../../../board/camera/extents.ts";
import { footprint } from "../../../grid/hull.ts";
import { distance, enclosing, grown, type Rect } from "../../../grid/rect.ts";
import { isOfficer } from "../../../rules/crew/offices.ts";
import type { Screen } from "../../../view/screen.ts";

const NEAR_FEET = 30;
const FARTHEST_SHOWN_FEET = 500;
/** Cells of room round a ship, for its label. */
const MARGIN = 3;

/** While no enemy is near enough to walk to, an officer's turn is about the ship and her enemy, and not the deck. */
export function officersArea({ battle, scene }: Screen): Rect | null {
  const active = unitIn(scene.battle, battle.active);
  const ship = active && isOfficer(scene.battle, active) && carrierOf(scene.battle, active);
  if (!ship) return null;
  const [hull, foe] = [footprint(ship), nearestFoe(battle)];
  const feet = foe ? distance(hull, footprint(foe)) * battle.chart.scale : Infinity;
  if (feet <= NEAR_FEET) return null;
  return grown(foe && feet <= FARTHEST_SHOWN_FEET ? enclosing(hull, footprint(foe)) : hull, MARGIN);
}
