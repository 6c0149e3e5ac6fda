import { playerSightOf } from "../../battle/player-sight.ts";
import type { Company, CompanyEntry, Lot } from "../../company/company.ts";
import { holdCapacity } from "../../company/hold.ts";
import { isShortResting } from "../../company/port/rests.ts";
import { daysOfFood, wagesADay } from "../../company/port/upkeep.ts";
import { COMPANY_SIDE, type CompanyRules, companyScene } from "../../company/scene.ts";
import { type PublicVoyage, publicVoyage } from "../../company/voyage/public-voyage.ts";
import type { PublicUnit } from "./public-types.ts";
import { publicBattle } from "./what-players-see.ts";

/** How much of the journal the players' screens are sent. */
export const MAX_PUBLIC_ENTRIES = 100;

/** All that the players ever learn of their company. Each field is listed, so a new one stays secret until it is added. */
export interface PublicCompany extends Pick<Company, "name" | "day" | "purse" | "players"> {
  readonly units: readonly PublicUnit[];
  readonly hold: readonly Lot[];
  readonly journal: readonly Omit<CompanyEntry, "private">[];
  /** In pounds. */
  readonly holdCapacity: number;
  /** `null` if nobody eats. */
  readonly daysOfFood: number | null;
  /** In copper. */
  readonly wagesADay: number;
  readonly wagesOwed: number;
  readonly isShortResting: boolean;
  readonly voyage: PublicVoyage | null;
}

/** Its units go through the same list as those of the players' side in a battle. */
function publicUnits(company: Company, rules: CompanyRules): PublicUnit[] {
  const scene = companyScene(company, rules);
  const battle = { ...scene.battle, secrets: { ...scene.battle.secrets, players: [COMPANY_SIDE] } };
  // The GM's page serves only the pictures of the battle.
  return publicBattle({ ...scene, battle }, playerSightOf(battle)).units.map((unit) => ({ ...unit, portrait: null }));
}

export function publicCompany(company: Company, rules: CompanyRules): PublicCompany {
  const food = daysOfFood(company, rules);
  return {
    name: company.name,
    day: company.day,
    purse: company.purse,
    players: company.players,
    units: publicUnits(company, rules),
    hold: company.hold.map(({ name, kind, quantity, pounds, worth }) => ({ name, kind, quantity, pounds, worth })),
    journal: company.journal
      .filter((entry) => !entry.private)
      .slice(-MAX_PUBLIC_ENTRIES)
      .map(({ day, kind, text, details, amount }) => ({ day, kind, text, details, amount })),
    holdCapacity: holdCapacity(company, rules),
    daysOfFood: Number.isFinite(food) ? food : null,
    wagesADay: wagesADay(company, rules),
    wagesOwed: company.hardship?.owed ?? 0,
    isShortResting: isShortResting(company),
    voyage: company.voyage ? publicVoyage(company, rules, company.voyage) : null,
  };
}
