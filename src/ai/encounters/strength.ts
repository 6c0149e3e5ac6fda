import type { Battle } from "../../battle/battle.ts";
import type { Unit } from "../../battle/unit.ts";
import { HIRELING_HP } from "../../rules/crew/hirelings.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";
import { withTraits } from "../../rules/units/traits.ts";
import { breakPointOf } from "./estimates.ts";

/** An enemy's strength is the logarithm of the share of its usual hit points that it has. */
export const STRENGTH_LIMITS = { least: Math.log(0.4), most: Math.log(2.2) };
const ELDER_HP = 1.5;

export function scaledCreature(scene: Scene, creature: Unit, share: number): Unit {
  const hp = Math.max(1, Math.round((creature.hp ?? 0) * share));
  const scaled = withTraits(scene, creature, { maxHp: hp, hp });
  return isRefusal(scaled) ? creature : scaled;
}

/** A monster that has grown far beyond its kind, and whose attacks roll twice the dice, so that they can hurt a hull. */
export function elderOf(scene: Scene, monster: Unit): Unit {
  const { design } = monster;
  const doubled = (damage: string): string => damage.replace(/^\d+(?=d)/, (dice) => `${2 * Number(dice)}`);
  const actions = design.abilities?.actions?.map((action) =>
    action.attack !== undefined && action.damage ? { ...action, damage: doubled(action.damage) } : action,
  );
  const elder = { ...design, name: `Elder ${design.name}`, abilities: { ...design.abilities, actions } };
  return scaledCreature(scene, { ...monster, name: elder.name, design: elder }, ELDER_HP);
}

/** A hull's maximum is its book's, so a weaker one is worn and short of hands, and a stronger one has more besides. */
function scaledVehicle(scene: Scene, vehicle: Unit, share: number): Unit {
  const { hp, crew } = vehicle;
  if (hp === null) return vehicle;
  const change = Math.round((hp - breakPointOf(scene, vehicle)) * (share - 1));
  if (share < 1) return { ...vehicle, hp: hp + change, crew: Math.ceil(crew * Math.sqrt(share)) };
  const hirelingHp = Math.round(HIRELING_HP * share);
  return { ...vehicle, tempHp: change, ...(hirelingHp !== HIRELING_HP && { hirelingHp }) };
}

/** The battle with one side made weaker or stronger. At a strength of 0 it is unchanged. */
export function withStrength(scene: Scene, side: string, strength: number): Battle {
  const scaled = (unit: Unit): Unit =>
    (bookOf(scene, unit).creature ? scaledCreature : scaledVehicle)(scene, unit, Math.exp(strength));
  return { ...scene.battle, units: scene.battle.units.map((unit) => (unit.side === side ? scaled(unit) : unit)) };
}
