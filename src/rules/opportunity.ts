import { isEpic } from "../battle/chart.ts";
import { areEnemies, has, type Unit } from "../battle/unit.ts";
import { everyoneWithin } from "../battle/whereabouts.ts";
import { cellsFor, footprint, type Hull } from "../grid/hull.ts";
import { distance, enclosing, grown } from "../grid/rect.ts";
import type { Play } from "./play.ts";
import { restraintOn } from "./riding.ts";
import { bookOf, type Scene, turnRulesOf } from "./rulebook.ts";
import { outOfSight } from "./targets.ts";
import { sitsOut } from "./turn-order.ts";

export const LONGEST_REACH = 60;

/** A hostile creature that a move gives an opportunity attack. */
export interface Threat {
  readonly by: Unit;
  /** How many steps come before it. */
  readonly step: number;
}

function watches(scene: Scene, watcher: Unit, mover: Unit): boolean {
  const { battle } = scene;
  if (!areEnemies(watcher, mover) || has(mover, "invisible") || has(watcher, "blinded")) return false;
  // Nobody on a deck takes a swing at a passing hull.
  if (watcher.aboard && (isEpic(battle.chart) || !bookOf(scene, mover).creature)) return false;
  if (restraintOn(scene, watcher)) return false;
  return !sitsOut(scene, watcher) && !outOfSight(scene, watcher, { unit: mover, measure: "damage" });
}

/** Gives, for any path within the area of `bounds`, the threats along it in order. */
export function threatFinder(scene: Scene, mover: Unit, bounds: readonly Hull[]): (path: readonly Hull[]) => Threat[] {
  const { chart, settings } = scene.battle;
  const area = grown(bounds.map(footprint).reduce(enclosing, footprint(mover)), cellsFor(LONGEST_REACH, chart.scale));
  const near = turnRulesOf(scene, mover).provokes(mover) ? everyoneWithin(scene.battle, area) : [];
  const watchers = near
    .filter((by) => bookOf(scene, by).creature)
    .flatMap((by) => {
      const reach = bookOf(scene, by).creature?.reach(by);
      return reach && Math.abs(by.altitude - mover.altitude) <= reach && watches(scene, by, mover)
        ? [{ by, cells: cellsFor(reach, chart.scale) }]
        : [];
    });
  return (path) =>
    watchers
      .flatMap(({ by, cells }) => {
        const inReach = (hull: Hull): boolean => distance(footprint(by), footprint(hull), settings.diagonals) <= cells;
        const step = path.findIndex((hull, index) => inReach(path[index - 1] ?? mover) && !inReach(hull));
        return step < 0 ? [] : [{ by, step }];
      })
      .sort((a, b) => a.step - b.step);
}

export function threatsAlong(scene: Scene, mover: Unit, path: readonly Hull[]): Threat[] {
  return threatFinder(scene, mover, path)(path);
}

export function offerAttack(play: Play, threat: Threat, mover: Unit): void {
  const { chart, settings } = play.battle;
  const by = play.latest(threat.by);
  const { creature } = bookOf(play, by);
  const reach = creature?.reach(by);
  // Earlier in this same move it may have been run down, or pushed out of reach.
  const cells = distance(footprint(by), footprint(play.latest(mover)), settings.diagonals);
  if (!reach || cells > cellsFor(reach, chart.scale)) return;
  const question = `${mover.name} is leaving ${by.name}'s reach. Does ${by.name} make an opportunity attack?`;
  if (by.stance ?? play.ask({ question, by: by.id, yes: "Attack", no: "Let it go" }))
    creature?.riposte(play, by, play.latest(mover));
}
