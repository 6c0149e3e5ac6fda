import { sieve } from "../battle/groups.ts";
import { isGone, type Unit } from "../battle/unit.ts";
import { terrainOf, unitsWithin } from "../battle/whereabouts.ts";
import { stepped } from "../grid/facing.ts";
import { footprint, type Hull } from "../grid/hull.ts";
import { isSolid } from "./collisions.ts";
import { pullOn } from "./free-move.ts";
import type { Play } from "./play.ts";
import { bookOf, type Scene } from "./rulebook.ts";
import { push } from "./sail.ts";

// Swimmers and flotsam. A vehicle's drift is part of its move, and is its own book's affair.

function isInWater(scene: Scene, hull: Hull): boolean {
  const space = footprint(hull);
  return (
    terrainOf(scene.battle.chart)
      .within(space)
      .every(({ value }) => value === "water" || value === "shallows") &&
    !unitsWithin(scene.battle, space).some((other) => !isGone(other) && isSolid(scene, other))
  );
}

function floats(scene: Scene, unit: Unit): boolean {
  return !unit.aboard && unit.altitude === 0 && !isGone(unit) && (bookOf(scene, unit).floats?.(unit) ?? false);
}

/** The current carries it, harmlessly, until something is in the way or it is washed ashore. */
export function driftLoose(play: Play, unit: Unit): void {
  const drift = floats(play, unit) && isInWater(play, unit) && pullOn(play, unit);
  if (!drift) return;
  const { scale } = play.battle.chart;
  const feet = unit.banked.drift + drift.feet;
  let cells = 0;
  while ((cells + 1) * scale <= feet && isInWater(play, stepped(unit, drift.toward, cells))) cells++;
  if (unit.banked.drift !== feet % scale) play.change(unit, { banked: { ...unit.banked, drift: feet % scale } });
  const moved = push(play, unit, drift.toward, cells) * scale;
  // A line for each barrel in every round would bury the log.
  if (moved > 0 && bookOf(play, unit).creature)
    play.note({
      tone: "helm",
      id: unit.id,
      text: `${unit.name} drifts ${moved} ft ${drift.toward}.`,
      ruling: "A swimmer with no swim speed drifts with the current as its turn ends.",
    });
}

const floatersIn = sieve(floats);

/** As a round ends, whatever has had no turn in it drifts. */
export function driftIdlers(play: Play, round: number): void {
  if (play.battle.chart.currents.length === 0) return;
  for (const unit of floatersIn(play)) if (unit.lastRound < round) driftLoose(play, play.latest(unit));
}
