import type { UnitChanges } from "../../battle/events.ts";
import { crewOf, hasCondition } from "../../battle/unit.ts";
import { volleyInWords } from "../../rules/combat/fire-volley.ts";
import { planVolley, readyBatteriesOf } from "../../rules/combat/plan-volley.ts";
import {
  currentDriftOn,
  moveChoice,
  planAnchor,
  planDrift,
  planFreeMove,
  reverseChoice,
  withCost,
} from "../../rules/movement/move-without-momentum.ts";
import type { OrderOf, UnitOrder } from "../../rules/orders.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import type { OrderPlan, ReadyBattery, Scene } from "../../rules/rulebook.ts";
import { instantChoice } from "../../rules/turns/helm-choices.ts";
import type { HelmChoice } from "../../rules/types/helm.ts";
import type { Drift } from "../../rules/types/movement.ts";
import { capitalised } from "../../rules/words.ts";
import { sizeClassOf } from "./hull-size.ts";
import { moduleLabel, RELOAD_ACTIONS } from "./module-catalogue.ts";
import { disabledModuleNames, planMend } from "./repairs.ts";
import type { Boat } from "./schema.ts";
import { bestMilesPerDay, hasCrewToMove, isShortHanded, speedOf, statsOf, unmountedWeapons } from "./stats.ts";

function noCrewRefusal(boat: Boat): Refusal | null {
  return crewOf(boat) === 0 ? refuse(`${boat.name} has no crew.`) : null;
}

export function spendAction(_: Scene, boat: Boat): UnitChanges<Boat> | Refusal {
  if (boat.state.acted) return refuse(`${boat.name} has taken its action this turn.`);
  return noCrewRefusal(boat) ?? { state: { acted: true } };
}

export function fireRefusal(_: Scene, boat: Boat): Refusal | null {
  return hasCondition(boat, "surrendered") ? refuse(`${boat.name} has surrendered.`) : noCrewRefusal(boat);
}

export function readyBatteries(_: Scene, boat: Boat): ReadyBattery[] {
  const stats = statsOf(boat);
  const withoutMount = unmountedWeapons(stats);
  const isUnmanned = (place: number): boolean => stats.modules[place]?.unmanned ?? false;
  return readyBatteriesOf(boat).flatMap((station) => {
    const { battery, ready } = station;
    if (battery.extra) return station;
    const count = battery.count - withoutMount.filter(({ module }) => module.name === battery.weapon.kind).length;
    const mounted = ready.filter((place) => !withoutMount.some((installed) => installed.place === place));
    const manned = mounted.filter((place) => !isUnmanned(place));
    return count > 0 ? { battery: { ...battery, count }, ready: manned, unmanned: mounted.filter(isUnmanned) } : [];
  });
}

/** An understaffed module gives half its benefit, which for a weapon is a shot every other turn. */
export function reloadedForTurn(boat: Boat): number[] {
  const { modules } = statsOf(boat);
  return boat.loading.map((owed, place) => Math.max(0, owed - (modules[place]?.understaffed ? 1 : RELOAD_ACTIONS)));
}

function planFire(scene: Scene, boat: Boat, order: OrderOf<"fire">): OrderPlan<Boat> | Refusal {
  const volley = fireRefusal(scene, boat) ?? planVolley(scene, boat, order, { batteries: readyBatteries(scene, boat) });
  return isRefusal(volley) ? volley : { title: capitalised(volleyInWords(volley)), changes: {}, volley };
}

function moveRefusal(boat: Boat): Refusal | null {
  if (boat.state.moved) return refuse(`${boat.name} has made its move this turn.`);
  if (boat.state.anchored) return refuse("Weigh anchor first.");
  const least = sizeClassOf(boat.state).crew;
  return (
    noCrewRefusal(boat) ??
    (hasCrewToMove(boat)
      ? null
      : refuse(`${boat.name} needs ${Math.ceil(least / 2)} hands to move at all, and has ${crewOf(boat)}.`))
  );
}

function planMove(scene: Scene, boat: Boat, order: OrderOf<"move" | "reverse">): OrderPlan<Boat> | Refusal {
  const feet = speedOf(scene.battle, boat);
  const why = `at ${bestMilesPerDay(statsOf(boat))} miles a day${isShortHanded(boat) ? ", halved for a short crew" : ""}`;
  const move = moveRefusal(boat) ?? planFreeMove(scene, order, { feet, why });
  return isRefusal(move)
    ? move
    : { ...move, working: [`Speed is ${feet} ft ${why}.`], changes: { state: { moved: true } } };
}

export function driftOf(scene: Scene, boat: Boat): Drift | null {
  return boat.state.drifted || boat.state.anchored ? null : currentDriftOn(scene, boat);
}

export function plan(scene: Scene, boat: Boat, order: UnitOrder): OrderPlan<Boat> | Refusal {
  switch (order.do) {
    case "fire":
      return planFire(scene, boat, order);
    case "move":
    case "reverse":
      return planMove(scene, boat, order);
    case "mend":
      return withCost(planMend(scene, boat, order.part), spendAction(scene, boat));
    case "coast":
      return withCost(planDrift(boat, driftOf(scene, boat)), { state: { drifted: true, moved: true } });
    case "anchor":
    case "weigh":
      return withCost(planAnchor(order, boat.state.anchored), { state: { anchored: !boat.state.anchored } });
    default:
      return refuse(`${boat.name} cannot ${order.do}: it can move, fire, grapple and mend.`);
  }
}

export function helmChoices(scene: Scene, boat: Boat): HelmChoice[] {
  const mend = { do: "mend", unit: boat.id } as const;
  return [
    moveChoice(boat, "move", { feet: speedOf(scene.battle, boat) }, "Once a turn: up to its speed, with one turn."),
    reverseChoice(scene, boat, "Back off, in place of its move."),
    ...(hasCondition(boat, "leaking")
      ? [instantChoice("Close the hole", "An action: the workshop's work check.", mend)]
      : []),
    ...disabledModuleNames(boat).map((name) =>
      instantChoice(`Restore ${moduleLabel({ name })}`, "A workday and materials.", { ...mend, part: name }),
    ),
  ];
}
