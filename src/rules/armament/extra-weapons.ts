import { type Battery, crewOf, isGone, type Unit } from "../../battle/unit.ts";
import { signed } from "../../dice/notation.ts";
import { damageInWords, damageOf } from "../combat/damage-rolls.ts";
import { volleyInWords } from "../combat/fire-volley.ts";
import { harpoon } from "../combat/harpoons.ts";
import { ammunitionKey, planVolley, readyBatteriesOf, shotsLeft } from "../combat/plan-volley.ts";
import type { OrderOf } from "../orders.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { bookOf, type OrderPlan, type ReadyBattery, type Scene, turnRulesOf } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import type { LabelledValue } from "../types/unit-display.ts";
import { mountsOf } from "../units/parts.ts";
import { capitalised, counted, onlyStrings, unhyphenated } from "../words.ts";

// How the weapons that the GM has mounted are fired, on a vehicle of any book.

export function readyExtraBatteries(ship: Unit): ReadyBattery[] {
  return ship.design.batteries.at(-1)?.extra ? readyBatteriesOf(ship).filter(({ battery }) => battery.extra) : [];
}

/** Why none of these can fire, if they all lack ammunition or hands. */
export function supplyRefusal(ship: Unit, batteries: readonly ReadyBattery[]): Refusal | null {
  const reasons = batteries.map(({ battery }) => {
    const { extra, weapon } = battery;
    if (!extra) return null;
    const name = unhyphenated(weapon.kind);
    if (shotsLeft(ship, battery) === 0) return refuse(`${ship.name} has no ammunition left for its ${name}.`);
    return crewOf(ship) < extra.crew
      ? refuse(`The ${name} needs a crew of ${extra.crew}, and ${ship.name} has ${crewOf(ship)}.`)
      : null;
  });
  return reasons.includes(null) ? null : (reasons[0] ?? null);
}

/** Each shot spends ammunition, and a harpoon holds what it hits. */
export function withShotsCounted(ship: Unit, station: ReadyBattery): ReadyBattery {
  const { extra } = station.battery;
  const key = ammunitionKey(station.battery);
  if (!extra) return station;
  const afterShot = (tx: Transaction, struck: Unit | null): void => {
    const { spent } = tx.latest(ship);
    if (extra.shots !== undefined) tx.changeUnit(ship, { spent: { ...spent, [key]: (spent?.[key] ?? 0) + 1 } });
    if (extra.holds && struck && !isGone(tx.latest(struck)) && bookOf(tx, struck).turns)
      harpoon(tx, tx.latest(ship), struck, null);
  };
  return { ...station, afterShot };
}

/** An extra weapon comes one round nearer to ready, whatever its ship's book has just done. `ship` is as it was before. */
export function reloadExtraWeapons(tx: Transaction, ship: Unit): void {
  if (!ship.design.batteries.at(-1)?.extra) return;
  const mounts = mountsOf(ship);
  const loading = tx
    .latest(ship)
    .loading.map((owed, place) => (mounts[place]?.extra ? Math.max(0, (ship.loading[place] ?? 0) - 1) : owed));
  tx.changeUnit(ship, { loading });
}

/** For a book whose own gunnery knows only its own weapons. These take no action. `null` if the order is for none. */
export function planExtraVolley(
  scene: Scene,
  ship: Unit,
  order: OrderOf<"fire">,
): Pick<OrderPlan, "title" | "volley"> | Refusal | null {
  const batteries = readyExtraBatteries(ship).filter(
    ({ battery, ready }) => order.weapon === battery.weapon.kind || (!order.weapon && ready.length > 0),
  );
  if (batteries.length === 0) return null;
  const volley = turnRulesOf(scene, ship).fireRefusal(scene, ship) ?? planVolley(scene, ship, order, { batteries });
  return isRefusal(volley) ? volley : { title: capitalised(volleyInWords(volley)), volley };
}

export function extraWeaponInWords(ship: Unit, battery: Battery): string {
  const { weapon, arc, count, extra } = battery;
  const { bonus, range, actions, ac, hp } = weapon;
  return onlyStrings([
    arc === "all" ? `${count}, firing all round` : `${count} ${arc}`,
    `${signed(bonus)} to hit, ${range.normal}/${range.long} ft, ${damageInWords(damageOf(weapon))}`,
    extra?.holds && "What it hits cannot draw off",
    `Crew of ${extra?.crew}; fires every ${actions > 1 ? `${actions} rounds` : "round"}`,
    extra?.shots !== undefined && `${counted(shotsLeft(ship, battery), "shot")} left`,
    `AC ${ac}, ${hp} HP`,
  ]).join(". ");
}

/** Adds a line for each extra weapon, and each arc that it is mounted in, ahead of what the vehicle carries. */
export function withExtraWeaponFacts(ship: Unit, statBlock: readonly LabelledValue[]): LabelledValue[] {
  const extras = ship.design.batteries.filter(({ extra }) => extra);
  const facts = extras.map((battery): LabelledValue => {
    const { weapon, arc } = battery;
    const name = capitalised(unhyphenated(weapon.kind));
    // No two lines may have one label.
    const isTaken =
      extras.some((other) => other !== battery && other.weapon.kind === weapon.kind) ||
      statBlock.some(([label]) => label === name);
    return [isTaken ? `${name}, ${arc === "all" ? "all round" : arc}` : name, extraWeaponInWords(ship, battery)];
  });
  const carries = statBlock.findIndex(([label]) => label === "Carries");
  return statBlock.toSpliced(carries < 0 ? statBlock.length : carries, 0, ...facts);
}
