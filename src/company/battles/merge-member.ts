import { unitWithChanges } from "../../battle/apply.ts";
import type { ActiveEffect } from "../../battle/effect.ts";
import { CONDITIONS, hasCondition, MORALE_STATES, type Unit, type UnitRecord } from "../../battle/unit.ts";
import { clamp } from "../../grid/rect.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { isSameJson } from "../../rules/same-json.ts";
import {
  changeInBattle,
  changesToMatch,
  mergeChange,
  type VehicleBeforeAndAfter,
} from "../../rules/shipyard/merge-changes.ts";
import { type ShipyardScene, vehicleFromBattle } from "../../rules/shipyard/refit.ts";
import { isVehicle } from "../scene.ts";
import {
  lastingResources,
  lastingSpent,
  maxHpOf,
  memberFromBattle,
  withCrewGathered,
  withWoundsTended,
} from "./lasting.ts";
import { sheetOf, unitOfRecord } from "./records.ts";

// The merge of a vehicle's changes, widened to all that a company keeps of its vehicles and characters.

/** One member of a company, earlier and later. */
export type MemberChange = VehicleBeforeAndAfter;

/** What a battle has done to its copy of a member. */
export function changeInFight(
  yard: ShipyardScene,
  scene: Scene,
  record: UnitRecord,
  copy: Unit,
  member: Unit,
): MemberChange {
  const taken = unitOfRecord(record, member.design, copy.design);
  if (!isVehicle(yard, copy))
    return { from: memberFromBattle(yard, yard, taken), to: memberFromBattle(yard, scene, copy) };
  const to = withCrewGathered(yard, copy, changeInBattle(yard, scene, taken, copy).to);
  return { from: taken, to: copy.morale === taken.morale ? { ...to, morale: taken.morale } : to };
}

function spentAfter({ from, to }: MemberChange, onto: Unit): Record<string, number> {
  const [was, is] = [lastingSpent(from), lastingSpent(to)];
  const most = new Map(lastingResources(onto).map((each) => [each.key, each.most]));
  const sums = Object.keys({ ...onto.spent, ...is }).map((key): [string, number] => {
    const sum = (onto.spent?.[key] ?? 0) + (is[key] ?? 0) - (was[key] ?? 0);
    return [key, Math.min(sum, most.get(key) ?? sum)];
  });
  return Object.fromEntries(sums.filter(([, used]) => used > 0));
}

function moraleAfter({ from, to }: MemberChange, onto: Unit): Unit["morale"] {
  const step = ({ morale = "steady" }: Unit): number => MORALE_STATES.indexOf(morale);
  return MORALE_STATES[clamp(step(onto) + step(to) - step(from), 0, MORALE_STATES.length - 1)];
}

function effectsAfter({ from, to }: MemberChange, onto: Unit): ActiveEffect[] {
  const bears = ({ effects = [] }: Unit, effect: ActiveEffect): boolean =>
    effects.some(({ name }) => name === effect.name);
  const kept = (onto.effects ?? []).filter((effect) => bears(to, effect) || !bears(from, effect));
  return [...kept, ...(to.effects ?? []).filter((effect) => !bears(from, effect) && !bears(onto, effect))];
}

function mergedCreature(yard: ShipyardScene, change: MemberChange, onto: Unit): Unit {
  const { from, to } = change;
  const hasChanged = (key: string, was: object, is: object): boolean =>
    !isSameJson(Reflect.get(was, key) ?? null, Reflect.get(is, key) ?? null);
  const details = ["name", "size", "portrait", "reactions", "darkvision"].filter((key) => hasChanged(key, from, to));
  const unit = unitWithChanges(onto, {
    ...Object.fromEntries(details.map((key) => [key, Reflect.get(to, key) ?? null])),
    ...(sheetOf(from.design) !== sheetOf(to.design) && { design: to.design, loading: to.loading }),
    state: Object.fromEntries(Object.entries(to.state).filter(([key]) => hasChanged(key, from.state, to.state))),
    conditions: CONDITIONS.filter((each) =>
      hasCondition(hasCondition(from, each) === hasCondition(to, each) ? onto : to, each),
    ),
    effects: effectsAfter(change, onto),
    tempHp: Math.max(0, onto.tempHp + to.tempHp - from.tempHp),
  });
  const hp = clamp((onto.hp ?? 0) + (to.hp ?? 0) - (from.hp ?? 0), 0, maxHpOf(yard, unit));
  return withWoundsTended(yard, { ...unit, hp, spent: spentAfter(change, unit) });
}

function mergedVehicle(yard: ShipyardScene, change: MemberChange, onto: Unit): Unit {
  const plain = (unit: Unit): Unit => vehicleFromBattle(yard, yard, { ...unit, shipyardId: null });
  const merged = mergeChange(yard, { from: plain(change.from), to: plain(change.to) }, plain(onto));
  const unit = unitWithChanges(onto, changesToMatch(yard, yard, onto, merged));
  return { ...unit, spent: spentAfter(change, unit), morale: moraleAfter(change, onto) };
}

/** Makes the same change to another version of the member, which keeps its id, its post and its office. */
export function mergedMember(yard: ShipyardScene, change: MemberChange, onto: Unit): Unit {
  return (isVehicle(yard, onto) ? mergedVehicle : mergedCreature)(yard, change, onto);
}
