import { isBeaten, spanOf, type Unit } from "../battle/unit.ts";
import { carrierOf, isAshore, ridersOf, unitsWithin } from "../battle/whereabouts.ts";
import { deckToMap } from "../grid/deck.ts";
import { STEP } from "../grid/facing.ts";
import { cellsFor, footprint } from "../grid/hull.ts";
import { centreOf, distance, grown, type Rect, separation, square } from "../grid/rect.ts";
import { isAfloat } from "../rules/berths.ts";
import type { Footing } from "../rules/footings.ts";
import { grapplesOf } from "../rules/grapple.ts";
import type { UnitOrder } from "../rules/orders.ts";
import { postsOf } from "../rules/posts.ts";
import { bookOf, turnRulesOf } from "../rules/rulebook.ts";
import { outOfSight } from "../rules/targets.ts";
import { gunsOf } from "./guns.ts";
import { purposeOf } from "./purpose.ts";
import { isCutOff, routeTo } from "./route.ts";
import { feetTo, ifLegal, planOf, type Watch } from "./watch.ts";

const SWIMMABLE_FEET = 120;

/** Its own deck, and those that are grappled to it. */
export function decksOpenTo({ battle, unit }: Watch): string[] {
  const ship = carrierOf(battle, unit);
  return ship ? [ship.id, ...grapplesOf(battle, ship).flatMap(({ by, on }) => [by, on])] : [];
}

/** Whoever rides something that can still go stays with it, and whoever is dry keeps dry. */
function isFirm(watch: Watch, { ground }: Footing): boolean {
  const { battle, unit } = watch;
  const ship = carrierOf(battle, unit);
  if (ship && !isBeaten(ship)) return typeof ground !== "string" && decksOpenTo(watch).includes(ground.id);
  if (ground !== "water")
    return ground !== "air" && (typeof ground === "string" || ground === ship || !isBeaten(ground));
  return !!bookOf(watch, unit).creature?.gait(unit).swims || (!ship && !isAshore(battle, unit));
}

/** The shortest walk to where `cost` is least, if that is below `limit` and better than staying. */
function walkDown(watch: Watch, cost: (space: Rect) => number, limit: number = Infinity): UnitOrder | null {
  const { unit } = watch;
  const bar = Math.min(limit, cost(footprint(unit)));
  if (bar <= 0) return null;
  const walks = (turnRulesOf(watch, unit).helm(watch, unit)[0]?.orders ?? [])
    .map(({ order, feet }) => ({ order, feet, cost: order.to ? cost(square(order.to, unit.length)) : Infinity }))
    .filter((walk) => walk.cost < bar)
    .sort((a, b) => a.cost - b.cost || a.feet - b.feet);
  const best = walks.find(({ order }) => {
    const footing = planOf(watch, order)?.footing;
    return footing && isFirm(watch, footing);
  });
  return best?.order ?? null;
}

/** Toward an enemy that it could get at. One that has a shot walks only if that brings it to blows this turn. */
export function walkUpTo(watch: Watch, enemies: readonly Unit[], hasShot: boolean): UnitOrder | null {
  const { battle, unit, wanted } = watch;
  const { walks = false } = bookOf(watch, unit).creature?.gait(unit) ?? {};
  const ship = carrierOf(battle, unit);
  const decks = decksOpenTo(watch);
  const isMounted = ship && !isBeaten(ship);
  const within = enemies.filter((enemy) => {
    if (!walks) return true;
    if (!bookOf(watch, enemy).creature || outOfSight(watch, unit, { unit: enemy, measure: "damage" })) return false;
    return !isMounted || (enemy.aboard ? decks.includes(enemy.aboard.ship) : feetTo(watch, enemy) <= 60);
  });
  const crews = enemies.filter(({ id, crew }) => crew > 0 && decks.includes(id));
  const prey = wanted && within.includes(wanted) && !isMounted ? [wanted] : within.length > 0 ? within : crews;
  const [first] = prey;
  if (!first) return null;
  const arms = gunsOf(watch, unit).filter(({ weapon }) => weapon.style === "melee");
  const reach = Math.max(1, ...arms.map(({ weapon }) => Math.floor(weapon.range.long / battle.chart.scale)));
  const isArcher = gunsOf(watch, unit).some(({ damage }) => arms.every((arm) => arm.damage < damage));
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
    isCutOff(watch, unit, footprint(first)) &&
    routeTo(watch, unit, footprint(first));
  return walkDown(watch, route ? (space) => short(space) && route(centreOf(space)) : short, hasShot ? 0.5 : Infinity);
}

/** Out of the water, and on to the nearest ship of its own side. */
export function climbAboard(watch: Watch): UnitOrder | null {
  const { battle, unit } = watch;
  if (unit.aboard || !bookOf(watch, unit).creature?.gait(unit).walks || isAshore(battle, unit)) return null;
  const decks = unitsWithin(battle, grown(footprint(unit), cellsFor(SWIMMABLE_FEET, battle.chart.scale)))
    .filter((ship) => ship.side === unit.side && isAfloat(watch, ship) && !isBeaten(ship))
    .map(footprint);
  return decks.length > 0 ? walkDown(watch, (space) => Math.min(...decks.map((deck) => distance(space, deck)))) : null;
}

/** Toward the nearest of its ship's weapons that nobody mans. */
export function walkToPost(watch: Watch, ship: Unit): UnitOrder | null {
  const { battle, unit } = watch;
  const manned = new Set(ridersOf(battle, ship).map(({ aboard }) => aboard?.post));
  const places = postsOf(watch, ship)
    .filter(({ id, kind, below = false }) => kind === "weapon" && !manned.has(id) && below === unit.aboard?.below)
    .flatMap(({ at }) => at.map((cell) => square(deckToMap(ship, cell, spanOf(unit)), 1)));
  if (places.length === 0) return null;
  return walkDown(watch, (space) => Math.max(0, Math.min(...places.map((place) => distance(space, place))) - 1));
}

/** With the purpose that a ship in its stance would have. */
export function walkOn(watch: Watch): UnitOrder | null {
  const { unit, battle } = watch;
  const purpose = purposeOf(watch);
  if (purpose.pace === undefined) {
    const cost = (space: Rect): number => purpose.remaining(centreOf(space), unit.facing, false);
    return walkDown(watch, cost) ?? (purpose.urgent && cost(footprint(unit)) > 1 ? ifLegal(watch, "dash") : null);
  }
  const { x, y } = STEP[purpose.heading ?? unit.facing];
  const cells = Math.floor(purpose.pace / battle.chart.scale);
  return walkDown(watch, (space) => Math.hypot(unit.x + x * cells - space.x, unit.y + y * cells - space.y));
}
