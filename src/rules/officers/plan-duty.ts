import { unitIn } from "../../battle/battle.ts";
import type { Effect } from "../../battle/effect.ts";
import type { UnitChanges } from "../../battle/events.ts";
import { carrierOf, ridersOf, unitsWithin } from "../../battle/spatial-queries.ts";
import { areEnemies, isAbleToFight, isBeaten, isDying, type Unit } from "../../battle/unit.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { distance, grown } from "../../grid/rect.ts";
import { costOf } from "../actions/costs.ts";
import type { ReadyAction } from "../actions/ready-action.ts";
import { adjusted } from "../combat/adjusted-roll.ts";
import { chanceOfReaching, proficiencyAt } from "../combat/d20.ts";
import { moraleOf, officeOf, ordersOn } from "../crew/offices.ts";
import { cannotServe } from "../crew/roles.ts";
import { checkOf } from "../effects/roll-modifiers.ts";
import type { OrderOf } from "../orders.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { bookOf, isAnimal, type Scene } from "../rulebook.ts";
import type { D20Check } from "../types/rolls.ts";
import { hardOverHindrance } from "./hard-over.ts";
import { JOBS, type OrderParties } from "./jobs.ts";
import { ORDER_DC, ORDER_MARGIN } from "./office-orders.ts";
import type { OfficeOrder, OfficerOrder, OfficeRules } from "./order-types.ts";

/** A legal order of an officer's. Its odds and its rolling both come from this. */
export interface Duty extends OfficeOrder, OrderParties {
  readonly check: D20Check;
  readonly cost: UnitChanges;
}

/** The chance of at least a success, of a great one, and of a blunder. */
export function oddsOfOrder(check: D20Check): { success: number; great: number; blunder: number } {
  return {
    success: chanceOfReaching(check, ORDER_DC),
    great: chanceOfReaching(check, ORDER_DC + ORDER_MARGIN),
    blunder: 1 - chanceOfReaching(check, ORDER_DC - ORDER_MARGIN + 1),
  };
}

/** An officer is proficient in the skills of its office, whatever its sheet says. */
export function officeCheck(scene: Scene, officer: Unit, { skills }: OfficeRules): D20Check {
  const { design } = officer;
  const rank = ("level" in design && design.level) || ("challenge" in design && design.challenge);
  return skills
    .map((skill) => ({ ...checkOf(scene, officer, skill, proficiencyAt(Number(rank) || 0)), dc: ORDER_DC }))
    .reduce((best, check) => (chanceOfReaching(check, ORDER_DC) > chanceOfReaching(best, ORDER_DC) ? check : best));
}

const NO_TARGET = {
  "enemy ship": "No shaken enemy is within hail.",
  officer: "No other officer is fit for duty.",
  shipmate: "Nobody aboard is dying.",
};

/** Those on whom the order could be given, the nearest first. */
export function orderTargets(scene: Scene, officer: Unit, ship: Unit, order: OfficerOrder): Unit[] {
  const { battle } = scene;
  const { target, range = 0, success } = order;
  if (!target) return [ship];
  const [hull, { diagonals }] = [footprint(ship), battle.settings];
  const cells = cellsFor(range, battle.chart.scale);
  const cellsTo = (other: Unit): number => distance(hull, footprint(other), diagonals);
  const all =
    target === "enemy ship"
      ? unitsWithin(battle, grown(hull, cells))
          .filter((other) => areEnemies(ship, other) && cellsTo(other) <= cells && !other.hidden)
          .sort((a, b) => cellsTo(a) - cellsTo(b))
      : ridersOf(battle, ship).filter(
          (other) =>
            other.id !== officer.id &&
            (target === "officer"
              ? officeOf(other) && isAbleToFight(other) && !areEnemies(officer, other)
              : isDying(other)),
        );
  return all.filter((other) => !(success.job && JOBS[success.job].whyNot?.(scene, { officer, ship, target: other })));
}

/** Why none of an effect's gains would do anything for this ship. */
function whyUseless(scene: Scene, ship: Unit, effect: Effect): string | false {
  const { name, design } = ship;
  const { flags = [], advantage, attackBonus, speedBonus, acBonus, saveBonus = 0 } = effect;
  const book = bookOf(scene, ship);
  if (ordersOn(ship).some((each) => each.name === effect.name)) return `That order stands already.`;
  if (flags.includes("second turn")) return hardOverHindrance(scene, ship);
  const noMorale = scene.battle.settings.morale
    ? `${name} has no hirelings.`
    : "Morale is off in this battle's settings.";
  const gains = [
    [advantage ?? attackBonus ?? flags[0], () => design.batteries.length === 0 && `${name} has no weapons.`],
    [speedBonus, () => !book.turns?.fullSpeed(scene, ship, ship.facing) && `${name} can make no way.`],
    [acBonus, () => book.armour(ship) === null && `${name} has no AC.`],
    [Number(saveBonus) > 0, () => !moraleOf(scene.battle, ship) && noMorale],
  ] as const;
  const reasons = gains.flatMap(([gain, whyNot]) => (gain ? whyNot() : []));
  return reasons.every(Boolean) && (reasons[0] ?? false);
}

function shipRefusal(scene: Scene, officer: Unit, ship: Unit, { success }: OfficerOrder): Refusal | null {
  if (!scene.battle.settings.officers) return refuse("Officers are off in this battle's settings.");
  if (isAnimal(scene, ship)) return refuse("An animal has no officers.");
  if (isBeaten(ship) && !(success.job && JOBS[success.job].isRescue))
    return refuse(`${ship.name} is out of the fight.`);
  return cannotServe(scene, ship, officer);
}

export function planDuty(
  scene: Scene,
  officer: Unit,
  ready: ReadyAction,
  { rules, order }: OfficeOrder,
  given: Pick<OrderOf<"use">, "targets" | "mode" | "bonus"> = {},
): Duty | Refusal {
  const { battle } = scene;
  const ship = carrierOf(battle, officer);
  if (!ship || !officer.aboard) return refuse(`${officer.name} is not aboard a ship.`);
  // An order is crew's work, so one who has given up its action to be crew can still give it.
  const asPassenger: Unit = { ...officer, aboard: { ...officer.aboard, role: "passenger" } };
  const cost = shipRefusal(scene, officer, ship, order) ?? costOf(scene, asPassenger, ready);
  if (isRefusal(cost)) return cost;
  const targets = orderTargets(scene, officer, ship, order);
  const [named, ...more] = given.targets ?? [];
  if (more.length > 0) return refuse(`${order.name} has at most 1 target.`);
  const target = named === undefined ? targets[0] : targets.find(({ id }) => id === named);
  if (!target)
    return refuse(
      order.target && targets.length === 0
        ? NO_TARGET[order.target]
        : `${order.name} does not apply to ${unitIn(battle, named)?.name ?? `"${named}"`}.`,
    );
  const parties = { officer, ship, target, option: ready.option };
  const { job, effect } = order.success;
  const idle =
    (job && JOBS[job].whyNot?.(scene, parties)) || (target === ship && effect && whyUseless(scene, ship, effect));
  if (idle) return refuse(idle);
  const check = adjusted(officeCheck(scene, officer, rules), given);
  return isRefusal(check) ? check : { ...parties, rules, order, check, cost: { ...cost, onDuty: true } };
}
