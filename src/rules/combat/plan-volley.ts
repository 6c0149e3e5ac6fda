import { unitIn } from "../../battle/battle.ts";
import { isEpicScale } from "../../battle/chart-scale.ts";
import { carrierOf } from "../../battle/spatial-queries.ts";
import type { Unit, Weapon } from "../../battle/unit.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import type { UnitOrder } from "../orders.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { type AttackTarget, bookOf, type ReadyBattery, type Salvo, type Scene, type Volley } from "../rulebook.ts";
import type { ShipPart } from "../types/ship-part.ts";
import { feetToPart, hpLeft, isWrecked, partsOf } from "../units/parts.ts";
import { unhyphenated } from "../words.ts";
import { CERTAIN_HIT, HALF_COVER } from "./d20.ts";
import { closestReason, findLineOfFire, type NoShotReason } from "./line-of-fire.ts";
import { hirelingsTarget, targetOf, unreachableRefusal } from "./targets.ts";
import { burstOf } from "./weapon-bursts.ts";

/** What a book adds to a plain volley. */
export interface VolleyOptions {
  /** The weapons to choose from, if not all. */
  readonly batteries?: readonly ReadyBattery[];
  readonly maxShots?: number;
  readonly advantages?: readonly string[];
  readonly disadvantages?: readonly string[];
}

export function readyBatteriesOf(unit: Unit): ReadyBattery[] {
  let place = 0;
  return unit.design.batteries.map((battery) => {
    const ready: number[] = [];
    for (const end = place + battery.count; place < end; place++)
      if (unit.loading[place] === 0 && !unit.fired?.includes(place) && !isWrecked(unit, battery, place))
        ready.push(place);
    return { battery, ready };
  });
}

/** Pays actions toward the weapons that are nearest to ready. */
export function reloaded(loading: readonly number[], actions: number): number[] {
  if (actions === Infinity) return loading.map(() => 0);
  const after = [...loading];
  let left = actions;
  for (const [place, owed] of [...loading.entries()].sort(([, a], [, b]) => a - b)) {
    const paid = Math.min(owed, left);
    after[place] = owed - paid;
    left -= paid;
  }
  return after;
}

function described({ arc, weapon }: UnitOrder): string {
  return `${arc === "all" ? "swivel " : arc ? `${arc} ` : ""}${unhyphenated(weapon ?? "weapon")}`;
}

function noneReady(unit: Unit, order: UnitOrder, stations: readonly ReadyBattery[]): Refusal {
  if (stations.some(({ unmanned }) => unmanned?.length))
    return refuse(
      `${unit.name} has no hands to spare for ${unit.fired?.length ? "another" : "a"} ${described(order)}.`,
    );
  const isLoaded = unit.fired?.some((place) => unit.loading[place] === 0);
  return refuse(isLoaded ? "A weapon fires only once in a round." : `Every ${described(order)} is reloading.`);
}

function cannotReach(order: UnitOrder, { unit, part, name }: AttackTarget, misses: readonly NoShotReason[]): Refusal {
  const miss = closestReason(misses);
  if (miss === "outside the arc") return refuse(`No ready ${described(order)} bears on ${unit.name}.`);
  return refuse(part && miss === "out of range" ? `Nothing can reach ${name} from here.` : `${unit.name} is ${miss}.`);
}

/** Whether it matters just where a part is. A ship's own weapons are aimed at the hull as a whole. */
function seesDecks(scene: Scene, unit: Unit): boolean {
  return bookOf(scene, unit).creature !== null && !isEpicScale(scene.battle.chart);
}

function nearestPart(scene: Scene, creature: Unit, ship: Unit, kind: string): ShipPart | undefined {
  const feet = (part: ShipPart): number => feetToPart(scene, creature, ship, part);
  const left = partsOf(scene, ship).filter((part) => part.kind === kind && hpLeft(ship, part) > 0);
  return left.sort((a, b) => feet(a) - feet(b))[0];
}

/** A blade or a jaw must reach the part itself, and not just the hull. */
function fallsShort(scene: Scene, unit: Unit, weapon: Weapon, { unit: ship, part }: AttackTarget): boolean {
  if (!part || weapon.style !== "melee" || !seesDecks(scene, unit)) return false;
  return feetToPart(scene, unit, ship, part) > weapon.range.long;
}

export function namedTarget(scene: Scene, unit: Unit, { at, part }: UnitOrder): AttackTarget | Refusal {
  const named = unitIn(scene.battle, at);
  if (!named) return refuse(at === undefined ? "Name a target." : `There is no unit "${at}".`);
  if (named.id === unit.id) return refuse(`${unit.name} cannot fire on itself.`);
  const shield = part === undefined ? bookOf(scene, named).ship?.redirectAttack?.(scene, named) : undefined;
  const other = shield && shield.id !== unit.id ? shield : named;
  const nearest = part && seesDecks(scene, unit) ? nearestPart(scene, unit, other, part) : undefined;
  const target = targetOf(scene, other, nearest?.id ?? part);
  return isRefusal(target) ? target : (unreachableRefusal(scene, unit, target) ?? target);
}

/** What a vehicle does for those aboard it against an attack from outside. */
function coverAboard(scene: Scene, attacker: Unit, { unit, measure }: AttackTarget): number {
  const ship = measure === "killed" ? unit : carrierOf(scene.battle, unit);
  if (!ship || ship.id === (attacker.aboard?.ship ?? attacker.id)) return 0;
  return bookOf(scene, ship).ship?.cover?.(ship) ?? 0;
}

function aidsAboard(scene: Scene, rider: Unit, { style }: Weapon, { unit }: AttackTarget): string[] {
  const ship = style === "melee" ? carrierOf(scene.battle, rider) : undefined;
  return (ship && bookOf(scene, ship).ship?.riderAdvantages?.(scene, ship, rider, unit)) ?? [];
}

/** The likeliest shots, up to a number. */
function best(salvos: readonly Salvo[], shots: number): Salvo[] {
  let left = shots;
  return salvos
    .toSorted((a, b) => b.trial.hit - a.trial.hit)
    .flatMap((salvo) => {
      const ready = salvo.ready.slice(0, left);
      left -= ready.length;
      return ready.length > 0 ? [{ ...salvo, ready }] : [];
    });
}

export function planVolley(scene: Scene, unit: Unit, order: UnitOrder, terms: VolleyOptions = {}): Volley | Refusal {
  const named = namedTarget(scene, unit, order);
  if (isRefusal(named)) return named;
  const { batteries: stations = readyBatteriesOf(unit), advantages = [], disadvantages = [] } = terms;
  const mounted = stations.filter(
    ({ battery }) =>
      (order.arc ?? battery.arc) === battery.arc && (order.weapon ?? battery.weapon.kind) === battery.weapon.kind,
  );
  if (mounted.length === 0) return refuse(`${unit.name} has no ${described(order)}.`);
  const loaded = mounted.filter(({ ready }) => ready.length > 0);
  if (loaded.length === 0) return noneReady(unit, order, mounted);
  // What cannot scratch a hull is aimed at its crew.
  const atCrew =
    !named.part && named.unit.crew > 0 && loaded.every(({ battery }) => battery.weapon.blast?.creaturesOnly);
  const target = atCrew ? hirelingsTarget(scene, named.unit) : named;

  // An attack need reach only what it was aimed at, even if someone else takes it.
  const aimedAt = unitIn(scene.battle, order.at) ?? target.unit;
  const misses: NoShotReason[] = [];
  const salvos: Salvo[] = [];
  for (const station of loaded) {
    const { weapon, arc } = station.battery;
    const lineOfFire = fallsShort(scene, unit, weapon, target)
      ? "out of range"
      : findLineOfFire(scene, unit, weapon, arc, aimedAt);
    if (typeof lineOfFire === "string") {
      misses.push(lineOfFire);
      continue;
    }
    const blast = burstOf(scene, unit, weapon, target, lineOfFire);
    if (blast) {
      salvos.push({ sighting: lineOfFire, trial: CERTAIN_HIT, blast, ...station });
      continue;
    }
    const trial = target.attackRoll({
      bonus: weapon.bonus,
      cover: Math.max(lineOfFire.covered ? HALF_COVER : 0, coverAboard(scene, unit, target)),
      disadvantages: [
        ...disadvantages,
        ...(station.disadvantages?.(target.unit) ?? []),
        ...(lineOfFire.long ? ["long range"] : []),
      ],
      advantages: [...advantages, ...aidsAboard(scene, unit, weapon, target)],
      close: lineOfFire.feet <= DECK_SCALE,
    });
    salvos.push({ sighting: lineOfFire, trial, ...station });
  }
  if (salvos.length === 0) return cannotReach(order, target, misses);
  const mostShots = order.weapon ? 1 : terms.maxShots;
  return { shooter: unit, target, salvos: mostShots === undefined ? salvos : best(salvos, mostShots) };
}

export function shotsIn({ salvos }: Volley): number {
  return salvos.reduce((shots, { ready }) => shots + ready.length, 0);
}
