import { type Grapple, unitIn } from "../../battle/battle.ts";
import { unitsWithin } from "../../battle/spatial-queries.ts";
import { areEnemies, conditionsWith, isBeaten, sizesAbove, type Unit } from "../../battle/unit.ts";
import { footprint, type Hull } from "../../grid/hull.ts";
import { distance, grown } from "../../grid/rect.ts";
import { d20Contest } from "../combat/d20.ts";
import { isIntactShip } from "../crew/berths.ts";
import { stopDead } from "../movement/sudden-stop.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { bookOf, type OrderPlan, type Scene, turnRulesOf } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { percent } from "../words.ts";
import { grapplesOf, grappleWith } from "./find-grapples.ts";

/** Changes the battle's grapples, and with them the condition of everyone concerned. */
export function setGrapples(tx: Transaction, grapples: readonly Grapple[]): void {
  const idsIn = (list: readonly Grapple[]): Set<string> => new Set(list.flatMap(({ by, on }) => [by, on]));
  const [before, after] = [idsIn(tx.battle.grapples), idsIn(grapples)];
  tx.changeBattle({ grapples });
  tx.changeUnits(
    tx.battle.units
      .filter(({ id }) => before.has(id) !== after.has(id))
      .map((unit) => ({
        id: unit.id,
        changes: { conditions: conditionsWith(unit, { grappled: after.has(unit.id) }) },
      })),
  );
}

export function dropGrapples(tx: Transaction, dropped: readonly Grapple[]): void {
  if (dropped.length > 0)
    setGrapples(
      tx,
      tx.battle.grapples.filter((grapple) => !dropped.includes(grapple)),
    );
}

type HullAtHeight = Hull & Partial<Pick<Unit, "altitude">>;

export function areAlongside(a: HullAtHeight, b: HullAtHeight): boolean {
  return a.altitude === b.altitude && distance(footprint(a), footprint(b)) <= 1;
}

/** A creature must be as big as the ship that it would hold. */
export function couldHold(scene: Scene, unit: Unit, ship: Unit): boolean {
  return !bookOf(scene, unit).creature || (!unit.aboard && sizesAbove(unit.size, ship.size) >= 0);
}

/** Why a vehicle can neither hold a ship nor carry it by boarding. */
export function tooSmallFor(vehicle: Unit, ship: Unit): Refusal | null {
  return 4 * vehicle.design.length < ship.design.length
    ? refuse(`${vehicle.name} is under a quarter of ${ship.name}'s length. Its people can still climb aboard.`)
    : null;
}

/** The ships that it could try to grapple, enemies first. */
export function grappleTargets(scene: Scene, unit: Unit): Unit[] {
  const held = new Set(grapplesOf(scene.battle, unit).flatMap(({ by, on }) => [by, on]));
  return unitsWithin(scene.battle, grown(footprint(unit), 1))
    .filter((ship) => ship.id !== unit.id && !held.has(ship.id) && isIntactShip(scene, ship) && !isBeaten(ship))
    .filter((ship) => areAlongside(unit, ship) && couldHold(scene, unit, ship))
    .sort((a, b) => Number(areEnemies(unit, b)) - Number(areEnemies(unit, a)));
}

interface StrengthContest {
  readonly title: string;
  readonly won: string;
  readonly lost: string;
  onWin(tx: Transaction): void;
}

function planStrengthContest(scene: Scene, unit: Unit, other: Unit, struggle: StrengthContest): OrderPlan | Refusal {
  const changes = turnRulesOf(scene, unit).spendAction(scene, unit);
  if (isRefusal(changes)) return changes;
  const strengthOf = (each: Unit): { name: string; bonus: number } => ({
    name: each.name,
    bonus: bookOf(scene, each).modifier(each, "strength"),
  });
  const contest = d20Contest("Strength", strengthOf(unit), strengthOf(other));
  const perform = (tx: Transaction): void =>
    tx.logAhead(() => {
      const { passed, working } = contest.roll(tx);
      if (passed) struggle.onWin(tx);
      const text = `${unit.name} ${passed ? struggle.won : struggle.lost} ${other.name}.`;
      return {
        tone: "collision",
        id: unit.id,
        others: [other.id],
        text,
        working,
        ruling: "Contested Strength; a tie changes nothing.",
      };
    });
  return { title: struggle.title, changes, effect: { forecast: `${percent(contest.chance)} to succeed`, perform } };
}

export function planGrapple(scene: Scene, unit: Unit, at: string | undefined): OrderPlan | Refusal {
  const target = unitIn(scene.battle, at);
  if (!target) return refuse(at === undefined ? "No ship is alongside to grapple." : `There is no unit "${at}".`);
  if (!isIntactShip(scene, target) || isBeaten(target) || target === unit)
    return refuse("Only another ship that is still fighting can be grappled.");
  if (isBeaten(unit)) return refuse(`${unit.name} is out of the fight.`);
  if (!couldHold(scene, unit, target)) return refuse(`${unit.name} cannot hold a ship of that size.`);
  if (!areAlongside(unit, target)) return refuse(`${target.name} is not alongside.`);
  if (!isRefusal(grappleWith(scene, unit, at))) return refuse(`${target.name} is already grappled.`);
  return planStrengthContest(scene, unit, target, {
    title: `Grapple ${target.name}`,
    won: "grapples",
    lost: "fails to grapple",
    onWin(tx) {
      setGrapples(tx, [...tx.battle.grapples, { by: unit.id, on: target.id, melee: null }]);
      for (const each of [unit, target]) {
        stopDead(tx, tx.latest(each));
        // Forgetting their old positions keeps them side by side when the map returns to 5 ft squares.
        if (each.poseBeforeRescale) tx.changeUnit(each, { poseBeforeRescale: null });
      }
    },
  });
}

export function planBreakFree(scene: Scene, unit: Unit, at: string | undefined): OrderPlan | Refusal {
  const hold = grappleWith(scene, unit, at);
  if (isRefusal(hold)) return hold;
  return planStrengthContest(scene, unit, hold.other, {
    title: `Break free of ${hold.other.name}`,
    won: "breaks free of",
    lost: "fails to break free of",
    onWin: (tx) => dropGrapples(tx, [hold.grapple]),
  });
}

export function planRelease(scene: Scene, unit: Unit, at: string | undefined): OrderPlan | Refusal {
  const hold = grappleWith(scene, unit, at);
  if (isRefusal(hold)) return hold;
  const { grapple, other } = hold;
  if (grapple.by !== unit.id) return refuse(`It is ${other.name} that holds ${unit.name}: break free instead.`);
  const effect = { perform: (tx: Transaction) => dropGrapples(tx, [grapple]) };
  return {
    title: `Let go of ${other.name}`,
    report: `lets go of ${other.name}`,
    others: [other.id],
    changes: {},
    free: true,
    effect,
  };
}
