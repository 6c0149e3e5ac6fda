import type { Settings } from "../../battle/battle.ts";
import { conditionsWith, hasCondition } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { d20Attack } from "../../rules/combat/d20.ts";
import type { AttackRoll } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";
import type { HitPointLoss } from "../../rules/types/damage.ts";
import type { AttackModifiers } from "../../rules/types/rolls.ts";
import { joinWithAnd, onlyStrings } from "../../rules/words.ts";
import { type InstalledModule, installedModules, withDisabled } from "./installed-modules.ts";
import { moduleLabel } from "./module-catalogue.ts";
import type { Boat } from "./schema.ts";
import { maxHp, statsOf, TO_HIT } from "./stats.ts";

/** The least damage in one hit that breaches the hull. */
export function breachThreshold(hp: number): number {
  return Math.ceil(hp / 4);
}

export function leakPerRound(boat: Boat, settings: Settings): number {
  return Math.ceil((maxHp(boat, settings) * boat.state.leakRate) / 100);
}

function rollWorkingModule(tx: Transaction, boat: Boat): InstalledModule | undefined {
  const working = installedModules(boat).filter(({ disabled }) => !disabled);
  if (working.length < 2) return working[0];
  return working[tx.roll({ purpose: `Which of ${boat.name}'s modules`, dice: dice(1, working.length) }).total - 1];
}

function rollBreach(tx: Transaction, boat: Boat, { amount, from }: HitPointLoss): void {
  const d6 = (what: string): number => tx.roll({ purpose: `Breach in ${boat.name}: ${what}`, dice: dice(1, 6) }).total;
  const [forModule, forLeak] = [d6("a module is disabled on a 1"), d6("a leak on a 1")];
  const lost = forModule === 1 ? rollWorkingModule(tx, boat) : undefined;
  if (lost) tx.changeUnit(boat, withDisabled(tx, boat, lost, true));
  if (forLeak === 1) tx.changeUnit(boat, { conditions: conditionsWith(boat, { leaking: true }) });
  const results = onlyStrings([lost && `loses its ${moduleLabel(lost.module)}`, forLeak === 1 && "takes in water"]);
  tx.log({
    tone: "fate",
    id: boat.id,
    text: `${boat.name} is breached, ${results.length > 0 ? `and ${joinWithAnd(results)}` : "but holds"}.`,
    working: [
      `${amount} damage is a quarter or more of ${from} hit points.`,
      `For a module: d6 = ${forModule}. For a leak: d6 = ${forLeak}.`,
    ],
    ruling: "A breach rolls one d6 for a module and one for a leak, each on a 1.",
  });
}

export function updateConditions(tx: Transaction, boat: Boat, hpLoss?: HitPointLoss): void {
  const sunk = boat.hp === 0;
  if (sunk !== hasCondition(boat, "sunk")) {
    tx.changeUnit(boat, { conditions: conditionsWith(boat, { sunk, leaking: false }) });
    tx.log({ tone: "fate", id: boat.id, text: `${boat.name} ${sunk ? "sinks" : "is raised"}.` });
  }
  if (!sunk && hpLoss && hpLoss.amount >= breachThreshold(hpLoss.from)) rollBreach(tx, boat, hpLoss);
}

/** A leak's damage is not a hit, so it never causes a breach. */
export function takeInWater(tx: Transaction, boat: Boat): void {
  const { id, name, hp: from, state } = boat;
  const loss = leakPerRound(boat, tx.battle.settings);
  if (!hasCondition(boat, "leaking") || !from || loss === 0) return;
  const to = Math.max(0, from - loss);
  tx.emit({ was: "damaged", id, from, to });
  tx.log({
    tone: "fate",
    id,
    text: `${name}'s leak costs it ${from - to} hit points.`,
    working: [`${state.leakRate}% of ${maxHp(boat, tx.battle.settings)}, rounded up: ${from} to ${to}.`],
    ruling: "The GM sets a leak's rate, which is 2% of the maximum a round by default.",
  });
  updateConditions(tx, tx.latest(boat));
}

export function armour(boat: Boat): number {
  return statsOf(boat).ac.total;
}

export function attackRollAgainst(boat: Boat, attack: AttackModifiers): AttackRoll {
  const ac = armour(boat);
  const checkRoll = d20Attack(TO_HIT - ac, attack);
  return {
    ...checkRoll,
    roll(tx, purpose) {
      const { working, ...rolled } = checkRoll.roll(tx, purpose);
      return { ...rolled, working: `descending AC ${ac} counts as ${TO_HIT - ac}. ${working}` };
    },
  };
}
