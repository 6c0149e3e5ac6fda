import { type Battle, unitIn } from "../../battle/battle.ts";
import type { ActiveEffect } from "../../battle/effect.ts";
import type { Unit } from "../../battle/unit.ts";
import { outward } from "../../grid/facing.ts";
import { FiringArc } from "../../grid/firing-arc.ts";
import { footprint } from "../../grid/hull.ts";
import { cellRect } from "../../grid/rect.ts";
import { mapPortions } from "../combat/damage-rolls.ts";
import { damageTaken } from "../combat/damage.ts";
import { moraleOf, orderBonus, ordersOn } from "../crew/offices.ts";
import { endEffects } from "../effects/set-effects.ts";
import type { AttackRoll, AttackTarget, Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import type { Damage } from "../types/damage.ts";
import type { AttackModifiers } from "../types/rolls.ts";
import { counted, joinWithAnd, onlyStrings } from "../words.ts";
import { SHAKEN_PENALTY } from "./morale.ts";

// What both ships' orders, and the shooter's morale, do to a volley, and whom the log then thanks.

const RAKE_FACTOR = 1.25;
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

/** The difference that one order has made in a volley. */
interface Credit {
  hitsGained: number;
  longHits: number;
  hitsAvoided: number;
  damageGained: number;
  damageAvoided: number;
}

function creditInWords({ hitsGained, longHits, hitsAvoided, damageGained, damageAvoided }: Credit): string {
  const misses = hitsGained === 1 ? "a miss into a hit" : `${hitsGained} misses into hits`;
  return joinWithAnd(
    onlyStrings([
      hitsGained > 0 && `turns ${misses}`,
      longHits > 0 && `guides ${counted(longHits, "hit")} at long range`,
      hitsAvoided > 0 && `makes ${counted(hitsAvoided, "shot")} miss`,
      damageGained > 0 && `adds ${damageGained} damage`,
      damageAvoided > 0 && `saves ${damageAvoided} damage`,
    ]),
  );
}

class Credits {
  private readonly byOrder = new Map<ActiveEffect, Credit>();

  add(order: ActiveEffect, key: keyof Credit, amount: number | boolean): void {
    const none = { hitsGained: 0, longHits: 0, hitsAvoided: 0, damageGained: 0, damageAvoided: 0 };
    const credit = this.byOrder.get(order) ?? none;
    credit[key] += Number(amount);
    this.byOrder.set(order, credit);
  }

  log(tx: Transaction, others: readonly string[]): void {
    for (const [{ by, action }, credit] of this.byOrder) {
      const [officer, words] = [unitIn(tx.battle, by), creditInWords(credit)];
      if (officer && words)
        tx.log({
          tone: "gunnery",
          id: officer.id,
          others,
          text: `${officer.name}'s order to ${action.toLowerCase()} ${words}.`,
        });
    }
    this.byOrder.clear();
  }
}

function withFlag(orders: readonly ActiveEffect[], flag: "rakes" | "no long range"): ActiveEffect | undefined {
  return orders.find(({ effect }) => effect.flags?.includes(flag));
}

function attackUnderOrders(
  { battle }: Scene,
  shooter: Unit,
  target: AttackTarget,
  attack: AttackModifiers,
  credits: Credits,
): AttackRoll {
  const ours = ordersOn(shooter);
  const laid = ours.filter(({ effect }) => effect.advantage?.includes("attacks"));
  const spotted = attack.disadvantages.includes(LONG_RANGE) && withFlag(ours, "no long range");
  const isShaken = moraleOf(battle, shooter) === "shaken";
  const attackRoll = target.attackRoll({
    ...attack,
    bonus: attack.bonus + orderBonus(shooter, "attackBonus") - (isShaken ? SHAKEN_PENALTY : 0),
    acBonus: orderBonus(target.unit, "acBonus"),
    advantages: [...(attack.advantages ?? []), ...laid.map(({ name }) => name.toLowerCase())],
    disadvantages: attack.disadvantages.filter((reason) => !spotted || reason !== LONG_RANGE),
  });
  const weaving = ordersOn(target.unit).filter(({ effect }) => (effect.acBonus ?? 0) > 0);
  return {
    ...attackRoll,
    difficulties: onlyStrings([...attackRoll.difficulties, isShaken && "crew shaken", weaving[0] && "target weaving"]),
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
  if (ours.length + theirs.length === 0 && moraleOf(battle, shooter) !== "shaken") return target;
  const credits = new Credits();
  const isHull = !target.part && target.measure === "damage";
  const ready = isHull ? withFlag(ours, "rakes") : undefined;
  const rake = ready && isRaking(battle, shooter, target.unit) && ready;
  const brace = isHull && theirs.find(({ effect }) => effect.soaks);
  const raked = (damage: Damage): Damage =>
    rake && !damage.settled ? mapPortions(damage, ({ amount }) => Math.floor(amount * RAKE_FACTOR)) : damage;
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
      return { amount, working: `${rake ? `, raking for ${damage.amount}` : ""}${working}` };
    },
    afterVolley(tx) {
      credits.log(tx, [shooter.id, target.unit.id]);
      endEffects(tx, shooter, ({ role, effect }) => role === "order" && !!effect.endsWhen?.includes("attacks"));
    },
  };
}
