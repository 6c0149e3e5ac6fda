import { carrierOf, unitsAndRidersWithin } from "../../battle/spatial-queries.ts";
import { areEnemies, hasCondition, isAbleToFight, isBeaten, type Unit } from "../../battle/unit.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { centreOf, grown } from "../../grid/rect.ts";
import { meleeOf } from "../../rules/boarding/find-grapples.ts";
import { forecastArea } from "../../rules/combat/area-forecast.ts";
import { volleyOdds } from "../../rules/combat/fire-volley.ts";
import { HIRELINGS } from "../../rules/combat/targets.ts";
import { postedWeapon } from "../../rules/crew/posts.ts";
import type { UnitOrder } from "../../rules/orders.ts";
import { bookOf, isAnimal, turnRulesOf } from "../../rules/rulebook.ts";
import { exactHull } from "../../rules/units/hull-size.ts";
import { hpLeft } from "../../rules/units/parts.ts";
import { visibleFighters } from "../assessment/fight-estimates.ts";
import { candidateTargets, targetValue } from "../assessment/targeting.ts";
import { workingGuns } from "../assessment/weapon-estimates.ts";
import { type AiContext, feetTo, isAttacking, legalPlan, mustReachArea, orderIfLegal } from "../context.ts";
import { climbAboard, reachableDecks, walkToFreeWeapon, walkTowardEnemy, walkTowardObjective } from "./walking.ts";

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
function enemiesOf(context: AiContext): Unit[] {
  const { battle, unit } = context;
  const near = unitsAndRidersWithin(battle, grown(footprint(unit), cellsFor(NOTICE_FEET, battle.chart.scale)))
    .filter((other) => areEnemies(unit, other) && !isBeaten(other))
    .sort((a, b) => feetTo(context, a) - feetTo(context, b));
  return [...new Set([...near.slice(0, MOST_TARGETS), ...candidateTargets(context)])];
}

/** Something of an enemy's to aim at, and what a point of damage to it, or a kill, is worth beside one to its hull. */
interface Mark {
  readonly part?: string;
  readonly share: number;
}

function marksOn(context: AiContext, enemy: Unit): Mark[] {
  const { battle } = context;
  const hp = enemy.hp ?? 0;
  const isPerson = bookOf(context, context.unit).creature?.gait(context.unit).walks;
  const fightsCrew = enemy.crew > 0 && meleeOf(battle, enemy.id)?.melee !== "aside";
  const crew = (share: number): Mark[] => (fightsCrew ? [{ part: HIRELINGS, share }] : []);
  // A boarder has come to take the ship, and not to sink it.
  if (reachableDecks(context).includes(enemy.id)) return crew((CRIPPLING * hp) / enemy.crew);
  // A runner can be stopped by what moves it, such as its team, sooner than by holing it.
  const runs = mustReachArea(context, enemy);
  const parts = (runs ? (bookOf(context, enemy).ship?.parts(enemy) ?? []) : [])
    .filter((part) => hpLeft(enemy, part) > 0)
    .map((part) => ({ part: part.id, share: (CRIPPLING * hp) / hpLeft(enemy, part) }));
  const onlyCarries =
    isAnimal(context, enemy) ||
    (isPerson && !runs && enemy.design.batteries.length === 0 && visibleFighters(context, enemy).length > 0);
  return [{ share: onlyCarries ? CARRIER : 1 }, ...parts, ...crew(HAND)];
}

function bestAttack(context: AiContext, enemies: readonly Unit[]): { order: UnitOrder; close: boolean } | null {
  if (turnRulesOf(context, context.unit).fireRefusal(context, context.unit)) return null;
  const attacks = enemies.flatMap((enemy) =>
    marksOn(context, enemy).flatMap(({ part, share }) => {
      const order = { do: "fire", unit: context.unit.id, at: enemy.id, part } as const;
      const volley = legalPlan(context, order)?.volley;
      const damage = volley ? volleyOdds(volley).damage : 0;
      if (!volley || damage < LEAST_DAMAGE) return [];
      const close = volley.salvos.some(({ battery }) => battery.weapon.style === "melee");
      return { order, close, worth: damage * targetValue(context, enemy) * share };
    }),
  );
  return attacks.sort((a, b) => b.worth - a.worth)[0] ?? null;
}

/** Its breath, aimed where it catches the most enemies and no friend. */
function breathe(context: AiContext, enemies: readonly Unit[]): UnitOrder | null {
  const { unit } = context;
  const breath = bookOf(context, unit).creature?.breath(unit);
  if (!breath) return null;
  const { shape, feet, ...effect } = breath;
  const middleOf = (each: Unit): { x: number; y: number } => centreOf(footprint(exactHull(context, each)));
  const [from, edge] = [middleOf(unit), exactHull(context, unit).length / 2];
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
    const order = feetTo(context, enemy) <= feet && orderIfLegal(context, "cast", { area });
    if (!order) return [];
    const { units, friends } = forecastArea(context, area, unit);
    return friends === 0 && units.includes(enemy.id) ? { order, caught: units.length } : [];
  });
  return casts.sort((a, b) => b.caught - a.caught)[0]?.order ?? null;
}

/** With nothing of its own to reach the enemy, it serves one of its ship's weapons. */
function serveWeapon(context: AiContext): UnitOrder | null {
  const { battle, unit, foes } = context;
  const ship = carrierOf(battle, unit);
  if (!ship || ship.side !== unit.side || workingGuns(context, ship).length === 0 || foes.length === 0) return null;
  if (postedWeapon(context, unit)) return orderIfLegal(context, "work");
  if (unit.aboard?.post || turnRulesOf(context, unit).fireRefusal(context, unit)) return null;
  return orderIfLegal(context, "man", { part: "weapon" }) ?? walkToFreeWeapon(context, ship);
}

/** The next order of a person or a monster, or `null` once its turn is done. */
export function nextCreatureOrder(context: AiContext): UnitOrder | null {
  const { unit, stance, raceGoal: race } = context;
  if (!isAbleToFight(unit)) return null;
  const stand = hasCondition(unit, "prone") && orderIfLegal(context, "stand");
  if (stand) return stand;
  const enemies = enemiesOf(context);
  const attack = bestAttack(context, enemies);
  const blow = breathe(context, enemies) ?? (attack?.close ? attack.order : null);
  const isHunting = !race && !hasCondition(unit, "fleeing") && (isAttacking(stance) || stance?.kind === "board");
  if (!unit.aboard && !isHunting) return blow ?? attack?.order ?? walkTowardObjective(context);
  return (
    climbAboard(context) ??
    blow ??
    walkTowardEnemy(context, enemies, attack !== null) ??
    attack?.order ??
    serveWeapon(context)
  );
}
