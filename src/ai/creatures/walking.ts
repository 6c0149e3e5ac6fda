import { carrierOf, isAshore, ridersOf, unitsWithin } from "../../battle/spatial-queries.ts";
import { isBeaten, spanOf, type Unit } from "../../battle/unit.ts";
import { deckToMap } from "../../grid/deck.ts";
import { FACING_VECTORS } from "../../grid/facing.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { centreOf, distance, grown, type Rect, separation, square } from "../../grid/rect.ts";
import { grapplesOf } from "../../rules/boarding/find-grapples.ts";
import { unreachableRefusal } from "../../rules/combat/targets.ts";
import { isIntactShip } from "../../rules/crew/berths.ts";
import { postsOf } from "../../rules/crew/posts.ts";
import type { UnitOrder } from "../../rules/orders.ts";
import { bookOf, turnRulesOf } from "../../rules/rulebook.ts";
import type { WalkStep } from "../../rules/types/movement.ts";
import { workingGuns } from "../assessment/weapon-estimates.ts";
import { type AiContext, feetTo, legalPlan, orderIfLegal } from "../context.ts";
import { objectiveOf } from "../navigation/objective.ts";
import { isLandBetween, routeDistanceTo } from "../navigation/pathfinding.ts";

const SWIMMABLE_FEET = 120;

/** Its own deck, and those that are grappled to it. */
export function reachableDecks({ battle, unit }: AiContext): string[] {
  const ship = carrierOf(battle, unit);
  return ship ? [ship.id, ...grapplesOf(battle, ship).flatMap(({ by, on }) => [by, on])] : [];
}

/** Whoever rides something that can still go stays with it, and whoever is dry keeps dry. */
function isFirm(context: AiContext, { ground }: WalkStep): boolean {
  const { battle, unit } = context;
  const ship = carrierOf(battle, unit);
  if (ship && !isBeaten(ship)) return typeof ground !== "string" && reachableDecks(context).includes(ground.id);
  if (ground !== "water")
    return ground !== "air" && (typeof ground === "string" || ground === ship || !isBeaten(ground));
  return !!bookOf(context, unit).creature?.gait(unit).swims || (!ship && !isAshore(battle, unit));
}

/** The shortest walk to where `cost` is least, if that is below `limit` and better than staying. */
function walkDown(context: AiContext, cost: (space: Rect) => number, limit: number = Infinity): UnitOrder | null {
  const { unit } = context;
  const bar = Math.min(limit, cost(footprint(unit)));
  if (bar <= 0) return null;
  const walks = (turnRulesOf(context, unit).helmChoices(context, unit)[0]?.orders ?? [])
    .map(({ order, feet }) => ({ order, feet, cost: order.to ? cost(square(order.to, unit.length)) : Infinity }))
    .filter((walk) => walk.cost < bar)
    .sort((a, b) => a.cost - b.cost || a.feet - b.feet);
  const best = walks.find(({ order }) => {
    const walkStep = legalPlan(context, order)?.walkEnd;
    return walkStep && isFirm(context, walkStep);
  });
  return best?.order ?? null;
}

/** Toward an enemy that it could get at. One that has a shot walks only if that brings it to blows this turn. */
export function walkTowardEnemy(context: AiContext, enemies: readonly Unit[], hasShot: boolean): UnitOrder | null {
  const { battle, unit, priorityTarget: wanted } = context;
  const { walks = false } = bookOf(context, unit).creature?.gait(unit) ?? {};
  const ship = carrierOf(battle, unit);
  const decks = reachableDecks(context);
  const isMounted = ship && !isBeaten(ship);
  const within = enemies.filter((enemy) => {
    if (!walks) return true;
    if (!bookOf(context, enemy).creature || unreachableRefusal(context, unit, { unit: enemy, measure: "damage" }))
      return false;
    return !isMounted || (enemy.aboard ? decks.includes(enemy.aboard.ship) : feetTo(context, enemy) <= 60);
  });
  const crews = enemies.filter(({ id, crew }) => crew > 0 && decks.includes(id));
  const prey = wanted && within.includes(wanted) && !isMounted ? [wanted] : within.length > 0 ? within : crews;
  const [first] = prey;
  if (!first) return null;
  const arms = workingGuns(context, unit).filter(({ weapon }) => weapon.style === "melee");
  const reach = Math.max(1, ...arms.map(({ weapon }) => Math.floor(weapon.range.long / battle.chart.scale)));
  const isArcher = workingGuns(context, unit).some(({ damage }) => arms.every((arm) => arm.damage < damage));
  if (hasShot && isArcher) return null;
  const places = prey.map(footprint);
  const short = (space: Rect): number => {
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
    short(footprint(unit)) > 0 &&
    isLandBetween(context, unit, footprint(first)) &&
    routeDistanceTo(context, unit, footprint(first));
  return walkDown(context, route ? (space) => short(space) && route(centreOf(space)) : short, hasShot ? 0.5 : Infinity);
}

/** Out of the water, and on to the nearest ship of its own side. */
export function climbAboard(context: AiContext): UnitOrder | null {
  const { battle, unit } = context;
  if (unit.aboard || !bookOf(context, unit).creature?.gait(unit).walks || isAshore(battle, unit)) return null;
  const decks = unitsWithin(battle, grown(footprint(unit), cellsFor(SWIMMABLE_FEET, battle.chart.scale)))
    .filter((ship) => ship.side === unit.side && isIntactShip(context, ship) && !isBeaten(ship))
    .map(footprint);
  return decks.length > 0
    ? walkDown(context, (space) => Math.min(...decks.map((deck) => distance(space, deck))))
    : null;
}

/** Toward the nearest of its ship's weapons that nobody mans. */
export function walkToFreeWeapon(context: AiContext, ship: Unit): UnitOrder | null {
  const { battle, unit } = context;
  const manned = new Set(ridersOf(battle, ship).map(({ aboard }) => aboard?.post));
  const places = postsOf(context, ship)
    .filter(({ id, kind, below = false }) => kind === "weapon" && !manned.has(id) && below === unit.aboard?.below)
    .flatMap(({ at }) => at.map((cell) => square(deckToMap(ship, cell, spanOf(unit)), 1)));
  if (places.length === 0) return null;
  return walkDown(context, (space) => Math.max(0, Math.min(...places.map((place) => distance(space, place))) - 1));
}

/** With the purpose that a ship in its stance would have. */
export function walkTowardObjective(context: AiContext): UnitOrder | null {
  const { unit, battle } = context;
  const objective = objectiveOf(context);
  if (objective.cruiseFeet === undefined) {
    const cost = (space: Rect): number => objective.cellsToGo(centreOf(space), unit.facing, false);
    return (
      walkDown(context, cost) ??
      (objective.movesFirst && cost(footprint(unit)) > 1 ? orderIfLegal(context, "dash") : null)
    );
  }
  const { x, y } = FACING_VECTORS[objective.heading ?? unit.facing];
  const cells = Math.floor(objective.cruiseFeet / battle.chart.scale);
  return walkDown(context, (space) => Math.hypot(unit.x + x * cells - space.x, unit.y + y * cells - space.y));
}
