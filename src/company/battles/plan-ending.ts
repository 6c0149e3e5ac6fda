import { unitIn } from "../../battle/battle.ts";
import { hasCondition, type Loot, type Unit } from "../../battle/unit.ts";
import type { Scene } from "../../rules/rulebook.ts";
import type { ShipyardScene } from "../../rules/shipyard/refit.ts";
import type { Company } from "../company.ts";
import { offerFor } from "../port/trade.ts";
import { memberOf } from "../roster.ts";
import { type CompanyRules, companyScene, isVehicle } from "../scene.ts";
import type { Ending, EndingChoices, MemberChoice, PrizeChoice } from "./ending-record.ts";
import { differences, withFigures } from "./figures.ts";
import { freeBerths, halfCrewOf, handsIn, handsOf, handsToSpare, withHandsShared, withMoreHands } from "./hands.ts";
import { memberFromBattle } from "./lasting.ts";
import { changeInFight, mergedMember } from "./merge-member.ts";
import { battleKeyOf, copyOf } from "./muster.ts";
import { digestOf, recordOf, sheetOf, unitOfRecord } from "./records.ts";
import { lootTogether, type Spoils, spoilsOf } from "./spoils.ts";

// An ending is proposed from the battle, amended by the GM's choices, and measured from the company as it would be
// had this battle never been ended. So a second ending is planned just as the first was.

export interface MemberProposal {
  readonly before: Unit;
  readonly proposed: Unit;
  /** Why a vehicle would not come home. */
  readonly fate: "sunk" | "taken" | null;
  /** It has changed in the company since the battle copied it. */
  readonly hasChangedSince: boolean;
}

export interface EndingProposal extends Spoils, Pick<Ending, "battle" | "stood"> {
  readonly scene: Scene;
  readonly yard: ShipyardScene;
  readonly members: readonly MemberProposal[];
  /** The names of those that the company no longer has. */
  readonly missing: readonly string[];
  readonly earlier: Ending | undefined;
}

export interface MemberOutcome extends MemberProposal {
  /** With the GM's corrections. */
  readonly corrected: Unit;
  /** Also with the hands that prizes have taken or brought. */
  readonly after: Unit;
  readonly lost: boolean;
}

export interface PrizeOutcome extends Required<PrizeChoice> {
  /** Its id in the battle. */
  readonly unit: string;
  /** As it would join. */
  readonly vehicle: Unit;
  readonly prisoners: number;
  readonly mostCrew: number;
  readonly mostRecruits: number;
  /** Our hands aboard it for whom the fleet has no berth. */
  readonly paidOff: number;
}

export interface EndingPlan {
  readonly members: readonly MemberOutcome[];
  readonly prizes: readonly PrizeOutcome[];
  readonly loot: Loot;
}

/** A member as an ending found it. A stat block that has been edited since then stays as it is. */
export function memberBefore(company: Company, { before, after, design }: Ending["members"][number]): Unit | undefined {
  const present = memberOf(company, before.id)?.design;
  const isAsLeft = after ? present && sheetOf(present) === after.sheet : true;
  const former = (isAsLeft && design) || present;
  return former && unitOfRecord(before, former);
}

/** `null` if the company is not in the battle. */
export function proposeEnding(company: Company, rules: CompanyRules, scene: Scene): EndingProposal | null {
  const { company: muster, units, outcome } = scene.battle;
  if (muster?.id !== company.id) return null;
  const battle = battleKeyOf(muster);
  const yard = companyScene(company, rules);
  const earlier = company.endings?.find((ending) => ending.battle === battle);
  const spoils = spoilsOf(scene, battle);
  const members = muster.taken.flatMap((record): MemberProposal | [] => {
    const touched = earlier?.members.find(({ before }) => before.id === record.id);
    const before = touched ? memberBefore(company, touched) : memberOf(company, record.id);
    const copy = copyOf(scene.battle, record.id);
    if (!before || !copy) return [];
    const { from, to } = changeInFight(yard, scene, record, copy, before);
    const proposed = mergedMember(yard, { from, to: { ...to, name: from.name } }, before);
    const isTaken = !!copy.takenFrom || (hasCondition(copy, "surrendered") && (!outcome || spoils.isDefeat));
    const fate = to.hp === 0 && from.hp !== 0 ? "sunk" : isTaken ? "taken" : null;
    const hasChangedSince = differences(yard, unitOfRecord(record, before.design), before).length > 0;
    return { before, proposed, fate: isVehicle(rules, before) ? fate : null, hasChangedSince };
  });
  const present = new Set(members.map(({ before }) => before.id));
  const missing = units.filter(({ memberId, shipyardId }) => (memberId ? !present.has(memberId) : shipyardId));
  const stood = digestOf([units.map(recordOf), outcome]);
  return { ...spoils, battle, stood, scene, yard, members, missing: missing.map(({ name }) => name), earlier };
}

/** The choices of an earlier ending, as far as they still apply. */
export function startingChoices({ earlier, stood }: EndingProposal): EndingChoices {
  return earlier?.stood === stood ? earlier.choices : { members: {}, prizes: earlier?.choices.prizes ?? {} };
}

function memberOutcome(yard: ShipyardScene, member: MemberProposal, choice: MemberChoice = {}): MemberOutcome {
  const corrected = choice.spared ? member.before : withFigures(yard, member.proposed, choice.figures ?? {});
  const isLost = member.fate === "taken" || (member.fate === "sunk" && corrected.hp === 0);
  return { ...member, corrected, after: corrected, lost: !choice.spared && (choice.lost ?? isLost) };
}

/** Settles one prize, and gives the fleet with its hands as they then are. */
function settlePrize(
  { scene, yard, isDefeat }: EndingProposal,
  senders: ReadonlySet<string>,
  fleet: readonly Unit[],
  unit: Unit,
  choice: PrizeChoice = {},
): { prize: PrizeOutcome; fleet: readonly Unit[] } {
  const found = memberFromBattle(yard, scene, unit);
  const captor = unitIn(scene.battle, unit.prizeCrew?.from)?.memberId;
  const sent = captor && senders.has(captor) ? Math.min(unit.prizeCrew?.hands ?? 0, unit.crew) : 0;
  const prisoners = handsOf(found) - sent;
  const empty: Unit = { ...withMoreHands(yard, found, -Infinity), morale: "steady" };
  const fate = choice.fate ?? (isDefeat ? "let go" : "joins");
  const spare = fleet.reduce((sum, vehicle) => sum + handsToSpare(yard, vehicle), 0);
  const mostCrew = fate === "joins" ? Math.min(freeBerths(yard, empty), sent + handsIn(fleet)) : 0;
  const prizeCrew = Math.min(mostCrew, choice.prizeCrew ?? Math.max(sent, Math.min(halfCrewOf(yard, empty), spare)));
  const manned = withHandsShared(yard, fleet, sent - prizeCrew);
  const paidOff = handsIn(fleet) + sent - prizeCrew - handsIn(manned);
  const berths = [...(fate === "joins" ? [withMoreHands(yard, empty, prizeCrew)] : []), ...manned];
  const mostRecruits = Math.min(
    prisoners,
    berths.reduce((sum, vehicle) => sum + freeBerths(yard, vehicle), 0),
  );
  const recruits = Math.min(mostRecruits, choice.recruits ?? 0);
  const filled = withHandsShared(yard, berths, recruits);
  const vehicle = (fate === "joins" && filled.shift()) || empty;
  const price = choice.price ?? offerFor(yard, empty);
  return {
    prize: { unit: unit.id, vehicle, fate, prizeCrew, recruits, price, prisoners, mostCrew, mostRecruits, paidOff },
    fleet: filled,
  };
}

export function planEnding(proposal: EndingProposal, choices: EndingChoices): EndingPlan {
  const { yard } = proposal;
  const members = proposal.members.map((member) => memberOutcome(yard, member, choices.members[member.before.id]));
  let fleet: readonly Unit[] = members.flatMap(({ after, lost }) =>
    !lost && after.hp && isVehicle(yard, after) ? after : [],
  );
  // A ship that is spared never sent its hands away.
  const senders = new Set(members.flatMap(({ before: { id } }) => (choices.members[id]?.spared ? [] : id)));
  const prizes = proposal.prizes.map((unit) => {
    const settled = settlePrize(proposal, senders, fleet, unit, choices.prizes[unit.id]);
    fleet = settled.fleet;
    return settled.prize;
  });
  return {
    members: members.map((member) => ({
      ...member,
      after: fleet.find(({ id }) => id === member.after.id) ?? member.after,
    })),
    prizes,
    loot: choices.loot ?? lootTogether(proposal.finds.map(({ loot }) => loot)),
  };
}

export function takingsFor({ fate, price }: PrizeOutcome): number {
  return fate === "sold" ? price : 0;
}

/** All that comes into the purse and the hold. */
export function gainsOf({ loot, prizes }: EndingPlan): Loot {
  return lootTogether([loot, ...prizes.map((prize) => ({ coins: takingsFor(prize), goods: [] }))]);
}
