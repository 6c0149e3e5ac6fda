import type { Battle } from "../../battle/battle.ts";
import type { ActiveEffect } from "../../battle/effect.ts";
import { ridersOf } from "../../battle/spatial-queries.ts";
import { isAbleToFight, isBeaten, type Morale, type Office, type Unit } from "../../battle/unit.ts";
import { type Refusal, refuse } from "../refusal.ts";

// The little that every battle needs to know of officers and morale. Their rules are in `rules/officers/`.

const MOST_INJURY_PENALTY = 3;
const NO_ORDERS: readonly ActiveEffect[] = [];

/** Whoever commands a ship holds the captain's office, and no other. */
export function officeOf({ aboard, office }: Unit): Office | undefined {
  return aboard?.captain ? "captain" : (aboard && office) || undefined;
}

export function isOfficer({ settings }: Battle, unit: Unit): boolean {
  return !!settings.officers && !!officeOf(unit);
}

/** The holder of an office, if it is fit for duty. */
export function officerOf(battle: Battle, ship: Unit, office: Office): Unit | undefined {
  return ridersOf(battle, ship).find(
    (rider) => isOfficer(battle, rider) && officeOf(rider) === office && isAbleToFight(rider),
  );
}

/** The effects that its officers' orders have put on a ship: the latest of each name. */
export function ordersOn({ effects }: Unit): readonly ActiveEffect[] {
  if (!effects?.length) return NO_ORDERS;
  return [...new Map(effects.filter(({ role }) => role === "order").map((each) => [each.name, each])).values()];
}

export function orderBonus(ship: Unit, key: "speedBonus" | "acBonus" | "attackBonus" | "saveBonus" | "soaks"): number {
  return ordersOn(ship).reduce((sum, { effect }) => sum + Number(effect[key] ?? 0), 0);
}

/** A speed with what orders add to it. They neither start a ship that cannot move nor stop one that can. */
export function withTrim(ship: Unit, feet: number): number {
  return feet > 0 && ship.effects?.length ? Math.max(Math.min(feet, 5), feet + orderBonus(ship, "speedBonus")) : feet;
}

/** Only hirelings have morale. */
export function moraleOf({ settings }: Battle, { crew, morale = "steady" }: Unit): Morale | undefined {
  return settings.morale && crew > 0 ? morale : undefined;
}

/** What its weapons lose to hit: 1 for each tenth of its hirelings who serve them wounded. */
export function injuryPenalty({ settings }: Battle, { crew, injured }: Unit): number {
  return injured && crew > 0 && settings.officers
    ? Math.min(MOST_INJURY_PENALTY, Math.floor((10 * injured) / crew))
    : 0;
}

export function brokenCrewRefusal(battle: Battle, ship: Unit): Refusal | null {
  return moraleOf(battle, ship) === "broken" ? refuse(`${ship.name}'s crew is broken, and will not fight.`) : null;
}

export function crewBadges(battle: Battle, ship: Unit): string[] {
  const morale = moraleOf(battle, ship) ?? "steady";
  if (isBeaten(ship)) return [];
  const penalty = injuryPenalty(battle, ship);
  return [
    ...(morale === "steady" ? [] : [`Crew ${morale}`]),
    ...(penalty > 0 ? [`Wounded hands: −${penalty} to hit`] : []),
    ...ordersOn(ship).map(({ name, effect }) =>
      ship.tempHp > 0 && effect.flags?.includes("lent hit points") ? `${name}: ${ship.tempHp} temp HP` : name,
    ),
  ];
}
