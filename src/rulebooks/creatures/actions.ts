import { isEpic } from "../../battle/chart.ts";
import { isIncapacitated } from "../../battle/unit.ts";
import { roleOf } from "../../rules/company.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import type { Creature } from "./creature.ts";

export function actionsLeft({ battle }: Scene, creature: Creature): number {
  const { actions, extra } = creature.state;
  if (isIncapacitated(creature)) return 0;
  return (roleOf(battle, creature) === "crew" ? 0 : actions) + extra;
}

/** Its state once it has paid for one action. */
export function spend(scene: Scene, creature: Creature): Pick<Creature["state"], "actions" | "extra"> | Refusal {
  const { actions, extra } = creature.state;
  const crew = roleOf(scene.battle, creature) === "crew";
  if (isIncapacitated(creature)) return refuse(`${creature.name} is in no state to act.`);
  if (actionsLeft(scene, creature) === 0)
    return refuse(
      crew ? `${creature.name} is crew this round, and forgoes the action.` : `${creature.name} has no action left.`,
    );
  return actions > 0 && !crew ? { actions: actions - 1, extra } : { actions, extra: extra - 1 };
}

/** Why it can do nothing that needs a place on a deck. */
export function offTheGrid({ battle }: Scene, creature: Creature): Refusal | null {
  return creature.aboard && isEpic(battle.chart) ? refuse("At epic scale, nobody's place on deck is tracked.") : null;
}
