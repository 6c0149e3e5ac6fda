import { areEnemies, has, isAble, isBeaten, type Unit } from "../battle/unit.ts";
import { carrierOf, everyoneWithin } from "../battle/whereabouts.ts";
import { DECK_SCALE } from "../grid/deck.ts";
import { cellsFor, footprint } from "../grid/hull.ts";
import { centreOf, grown } from "../grid/rect.ts";
import { forecastArea } from "../rules/areas.ts";
import { volleyOdds } from "../rules/gunnery.ts";
import type { UnitOrder } from "../rules/orders.ts";
import { hpLeft } from "../rules/parts.ts";
import { postedWeapon } from "../rules/posts.ts";
import { trueHull } from "../rules/rescale.ts";
import { bookOf, isAnimal, turnRulesOf } from "../rules/rulebook.ts";
import { HIRELINGS, meleeOf } from "../rules/targets.ts";
import { gunsOf } from "./guns.ts";
import { fightersOf } from "./prospects.ts";
import { targetsOf, worthOf } from "./shots.ts";
import { climbAboard, decksOpenTo, walkOn, walkToPost, walkUpTo } from "./walks.ts";
import { feetTo, ifLegal, isAttacking, isRunner, planOf, type Watch } from "./watch.ts";

const NOTICE_FEET = 150;
const MOST_TARGETS = 8;
/** A blow that does less than this on average is not worth an action. */
const LEAST_DAMAGE = 0.1;
/** A horse or a cart falls easily, but it is the rider who fights. */
const CARRIER = 0.1;
/** From outside, a hand is worth about the damage that kills one. */
const HAND = 6;
/** What the loss of its crew, or of the part that moves a runner, does to a ship beside its wreck. */
const CRIPPLING = 0.5;

/** Enemies on decks as well as off them, the nearest first. */
function enemiesOf(watch: Watch): Unit[] {
  const { battle, unit } = watch;
  const near = everyoneWithin(battle, grown(footprint(unit), cellsFor(NOTICE_FEET, battle.chart.scale)))
    .filter((other) => areEnemies(unit, other) && !isBeaten(other))
    .sort((a, b) => feetTo(watch, a) - feetTo(watch, b));
  return [...new Set([...near.slice(0, MOST_TARGETS), ...targetsOf(watch)])];
}

/** Something of an enemy's to aim at, and what a point of damage to it, or a kill, is worth beside one to its hull. */
interface Mark {
  readonly part?: string;
  readonly share: number;
}

function marksOn(watch: Watch, enemy: Unit): Mark[] {
  const { battle } = watch;
  const hp = enemy.hp ?? 0;
  const isPerson = bookOf(watch, watch.unit).creature?.gait(watch.unit).walks;
  const fightsCrew = enemy.crew > 0 && meleeOf(battle, enemy.id)?.melee !== "aside";
  const crew = (share: number): Mark[] => (fightsCrew ? [{ part: HIRELINGS, share }] : []);
  // A boarder has come to take the ship, and not to sink it.
  if (decksOpenTo(watch).includes(enemy.id)) return crew((CRIPPLING * hp) / enemy.crew);
  // A runner can be stopped by what moves it, such as its team, sooner than by holing it.
  const runs = isRunner(watch, enemy);
  const parts = (runs ? (bookOf(watch, enemy).ship?.parts(enemy) ?? []) : [])
    .filter((part) => hpLeft(enemy, part) > 0)
    .map((part) => ({ part: part.id, share: (CRIPPLING * hp) / hpLeft(enemy, part) }));
  const onlyCarries =
    isAnimal(watch, enemy) ||
    (isPerson && !runs && enemy.design.batteries.length === 0 && fightersOf(watch, enemy).length > 0);
  return [{ share: onlyCarries ? CARRIER : 1 }, ...parts, ...crew(HAND)];
}

function bestAttack(watch: Watch, enemies: readonly Unit[]): { order: UnitOrder; close: boolean } | null {
  if (turnRulesOf(watch, watch.unit).holdsFire(watch, watch.unit)) return null;
  const attacks = enemies.flatMap((enemy) =>
    marksOn(watch, enemy).flatMap(({ part, share }) => {
      const order = { do: "fire", unit: watch.unit.id, at: enemy.id, part } as const;
      const volley = planOf(watch, order)?.volley;
      const damage = volley ? volleyOdds(volley).damage : 0;
      if (!volley || damage < LEAST_DAMAGE) return [];
      const close = volley.salvos.some(({ battery }) => battery.weapon.style === "melee");
      return { order, close, worth: damage * worthOf(watch, enemy) * share };
    }),
  );
  return attacks.sort((a, b) => b.worth - a.worth)[0] ?? null;
}

/** Its breath, aimed where it catches the most enemies and no friend. */
function breathe(watch: Watch, enemies: readonly Unit[]): UnitOrder | null {
  const { unit } = watch;
  const breath = bookOf(watch, unit).creature?.breath(unit);
  if (!breath) return null;
  const { shape, feet, ...effect } = breath;
  const middleOf = (each: Unit): { x: number; y: number } => centreOf(footprint(trueHull(watch, each)));
  const [from, edge] = [middleOf(unit), trueHull(watch, unit).length / 2];
  const casts = enemies.flatMap((enemy) => {
    const to = middleOf(enemy);
    const radians = Math.atan2(to.y - from.y, to.x - from.x);
    const origin = {
      x: (from.x + edge * Math.cos(radians)) * DECK_SCALE,
      y: (from.y + edge * Math.sin(radians)) * DECK_SCALE,
    };
    const area = {
      ...effect,
      template: { shape, feet, origin, angle: (Math.round((radians * 180) / Math.PI) + 360) % 360 },
    };
    const order = feetTo(watch, enemy) <= feet && ifLegal(watch, "cast", { area });
    if (!order) return [];
    const { units, friends } = forecastArea(watch, area, unit);
    return friends === 0 && units.includes(enemy.id) ? { order, caught: units.length } : [];
  });
  return casts.sort((a, b) => b.caught - a.caught)[0]?.order ?? null;
}

/** With nothing of its own to reach the enemy, it serves one of its ship's weapons. */
function serveWeapon(watch: Watch): UnitOrder | null {
  const { battle, unit, foes } = watch;
  const ship = carrierOf(battle, unit);
  if (!ship || ship.side !== unit.side || gunsOf(watch, ship).length === 0 || foes.length === 0) return null;
  if (postedWeapon(watch, unit)) return ifLegal(watch, "work");
  if (unit.aboard?.post || turnRulesOf(watch, unit).holdsFire(watch, unit)) return null;
  return ifLegal(watch, "man", { part: "weapon" }) ?? walkToPost(watch, ship);
}

/** The next order of a person or a monster, or `null` once its turn is done. */
export function creaturesOrder(watch: Watch): UnitOrder | null {
  const { unit, stance, race } = watch;
  if (!isAble(unit)) return null;
  const stand = has(unit, "prone") && ifLegal(watch, "stand");
  if (stand) return stand;
  const enemies = enemiesOf(watch);
  const attack = bestAttack(watch, enemies);
  const blow = breathe(watch, enemies) ?? (attack?.close ? attack.order : null);
  const isHunting = !race && !has(unit, "fleeing") && (isAttacking(stance) || stance?.kind === "board");
  if (!unit.aboard && !isHunting) return blow ?? attack?.order ?? walkOn(watch);
  return climbAboard(watch) ?? blow ?? walkUpTo(watch, enemies, attack !== null) ?? attack?.order ?? serveWeapon(watch);
}
