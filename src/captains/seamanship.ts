import { crewOf, has, isBeaten, type Unit } from "../battle/unit.ts";
import { carrierOf } from "../battle/whereabouts.ts";
import { clamp } from "../grid/rect.ts";
import { roleRefusal } from "../rules/company.ts";
import { PACE } from "../rules/course.ts";
import type { Order, UnitOrder } from "../rules/orders.ts";
import { type Switch, turnRulesOf } from "../rules/rulebook.ts";
import { chainsOf } from "../rules/tethers.ts";
import { meansToBoard } from "./boarders.ts";
import { armsOf } from "./guns.ts";
import { fightersOf } from "./prospects.ts";
import { ifLegal, isAttacking, isRunner, planOf, supposing, type Watch } from "./watch.ts";

/** An aircraft keeps at least this high, and at most twice this above its enemy. */
const CRUISING_FEET = 30;

/** Sails or oars, whichever is the faster on this heading. */
function propel(watch: Watch, switches: readonly Switch[]): UnitOrder | null {
  const { unit } = watch;
  const speedOf = (each: Watch | null): number =>
    each ? turnRulesOf(each, unit).fullSpeed(each, each.unit, unit.facing) : 0;
  const faster = switches.find(
    ({ on, order }) => !on && order.do === "propel" && speedOf(supposing(watch, order)) > speedOf(watch),
  );
  return faster?.order ?? null;
}

function keepHeight(watch: Watch, switches: readonly Switch[]): UnitOrder | null {
  const { unit, foes } = watch;
  const climbs = switches.filter(({ order }) => order.do === "climb");
  if (climbs.length === 0 || climbs.some(({ on }) => on)) return null;
  if (turnRulesOf(watch, unit).fullSpeed(watch, unit, unit.facing) === 0) return null;
  const ceiling = (foes[0]?.altitude ?? Infinity) + 2 * CRUISING_FEET;
  const floor = Math.max(CRUISING_FEET, foes[0]?.altitude ?? 0);
  const prize = foes.slice(0, 1).find((foe) => meansToBoard(watch, foe));
  const isHarmless = (each: Unit): boolean => armsOf(watch, each).length === 0;
  // With no way to fight and nothing to fear, there is no reason to stay up.
  const isIdle = isAttacking(watch.stance) && !watch.race && foes.length > 0 && [unit, ...foes].every(isHarmless);
  if (isIdle && !prize) return null;
  const wanted = (prize?.altitude ?? clamp(unit.altitude, floor, ceiling)) - unit.altitude;
  for (let feet = Math.min(Math.abs(wanted), 2 * CRUISING_FEET); feet > 0; feet -= PACE) {
    const order = ifLegal(watch, "climb", { rise: Math.sign(wanted) * feet });
    if (order) return order;
  }
  return null;
}

/** Harpoons for an enemy that is running for a goal, until one holds it. */
function loadHarpoon(watch: Watch, switches: readonly Switch[]): UnitOrder | null {
  const { battle, wanted } = watch;
  if (!wanted || !watch.goals.some(({ unit }) => unit === wanted.id)) return null;
  if (battle.tethers.some(({ on }) => on === wanted.id)) return null;
  return switches.find(({ order }) => order.ammo === "harpoons" && planOf(watch, order))?.order ?? null;
}

/** What costs nothing, and is best settled before the move. */
export function trim(watch: Watch): UnitOrder | null {
  if (isBeaten(watch.unit)) return null;
  const switches = turnRulesOf(watch, watch.unit).switches(watch, watch.unit);
  return propel(watch, switches) ?? keepHeight(watch, switches) ?? loadHarpoon(watch, switches);
}

/** Puts right whatever keeps it from going on. */
export function repair(watch: Watch): UnitOrder | null {
  const { battle, unit, race } = watch;
  const chain = (race ?? has(unit, "fleeing")) && chainsOf(battle, unit).find(({ tether }) => tether.on === unit.id);
  return (
    (has(unit, "toppled") ? ifLegal(watch, "right") : null) ??
    (has(unit, "leaking") ? ifLegal(watch, "mend") : null) ??
    (chain ? ifLegal(watch, "cut-chain", { at: chain.other.id }) : null)
  );
}

/** A passenger takes over a vehicle that has lost its last hand. */
export function takeOver(watch: Watch): Order | null {
  const { battle, unit } = watch;
  const ship = carrierOf(battle, unit) ?? unit;
  if (crewOf(ship) > 0 || isBeaten(ship) || has(ship, "grappled") || battle.settings.crewRules !== "standard")
    return null;
  // Working it takes up a person's action, so a lone fighter does so only to win a race.
  const fighters = fightersOf(watch, ship);
  if (fighters.length < 2 && !isRunner(watch, ship)) return null;
  // A person who has not been handed over is not the computer's to move.
  const hand = fighters.find(
    (rider) => (rider.stance !== null || unit.stance === null) && !roleRefusal(watch, rider, "crew"),
  );
  return hand ? { do: "role", unit: hand.id, role: "crew" } : null;
}
