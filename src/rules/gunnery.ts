import type { ShotResult } from "../battle/events.ts";
import type { Weapon } from "../battle/unit.ts";
import type { Dice } from "../dice/notation.ts";
import { expected } from "../dice/odds.ts";
import { castArea } from "./areas.ts";
import { rollDamage } from "./damage.ts";
import type { Play } from "./play.ts";
import type { Blow } from "./rulebook.ts";
import { type Salvo, type Station, type Volley } from "./volley.ts";
import { allOf, capitalised, counted, unhyphenated } from "./words.ts";

function diceOf({ damage }: Weapon, critical: boolean): Dice {
  return critical ? { ...damage, count: damage.count * 2 } : damage;
}

function blowOf(weapon: Weapon, amount: number): Blow {
  return { amount, type: weapon.damageType, siege: weapon.style === "siege", doubleToObjects: weapon.doubleToObjects };
}

/** A kind may be a plural already, as dual arcannons are, or merely end like one, as a corvus does. */
function weaponsOfKind(count: number, name: string): string {
  return /[osu]s$/.test(name) ? `${count} ${name}` : counted(count, name.replace(/s$/, ""));
}

/** "4 ballistas and 1 mangonel" */
export function weaponsIn(stations: readonly Station[]): string {
  const counts = new Map<string, number>();
  for (const { battery, ready } of stations)
    if (ready.length > 0) counts.set(battery.weapon.kind, (counts.get(battery.weapon.kind) ?? 0) + ready.length);
  return allOf([...counts].map(([kind, count]) => weaponsOfKind(count, unhyphenated(kind))));
}

/** The mean chance for a shot to hit, and the mean damage of the whole volley after the target's defences. */
export function volleyOdds({ target, salvos }: Volley): { shots: number; hit: number; damage: number } {
  let shots = 0;
  let hits = 0;
  let damage = 0;
  for (const { battery, ready, trial, blast } of salvos) {
    const { weapon } = battery;
    const mean = (critical: boolean): number =>
      expected(diceOf(weapon, critical), (total) => target.toll(blowOf(weapon, total)));
    shots += ready.length;
    hits += ready.length * trial.hit;
    damage += ready.length * (blast?.mean ?? (trial.hit - trial.critical) * mean(false) + trial.critical * mean(true));
  }
  return { shots, hit: hits / shots, damage };
}

interface Shot {
  readonly result: ShotResult;
  readonly damage: number;
  readonly working: string;
}

function shoot(play: Play, { shooter, target }: Volley, salvo: Salvo, label: string): Shot {
  const { battery, sighting, trial, blast } = salvo;
  const { weapon } = battery;
  const fired = (result: ShotResult): ShotResult => {
    const { from, at } = sighting;
    const flight = weapon.style === "melee" ? "melee" : weapon.lobs ? "lobbed" : "straight";
    play.emit({ was: "fired", id: shooter.id, target: target.unit.id, from, at, flight, result });
    return result;
  };
  if (blast) {
    const result = fired("hit");
    const before = target.left(play);
    castArea(play, blast.area);
    const working = `no attack roll; it bursts over ${blast.area.template.feet} ft.`;
    return { result, damage: before - target.left(play), working };
  }
  const attack = trial.roll(play, `${label} at ${target.name}`);
  if (attack.result === "miss") return { result: fired("miss"), damage: 0, working: attack.working };
  const roll = rollDamage(play, diceOf(weapon, attack.result === "critical"), `${label}: damage to ${target.name}`);
  const blow = blowOf(weapon, roll.total);
  const result = fired(target.toll(blow) > 0 ? attack.result : "glance");
  const { amount, working } = target.harm(play, blow);
  return { result, damage: amount, working: `${attack.working} ${roll.working}${working}` };
}

function rulingOn({ salvos, target: { measure } }: Volley, shots: readonly Shot[]): string | undefined {
  if (salvos.some(({ sighting, blast }) => sighting.covered && !blast)) return "A hull in between gives half cover.";
  return measure === "damage" && shots.some(({ result }) => result === "glance")
    ? "The threshold applies to each hit on its own."
    : undefined;
}

function isMounted({ salvos }: Volley): boolean {
  return salvos.some(({ battery }) => battery.weapon.style === "siege");
}

/** "fire 4 ballistas at Gull", "attack Gull with 3 tentacles" */
export function volleyInWords(volley: Volley, ending: "" | "s" = ""): string {
  const [weapons, { name }] = [weaponsIn(volley.salvos), volley.target];
  return isMounted(volley) ? `fire${ending} ${weapons} at ${name}` : `attack${ending} ${name} with ${weapons}`;
}

/** Gives the number of shots that were taken. */
export function fire(play: Play, volley: Volley): number {
  const { target, salvos } = volley;
  const unit = play.latest(volley.shooter);
  const shots: Shot[] = [];
  const working: string[] = [];
  play.report(() => {
    const loading = [...unit.loading];
    const used = salvos.map((salvo) => {
      const { weapon } = salvo.battery;
      const kind = capitalised(unhyphenated(weapon.kind));
      // Once the target is gone, the remaining weapons keep their shot.
      const ready = salvo.ready.filter((place) => {
        if (target.isFinished(play)) return false;
        const label = `${kind} ${shots.length + 1}`;
        const shot = shoot(play, volley, salvo, label);
        shots.push(shot);
        working.push(`${label}: ${shot.working}`);
        salvo.afterShot?.(play, shot.result === "miss" ? null : target.unit);
        if (place in loading) loading[place] = weapon.actions;
        return true;
      });
      return { ...salvo, ready };
    });
    play.change(unit, { loading, ...(unit.hidden && { hidden: false }) });
    const hits = shots.filter(({ result }) => result !== "miss").length;
    const damage = shots.reduce((sum, shot) => sum + shot.damage, 0);
    const result =
      hits === 0
        ? "no hits"
        : `${counted(hits, "hit")}, ${damage || (target.measure === "killed" ? "none" : "no")} ${target.measure}`;
    return {
      tone: "gunnery",
      id: unit.id,
      text: `${unit.name} ${volleyInWords({ ...volley, salvos: used }, "s")}: ${result}.`,
      working,
      ruling: rulingOn(volley, shots),
    };
  });
  return shots.length;
}
