import { unitWithChanges } from "../../battle/apply.ts";
import { isGone, type Unit } from "../../battle/unit.ts";
import { clamp } from "../../grid/rect.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";
import { traitValue } from "../../rules/units/traits.ts";
import { type CompanyRules, portRulesOf } from "../scene.ts";

/** `null` if its book has no place for any. */
function spareHandsOf(vehicle: Unit): number | null {
  const spare = traitValue(vehicle, "spareHands");
  return typeof spare === "number" ? spare : null;
}

export function fullCrewOf(scene: Pick<Scene, "books">, unit: Unit): number {
  return bookOf(scene, unit).ship?.maxCrew(unit) ?? 0;
}

/** Its hirelings, whether they are at work or spare. */
export function handsOf(unit: Unit): number {
  return unit.crew + (spareHandsOf(unit) ?? 0);
}

/** How many more hands it may sign on, as crew or spare. */
export function freeBerths(rules: CompanyRules, vehicle: Unit): number {
  const spare = portRulesOf(rules, vehicle).spareBerths?.(vehicle) ?? 0;
  return isGone(vehicle) ? 0 : Math.max(0, fullCrewOf(rules, vehicle) + spare - handsOf(vehicle));
}

/** The company's own hands are never turned away for want of a berth, if the book can count them at all. */
function roomForHands(scene: Pick<Scene, "books">, unit: Unit): number {
  if (isGone(unit)) return 0;
  return spareHandsOf(unit) === null ? Math.max(0, fullCrewOf(scene, unit) - unit.crew) : Infinity;
}

/** With as many more or fewer as it can. Newcomers fill the crew first, and the spare hands are the first to go. */
export function withMoreHands(scene: Pick<Scene, "books">, unit: Unit, more: number): Unit {
  const change = Math.max(-handsOf(unit), Math.min(more, roomForHands(scene, unit)));
  if (change === 0) return unit;
  const hands = handsOf(unit) + change;
  const crew = Math.min(hands, change > 0 ? Math.max(unit.crew, fullCrewOf(scene, unit)) : unit.crew);
  return unitWithChanges(unit, { crew, ...(spareHandsOf(unit) !== null && { state: { spareHands: hands - crew } }) });
}

export function handsIn(fleet: readonly Unit[]): number {
  return fleet.reduce((sum, vehicle) => sum + handsOf(vehicle), 0);
}

export function halfCrewOf(scene: Pick<Scene, "books">, unit: Unit): number {
  return Math.ceil(fullCrewOf(scene, unit) / 2);
}

/** The hands that it can send away and keep half a crew. */
export function handsToSpare(scene: Pick<Scene, "books">, unit: Unit): number {
  return Math.max(0, handsOf(unit) - halfCrewOf(scene, unit));
}

/** Shares hands out among a fleet, free berths first. With fewer than none it takes them, first those that each can spare. */
export function withHandsShared(rules: CompanyRules, fleet: readonly Unit[], more: number): Unit[] {
  let left = more;
  const share = (unit: Unit, wanted: number): Unit => {
    const changed = withMoreHands(rules, unit, wanted);
    left -= handsOf(changed) - handsOf(unit);
    return changed;
  };
  return fleet
    .map((unit) => share(unit, clamp(left, -handsToSpare(rules, unit), freeBerths(rules, unit))))
    .map((unit) => share(unit, left));
}
