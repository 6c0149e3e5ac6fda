import { BOARDING_CHECKS, type BoardingCheck, type ContestRoll } from "../../battle/battle.ts";
import { championsOf, recruitsFor } from "../../rules/boarding/prize.ts";
import {
  BOARDING_CONTESTS,
  boardingCheckBonus,
  boardingParties,
  inRollingOrder,
} from "../../rules/boarding/quick-boarding.ts";
import type { Scene } from "../../rules/rulebook.ts";

export interface PartyView {
  readonly id: string;
  readonly name: string;
  readonly side: string | null;
  readonly strength: number;
  readonly successes: number;
  readonly attempts: readonly ContestRoll[];
  readonly choosesFirst: boolean;
  readonly open: readonly BoardingCheck[];
  readonly hirelingBonus: number;
  readonly champions: readonly {
    readonly id: string;
    readonly name: string;
    bonus(this: void, check: BoardingCheck): number;
  }[];
}

export interface BoardingView {
  /** The attacker first. */
  readonly parties: readonly PartyView[];
  readonly contest: number;
  readonly tieBreak: boolean;
  readonly prize: { readonly winner: string; readonly loser: string; readonly recruits: number } | null;
}

export function boardingView(scene: Scene): BoardingView | null {
  const { boarding } = scene.battle;
  const parties = boarding && boardingParties(scene, boarding);
  if (!parties) return null;
  const [first] = inRollingOrder(parties);
  const [winner, loser] = parties[0].ship.id === boarding.winner ? parties : [parties[1], parties[0]];
  return {
    parties: parties.map((party) => ({
      id: party.ship.id,
      name: party.ship.name,
      side: party.ship.side,
      strength: party.strength,
      successes: party.successes,
      attempts: boarding.contests.map((pair) => pair[party.side]),
      choosesFirst: party === first,
      open: BOARDING_CHECKS.filter((check) => !party.used.includes(check)),
      hirelingBonus: party.numbers + boardingCheckBonus(scene, party.ship, undefined, "other"),
      champions: championsOf(scene, party.ship).map((champion) => ({
        id: champion.id,
        name: champion.name,
        bonus: (check) => party.numbers + boardingCheckBonus(scene, party.ship, champion, check),
      })),
    })),
    contest: boarding.contests.length + 1,
    tieBreak: boarding.contests.length >= BOARDING_CONTESTS,
    prize:
      boarding.winner === null
        ? null
        : { winner: winner.ship.name, loser: loser.ship.name, recruits: recruitsFor(scene, winner.ship, loser.ship) },
  };
}
