import { unitIn } from "../../battle/battle.ts";
import type { Unit, UnitRecord } from "../../battle/unit.ts";
import { poseOf } from "../../grid/hull.ts";
import { reseatRiders } from "../../rules/crew/reseat-riders.ts";
import { updateConditions } from "../../rules/gm/unit-overrides.ts";
import type { OrderOf } from "../../rules/orders.ts";
import { isRefusal, type Refusal } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { isSameJson } from "../../rules/same-json.ts";
import { changesToMatch } from "../../rules/shipyard/merge-changes.ts";
import type { ShipyardScene } from "../../rules/shipyard/refit.ts";
import type { Transaction } from "../../rules/transaction.ts";
import { unitsInWords } from "../../rules/units/unit-lists.ts";
import type { Company } from "../company.ts";
import { memberOf } from "../roster.ts";
import { type CompanyRules, companyScene, isVehicle } from "../scene.ts";
import { memberFromBattle } from "./lasting.ts";
import { changeInFight, mergedMember } from "./merge-member.ts";
import { atPost, bringIn, copyOf, digestOfCompany, isFitToGo, musterIn, orderThat, withTaken } from "./muster.ts";
import { digestOf, recordOf, unitOfRecord } from "./records.ts";

// Ties a battle's units to a company, and keeps them up to date until the battle begins.

/** Makes units of the battle copies of members. `taken` has, by the unit's id, the member as it was copied. */
export function link(tx: Transaction, company: Company, taken: ReadonlyMap<string, Unit>): Refusal | null {
  const muster = musterIn(tx.battle, company);
  if (isRefusal(muster)) return muster;
  tx.changeUnits([...taken].map(([id, member]) => ({ id, changes: { memberId: member.id, shipyardId: null } })));
  tx.changeBattle({ company: withTaken(muster, [...taken.values()]) });
  return null;
}

/** For units that have just joined the company. `members` has the id of each one's member, by its own. */
export function linkOrder(
  scene: Scene,
  company: Company,
  members: ReadonlyMap<string, string>,
): OrderOf<"muster"> | Refusal {
  const pairs = [...members].flatMap(([id, memberId]) => {
    const [unit, member] = [unitIn(scene.battle, id), memberOf(company, memberId)];
    return unit && member ? [[id, member] as const] : [];
  });
  return orderThat(scene, (tx) => {
    const who = unitsInWords(pairs.map(([, member]) => member));
    tx.log({ tone: "gm", text: `${who} now ${pairs.length > 1 ? "belong" : "belongs"} to ${company.name}.` });
    return link(tx, company, new Map(pairs));
  });
}

function updateVehicle(tx: Transaction, yard: ShipyardScene, record: UnitRecord, copy: Unit, member: Unit): void {
  const prepared = mergedMember(yard, changeInFight(yard, tx, record, copy, member), member);
  const { spent, morale } = prepared;
  tx.changeUnit(copy, { ...changesToMatch(yard, tx, copy, prepared), spent, morale });
  updateConditions(tx, copy);
  reseatRiders(tx, copy, tx.latest(copy));
}

function updateCharacter(tx: Transaction, yard: ShipyardScene, record: UnitRecord, copy: Unit, member: Unit): void {
  const from = memberFromBattle(yard, yard, unitOfRecord(record, member.design, copy.design));
  const updated = mergedMember(yard, { from, to: memberFromBattle(yard, yard, member) }, copy);
  const isReposted = !isSameJson(record.aboard, member.aboard);
  const { aboard, length, beam, ...pose } = (isReposted && atPost(tx, updated, member, copy)) || copy;
  const office = (record.office ?? null) === (member.office ?? null) ? copy.office : member.office;
  const { id: _, ...changes } = { ...updated, ...poseOf(pose), aboard, length, beam, office: office ?? null };
  tx.changeUnit(copy, changes);
}

/**
 * Brings a battle that has not begun up to date with the company, and gives the names of those who have changed.
 * What the GM has done to them in set-up is kept.
 */
export function updateCopy(tx: Transaction, company: Company, rules: CompanyRules): string[] {
  const { company: muster, phase } = tx.battle;
  if (!muster || phase === "fighting") return [];
  const yard = companyScene(company, rules);
  const records = new Map(muster.taken.map((record) => [record.id, record]));
  const changed = company.units.filter(
    (member) => digestOf(recordOf(member)) !== digestOf(records.get(member.id) ?? 0),
  );
  const leavers = tx.battle.units.filter(({ memberId }) => {
    const member = memberOf(company, memberId);
    return muster.whole && memberId && (!member || (changed.includes(member) && !isFitToGo(tx, member)));
  });
  for (const { id } of leavers) tx.emit({ was: "removed", id });

  const newcomers = changed.filter((member) => {
    const record = records.get(member.id);
    const wasLeftOut = record && isFitToGo(tx, unitOfRecord(record, member.design));
    return muster.whole && !wasLeftOut && isFitToGo(tx, member) && !copyOf(tx.battle, member.id);
  });
  const updated = changed.filter(({ id }) => copyOf(tx.battle, id));
  const update = (members: readonly Unit[], by: typeof updateVehicle): void => {
    for (const member of members) {
      const [record, copy] = [records.get(member.id), copyOf(tx.battle, member.id)];
      if (record && copy) by(tx, yard, record, copy, member);
    }
  };
  update(
    updated.filter((member) => isVehicle(tx, member)),
    updateVehicle,
  );
  const arrived = bringIn(tx, company, newcomers);
  update(
    updated.filter((member) => !isVehicle(tx, member)),
    updateCharacter,
  );

  const known = changed.filter(({ id }) => muster.whole || records.has(id));
  tx.changeBattle({ company: { ...withTaken(muster, known), asOf: digestOfCompany(company) } });
  const everyone = [...updated, ...(isRefusal(arrived) ? [] : arrived), ...leavers];
  const text = `${company.name} is brought up to date${everyone.length > 0 ? `: ${unitsInWords(everyone)}` : ""}.`;
  tx.log({ tone: "gm", text });
  return everyone.map(({ name }) => name);
}
