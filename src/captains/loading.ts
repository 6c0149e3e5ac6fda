import { footprint } from "../grid/hull.ts";
import type { UnitOrder } from "../rules/orders.ts";
import { bookOf } from "../rules/rulebook.ts";
import { bearing, type Gun, gunsOf, meanOf } from "./guns.ts";
import { bestShot, targetsOf } from "./shots.ts";
import { feetTo, ifLegal, type Watch } from "./watch.ts";

// For a craft whose crew pays for each shot in actions, over as many turns as it takes.

function paysForShots(watch: Watch): boolean {
  return bookOf(watch, watch.unit).startsUnloaded ?? false;
}

/** Fires or works the weapon that gives the most for an action, of those with a shot of at least this quality. */
export function serveBestGun(watch: Watch, ready: readonly Gun[], least: number): UnitOrder | null {
  if (!paysForShots(watch)) return null;
  const { unit } = watch;
  const qualityOf = (gun: Gun): number =>
    Math.max(
      0,
      ...targetsOf(watch).map((foe) => bearing(gun, footprint(unit), unit.facing, footprint(foe), feetTo(watch, foe))),
    );
  const yieldOf = (gun: Gun): number => (qualityOf(gun) * meanOf(gun.weapon.damage)) / gun.weapon.actions;
  const guns = gunsOf(watch, unit).filter((gun) => qualityOf(gun) >= least);
  for (const { weapon } of guns.sort((a, b) => yieldOf(b) - yieldOf(a))) {
    const own = ready.filter((gun) => gun.weapon.kind === weapon.kind);
    const order = bestShot(watch, own, least, weapon.kind) ?? ifLegal(watch, "work", { weapon: weapon.kind });
    if (order) return order;
  }
  return null;
}

/** Spends what actions are left on its weapons, the heaviest first. */
export function work(watch: Watch): UnitOrder | null {
  if (!paysForShots(watch)) return null;
  for (const { weapon } of gunsOf(watch, watch.unit).toSorted((a, b) => b.damage - a.damage)) {
    const order = ifLegal(watch, "work", { weapon: weapon.kind });
    if (order) return order;
  }
  return null;
}
