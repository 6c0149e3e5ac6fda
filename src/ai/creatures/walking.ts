import { carrierOf, isAshore, ridersOf, unitsWithin } from "../../battle/spatial-queries.ts";
import { isBeaten, isDying, spanOf, type Unit } from "../../battle/unit.ts";
import { deckToMap } from "../../grid/deck.ts";
import { FACING_VECTORS } from "../../grid/facing.ts";
import { cellsFor, footprint, footprintAt } from "../../grid/hull.ts";
import { centreOf, distance, grown, type Rect, separation, square } from "../../grid/rect.ts";
import { knownActions } from "../../rules/actions/known-actions.ts";
import { grapplesOf } from "../../rules/boarding/find-grapples.ts";
import { unreachableRefusal } from "../../rules/combat/targets.ts";
import { isIntactShip } from "../../rules/crew/berths.ts";
import { postsOf } from "../../rules/crew/posts.ts";
import { fieldsOf, type UnitOrder } from "../../rules/orders.ts";
import { bookOf, turnRulesOf } from "../../rules/rulebook.ts";
import type { WalkStep } from "../../rules/types/movement.ts";
import { workingGuns } from "../assessment/weapon-estimates.ts";
import { type AiContext, feetTo, legalPlan, orderIfLegal } from "../context.ts";
import { isLandBetween, routeDistanceTo } from "../navigation/pathfinding.ts";
import { objectiveOf } from "../objectives/choose-objective.ts";
import type { CreatureChoice } from "./choose-action.ts";
import { friendsOf } from "./company.ts";
import { threatOf } from "./threat.ts";

const SWIMMABLE_FEET = 120;
/** A rider goes after an enemy on foot only if it is this near. */
const MAX_CHASE_FEET = 60;

/** Its own deck, and those that are grappled to it. */
export function reachableDecks({ battle, unit }: AiContext): string[] {
  const ship = carrierOf(battle, unit);
  return ship ? [ship.id, ...grapplesOf(battle, ship).flatMap(({ by, on }) => [by, on])] : [];
}

/** A creature that flies or swims, and has no duty aboard, goes wherever its enemies are, and needs no ship. */
function isRover(context: AiContext): boolean {
  const { unit } = context;
  const { flies, swims } = bookOf(context, unit).creature?.gait(unit) ?? {};
  return !!(flies || swims) && !!unit.design.abilities && !unit.aboard?.captain && unit.aboard?.role !== "crew";
}

/** Any other does not leave a vehicle that can still fight, and one that is dry does not enter the water. */
function isAcceptableGround(context: AiContext, { ground }: WalkStep): boolean {
  const { battle, unit } = context;
  const ship = carrierOf(battle, unit);
  if (isRover(context)) return ground !== "air" || !!bookOf(context, unit).creature?.gait(unit).flies;
  if (ship && !isBeaten(ship)) return typeof ground !== "string" && reachableDecks(context).includes(ground.id);
  if (ground !== "water")
    return ground !== "air" && (typeof ground === "string" || ground === ship || !isBeaten(ground));
  return !!bookOf(context, unit).creature?.gait(unit).swims || (!ship && !isAshore(battle, unit));
}

/** The shortest walk to where `cost` is least, if that is below `limit` and better than staying. */
function walkToLowestCost(
  context: AiContext,
  cost: (space: Rect) => number,
  limit: number = Infinity,
): UnitOrder | null {
  const { unit } = context;
  const costToBeat = Math.min(limit, cost(footprint(unit)));
  if (costToBeat <= 0) return null;
  const walks = (turnRulesOf(context, unit).helmChoices(context, unit)[0]?.orders ?? [])
    .map(({ order, feet }) => {
      const { to, facing } = fieldsOf(order);
      return { order, feet, cost: to ? cost(footprintAt(unit, { ...to, facing })) : Infinity };
    })
    .filter((walk) => walk.cost < costToBeat)
    .sort((a, b) => a.cost - b.cost || a.feet - b.feet);
  const best = walks.find(({ order }) => {
    const walkStep = legalPlan(context, order)?.walkEnd;
    return walkStep && isAcceptableGround(context, walkStep);
  });
  return best?.order ?? null;
}

/** The enemies that it could get to and hit. One that keeps to the water goes for swimmers, and else for hulls. */
function quarryOf(context: AiContext, enemies: readonly Unit[]): readonly Unit[] {
  const { battle, unit, priorityTarget } = context;
  const { walks = false, flies = false, swims = false } = bookOf(context, unit).creature?.gait(unit) ?? {};
  const ship = carrierOf(battle, unit);
  const decks = reachableDecks(context);
  const staysAboard = ship && !isBeaten(ship) && !isRover(context);
  const creatures = enemies.filter(
    (enemy) =>
      bookOf(context, enemy).creature && !unreachableRefusal(context, unit, { unit: enemy, measure: "damage" }),
  );
  const swimmers = creatures.filter((enemy) => !enemy.aboard && enemy.altitude === 0 && !isAshore(battle, enemy));
  if (swims && !ship && swimmers.length > 0) return swimmers;
  const reachable =
    walks || flies
      ? creatures.filter(
          (enemy) =>
            !staysAboard ||
            (enemy.aboard ? decks.includes(enemy.aboard.ship) : feetTo(context, enemy) <= MAX_CHASE_FEET),
        )
      : enemies.filter(({ aboard }) => !aboard);
  if (priorityTarget && reachable.includes(priorityTarget) && !staysAboard) return [priorityTarget];
  if (reachable.length > 0) return reachable;
  return enemies.filter(({ id, crew }) => (isRover(context) ? creatures.length === 0 : crew > 0 && decks.includes(id)));
}

function isArcher(context: AiContext): boolean {
  const { unit } = context;
  if (unit.design.abilities) return !threatOf(unit).isMelee;
  const guns = workingGuns(context, unit);
  const melee = guns.filter(({ weapon }) => weapon.style === "melee");
  return guns.some(({ damage }) => melee.every((each) => each.damage < damage));
}

/** Walks toward an enemy that it can get to. One that has a shot walks only if it can reach melee this turn. */
export function walkTowardEnemy(
  context: AiContext,
  enemies: readonly Unit[],
  best: CreatureChoice | null,
): UnitOrder | null {
  const { battle, unit } = context;
  const { creature } = bookOf(context, unit);
  const walks = creature?.gait(unit).walks ?? false;
  const targets = quarryOf(context, enemies);
  const hasShot = !!best && !(best.atHull && targets.some((target) => bookOf(context, target).creature));
  const [first] = targets;
  if (!first) return null;
  const meleeWeapons = workingGuns(context, unit).filter(({ weapon }) => weapon.style === "melee");
  const reach = Math.max(1, ...meleeWeapons.map(({ weapon }) => Math.floor(weapon.range.long / battle.chart.scale)));
  if (isArcher(context) && (hasShot || (unit.design.abilities && creature?.hasActed(unit)))) return null;
  const places = targets.map(footprint);
  const cellsOutOfReach = (space: Rect): number => {
    let least = Infinity;
    for (const place of places) {
      const { x, y } = separation(space, place);
      const gap = distance(space, place, battle.settings.diagonals) - reach;
      least = Math.min(least, gap > 0 ? gap + Math.min(x, y) / 100 : 0);
    }
    return least;
  };
  const route =
    !walks &&
    cellsOutOfReach(footprint(unit)) > 0 &&
    isLandBetween(context, unit, footprint(first)) &&
    routeDistanceTo(context, unit, footprint(first));
  return walkToLowestCost(
    context,
    route ? (space) => cellsOutOfReach(space) && route(centreOf(space)) : cellsOutOfReach,
    hasShot ? 0.5 : Infinity,
  );
}

/** The ships of its own side that are near, for a creature that is in the water and has no wish to be. */
export function decksToSwimTo(context: AiContext): Rect[] {
  const { battle, unit } = context;
  if (unit.aboard || !bookOf(context, unit).creature?.gait(unit).walks || isRover(context) || isAshore(battle, unit))
    return [];
  return unitsWithin(battle, grown(footprint(unit), cellsFor(SWIMMABLE_FEET, battle.chart.scale)))
    .filter((ship) => ship.side === unit.side && isIntactShip(context, ship) && !isBeaten(ship))
    .map(footprint);
}

export function climbAboard(context: AiContext): UnitOrder | null {
  const decks = decksToSwimTo(context);
  return decks.length > 0
    ? walkToLowestCost(context, (space) => Math.min(...decks.map((deck) => distance(space, deck))))
    : null;
}

/** Walks to a dying friend whom it could heal by touch, if it can get there this turn. */
export function walkToDyingFriend(context: AiContext): UnitOrder | null {
  const { unit } = context;
  const touches = knownActions(unit).filter(({ action }) => action.heal && action.reach && !action.revives);
  const dying = touches.length > 0 ? friendsOf(context).filter(isDying).map(footprint) : [];
  if (dying.length === 0 || !touches.some(({ action }) => orderIfLegal(context, "use", { action: action.name })))
    return null;
  return walkToLowestCost(
    context,
    (space) => Math.max(0, Math.min(...dying.map((place) => distance(space, place))) - 1),
    1,
  );
}

/** Walks toward the nearest fire on a ship of its own side, where fires can spread. */
export function walkToFire(context: AiContext): UnitOrder | null {
  const { battle, unit } = context;
  const ship = carrierOf(battle, unit);
  if (!battle.settings.disasters || !ship?.fires?.length || ship.side !== unit.side) return null;
  if (turnRulesOf(context, unit).fireRefusal(context, unit)) return null;
  const places = ship.fires.map((fire) => square(deckToMap(ship, fire, 1), 1));
  return walkToLowestCost(context, (space) => Math.abs(Math.min(...places.map((place) => distance(space, place))) - 1));
}

/** Walks toward the nearest of its ship's weapons that nobody mans. */
function walkToFreeWeapon(context: AiContext, ship: Unit): UnitOrder | null {
  const { battle, unit } = context;
  const manned = new Set(ridersOf(battle, ship).map(({ aboard }) => aboard?.post));
  const places = postsOf(context, ship)
    .filter(({ id, kind, below = false }) => kind === "weapon" && !manned.has(id) && below === unit.aboard?.below)
    .flatMap(({ at }) => at.map((cell) => square(deckToMap(ship, cell, spanOf(unit)), 1)));
  if (places.length === 0) return null;
  return walkToLowestCost(context, (space) =>
    Math.max(0, Math.min(...places.map((place) => distance(space, place))) - 1),
  );
}

/** Mans one of its ship's weapons, or walks to one, if it has no post and could still fire. */
export function manFreeWeapon(context: AiContext, ship: Unit): UnitOrder | null {
  const { unit } = context;
  if (unit.aboard?.post || turnRulesOf(context, unit).fireRefusal(context, unit)) return null;
  return orderIfLegal(context, "man", { part: "weapon" }) ?? walkToFreeWeapon(context, ship);
}

/** Walks where a ship in the same stance would sail. */
export function walkTowardObjective(context: AiContext): UnitOrder | null {
  const { unit, battle } = context;
  const objective = objectiveOf(context);
  if (objective.cruiseFeet === undefined) {
    const cost = (space: Rect): number => objective.cellsToGo(centreOf(space), unit.facing, false);
    return (
      walkToLowestCost(context, cost) ??
      (objective.movesFirst && cost(footprint(unit)) > 1 ? orderIfLegal(context, "dash") : null)
    );
  }
  const { x, y } = FACING_VECTORS[objective.heading ?? unit.facing];
  const cells = Math.floor(objective.cruiseFeet / battle.chart.scale);
  return walkToLowestCost(context, (space) => Math.hypot(unit.x + x * cells - space.x, unit.y + y * cells - space.y));
}
