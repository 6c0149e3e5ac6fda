import { type Boarding, BOARDING_CHECKS, type BoardingCheck, isSeen } from "../battle/battle.ts";
import { isEpic } from "../battle/chart.ts";
import { areEnemies, has, type Unit } from "../battle/unit.ts";
import { hasRiders, ridersOf } from "../battle/whereabouts.ts";
import { areAlongside, grapplesOf, otherIn } from "../rules/grapple.ts";
import type { Order, UnitOrder } from "../rules/orders.ts";
import { championsOf } from "../rules/prize.ts";
import { bonusFor, partiesTo } from "../rules/quick-boarding.ts";
import { bookOf, isAnimal, type Scene } from "../rules/rulebook.ts";
import { gunsOf, mightOf } from "./guns.ts";
import { targetsOf } from "./shots.ts";
import { feetTo, ifLegal, type Watch } from "./watch.ts";

/** A boarding is near enough an even chance, so it pays a ship that has less than this of its enemy's might. */
const OUTGUNNED = 0.3;
/** One lost contest costs about so many hands. */
const HANDS_A_CONTEST = 7;
const THINKABLE_FEET = 120;

function fightersOf(scene: Scene, ship: Unit): Unit[] {
  return hasRiders(scene.battle) ? championsOf(scene, ship).filter((each) => isSeen(scene.battle, each)) : [];
}

function handsOf(scene: Scene, ship: Unit): number {
  return ship.crew + fightersOf(scene, ship).length;
}

export function wouldBoard(watch: Watch, foe: Unit): boolean {
  const { unit, stance, race } = watch;
  const canBoard = (each: Unit): boolean => bookOf(watch, each).ship !== null && !isAnimal(watch, each);
  if (race || has(unit, "fleeing") || unit.altitude !== foe.altitude || !canBoard(unit) || !canBoard(foe)) return false;
  if (stance && stance.kind !== "engage") return stance.kind === "board" && (watch.wanted ?? foe) === foe;
  const [ours, theirs] = [handsOf(watch, unit), handsOf(watch, foe)];
  // With no shot left on either side, nothing else will settle it.
  if (unit.design.batteries.length > 0 && mightOf(watch, unit) + mightOf(watch, foe) === 0) return ours > 0;
  if (ours <= Math.min(theirs, 2 * HANDS_A_CONTEST)) return false;
  if (gunsOf(watch, unit).length === 0) return ours > HANDS_A_CONTEST || fightersOf(watch, unit).length === 0;
  if (feetTo(watch, foe) > THINKABLE_FEET) return false;
  const isOverwhelming = theirs <= HANDS_A_CONTEST / 2 && ours > 2 * HANDS_A_CONTEST;
  return isOverwhelming || mightOf(watch, unit) < OUTGUNNED * mightOf(watch, foe);
}

export function grapple(watch: Watch): UnitOrder | null {
  const foe = targetsOf(watch).find((each) => areAlongside(watch.unit, each) && wouldBoard(watch, each));
  return foe ? ifLegal(watch, "grapple", { at: foe.id }) : null;
}

/** For a ship that is grappled: to board, or to get free. */
export function struggle(watch: Watch): UnitOrder | null {
  const { battle, unit } = watch;
  for (const hold of grapplesOf(battle, unit)) {
    const other = otherIn(battle, hold, unit);
    if (!other || !isSeen(battle, other)) continue;
    const at = other.id;
    // A fight on deck at epic scale would change the scale for everyone, which is for the GM to choose.
    const storms = !isEpic(battle.chart) && fightersOf(watch, unit).length > 0;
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
  if (boarding.winner) return { do: "prize", fate: "surrendered", recruit: false };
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
