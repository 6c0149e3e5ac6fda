import type { Unit } from "../../battle/unit.ts";
import { isRefusal, refuse } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import type { ShipyardScene } from "../../rules/shipyard/refit.ts";
import { counted } from "../../rules/words.ts";
import type { Company, CompanyChange } from "../company.ts";
import { inSteps, note, receive } from "../journal.ts";
import { withoutShortRest } from "../port/rests.ts";
import { dismiss, enlist, freeName, memberOf, nextMemberId, post, withMember } from "../roster.ts";
import { type CompanyRules, companyScene, vehiclesOf } from "../scene.ts";
import type { Ending, EndingChoices } from "./ending-record.ts";
import { fightEntry, headline, lossInWords, memberEntry, prizeInWords, returnInWords } from "./ending-words.ts";
import { differences } from "./figures.ts";
import { receiveLoot, replaceGains, withNamesForHold } from "./gains.ts";
import { handsOf, withHandsShared } from "./hands.ts";
import { mergedMember } from "./merge-member.ts";
import {
  gainsOf,
  takingsFor,
  memberBefore,
  type MemberOutcome,
  planEnding,
  type PrizeOutcome,
  proposeEnding,
} from "./plan-ending.ts";
import { recordOf, sheetOf, unitOfRecord } from "./records.ts";
import { NO_LOOT } from "./spoils.ts";

// A company receives the difference between an ending and the one that it replaces. So nothing counts twice, and
// whatever has happened between the two stays.

type Step = (company: Company) => CompanyChange;
type MemberResult = Pick<MemberOutcome, "before" | "after" | "lost" | "fate">;

/** One ending as it is worked out. Each step adds to its lists. */
interface EndingDraft {
  readonly yard: ShipyardScene;
  readonly earlier: Ending | undefined;
  readonly members: Ending["members"][number][];
  readonly prizes: Ending["prizes"][number][];
  readonly posts: Ending["posts"][number][];
}

function withChange(company: Company, yard: ShipyardScene, from: Unit, to: Unit, present: Unit): CompanyChange {
  const merged = mergedMember(yard, { from, to }, present);
  const entry = memberEntry(yard, present, merged);
  return entry ? inSteps(withMember(company, yard, merged), (changed) => note(changed, entry)) : company;
}

function settleMember(company: Company, { yard, earlier, members }: EndingDraft, result: MemberResult): CompanyChange {
  const { before, after, lost, fate } = result;
  const present = memberOf(company, before.id);
  const record = earlier?.members.find((each) => each.before.id === before.id)?.after;
  const was = record && present ? unitOfRecord(record, present.design) : before;
  if (lost) {
    // It would come back with whatever has been done to it since the earlier ending.
    const kept = present ? mergedMember(yard, { from: was, to: before }, present) : before;
    members.push({ before: recordOf(kept), after: null, design: kept.design });
    return present ? dismiss(company, yard, before.id, lossInWords(present, fate)) : company;
  }
  if (differences(yard, before, after).length > 0) {
    const isRewritten = sheetOf(before.design) !== sheetOf(after.design);
    members.push({ before: recordOf(before), after: recordOf(after), ...(isRewritten && { design: before.design }) });
  }
  if (present) return withChange(company, yard, was, after, present);
  if (record !== null) return company;
  return note({ ...company, units: [...company.units, after] }, fightEntry(returnInWords(yard, after)));
}

/** The hands that it has gained or lost since it joined are the rest of the fleet's to gain or lose. */
function givePrizeUp(company: Company, yard: ShipyardScene, { after }: Ending["prizes"][number]): CompanyChange {
  const present = memberOf(company, after.id);
  if (!present) return refuse(`${after.name} has left the company since this battle, so that cannot be changed now.`);
  const gained = handsOf(present) - handsOf(unitOfRecord(after, present.design));
  const text = `${present.name} is no longer a prize, and leaves the fleet with ${counted(handsOf(present), "hireling")}.`;
  return inSteps(dismiss(company, yard, present.id, text), (rest) => {
    const fleet = vehiclesOf(rest, yard);
    const steps = withHandsShared(yard, fleet, gained).map((vehicle, place): Step => {
      const was = fleet[place] ?? vehicle;
      return (each) => withChange(each, yard, was, vehicle, was);
    });
    return inSteps(rest, ...steps);
  });
}

function settlePrize(company: Company, { yard, earlier, prizes }: EndingDraft, prize: PrizeOutcome): CompanyChange {
  const record = earlier?.prizes.find(({ unit }) => unit === prize.unit)?.after;
  if (prize.fate !== "joins") return company;
  if (record) {
    const vehicle = { ...prize.vehicle, id: record.id, name: record.name };
    const [was, present] = [unitOfRecord(record, vehicle.design), memberOf(company, record.id)];
    prizes.push({ unit: prize.unit, after: recordOf(vehicle) });
    if (present) return withChange(company, yard, was, vehicle, present);
    return handsOf(was) === handsOf(vehicle)
      ? company
      : refuse(`${record.name} has left the company since this battle, so its hirelings must stay at ${handsOf(was)}.`);
  }
  const name = freeName(company, prize.vehicle.name);
  const vehicle = { ...prize.vehicle, name, id: nextMemberId(company, prize.vehicle) };
  prizes.push({ unit: prize.unit, after: recordOf(vehicle) });
  return inSteps(enlist(company, vehicle, null), (grown) =>
    note(grown, fightEntry(prizeInWords(yard, { ...prize, vehicle }))),
  );
}

/** Whoever has lost a ship goes aboard another, and whoever had a post in one that is back returns to it. */
function repost(company: Company, { yard, earlier, posts }: EndingDraft, start: Company): CompanyChange {
  const displaced = start.units.filter(({ id, aboard }) => aboard && !memberOf(company, id)?.aboard);
  const former = [
    ...(earlier?.posts ?? []),
    ...displaced.filter(({ id }) => !earlier?.posts.some((each) => each.id === id)),
  ];
  const steps = former.map(({ id, aboard, office }): Step => (each) => {
    const character = memberOf(each, id);
    if (!character) return each;
    if (memberOf(each, aboard?.ship)) return withMember(each, yard, { ...character, aboard, office });
    posts.push({ id, aboard, office });
    const afloat = character.aboard ? [] : vehiclesOf(each, yard).filter(({ hp }) => hp);
    return afloat.map((vehicle) => post(each, yard, id, vehicle.id)).find((posted) => !isRefusal(posted)) ?? each;
  });
  return inSteps(company, ...steps);
}

function settleUnits(
  start: Company,
  draft: EndingDraft,
  results: readonly MemberResult[],
  prizes: readonly PrizeOutcome[],
): CompanyChange {
  const { yard, earlier } = draft;
  const restored = (earlier?.members ?? []).flatMap((touched): MemberResult | [] => {
    const before = results.some((each) => each.before.id === touched.before.id)
      ? undefined
      : memberBefore(start, touched);
    return before ? { before, after: before, lost: false, fate: null } : [];
  });
  const givenUp = earlier?.prizes.filter(
    ({ unit }) => !prizes.some((each) => each.unit === unit && each.fate === "joins"),
  );
  return inSteps(
    start,
    ...[...results, ...restored].map(
      (result): Step =>
        (each) =>
          settleMember(each, draft, result),
    ),
    ...(givenUp ?? []).map(
      (prize): Step =>
        (each) =>
          givePrizeUp(each, yard, prize),
    ),
    ...prizes.map(
      (prize): Step =>
        (each) =>
          settlePrize(each, draft, prize),
    ),
    (each) => repost(each, draft, start),
  );
}

function withoutEnding(company: Company, battle: string): Company {
  return { ...company, endings: company.endings?.filter((ending) => ending.battle !== battle) ?? [] };
}

/** Brings a battle home, in place of any earlier ending of it. */
export function acceptEnding(
  company: Company,
  rules: CompanyRules,
  scene: Scene,
  choices: EndingChoices,
): CompanyChange {
  const proposal = proposeEnding(company, rules, scene);
  if (!proposal) return refuse(`${company.name} is not in this battle.`);
  const { battle, stood, yard, earlier, isDefeat } = proposal;
  const plan = planEnding(proposal, choices);
  const draft: EndingDraft = { yard, earlier, members: [], prizes: [], posts: [] };
  const parted = plan.prizes.filter(({ fate }) => fate !== "joins");
  const gains = withNamesForHold(company, gainsOf(plan), earlier?.gains ?? NO_LOOT);
  const news = `${headline(scene.battle, isDefeat)}${earlier ? " This takes the place of the earlier account." : ""}`;
  const noted = note(withoutEnding(withoutShortRest(company), battle), fightEntry(news));
  return inSteps(
    settleUnits(noted, draft, plan.members, plan.prizes),
    ...parted.map(
      (prize): Step =>
        (each) =>
          receive(each, earlier ? 0 : takingsFor(prize), fightEntry(prizeInWords(yard, prize))),
    ),
    (each) =>
      earlier
        ? replaceGains(each, earlier.gains, gains)
        : receiveLoot(each, { ...gains, coins: plan.loot.coins }, (words) => `The loot is ${words}.`),
    (each) => {
      const { members, prizes, posts } = draft;
      return { ...each, endings: [...(each.endings ?? []), { battle, stood, choices, members, prizes, posts, gains }] };
    },
  );
}

/** Withdraws an ending, and keeps all that has happened since. `name` is the battle's. */
export function takeEndingBack(company: Company, rules: CompanyRules, battle: string, name: string): CompanyChange {
  const earlier = company.endings?.find((ending) => ending.battle === battle);
  if (!earlier) return refuse("This battle has not been ended.");
  const draft: EndingDraft = { yard: companyScene(company, rules), earlier, members: [], prizes: [], posts: [] };
  const noted = note(withoutEnding(company, battle), fightEntry(`The battle “${name}” is struck from the record.`));
  return inSteps(settleUnits(noted, draft, [], []), (each) => replaceGains(each, earlier.gains, NO_LOOT));
}
