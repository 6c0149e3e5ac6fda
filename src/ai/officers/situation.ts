import type { Unit } from "../../battle/unit.ts";
import { meanRoll } from "../../dice/notation.ts";
import type { Facing } from "../../grid/facing.ts";
import { footprint } from "../../grid/hull.ts";
import {
  broadsideDamage,
  damagePerHit,
  type GunGroup,
  LONG_SHOT_QUALITY,
  mainGun,
  shotQuality,
  TYPICAL_HIT_RATE,
  workingGuns,
} from "../assessment/weapon-estimates.ts";
import { type AiContext, aiContextFor, feetTo } from "../context.ts";

/** What one ship can expect of her next round of fire at another. */
export interface Exchange {
  readonly range: "normal" | "long" | "beyond";
  /** The damage, and the hits that get through, at that range. */
  readonly damage: number;
  readonly hits: number;
  /** The damage at normal range. */
  readonly closeDamage: number;
}

/** How an officer sees its ship's fight with the nearest enemy. */
export interface Situation {
  /** The ship's own. */
  readonly context: AiContext;
  readonly foe: Unit | undefined;
  readonly ours: Exchange;
  readonly theirs: Exchange;
}

const NO_EXCHANGE: Exchange = { range: "beyond", damage: 0, hits: 0, closeDamage: 0 };

function exchangeOf(context: AiContext, shooter: Unit, target: Unit, feet: number): Exchange {
  const guns = workingGuns(context, shooter);
  const weapon = mainGun(guns)?.weapon;
  if (!weapon) return NO_EXCHANGE;
  const range = feet <= weapon.range.normal ? "normal" : feet <= weapon.range.long ? "long" : "beyond";
  const quality = { normal: 1, long: LONG_SHOT_QUALITY, beyond: 0 }[range];
  const roll = meanRoll(weapon.damage);
  const closeDamage = ((TYPICAL_HIT_RATE * broadsideDamage(guns)) / roll) * damagePerHit(context, weapon, target);
  return { range, damage: quality * closeDamage, hits: (quality * closeDamage) / roll, closeDamage };
}

export function situationOf(officer: AiContext, ship: Unit): Situation {
  const context = aiContextFor(officer, ship, ship.stance);
  const foe = context.priorityTarget ?? context.foes[0];
  if (!foe) return { context, foe, ours: NO_EXCHANGE, theirs: NO_EXCHANGE };
  const feet = feetTo(context, foe) - Math.max(ship.speed, foe.speed);
  return { context, foe, ours: exchangeOf(context, ship, foe, feet), theirs: exchangeOf(context, foe, ship, feet) };
}

/** The mean dice of the guns that would bear on an enemy, were the ship to face this way where she lies. */
export function bearingDamage(context: AiContext, guns: readonly GunGroup[], foe: Unit, facing: Facing): number {
  const [from, to, feet] = [footprint(context.unit), footprint(foe), feetTo(context, foe)];
  return guns.reduce((sum, gun) => sum + gun.damage * shotQuality(gun, from, facing, to, feet), 0);
}
