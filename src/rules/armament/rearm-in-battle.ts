import { ridersOf } from "../../battle/spatial-queries.ts";
import type { Battery, Unit } from "../../battle/unit.ts";
import { ammunitionKey } from "../combat/plan-volley.ts";
import { berthWith } from "../crew/berths.ts";
import type { OrderOf } from "../orders.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import type { Transaction } from "../transaction.ts";
import type { ExtraWeapon } from "../types/extra-weapon.ts";
import { mountsOf, partsOf } from "../units/parts.ts";
import { counted, joinWithAnd, unhyphenated } from "../words.ts";
import { extraWeaponInWords } from "./extra-weapons.ts";
import { canMountWeapons, extraWeaponsOf, withExtraWeapons } from "./weapon-spec.ts";

// The GM's changes to the extra weapons of a vehicle that is in a battle.

const ARC_WORDS = { fore: " in the bow", aft: " in the stern", port: " to port", starboard: " to starboard", all: "" };

function batteryInWords({ weapon, arc, count }: Battery): string {
  return `${counted(count, unhyphenated(weapon.kind))}${ARC_WORDS[arc]}`;
}

/** Each battery that stays, as it is now and as it was. One that is altered keeps its place in the list. */
function batteriesKept(before: readonly Battery[], after: readonly Battery[]): Map<Battery, Battery> {
  return new Map(
    after.flatMap((battery, index) => {
      const old =
        before.length === after.length
          ? before[index]
          : before.find((each, place) =>
              battery.extra ? ammunitionKey(each) === ammunitionKey(battery) : place === index,
            );
      return old ? [[battery, old]] : [];
    }),
  );
}

/** For each weapon, its earlier place in the `loading` list, or -1 if it is new. */
function earlierPlaces(before: Unit, after: Unit, kept: ReadonlyMap<Battery, Battery>): number[] {
  const mounts = mountsOf(before);
  return after.design.batteries.flatMap((battery) => {
    const old = kept.get(battery);
    return Array.from({ length: battery.count }, (_, rank) =>
      old && rank < old.count ? mounts.indexOf(old) + rank : -1,
    );
  });
}

function logRearming(tx: Transaction, before: Unit, after: Unit, kept: ReadonlyMap<Battery, Battery>): void {
  const { id, name, design } = after;
  const mounted = design.batteries.filter((battery) => !kept.has(battery));
  const removed = before.design.batteries.filter((battery) => ![...kept.values()].includes(battery));
  const altered = [...kept].flatMap(([now, was]) => (JSON.stringify(now) === JSON.stringify(was) ? [] : now));
  const clauses = (
    [
      ["mounts", mounted],
      ["gives up", removed],
      ["is refitted with", altered],
    ] as const
  ).flatMap(([verb, list]) => (list.length > 0 ? `${verb} ${joinWithAnd(list.map(batteryInWords))}` : []));
  const working = [...mounted, ...altered].map((battery) => `${extraWeaponInWords(after, battery)}.`);
  tx.log({ tone: "gm", id, text: `${name} ${joinWithAnd(clauses)}.`, working });
}

/** A weapon that stays keeps its damage, its reloading, its spent shots and whoever mans it. A new one is loaded. */
function rearm(tx: Transaction, ship: Unit, weapons: readonly ExtraWeapon[]): Refusal | null {
  if (!canMountWeapons(tx, ship)) return refuse("Only a vehicle can mount extra weapons.");
  const design = withExtraWeapons(ship.design, weapons);
  if (isRefusal(design)) return design;
  if (JSON.stringify(extraWeaponsOf(design)) === JSON.stringify(extraWeaponsOf(ship.design)))
    return refuse(`${ship.name} has those weapons already.`);

  const armed = { ...ship, design };
  const kept = batteriesKept(ship.design.batteries, design.batteries);
  const places = earlierPlaces(ship, armed, kept);
  const weaponIds = (unit: Unit): string[] =>
    partsOf(tx, unit).flatMap(({ id, place }) => (place === undefined ? [] : id));
  const [oldIds, newIds] = [weaponIds(ship), weaponIds(armed)];
  const idNow = (id: string): string | undefined =>
    oldIds.includes(id) ? newIds[places.indexOf(oldIds.indexOf(id))] : id;
  const oldKeys = ship.design.batteries.map(ammunitionKey);
  const keyNow = (key: string): string | undefined => {
    const [battery] = [...kept].find(([, was]) => was.extra && ammunitionKey(was) === key) ?? [];
    return oldKeys.includes(key) ? battery && ammunitionKey(battery) : key;
  };
  tx.changeUnit(ship, {
    design,
    loading: places.map((place) => ship.loading[place] ?? 0),
    partDamage: withKeysRenamed(ship.partDamage, idNow),
    ...(ship.fired && { fired: places.flatMap((old, place) => (ship.fired?.includes(old) ? place : [])) }),
    ...(ship.spent && { spent: withKeysRenamed(ship.spent, keyNow) }),
  });
  for (const rider of ridersOf(tx.battle, ship)) {
    const post = rider.aboard?.post;
    if (post && idNow(post) !== post) tx.changeUnit(rider, berthWith(rider, { post: idNow(post) ?? null }));
  }
  logRearming(tx, ship, tx.latest(ship), kept);
  return null;
}

/** A key that has no new name is dropped. */
function withKeysRenamed(
  record: Readonly<Record<string, number>>,
  rename: (key: string) => string | undefined,
): Record<string, number> {
  return Object.fromEntries(
    Object.entries(record).flatMap(([key, value]) => {
      const renamed = rename(key);
      return renamed === undefined ? [] : [[renamed, value]];
    }),
  );
}

function shotsSpent({ design, spent }: Unit): number {
  return design.batteries.reduce((sum, battery) => sum + (spent?.[ammunitionKey(battery)] ?? 0), 0);
}

export function restockRefusal(ship: Unit): Refusal | null {
  return shotsSpent(ship) > 0 ? null : refuse(`${ship.name} has all of its ammunition.`);
}

function restock(tx: Transaction, ship: Unit): null {
  const keys = ship.design.batteries.map(ammunitionKey);
  tx.changeUnit(ship, { spent: withKeysRenamed(ship.spent ?? {}, (key) => (keys.includes(key) ? undefined : key)) });
  tx.log({
    tone: "gm",
    id: ship.id,
    text: `${ship.name} takes on ${counted(shotsSpent(ship), "shot")} of ammunition.`,
  });
  return null;
}

export function editWeapons(tx: Transaction, ship: Unit, order: OrderOf<"rearm" | "restock">): Refusal | null {
  return order.do === "rearm" ? rearm(tx, ship, order.weapons) : (restockRefusal(ship) ?? restock(tx, ship));
}
