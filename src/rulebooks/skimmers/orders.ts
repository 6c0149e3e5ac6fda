import { crewOf } from "../../battle/unit.ts";
import { planExtraVolley } from "../../rules/armament/extra-weapons.ts";
import {
  moveChoice,
  planFreeMove,
  reverseChoice,
  reverseCrewRefusal,
  withCost,
} from "../../rules/movement/move-without-momentum.ts";
import type { OrderOf, UnitOrder } from "../../rules/orders.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import type { OrderPlan, Scene } from "../../rules/rulebook.ts";
import { instantChoice } from "../../rules/turns/helm-choices.ts";
import type { HelmChoice } from "../../rules/types/helm.ts";
import { actionsPerTurn, inactiveRefusal, spendActions } from "./actions.ts";
import { bayChoices, planDock, planLaunch } from "./docking.ts";
import { planFire, planLoad, planWork, workChoices } from "./gunnery.ts";
import type { Skimmer } from "./schema.ts";
import { hasSpecial, speedOf, stallReason } from "./stats.ts";
import { capacityOf } from "./upgrades.ts";

function moveRefusal({ battle }: Scene, skimmer: Skimmer): Refusal | null {
  const reason = skimmer.state.helm ? `${skimmer.name} has used this turn's Move.` : stallReason(battle, skimmer);
  return inactiveRefusal(skimmer) ?? (reason === null ? null : refuse(reason));
}

function planMove(scene: Scene, skimmer: Skimmer, order: OrderOf<"move" | "reverse">): OrderPlan<Skimmer> | Refusal {
  const feet = speedOf(scene.battle, skimmer);
  const move =
    moveRefusal(scene, skimmer) ??
    (order.do === "reverse" ? reverseCrewRefusal(crewOf(skimmer), capacityOf(skimmer).crew) : null) ??
    planFreeMove(scene, order, { feet, why: `for ${skimmer.name}`, about: hasSpecial(skimmer, "agile") });
  if (isRefusal(move)) return move;
  const working = [`Action ${skimmer.state.spent + 1} of ${actionsPerTurn(skimmer)}. Speed is ${feet} ft.`];
  // A speed of 0 keeps the shared rules from throwing passengers in a crash, since this book has no such rule.
  return withCost(
    { ...move, working, course: { ...move.course, speed: 0 } },
    spendActions(skimmer, 1, { helm: "moved" }),
  );
}

function planEvade(scene: Scene, skimmer: Skimmer): OrderPlan<Skimmer> | Refusal {
  if (!hasSpecial(skimmer, "agile")) return refuse("Only an Agile skimmer can evade.");
  const ruling = "The pilot of an Agile skimmer that makes no Move may Dodge for it.";
  return (
    moveRefusal(scene, skimmer) ??
    withCost({ title: "Evade", report: "evades", ruling }, spendActions(skimmer, 1, { helm: "evading" }))
  );
}

export function plan(scene: Scene, skimmer: Skimmer, order: UnitOrder): OrderPlan<Skimmer> | Refusal {
  switch (order.do) {
    case "move":
    case "reverse":
      return planMove(scene, skimmer, order);
    case "evade":
      return planEvade(scene, skimmer);
    case "fire": {
      const own = planFire(scene, skimmer, order);
      const extra = isRefusal(own) ? planExtraVolley(scene, skimmer, order) : null;
      return !extra ? own : isRefusal(extra) ? extra : { ...extra, changes: {} };
    }
    case "work":
      return planWork(skimmer, order);
    case "load":
      return planLoad(skimmer, order);
    case "dock":
      return planDock(scene, skimmer, order);
    case "launch":
      return planLaunch(scene, skimmer, order);
    default:
      return refuse(`${skimmer.name} cannot ${order.do}: its actions are to move, work its weapons and fire.`);
  }
}

export function helmChoices(scene: Scene, skimmer: Skimmer): HelmChoice[] {
  const about = hasSpecial(skimmer, "agile");
  const hint = `One action, once a turn: up to its speed, with one turn${about ? ", even right about" : ""}.`;
  const evade = instantChoice("Evade", "In place of its Move: attackers have disadvantage until its next turn.", {
    do: "evade",
    unit: skimmer.id,
  });
  return [
    moveChoice(skimmer, "move", { feet: speedOf(scene.battle, skimmer), about }, hint),
    reverseChoice(scene, skimmer, "In place of its Move: back off."),
    ...(about ? [evade] : []),
    ...workChoices(skimmer),
    ...bayChoices(scene, skimmer),
  ];
}
