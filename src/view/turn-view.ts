import { unitIn } from "../battle/battle.ts";
import type { Arc } from "../battle/unit.ts";
import { type Facing, FACINGS } from "../grid/facing.ts";
import { stationsOf } from "../rules/gunnery.ts";
import type { UnitOrder } from "../rules/orders.ts";
import { reasonIn } from "../rules/refusal.ts";
import { bookOf, type Fact, type HelmChoice, type Scene, type Switch, turnRulesOf } from "../rules/rulebook.ts";
import { type Aim, aimsOf, arcsOf, type Gun, type PaintedArc } from "./aiming.ts";

type Offered<Option> = Option & { readonly refusal: string | null };

export interface GunView {
  readonly arc: Arc;
  readonly kind: string;
  readonly count: number;
  readonly ready: number;
}

/** What the active unit can do. An order that is not allowed is still here, with its reason. */
export interface TurnView {
  readonly id: string;
  readonly vitals: readonly Fact[];
  readonly choices: readonly Offered<HelmChoice>[];
  readonly switches: readonly Offered<Switch>[];
  readonly guns: readonly GunView[];
  /** Why it may not fire at all. */
  readonly holdsFire: string | null;
  readonly aims: readonly Aim[];
  readonly arcs: readonly PaintedArc[];
  /** Full speed on each heading. */
  readonly speeds: readonly (readonly [Facing, number])[];
  /** The move that ending the turn now would make. */
  readonly forced: UnitOrder | null;
}

export function turnView(scene: Scene, gun: Gun | null = null): TurnView | null {
  const unit = unitIn(scene.battle, scene.battle.active);
  if (!unit) return null;
  const rules = turnRulesOf(scene, unit);
  const refusalOf = (order: UnitOrder | undefined): string | null =>
    order ? reasonIn(rules.plan(scene, unit, order)) : null;
  const guns = new Map<string, GunView>();
  for (const {
    battery: { arc, weapon, count },
    ready,
  } of stationsOf(unit)) {
    const key = `${arc} ${weapon.kind}`;
    const { count: others = 0, ready: othersReady = 0 } = guns.get(key) ?? {};
    guns.set(key, { arc, kind: weapon.kind, count: others + count, ready: othersReady + ready.length });
  }
  const holdsFire = rules.holdsFire(unit)?.refused ?? null;
  return {
    id: unit.id,
    vitals: bookOf(scene, unit).sheet(scene, unit).vitals,
    choices: rules.helm(scene, unit).map((choice) => ({ ...choice, refusal: refusalOf(choice.orders[0]?.order) })),
    switches: rules.switches(unit).map((each) => ({ ...each, refusal: refusalOf(each.order) })),
    guns: [...guns.values()],
    holdsFire,
    aims: aimsOf(scene, unit, gun),
    arcs: holdsFire ? [] : arcsOf(scene.battle, unit),
    speeds: FACINGS.map((heading) => [heading, rules.fullSpeed(scene, unit, heading)]),
    forced: rules.forcedOrder(scene, unit),
  };
}
