import { type Battle, type Grapple, unitIn } from "../../battle/battle.ts";
import type { Unit } from "../../battle/unit.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Scene } from "../rulebook.ts";

export function meleeOf({ grapples }: Battle, ship: string | undefined): Battle["grapples"][number] | undefined {
  return grapples.find(({ by, on, melee }) => melee && (by === ship || on === ship));
}

export function grapplesOf({ grapples }: Battle, { id }: Pick<Unit, "id">): Grapple[] {
  return grapples.filter(({ by, on }) => by === id || on === id);
}

export function grapplePartner(battle: Battle, { by, on }: Grapple, unit: Unit): Unit | undefined {
  return unitIn(battle, by === unit.id ? on : by);
}

/** The grapple that an order is about: with the unit that it names, or else the first. */
export function grappleWith(
  { battle }: Scene,
  unit: Unit,
  at: string | undefined,
): { grapple: Grapple; other: Unit } | Refusal {
  const grapple = grapplesOf(battle, unit).find(
    (each) => at === undefined || grapplePartner(battle, each, unit)?.id === at,
  );
  const other = grapple && grapplePartner(battle, grapple, unit);
  return grapple && other ? { grapple, other } : refuse(`${unit.name} is not grappled${at ? " with that ship" : ""}.`);
}
