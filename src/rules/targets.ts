import type { Battle } from "../battle/battle.ts";
import { isEpic } from "../battle/chart.ts";
import { areEnemies, has, isAble, isGone, type Unit } from "../battle/unit.ts";
import { ridersOf } from "../battle/whereabouts.ts";
import { attackAgainst, CERTAIN_HIT } from "./d20.ts";
import { type Harm, harm, harmOf, onObject, toll } from "./damage.ts";
import { HIRELING_AC, killsHirelings, loseHirelings, toughnessOf } from "./hirelings.ts";
import { hpLeft, type Part, partsOf, withPartAt } from "./parts.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { type Attack, type AttackTrial, type Blow, bookOf, type Scene } from "./rulebook.ts";

/** What an order names as its `part` to aim at a ship's untracked crew. */
export const HIRELINGS = "crew";

/** Anything that can be attacked: a whole unit, a part of a ship, or its hirelings. */
export interface Target {
  readonly unit: Unit;
  readonly part?: Part;
  readonly name: string;
  /** What its losses are counted in. */
  readonly measure: "damage" | "killed";
  attacked(attack: Attack): AttackTrial;
  toll(blow: Blow): number;
  harm(play: Play, blow: Blow): Harm;

  isFinished(play: Play): boolean;
}

export function whole(scene: Scene, unit: Unit): Target {
  return {
    unit,
    name: unit.name,
    measure: "damage",
    attacked: (attack) => bookOf(scene, unit).attacked(unit, attack),
    toll: (blow) => toll(scene, unit, blow),
    harm: (play, blow) => harm(play, unit, blow),

    isFinished: (play) => isGone(play.latest(unit)),
  };
}

/** A ship that dodges takes all that is aboard it along. */
function attackAboard(scene: Scene, ship: Unit, ac: number | null, attack: Attack): AttackTrial {
  if (ac === null) return CERTAIN_HIT;
  const evasions = bookOf(scene, ship).ship?.evasions(ship) ?? [];
  return attackAgainst(ac, { ...attack, hindrances: [...attack.hindrances, ...evasions] });
}

export function partOf(scene: Scene, unit: Unit, part: Part): Target {
  const name = `${unit.name}'s ${part.name}`;
  const soak = (given: Blow): { amount: number; working: readonly string[] } => {
    const { blow, working } = onObject(given);
    return part.soak?.(given) ?? { amount: blow.amount, working };
  };
  return {
    unit,
    part,
    name,
    measure: "damage",
    attacked: (attack) => attackAboard(scene, unit, part.ac, attack),
    toll: (blow) => soak(blow).amount,
    harm(play, given) {
      const { working, ...blow } = soak(given);
      const from = hpLeft(play.latest(unit), part);
      play.change(unit, withPartAt(play.latest(unit), part, Math.max(0, from - blow.amount)));
      if (blow.amount > 0) play.emit({ was: "harmed", id: unit.id, amount: blow.amount });
      if (from > 0 && blow.amount >= from) {
        play.note({ tone: "fate", id: unit.id, text: `${unit.name} loses its ${part.name}.` });
        bookOf(play, unit).ship?.partLost?.(play, play.latest(unit));
      }
      return harmOf(blow.amount, working, from);
    },

    isFinished: (play) => hpLeft(play.latest(unit), part) === 0,
  };
}

export function meleeOf({ grapples }: Battle, ship: string | undefined): Battle["grapples"][number] | undefined {
  return grapples.find(({ by, on, melee }) => melee && (by === ship || on === ship));
}

export function hirelingsOf(scene: Scene, unit: Unit): Target {
  const { battle } = scene;
  const kills = ({ amount }: Blow): number =>
    meleeOf(battle, unit.id)?.melee === "minions"
      ? Math.max(Math.min(amount, 1), Math.floor(amount / toughnessOf(unit)))
      : Number(killsHirelings(battle, unit, amount));
  return {
    unit,
    name: `${unit.name}'s hirelings`,
    measure: "killed",
    attacked: (attack) => attackAboard(scene, unit, unit.hirelingAc ?? HIRELING_AC, attack),
    toll: kills,
    harm: (play, blow) => loseHirelings(play, unit, kills(blow)),

    isFinished: (play) => play.latest(unit).crew === 0,
  };
}

/** The part that an order names: by its id, or the first of that kind that passes the test. */
export function partNamed(scene: Scene, unit: Unit, named: string, suits: (part: Part) => boolean): Part | Refusal {
  const parts = partsOf(scene, unit).filter(({ id, kind }) => kind === named || `${id}-`.startsWith(`${named}-`));
  return parts.find(suits) ?? parts[0] ?? refuse(`${unit.name} has no ${named} that can be targeted.`);
}

export function targetOf(scene: Scene, unit: Unit, named: string | undefined): Target | Refusal {
  if (isGone(unit)) return refuse(`${unit.name} is already gone.`);
  if (named === undefined || named === "hull") return whole(scene, unit);
  if (named === HIRELINGS) return unit.crew > 0 ? hirelingsOf(scene, unit) : refuse(`${unit.name} has no hirelings.`);
  const part = partNamed(scene, unit, named, (each) => hpLeft(unit, each) > 0);
  if ("refused" in part) return part;
  return hpLeft(unit, part) > 0 ? partOf(scene, unit, part) : refuse(`${unit.name} has already lost its ${part.name}.`);
}

/** Shelter holds while the ship floats and is not being boarded. */
export function isSheltered({ battle }: Scene, unit: Unit): boolean {
  if (unit.aboard?.role !== "sheltering") return false;
  const { ship } = unit.aboard;
  const boarded = meleeOf(battle, ship) !== undefined || battle.boarding?.ships.includes(ship) === true;
  return !boarded && !ridersOf(battle, { id: ship }).some((other) => areEnemies(unit, other) && isAble(other));
}

/** Why one unit cannot get at another, wherever the two stand. */
export function outOfSight(
  scene: Scene,
  from: Unit,
  { unit, measure }: Pick<Target, "unit" | "measure">,
): Refusal | null {
  const level = ({ aboard }: Unit): string | null => (aboard?.below ? aboard.ship : null);
  if (has(unit, "docked")) return refuse(`${unit.name} is docked, and out of reach.`);
  if (isEpic(scene.battle.chart) && (unit.aboard || measure === "killed"))
    return refuse("At epic scale, only a ship and its parts can be targeted.");
  if (isSheltered(scene, unit)) return refuse(`${unit.name} is sheltering.`);
  return level(from) === level(unit) ? null : refuse(`${(level(unit) ? unit : from).name} is below deck.`);
}
