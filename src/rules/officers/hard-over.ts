import { unitIn } from "../../battle/battle.ts";
import type { ActiveEffect } from "../../battle/effect.ts";
import { isBeaten, type Unit } from "../../battle/unit.ts";
import { FACINGS } from "../../grid/facing.ts";
import { grapplesOf } from "../boarding/find-grapples.ts";
import { ordersOn } from "../crew/offices.ts";
import type { OrderOf } from "../orders.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { type OrderPlan, type Scene, turnRulesOf } from "../rulebook.ts";
import type { HelmChoice } from "../types/helm.ts";
import { hpLeft, partsOf } from "../units/parts.ts";

export function secondTurnOf(ship: Unit): ActiveEffect | undefined {
  return ordersOn(ship).find(({ effect }) => effect.flags?.includes("second turn"));
}

/** Why the ship cannot be swung, whatever her master does. */
export function hardOverHindrance(scene: Scene, ship: Unit): string | false {
  const { name } = ship;
  if (grapplesOf(scene.battle, ship).length > 0) return `${name} is grappled, and cannot move.`;
  if (partsOf(scene, ship).some((part) => part.id === "helm" && hpLeft(ship, part) === 0))
    return `${name} has lost its helm, and cannot turn.`;
  const hasWay = FACINGS.some((heading) => turnRulesOf(scene, ship).fullSpeed(scene, ship, heading) > 0);
  return (isBeaten(ship) || !hasWay) && `${name} can make no way.`;
}

/** The second turn is made where she lies and costs nothing, so it is the same in every book. */
export function planHardOver(scene: Scene, ship: Unit, { turn }: OrderOf<"hard-over">): OrderPlan | Refusal {
  const granted = secondTurnOf(ship);
  if (!granted) return refuse(`${ship.name} has no second turn. A sailing master can give it one.`);
  if (turn !== "port" && turn !== "starboard") return refuse("The second turn is to port or to starboard.");
  const hindrance = hardOverHindrance(scene, ship);
  if (hindrance) return refuse(hindrance);
  const master = unitIn(scene.battle, granted.by);
  const { flags: _, ...rest } = granted.effect;
  const effects = ship.effects?.flatMap((each) =>
    each !== granted ? each : rest.speedBonus ? { ...each, name: "Well trimmed", effect: rest } : [],
  );
  return {
    title: `Hard to ${turn}`,
    report: `swings hard to ${turn}${master && !master.hidden ? ` on ${master.name}'s order` : ""}`,
    others: master && !master.hidden ? [master.id] : [],
    changes: { effects },
    course: { feet: 0, astern: false, turn, after: 0, drift: null, fromRest: true, speed: 0, piecemeal: true },
  };
}

export function hardOverChoices(ship: Unit): HelmChoice[] {
  if (!secondTurnOf(ship)) return [];
  return (["port", "starboard"] as const).map((turn) => ({
    id: `hard-over ${turn}`,
    label: `Hard to ${turn}`,
    hint: "The sailing master's second turn, made where the ship lies. It costs nothing.",
    orders: [{ order: { do: "hard-over", unit: ship.id, turn }, feet: 0 }],
    turns: false,
    instant: true,
  }));
}
