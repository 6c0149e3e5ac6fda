import { isEpicScale } from "../../battle/chart-scale.ts";
import { sizesAbove, type Unit } from "../../battle/unit.ts";
import { grapplePartner, grapplesOf, meleeOf } from "../boarding/find-grapples.ts";
import { grappleTargets } from "../boarding/grapple.ts";
import { chainsOf } from "../combat/harpoons.ts";
import { isNearFire } from "../fires/dousing.ts";
import { sleepersBeside } from "../magic/waking.ts";
import { fieldsOf, type UnitOrder } from "../orders.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import { actionRulesOf, armamentRulesOf, bookOf, isAnimal, type Scene, turnRulesOf } from "../rulebook.ts";
import type { HelmChoice } from "../types/helm.ts";
import { isGrappled, planOrder } from "./plan-order.ts";

export function instantChoice(label: string, hint: string, order: UnitOrder): HelmChoice {
  const { at, part, hirelings, weapon, ammo } = fieldsOf(order);
  const id = [order.do, at, part, hirelings, weapon, ammo].filter(Boolean).join(" ");
  return { id, label, hint, orders: [{ order, feet: 0 }], turns: false, instant: true };
}

function grappleChoices(scene: Scene, unit: Unit): HelmChoice[] {
  const { battle } = scene;
  const { ship } = bookOf(scene, unit);
  // A target that is too big is still offered, so that its button can say why it is refused.
  const targets = grappleTargets(scene, unit).filter(
    (target) => !ship || (!isAnimal(scene, unit) && !isAnimal(scene, target)),
  );
  const holds = grapplesOf(battle, unit);
  const named = (label: string, other: Unit | undefined): string =>
    targets.length + holds.length > 1 ? `${label} ${other?.name}` : label;
  const grapple = (target?: Unit): HelmChoice =>
    instantChoice(named("Grapple", target), "Hold a neighbouring ship fast, by a contest of Strength.", {
      do: "grapple",
      unit: unit.id,
      at: target?.id,
    });
  const canEverGrapple = ship ? !isAnimal(scene, unit) : !unit.aboard && sizesAbove(unit.size, "huge") > 0;
  return [
    ...(targets.length + holds.length === 0 && canEverGrapple ? [grapple()] : targets.map(grapple)),
    ...holds.flatMap((hold) => {
      const other = grapplePartner(battle, hold, unit);
      const order = { unit: unit.id, at: other?.id };
      const closing = isEpicScale(battle.chart) ? " The map closes to 5 ft squares." : "";
      const boardings = [
        instantChoice(named("Quick boarding", other), "Settle it in three contested checks.", {
          do: "board",
          ...order,
        }),
        instantChoice("Hand to hand", `Fight on deck, with the hirelings standing aside.${closing}`, {
          do: "storm",
          ...order,
          hirelings: "aside",
        }),
        instantChoice("All hands", `Fight on deck, with the hirelings as minions.${closing}`, {
          do: "storm",
          ...order,
          hirelings: "minions",
        }),
      ];
      return [
        ...(ship && other && bookOf(scene, other).ship ? boardings : []),
        hold.by === unit.id
          ? instantChoice(named("Let go", other), "End the grapple, at no cost.", { do: "release", ...order })
          : instantChoice(named("Break free", other), "End the grapple, by a contest of Strength.", {
              do: "break-free",
              ...order,
            }),
      ];
    }),
  ];
}

function chainChoices({ battle }: Scene, unit: Unit): HelmChoice[] {
  return chainsOf(battle, unit).map(({ tether, other }) => {
    const order = { do: "cut-chain", unit: unit.id, at: other.id } as const;
    return tether.by === unit.id
      ? instantChoice("Loose chain", `Let ${other.name} go, for an action.`, order)
      : instantChoice("Tear free", `Be rid of ${other.name}'s harpoon, by an action and a Strength check.`, order);
  });
}

function rescueChoices(scene: Scene, unit: Unit): HelmChoice[] {
  return [
    ...(isNearFire(scene, unit)
      ? [instantChoice("Put out fire", "Smother a fire within 5 ft, for an action.", { do: "douse", unit: unit.id })]
      : []),
    ...sleepersBeside(scene, unit).map(({ id, name }) =>
      instantChoice(`Wake ${name}`, "Shake a neighbour out of a spell, for an action.", {
        do: "wake",
        unit: unit.id,
        at: id,
      }),
    ),
  ];
}

/** The buttons of a unit's helm. A grappled ship keeps one move button, which says why it cannot move. */
export function helmChoicesOf(scene: Scene, unit: Unit): HelmChoice[] {
  const listed = turnRulesOf(scene, unit).helmChoices(scene, unit);
  const own = armamentRulesOf(scene)?.isHelmLost(scene, unit)
    ? listed.map((each) => ({ ...each, turns: false }))
    : listed;
  if (meleeOf(scene.battle, unit.id)) return own.slice(0, 1);
  const held = isGrappled(scene, unit) && bookOf(scene, unit).ship;
  return [
    ...(held ? own.slice(0, 1) : own),
    ...grappleChoices(scene, unit),
    ...chainChoices(scene, unit),
    ...rescueChoices(scene, unit),
    ...(actionRulesOf(scene)?.officers.helmChoices(unit) ?? []),
  ];
}

export function helmChoiceRefusal(scene: Scene, unit: Unit, { orders: [first] }: HelmChoice): Refusal | null {
  const plan = first && planOrder(scene, unit, first.order);
  return plan && isRefusal(plan) ? plan : null;
}

/** Whether it has a move left to plot. */
export function canMove(scene: Scene, unit: Unit): boolean {
  return helmChoicesOf(scene, unit).some((choice) => !choice.instant && !helmChoiceRefusal(scene, unit, choice));
}
