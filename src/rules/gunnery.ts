import { unitIn } from "../battle/battle.ts";
import type { ShotResult } from "../battle/events.ts";
import { type Battery, isGone, type Unit, type Weapon } from "../battle/unit.ts";
import type { Dice } from "../dice/notation.ts";
import { expected } from "../dice/odds.ts";
import { harm, rollDamage, toll } from "./damage.ts";
import type { UnitOrder } from "./orders.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { type AttackTrial, type Blow, bookOf, type Scene } from "./rulebook.ts";
import { nearestMiss, type NoSighting, sight, type Sighting } from "./targeting.ts";
import { allOf, capitalised, counted } from "./words.ts";

const HALF_COVER = 2;

/** A battery, with the places of its ready weapons in the unit's `loading` list. */
export interface Station {
  readonly battery: Battery;
  readonly ready: readonly number[];
}

interface Salvo extends Station {
  readonly sighting: Sighting;
  readonly trial: AttackTrial;
}

/** The weapons that one order fires at one target. */
export interface Volley {
  readonly target: Unit;
  readonly salvos: readonly Salvo[];
}

export function stationsOf(unit: Unit): Station[] {
  let next = 0;
  return unit.design.batteries.map((battery) => {
    const places = Array.from({ length: battery.count }, () => next++);
    return { battery, ready: places.filter((place) => unit.loading[place] === 0) };
  });
}

/** Pays actions toward the weapons that are nearest to ready. */
export function reloaded(loading: readonly number[], actions: number): number[] {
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
  return `${arc === "all" ? "swivel " : arc ? `${arc} ` : ""}${weapon ?? "weapon"}`;
}

function cannotReach(order: UnitOrder, target: Unit, misses: readonly NoSighting[]): Refusal {
  const miss = nearestMiss(misses);
  return refuse(
    miss === "outside the arc" ? `No ready ${described(order)} bears on ${target.name}.` : `${target.name} is ${miss}.`,
  );
}

export function planVolley(scene: Scene, unit: Unit, order: UnitOrder): Volley | Refusal {
  const target = unitIn(scene.battle, order.at);
  if (!target) return refuse(order.at === undefined ? "Name a target." : `There is no unit "${order.at}".`);
  if (target.id === unit.id) return refuse(`${unit.name} cannot fire on itself.`);
  if (isGone(target)) return refuse(`${target.name} is already gone.`);

  const mounted = stationsOf(unit).filter(
    ({ battery }) =>
      (order.arc ?? battery.arc) === battery.arc && (order.weapon ?? battery.weapon.kind) === battery.weapon.kind,
  );
  if (mounted.length === 0) return refuse(`${unit.name} has no ${described(order)}.`);
  const loaded = mounted.filter(({ ready }) => ready.length > 0);
  if (loaded.length === 0) return refuse(`Every ${described(order)} is reloading.`);

  const misses: NoSighting[] = [];
  const salvos = loaded.flatMap((station): Salvo[] => {
    const { weapon, arc } = station.battery;
    const sighting = sight(scene, unit, weapon, arc, target);
    if (typeof sighting === "string") {
      misses.push(sighting);
      return [];
    }
    const attack = {
      bonus: weapon.bonus,
      cover: sighting.covered ? HALF_COVER : 0,
      hindrances: sighting.long ? ["long range"] : [],
    };
    return [{ ...station, sighting, trial: bookOf(scene, target).attacked(target, attack) }];
  });
  const [best] = salvos.toSorted((a, b) => b.trial.hit - a.trial.hit);
  if (!best) return cannotReach(order, target, misses);
  return { target, salvos: order.weapon ? [{ ...best, ready: best.ready.slice(0, 1) }] : salvos };
}

function diceOf({ damage }: Weapon, critical: boolean): Dice {
  return critical ? { ...damage, count: damage.count * 2 } : damage;
}

function blowOf(weapon: Weapon, amount: number): Blow {
  return { amount, type: weapon.damageType, siege: true };
}

/** "4 ballistas and 1 mangonel" */
export function weaponsIn(stations: readonly Station[]): string {
  const counts = new Map<string, number>();
  for (const { battery, ready } of stations)
    if (ready.length > 0) counts.set(battery.weapon.kind, (counts.get(battery.weapon.kind) ?? 0) + ready.length);
  return allOf([...counts].map(([kind, count]) => counted(count, kind)));
}

/** The mean chance for a shot to hit, and the mean damage of the whole volley after the target's defences. */
export function volleyOdds(scene: Scene, { target, salvos }: Volley): { shots: number; hit: number; damage: number } {
  let shots = 0;
  let hits = 0;
  let damage = 0;
  for (const { battery, ready, trial } of salvos) {
    const { weapon } = battery;
    const mean = (critical: boolean): number =>
      expected(diceOf(weapon, critical), (total) => toll(scene, target, blowOf(weapon, total)));
    shots += ready.length;
    hits += ready.length * trial.hit;
    damage += ready.length * ((trial.hit - trial.critical) * mean(false) + trial.critical * mean(true));
  }
  return { shots, hit: hits / shots, damage };
}

interface Shot {
  readonly result: ShotResult;
  readonly damage: number;
  readonly working: string;
}

function shoot(play: Play, unit: Unit, target: Unit, { battery, sighting, trial }: Salvo, label: string): Shot {
  const { weapon } = battery;
  const fired = (result: ShotResult): ShotResult => {
    const { from, at } = sighting;
    play.emit({ was: "fired", id: unit.id, target: target.id, from, at, lobbed: weapon.lobs, result });
    return result;
  };
  const attack = trial.roll(play, `${label} at ${target.name}`);
  if (attack.result === "miss") return { result: fired("miss"), damage: 0, working: attack.working };
  const roll = rollDamage(play, diceOf(weapon, attack.result === "critical"), `${label}: damage to ${target.name}`);
  const blow = blowOf(weapon, roll.total);
  const result = fired(toll(play, target, blow) > 0 ? attack.result : "glance");
  const { amount, working } = harm(play, target, blow);
  return { result, damage: amount, working: `${attack.working} ${roll.working}${working}` };
}

function rulingOn(salvos: readonly Salvo[], shots: readonly Shot[]): string | undefined {
  if (salvos.some(({ sighting }) => sighting.covered)) return "A hull in between gives half cover.";
  return shots.some(({ result }) => result === "glance") ? "The threshold applies to each hit on its own." : undefined;
}

export function fire(play: Play, unit: Unit, { target, salvos }: Volley): void {
  play.report(() => {
    const loading = [...unit.loading];
    const shots: Shot[] = [];
    const used = salvos.map((salvo) => {
      const { weapon } = salvo.battery;
      // Once the target is gone, the remaining weapons keep their shot.
      const ready = salvo.ready.filter((place) => {
        if (isGone(play.latest(target))) return false;
        const label = `${capitalised(weapon.kind)} ${shots.length + 1}`;
        const shot = shoot(play, unit, target, salvo, label);
        shots.push({ ...shot, working: `${label}: ${shot.working}` });
        loading[place] = weapon.actions;
        return true;
      });
      return { ...salvo, ready };
    });
    play.change(unit, { loading, ...(unit.hidden && { hidden: false }) });
    const hits = shots.filter(({ result }) => result !== "miss").length;
    const damage = shots.reduce((sum, shot) => sum + shot.damage, 0);
    const result = hits === 0 ? "no hits" : `${counted(hits, "hit")}, ${damage || "no"} damage`;
    return {
      tone: "gunnery",
      id: unit.id,
      text: `${unit.name} fires ${weaponsIn(used)} at ${target.name}: ${result}.`,
      working: shots.map(({ working }) => working),
      ruling: rulingOn(salvos, shots),
    };
  });
}
