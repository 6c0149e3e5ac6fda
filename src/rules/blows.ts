import type { DamageRoll } from "../battle/battle.ts";
import { has, type Unit } from "../battle/unit.ts";
import type { Dice } from "../dice/notation.ts";
import { rollDamage } from "./damage-rolls.ts";
import { afterSave } from "./damage.ts";
import { hpLeft, withPartAt } from "./parts.ts";
import type { Play } from "./play.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";
import { bookOf, type SaveDemand } from "./rulebook.ts";
import { partNamed, type Target, targetOf } from "./targets.ts";
import { capitalised, counted } from "./words.ts";

// The damage, repairs, saves and checks that the GM calls for.

function deal(
  play: Play,
  target: Target,
  { amount, type, siege }: DamageRoll,
  left: (total: number) => number = (total) => total,
): [number, string] {
  const roll = rollDamage(play, amount, `Damage to ${target.name}`);
  const dealt = left(roll.total);
  const effect = target.harm(play, { amount: dealt, type, siege });
  return [
    effect.amount,
    `${roll.working} ${type}${dealt === roll.total ? "" : `, ${dealt ? "halved to" : "evaded:"} ${dealt}`}${effect.working}`,
  ];
}

export function damage(play: Play, unit: Unit, roll: DamageRoll, part: string | undefined): Refusal | null {
  const target = targetOf(play, unit, part);
  if (isRefusal(target)) return target;
  if (unit.hp === null) return refuse(`${unit.name} has no hit points.`);
  play.report(() => {
    const [amount, working] = deal(play, target, roll);
    const loss =
      target.measure === "killed" ? `${target.name} lose ${amount}` : `${target.name} takes ${amount} damage`;
    // A blow that does nothing would look like a fault, were its reason folded away.
    return {
      tone: "gm",
      id: unit.id,
      text: amount ? `${loss}.` : `${target.name} takes no damage: ${working}`,
      working: amount ? [working] : [],
    };
  });
  return null;
}

export function heal(play: Play, unit: Unit, amount: Dice): Refusal | null {
  const most = bookOf(play, unit).maxHp(unit, play.battle.settings);
  if (unit.hp === null || most === null) return refuse(`${unit.name} has no hit points.`);
  if (has(unit, "destroyed") || has(unit, "dead"))
    return refuse(
      `${unit.name} is ${has(unit, "dead") ? "dead" : "destroyed and cannot be repaired"}. Edit its hit points to overrule that.`,
    );
  if (unit.hp >= most) return refuse(`${unit.name} is undamaged.`);
  const roll = rollDamage(play, amount, `Repairs to ${unit.name}`);
  const to = Math.min(most, unit.hp + roll.total);
  play.emit({ was: "damaged", id: unit.id, from: unit.hp, to });
  logRepair(play, unit, unit.name, roll.working, unit.hp, to);
  bookOf(play, unit).settle(play, play.latest(unit));
  return null;
}

function logRepair(play: Play, { id }: Unit, name: string, working: string, from: number, to: number): void {
  play.note({
    tone: "gm",
    id,
    text: `${name} regains ${to - from} hit points.`,
    working: [`${working}: ${from} to ${to}.`],
  });
}

export function repair(play: Play, unit: Unit, named: string, amount: Dice): Refusal | null {
  const part = partNamed(play, unit, named, (each) => hpLeft(unit, each) < each.hp);
  if (isRefusal(part)) return part;
  const [name, from] = [`${unit.name}'s ${part.name}`, hpLeft(unit, part)];
  if (from === part.hp) return refuse(`There is no damage to ${name}.`);
  const roll = rollDamage(play, amount, `Repairs to ${name}`);
  const to = Math.min(part.hp, from + roll.total);
  play.change(unit, withPartAt(unit, part, to));
  logRepair(play, unit, name, roll.working, from, to);
  return null;
}

export function save(
  play: Play,
  unit: Unit,
  demand: SaveDemand,
  roll: DamageRoll | undefined,
  part: string | undefined,
): Refusal | null {
  const target = targetOf(play, unit, part);
  if (isRefusal(target)) return target;
  play.report(() => {
    const trial = bookOf(play, unit).saves(play, unit, demand);
    const { passed, working } = trial.roll(play);
    const [amount, effect] = roll ? deal(play, target, roll, (total) => afterSave(total, trial, passed)) : [];
    const result = `${unit.name} ${passed ? "makes" : "fails"} a DC ${demand.dc} ${capitalised(demand.ability)} save`;
    const loss =
      target.measure === "killed"
        ? `loses ${counted(amount ?? 0, "hireling")}`
        : `takes ${amount || "no"} damage${target.part ? ` to its ${target.part.name}` : ""}`;
    const text = effect ? `${result} and ${loss}.` : `${result}.`;
    return { tone: "gm", id: unit.id, text, working: effect ? [...working, effect] : working };
  });
  return null;
}

export function check(play: Play, unit: Unit, dc: number): Refusal | null {
  const { ship } = bookOf(play, unit);
  if (!ship) return refuse(`Nobody drives ${unit.name}.`);
  const { passed, working } = ship.handles(play, unit, dc).roll(play);
  play.note({
    tone: "gm",
    id: unit.id,
    text: `${unit.name}'s driver ${passed ? "makes" : "fails"} the check.`,
    working,
  });
  return null;
}
