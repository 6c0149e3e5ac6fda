import type { Unit } from "../../battle/unit.ts";
import { type Dice, formatDice } from "../../dice/notation.ts";
import { expectedValue } from "../../dice/probability.ts";
import { rollAmount } from "../combat/damage-rolls.ts";
import { afterSave, half } from "../combat/damage.ts";
import { partTarget, unitTarget } from "../combat/targets.ts";
import type { AttackTarget, Collision, CollisionShare, Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import type { Damage } from "../types/damage.ts";
import type { Encounter } from "../types/movement.ts";
import { hpLeft } from "../units/parts.ts";
import { capitalised, joinWithAnd, onlyStrings, percent } from "../words.ts";
import { obstacleIds, obstacleName } from "./obstacles.ts";

function damageForShare({ own = false, halved, save, negates }: CollisionShare, total: number, saved: boolean): Damage {
  const left = save ? (negates && saved ? 0 : afterSave(total, save, saved)) : total;
  return { amount: halved ? half(left) : left, type: "bludgeoning", own, crash: true };
}

function targetsOf(scene: Scene, { unit, part, also = [] }: CollisionShare): AttackTarget[] {
  return [
    part ? partTarget(scene, unit, part) : unitTarget(scene, unit),
    ...also.map((each) => partTarget(scene, unit, each)),
  ];
}

export function resolveCollision(tx: Transaction, mover: Unit, encounter: Encounter, collision: Collision): void {
  const { verb, shares, noDamageText, ruling } = collision;
  const summary = `${mover.name} ${verb} ${obstacleName(encounter.other)}`;
  const note = { tone: "collision", id: mover.id, others: obstacleIds(encounter.other) } as const;
  tx.logAhead(() => {
    tx.emit({ was: "collided", id: mover.id, at: encounter.at });
    if (shares.length === 0) return { ...note, text: `${summary}${noDamageText ? `; ${noDamageText}` : ""}.` };
    const saves = shares.map(({ save }) => save?.roll(tx));
    const working = saves.flatMap((save) => save?.working ?? []);
    let common: ReturnType<typeof rollAmount> | undefined;
    const losses = shares.flatMap((share, index) => {
      const saved = saves[index]?.passed ?? false;
      if (saved && share.negates) return `no damage to ${share.unit.name}`;
      const roll = share.dice
        ? rollAmount(tx, share.dice, `Damage to ${share.unit.name} as ${summary}`)
        : (common ??= rollAmount(tx, collision.dice, `Damage as ${summary}`));
      const damage = damageForShare(share, roll.total, saved);
      const halving =
        damage.amount === roll.total ? "" : `, ${damage.amount ? "halved to" : "evaded:"} ${damage.amount}`;
      return targetsOf(tx, share).map((target) => {
        const { amount, working: effect } = target.takeDamage(tx, damage);
        working.push(`${target.name}: ${roll.working}${halving}${effect}`);
        return `${amount || "no"} damage to ${target.name}`;
      });
    });
    return { ...note, text: `${summary}: ${joinWithAnd(losses)}.`, working, ruling };
  });
  collision.followUp?.perform(tx);
}

function forecastShare(scene: Scene, share: CollisionShare, shareDice: Dice): string {
  const { unit, part, also = [], save, halved, negates } = share;
  const [target] = targetsOf(scene, share);
  const hp = part ? hpLeft(unit, part) : unit.hp;
  if (hp === null || !target) return `${unit.name} cannot be damaged.`;
  const saved = save?.chance ?? 0;
  const mean = (measure: (loss: number) => number): number =>
    expectedValue(shareDice, (total) => {
      const given = (made: boolean): number => measure(target.lossFrom(damageForShare(share, total, made)));
      return saved * given(true) + (1 - saved) * given(false);
    });
  const fatal = mean((loss) => Number(loss >= hp + (part ? 0 : unit.tempHp)));
  return onlyStrings([
    `${target.name} takes ${halved ? "half of " : ""}${formatDice(shareDice)}`,
    `about ${Math.round(mean((loss) => loss))}`,
    saved > 0 && `${percent(saved)} to save for ${negates || save?.evasion ? "none" : "half"}`,
    fatal >= 0.005 && `${percent(fatal)} to be destroyed`,
    also.length > 0 && "and so does each of its team",
  ]).join(", ");
}

/** The dice and exact odds of a collision, a line for each party. */
export function forecastCollision(scene: Scene, { shares, dice: common, noDamageText, followUp }: Collision): string[] {
  return onlyStrings([
    ...shares.map((share) => forecastShare(scene, share, share.dice ?? common)),
    shares.length === 0 && noDamageText && `${capitalised(noDamageText)}: no damage.`,
    followUp?.forecast,
  ]);
}
