import type { Battle } from "../../battle/battle.ts";
import { carrierOf, ridersOf } from "../../battle/spatial-queries.ts";
import { type Office, OFFICES, type Unit } from "../../battle/unit.ts";
import { officeOf } from "../crew/offices.ts";

/**
 * The offices that a character may take for the asking. Only the GM gives command, and once the fight is on only the GM
 * moves an officer, or a player could hold whichever office suited the round.
 */
export function vacantOffices(battle: Battle, character: Unit): Office[] {
  const [ship, own] = [carrierOf(battle, character), officeOf(character)];
  if (!battle.settings.officers || ship?.side !== character.side) return [];
  if (own && (own === "captain" || battle.phase === "fighting")) return [];
  const held = ridersOf(battle, ship).map(officeOf);
  return OFFICES.filter((office) => office !== "captain" && !held.includes(office));
}
