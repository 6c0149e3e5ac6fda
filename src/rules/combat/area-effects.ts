import { unitIn, type Zone } from "../../battle/battle.ts";
import { isGone, type Unit } from "../../battle/unit.ts";
import { MAX_AREA_FEET } from "../../grid/area-template.ts";
import { killsHirelings, loseHirelings, toughnessOf } from "../crew/hirelings.ts";
import { douseArea } from "../fires/dousing.ts";
import { igniteInArea } from "../fires/ignition.ts";
import type { AreaCast } from "../orders.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { actionRulesOf, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import type { Damage } from "../types/damage.ts";
import { capitalised, counted, joinWithAnd } from "../words.ts";
import { attachedToDeck, templateOf } from "./area-coverage.ts";
import {
  affectedBy,
  type AreaStrike,
  damageAfterSave,
  type GroupLoss,
  largestFirst,
  type SaveGroup,
  saveGroupsIn,
} from "./area-groups.ts";
import { rollAmount, rollTypedDamage } from "./damage-rolls.ts";

export const MAX_ZONES = 200;
/** A day. */
const MAX_AREA_ROUNDS = 14_400;
const MAX_NAMED = 6;

/** What is rolled once for everything in an area. */
interface AreaRolls {
  readonly damage: Damage;
  readonly hirelings: number;
}

function strikeGroup(
  tx: Transaction,
  group: SaveGroup,
  strike: AreaStrike,
  rolled: AreaRolls | null,
  working: string[],
): GroupLoss | [] {
  const save = group.save?.roll(tx);
  working.push(...(save?.working ?? []));
  if (!rolled) return save?.passed === false ? { group, weight: 0, words: `${group.name} fails the save` } : [];
  const damageDealt = damageAfterSave(strike, group, rolled.damage, save?.passed ?? false);
  if ("targets" in group) {
    let [own, toParts] = [0, 0];
    for (const target of group.targets) {
      const { amount, working: effect } = target.takeDamage(tx, damageDealt);
      working.push(`${target.name}: ${damageDealt.amount}${effect}`);
      if (target.part) toParts += amount;
      else own += amount;
    }
    const words =
      own > 0
        ? `${own} to ${group.name}${toParts > 0 ? ` (and ${toParts} to its parts)` : ""}`
        : `${toParts} to parts of ${group.name}`;
    return own + toParts > 0 ? { group, weight: own + toParts, words } : [];
  }
  const { ship, count, name } = group;
  const caught = count.of(ship, rolled.hirelings);
  const { amount, working: effect } = loseHirelings(
    tx,
    ship,
    killsHirelings(tx.battle, ship, damageDealt.amount) ? caught : 0,
  );
  working.push(
    caught > 0 ? `${name}: ${caught} caught, ${damageDealt.amount} to each${effect}` : `${name}: none caught.`,
  );
  return amount > 0 ? { group, weight: amount * toughnessOf(ship), words: `${amount} of ${name} killed` } : [];
}

/** Deals damage that has been rolled, if there is any, to each group. The greatest loss is first. */
export function lossesFrom(
  tx: Transaction,
  strike: AreaStrike,
  groups: readonly SaveGroup[],
  roll: ReturnType<typeof rollTypedDamage> | null,
  working: string[],
): GroupLoss[] {
  if (roll) working.push(`${roll.working}${roll.damage.extra ? "" : ` ${roll.damage.type}`}.`);
  const crew = groups.find((group) => "ship" in group);
  const hirelingsRoll = roll && crew && rollAmount(tx, crew.count.dice, `Hirelings caught by ${strike.name}`);
  if (hirelingsRoll) working.push(`Hirelings caught in all, where the decks have so many: ${hirelingsRoll.working}.`);
  const rolls = roll && {
    damage: strike.isBlaze ? { ...roll.damage, direct: true } : roll.damage,
    hirelings: hirelingsRoll?.total ?? 0,
  };
  const losses = largestFirst(groups.flatMap((group) => strikeGroup(tx, group, strike, rolls, working)));
  if (roll && strike.ignites)
    for (const group of groups)
      if ("targets" in group && group.targets[0])
        igniteInArea(tx, group.targets[0].unit, strike.template, roll.damage.amount);
  return losses;
}

export function strikeGroups(tx: Transaction, strike: AreaStrike, groups: readonly SaveGroup[]): void {
  const { name, damage } = strike;
  tx.logAhead(() => {
    const roll = damage && groups.length > 0 ? rollTypedDamage(tx, damage, `Damage from ${name}`) : null;
    const working: string[] = [];
    const losses = lossesFrom(tx, strike, groups, roll, working);
    const named = losses.slice(0, MAX_NAMED).map(({ words }) => words);
    const rest = losses.length - named.length;
    const more = rest > 0 ? [`${rest} ${damage ? `smaller ${rest > 1 ? "losses" : "loss"}` : "more"}`] : [];
    const result = groups.length === 0 ? "nothing is caught" : joinWithAnd([...named, ...more]) || "no harm done";
    return { tone: "gunnery", text: `${name}: ${result}.`, working };
  });
}

export function areaRefusal({ battle }: Scene, { template, rounds, caught = 0 }: AreaCast): Refusal | null {
  const isWhole = (figure: number, least: number, most: number): boolean =>
    Number.isInteger(figure) && figure >= least && figure <= most;
  if (!isWhole(template.feet, 1, MAX_AREA_FEET)) return refuse(`An area is from 1 to ${MAX_AREA_FEET} ft.`);
  if (!isWhole(rounds, 0, MAX_AREA_ROUNDS))
    return refuse(`An area lasts from 0 to ${counted(MAX_AREA_ROUNDS, "round")}.`);
  if (!isWhole(caught, 0, Infinity)) return refuse("The hirelings caught are a whole number, from 0 up.");
  return rounds > 0 && battle.zones.length >= MAX_ZONES
    ? refuse(`A battle holds at most ${MAX_ZONES} lasting areas.`)
    : null;
}

/** What is stored in a battle has no keys without a value, since JSON would drop them. */
export function withoutUndefined<Fields extends object>(fields: Fields): Partial<Fields> {
  const kept: Partial<Fields> = {};
  for (const key in fields) if (fields[key] !== undefined) kept[key] = fields[key];
  return kept;
}

export function castArea(tx: Transaction, area: AreaCast, caster?: Unit): void {
  const { name, damage, save, template, rounds, caught, creaturesOnly, ignites, waits, terrain = {} } = area;
  tx.emit({ was: "burst", template, type: damage?.type ?? null });
  if (terrain.douses) douseArea(tx, template);
  if ((damage || save) && !(waits && rounds > 0))
    strikeGroups(tx, area, saveGroupsIn(tx, area, affectedBy(tx, template, caster)));
  if (rounds === 0) return;
  const { zones, round } = tx.battle;
  const zone = {
    name,
    damage,
    save,
    ...withoutUndefined({ caught, creaturesOnly, ignites, ...terrain }),
    ...attachedToDeck(tx, template),
    until: Math.max(1, round) + rounds - 1,
  };
  tx.changeBattle({ zones: [...zones, zone] });
  const where = zone.ship ? `aboard ${unitIn(tx.battle, zone.ship)?.name}` : "where it is";
  tx.log({ tone: "gunnery", text: `${name} stays ${where} for ${counted(rounds, "round")}.` });
}

/** Each lasting area strikes the units in it that pass the test. */
export function applyZones(tx: Transaction, among: (unit: Unit) => boolean): void {
  for (const zone of tx.battle.zones) {
    const isBlaze = tx.battle.settings.disasters && zone.damage?.type === "fire";
    const strike = { ...zone, template: templateOf(tx, zone), isBlaze };
    const groups = zone.damage || zone.save ? saveGroupsIn(tx, strike, () => true, among) : [];
    if (groups.length > 0) strikeGroups(tx, strike, groups);
  }
}

/** An area that an action has left takes that action with it. */
export function endZone(tx: Transaction, zone: Zone): void {
  tx.changeBattle({ zones: tx.battle.zones.filter((each) => each !== zone) });
  if (!actionRulesOf(tx)?.endSourceOf(tx, zone)) tx.log({ tone: "gm", text: `${zone.name} ends.` });
}

export function dispel(tx: Transaction, place: number): Refusal | null {
  const zone = tx.battle.zones[place];
  if (!zone) return refuse("There is no such area.");
  endZone(tx, zone);
  return null;
}

/** Ends the areas whose time is up, or whose ship is gone. */
export function expireZones(tx: Transaction): void {
  const { zones, round } = tx.battle;
  for (const zone of zones.toReversed()) {
    const { until, ship } = zone;
    const carrier = unitIn(tx.battle, ship);
    if (until < round || (ship !== null && (!carrier || isGone(carrier)))) endZone(tx, zone);
  }
}

export function areaInWords({ name, template: { feet, shape } }: AreaCast): string {
  return `${capitalised(name)}, a ${feet} ft ${shape}`;
}
