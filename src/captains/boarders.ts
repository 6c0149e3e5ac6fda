import { type Boarding, BOARDING_CHECKS, type BoardingCheck, isSeen } from "../battle/battle.ts";
import { isEpic } from "../battle/chart.ts";
import { areEnemies, has, type Unit } from "../battle/unit.ts";
import { ridersOf } from "../battle/whereabouts.ts";
import { areAlongside, grapplesOf, otherIn } from "../rules/grapple.ts";
import type { Order, UnitOrder } from "../rules/orders.ts";
import { bonusFor, partiesTo } from "../rules/quick-boarding.ts";
import type { Scene } from "../rules/rulebook.ts";
import { gunsOf, mainGun } from "./guns.ts";
import {
  boardingChance,
  canBoard,
  fightersOf,
  handsOf,
  isHoled,
  rateOfFire,
  shareOfHull,
  shootingChance,
} from "./prospects.ts";
import { RISK, riskOfWaiting } from "./seaway.ts";
import { targetsOf } from "./shots.ts";
import { feetTo, ifLegal, isAttacking, type Watch } from "./watch.ts";

/** Getting alongside costs some rounds of fire, so boarding must have this much the better chance. */
const WORTH_CLOSING = 0.3;
/** Weapons that take a smaller share of an enemy's hit points in a round will not settle the fight. */
export const FEEBLE = 1 / 100;
/** A ship that has traded shots down to this share of its hull, slowly and with no real broadside, tires of it. */
const WEARY = { hull: 0.5, rate: 1 / 15, weapons: 2 };
/** A ship that can still shoot boards only with at least this share of its enemy's hands. */
const EVENLY_MANNED = 0.8;
/** A party of no more than this, with no weapon mounted, fights from its own deck. */
const SMALL_PARTY = 7;
const THINKABLE_FEET = 120;
/** A ship that is badly holed would not live to close a wider gap. */
export const LAST_THROW_FEET = 20;

/** Whether a captain would board an enemy, once the two were at one height. */
export function meansToBoard(watch: Watch, foe: Unit): boolean {
  const { unit, stance, race } = watch;
  if (race || has(unit, "fleeing") || !canBoard(watch, unit, foe)) return false;
  if (!isAttacking(stance)) return stance?.kind === "board" && (watch.wanted ?? foe) === foe;
  const chance = boardingChance(watch, unit, foe);
  if (chance === 0) return false;
  const guns = gunsOf(watch, unit);
  if (guns.length === 0) return handsOf(watch, unit) > SMALL_PARTY || fightersOf(watch, unit).length === 0;
  // A ship that is grappled is not holding out.
  const isHoldingOut = watch.goals.some(({ survive, unit: named }) => survive && named === foe.id);
  const rate = rateOfFire(watch, unit, foe);
  if (isHoldingOut || rate < FEEBLE) return true;
  const feet = feetTo(watch, foe);
  // Among several enemies it would be under all their fire on the way in.
  if (feet > (isHoled(watch, unit) || watch.foes.length > 1 ? LAST_THROW_FEET : THINKABLE_FEET)) return false;
  if (handsOf(watch, unit) < EVENLY_MANNED * handsOf(watch, foe)) return false;
  const isSlow = rate < WEARY.rate && (mainGun(guns)?.count ?? 0) <= WEARY.weapons;
  const isWeary = isSlow && feet <= LAST_THROW_FEET && shareOfHull(watch, unit) < WEARY.hull;
  return chance > shootingChance(watch, unit, foe) + (isWeary ? 0 : WORTH_CLOSING);
}

export function wouldBoard(watch: Watch, foe: Unit): boolean {
  return watch.unit.altitude === foe.altitude && meansToBoard(watch, foe);
}

/** Whether an enemy has nothing to fight with but its boarders. */
export function fearsBoarding(watch: Watch, foe: Unit): boolean {
  return gunsOf(watch, foe).length === 0 && boardingChance(watch, foe, watch.unit) > 0;
}

export function grapple(watch: Watch): UnitOrder | null {
  const foe = targetsOf(watch).find((each) => areAlongside(watch.unit, each) && wouldBoard(watch, each));
  // If the grapple fails, it will run on with no helm order.
  return foe && riskOfWaiting(watch) < RISK.friend ? ifLegal(watch, "grapple", { at: foe.id }) : null;
}

/** For a ship that is grappled: to board, or to get free. */
export function struggle(watch: Watch): UnitOrder | null {
  const { battle, unit } = watch;
  for (const hold of grapplesOf(battle, unit)) {
    const other = otherIn(battle, hold, unit);
    if (!other || !isSeen(battle, other)) continue;
    const at = other.id;
    // A fight on deck at epic scale would change the scale for everyone, which is for the GM to choose.
    const storms = !isEpic(battle.chart) && [unit, other].some((ship) => fightersOf(watch, ship).length > 0);
    const order =
      areEnemies(unit, other) && wouldBoard(watch, other)
        ? ifLegal(watch, storms ? "storm" : "board", storms ? { at, hirelings: "minions" } : { at })
        : ifLegal(watch, hold.by === unit.id ? "release" : "break-free", { at });
    if (order) return order;
  }
  return null;
}

/** The attack of a ship's hirelings in a fight on deck: on the other crew, and then on the weakest of its champions. */
export function sendGangs(watch: Watch, other: Unit): UnitOrder | null {
  const { battle, unit } = watch;
  const people = [unit, other]
    .flatMap((deck) => ridersOf(battle, deck))
    .filter((each) => areEnemies(unit, each) && isSeen(battle, each) && !!each.hp)
    .sort((a, b) => (a.hp ?? 0) - (b.hp ?? 0));
  for (const { id } of [other, ...people]) {
    const order = ifLegal(watch, "fire", { at: id });
    if (order) return order;
  }
  return null;
}

/** The next contest of a quick boarding, with each ship's best check, or the fate of the prize. */
export function settleBoarding(scene: Scene, boarding: Boarding): Order {
  if (boarding.winner) return { do: "prize", fate: "taken", recruit: false };
  const checks: Record<string, BoardingCheck> = {};
  const champions: Record<string, string> = {};
  for (const { ship, used } of partiesTo(scene, boarding) ?? []) {
    const [best] = [undefined, ...fightersOf(scene, ship)]
      .flatMap((champion) =>
        BOARDING_CHECKS.filter((check) => !used.includes(check)).map((check) => ({
          champion,
          check,
          bonus: bonusFor(scene, ship, champion, check),
        })),
      )
      .sort((a, b) => b.bonus - a.bonus);
    checks[ship.id] = best?.check ?? "other";
    if (best?.champion) champions[ship.id] = best.champion.id;
  }
  return { do: "contest", checks, champions };
}
