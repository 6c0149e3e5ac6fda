import { type Boarding, type BoardingCheck, type ContestRoll, unitIn } from "../../battle/battle.ts";
import { ridersOf } from "../../battle/spatial-queries.ts";
import { type Ability, hasCondition, isGone, type Unit } from "../../battle/unit.ts";
import { dice, signed } from "../../dice/notation.ts";
import { rollAmount } from "../combat/damage-rolls.ts";
import { dealDamage } from "../combat/damage.ts";
import { loseHirelings } from "../crew/hirelings.ts";
import type { ContestOrder } from "../orders.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { bookOf, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { capitalised, onlyStrings } from "../words.ts";
import { championsOf, winBoarding } from "./prize.ts";

export const BOARDING_CONTESTS = 3;
/** Added to a ship's rolls for each time that its crew doubles the other's. */
const NUMBERS_BONUS = 3;
const ABILITY_FOR: Readonly<Record<BoardingCheck, Ability | null>> = {
  athletics: "strength",
  acrobatics: "dexterity",
  perception: "wisdom",
  intimidation: "charisma",
  other: null,
};

/** One ship of a boarding. `side` is its place in each pair. */
export interface BoardingParty {
  readonly ship: Unit;
  readonly side: 0 | 1;
  /** Its hirelings, and its tracked creatures who can still fight. */
  readonly strength: number;
  /** What it gains by outnumbering the other. */
  readonly numbers: number;
  readonly successes: number;
  readonly used: readonly BoardingCheck[];
}

export function numbersBonus(strength: number, against: number): number {
  return strength > against && against > 0 ? NUMBERS_BONUS * Math.floor(Math.log2(strength / against)) : 0;
}

export function boardingParties(scene: Scene, { ships, contests }: Boarding): [BoardingParty, BoardingParty] | null {
  const hulls = ships.map((id) => unitIn(scene.battle, id));
  const strengths = hulls.map((ship) => (ship ? ship.crew + championsOf(scene, ship).length : 0));
  const [attacker, defender] = ([0, 1] as const).map((side): BoardingParty | undefined => {
    const [ship, strength = 0, against = 0] = [hulls[side], strengths[side], strengths[1 - side]];
    return (
      ship && {
        ship,
        side,
        strength,
        numbers: numbersBonus(strength, against),
        successes: contests.filter((pair) => pair[side].total > pair[side ? 0 : 1].total).length,
        used: contests.map((pair) => pair[side].check).filter((check) => check !== "other"),
      }
    );
  });
  return attacker && defender ? [attacker, defender] : null;
}

/** The smaller crew chooses and rolls first; of equal crews, the attacker. */
export function inRollingOrder([attacker, defender]: readonly [BoardingParty, BoardingParty]): [
  BoardingParty,
  BoardingParty,
] {
  return defender.strength < attacker.strength ? [defender, attacker] : [attacker, defender];
}

export function boardingCheckBonus(scene: Scene, ship: Unit, champion: Unit | undefined, check: BoardingCheck): number {
  const ability = ABILITY_FOR[check];
  const own = champion && ability ? bookOf(scene, champion).modifier(champion, ability) : 0;
  return own + (bookOf(scene, ship).ship?.boardingBonus?.(ship) ?? 0);
}

function winnerOf(
  [attacker, defender]: readonly [BoardingParty, BoardingParty],
  contests: number,
): [winner: BoardingParty, why: string] | null {
  if (attacker.strength === 0) return [defender, `${attacker.ship.name} has no crew left.`];
  if (defender.strength === 0) return [attacker, `${defender.ship.name} has no crew left.`];
  if (contests < BOARDING_CONTESTS) return null;
  for (const [measure, why] of [
    ["successes", "More successes"],
    ["strength", "Equal successes go to the larger crew"],
  ] as const) {
    const [a, b] = [attacker[measure], defender[measure]];
    if (a !== b) return [a > b ? attacker : defender, `${why}: ${Math.max(a, b)} to ${Math.min(a, b)}.`];
  }
  return contests > BOARDING_CONTESTS ? [defender, "Still level after a fourth check, so the defender wins."] : null;
}

/** Records the boarding as it now stands, and ends it if it is decided. */
export function recordBoarding(tx: Transaction, boarding: Boarding): void {
  const parties = boardingParties(tx, boarding);
  const [winner, why] = (parties && winnerOf(parties, boarding.contests.length)) ?? [];
  const loser = parties?.find((party) => party !== winner);
  if (winner && loser && why) winBoarding(tx, boarding, winner.ship, loser.ship, why);
  else if (boarding !== tx.battle.boarding) tx.changeBattle({ boarding });
}

function takeLosses(
  tx: Transaction,
  { ship }: BoardingParty,
  count: number,
  { losses }: ContestOrder,
  working: string[],
): string {
  if (losses !== "damage") {
    const roll = rollAmount(tx, dice(count, 6), `Crew lost by ${ship.name}`);
    const { amount } = loseHirelings(tx, ship, roll.total);
    working.push(`${ship.name}: ${roll.working}, leaving ${tx.latest(ship).crew} hirelings.`);
    return amount > 0 ? `loses ${amount} crew` : "has no hirelings to lose";
  }
  const roll = rollAmount(tx, dice(count, 8), `Damage to all aboard ${ship.name}`);
  const riders = ridersOf(tx.battle, ship).filter((each) => !isGone(each) && !hasCondition(each, "docked"));
  for (const rider of riders)
    working.push(
      `${rider.name}: ${roll.working}${dealDamage(tx, rider, { amount: roll.total, type: "slashing" }).working}`,
    );
  const { amount } = loseHirelings(tx, ship, roll.total);
  working.push(`${ship.name}: ${roll.working}, leaving ${tx.latest(ship).crew} hirelings.`);
  return onlyStrings([
    amount > 0 && `loses ${amount} crew`,
    (riders.length > 0 || amount === 0) && `takes ${roll.total} damage to each character`,
  ]).join(" and ");
}

function contestRefusal(
  scene: Scene,
  { ship, used }: BoardingParty,
  { checks, champions, totals }: ContestOrder,
): Refusal | null {
  const [check, champion] = [checks[ship.id], champions?.[ship.id]];
  if (!check) return refuse(`Choose a check for ${ship.name}.`);
  if (used.includes(check)) return refuse(`${ship.name} has already used ${capitalised(check)}.`);
  if (!Number.isSafeInteger(totals?.[ship.id] ?? 0)) return refuse(`${ship.name}'s total must be a whole number.`);
  const known = champion === undefined || championsOf(scene, ship).some(({ id }) => id === champion);
  return known ? null : refuse(`"${champion}" cannot roll for ${ship.name}.`);
}

export function playContest(tx: Transaction, order: ContestOrder): Refusal | null {
  const { boarding } = tx.battle;
  const parties = boarding && !boarding.winner && boardingParties(tx, boarding);
  if (!parties) return refuse("No quick boarding is under way.");
  const refusal = contestRefusal(tx, parties[0], order) ?? contestRefusal(tx, parties[1], order);
  if (refusal) return refusal;

  const working: string[] = [];
  const attempt = (party: BoardingParty): ContestRoll & { party: BoardingParty } => {
    const { ship } = party;
    const check = order.checks[ship.id] ?? "other";
    const champion = unitIn(tx.battle, order.champions?.[ship.id]);
    const bonus = party.numbers + boardingCheckBonus(tx, ship, champion, check);
    const purpose = `${capitalised(check)} for ${(champion ?? ship).name}`;
    const typed = order.totals?.[ship.id];
    const total = typed ?? tx.roll({ purpose, dice: dice(1, 20, bonus) }).total;
    working.push(`${purpose}: ${typed === undefined ? `${total - bonus} ${signed(bonus)} = ` : ""}${total}.`);
    return { party, check, total, loss: "" };
  };
  const [earlier, later] = inRollingOrder(parties);
  const [first, second] = [attempt(earlier), attempt(later)];
  let pair: [ContestRoll, ContestRoll] = [first, second];
  tx.logAhead(() => {
    const resolve = ({ party, check, total }: typeof first, against: number): ContestRoll => ({
      check,
      total,
      loss: total > against ? "" : takeLosses(tx, party, total < against ? 2 : 1, order, working),
    });
    pair = [resolve(first, second.total), resolve(second, first.total)];
    const losses = [earlier, later].flatMap(({ ship }, index) =>
      pair[index]?.loss ? `${ship.name} ${pair[index].loss}` : [],
    );
    const text = `Boarding, contest ${boarding.contests.length + 1}: ${losses.join(", and ")}.`;
    const ruling =
      earlier.numbers + later.numbers > 0
        ? `A crew adds ${NUMBERS_BONUS} to its rolls for each time that it doubles the other.`
        : undefined;
    return { tone: "collision", others: boarding.ships, text, working, ruling };
  });
  const attempts: [ContestRoll, ContestRoll] = earlier.side === 0 ? pair : [pair[1], pair[0]];
  recordBoarding(tx, { ...boarding, contests: [...boarding.contests, attempts] });
  return null;
}
