import { type Battle, unitIn } from "../../battle/battle.ts";
import type { ActiveEffect, EffectFlag } from "../../battle/effect.ts";
import type { Unit } from "../../battle/unit.ts";
import { outward } from "../../grid/facing.ts";
import { FiringArc } from "../../grid/firing-arc.ts";
import { footprint } from "../../grid/hull.ts";
import { cellRect } from "../../grid/rect.ts";
import { mapPortions } from "../combat/damage-rolls.ts";
import { damageTaken } from "../combat/damage.ts";
import { injuryPenalty, moraleOf, orderBonus, ordersOn } from "../crew/offices.ts";
import { endEffects } from "../effects/set-effects.ts";
import { type AttackRoll, type AttackTarget, bookOf, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import type { Damage } from "../types/damage.ts";
import type { AttackModifiers } from "../types/rolls.ts";
import { onlyStrings } from "../words.ts";
import { type Merit, meritLine, type Merits } from "./merits.ts";
import { SHAKEN_PENALTY } from "./morale.ts";

// What both ships' orders, and the shooter's morale, do to a volley, and whom the log then thanks.

const RAKE_FACTOR = 1.25;
const WEAK_SPOT_CRITICAL = 18;
const LONG_RANGE = "long range";

/** Whether the middle of the shooter lies in the target's fore or aft arc. */
export function isRaking({ settings }: Battle, shooter: Unit, target: Unit): boolean {
  const { x, y, width, height } = footprint(shooter);
  const middle = cellRect({ x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) });
  return (
    target.design.length > target.design.beam &&
    (["fore", "aft"] as const).some((end) => {
      const wedge = new FiringArc(footprint(target), outward(target.facing, end), settings.diagonals);
      const block = wedge.block(middle);
      return wedge.firstRow(block) <= block.rows.last;
    })
  );
}

/** The differences that orders have made in a volley. */
class Credits {
  private readonly byOrder = new Map<ActiveEffect, Merits>();

  add(order: ActiveEffect, key: Merit, amount: number | boolean): void {
    const merits = this.byOrder.get(order);
    if (Number(amount) > 0) this.byOrder.set(order, { ...merits, [key]: (merits?.[key] ?? 0) + Number(amount) });
  }

  log(tx: Transaction, others: readonly string[]): void {
    for (const [{ by, action }, merits] of this.byOrder) {
      const officer = unitIn(tx.battle, by);
      if (officer) tx.log({ tone: "gunnery", others, ...meritLine(officer, action, merits) });
    }
    this.byOrder.clear();
  }
}

/** The players are told when a hull is down to half, so their odds are exact. */
export function hasWeakSpots(scene: Scene, unit: Unit): boolean {
  return unit.hp !== null && 2 * unit.hp <= (bookOf(scene, unit).maxHp(unit, scene.battle.settings) ?? 0);
}

function withFlag(orders: readonly ActiveEffect[], flag: EffectFlag): ActiveEffect | undefined {
  return orders.find(({ effect }) => effect.flags?.includes(flag));
}

function attackUnderOrders(
  scene: Scene,
  shooter: Unit,
  target: AttackTarget,
  attack: AttackModifiers,
  credits: Credits,
): AttackRoll {
  const { battle } = scene;
  const ours = ordersOn(shooter);
  const laid = ours.filter(({ effect }) => effect.advantage?.includes("attacks"));
  const spotted = attack.disadvantages.includes(LONG_RANGE) && withFlag(ours, "no long range");
  const isShaken = moraleOf(battle, shooter) === "shaken";
  const injuries = injuryPenalty(battle, shooter);
  const spied = !target.part && target.measure === "damage" && withFlag(ours, "finds weak spots");
  const weakSpot = spied && hasWeakSpots(scene, target.unit) && spied;
  const attackRoll = target.attackRoll({
    ...attack,
    bonus: attack.bonus + orderBonus(shooter, "attackBonus") - (isShaken ? SHAKEN_PENALTY : 0) - injuries,
    ...(weakSpot && { critOn: WEAK_SPOT_CRITICAL }),
    acBonus: orderBonus(target.unit, "acBonus"),
    advantages: [...(attack.advantages ?? []), ...laid.map(({ name }) => name.toLowerCase())],
    disadvantages: attack.disadvantages.filter((reason) => !spotted || reason !== LONG_RANGE),
  });
  const weaving = ordersOn(target.unit).filter(({ effect }) => (effect.acBonus ?? 0) > 0);
  return {
    ...attackRoll,
    difficulties: onlyStrings([
      ...attackRoll.difficulties,
      isShaken && "crew shaken",
      injuries > 0 && "hands wounded",
      weaving[0] && "target weaving",
    ]),
    roll(tx, purpose, by) {
      const rolled = attackRoll.roll(tx, purpose, by);
      if (!rolled.d20) return rolled;
      const { natural, first, margin } = rolled.d20;
      if (rolled.result === "miss") {
        for (const order of weaving)
          credits.add(order, "hitsAvoided", natural > 1 && -margin <= (order.effect.acBonus ?? 0));
        return rolled;
      }
      for (const order of ours) {
        // Without advantage, the first of the two dice would have stood.
        const face = laid.includes(order) && !attack.advantages?.length ? first : natural;
        const without = margin - (natural - face) - Number(order.effect.attackBonus ?? 0);
        credits.add(order, "hitsGained", face < 20 && (face === 1 || without < 0));
        credits.add(order, "criticals", order === weakSpot && natural >= WEAK_SPOT_CRITICAL && natural < 20);
        credits.add(order, "longHits", order === spotted);
      }
      return rolled;
    },
  };
}

/** The target as this shooter finds it. */
export function targetUnderOrders(scene: Scene, shooter: Unit, target: AttackTarget): AttackTarget {
  const { battle } = scene;
  const [ours, theirs] = [ordersOn(shooter), ordersOn(target.unit)];
  const isHampered = moraleOf(battle, shooter) === "shaken" || injuryPenalty(battle, shooter) > 0;
  if (ours.length + theirs.length === 0 && !isHampered) return target;
  const credits = new Credits();
  const isHull = !target.part && target.measure === "damage";
  const ready = isHull ? withFlag(ours, "rakes") : undefined;
  const rake = ready && isRaking(battle, shooter, target.unit) && ready;
  const brace = isHull && theirs.find(({ effect }) => effect.soaks);
  const raked = (damage: Damage): Damage =>
    rake && !damage.settled && target.lossFrom(damage) > 0
      ? mapPortions(damage, ({ amount }) => Math.floor(amount * RAKE_FACTOR))
      : damage;
  return {
    ...target,
    attackRoll: (attack) => attackUnderOrders(scene, shooter, target, attack, credits),
    lossFrom: (damage) => target.lossFrom(raked(damage)),
    takeDamage(tx, given) {
      const damage = raked(given);
      const loss = target.lossFrom(damage);
      if (rake) credits.add(rake, "damageGained", loss - target.lossFrom(given));
      if (brace) credits.add(brace, "damageAvoided", damageTaken(tx, { ...target.unit, effects: [] }, damage) - loss);
      const { amount, working } = target.takeDamage(tx, damage);
      return { amount, working: `${damage !== given ? `, raking for ${damage.amount}` : ""}${working}` };
    },
    afterVolley(tx) {
      credits.log(tx, [shooter.id, target.unit.id]);
      endEffects(tx, shooter, ({ role, effect }) => role === "order" && !!effect.endsWhen?.includes("attacks"));
    },
  };
}
