import { type Attempt, type Boarding, type BoardingCheck, unitIn } from "../battle/battle.ts";
import { type Ability, has, isGone, type Unit } from "../battle/unit.ts";
import { ridersOf } from "../battle/whereabouts.ts";
import { dice, signed } from "../dice/notation.ts";
import { rollDamage } from "./damage-rolls.ts";
import { harm } from "./damage.ts";
import { loseHirelings } from "./hirelings.ts";
import type { ContestOrder } from "./orders.ts";
import type { Play } from "./play.ts";
import { carry, championsOf } from "./prize.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { bookOf, type Scene } from "./rulebook.ts";
import { capitalised, texts } from "./words.ts";

export const CONTESTS = 3;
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
export interface Party {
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

export function partiesTo(scene: Scene, { ships, contests }: Boarding): [Party, Party] | null {
  const hulls = ships.map((id) => unitIn(scene.battle, id));
  const strengths = hulls.map((ship) => (ship ? ship.crew + championsOf(scene, ship).length : 0));
  const [attacker, defender] = ([0, 1] as const).map((side): Party | undefined => {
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
export function inTurn([attacker, defender]: readonly [Party, Party]): [Party, Party] {
  return defender.strength < attacker.strength ? [defender, attacker] : [attacker, defender];
}

export function bonusFor(scene: Scene, ship: Unit, champion: Unit | undefined, check: BoardingCheck): number {
  const ability = ABILITY_FOR[check];
  const own = champion && ability ? bookOf(scene, champion).modifier(champion, ability) : 0;
  return own + (bookOf(scene, ship).ship?.boarding?.(ship) ?? 0);
}

function verdictOn(
  [attacker, defender]: readonly [Party, Party],
  contests: number,
): [winner: Party, why: string] | null {
  if (attacker.strength === 0) return [defender, `${attacker.ship.name} has no crew left.`];
  if (defender.strength === 0) return [attacker, `${defender.ship.name} has no crew left.`];
  if (contests < CONTESTS) return null;
  for (const [measure, why] of [
    ["successes", "More successes"],
    ["strength", "Equal successes go to the larger crew"],
  ] as const) {
    const [a, b] = [attacker[measure], defender[measure]];
    if (a !== b) return [a > b ? attacker : defender, `${why}: ${Math.max(a, b)} to ${Math.min(a, b)}.`];
  }
  return contests > CONTESTS ? [defender, "Still level after a fourth check, so the defender wins."] : null;
}

/** Records the boarding as it now stands, and ends it if it is decided. */
export function weighBoarding(play: Play, boarding: Boarding): void {
  const parties = partiesTo(play, boarding);
  const [winner, why] = (parties && verdictOn(parties, boarding.contests.length)) ?? [];
  const loser = parties?.find((party) => party !== winner);
  if (winner && loser && why) carry(play, boarding, winner.ship, loser.ship, why);
  else if (boarding !== play.battle.boarding) play.rule({ boarding });
}

function suffer(play: Play, { ship }: Party, count: number, { losses }: ContestOrder, working: string[]): string {
  if (losses !== "damage") {
    const roll = rollDamage(play, dice(count, 6), `Crew lost by ${ship.name}`);
    const { amount } = loseHirelings(play, ship, roll.total);
    working.push(`${ship.name}: ${roll.working}, leaving ${play.latest(ship).crew} hirelings.`);
    return amount > 0 ? `loses ${amount} crew` : "has no hirelings to lose";
  }
  const roll = rollDamage(play, dice(count, 8), `Damage to all aboard ${ship.name}`);
  const riders = ridersOf(play.battle, ship).filter((each) => !isGone(each) && !has(each, "docked"));
  for (const rider of riders)
    working.push(
      `${rider.name}: ${roll.working}${harm(play, rider, { amount: roll.total, type: "slashing" }).working}`,
    );
  const { amount } = loseHirelings(play, ship, roll.total);
  working.push(`${ship.name}: ${roll.working}, leaving ${play.latest(ship).crew} hirelings.`);
  return texts([
    amount > 0 && `loses ${amount} crew`,
    (riders.length > 0 || amount === 0) && `takes ${roll.total} damage to each character`,
  ]).join(" and ");
}

function faultIn(scene: Scene, { ship, used }: Party, { checks, champions, totals }: ContestOrder): Refusal | null {
  const [check, champion] = [checks[ship.id], champions?.[ship.id]];
  if (!check) return refuse(`Choose a check for ${ship.name}.`);
  if (used.includes(check)) return refuse(`${ship.name} has already used ${capitalised(check)}.`);
  if (!Number.isSafeInteger(totals?.[ship.id] ?? 0)) return refuse(`${ship.name}'s total must be a whole number.`);
  const known = champion === undefined || championsOf(scene, ship).some(({ id }) => id === champion);
  return known ? null : refuse(`"${champion}" cannot roll for ${ship.name}.`);
}

export function contest(play: Play, order: ContestOrder): Refusal | null {
  const { boarding } = play.battle;
  const parties = boarding && !boarding.winner && partiesTo(play, boarding);
  if (!parties) return refuse("No quick boarding is under way.");
  const refusal = faultIn(play, parties[0], order) ?? faultIn(play, parties[1], order);
  if (refusal) return refusal;

  const working: string[] = [];
  const attempt = (party: Party): Attempt & { party: Party } => {
    const { ship } = party;
    const check = order.checks[ship.id] ?? "other";
    const champion = unitIn(play.battle, order.champions?.[ship.id]);
    const bonus = party.numbers + bonusFor(play, ship, champion, check);
    const purpose = `${capitalised(check)} for ${(champion ?? ship).name}`;
    const typed = order.totals?.[ship.id];
    const total = typed ?? play.roll({ purpose, dice: dice(1, 20, bonus) }).total;
    working.push(`${purpose}: ${typed === undefined ? `${total - bonus} ${signed(bonus)} = ` : ""}${total}.`);
    return { party, check, total, loss: "" };
  };
  const [earlier, later] = inTurn(parties);
  const [first, second] = [attempt(earlier), attempt(later)];
  let pair: [Attempt, Attempt] = [first, second];
  play.report(() => {
    const settle = ({ party, check, total }: typeof first, against: number): Attempt => ({
      check,
      total,
      loss: total > against ? "" : suffer(play, party, total < against ? 2 : 1, order, working),
    });
    pair = [settle(first, second.total), settle(second, first.total)];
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
  const attempts: [Attempt, Attempt] = earlier.side === 0 ? pair : [pair[1], pair[0]];
  weighBoarding(play, { ...boarding, contests: [...boarding.contests, attempts] });
  return null;
}
