import type { ShotResult } from "../../battle/events.ts";
import type { Weapon } from "../../battle/unit.ts";
import { bookOf, type ReadyBattery, type Salvo, type Volley } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import type { Damage } from "../types/damage.ts";
import { capitalised, counted, joinWithAnd, onlyStrings, unhyphenated } from "../words.ts";
import { castArea } from "./area-effects.ts";
import { damageOf, meanLoss, rollTypedDamage } from "./damage-rolls.ts";

function withWeaponBonus({ doubleToObjects }: Weapon, dealt: Damage): Damage {
  return doubleToObjects ? { ...dealt, doubleToObjects } : dealt;
}

/** A weapon's name may be plural already ("dual arcannons"), or just end like a plural ("corvus"). */
function weaponsOfKind(count: number, name: string): string {
  return /[osu]s$/.test(name) ? `${count} ${name}` : counted(count, name.replace(/s$/, ""));
}

/** "4 ballistas and 1 mangonel" */
export function weaponsInWords(stations: readonly ReadyBattery[]): string {
  const counts = new Map<string, number>();
  for (const { battery, ready } of stations)
    if (ready.length > 0) counts.set(battery.weapon.kind, (counts.get(battery.weapon.kind) ?? 0) + ready.length);
  return joinWithAnd([...counts].map(([kind, count]) => weaponsOfKind(count, unhyphenated(kind))));
}

/** The mean chance for a shot to hit, and the mean damage of the whole volley after the target's defences. */
export function volleyOdds({ target, salvos }: Volley): { shots: number; hit: number; damage: number } {
  let shots = 0;
  let hits = 0;
  let damage = 0;
  for (const { battery, ready, attackRoll, burst } of salvos) {
    const { weapon } = battery;
    const mean = (critical: boolean): number =>
      meanLoss(damageOf(weapon, critical), target, (dealt) => withWeaponBonus(weapon, dealt));
    shots += ready.length;
    hits += ready.length * attackRoll.hit;
    damage +=
      ready.length *
      (burst?.mean ?? (attackRoll.hit - attackRoll.critical) * mean(false) + attackRoll.critical * mean(true));
  }
  return { shots, hit: hits / shots, damage };
}

interface Shot {
  readonly result: ShotResult;
  readonly damage: number;
  readonly working: string;
}

function shoot(tx: Transaction, { shooter, target }: Volley, salvo: Salvo, label: string): Shot {
  const { battery, lineOfFire, attackRoll, burst } = salvo;
  const { weapon } = battery;
  const fired = (result: ShotResult): ShotResult => {
    const { from, at } = lineOfFire;
    const flight = weapon.style === "melee" ? "melee" : weapon.lobs ? "lobbed" : "straight";
    tx.emit({ was: "fired", id: shooter.id, target: target.unit.id, from, at, flight, result });
    return result;
  };
  if (burst) {
    const result = fired("hit");
    castArea(tx, burst.area);
    const working = `no attack roll; it bursts over ${burst.area.template.feet} ft.`;
    return { result, damage: 0, working };
  }
  const attack = attackRoll.roll(tx, `${label} at ${target.name}`, shooter.id);
  if (attack.result === "miss") return { result: fired("miss"), damage: 0, working: attack.working };
  const roll = rollTypedDamage(
    tx,
    damageOf(weapon, attack.result === "critical"),
    `${label}: damage to ${target.name}`,
    shooter.id,
  );
  const dealt = withWeaponBonus(
    weapon,
    attack.result === "critical" ? { ...roll.damage, critical: true } : roll.damage,
  );
  const result = fired(target.lossFrom(dealt) > 0 ? attack.result : "glance");
  const { amount, working } = target.takeDamage(tx, dealt);
  return { result, damage: amount, working: `${attack.working} ${roll.working}${working}` };
}

function rulingOn({ salvos, target: { measure } }: Volley, shots: readonly Shot[]): string | undefined {
  if (salvos.some(({ lineOfFire, burst }) => lineOfFire.covered && !burst))
    return "A hull in between gives half cover.";
  return measure === "damage" && shots.some(({ result }) => result === "glance")
    ? "The threshold applies to each hit on its own."
    : undefined;
}

function usesSiegeWeapons({ salvos }: Volley): boolean {
  return salvos.some(({ battery }) => battery.weapon.style === "siege");
}

/** "fire 4 ballistas at Gull", "attack Gull with 3 tentacles" */
export function volleyInWords(volley: Volley, ending: "" | "s" = ""): string {
  const weapons = weaponsInWords(volley.salvos) + (volley.shot ? ` with ${volley.shot}` : "");
  const { name } = volley.target;
  return usesSiegeWeapons(volley) ? `fire${ending} ${weapons} at ${name}` : `attack${ending} ${name} with ${weapons}`;
}

/** Gives the number of shots that were taken. */
export function fireVolley(tx: Transaction, volley: Volley): number {
  const { target, salvos } = volley;
  const unit = tx.latest(volley.shooter);
  const shots: Shot[] = [];
  const working: string[] = [];
  tx.logAhead(() => {
    const loading = [...unit.loading];
    const fired = [...(unit.fired ?? [])];
    const used = salvos.map((salvo) => {
      const { weapon } = salvo.battery;
      const kind = capitalised(unhyphenated(weapon.kind));
      // Once the target is gone, the remaining weapons keep their shot.
      const ready = salvo.ready.filter((place) => {
        if (target.isFinished(tx)) return false;
        const label = `${kind} ${shots.length + 1}`;
        const shot = shoot(tx, volley, salvo, label);
        shots.push(shot);
        working.push(`${label}: ${shot.working}`);
        salvo.afterShot?.(tx, shot.result === "miss" ? null : target.unit);
        if (place in loading) loading[place] = weapon.actions;
        if (place in loading && !bookOf(tx, unit).creature) fired.push(place);
        return true;
      });
      return { ...salvo, ready };
    });
    tx.changeUnit(unit, { loading, ...(fired.length > 0 && { fired }), ...(unit.hidden && { hidden: false }) });
    // Each burst has a line of its own, with all that it did.
    const bursts = used.reduce((count, { burst, ready }) => count + (burst ? ready.length : 0), 0);
    const hits = shots.filter(({ result }) => result !== "miss").length - bursts;
    const damage = shots.reduce((sum, shot) => sum + shot.damage, 0);
    const result =
      hits === 0
        ? "no hits"
        : `${counted(hits, "hit")}, ${damage || (target.measure === "killed" ? "none" : "no")} ${target.measure}`;
    const results = onlyStrings([shots.length > bursts && result, bursts > 0 && counted(bursts, "burst")]);
    return {
      tone: "gunnery",
      id: unit.id,
      others: [target.unit.id],
      text: `${unit.name} ${volleyInWords({ ...volley, salvos: used }, "s")}: ${joinWithAnd(results) || result}.`,
      working,
      ruling: rulingOn(volley, shots),
    };
  });
  target.afterVolley?.(tx);
  return shots.length;
}

/** A weapon fires once in a round, whoever fires it. This frees every weapon for the new round. */
export function clearFired(tx: Transaction): void {
  tx.changeUnits(tx.battle.units.flatMap(({ id, fired }) => (fired?.length ? { id, changes: { fired: [] } } : [])));
}
