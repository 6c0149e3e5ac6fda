import { unitIn } from "../../battle/battle.ts";
import { isEpicScale } from "../../battle/chart-scale.ts";
import { type Arc, crewOf, type Unit } from "../../battle/unit.ts";
import { type Facing, FACINGS } from "../../grid/facing.ts";
import type { Rect } from "../../grid/rect.ts";
import { meleeOf } from "../../rules/boarding/find-grapples.ts";
import { HIRELINGS } from "../../rules/combat/targets.ts";
import { captainOf } from "../../rules/crew/captaincy.ts";
import { brokenCrewRefusal } from "../../rules/crew/offices.ts";
import { postsOf } from "../../rules/crew/posts.ts";
import { fieldsOf, type UnitOrder } from "../../rules/orders.ts";
import { refusalReason } from "../../rules/refusal.ts";
import { armamentRulesOf, actionRulesOf, bookOf, type Scene, turnRulesOf } from "../../rules/rulebook.ts";
import { helmChoiceRefusal, helmChoicesOf } from "../../rules/turns/helm-choices.ts";
import { forcedOrderOf, planOrder } from "../../rules/turns/plan-order.ts";
import type { HelmChoice, HelmToggle } from "../../rules/types/helm.ts";
import type { LabelledValue } from "../../rules/types/unit-display.ts";
import { partsOf } from "../../rules/units/parts.ts";
import {
  type Aim,
  aimsInReach,
  arcsOf,
  type PaintedArc,
  type WeaponChoice,
  weaponStationsOf,
  worthTaking,
} from "../orders/aiming.ts";
import { bankedInWords } from "../orders/move-forecast.ts";
import { crewMemberView, type CrewMemberView } from "./sheet-view.ts";

type Offered<Option> = Option & { readonly refusal: string | null };

export interface GunView {
  readonly arc: Arc;
  readonly kind: string;
  readonly mounted: boolean;
  /** The GM has mounted it, so its arc alone does not say what it is. */
  readonly extra: boolean;
  readonly count: number;
  readonly ready: number;
}

/** What the active unit can do. An order that is not allowed is still here, with its reason. */
export interface TurnView {
  readonly id: string;
  readonly creature: boolean;
  /** It is a ship whose turn is only for its minions. */
  readonly melee: boolean;
  /** The captain on whose turn the ship acts. */
  readonly captain: CrewMemberView | null;
  readonly vitals: readonly LabelledValue[];
  readonly banked: string | null;
  readonly choices: readonly Offered<HelmChoice>[];
  readonly switches: readonly Offered<HelmToggle>[];
  readonly guns: readonly GunView[];
  /** Why it may not fire at all. */
  readonly holdsFire: string | null;
  readonly crewless: boolean;
  readonly aims: readonly Aim[];
  /** The kinds of part that its targets have. */
  readonly parts: readonly string[];
  /** What is hit when no part is chosen. */
  readonly usualTarget: string;
  readonly arcs: readonly PaintedArc[];
  /** A ship's full speed on each heading. */
  readonly speeds: readonly (readonly [Facing, number])[] | null;
  /** The move that ending the turn now would make. */
  readonly forced: UnitOrder | null;
  /** The deck cells of the helm and weapons that it could man. */
  readonly posts: readonly Rect[];
}

function gunsOf(scene: Scene, unit: Unit): GunView[] {
  const guns = new Map<string, GunView>();
  for (const { battery, ready } of weaponStationsOf(scene, unit)) {
    const { arc, weapon, count } = battery;
    const key = `${arc} ${weapon.kind}`;
    const { count: others = 0, ready: othersReady = 0 } = guns.get(key) ?? {};
    guns.set(key, {
      arc,
      kind: weapon.kind,
      mounted: weapon.style === "siege",
      extra: !!battery.extra,
      count: others + count,
      ready: othersReady + ready.length,
    });
  }
  return [...guns.values()];
}

export function partKindsOf(scene: Scene, targets: readonly string[]): string[] {
  const ships = targets
    .flatMap((target) => unitIn(scene.battle, target) ?? [])
    .filter((unit) => bookOf(scene, unit).ship);
  const crews = isEpicScale(scene.battle.chart) ? [] : ships.filter(({ crew }) => crew > 0).map(() => HIRELINGS);
  return [...new Set([...ships.flatMap((ship) => partsOf(scene, ship).map(({ kind }) => kind)), ...crews])];
}

function postsFor(scene: Scene, { aboard }: Unit): Rect[] {
  const ship = unitIn(scene.battle, aboard?.ship);
  return ship ? postsOf(scene, ship).flatMap(({ at, below = false }) => (below === aboard?.below ? at : [])) : [];
}

function usualTargetOf(scene: Scene, unit: Unit, aims: readonly Aim[]): string {
  // Special shot finds its own mark.
  const plan = unit.specialShot && aims[0] && planOrder(scene, unit, aims[0].order);
  const mark = plan && "volley" in plan ? plan.volley?.target : undefined;
  const isAtCrew = mark?.measure === "killed" || aims.some(({ order }) => fieldsOf(order).part === HIRELINGS);
  return isAtCrew ? HIRELINGS : (mark?.part?.kind ?? "hull");
}

export function turnView(scene: Scene, weaponChoice: WeaponChoice | null = null): TurnView | null {
  const { battle } = scene;
  const unit = unitIn(battle, battle.active);
  if (!unit) return null;
  const book = bookOf(scene, unit);
  const rules = turnRulesOf(scene, unit);
  const melee = meleeOf(battle, unit.id) !== undefined;
  const holdsFire = melee
    ? battle.acted
      ? "Its hirelings have attacked"
      : null
    : ((brokenCrewRefusal(battle, unit) ?? rules.fireRefusal(scene, unit))?.refused ?? null);
  const inReach = aimsInReach(scene, unit, weaponChoice);
  const aims = worthTaking(scene, unit, inReach);
  const captain = captainOf(battle, unit);
  const toggles = [
    ...rules.toggles(scene, unit),
    ...(actionRulesOf(scene)?.hazards.toggles(scene, unit) ?? []),
    ...(armamentRulesOf(scene)?.toggles(scene, unit) ?? []),
  ];
  return {
    id: unit.id,
    creature: book.creature !== null,
    melee,
    captain: captain ? crewMemberView(scene, captain) : null,
    vitals: book.sheet(scene, unit).vitals,
    banked: bankedInWords(scene, unit),
    choices: helmChoicesOf(scene, unit).map((choice) => ({
      ...choice,
      refusal: helmChoiceRefusal(scene, unit, choice)?.refused ?? null,
    })),
    switches: (melee ? [] : toggles).map((each) => ({
      ...each,
      refusal: refusalReason(planOrder(scene, unit, each.order)),
    })),
    guns: melee ? [] : gunsOf(scene, unit),
    holdsFire,
    crewless: crewOf(unit) === 0,
    aims,
    // An arrow that cannot scratch a wagon can still fell its horses.
    parts: melee
      ? []
      : partKindsOf(
          scene,
          inReach.map(({ target }) => target),
        ),
    usualTarget: weaponChoice?.part ? "hull" : usualTargetOf(scene, unit, aims),
    arcs: holdsFire || melee ? [] : arcsOf(scene, unit),
    speeds: book.ship && FACINGS.map((heading) => [heading, rules.fullSpeed(scene, unit, heading)]),
    forced: forcedOrderOf(scene, unit),
    posts: postsFor(scene, unit),
  };
}
