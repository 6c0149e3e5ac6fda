import { unitWithChanges } from "../../battle/apply.ts";
import { toCurrentScale } from "../../battle/chart-scale.ts";
import type { Unit } from "../../battle/unit.ts";
import { meanRoll } from "../../dice/notation.ts";
import { type Facing, runsEastWest } from "../../grid/facing.ts";
import { footprint } from "../../grid/hull.ts";
import { overlaps, type Rect } from "../../grid/rect.ts";
import { helmOf, sailsOf } from "../../rules/armament/rig-parts.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { bookOf, type Scene, turnRulesOf } from "../../rules/rulebook.ts";
import { planOrder } from "../../rules/turns/plan-order.ts";
import { hpLeft, withPartHp } from "../../rules/units/parts.ts";
import type { AiContext } from "../context.ts";
import { hullShareLostPerRound, topSpeedOf } from "./fight-estimates.ts";
import { damagePerHit, type GunGroup } from "./weapon-estimates.ts";

// When to shoot at the sails or the helm of an enemy that wins by reaching an area.

/** What a shot does to each, beside one at a hull with no threshold. Sails take half, and a helm is seldom hit. */
const SHOT_WORTH = { sails: 0.6, helm: 1 / 3 };
/** A part can be jury-rigged, so wrecking it must take less than this share of the shots that would beat the ship. */
const MAX_COST_SHARE = 0.6;

/** Whether she would lose half of her speed or more with her sails, as one with good oars would not. */
export function dependsOnSails(scene: Scene, ship: Unit): boolean {
  const sails = sailsOf(scene, ship);
  if (!sails || hpLeft(ship, sails) === 0 || !bookOf(scene, ship).rig(scene, ship).sails) return false;
  const dismasted = turnRulesOf(scene, ship).atNextTurn({ ...ship, ...withPartHp(ship, sails, 0) });
  const rowing = planOrder(scene, dismasted, { do: "propel", unit: ship.id, propulsion: "oars" });
  const atBest = isRefusal(rowing) ? dismasted : unitWithChanges(dismasted, rowing.changes);
  return 2 * topSpeedOf(scene, atBest) <= topSpeedOf(scene, ship);
}

/** Whether she would come to the area without turning. */
function isDeadAhead(ship: Unit, area: Rect): boolean {
  const hull = footprint(ship);
  const axis = runsEastWest(ship.facing) ? "x" : "y";
  const isForward = area[axis] > hull[axis] === ["east", "south"].includes(ship.facing);
  return isForward && overlaps({ ...hull, [axis]: area[axis] }, area);
}

/** A ship moves along one axis at a time, at the speed that the wind allows on each heading. */
function roundsToReach(scene: Scene, ship: Unit, area: Rect): number {
  const hull = footprint(ship);
  const legs = [
    ["east", area.x - hull.x - hull.width],
    ["west", hull.x - area.x - area.width],
    ["south", area.y - hull.y - hull.height],
    ["north", hull.y - area.y - area.height],
  ] as const;
  const speedTo = (heading: Facing): number => bookOf(scene, ship).turns?.fullSpeed(scene, ship, heading) ?? 0;
  return legs.reduce(
    (sum, [heading, cells]) => sum + (cells > 0 ? (cells * scene.battle.chart.scale) / speedTo(heading) : 0),
    0,
  );
}

/** The part whose loss would stop her soonest, if she cannot be sunk before she gets there. */
export function partThatStops(context: AiContext, { weapon }: GunGroup, foe: Unit): "sails" | "helm" | undefined {
  const { battle, goals, unit } = context;
  if (!battle.settings.armament || weapon.blast || weapon.style === "melee") return undefined;
  const goal = goals.find(({ reach, side, unit: named }) => reach && (named ? named === foe.id : side === foe.side));
  if (!goal?.reach || !foe.hp) return undefined;
  const area = toCurrentScale(battle.chart, goal.reach);
  const hull = foe.hp - (bookOf(context, foe).breakPoint?.(foe, battle.settings) ?? 0);
  if (roundsToReach(context, foe, area) * hullShareLostPerRound(context, unit, foe) * foe.hp >= hull) return undefined;

  const parts = {
    sails: dependsOnSails(context, foe) && sailsOf(context, foe),
    helm: !isDeadAhead(foe, area) && helmOf(context, foe),
  };
  const shotsFor = (kind: keyof typeof parts): number =>
    ((parts[kind] && hpLeft(foe, parts[kind])) || Infinity) / meanRoll(weapon.damage) / SHOT_WORTH[kind];
  const kind = shotsFor("sails") <= shotsFor("helm") ? "sails" : "helm";
  return shotsFor(kind) < (MAX_COST_SHARE * hull) / damagePerHit(context, weapon, foe) ? kind : undefined;
}
