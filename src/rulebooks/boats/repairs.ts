import { areEnemies, conditionsWith, hasCondition, isBeaten } from "../../battle/unit.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import type { OrderPlan, Scene } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";
import { percent } from "../../rules/words.ts";
import { checkOf } from "./checks.ts";
import { hasWorking, installedModules, withDisabled } from "./installed-modules.ts";
import { moduleLabel } from "./module-catalogue.ts";
import type { Boat } from "./schema.ts";

type RepairPlan = Omit<OrderPlan, "changes" | "costOf">;

export function workshopRefusal(boat: Boat): Refusal | null {
  return hasWorking(boat, "workshop") ? null : refuse(`${boat.name} has no working workshop.`);
}

export function closeHole(tx: Transaction, boat: Boat): void {
  tx.changeUnit(boat, { conditions: conditionsWith(tx.latest(boat), { leaking: false }) });
}

export function disabledModuleNames(boat: Boat): string[] {
  return [...new Set(installedModules(boat).flatMap(({ module, disabled }) => (disabled ? module.name : [])))];
}

export function restoreModule(tx: Transaction, boat: Boat, name: string): void {
  const installed = installedModules(boat).find(({ module, disabled }) => disabled && module.name === name);
  if (installed) tx.changeUnit(boat, withDisabled(tx, boat, installed, false));
}

function planCloseHole(boat: Boat): RepairPlan | Refusal {
  if (!hasCondition(boat, "leaking")) return refuse(`${boat.name} is not leaking.`);
  const check = checkOf(boat, "work");
  const perform = (tx: Transaction): void => {
    const { passed, working } = check.roll(tx);
    if (passed) closeHole(tx, boat);
    const text = `${boat.name}'s workshop ${passed ? "closes" : "fails to close"} the hole.`;
    tx.log({ tone: "helm", id: boat.id, text, working, ruling: "Closing a hole in battle takes a work check." });
  };
  return { title: "Close the hole", effect: { forecast: `${percent(check.chance)} to succeed`, perform } };
}

function planRestoreModule({ battle }: Scene, boat: Boat, name: string): RepairPlan | Refusal {
  const module = moduleLabel({ name });
  if (!disabledModuleNames(boat).includes(name)) return refuse(`${boat.name} has no disabled ${module}.`);
  if (battle.units.some((other) => areEnemies(boat, other) && !isBeaten(other) && !other.hidden))
    return refuse("Restoring a module takes a workday, so it must wait until the fight is over.");
  return {
    title: `Restore the ${module}`,
    report: `spends a workday and materials, and restores its ${module}`,
    effect: { perform: (tx) => restoreModule(tx, boat, name) },
  };
}

/** Closes the hole, or restores the module that is named. */
export function planMend(scene: Scene, boat: Boat, module: string | undefined): RepairPlan | Refusal {
  return workshopRefusal(boat) ?? (module === undefined ? planCloseHole(boat) : planRestoreModule(scene, boat, module));
}
