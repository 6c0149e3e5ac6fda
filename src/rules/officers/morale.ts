import { unitIn } from "../../battle/battle.ts";
import type { BattleEvent } from "../../battle/events.ts";
import { carrierOf } from "../../battle/spatial-queries.ts";
import { conditionsWith, isBeaten, type Morale, MORALE_STATES, type Unit } from "../../battle/unit.ts";
import { clamp } from "../../grid/rect.ts";
import { d20Check } from "../combat/d20.ts";
import { captainOf } from "../crew/captaincy.ts";
import { moraleOf, orderBonus, ordersOn } from "../crew/offices.ts";
import { bookOf, type CheckRoll, isAnimal, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { areSquadronMates } from "../turns/squadrons.ts";
import { meritLine } from "./merits.ts";

const MORALE_DC = 10;
/** What a shaken crew takes from the attack rolls of its ship's weapons. */
export const SHAKEN_PENALTY = 2;

/** What makes a crew test, each once in a battle. The keys are saved. */
const SHOCKS = {
  "hull-1": "half its hull",
  "hull-2": "three quarters of its hull",
  "hands-1": "a quarter of its hands",
  "hands-2": "half its hands",
  "hands-3": "three quarters of its hands",
  captain: "its captain",
  flagship: "its flagship",
} as const;
type Shock = keyof typeof SHOCKS;

export function hasMorale(scene: Scene, unit: Unit): boolean {
  return !!moraleOf(scene.battle, unit) && !isBeaten(unit) && !!bookOf(scene, unit).ship && !isAnimal(scene, unit);
}

export function moraleTest(scene: Scene, ship: Unit, penalty: number = 0): CheckRoll {
  const captain = captainOf(scene.battle, ship);
  const leadership = captain ? bookOf(scene, captain).modifier(captain, "charisma") : 0;
  return d20Check({
    name: `${ship.name}'s morale test`,
    by: ship.id,
    bonus: leadership + orderBonus(ship, "saveBonus") - penalty,
    dc: MORALE_DC,
    advantages: [],
    disadvantages: [],
  });
}

/** Moves morale so many steps toward steady or, below 0, toward broken. A crew flees for as long as it is broken. */
export function shiftMorale(tx: Transaction, unit: Unit, steps: number): Morale {
  const ship = tx.latest(unit);
  const { morale: was = "steady" } = ship;
  const morale = MORALE_STATES[clamp(MORALE_STATES.indexOf(was) - steps, 0, MORALE_STATES.length - 1)] ?? was;
  if (morale === was) return was;
  const fleeing = morale === "broken";
  tx.changeUnit(ship, {
    morale,
    ...((fleeing || was === "broken") && { conditions: conditionsWith(ship, { fleeing }) }),
  });
  return morale;
}

function testMorale(tx: Transaction, unit: Unit, shock: Shock): void {
  const ship = tx.latest(unit);
  const { id, name, shocks = [] } = ship;
  if (!hasMorale(tx, ship) || ship.morale === "broken" || shocks.includes(shock)) return;
  tx.changeUnit(ship, { shocks: [...shocks, shock] });
  const { passed, total = 0, working } = moraleTest(tx, ship).roll(tx);
  const fate = passed ? "holds" : shiftMorale(tx, ship, -1) === "broken" ? "breaks and flees" : "is shaken";
  tx.log({ tone: "fate", id, text: `${name} has lost ${SHOCKS[shock]}, and its crew ${fate}.`, working });
  for (const { by, effect, action } of passed ? ordersOn(ship) : []) {
    const officer = total - Number(effect.saveBonus ?? 0) < MORALE_DC && unitIn(tx.battle, by);
    if (officer) tx.log({ tone: "helm", others: [id], ...meritLine(officer, action, { testsSaved: 1 }) });
  }
}

function hullShocks(scene: Scene, ship: Unit): Shock[] {
  const share = (ship.hp ?? 1) / (bookOf(scene, ship).maxHp(ship, scene.battle.settings) ?? 1);
  return (["hull-1", "hull-2"] as const).filter((_, index) => share <= 0.5 ** (index + 1));
}

/** Whether so much more damage to the hull would make the crew test. */
export function wouldTest(scene: Scene, ship: Unit, damage: number): boolean {
  const shocks = hullShocks(scene, { ...ship, hp: ship.hp && ship.hp - damage });
  return hasMorale(scene, ship) && shocks.some((shock) => !ship.shocks?.includes(shock));
}

function handsShocks({ crew, wounded = 0 }: Unit): Shock[] {
  return (["hands-1", "hands-2", "hands-3"] as const).slice(0, Math.floor((4 * wounded) / (crew + wounded)));
}

/** The first ship of a squadron is its flagship. */
function followersOf(scene: Scene, ship: Unit): Unit[] {
  if (ship.squadron === null || !bookOf(scene, ship).ship) return [];
  const [flagship, ...others] = scene.battle.units.filter((each) => each === ship || areSquadronMates(ship, each));
  return flagship === ship ? others : [];
}

export function testMoraleAfter(tx: Transaction, event: BattleEvent): void {
  const unit = (event.was === "damaged" || event.was === "changed") && unitIn(tx.battle, event.id);
  if (!unit) return;
  const isHurt = event.was === "damaged" && event.to < event.from;
  const changes = event.was === "changed" ? event.changes : {};
  // A prize has a new crew.
  if ("takenFrom" in changes) return tx.changeUnit(unit, { morale: "steady", wounded: 0, injured: 0 });
  for (const shock of isHurt ? hullShocks(tx, unit) : changes.wounded && "crew" in changes ? handsShocks(unit) : [])
    testMorale(tx, unit, shock);
  if (!(isHurt || changes.conditions) || !isBeaten(unit)) return;
  const commanded = unit.aboard?.captain && carrierOf(tx.battle, unit);
  if (commanded) testMorale(tx, commanded, "captain");
  for (const follower of followersOf(tx, unit)) testMorale(tx, follower, "flagship");
}
