import { areEnemies, conditionsWith, has, isBeaten } from "../../battle/unit.ts";
import type { Play } from "../../rules/play.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import type { Plan, Scene } from "../../rules/rulebook.ts";
import { percent } from "../../rules/words.ts";
import type { Boat } from "./boat.ts";
import { checkOf } from "./checks.ts";
import { fittingsOf, hasWorking, withDisabled } from "./fittings.ts";
import { nameOf } from "./modules.ts";

type Mending = Omit<Plan, "changes" | "costOf">;

export function lacksWorkshop(boat: Boat): Refusal | null {
  return hasWorking(boat, "workshop") ? null : refuse(`${boat.name} has no working workshop.`);
}

export function closeHole(play: Play, boat: Boat): void {
  play.change(boat, { conditions: conditionsWith(play.latest(boat), { leaking: false }) });
}

export function disabledNames(boat: Boat): string[] {
  return [...new Set(fittingsOf(boat).flatMap(({ module, disabled }) => (disabled ? module.name : [])))];
}

export function restore(play: Play, boat: Boat, name: string): void {
  const fitting = fittingsOf(boat).find(({ module, disabled }) => disabled && module.name === name);
  if (fitting) play.change(boat, withDisabled(play, boat, fitting, false));
}

function planPatch(boat: Boat): Mending | Refusal {
  if (!has(boat, "leaking")) return refuse(`${boat.name} is not leaking.`);
  const check = checkOf(boat, "work");
  const perform = (play: Play): void => {
    const { passed, working } = check.roll(play);
    if (passed) closeHole(play, boat);
    const text = `${boat.name}'s workshop ${passed ? "closes" : "fails to close"} the hole.`;
    play.note({ tone: "helm", id: boat.id, text, working, ruling: "Closing a hole in battle takes a work check." });
  };
  return { title: "Close the hole", deed: { forecast: `${percent(check.chance)} to succeed`, perform } };
}

function planRestoring({ battle }: Scene, boat: Boat, name: string): Mending | Refusal {
  const module = nameOf({ name });
  if (!disabledNames(boat).includes(name)) return refuse(`${boat.name} has no disabled ${module}.`);
  if (battle.units.some((other) => areEnemies(boat, other) && !isBeaten(other) && !other.hidden))
    return refuse("Restoring a module takes a workday, so it must wait until the fight is over.");
  return {
    title: `Restore the ${module}`,
    report: `spends a workday and materials, and restores its ${module}`,
    deed: { perform: (play) => restore(play, boat, name) },
  };
}

/** Closes the hole, or restores the module that is named. */
export function planMend(scene: Scene, boat: Boat, module: string | undefined): Mending | Refusal {
  return lacksWorkshop(boat) ?? (module === undefined ? planPatch(boat) : planRestoring(scene, boat, module));
}
